local t = require "tests.support"

local it = select(3, t.shell "command -v dpkg-shlibdeps") == 0 and it or pending

describe("the Debian package", function()
  it("has a changelog, checksums, and the licence of its binary", function()
    local output, errors, status = t.shell(([[
      set -e
      mkdir -p tree/usr/bin tree/usr/share/doc/sower tree/usr/share/man/man6 tree/usr/share/zsh/site-functions
      touch tree/usr/share/man/man6/sower.6 tree/usr/share/zsh/site-functions/_sower
      cp %s tree/usr/bin/sower; cp %s/LICENSE tree/usr/share/doc/sower
      sh %s/scripts/packaging/deb.sh tree 1.2.3 sower.deb
      dpkg-deb -R sower.deb unpacked; cd unpacked
      md5sum -c DEBIAN/md5sums; zcat usr/share/doc/sower/changelog.gz; cat usr/share/doc/sower/copyright DEBIAN/control
    ]]):format(t.quote(t.sower), t.quote(t.root), t.quote(t.root)))
    assert.equal(0, status, errors)
    t.has(output, "usr/bin/sower: OK", "sower (1.2.3) ", "common-licenses/GPL-3", "libutf8proc")
  end)
end)
