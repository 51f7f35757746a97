local Bot = require "sower.players.bot"
local Game = require "sower.game.game"
local Thinker = require "sower.players.thinker"
local t = require "tests.support"

local game = Game.load "kalah"

local function thinker_of(source)
  return Thinker.new(Bot.load(t.write("bot.lua", source), game, 1))
end

local function played(moves, position)
  local start = position and game:position(position) or game:start()
  local state = start:copy()
  for _, move in ipairs(moves) do
    state:play(move)
  end
  return { start = start, moves = moves, state = state }
end

describe("a thinker", function()
  it("follows a game forwards, back and to another start, and remembers meanwhile", function()
    local thinker <close> = thinker_of [[
      local asked = 0
      return function(state, context)
        asked = asked + 1
        context.report(asked .. " " .. tostring(state))
        return state:moves()[1]
      end]]
    for i, each in ipairs {
      played { "a1", "f2", "b1" },
      played { "a1" },
      played { "a1", "e2" },
      played { "a1", "e2", "b1" },
      played({ "a1" }, "1,1,1,1,1,1/1,1,1,1,1,1 0,0 s"),
    } do
      thinker:ask(each, {})
      assert.same({ move = each.state:moves()[1], thought = i .. " " .. tostring(each.state) }, thinker:wait())
    end
  end)

  it("returns while the bot thinks, passes on what it prints, and can be stopped", function()
    local thinker <close> = thinker_of 'return function() print "hello" while true do end end'
    for _ = 1, 2 do
      thinker:ask(played {}, { time = 600000 })
      assert.same({ notice = "hello" }, thinker:poll())
      assert.is_nil(thinker:poll(0))
      thinker:stop()
    end
  end)

  it("gives a failure as a value", function()
    local thinker <close> = thinker_of "return function()\n  error 'no'\nend"
    thinker:ask(played { "a1" }, {})
    local failure = thinker:wait().failure
    assert.same({ "script", 2, tostring(played({ "a1" }).state) }, { failure.kind, failure.line, failure.position })
  end)

  it("ends an outside engine, and whatever that has started", function()
    local folder, oware = t.folder(), Game.load "oware"
    local script = [[
      exec 9> "$1"/lock; flock 9; sleep 99 &
      while read -r word _; do case $word in uci) echo uciok;; isready) echo readyok;; go) echo bestmove B;; esac; done]]
    local thinker <close> = Thinker.new(Bot.load(("uci:sh %s %s"):format(t.write("engine", script), folder), oware, 1))
    thinker:ask({ start = oware:start(), moves = {}, state = oware:start() }, { time = 60000 })
    assert.equal("b1", thinker:wait().move)
    thinker:stop()
    assert.equal(0, select(3, t.shell("flock --wait 10 lock true", nil, folder)))
  end)

  it("reports a process that dies", function()
    local thinker <close> = thinker_of "return function() while true do end end"
    thinker:ask(played {}, { time = 600000 })
    require("sower.system").kill(thinker.process.pid)
    assert.equal("crashed", thinker:wait().failure.message)
  end)
end)
