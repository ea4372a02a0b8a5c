# Judges a student's repository at every push. Copy configs/ci/ to .kaktus/ and this file to .gitlab-ci.yml, and
# set the variable KAKTUS_TARBALL.
judge:
  image: debian:12-slim
  variables:
    PROBLEM: flood
    SOLUTION: solution
    CASES: ""
  before_script:
    - apt-get update -qq
    - apt-get install -qq --no-install-recommends ca-certificates curl g++ default-jdk-headless python3 nodejs
    - bash .kaktus/install-kaktus "$KAKTUS_TARBALL" "$HOME/kaktus"
  script:
    - mkdir -p kaktus-reports
    - >
      "$HOME/kaktus/bin/kaktus" judge "$PROBLEM" "$SOLUTION" ${CASES:+--cases "$CASES"}
      --sandbox required --reveal samples --junit kaktus-reports/junit.xml --html kaktus-reports/report.html
  artifacts:
    when: always
    paths: [kaktus-reports]
    reports:
      junit: kaktus-reports/junit.xml
