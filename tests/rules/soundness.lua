-- What must hold for every bundled game. `make test` asks it of a sample, and tests/long/ of them all.
local Game = require "sower.game.game"
local assert = require "luassert"
local t = require "tests.support"

local soundness = {}

local MOVES_COMPARED = 300

-- The number of pieces. A score counts each by its value.
local function total(game, state)
  local seeds = state:out()
  for _, hole in ipairs(state:holes()) do
    seeds = seeds + state:seeds(hole)
  end
  for _, side in ipairs(state:sides()) do
    seeds = seeds + state:score(side) + state:reserve(side)
    for _, kind in ipairs(game.plan.pieces or {}) do
      seeds = seeds - (kind.value - 1) * (state:pieces(side)[kind.name] or 0)
    end
  end
  return seeds
end

-- Seeds are conserved, moves undo and positions read back, the same compiled as interpreted.
function soundness.plays_alike(name)
  local interpreted, compiled = Game.load(name), Game.load(name)
  interpreted:interpret()
  assert(compiled:compile())
  math.randomseed(7)
  local played = 0
  while played < MOVES_COMPARED do
    local state, twin, lines = interpreted:start(), compiled:start(), {}
    local seeds = total(compiled, twin)
    while not state:over() and played < MOVES_COMPARED do
      local moves = twin:moves()
      local line, move = tostring(state), moves[math.random(#moves)]
      lines[#lines + 1], played = line, played + 1
      assert(table.concat(state:moves(), " ") == table.concat(moves, " "), line)
      assert(tostring(state:play(move)) == tostring(twin:play(move)), line .. " " .. move)
      assert(total(compiled, twin) == seeds, line)
      assert(tostring(compiled:position(tostring(state))) == tostring(state), line)
    end
    for i = #lines, 1, -1 do
      assert(tostring(state:undo()) == lines[i])
    end
  end
  assert.same(interpreted:start():playouts(2, 3), compiled:start():playouts(2, 3))
  assert.is_falsy(interpreted.unit.done)
end

-- It is drawn, narrated, saved, and played by every bot.
function soundness.is_playable(name)
  local Bot, picture = require "sower.players.bot", require "sower.game.picture"
  local record, story = require "sower.records.record", require "sower.view.story"
  local game = Game.load(name)
  local state, saved = game:start(), { game = game, start = game:start(), moves = {}, tags = {}, comments = {} }
  for _, spec in ipairs { "random", "greedy", "mcts:level=1", game.plan.players <= 2 and "alphabeta:level=2" or nil } do
    local bot = Bot.load(spec, game, 1)
    for _ = 1, 3 do
      if state:over() then break end
      local mover = state:turn()
      local move = mover == "chance" and state:moves()[1] or bot:move(state)
      local events, after = game:events(state, move)
      assert(move:find "^%l+$" or #story.lines(game, picture.steps(game, events), mover) > 0)
      local marks, style = { before = picture.of(game, state) }, require("sower.faces.out").style()
      t.has(require("sower.view.board").draw(game, picture.of(game, after), marks, style), "South")
      state, saved.moves[#saved.moves + 1] = after, move
    end
    bot:close()
  end
  assert.same(saved.moves, record.read(record.write(saved), "test").moves)
end

-- Runs `sower check` on each game, two at a time, which also compiles it. Gives the reports by name.
function soundness.check_all(names)
  local folder, reports = t.folder(), {}
  t.shell("xargs -P 2 -n 1 sh -c 'sower check --games 10 --json $0 >$0 2>$0.errors'", table.concat(names, "\n"), folder)
  for _, name in ipairs(names) do
    local path = folder .. "/" .. name
    reports[name] = require("dkjson").decode(t.read(path)) or { faults = t.read(path .. ".errors") }
  end
  return reports
end

function soundness.describe(names, describe, it)
  local reports
  for _, name in ipairs(names) do
    describe(name, function()
      it("compiles, and passes `sower check`", function()
        reports = reports or soundness.check_all(names)
        assert.same({}, reports[name].faults)
        assert(reports[name].compiled, reports[name].interpreted_because)
      end)
      it("conserves seeds, undoes and reads back, the same compiled as interpreted", function()
        soundness.plays_alike(name)
      end)
      it("is drawn, narrated, saved and played by every bot", function()
        soundness.is_playable(name)
      end)
    end)
  end
end

return soundness
