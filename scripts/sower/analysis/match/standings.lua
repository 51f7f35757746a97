-- Adds up a match's results.
local Repeats = require "sower.analysis.repeats"
local sides = require "sower.game.sides"
local statistics = require "sower.base.statistics"

---@class sower.Standings
---@field header table
---@field pairings table<integer|string, table> in order, and by the numbers of their bots
---@field done table<integer, integer> by game: the half points of the pairing's first bot
---@field times table<integer, { sum: number, games: integer }> by bot
---@field games integer
---@field expected integer games in the whole match
---@field forfeits integer
---@field accepted? string the hypothesis that SPRT has accepted
local Standings = {}
Standings.__index = Standings

---@param header table
---@param results sower.Result[]
---@return sower.Standings
function Standings.new(header, results)
  local self =
    setmetatable({ header = header, pairings = {}, done = {}, times = {}, games = 0, forfeits = 0 }, Standings)
  for a = 1, #header.bots do
    self.times[a] = { sum = 0, games = 0 }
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
  local counts = {}
  for i, count in ipairs(pairing.pairs) do
    counts[i] = count * pairing.repeats:weight()
  end
  return counts
end

function Standings:sprt()
  return statistics.sprt(evidence(self.pairings[1]), self.header.sprt[1], self.header.sprt[2], self.header.alpha)
end

---@param result sower.Result
function Standings:add(result)
  local a = math.min(result.south, result.north)
  local pairing = self.pairings[a .. " " .. math.max(result.south, result.north)]
  local outcome = result.winner == "draw" and "draws" or result[result.winner] == a and "wins" or "losses"
  local halves = outcome == "wins" and 2 or outcome == "draws" and 1 or 0
  pairing[outcome], self.done[result.game] = pairing[outcome] + 1, halves
  pairing.repeats:add(("%d %s"):format(result.south, result.key or result.game), 1)
  self.games, self.forfeits = self.games + 1, self.forfeits + (result.forfeit and 1 or 0)
  for _, side in ipairs(type(result.time) == "table" and sides.BOTH or {}) do
    local time = self.times[result[side]]
    time.sum, time.games = time.sum + (tonumber(result.time[side]) or 0), time.games + 1
  end
  local partner = self.done[(result.game - 1 ~ 1) + 1] -- the same opening, from the other seats
  if not partner then return end
  pairing.pairs[halves + partner + 1] = pairing.pairs[halves + partner + 1] + 1
  self.accepted = self.accepted or self.header.sprt and self:sprt()
end

local function describe(pairing, bots)
  local games = pairing.wins + pairing.losses + pairing.draws
  local score = games > 0 and (pairing.wins + pairing.draws / 2) / games or 0.5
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
  local header, pairings = self.header, {}
  for i, pairing in ipairs(self.pairings) do
    pairings[i] = describe(pairing, header.bots)
  end
  local summary = #pairings == 1 and describe(self.pairings[1], header.bots) or { wins = 0, losses = 0, draws = 0 }
  for i = 1, #pairings > 1 and #header.bots - 1 or 0 do
    for _, key in ipairs { "wins", "losses", "draws" } do
      summary[key] = summary[key] + pairings[i][key]
    end
  end
  summary.pairings, summary.games, summary.forfeits = pairings, self.games, self.forfeits
  for _, key in ipairs { "game", "seed", "time", "nodes", "opening" } do
    summary[key] = header[key]
  end
  if header.time then
    summary.mean_time = {}
    for i, time in ipairs(self.times) do
      summary.mean_time[i] = statistics.round(time.sum / math.max(1, time.games), 1)
    end
  end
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
  local list = {}
  for i in ipairs(self.header.bots) do
    list[i] = { bot = i, points = 0 }
  end
  for _, p in ipairs(self.pairings) do
    local a, b = list[p.a], list[p.b]
    a.points, b.points = a.points + p.wins + p.draws / 2, b.points + p.losses + p.draws / 2
  end
  table.sort(list, function(a, b) return a.points > b.points or a.points == b.points and a.bot < b.bot end)
  return list
end

return Standings
