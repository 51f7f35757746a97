local sower = require "sower"
local t = require "tests.support"

local CHECK = "SOWER_NATIVE=off sower check --games 20 "

describe("check, on play that goes on for ever,", function()
  -- Each side stores a seed a move, until it has two left, which it shifts about for ever. Only
  -- emptying a1 before North has two seeds stored ends the game.
  local TRAP = [[
function game:play(s, hole)
  if s:seeds_on() > 2 then return s:move(hole, s:store(), 1) end
  s:move(hole, s:hole(3 - s:column(hole), 1))
end
function game:ending(s)
  if s:seeds(s:hole(1, 1, SOUTH)) == 0 and s:score(NORTH) < 2 then s:finish() end
end]]

  it("saves a game that never ends, and shows where there is no way out", function()
    local output = t.shell(CHECK .. t.variant(TRAP, "board = { columns = 2, seeds = 2 }"))
    local position = output:match "no way out of `(.-)`"
    assert.matches("^2,2/2,1 1,0 n", position)
    t.has(t.prompt("kalah", output:match "load [^\n]+" .. "\nposition\n"), "\n" .. position .. "\n")
  end)

  it("finds that position though the rules fail on the way out", function()
    local game = t.variant(
      TRAP:gsub("s:finish%(%)", "if s:score(NORTH) == 1 then error 'oops' end"),
      "board = { columns = 2, seeds = 2 }"
    )
    local fault = t.json(CHECK .. game).faults[1]
    assert.same({ "never ending", "2,2/2,1 1,0 n" }, { fault.kind, fault.position })
  end)

  it("points out a circle within a turn", function()
    local output, _, status = t.shell(CHECK .. t.quote(t.root .. "/tests/fixtures/arrange.lua"))
    local moves, position = output:match "in circles within a turn.-\n  (.-) brings back `(.-)`"
    local state = sower.load(t.root .. "/tests/fixtures/arrange.lua"):position(position)
    for move in moves:gmatch "%S+" do
      state:play(move)
    end
    assert.same({ position, 0 }, { tostring(state), status })
    assert.is_nil(t.json(CHECK .. "kalah").circle)
  end)

  local function arranged(body)
    local source = t.read(t.root .. "/tests/fixtures/arrange.lua"):gsub("\nreturn game", "\n" .. body .. "%0")
    return t.json("SOWER_NATIVE=off sower check --games 5 " .. t.write("arrange.lua", source))
  end

  it("finds no fault in a rule on repetition that breaks such a circle", function()
    local report = arranged "function game:repeated(s, times) if times >= 2 then s.setting = 0 end end"
    assert.same({ {} }, { report.faults, report.circle })
  end)

  it("gives all the moves to a script error that lies on such a circle", function()
    local report =
      arranged "local play = game.play function game:play(s, hole) assert(hole ~= 2 or s:seeds(s:reserve()) > 1) play(self, s, hole) end"
    assert.matches("^x%l%d b1$", report.faults[1].moves)
  end)

  it("gives the move that can be played, when the error is in any move that follows it", function()
    local report = arranged [[local play = game.play
function game:play(s, ...) assert(s.setting ~= 1 or s:seeds(s:reserve()) > 1) play(self, s, ...) end]]
    assert.matches("^done x%l%d$", report.faults[1].moves)
  end)
end)

describe("a line is in play", function()
  for how, body in pairs {
    ["behind a metatable"] = "local rule = setmetatable({}, { __index = { take = TAKE } })",
    ["in an __index function"] = "local rule = setmetatable({}, { __index = function() return TAKE end })",
    ["in a metamethod"] = "local rule = { take = setmetatable({}, { __call = function(_, ...) return (TAKE)(...) end }) }",
    ["in a field named board"] = "local rules = { board = { take = TAKE } } local rule = { take = function(...) rules.board.take(...) end }",
  } do
    it(how, function()
      local code =
        body:gsub("TAKE", "function(s, hole)\n s:capture(hole)\n if s:score() > 99 then\n  s:say 'never'\n end\nend")
      local game = t.variant(code .. "\nfunction game:capture(s, hole) rule.take(s, hole) end")
      assert.is_nil(t.prompt(game, "break 3\n"):find "does nothing")
      assert.equal("s:say 'never'", t.json(CHECK .. game).never_ran[1].text)
    end)
  end
end)

describe("check", function()
  it("does not blame the rules when Sower itself fails", function()
    local script = [[require("sower.game.position").read = nil os.exit(require("sower.faces.cli").main(arg), true)]]
    local output, errors, status = t.shell(("sower run %s check kalah --games 1"):format(t.write("break.lua", script)))
    t.has(errors, "attempt to call a nil value")
    assert.same({ "", 1 }, { output, status })
  end)
end)
