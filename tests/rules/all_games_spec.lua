local Bot = require "sower.players.bot"
local Game = require "sower.game.game"
local picture = require "sower.game.picture"
local sower = require "sower"
local t = require "tests.support"

local function total(state)
  local seeds = 0
  for _, hole in ipairs(state:holes()) do
    seeds = seeds + state:seeds(hole)
  end
  for _, side in ipairs { "south", "north" } do
    seeds = seeds + state:score(side) + state:reserve(side)
  end
  return seeds
end

describe("every bundled game", function()
  it("is one of forty or more, whose median has 40 lines of code at most", function()
    local sizes = {}
    for i, name in ipairs(sower.games()) do
      sizes[i] = select(2, ("\n" .. t.read("rules/" .. name .. ".lua")):gsub("\n *[^-%s]", ""))
    end
    table.sort(sizes)
    assert.is_true(#sizes >= 40)
    assert.is_true(sizes[#sizes // 2 + 1] <= 40, "the median is " .. sizes[#sizes // 2 + 1])
  end)

  for _, name in ipairs(sower.games()) do
    describe(name, function()
      local interpreted, compiled = Game.load(name), Game.load(name)
      interpreted:interpret()

      it("conserves seeds, ends, undoes and reads back, the same compiled as interpreted", function()
        assert.is_true(compiled:compile())
        math.randomseed(7)
        local plies = 0
        repeat
          local state, twin, lines = interpreted:start(), compiled:start(), {}
          local seeds = total(state)
          while not state:over() do
            local moves = twin:moves()
            lines[#lines + 1] = tostring(state)
            assert(#lines < 20000, "it does not end")
            local move = moves[math.random(#moves)]
            if #lines < 300 then assert(table.concat(state:moves(), " ") == table.concat(moves, " "), lines[#lines]) end
            assert(tostring(state:play(move)) == tostring(twin:play(move)), lines[#lines] .. " " .. move)
            assert(total(state) == seeds, lines[#lines])
            assert(tostring(compiled:position(tostring(state))) == tostring(state), lines[#lines])
          end
          for i = #lines, 1, -1 do
            assert(tostring(state:undo()) == lines[i])
          end
          plies = plies + #lines
        until plies > 300
        assert.same(interpreted:start():playouts(2, 3), compiled:start():playouts(2, 3))
        assert.is_falsy(interpreted.unit.done)
      end)

      it("is drawn, narrated, saved and played by every bot", function()
        local record, story = require "sower.records.record", require "sower.view.story"
        local state, saved =
          compiled:start(), { game = compiled, start = compiled:start(), moves = {}, tags = {}, comments = {} }
        for _, spec in ipairs { "random", "greedy", "mcts:level=1", "alphabeta:level=2" } do
          local bot = Bot.load(spec, compiled, 1)
          for _ = 1, 5 do
            if state:over() then break end
            local move, mover = bot:move(state), state:turn()
            local events, after = compiled:events(state, move)
            assert(
              move == "pass" or move:find "^%l+$" or #story.lines(compiled, picture.steps(compiled, events), mover) > 0
            )
            local marks, style = { before = picture.of(compiled, state) }, require("sower.faces.out").style()
            t.has(require("sower.view.board").draw(compiled, picture.of(compiled, after), marks, style), "South")
            state, saved.moves[#saved.moves + 1] = after, move
          end
          bot:close()
        end
        assert.same(saved.moves, record.read(record.write(saved), "test").moves)
      end)

      it("passes `sower check`", function()
        assert.same({}, t.json("sower check --games 20 " .. name).faults)
      end)
    end)
  end
end)
