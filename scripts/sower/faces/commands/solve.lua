-- sower solve GAME
local Game = require "sower.game.game"
local core = require "sower.core"
local json = require "sower.base.json"
local laws = require "sower.analysis.check.laws"
local out = require "sower.faces.out"
local sides = require "sower.game.sides"
local system = require "sower.system"

local solve = {}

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
        out.warn(("%s declares `scores_only_count`, but %s. Solving without it."):format(game.spec, problem))
        return false, false
      end
      mirrors, seen = mirrors and (seen >= 2 * SAMPLE_POSITIONS or not laws.mirror(game, state)), seen + 1
      state:play(move)
    end
  end
  return scores, mirrors
end

local function search(game, state, options)
  local progress, began = out.progress(), system.now()
  local request = { by_margin = game.plan.players == 2, memory = math.min(FIRST_MEMORY, options.memory) }
  request.scores_only_count, request.mirrors = usable_facts(game, state)
  while true do
    local outgrown = false
    request.time = options.time and math.max(0.001, options.time / 1000 - (system.now() - began))
    local found = game.handle:solve(state, request, function(nodes, low, high)
      progress(
        false,
        ("%.0f s, %.1f million positions; the value is from %d to %d"):format(
          system.now() - began,
          nodes / 1e6,
          low,
          high
        )
      )
      outgrown = nodes > FIRST_NODES and request.memory < options.memory
      if outgrown then error "the table is too small" end
    end)
    progress()
    if found.not_by_score and not found.interrupted then
      request.by_margin = false
    elseif outgrown and not found.interrupted then
      request.memory = options.memory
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

local function show(result, found)
  local outcome = result.winner and sides.outcome(result.winner)
  if result.exact then
    out.say(
      "%s%s with perfect play.",
      outcome,
      result.value and result.value ~= 0 and " by " .. math.abs(result.value) or ""
    )
    if result.best then out.paragraph(table.concat(result.line, " "), "Best line: ") end
  else
    local why = found.too_deep and "a line of play ran past 2,000 moves"
      or found.interrupted and "interrupted"
      or "out of time"
    out.say("Not solved (%s).%s", why, outcome and (" %s."):format(outcome) or "")
    if result.low then out.say("South's final margin is from %d to %d.", result.low, result.high) end
    out.say("A short search prefers %s.", result.best)
  end
  out.say("%d positions searched.", result.nodes)
end

---@param options table
function solve.run(options)
  local game = Game.load(options.game)
  local state = options.position and game:position(options.position) or game:start()
  local result, found =
    { game = game.spec, position = tostring(state), exact = true, line = {}, nodes = 0, winner = state:winner() }, {}
  if state:over() then
    local margin = sides.margin(state)
    if game.plan.players == 2 and result.winner == sides.leader(margin) then result.value = margin end
  else
    game:compile()
    out.warn_if_interpreted(game.unit)
    local by_margin
    found, by_margin = search(game, state, options)
    result.exact, result.nodes, result.line, result.best =
      found.low == found.high, found.nodes, found.line, found.line[1]
    if sides.leader(found.low) == sides.leader(found.high) then result.winner = sides.leader(found.low) end
    result.best = result.best or guess(state)
    if by_margin then
      result.low, result.high, result.value = found.low, found.high, result.exact and found.low or nil
    end
  end
  if options.json then
    print(json.encode(result))
  else
    show(result, found)
  end
end

return solve
