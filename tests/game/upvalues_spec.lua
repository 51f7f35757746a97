-- Which functions that assign to an upvalue keep a rule file from loading. It must be the same as in 0.1.0.
local t = require "tests.support"

local function perft(metatable)
  local body = [[
local made = 0
local function count() made = made + 1 return made end
local helper = setmetatable({ least = 1 }, METATABLE)
function game:capture(s, hole) if s:seeds(hole) > helper.least then s:capture(hole) end end]]
  return t.shell(("SOWER_NATIVE=off sower perft %s 1"):format(t.variant((body:gsub("METATABLE", metatable)))))
end

describe("a function that assigns to an upvalue", function()
  for _, metatable in ipairs {
    "{ __index = { count = count } }",
    "{ __index = function() return count() end }",
    "{ __newindex = count }",
    "{ __index = setmetatable({}, { __call = count }) }",
  } do
    it("loads behind " .. metatable, function()
      assert.same({ "1 6\n", "", 0 }, { perft(metatable) })
    end)
  end

  for _, metatable in ipairs {
    "{ __call = count }",
    "{ __index = { count = count }, __len = function() return count() end }",
  } do
    it("is refused in " .. metatable, function()
      t.has(select(2, perft(metatable)), "variant.lua:3: cannot change `made`")
    end)
  end
end)
