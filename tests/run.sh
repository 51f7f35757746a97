#!/bin/sh
# Runs the specs named, or all but the long ones and the browser's, away from the user's own files.
set -eu
sower=$1
shift
SOWER_TEST_FOLDER=$(mktemp -d)
trap 'rm -rf "$SOWER_TEST_FOLDER"' EXIT
export SOWER_TEST_FOLDER
export XDG_STATE_HOME="$SOWER_TEST_FOLDER/state" XDG_DATA_HOME="$SOWER_TEST_FOLDER/data"
XDG_CACHE_HOME=$(cd "$(dirname "$sower")" && pwd)/cache
export XDG_CACHE_HOME
unset SOWER_NATIVE SOWER_PATH SOWER_CC TMUX
[ -z "${SOWER_TEST_CC:-}" ] || export SOWER_CC="$SOWER_TEST_CC"
if [ $# -gt 0 ]; then
  "$sower" run tests/run.lua "$@"
  exit
fi

# Each spec file has a process of its own, and two run at a time.
status=0
# shellcheck disable=SC2016
find tests -name '*_spec.lua' | grep -Ev '^tests/(long|browser)/' | sort | xargs -P 2 -n 1 \
  sh -c '"$0" run tests/run.lua "$1" >"$SOWER_TEST_FOLDER/$$.log" 2>&1' "$sower" || status=1
cat "$SOWER_TEST_FOLDER"/*.log |
  awk '/^[0-9]+ passed, / { passed += $1; failed += $3; next } { print } END { print passed + 0 " passed, " failed + 0 " failed" }'
exit $status
