-- Who sits where in each game of a match. As many bots as there are seats share a table, or all of
-- them if they are fewer. They play a set of games from one opening, in which each has each seat once.
local chance = require "sower.analysis.chance"
local errors = require "sower.base.errors"
local lists = require "sower.base.lists"
local sides = require "sower.game.sides"

local schedule = {}

local MAX_TABLES = 100000

---@param header table a match's
---@return string[]
function schedule.seats(header) return header.seats or sides.BOTH end

---How many bots share a table, and so how many games make a set.
---@param header table
---@return integer
function schedule.size(header) return math.min(#header.bots, #schedule.seats(header)) end

---Every choice of bots for a table, by their numbers.
---@param header table
---@return integer[][]
function schedule.tables(header)
  local tables, size = {}, schedule.size(header)
  local function extend(chosen)
    if #chosen == size then return table.insert(tables, chosen) end
    if #tables > MAX_TABLES then errors.fail("these bots make over %d tables; enter fewer at a time", MAX_TABLES) end
    for bot = (chosen[#chosen] or 0) + 1, #header.bots do
      extend(lists.append(lists.copy(chosen), { bot }))
    end
  end
  extend {}
  return tables
end

---With more than two seats it matters who follows whom, so each round has its own order.
---@generic T
---@param header table
---@param group T[] the bots at the table
---@param round integer
---@param shift integer which game of the set, from 0
---@return table<string, T> bots by seat
function schedule.seating(header, group, round, shift)
  local seats, places, bots = schedule.seats(header), {}, {}
  for i = 1, #seats do
    table.insert(places, seats[3] and chance.seed(header.seed, "seating", round, i) % i + 1 or i, i - 1)
  end
  for i, seat in ipairs(seats) do
    bots[seat] = group[(places[i] + shift) % #group + 1]
  end
  return bots
end

---Iterates over this shard's games. Each opening is played at every table in turn.
---@param header table
---@return fun(): { game: integer, round: integer, bots: table<string, integer> }?
function schedule.games(header)
  local number, shard, tables, size = 0, header.shard or { 1, 1 }, schedule.tables(header), schedule.size(header)
  return function()
    while number < (header.games + size - 1) // size * size * #tables do
      local set, shift = number // size, number % size
      local round, group = set // #tables, tables[set % #tables + 1]
      number = number + 1
      if set % shard[2] == shard[1] - 1 and size * round + shift < header.games then
        return { game = number, round = round, bots = schedule.seating(header, group, round, shift) }
      end
    end
  end
end

return schedule
