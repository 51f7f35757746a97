local t = require "tests.support"

describe("Sower's own libraries", function()
  local folder = t.folder()
  for _, name in ipairs { "lpeg", "dkjson", "argparse" } do
    t.write(name .. ".lua", ("io.stderr:write 'ran %s ' return 'mine'"):format(name), folder)
  end

  it("never come from the current folder", function()
    for _, command in ipairs { "check kalah --games 2 --json", "match kalah random random --games 2 --out m" } do
      local _, errors, status = t.shell("LUA_PATH='?.lua;./?.lua;;' sower " .. command, nil, folder)
      assert.is_nil(errors:find "ran ", errors)
      assert.equal(0, status)
    end
  end)

  it("leave a user's script its own modules of the same names", function()
    local script = [[package.path = "./?.lua"
      print(require "lpeg", require("sower").load("kalah"):position "1,1,1,1,1,1/1,1,1,1,1,1 0,0 s", (require "dkjson"))]]
    assert.equal("mine\t1,1,1,1,1,1/1,1,1,1,1,1 0,0 s\tmine\n", (t.shell("sower run -", script, folder)))
  end)

  it("stop the start, by name, if one is missing", function()
    local output, errors, status = t.shell "LUA_CPATH=/nowhere/?.so sower rules kalah"
    assert.same({ "", 1 }, { output, status })
    assert.equal("sower: the library `lpeg` for Lua 5.4 is not installed; in Debian it is lua-lpeg\n", errors)
  end)
end)
