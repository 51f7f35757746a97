#!/bin/sh
# Installs what is missing to play (`setup.sh play`) or to run the tests (`setup.sh test`), and any
# further Debian packages named after that.
set -eu
packages="gcc libc6-dev pkg-config liblua5.4-dev libreadline-dev libutf8proc-dev libmicrohttpd-dev"
packages="$packages lua-argparse lua-dkjson lua-lpeg"
[ "${1:-play}" = play ] || packages="$packages lua-busted tmux parallel time python3"
[ $# -eq 0 ] || shift
packages="$packages $*"

if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
  echo "This is not Debian or Ubuntu, so nothing is installed for you. If the build fails,"
  echo "install your system's equivalents of: $packages"
  exit 0
fi

missing=
for package in $packages; do
  dpkg-query -W -f '${Status}\n' "$package" 2>/dev/null | grep -q 'ok installed' || missing="$missing $package"
done
[ -n "$missing" ] || exit 0

sudo=
[ "$(id -u)" -eq 0 ] || sudo="sudo "
install="${sudo}env DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends$missing"
echo "Some packages are missing. Running:"
echo "  ${sudo}apt-get update"
echo "  $install"
${sudo}apt-get update -qq </dev/null || echo "The update failed; trying with the package lists as they are."
$install </dev/null
