-- Finds positions from self-play with one clearly best move. A puzzle's depth is the number of turns
-- that a search needs to settle on that move, and a search two turns deeper must agree.
local certainty = require "sower.analysis.certainty"
local errors = require "sower.base.errors"
local judge = require "sower.analysis.judge"
local picture = require "sower.game.picture"
local reasons = require "sower.analysis.reasons"
local text = require "sower.base.text"
local wander = require "sower.analysis.wander"

local puzzles = {}

-- Seconds of processor time: to look for the level that is wanted, and for any puzzle at all.
local CHOOSY, PATIENCE = 0.8, 5
local COMPILED_NODES, INTERPRETED_NODES = 150000, 4000 -- for one search
local CONFIRMING, MAX_DEPTH = 2, 40 -- turns
local MAX_MOVES = 64 -- with more, as when seeds are being laid out, judging them would take all the time
local FAINT = 0.2 -- the least clarity that counts: somewhat less than one seed

---@class sower.Puzzle
---@field position string
---@field task string
---@field answers string[] just one
---@field reasons sower.Reason[]
---@field choices sower.Choice[]
---@field depth integer

-- How far the best move stands above the next, where 1 is clear. A game without scores has smaller values.
local function clarity(choices, in_seeds)
  local best, second = choices[1], choices[2]
  if best.loses or second.wins then return 0 end
  -- Another move that looks good may win as well, and one that looks bad may lose as well.
  if best.wins then return (second.proven or second.value < 0) and 1 or 0 end
  if second.loses then return (best.proven or best.value >= 0) and 1 or FAINT end
  if best.proven or second.proven then return 0 end
  return math.min(1, (best.value - second.value) / ((in_seeds or best.share) and 3 or 0.6))
end

-- Deepens the search until a best move is confirmed. Returns nothing if none stands out.
local function examine(bench, state, reach, limits)
  local settled, answer, confirmed
  for depth = 1, reach + CONFIRMING do
    local found = bench.weigh(state, { depth = depth, nodes = limits.nodes })
    local best, clear = found.choices[1], clarity(found.choices, limits.in_seeds)
    local is_proven = best.proven and found.choices[2].proven
    if found.depth < depth and not is_proven then break end
    if best.move ~= answer or clear < FAINT or not settled then
      settled, answer, confirmed = clear >= FAINT and depth or nil, best.move, nil
    end
    if settled and (is_proven or depth >= settled + CONFIRMING) then
      confirmed = { depth = settled, clarity = clear, choices = found.choices }
    end
    if is_proven or not settled and depth >= reach then break end
  end
  return confirmed, answer
end

-- A choice of two is half a guess, a free take is too plain, and in a decided game nothing is at stake.
local function flaws_of(game, state, found)
  local is_dull = #found.choices < 3 or found.choices[1].move:find "^x%l" or certainty.of(game, state)
  return 4 * (1 - found.clarity) + (is_dull and 2 or 0)
end

local function task_for(puzzle, side, unit)
  local best = puzzle.choices[1]
  local aim = best.wins and "Find the move that wins"
    or puzzle.choices[2].loses and "Every move but one loses by force: find that one"
    or "One move is clearly best: find it"
  local reach = puzzle.depth > 1 and (" It takes looking %s ahead."):format(text.count(puzzle.depth, unit)) or ""
  return ("%s is to move. %s.%s"):format(text.capital(side), aim, reach)
end

---Does not wait for the compiler. Raises if the game seems to have no such positions.
---@param game sower.Game
---@param level integer the depth that is wanted
---@param seed integer
---@param seconds? number the processor time after which a puzzle of another level will do
---@return sower.Puzzle
function puzzles.find(game, level, seed, seconds)
  local began = os.clock()
  local _ <close> = game.script:override("print", nil)
  local bench <close> = judge.open(game, false)
  local limits = { nodes = bench.is_compiled and COMPILED_NODES or INTERPRETED_NODES }
  limits.in_seeds = picture.of(game, game:start()).scores ~= nil
  local nearest, distance, good = nil, math.huge, nil
  local has_choices = false
  local function is_enough()
    local spent = os.clock() - began
    return distance == 0 or nearest and spent > (seconds or CHOOSY) or spent > PATIENCE
  end
  -- The moves that were judged best are mostly played, with enough slips to give the other side chances.
  local function choose(_, luck) return luck % 3 > 0 and good or nil end
  for round = 1, math.maxinteger do
    -- In some games no move stands out until a search is deep.
    local count, reach = 0, nearest and level or math.min(level + round - 1, MAX_DEPTH)
    for state, moves in wander(game, game:start(), seed .. " " .. round, choose) do
      local found
      count, good = count + 1, nil
      if #moves > 1 and state:turn() ~= "chance" and #moves <= MAX_MOVES then
        if state:turn() == "south" and count > 2 then
          has_choices, found, good = true, examine(bench, state, reach, limits)
        else
          good = bench.weigh(state, { depth = 1, nodes = limits.nodes }).choices[1].move
        end
      end
      local gap = found and flaws_of(game, state, found) + math.abs(found.depth - level)
      if gap and gap < distance then
        nearest, distance, found.state = found, gap, state
      end
      if is_enough() then break end
    end
    if is_enough() then break end
    if round == 20 and not has_choices then
      errors.fail("%s has no puzzles: once it has begun, its moves are forced", game.name)
    end
  end
  if not nearest then return errors.fail("self-play found no position of %s with one clearly best move", game.name) end
  local state, choices = nearest.state, nearest.choices
  return {
    position = tostring(state),
    task = task_for(nearest, state:turn(), game.plan.players == 2 and "turn" or "move"),
    answers = { choices[1].move },
    reasons = reasons.of(game, state, choices[1]),
    choices = choices,
    depth = nearest.depth,
  }
end

return puzzles
