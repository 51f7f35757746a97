-- The debugger's conditions, and its stops on a change.
local t = require "tests.support"

describe("a stop", function()
  local GAME = t.variant [[function game:play(s, hole)
  local seeds = s:seeds(hole)
  seeds = seeds + self:helper(s)
  s:sow(hole)
end
function game:helper(s)
  local seeds = 0
  return seeds + 1
end]]

  -- Where each line of input stopped, and why.
  local function stopped(lines)
    local found = {}
    for place in t.prompt(GAME, lines):gsub("%S*/variant.lua:", ""):gmatch "Stopped[^\n]*" do
      found[#found + 1] = place
    end
    return found
  end

  for condition, place in pairs {
    ["4 if seeds > 5"] = "4, in play",
    ["play if hole == 2"] = "3, in play",
    ["on lap if count > 4 and side == SOUTH"] = "5, in play",
  } do
    it("waits until its condition holds: " .. condition, function()
      local lines = "break " .. condition .. "\na1\na2\nb1\nabort\n"
      assert.matches("South plays a1.*North plays a2.*Stopped[^\n]*variant.lua:" .. place, t.prompt(GAME, lines))
    end)
  end

  it("says so when its condition fails", function()
    t.has(stopped("break 3 if seeds > 4\na1\nabort\n")[1], "the condition `seeds > 4` failed")
  end)

  it("follows a variable within its function", function()
    assert.same(
      { "Stopped at 5, in play: seeds changed from 4 to 5 at 4" },
      stopped "break when seeds changes\na1\ncontinue\n"
    )
  end)

  it("follows the position, even through the last line of a move", function()
    local lines = "break when s:seeds(2) changes if s:seeds(2) == 0\na1\na2\nb1\ns:seeds(3) * 100\nabort\n"
    assert.same({ "Stopped at 6, in play: s:seeds(2) changed from 6 to 0 at 5" }, stopped(lines))
    t.has(t.prompt(GAME, lines), "\n700\n")
  end)

  it("works in a bot", function()
    local bot = t.write(
      "sum.lua",
      "return function(state)\n  local sum = 0\n  for i = 1, 9 do\n    sum = sum + i\n  end\n  return state:moves()[1]\nend"
    )
    local lines =
      "break sum.lua:4 if i == 7\na1\nsum * 100\ncontinue\nunbreak\nbreak when sum > 40\nb1\nsum * 100\ncontinue\n"
    t.has(
      t.shell("sower oware 2>&1 --north " .. bot, lines),
      "\n2100\n",
      "sum > 40 changed from false to true",
      "\n4500\n"
    )
  end)

  it("works in games with more seats, lots and kinds of piece", function()
    local function play(name, flags, lines)
      return (t.shell(("sower %s/tests/fixtures/wide/%s.lua %s 2>&1"):format(t.quote(t.root), name, flags), lines))
    end
    local lines = "position 2,2,2,2,2,2,2,2,2,4 0,0,0 n\nbreak on discard if count == 5\ni1\ns.mover\nabort\n"
    t.has(play("circle", "--north human", lines), "circle.lua:17, in play", '\n"north"\n')
    t.has(play("dice", "--north human", "break choose\na1\ntype(word)\nabort\n"), "dice.lua:21, in choose", '"string"')
    lines = 'break when s:pieces("a1", "rock") changes\nxa1\nboard\nabort\n'
    t.has(play("gems", "--north human", lines), "changed from 1 to 0", "1 seed in hand")
  end)

  it("is refused, with the cause, if it could never work", function()
    t.dialogue(
      "sower kalah --north human",
      [[
      [board]
      > break play if hole = 3
      `hole = 3` is not a Lua expression: write == to compare
      > break if hole > 3
      write a place and then a condition, as in `break 12 if seeds > 9`
      > break when hoel changes
      no file in use has a variable `hoel`...
      > break play if hole > 3
      Stop 1: function play if hole > 3
    ]]
    )
  end)
end)
