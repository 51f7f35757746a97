-- A bot's place in one game of a match: its process, its clock, and what it has spent.
local Thinker = require "sower.players.thinker"
local budgets = require "sower.players.budget"
local chance = require "sower.analysis.chance"
local errors = require "sower.base.errors"
local lists = require "sower.base.lists"
local statistics = require "sower.base.statistics"
local system = require "sower.system"

---@class sower.Seat
---@field name string
---@field player any a sower.Player, or { spec, unfit } for a bot that could not be loaded
---@field header table
---@field thinker? sower.Thinker
---@field failure? sower.Problem why it forfeits
---@field bank? number milliseconds on its clock; below zero once it has drawn on the margin
---@field spent number milliseconds
---@field nodes? integer
---@field moves integer
local Seat = {}
Seat.__index = Seat

-- An engine is started here, before its clock runs.
local function new(name, player, header, seed)
  local self = setmetatable({ name = name, player = player, header = header, spent = 0, moves = 0 }, Seat)
  self.bank, self.failure = header.clock and header.clock[1], player.unfit
  if player.script then
    self.thinker = Thinker.new(player, seed)
  elseif not player.unfit then
    player:reseed(seed)
    self.failure = select(2, errors.try(player.prepare, player, true))
  end
  return self
end

local function stop_all(seats)
  for _, seat in ipairs(seats) do
    if seat.thinker then seat.thinker:stop() end
  end
end

---@param names string[]
---@param players table<string, sower.Player> by seat
---@param header table
---@param seed integer
---@return table<integer|string, sower.Seat> seats in order and by name; to be closed
function Seat.all(names, players, header, seed)
  local seats, seated = setmetatable({}, { __close = stop_all }), {}
  for i, name in ipairs(names) do
    local player = players[name] --[[@as any]]
    while player.twin and seated[player] do
      player = player:twin()
    end
    seats[i], seated[player] = new(name, player, header, chance.seed(seed, name)), true
    seats[name] = seats[i]
  end
  return seats
end

local function budget_of(self, seats)
  local header = self.header
  local budget = { time = header.time, nodes = header.nodes, margin = header.margin, metered = header.nodes ~= nil }
  if not self.bank then return budget end
  budget.clocks, budget.increment = {}, header.clock[2]
  for _, seat in ipairs(seats) do
    budget.clocks[seat.name] = math.max(1, math.floor(seat.bank))
  end
  budget.clock, budget.margin = budget.clocks[self.name], budgets.margin(header) + math.min(0, self.bank)
  budget.time = math.ceil(budgets.share(budget.clock, budget.increment))
  return budget
end

local function think(self, played, budget)
  if self.thinker then
    self.thinker:ask(played, budget)
    return self.thinker:wait()
  end
  local ok, answer = errors.try(self.player.move, self.player, played.state, budget, played.moves)
  return { [ok and "move" or "failure"] = answer, nodes = budget.metered and self.player.nodes or nil }
end

---@param played sower.Played
---@param seats sower.Seat[]
---@return string? move nil if it forfeits
function Seat:ask(played, seats)
  local began = system.now()
  local report = think(self, played, budget_of(self, seats))
  local spent = 1000 * (system.now() - began)
  self.failure = report.failure
  if self.failure then return nil end
  self.spent, self.moves = self.spent + spent, self.moves + 1
  self.nodes = report.nodes and (self.nodes or 0) + report.nodes or self.nodes
  if self.bank then
    -- The margin is a debt, not a gift: it is there once in a game.
    if self.bank - spent < -budgets.margin(self.header) then
      local late = { kind = "time", message = "ran out of time", position = tostring(played.state) }
      self.failure = errors.from(lists.copy(late, self.player.place or { file = self.player.spec }))
    end
    self.bank = self.bank - spent + self.header.clock[2]
  end
  return not self.failure and report.move or nil
end

---@param state sower.State
---@param verdict? { winner: string, why: string }
function Seat:conclude(state, verdict)
  if self.player.conclude then self.player:conclude(state, self.name, verdict) end
end

---@return number? milliseconds for a move
---@return number? nodes
function Seat:means()
  if self.moves == 0 then return nil end
  return statistics.round(self.spent / self.moves, 2), self.nodes and self.nodes // self.moves
end

return Seat
