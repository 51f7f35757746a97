-- `learn` and `puzzle` on every bundled game.
local Game = require "sower.game.game"
local Session = require "sower.session.session"
local core = require "sower.core"

local function run(session, command)
  local events, now = session:run(command)
  while now.due == "work" do
    events, now = session:run { kind = "advance", seconds = 60 }
  end
  for _, event in ipairs(events) do
    assert(event.kind ~= "failed", event.problem)
  end
  return events[#events], now
end

local function solve(session)
  local hint = run(session, { kind = "hint" })
  assert.is_true(select(2, run(session, { kind = "move", move = hint.move })).exercise.solved)
end

describe("every bundled game", function()
  for _, path in ipairs(core.assets()) do
    local name = path:match "^rules/([^/]+)%.lua$"
    if name then
      it(name .. " has lessons and a puzzle, which their hints solve", function()
        local session <close> = Session.new(Game.load(name), { seed = 1 })
        local count = select(2, run(session, { kind = "learn" })).exercise.count
        assert.is_true(count > 1)
        for _ = 1, count do
          solve(session)
          run(session, { kind = "next" })
        end
        assert.is_nil(session.away)
        run(session, { kind = "puzzle" })
        solve(session)
      end)
    end
  end
end)
