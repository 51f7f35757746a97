-- Counts from a share of a study's games. Every count is a sum, a maximum or a first, so shares
-- add up to the same tally in any order. Lengths and margins are keyed by text, as JSON needs.
local bout = require "sower.analysis.match.bout"
local course = require "sower.analysis.study.course"
local errors = require "sower.base.errors"
local lists = require "sower.base.lists"
local sides = require "sower.game.sides"

local tally = {}

local SUMS = { "south", "north", "draw", "unfinished", "laps", "endless", "positions", "choices", "forfeits" }
local MORE_SEATS = { "east", "west", "centre" }
local TABLES = { "lengths", "margins", "skill", "repeats", "course", "first_moves", "batches", "ladder" }
local FOLLOWED = 250 -- random games whose course is followed, which is slow

tally.MAX_EXAMPLE = 2000 -- moves
tally.BATCHES = 32 -- into which a comparison divides its games

---@return table
function tally.new()
  local new = { endings = {}, longest = 0 }
  for _, key in ipairs(SUMS) do
    new[key] = 0
  end
  for _, key in ipairs(TABLES) do
    new[key] = {}
  end
  return new
end

local function add_counts(total, part)
  for key, count in pairs(part) do
    key = tostring(key)
    total[key] = type(count) == "table" and add_counts(total[key] or {}, count) or (total[key] or 0) + count
  end
  return total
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
  for _, seat in ipairs(MORE_SEATS) do
    total[seat] = part[seat] and (total[seat] or 0) + part[seat] or total[seat]
  end
  for _, key in ipairs(TABLES) do
    add_counts(total[key], part[key] or {})
  end
  total.perfect = total.perfect or part.perfect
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

local function weighted_sum(counts)
  local sum = 0
  for value, count in pairs(counts) do
    sum = sum + tonumber(value) * count
  end
  return sum
end

-- A study of several rulesets keeps its sums for each batch of games too: see effects.lua.
local function with_batch(part, header, index)
  if #header.specs == 1 then return part end
  local sums = { moves = weighted_sum(part.lengths), margin = weighted_sum(part.margins), course = part.course }
  for _, key in ipairs(lists.append(lists.copy(SUMS), MORE_SEATS)) do
    sums[key] = part[key]
  end
  return lists.copy(part, { batches = { [tostring(index * tally.BATCHES // header.games)] = sums } })
end

local function random_batch(game, header, first, count)
  local start, seed = game:start(), header.seed
  local counts = game.handle:survey(start, seed, first, count)
  if counts.failed then -- playing it again raises the error, with its place
    game:after(game.handle:random_line(start, seed, counts.failed)):moves()
    errors.raise("internal", "random game %d failed, but not when it was played again", counts.failed)
  end
  local total = tally.add(tally.new(), lists.copy(counts, { endings = {}, first_moves = {} }))
  for _, found in ipairs(counts.endings) do
    local moves = game.handle:random_line(start, seed, found.example)
    tally.add(total, { endings = endings_like(game, moves, found.example, found.games) })
  end
  for _, found in ipairs(counts.first_moves) do
    add_counts(total.first_moves, { [found.move] = { [found.winner] = found.games } })
  end
  local stride = (header.games + FOLLOWED - 1) // FOLLOWED
  for index = first + -first % stride, counts.unfinished < count and first + count - 1 or -1, stride do
    add_counts(total.course, course.of(game, game.handle:random_line(start, seed, index)))
  end
  return with_batch(total, header, first)
end

---Random games, from number `first` (the first of all is 0).
---@param game sower.Game
---@param header table
---@param first integer
---@param count integer
---@return table
function tally.random(game, header, first, count)
  local total, stop, batches = tally.new(), first + count, #header.specs > 1 and tally.BATCHES or 1
  while first < stop do
    local next_batch = first * batches // header.games + 1
    local last = math.min(stop, (next_batch * header.games + batches - 1) // batches)
    tally.add(total, random_batch(game, header, first, last - first))
    first = last
  end
  return total
end

---What a finished game between bots adds to the results by first move.
---@param moves string[]
---@param winner string
---@param key string what it shares with its repeats
---@return table
function tally.first_move(moves, winner, key)
  return moves[1] and { [moves[1]] = { [winner] = 1, repeats = { [key] = 1 } } } or {}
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
  if state:over() then
    part.course, part.first_moves = course.of(game, saved.moves), tally.first_move(saved.moves, outcome, played.key)
  end
  return with_batch(part, header, index)
end

return tally
