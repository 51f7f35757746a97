#!/bin/sh
# Turns an installed tree into a Debian package: deb.sh TREE VERSION FOLDER
set -eu
tree=$1
doc=$tree/usr/share/doc/sower
maintainer="The Sower project <sower@sower.invalid>"
strip --remove-section=.comment "$tree/usr/bin/sower"
gzip -9n "$tree/usr/share/man/man6/sower.6"
mv "$doc/LICENSE" "$doc/copyright"
cat >>"$doc/copyright" <<COPYRIGHT

This package holds such a binary, so it is distributed under the GPL, version 3
or later. On Debian systems that licence is in /usr/share/common-licenses/GPL-3.
COPYRIGHT
gzip -9n >"$doc/changelog.gz" <<CHANGELOG
sower ($2) unstable; urgency=medium

  * Package Sower $2.

 -- $maintainer  $(LC_ALL=C date -uR -d "@${SOURCE_DATE_EPOCH:-$(date +%s)}")
CHANGELOG
mkdir -p "$tree/usr/share/lintian/overrides" "$tree/usr/share/zsh/vendor-completions" "$tree/DEBIAN" "$tree/debian"
mv "$tree/usr/share/zsh/site-functions/_sower" "$tree/usr/share/zsh/vendor-completions/"
rmdir "$tree/usr/share/zsh/site-functions"
cat >"$tree/usr/share/lintian/overrides/sower" <<OVERRIDES
# Scripts run sower as a tool, and /usr/games is not on every PATH.
sower: package-section-games-but-contains-no-game
OVERRIDES

# dpkg-shlibdeps insists on a source package's control file.
touch "$tree/debian/control"
libraries=$(cd "$tree" && dpkg-shlibdeps -O usr/bin/sower 2>/dev/null | sed 's/^shlibs:Depends=//')
rm -r "$tree/debian"

cat >"$tree/DEBIAN/control" <<CONTROL
Package: sower
Version: $2
Architecture: $(dpkg --print-architecture)
Maintainer: $maintainer
Installed-Size: $(du -sk "$tree/usr" | cut -f1)
Depends: ${libraries:?dpkg-shlibdeps, from dpkg-dev, is needed}, libmicrohttpd12, lua-argparse, lua-dkjson, lua-lpeg (>= 1.0.2-2)
Recommends: gcc | c-compiler, libc6-dev
Section: games
Priority: optional
Description: sowing (mancala) games, with rules and bots in Lua
 Plays Uthi, Moruba, Kalah, Oware, Bao and some forty other games at a prompt,
 and checks, studies and solves rulesets. With a C compiler, rules run at the
 speed of C.
CONTROL
(cd "$tree" && find usr -type f -exec md5sum {} + | sort -k2 >DEBIAN/md5sums)
chmod -R go=rX "$tree"
dpkg-deb --root-owner-group --build "$tree" "$3"
