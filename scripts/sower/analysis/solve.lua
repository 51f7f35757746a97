-- Drives the solver in C: chooses which facts it may use and how large its table is.
local core = require "sower.core"
local laws = require "sower.analysis.check.laws"
local notices = require "sower.base.notices"
local sides = require "sower.game.sides"
local system = require "sower.system"

local SAMPLE_POSITIONS = 150
local GUESS_TIME = 50 -- milliseconds
local FIRST_MEMORY, FIRST_NODES = 32, 1500000 -- most solves fit this, and a large table is slow to set up

-- A declared fact is used only if it holds in a sample of positions below this one.
local function usable_facts(game, root)
  local scores, mirrors, seen = game.facts.scores_only_count, laws.should_mirror(game), 0
  for index = 1, scores and SAMPLE_POSITIONS or 0 do
    local state = root:copy()
    for _, move in ipairs(seen < SAMPLE_POSITIONS and game.handle:random_line(root, 1, index) or {}) do
      local problem = seen < 2 * SAMPLE_POSITIONS and laws.scores(game, state)
      if problem then
        notices.once(("%s declares `scores_only_count`, but %s. Solving without it."):format(game.spec, problem))
        return false, false
      end
      mirrors, seen = mirrors and (seen >= 2 * SAMPLE_POSITIONS or not laws.mirror(game, state)), seen + 1
      state:play(move)
    end
  end
  return scores, mirrors
end

local function search(game, state, limits, progress)
  local began = system.now()
  local request = { by_margin = game.plan.players == 2, memory = math.min(FIRST_MEMORY, limits.memory) }
  request.scores_only_count, request.mirrors = usable_facts(game, state)
  while true do
    local outgrown = false
    request.time = limits.time and math.max(0.001, limits.time / 1000 - (system.now() - began))
    local found = game.handle:solve(state, request, function(nodes, low, high)
      progress(system.now() - began, nodes, low, high)
      outgrown = nodes > FIRST_NODES and request.memory < limits.memory
      if outgrown then error "the table is too small" end -- which only stops this search
    end)
    if found.not_by_score and not found.interrupted then
      request.by_margin = false
    elseif outgrown and not found.interrupted then
      request.memory = limits.memory
    else
      if found.not_by_score then
        found.low, found.high = -1, 1
      end
      return found, request.by_margin and not found.not_by_score
    end
  end
end

local function guess(state)
  local quick = core.search("alphabeta", 4, state)
  local move = quick:run(state, { time = GUESS_TIME })[1].move
  quick:close()
  return move
end

---The JSON of `sower solve`.
---@class sower.Solution
---@field game string
---@field position string
---@field exact boolean
---@field winner? string
---@field value? integer South's final margin, where the score decides; with `low` and `high`, its bounds
---@field low? integer
---@field high? integer
---@field best? string
---@field line string[]
---@field nodes integer

---@param game sower.Game
---@param state sower.State
---@param limits { memory: integer, time: integer? } in MiB and milliseconds
---@param progress fun(seconds: number, nodes: integer, low: integer, high: integer)
---@return sower.Solution
---@return "interrupted"|"too_deep"|"time"|nil stopped what cut the search short
return function(game, state, limits, progress)
  local result = { game = game.spec, position = tostring(state), exact = true, line = {}, nodes = 0 }
  if state:over() then
    result.winner = state:winner()
    if game.plan.players == 2 and result.winner == sides.leader(sides.margin(state)) then
      result.value = sides.margin(state)
    end
    return result
  end
  game:compile()
  local found, by_margin = search(game, state, limits, progress)
  result.exact, result.nodes, result.line = found.low == found.high, found.nodes, found.line
  result.best = found.line[1] or guess(state)
  if sides.leader(found.low) == sides.leader(found.high) then result.winner = sides.leader(found.low) end
  if by_margin then
    result.low, result.high, result.value = found.low, found.high, result.exact and found.low or nil
  end
  return result,
    found.interrupted and "interrupted" or not result.exact and (found.too_deep and "too_deep" or "time") or nil
end
