-- Adds up a match's results.
local Repeats = require "sower.analysis.repeats"
local lists = require "sower.base.lists"
local schedule = require "sower.analysis.match.schedule"
local sides = require "sower.game.sides"
local statistics = require "sower.base.statistics"

---How one bot has done, in all its games.
---@class sower.Entrant
---@field number integer
---@field wins integer
---@field losses integer
---@field draws integer
---@field points number a game's one point is shared among the bots that do not lose it
---@field forfeits integer
---@field first_forfeit? string
---@field time { sum: number, count: integer } of its games' means for a move
---@field nodes { sum: number, count: integer }

---@class sower.Standings
---@field header table
---@field pairings table<integer|string, table> in order, and by the numbers of their bots
---@field done table<integer, boolean> by game
---@field halves table<integer, integer> by game between two bots: the half points of the first
---@field bots sower.Entrant[]
---@field games integer
---@field expected integer games in the whole match
---@field forfeits integer
---@field unfinished? integer
---@field accepted? string the hypothesis that SPRT has accepted
local Standings = {}
Standings.__index = Standings

local HALVES = { wins = 2, draws = 1, losses = 0 }
-- A bot is well past its budget if its mean is over twice that, and this much more. Asking it takes
-- time, and no bot can choose without looking at each move.
local SLACK = { time = 2, nodes = 100 }

local function games_of(record) return record.wins + record.losses + record.draws end
local function points_of(record) return record.wins + record.draws / 2 end

---@param header table
---@param results sower.Result[]
---@return sower.Standings
function Standings.new(header, results)
  local self = setmetatable({ header = header, pairings = {}, done = {}, halves = {}, bots = {} }, Standings)
  self.games, self.forfeits, self.expected = 0, 0, header.games * #schedule.tables(header)
  for a = 1, #header.bots do
    local time, nodes = { sum = 0, count = 0 }, { sum = 0, count = 0 }
    self.bots[a] = { number = a, wins = 0, losses = 0, draws = 0, points = 0, forfeits = 0, time = time, nodes = nodes }
    for b = a + 1, #header.bots do
      local pairing = { a = a, b = b, wins = 0, losses = 0, draws = 0, repeats = Repeats.new() }
      pairing.pairs = schedule.size(header) == 2 and { 0, 0, 0, 0, 0 } or nil
      table.insert(self.pairings, pairing)
      self.pairings[a .. " " .. b] = pairing
    end
  end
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

-- Charges each bot of a game with what it spent and did wrong. Returns their numbers in seat order,
-- and the set of those that forfeited.
local function charge(self, result)
  local seated, failed = {}, {}
  local forfeited = result.forfeited or result.forfeit and { [sides.OTHER[result.winner] or ""] = result.forfeit } or {}
  for i, seat in ipairs(schedule.seats(self.header)) do
    local bot = self.bots[result[seat]]
    seated[i] = bot.number
    if forfeited[seat] and not failed[bot.number] then
      failed[bot.number], bot.forfeits = true, bot.forfeits + 1
      bot.first_forfeit = bot.first_forfeit or tostring(forfeited[seat])
    end
    for what in pairs(SLACK) do
      local spent = type(result[what]) == "table" and tonumber(result[what][seat])
      bot[what].sum, bot[what].count = bot[what].sum + (spent or 0), bot[what].count + (spent and 1 or 0)
    end
  end
  return seated, failed
end

local function count_pairing(self, pairing, outcome, result, seated)
  pairing[outcome] = pairing[outcome] + 1
  pairing.repeats:add(("%s %s"):format(table.concat(seated, " "), result.key or result.game), 1)
  if not pairing.pairs then return end
  self.halves[result.game] = HALVES[outcome]
  local partner = self.halves[(result.game - 1 ~ 1) + 1] -- the same opening, from the other seats
  if not partner then return end
  pairing.pairs[HALVES[outcome] + partner + 1] = pairing.pairs[HALVES[outcome] + partner + 1] + 1
  self.accepted = self.accepted or self.header.sprt and self:sprt()
end

---A game says nothing of how two bots compare if both lost it.
---@param result sower.Result
function Standings:add(result)
  local seated, failed = charge(self, result)
  local present, unbeaten, sharing = lists.set(seated), {}, 0
  for number in pairs(present) do
    unbeaten[number] = result.winner == "draw" and not failed[number] or result[result.winner] == number
    sharing = sharing + (unbeaten[number] and 1 or 0)
  end
  self.done[result.game], self.games = true, self.games + 1
  self.forfeits = self.forfeits + (result.forfeit and 1 or 0)
  if result.unfinished then self.unfinished = (self.unfinished or 0) + 1 end
  for a in pairs(present) do
    local bot, own = self.bots[a], not unbeaten[a] and "losses" or sharing == 1 and "wins" or "draws"
    bot[own], bot.points = bot[own] + 1, bot.points + (unbeaten[a] and 1 / sharing or 0)
    for b in pairs(present) do
      local outcome = unbeaten[a] and (unbeaten[b] and "draws" or "wins") or unbeaten[b] and "losses"
      if a < b and outcome then count_pairing(self, self.pairings[a .. " " .. b], outcome, result, seated) end
    end
  end
end

local function elo_interval(pairing)
  if pairing.pairs then return statistics.elo_interval(evidence(pairing)) end
  local weight = pairing.repeats:weight()
  local low, high = statistics.share_interval(points_of(pairing) * weight, games_of(pairing) * weight)
  return statistics.elo(low), statistics.elo(high)
end

local function describe(pairing, bots)
  local games = games_of(pairing)
  local score = games > 0 and points_of(pairing) / games or 0.5
  local elo, low, high = statistics.elo(score), elo_interval(pairing)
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

local function mean(spent) return statistics.round(spent.sum / math.max(1, spent.count), 1) end

local function over_budget(self)
  local found = {}
  for _, bot in ipairs(self.bots) do
    for _, what in ipairs { "time", "nodes" } do
      if self.header[what] and mean(bot[what]) > 2 * self.header[what] + SLACK[what] then
        found[#found + 1] = { bot = self.header.bots[bot.number], [what] = mean(bot[what]) }
      end
    end
  end
  return found[1] and found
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
  local summary = pairings[2] and { standings = self:ranking() } or lists.copy(pairings[1])
  summary.wins, summary.losses, summary.draws = first.wins, first.losses, first.draws
  summary.pairings, summary.games, summary.forfeits = pairings, self.games, self.forfeits
  for _, key in ipairs { "game", "seed", "time", "clock", "nodes", "opening", "strict" } do
    summary[key] = header[key]
  end
  summary.openings = header.openings and header.openings.count
  summary.mean_time = (header.time or header.clock) and lists.map(self.bots, function(bot) return mean(bot.time) end)
  summary.over_budget, summary.unfinished = over_budget(self), self.unfinished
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

---@class sower.Rank
---@field bot string
---@field number integer its place on the command line
---@field rank integer bots with equal scores share one
---@field games integer
---@field wins integer
---@field losses integer
---@field draws integer
---@field points number
---@field score number its points for a game, from 0 to 1
---@field elo number against the mean of all the bots
---@field elo_margin number
---@field forfeits integer
---@field first_forfeit? string

---@return sower.Rank[] best first
function Standings:ranking()
  local elo, margins = statistics.ratings(
    #self.bots,
    lists.map(
      self.pairings,
      function(p) return { a = p.a, b = p.b, games = games_of(p), points = points_of(p), weight = p.repeats:weight() } end
    )
  )
  local list = lists.map(self.bots, function(bot)
    local entry = lists.copy(bot, { bot = self.header.bots[bot.number], games = games_of(bot) })
    entry.points, entry.score =
      statistics.round(bot.points, 2), statistics.round(bot.points / math.max(1, entry.games), 4)
    entry.elo, entry.elo_margin = statistics.round(elo[bot.number], 1) + 0.0, statistics.round(margins[bot.number], 1)
    entry.time, entry.nodes = nil, nil
    return entry
  end)
  table.sort(list, function(a, b) return a.score > b.score or a.score == b.score and a.number < b.number end)
  for i, entry in ipairs(list) do
    entry.rank = i > 1 and list[i - 1].score == entry.score and list[i - 1].rank or i
  end
  return list
end

return Standings
