-- make bench [BENCH="playouts games search evaluations study records start"]
-- Things that are compared take turns, and each keeps its best of several rounds.
local Bot = require "sower.players.bot"
local Game = require "sower.game.game"
local files = require "sower.os.files"
local layout = require "sower.base.layout"
local record = require "sower.records.record"
local sower = require "sower"
local system = require "sower.system"

local binary, baseline = arg[-2], arg[1]

local function seconds(work)
  local began = system.now()
  local result = work()
  return system.now() - began, result
end

local function output_of(format, ...)
  local pipe <close> = assert(io.popen(format:format(...)))
  return pipe:read "a"
end

local function best_of(rounds, ...)
  local best = {}
  for _ = 1, rounds do
    for i, measure in ipairs { ... } do
      best[i] = math.max(best[i] or 0, measure())
    end
  end
  return table.unpack(best)
end

-- A measure of moves a second, over about a tenth of a second.
local function playout_rate(spec, compiled)
  local game = Game.load(spec)
  if compiled then
    assert(game:compile())
  else
    game:interpret()
  end
  local games = 1
  return function()
    while true do
      local time, result = seconds(function()
        return game:start():playouts(games, 1)
      end)
      if time > 0.08 then return result.moves / time end
      games = games * 2
    end
  end
end

local function millions(rate)
  return ("%.2f"):format(rate / 1e6)
end

local function ratio(one, other)
  return ("%.2f"):format(one / other)
end

local benches = {}

function benches.playouts()
  local rows =
    { { "million moves a second", "C baseline", "compiled", "ratio", "a variant", "ratio", "interpreted", "ratio" } }
  for _, case in ipairs { { "kalah", "kalah-stay" }, { "uthi", "uthi-last-seed" }, { "moruba", "moruba-no-tlola" } } do
    local name = case[1]
    assert(
      tonumber(output_of("%s %s -5", baseline, name)) == sower.load(name):start():perft(5),
      "the baseline plays another game"
    )
    local c, compiled, variant, interpreted = best_of(
      7,
      function()
        return tonumber(output_of("%s %s 30000", baseline, name))
      end,
      playout_rate(name, true),
      playout_rate(("examples/variants/%s.lua"):format(case[2]), true),
      playout_rate(name, false)
    )
    rows[#rows + 1] = {
      name,
      millions(c),
      millions(compiled),
      ratio(compiled, c),
      millions(variant),
      ratio(variant, c),
      millions(interpreted),
      ("%.3f"):format(interpreted / c),
    }
  end
  return rows
end

function benches.games()
  local rows = { { "game", "cold compile, s", "cached, ms", "compiled", "interpreted", "ratio" } }
  for _, name in ipairs(sower.games()) do
    local cold, warm = sower.load(name), sower.load(name)
    local cold_time, warm_time =
      seconds(function()
        cold:compile()
      end), seconds(function()
        warm:compile()
      end)
    local compiled, interpreted = best_of(1, playout_rate(name, true), playout_rate(name, false))
    rows[#rows + 1] = {
      name,
      ("%.2f"):format(cold_time),
      ("%.1f"):format(1000 * warm_time),
      millions(compiled),
      millions(interpreted),
      ("%.0f"):format(compiled / interpreted),
    }
  end
  return rows
end

function benches.search()
  local rows = { { "million positions a second", "C alpha-beta", "Lua minimax", "ratio" } }
  for _, name in ipairs { "kalah", "oware", "uthi", "moruba" } do
    local game = sower.load(name)
    local function rate(spec)
      return function()
        local bot = sower.bot(spec, game)
        bot:prepare(true)
        local began = os.clock()
        local _, thought = bot:move(game:start(), { nodes = 5000000 })
        local time = os.clock() - began
        return (thought.nodes or tonumber(thought:match "(%d+) positions")) / time
      end
    end
    local c, lua = best_of(
      3,
      rate "examples/bots/lead.lua",
      rate("examples/bots/minimax.lua:depth=" .. (select(2, game:start():shape()) == 6 and 7 or 4))
    )
    rows[#rows + 1] = { name, millions(c), millions(lua), ("%.1f"):format(c / lua) }
  end
  return rows
end

-- The bots in tests/bench/bots all give the same values, so their searches are the same.
function benches.evaluations()
  local twins = { "integers", "floats", "closures" }
  local rows =
    { { "million positions a second", "integers", "floats and a list", "ratio", "closures and records", "ratio" } }
  for _, name in ipairs { "kalah", "oware", "uthi", "moruba" } do
    local game, rates, expected = Game.load(name), {}, nil
    for i, twin in ipairs(twins) do
      rates[i] = function()
        local bot <close> = Bot.load(("tests/bench/bots/%s.lua"):format(twin), game, 1)
        bot:prepare(true)
        local time, thought = seconds(function()
          return select(2, bot:move(game:start(), { nodes = 400000 }))
        end)
        expected = expected or thought
        assert(bot.evaluation.done and thought.value == expected.value and thought.depth == expected.depth)
        return thought.nodes / time
      end
    end
    local integers, floats, closures = best_of(5, table.unpack(rates))
    rows[#rows + 1] = {
      name,
      millions(integers),
      millions(floats),
      ratio(floats, integers),
      millions(closures),
      ratio(closures, integers),
    }
  end
  return rows
end

local function peak(command)
  return output_of("/usr/bin/time -f %%M %s 2>&1 >/dev/null </dev/null", command):match "(%d+)%s*$" / 1024
end

function benches.study()
  local game, command = sower.load "moruba", binary .. " study moruba --seed 1 --json --games "
  game:compile()
  local bare, study = best_of(3, function()
    return 1 / seconds(function()
      game:start():playouts(100000, 1)
    end)
  end, function()
    return 1 / seconds(function()
      output_of(command .. 100000)
    end)
  end)
  return {
    { "100,000 games of moruba", "playouts, s", "study, s", "ratio", "MiB", "MiB for 2,000,000" },
    {
      "",
      ("%.2f"):format(1 / bare),
      ("%.2f"):format(1 / study),
      ("%.1f"):format(bare / study),
      ("%.1f"):format(peak(command .. 100000)),
      ("%.1f"):format(peak(command .. 2000000)),
    },
  }
end

function benches.records()
  local folder, rows = files.home "cache", { { "moves in a record", "load, s", "save, s", "MiB" } }
  assert(files.make_folder(folder))
  files.write(
    folder .. "/round.lua",
    'return sower.rules { version = 1, name = "Round", board = { rows = 2, columns = 6, seeds = 4 } }'
  )
  local game, path = Game.load(folder .. "/round.lua"), folder .. "/long.sower"
  files.write(folder .. "/load.lua", ("require 'sower.records.record'.load(%q)"):format(path))
  for _, count in ipairs { 10000, 100000 } do
    local saved, state = { game = game, start = game:start(), moves = {}, tags = {}, comments = {} }, game:start()
    for i = 1, count do
      saved.moves[i] = state:play(state:moves()[1]):last_move()
    end
    local function rate(work, ...)
      local arguments = { ... }
      return function()
        return 1 / seconds(function()
          work(table.unpack(arguments))
        end)
      end
    end
    local saves, loads = best_of(3, rate(record.save, saved, path), rate(record.load, path))
    rows[#rows + 1] = {
      tostring(count),
      ("%.3f"):format(1 / loads),
      ("%.3f"):format(1 / saves),
      ("%.1f"):format(peak(("%s run %s/load.lua"):format(binary, folder))),
    }
  end
  return rows
end

function benches.start()
  local rate = best_of(20, function()
    return 1 / seconds(function()
      output_of("%s </dev/null", binary)
    end)
  end)
  return {
    { "to the first prompt", "ms", "MiB" },
    { "uthi", ("%.0f"):format(1000 / rate), ("%.1f"):format(peak(binary)) },
  }
end

for _, name in
  ipairs(arg[2] and { table.unpack(arg, 2) } or { "playouts", "search", "evaluations", "study", "records", "start" })
do
  print(layout.columns(assert(benches[name], "there is no such benchmark")()) .. "\n")
end
