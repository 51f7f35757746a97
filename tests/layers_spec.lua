local t = require "tests.support"

describe("the check of dependencies", function()
  local function check(sources)
    local root = t.folder()
    t.shell("mkdir -p core/board host/os host/sandbox host/game scripts/sower/base scripts/sower/view", nil, root)
    for path, source in pairs(sources) do
      t.write(path, source, root)
    end
    local output, _, status = t.shell(("sower run %s/.ci/layers.lua %s"):format(t.root, root))
    assert.equal(output == "" and 0 or 1, status)
    return output
  end

  it("lets a folder use those before it", function()
    assert.equal(
      "",
      check { ["host/game/a.c"] = '#include "board/b.h"', ["scripts/sower/view/a.lua"] = 'require "sower.base.b"' }
    )
  end)

  it("refuses the other way, in C and in Lua", function()
    assert.equal(
      "host/os/a.c:2: host/os may not use host/game/b\n",
      check { ["host/os/a.c"] = '\n#include "game/b.h"' }
    )
    assert.equal(
      "scripts/sower/base/a.lua:1: base may not use view/b\n",
      check { ["scripts/sower/base/a.lua"] = 'require("sower.view.b").f()' }
    )
  end)

  it("keeps games out of the sandbox", function()
    t.has(check { ["host/sandbox/a.h"] = '#include "board/board.h"' }, "host/sandbox may not use core/board/board")
  end)

  it("refuses a circle within a folder", function()
    t.has(check { ["host/game/a.c"] = '#include "game/b.h"', ["host/game/b.c"] = '#include "game/a.h"' }, "a circle: ")
  end)
end)
