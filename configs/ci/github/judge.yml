# Judges a student's repository at every push. Copy configs/ci/ to .kaktus/ and this file to .github/workflows/,
# and set the variable KAKTUS_TARBALL.
name: Judge
on: [push, workflow_dispatch]
permissions:
  contents: read
jobs:
  judge:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: ./.kaktus/github
        with:
          tarball: ${{ vars.KAKTUS_TARBALL }}
          problem: flood
          solution: solution
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: kaktus-reports
          path: kaktus-reports
