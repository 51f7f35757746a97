-- Lessons and a puzzle for every bundled game. Both get less time than at the prompt.
local Game = require "sower.game.game"
local core = require "sower.core"
local lessons = require "sower.analysis.lessons"
local lists = require "sower.base.lists"
local puzzles = require "sower.analysis.puzzles"

local function check(game, exercise)
  local legal = lists.set(game:position(exercise.position):moves())
  assert.is_string(exercise.answers[1])
  for _, move in ipairs(exercise.answers) do
    assert.is_true(legal[move], exercise.task)
  end
end

describe("every bundled game", function()
  for _, path in ipairs(core.assets()) do
    local name = path:match "^rules/([^/]+)%.lua$"
    if name then
      it(name .. " has lessons and a puzzle", function()
        local game = Game.load(name)
        local course = lessons.found(game, 0.08)
        assert.is_true(#course > 1)
        for _, lesson in ipairs(course) do
          check(game, lesson)
        end
        local ok, puzzle = pcall(puzzles.find, game, 1, 1, 0)
        if not ok then return assert.matches("its moves are forced", tostring(puzzle)) end
        check(game, puzzle)
      end)
    end
  end
end)
