-- Counts from a share of a study's games. Every count is a sum, a maximum or a first, so shares
-- add up to the same tally in any order. Lengths and margins are keyed by text, as JSON needs.
local Repeats = require "sower.analysis.repeats"
local bout = require "sower.analysis.match.bout"
local chance = require "sower.analysis.chance"
local core = require "sower.core"
local errors = require "sower.base.errors"
local lists = require "sower.base.lists"
local sides = require "sower.game.sides"

local tally = {}

local SUMS = { "south", "north", "draw", "unfinished", "laps", "endless", "positions", "choices", "forfeits" }
local SKILL_OPENING, SKILL_MOVES = 2, 2000

tally.MAX_EXAMPLE = 2000 -- moves

---@return table
function tally.new()
  local new = { lengths = {}, margins = {}, endings = {}, skill = {}, repeats = {}, longest = 0 }
  for _, key in ipairs(SUMS) do
    new[key] = 0
  end
  return new
end

local function is_shorter(a, b) return a.moves < b.moves or a.moves == b.moves and a.index < b.index end

---@param total table
---@param part table
---@return table total
function tally.add(total, part)
  for _, key in ipairs(SUMS) do
    total[key] = total[key] + (part[key] or 0)
  end
  total.longest = math.max(total.longest, part.longest or 0)
  for _, key in ipairs { "lengths", "margins", "skill", "repeats" } do
    for value, count in pairs(part[key] or {}) do
      total[key][tostring(value)] = (total[key][tostring(value)] or 0) + count
    end
  end
  local known, example = total.endless_example, part.endless_example
  if example and not (known and known.index < example.index) then total.endless_example = example end
  for why, ending in pairs(part.endings or {}) do
    local old = total.endings[why]
    local best = old and is_shorter(old, ending) and old or ending
    total.endings[why] = lists.copy(best, { games = ending.games + (old and old.games or 0) })
  end
  return total
end

-- A tally's endings, for some games that ended like this one.
local function endings_like(game, moves, index, games, why)
  local state, events, given = game:after(moves, #moves - 1), {}, nil
  if moves[1] then
    events, state = game:events(state, moves[#moves])
  end
  for _, event in ipairs(events) do
    given = event.kind == "finish" and event.why or given
  end
  local example = table.concat(moves, " ", 1, math.min(#moves, tally.MAX_EXAMPLE))
  why = why or given or state:over() and "no reason given" or "unfinished"
  return { [why] = { games = games, moves = #moves, index = index, example = example, final = tostring(state) } }
end

---Random games, from number `first` (the first of all is 0).
---@param game sower.Game
---@param seed integer
---@param first integer
---@param count integer
---@return table
function tally.random(game, seed, first, count)
  local start = game:start()
  local counts = game.handle:survey(start, seed, first, count)
  if counts.failed then -- playing it again raises the error, with its place
    game:after(game.handle:random_line(start, seed, counts.failed)):moves()
    errors.raise("internal", "random game %d failed, but not when it was played again", counts.failed)
  end
  local total = tally.add(tally.new(), lists.copy(counts, { endings = {} }))
  for _, found in ipairs(counts.endings) do
    local moves = game.handle:random_line(start, seed, found.example)
    tally.add(total, { endings = endings_like(game, moves, found.example, found.games) })
  end
  return total
end

---One game between bots.
---@param game sower.Game
---@param bots table<string, sower.Player>
---@param header table
---@param index integer
---@return table
function tally.played(game, bots, header, index)
  local played = bout.play(game, bots, header, index, index)
  local saved, forfeit = played.record, played.forfeit
  local outcome = saved.verdict and not forfeit and "unfinished" or played.winner
  local part = { [outcome] = 1, laps = 0, longest = 0, positions = #saved.moves, choices = 0, forfeits = forfeit and 1 }
  local state = game:start()
  for _, move in ipairs(saved.moves) do
    local events
    part.choices = part.choices + #state:moves()
    events, state = game:events(state, move)
    local laps = 0
    for _, event in ipairs(events) do
      laps = math.max(laps, event.lap)
    end
    part.laps, part.longest = part.laps + laps, math.max(part.longest, laps)
  end
  part.lengths, part.margins = { [tostring(#saved.moves)] = 1 }, { [tostring(sides.margin(state))] = 1 }
  part.endings, part.forfeit = endings_like(game, saved.moves, index, 1, forfeit and "forfeit"), forfeit
  if outcome ~= "unfinished" then part.repeats = { ["bots " .. played.key] = 1 } end
  return part
end

---Each rung is a stronger player against a weaker one; no budget means random play.
tally.RUNGS = {
  { name = "one turn ahead against random play", { depth = 1 } },
  { name = "a search of 500 positions against one turn ahead", { nodes = 500 }, { depth = 1 } },
}

---One game on each rung. The stronger player changes seats from game to game.
---@param game sower.Game
---@param seed integer
---@param index integer
---@return table
function tally.skill(game, seed, index)
  local skill, repeats, strong = { games = 1 }, {}, sides.BOTH[index % 2 + 1]
  for number, rung in ipairs(tally.RUNGS) do
    local moves = chance.opening(game, SKILL_OPENING, chance.seed(seed, "skill", index // 2))
    local state, searches = game:after(moves), {}
    for ply = 1, SKILL_MOVES do
      if state:over() then break end
      local side = state:turn() --[[@as string]]
      local budget = rung[side == strong and 1 or 2]
      if budget then
        searches[side] = searches[side] or core.search("alphabeta", 1, state)
        local limits = { depth = budget.depth, nodes = budget.nodes, seed = chance.seed(seed, index, ply) }
        moves[#moves + 1] = searches[side]:run(state, limits)[1].move
      else
        moves[#moves + 1] = chance.pick(state:moves(), seed, index, ply)
      end
      state:play(moves[#moves])
    end
    for _, search in pairs(searches) do
      search:close()
    end
    local winner = state:winner() or "draw"
    skill["halves " .. number] = winner == strong and 2 or winner == "draw" and 1 or 0
    repeats[("skill%d %s %s"):format(number, strong, Repeats.key(moves, SKILL_OPENING, winner))] = 1
  end
  return { skill = skill, repeats = repeats }
end

return tally
