#!/usr/bin/env bash
# Gradescope runs this once, as root, when it builds the autograder's image.
set -euo pipefail
cd "$(dirname "$0")"

tarball=kaktus.tar.gz # a file in the autograder's zip, or a URL

apt-get update -qq
DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends \
  ca-certificates curl g++ default-jdk-headless python3 nodejs
bash install-kaktus "$tarball" ../kaktus
# Solutions run as nobody, so this is a second lock on the cases and the mark.
mkdir -p ../results
chmod go-rwx . ../results
