name: kaktus
description: Install kaktus and, if one is given, judge a solution
inputs:
  tarball:
    description: The URL or the path of kaktus's .tar.gz
    required: true
  problem:
    description: A built-in problem's name, or a problem's path
  solution:
    description: A source file or a folder; without it, kaktus is only put on PATH
  cases:
    description: A folder of cases to use in place of the problem's
runs:
  using: composite
  steps:
    - name: Install kaktus
      shell: bash
      env:
        TARBALL: ${{ inputs.tarball }}
      run: |
        bash "$GITHUB_ACTION_PATH/../install-kaktus" "$TARBALL" "$RUNNER_TEMP/kaktus"
        echo "$RUNNER_TEMP/kaktus/bin" >>"$GITHUB_PATH"
    - name: Judge
      if: inputs.solution != ''
      shell: bash
      env:
        PROBLEM: ${{ inputs.problem }}
        SOLUTION: ${{ inputs.solution }}
        CASES: ${{ inputs.cases }}
      run: |
        mkdir -p kaktus-reports
        kaktus judge "$PROBLEM" "$SOLUTION" ${CASES:+--cases "$CASES"} --sandbox required --reveal samples \
          --json kaktus-reports/results.json --junit kaktus-reports/junit.xml --html kaktus-reports/report.html
