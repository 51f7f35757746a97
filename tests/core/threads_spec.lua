local core = require "sower.core"
local sower = require "sower"
local t = require "tests.support"

local function compiled(spec)
  local game = sower.load(spec)
  assert(game:compile())
  return game:start()
end

describe("threads that share the rules", function()
  local function same_for_any_number(state, depth, games)
    local perft, playouts = state:perft(depth), state:playouts(games, 7)
    for _, threads in ipairs { 2, 3, 16 } do
      assert.equal(perft, state:perft(depth, threads))
      assert.same(playouts, state:playouts(games, 7, threads))
    end
  end

  for _, spec in ipairs { "uthi", "oware", "tchuka-ruma" } do
    it("count the same in " .. spec, function()
      for depth = 0, 5 do
        same_for_any_number(compiled(spec), depth, 300 * depth)
      end
    end)
  end

  it("train one net together", function()
    local game = require("sower.game.game").load "oware"
    assert(game:compile())
    local state = game:start()
    local net, untrained = game.handle:new_net(state, 1), game.handle:new_net(state, 1)
    local trainer, threads = game.handle:trainer(net, 3, 1)
    assert.same({ 3, 1000 }, { threads, (trainer:run(state, nil, 1000)) })
    assert.is_true(select(2, trainer:run(state, nil, 200, untrained)) > 60)
  end)

  it("hand the interpreter what compiled rules cannot do", function()
    -- A sowing that does not end goes to the `endless` step, which only the interpreter runs.
    local game = t.variant [[
      function game:play(s, hole)
        while hole == 1 and s:score() == 1 do s:move(s:sow(hole), hole) end
        s:sow(hole)
      end
      function game:endless(s, hole) s:capture(hole) end]]
    same_for_any_number(compiled(game), 4, 0)
  end)

  it("report the failure that one thread would meet first", function()
    local state = compiled(t.variant "function game:capture(s, hole) if s:score() > 1 then s:capture(99) end end")
    local _, alone = pcall(state.perft, state, 8)
    t.has(alone, "variant.lua:2: `capture` needs a hole", "position: ")
    assert.equal(alone, select(2, pcall(state.perft, state, 8, 4)))
  end)

  it("search together, and come to the same proof", function()
    local state = compiled "kalah:holes=4,seeds=2"
    local function values(threads)
      local by_move, depths = {}, 0
      local function progress()
        depths = depths + 1
      end
      local found =
        core.search("alphabeta", 4, state):run(state, { all = true, threads = threads, progress = progress })
      for _, verdict in ipairs(found) do
        by_move[verdict.move] = { verdict.proven, verdict.wins_in ~= nil, verdict.loses_in ~= nil }
      end
      assert.equal(found.depth, depths)
      return by_move
    end
    assert.same(values(1), values(4))
    assert.is_true(values(2).c1[1])
  end)

  it("stop for Ctrl-C", function()
    local terminal <close> = t.terminal "trap : INT; sower perft kalah 40 --jobs 2"
    terminal:expect "4690"
    terminal:keys "C-c"
    terminal:expect "status 130"
  end)
end)
