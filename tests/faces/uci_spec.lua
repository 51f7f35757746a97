local Process = require "sower.os.process"
local t = require "tests.support"

local function engine(bot)
  local process = Process.spawn { t.sower, "uci", bot }
  return setmetatable({
    -- Sends a line, and returns all that is said up to the line that matches.
    ask = function(line, pattern)
      local said = {}
      process:send(line)
      repeat
        said[#said + 1] = assert(process:receive(require("sower.system").now() + 60))
      until said[#said]:find(pattern)
      return table.concat(said, "\n")
    end,
  }, {
    __close = function()
      process:stop()
    end,
  })
end

describe("sower uci", function()
  it("answers, with an `info` after each depth", function()
    t.dialogue(
      "sower uci alphabeta | grep -v '^id \\|^option '",
      [[
      > uci
      uciok
      > isready
      readyok
      > position startpos moves Ff
      > go depth 3
      info depth 1 nodes ...
      info depth 2 nodes ...
      info depth 3 nodes ...
      bestmove ...
      > position fen 1-2
      info string `1-2` is not ...
      > go
      bestmove 0000
      > position fen 0-0-0-0-0-1-1-0-0-0-0-4-21-21-S
      > go infinite
      > stop
      info depth 1 ...
      bestmove F
      > quit]]
    )
  end)

  it("serves a bot's options", function()
    local output = t.shell("sower uci mcts", "uci\nsetoption name level value 1\nucinewgame\ngo nodes 999\nuci\n")
    assert.matches("option name level type spin default 0 min 0 max 6.- nodes 20 .-bestmove.-mcts:level=1", output)
  end)

  it("asks the bot once, with the whole time", function()
    local bot = t.write(
      "once.lua",
      [[
      local asked = 0
      return function(state, context)
        asked = asked + 1
        while context.time_left() > 0 do end
        context.report(asked .. " " .. context.time)
        return "a1"
      end]]
    )
    t.dialogue("sower uci " .. bot, "> go movetime 250\ninfo string 1 250\nbestmove A")
  end)

  it("goes on thinking after `ponderhit`, until `stop`", function()
    local uci <close> = engine "alphabeta"
    uci.ask("go ponder movetime 600000", "^info depth 2 ")
    assert.not_matches("bestmove", uci.ask("ponderhit\nisready", "^readyok") .. uci.ask("", "^info depth "))
    assert.matches("bestmove [A-F]$", uci.ask("stop", "^bestmove"))
  end)

  it("counts its time from `ponderhit`, and holds an early answer until then", function()
    for _, bot in ipairs { "mcts", "random" } do
      local uci <close> = engine(bot)
      assert.not_matches(
        "bestmove",
        uci.ask("go ponder movetime 1\nisready", "^readyok") .. uci.ask("isready", "^readyok")
      )
      assert.matches("bestmove [A-F]$", uci.ask("ponderhit", "^bestmove"))
    end
  end)

  it("obeys `stop`, even if the bot does not", function()
    local bot = t.write("deaf.lua", 'return function(_, context) while context.time > 1000 do end return "b1" end')
    t.dialogue("sower uci " .. bot, "> go infinite\n> stop\nbestmove B")
  end)
end)
