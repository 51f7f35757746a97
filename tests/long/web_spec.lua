local Game = require "sower.game.game"
local catalogue = require "sower.game.catalogue"
local display = require "sower.faces.web.display"
local lists = require "sower.base.lists"
local picture = require "sower.game.picture"

-- A lap's seeds, dropped one by one along its path, must give the board that follows it.
local function check_lap(step, pits, where)
  local dropped = {}
  for _, name in ipairs(step.path) do
    dropped[name] = (dropped[name] or 0) + 1
  end
  assert.same({ step.count, step.to }, { #step.path, step.path[#step.path] }, where)
  for name, pit in pairs(pits) do
    local expected = (step.pits[name] or pit).count
    assert(name == step.from or pit.count + (dropped[name] or 0) == expected, where)
  end
end

describe("what the browser is sent", function()
  it("leads seed by seed from each board to the next, in every game", function()
    for _, name in ipairs(catalogue.names "rules") do
      local game = Game.load(name)
      local state = game:start()
      for i = 1, 12 do
        local moves = state:moves()
        if not moves[1] then break end
        local events, after = game:events(state, moves[i * 7 % #moves + 1])
        local moved = lists.copy(picture.move(game, state, events, after), { kind = "moved" })
        local told, where = display.events(game, { moved }, {})[1], ("%s, %s: %s"):format(name, state, moved.move)
        local pits = told.before
        for _, step in ipairs(told.steps) do
          if step.path then check_lap(step, pits, where) end
          pits = lists.copy(pits, step.pits)
        end
        assert.same(display.pits(game, moved.after), pits, where)
        state = after
      end
    end
  end)
end)
