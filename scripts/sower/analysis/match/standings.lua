-- Adds up a match's results.
local Repeats = require "sower.analysis.repeats"
local lists = require "sower.base.lists"
local sides = require "sower.game.sides"
local statistics = require "sower.base.statistics"

---How one bot has done, in all its pairings.
---@class sower.Entrant
---@field number integer
---@field wins integer
---@field losses integer
---@field draws integer
---@field time number the sum of its games' mean times for a move

---@class sower.Standings
---@field header table
---@field pairings table<integer|string, table> in order, and by the numbers of their bots
---@field done table<integer, integer> by game: the half points of the pairing's first bot
---@field bots sower.Entrant[]
---@field games integer
---@field expected integer games in the whole match
---@field forfeits integer
---@field accepted? string the hypothesis that SPRT has accepted
local Standings = {}
Standings.__index = Standings

local HALVES = { wins = 2, draws = 1, losses = 0 }

local function games_of(record) return record.wins + record.losses + record.draws end
local function points_of(record) return record.wins + record.draws / 2 end

---@param header table
---@param results sower.Result[]
---@return sower.Standings
function Standings.new(header, results)
  local self =
    setmetatable({ header = header, pairings = {}, done = {}, bots = {}, games = 0, forfeits = 0 }, Standings)
  for a = 1, #header.bots do
    self.bots[a] = { number = a, wins = 0, losses = 0, draws = 0, time = 0 }
    for b = a + 1, #header.bots do
      local pairing = { a = a, b = b, wins = 0, losses = 0, draws = 0, pairs = { 0, 0, 0, 0, 0 } }
      pairing.repeats = Repeats.new()
      table.insert(self.pairings, pairing)
      self.pairings[a .. " " .. b] = pairing
    end
  end
  self.expected = header.games * #self.pairings
  for _, result in ipairs(results) do
    self:add(result)
  end
  return self
end

-- The pairs of games, counted at what they are worth as evidence.
local function evidence(pairing)
  return lists.map(pairing.pairs, function(count) return count * pairing.repeats:weight() end)
end

function Standings:sprt()
  return statistics.sprt(evidence(self.pairings[1]), self.header.sprt[1], self.header.sprt[2], self.header.alpha)
end

---@param result sower.Result
function Standings:add(result)
  local a = math.min(result.south, result.north)
  local pairing = self.pairings[a .. " " .. math.max(result.south, result.north)]
  local function count(record, bot)
    local outcome = result.winner == "draw" and "draws" or result[result.winner] == bot and "wins" or "losses"
    record[outcome] = record[outcome] + 1
    return HALVES[outcome]
  end
  local halves = count(pairing, a)
  self.done[result.game] = halves
  pairing.repeats:add(("%d %s"):format(result.south, result.key or result.game), 1)
  self.games, self.forfeits = self.games + 1, self.forfeits + (result.forfeit and 1 or 0)
  for _, side in ipairs(sides.BOTH) do
    local bot = self.bots[result[side]]
    count(bot, bot.number)
    bot.time = bot.time + (type(result.time) == "table" and tonumber(result.time[side]) or 0)
  end
  local partner = self.done[(result.game - 1 ~ 1) + 1] -- the same opening, from the other seats
  if not partner then return end
  pairing.pairs[halves + partner + 1] = pairing.pairs[halves + partner + 1] + 1
  self.accepted = self.accepted or self.header.sprt and self:sprt()
end

local function describe(pairing, bots)
  local games = games_of(pairing)
  local score = games > 0 and points_of(pairing) / games or 0.5
  local elo, low, high = statistics.elo(score), statistics.elo_interval(evidence(pairing))
  return {
    a = bots[pairing.a],
    b = bots[pairing.b],
    wins = pairing.wins,
    losses = pairing.losses,
    draws = pairing.draws,
    score = statistics.round(score, 4),
    elo = statistics.round(elo, 1),
    pairs = pairing.pairs,
    effective_games = statistics.round(games * pairing.repeats:weight(), 1),
    elo_low = statistics.round(math.min(low, elo), 1),
    elo_high = statistics.round(math.max(high, elo), 1),
  }
end

---The JSON of `sower match`. The top level has the first bot's record, which in a round robin is
---only the wins, losses and draws of all its pairings.
---@class sower.MatchSummary
---@field games integer
---@field wins integer
---@field losses integer
---@field draws integer
---@field forfeits integer of all the bots
---@field score? number from 0 to 1
---@field elo? number an Elo or a bound that is infinite is left out
---@field elo_low? number
---@field elo_high? number
---@field [string] any

---@return sower.MatchSummary
function Standings:summary()
  local header, first = self.header, self.bots[1]
  local pairings = lists.map(self.pairings, function(pairing) return describe(pairing, header.bots) end)
  local summary = pairings[2] and { wins = first.wins, losses = first.losses, draws = first.draws }
    or lists.copy(pairings[1])
  summary.pairings, summary.games, summary.forfeits = pairings, self.games, self.forfeits
  for _, key in ipairs { "game", "seed", "time", "nodes", "opening" } do
    summary[key] = header[key]
  end
  local function mean_time(bot) return statistics.round(bot.time / math.max(1, games_of(bot)), 1) end
  summary.mean_time = header.time and lists.map(self.bots, mean_time)
  if header.sprt then
    local _, ratio, bound = self:sprt()
    summary.sprt = {
      elo0 = header.sprt[1],
      elo1 = header.sprt[2],
      llr = statistics.round(ratio, 2),
      bound = statistics.round(bound, 2),
      accepted = self.accepted,
    }
  end
  return summary
end

---@return { bot: integer, points: number }[] best first
function Standings:ranking()
  local list = lists.map(self.bots, function(bot) return { bot = bot.number, points = points_of(bot) } end)
  table.sort(list, function(a, b) return a.points > b.points or a.points == b.points and a.bot < b.bot end)
  return list
end

return Standings
