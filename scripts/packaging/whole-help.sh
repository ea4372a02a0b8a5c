#!/usr/bin/env bash
# Usage: KAKTUS=PATH whole-help.sh --help|--version
# Stands in for kaktus before help2man, which asks for help only once: adds a section for each command.
set -euo pipefail
[[ $1 == --help ]] || exec "$KAKTUS" "$@"

overview=$("$KAKTUS" --help)
echo "${overview/Example:/For example:}"
sed -n '/^Commands:/,/^$/s/^  \([a-z]\+\) .*/\1/p' <<<"$overview" | while read -r command; do
  printf '\n*kaktus %s*\n\n' "$command"
  # Under these two headings, help2man would gather every command's lines into one section.
  "$KAKTUS" "$command" --help | sed 's/^Usage: //; /^Options:$/d; s/^Example:$/For example:/'
done
