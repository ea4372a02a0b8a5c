# Grades a class in shards. The logs name every student, so use a repository that only the staff can read.
# Copy configs/ci/ to .kaktus/ and this file to .github/workflows/, and set the variable KAKTUS_TARBALL.
name: Grade
on: workflow_dispatch
permissions:
  contents: read
env:
  PROBLEM: flood # or an assignment's file
  CLASS: class.zip
  CASES: private # from `kaktus gen flood --out private`; "" for an assignment, or a problem of your own
  OVERRIDES: ""
  ROSTER: ""
jobs:
  grade:
    runs-on: ubuntu-24.04
    strategy:
      fail-fast: false
      matrix:
        shard: [0, 1, 2, 3]
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: ./.kaktus/github
        with:
          tarball: ${{ vars.KAKTUS_TARBALL }}
      - name: Grade one shard
        env:
          SHARD: ${{ strategy.job-index }}/${{ strategy.job-total }}
        run: |
          kaktus grade "$PROBLEM" "$CLASS" ${CASES:+--cases "$CASES"} ${OVERRIDES:+--overrides "$OVERRIDES"} \
            ${ROSTER:+--roster "$ROSTER"} --shard "$SHARD" --out shard
      # A judge error fails the step above, but the shard is still written.
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: shard-${{ strategy.job-index }}
          path: shard
          overwrite: true
  merge:
    needs: grade
    if: ${{ !cancelled() }}
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: ./.kaktus/github
        with:
          tarball: ${{ vars.KAKTUS_TARBALL }}
      - uses: actions/download-artifact@v4
        with:
          pattern: shard-*
          path: shards
      - name: Merge the shards
        run: kaktus report shards/*/results.json ${ROSTER:+--roster "$ROSTER"} --out marks
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: marks
          path: marks
          overwrite: true
