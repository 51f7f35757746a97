-- Adds up a match's results, and reports them.
local json = require "sower.base.json"
local layout = require "sower.base.layout"
local out = require "sower.faces.out"
local sides = require "sower.game.sides"
local statistics = require "sower.base.statistics"
local text = require "sower.base.text"

---@class sower.Standings
---@field header table
---@field pairings table<string, table>
---@field halves table<integer, number> the points of a pair's game that came first
---@field times table<integer, { sum: number, games: integer }> by bot
---@field games integer
---@field forfeits integer
---@field accepted? string the hypothesis that SPRT has accepted
local Standings = {}
Standings.__index = Standings

---@param header table
---@return sower.Standings
function Standings.new(header)
  local self =
    setmetatable({ header = header, pairings = {}, halves = {}, times = {}, games = 0, forfeits = 0 }, Standings)
  for a = 1, #header.bots do
    self.times[a] = { sum = 0, games = 0 }
    for b = a + 1, #header.bots do
      local pairing = { a = a, b = b, wins = 0, losses = 0, draws = 0, pairs = { 0, 0, 0, 0, 0 } }
      table.insert(self.pairings, pairing)
      self.pairings[a .. " " .. b] = pairing
    end
  end
  return self
end

---@param result sower.Result
function Standings:add(result)
  local a = math.min(result.south, result.north)
  local pairing = self.pairings[a .. " " .. math.max(result.south, result.north)]
  local outcome = result.winner == "draw" and "draws" or result[result.winner] == a and "wins" or "losses"
  local halves, pair = outcome == "wins" and 2 or outcome == "draws" and 1 or 0, (result.game - 1) // 2
  pairing[outcome] = pairing[outcome] + 1
  self.games, self.forfeits = self.games + 1, self.forfeits + (result.forfeit and 1 or 0)
  for _, side in ipairs(type(result.time) == "table" and sides.BOTH or {}) do
    local time = self.times[result[side]]
    time.sum, time.games = time.sum + (tonumber(result.time[side]) or 0), time.games + 1
  end
  if not self.halves[pair] then
    self.halves[pair] = halves
    return
  end
  halves, self.halves[pair] = halves + self.halves[pair], nil
  pairing.pairs[halves + 1] = pairing.pairs[halves + 1] + 1
  local sprt = self.header.sprt
  self.accepted = self.accepted or sprt and statistics.sprt(pairing.pairs, sprt[1], sprt[2], self.header.alpha)
end

local function describe(pairing, bots)
  local games = pairing.wins + pairing.losses + pairing.draws
  local score = games > 0 and (pairing.wins + pairing.draws / 2) / games or 0.5
  local elo, low, high = statistics.elo(score), statistics.elo_interval(pairing.pairs)
  return {
    a = bots[pairing.a],
    b = bots[pairing.b],
    wins = pairing.wins,
    losses = pairing.losses,
    draws = pairing.draws,
    score = statistics.round(score, 4),
    elo = statistics.round(elo, 1),
    pairs = pairing.pairs,
    elo_low = statistics.round(math.min(low, elo), 1),
    elo_high = statistics.round(math.max(high, elo), 1),
  }
end

---The first bot's record is at the top level; a round robin's sums all its pairings.
---@return table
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
    local _, ratio, bound = statistics.sprt(self.pairings[1].pairs, header.sprt[1], header.sprt[2], header.alpha)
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

function Standings:show_table()
  local bots, points, order, rows = self.header.bots, {}, {}, { { "", "Points", "" } }
  for i = 1, #bots do
    points[i], order[i] = 0, i
  end
  for _, p in ipairs(self.pairings) do
    points[p.a], points[p.b] = points[p.a] + p.wins + p.draws / 2, points[p.b] + p.losses + p.draws / 2
  end
  table.sort(order, function(a, b) return points[a] > points[b] or points[a] == points[b] and a < b end)
  for rank, i in ipairs(order) do
    rows[rank + 1] = { rank .. ".", ("%g"):format(points[i]), text.line(bots[i]) }
  end
  out.say("\n" .. layout.columns(rows))
end

---@param as_json? boolean
function Standings:report(as_json)
  local summary = self:summary()
  if as_json then return print(json.encode(summary)) end
  local budget = (summary.nodes and summary.nodes .. " nodes" or "")
    .. (summary.nodes and summary.time and " and " or "")
    .. (summary.time and summary.time .. " ms" or "")
  out.say(
    "%s: %s at %s a move, from both seats after %s (seed %d).",
    text.line(summary.game),
    text.count(summary.games, "game"),
    budget,
    text.count(summary.opening, "random turn"),
    summary.seed
  )
  local function elo(value, otherwise) return value and ("%+.0f"):format(value) or otherwise end
  for _, p in ipairs(summary.pairings) do
    out.say(
      "%s against %s: %d won, %d lost, %d drawn; %.1f%%, Elo %s (95%%: %s to %s)",
      text.line(p.a),
      text.line(p.b),
      p.wins,
      p.losses,
      p.draws,
      100 * p.score,
      elo(p.elo, p.score > 0 and "+inf" or "-inf"),
      elo(p.elo_low, "-inf"),
      elo(p.elo_high, "+inf")
    )
  end
  if #summary.pairings > 1 then self:show_table() end
  if summary.mean_time then
    local times = {}
    for i, time in ipairs(summary.mean_time) do
      times[i] = ("%s %.1f ms"):format(text.line(self.header.bots[i]), time)
    end
    out.say("Mean time a move: %s.", table.concat(times, ", "))
  end
  local sprt = summary.sprt
  if sprt then
    local outcome = sprt.accepted
        and ("Elo %+g is the likelier"):format(sprt.accepted == "H1" and sprt.elo1 or sprt.elo0)
      or "undecided; more --games in the same --out go on from here"
    out.say(
      "SPRT of %+g against %+g: %s (LLR %.2f, bounds +-%.2f).",
      sprt.elo0,
      sprt.elo1,
      outcome,
      sprt.llr,
      sprt.bound
    )
  end
  if summary.forfeits > 0 then out.say("%s ended in a forfeit.", text.count(summary.forfeits, "game")) end
end

return Standings
