local sower = require "sower"
local t = require "tests.support"

local function in_play(code)
  return sower.load(t.variant(("function game:play(s, hole) %s end"):format(code))):start()
end

describe("a list that claims to be endless", function()
  it("cannot hold up the loading of a variant", function()
    local endless =
      "changes = setmetatable({}, { __index = function() return '' end, __len = function() return 1 << 60 end })"
    t.raises("variant.lua:1: ", sower.load, t.variant("", endless))
  end)
end)

describe("the sandbox", function()
  it("has no way to the outside", function()
    for _, name in ipairs {
      "io",
      "os",
      "debug",
      "load",
      "dofile",
      "package",
      "coroutine",
      "collectgarbage",
      "rawset",
      "_G",
    } do
      t.raises(("there is no global `%s`"):format(name), sower.load, t.variant("local _ = " .. name))
    end
    t.raises("nil value", sower.load, t.variant "local _ = string.dump(print)")
    t.raises("nil value", sower.load, t.variant "local _ = (''):dump()")
    t.raises("not a path", sower.load, t.variant "require '../variant'")
    t.raises("bytecode.lua", sower.load, t.write("bytecode.lua", string.dump(function() end)))
  end)

  it("keeps each script's world apart", function()
    sower.load(t.variant "string.upper = nil; require('kalah').play = nil")
    assert.equal("1", sower.load(t.variant("", "name = ('1'):upper()")).name)
    assert.equal(185, sower.load "kalah":start():perft(3))
  end)

  for _, code in ipairs {
    "while true do end",
    "while true do pcall(function() while true do end end) end",
    "while true do coroutine.resume(coroutine.create(function() while true do end end)) end",
    "setmetatable({}, { __gc = function() while true do end end })",
    "local _ <close> = setmetatable({}, { __close = function() while true do end end }) while true do end",
    "local _ = ('a'):rep(5000):find('.-.-.-.-x')",
    "string.rep('', 1 << 40) error 'done'",
    "table.move({}, 1, 1 << 40, 2)",
    "local _ = ('x'):rep(1 << 30)",
    "table.insert(setmetatable({}, { __len = function() return 1 << 40 end }), 1, 0)",
    "local x = 'x' while true do x = x .. x end",
    "local all = {} while true do all[#all + 1] = {} end",
    "local function f() return 1 + f() end f()",
    "error(setmetatable({}, { __tostring = function() while true do end end }))",
  } do
    it("stops, and names the file: " .. code, function()
      t.raises("variant.lua", sower.load, t.variant(code))
      local state = in_play(code)
      t.has(t.raises("variant.lua", state.play, state, "a1"), "move: a1")
      assert.equal("4,4,4,4,4,4/4,4,4,4,4,4 0,0 s", tostring(state))
    end)
  end

  it("keeps a file's words as text, in every output", function()
    local evil = [[\27[2J<script>alert(1)</script>\"]]
    local folder = t.folder()
    t.write(
      "=evil.lua",
      ([[local game = sower.rules { from = "kalah", name = "%s", rules = { "%s" } }
      function game:ending(s) if s:score(SOUTH) > 2 then s:finish "%s" end end return game]]):format(
        evil,
        evil,
        evil
      ),
      folder
    )
    local output = t.shell(
      "sower rules =evil.lua; sower =evil.lua --south random --north random; sower study =evil.lua --games 9 --csv c --html h --json",
      nil,
      folder
    )
    assert.is_nil(output:find "\27")
    for _, markup in ipairs { t.read(folder .. "/h"), (t.shell("sower draw =evil.lua", nil, folder)) } do
      t.has(markup, "&#60;script")
      assert.is_nil(markup:find "<script" or markup:find "\27")
    end
    t.has(t.read(folder .. "/c"), '\n"\'=evil.lua",9,')
  end)
end)
