#!/usr/bin/env bash
# Usage: use-kaktus.sh KAKTUS SHIPPED EXTENSION...
# Judges, stresses and grades in a new folder, as an ordinary user. SHIPPED holds kaktus's cases/ and configs/, and
# each EXTENSION names a language whose toolchain is installed. C++ must be one.
set -euo pipefail
kaktus=$1 shipped=$2
shift 2
examples=$shipped/cases/flood/submissions

fail() { echo "$*" >&2 && exit 1; }
((EUID != 0)) || fail "this must run as an ordinary user"
cd "$(mktemp -d)"

# expect EXIT PATTERN ARGUMENT...
expect() {
  local status=0
  "$kaktus" "${@:3}" >output 2>&1 || status=$?
  if [[ $status != "$1" ]] || ! grep -qE "$2" output; then
    cat output >&2
    fail "kaktus ${*:3}: exit $status; expected exit $1 and /$2/"
  fi
  echo "ok  kaktus ${*:3}"
}

for extension in "$@"; do
  accepted=("$examples"/accepted/*."$extension")
  cp "${accepted[0]}" .
  solution=$(basename "${accepted[0]}")
  expect 0 '^AC ' judge flood "$solution" --sandbox required
  # Warm runs need shipped files of their own, and JavaScript has none.
  warm=true
  [[ $extension == js ]] && warm=false
  expect 0 "\"warm\": ?$warm" stress flood "$solution" --seed 1 --count 50 --sandbox required --json -
done

cp "$examples/wrong_answer/water_source_walkable.cpp" wrong.cpp
expect 1 'Likely cause \(water-source-walkable\)' stress flood wrong.cpp --seed 2 --sandbox required
if [[ " $* " == *" py "* ]]; then
  described=$shipped/configs/examples/max-subarray
  expect 1 '^WA ' stress "$described" "$described/submissions/wrong_answer/empty_run.py" --seed 1 --sandbox required
fi

# Wherever the cases are installed, a solution cannot read their answers.
answers=("$shipped"/cases/flood/sample/*.ans)
cat >peek.cpp <<END
#include <cstdio>
int main() { std::puts(std::fopen("${answers[0]}", "r") ? "opened" : "refused"); }
END
expect 1 refused judge flood peek.cpp --case 'sample/*' --fail-fast --diff --sandbox required

# The bytes of 가 in cp949, which only ICU's data can decode.
mkdir class
{ printf 'static_assert(U\x27\xb0\xa1\x27 == 0xAC00);\n' && cat "$examples/accepted/one_queue.cpp"; } >class/right.cpp
cp wrong.cpp class
expect 0 . grade flood class --encoding cp949 --out marks
grep -q '^right.*,AC' marks/grades.csv || fail "right.cpp is not accepted: $(<marks/grades.csv)"
grep -q '^wrong.*,WA' marks/grades.csv || fail "wrong.cpp is not refused: $(<marks/grades.csv)"
[[ -s marks/report.html ]] || fail "grade wrote no page"
