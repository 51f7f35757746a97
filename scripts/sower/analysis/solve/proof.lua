-- Closes in on the value of a position, by asking the solver whether it is at least so much. A proof
-- may be cut short anywhere, even by an error, and still has a result. All values here are South's.
local Equipment = require "sower.analysis.solve.equipment"
local checkpoint = require "sower.analysis.solve.checkpoint"
local core = require "sower.core"
local notices = require "sower.base.notices"
local sides = require "sower.game.sides"
local system = require "sower.system"

---@class sower.SolveLimits
---@field memory integer MiB
---@field jobs integer
---@field time? integer milliseconds
---@field all? boolean value every move
---@field checkpoint? string

---@class sower.Proof
---@field game sower.Game
---@field state sower.State
---@field limits sower.SolveLimits
---@field equipment sower.Equipment
---@field bounds table<string, { low: integer, high: integer }> of the position under "", and after each move
---@field line string[]
---@field nodes integer
---@field halt? "time"|"too_deep"|"again" why questions are no longer answered
---@field until_time number
---@field report fun()
local Proof = {}
Proof.__index = Proof

local NARROWING = 100000 -- nodes for each bound
local MAX_LINE = 2000
local GUESS_TIME = 50 -- milliseconds
local SAVE_EVERY = 300 -- seconds
local OUTCOME = { south = 1, draw = 0, north = -1 }

---@param game sower.Game
---@param state sower.State
---@param limits sower.SolveLimits
---@return sower.Proof
function Proof.new(game, state, limits)
  game:for_two "`solve`"
  game:without_lots "`solve`"
  local self = setmetatable({ game = game, state = state, limits = limits, bounds = {}, line = {}, nodes = 0 }, Proof)
  if not state:over() then game:compile() end
  self.equipment = Equipment.new(game, state, limits)
  local saved, digest
  if limits.checkpoint then
    saved, digest = checkpoint.read(limits.checkpoint, game, state)
  end
  if saved then
    self.bounds, self.nodes, self.equipment.thins_out = saved.bounds, saved.nodes, saved.thins_out
    self.equipment.plan, self.equipment.carried = saved.plan, digest
  end
  return self
end

function Proof:__close() self.equipment:close() end

---Writes the checkpoint, if one was asked for.
function Proof:save()
  local equipment = self.equipment
  if not self.limits.checkpoint then return end
  local progress = { bounds = self.bounds, nodes = self.nodes, plan = equipment.plan, thins_out = equipment.thins_out }
  checkpoint.write(self.limits.checkpoint, self.game, self.state, progress, equipment:digest())
end

local function bounds_of(self, move)
  local range = self.equipment.plan.by_margin and self.equipment.worth or 1
  self.bounds[move] = self.bounds[move] or { low = -range, high = range }
  return self.bounds[move]
end

local function start_again(self, assumption)
  self.bounds, self.line, self.halt = {}, {}, "again"
  if assumption == "blind" and self.equipment.plan.bounded then
    notices.once(
      ("%s declares `scores_only_count`, but its rules look at the score. Solving without it."):format(self.game.spec)
    )
  end
  self.equipment:drop(assumption)
end

-- Whether the value is at least `beta`: a lower bound if so, and an upper bound if not. If the answer
-- favours the mover, a move that bears it out follows. Nothing if the work has halted or passed `most` nodes.
local function ask(self, state, beta, most)
  local equipment, sign = self.equipment, state:turn() == "south" and 1 or -1
  while not self.halt and self.nodes < (most or math.huge) do
    local before, due = self.nodes, equipment:grow(self.nodes, self.until_time)
    local tables, sees_score = equipment:usable_tables()
    if sees_score and equipment.plan.by_margin and equipment.plan.blind then return start_again(self, "blind") end
    local question = { beta = sign > 0 and beta or 1 - beta, threads = self.limits.jobs, tables = tables }
    question.guide, question.nodes = equipment.guide, math.max(1, math.min(due, most or due) - before)
    question.seconds = math.max(1e-6, self.until_time - system.now())
    local answer = equipment.solver:ask(state, question, function(nodes)
      self.nodes = before + nodes
      self.report()
    end)
    self.nodes, equipment.thins_out = before + answer.nodes, equipment.thins_out or answer.thins_out
    if answer.ending == "answered" then return sign * answer.value, answer.move end
    if answer.ending == "not_by_score" then return start_again(self, "by_margin") end
    if answer.ending == "saw_score" then return start_again(self, "blind") end
    if answer.ending == "too_deep" and most then return nil end
    self.halt = answer.ending == "too_deep" and "too_deep" or system.now() >= self.until_time and "time" or nil
  end
end

local function tighten(self, state, bounds, beta, most)
  local value = ask(self, state, beta, most)
  if value then bounds[value >= beta and "low" or "high"] = value end
  return value
end

-- A question near the true value may take long to answer. Those far from it are cheap, so a few come
-- first, to have bounds worth giving if the work is stopped.
local function narrow(self, bounds)
  for _, from_below in ipairs { false, true } do
    local most = self.nodes + NARROWING
    repeat
      local stride = (bounds.high - bounds.low) // 8
      local beta = from_below and bounds.low + stride or bounds.high - stride + 1
    until stride == 0 or not tighten(self, self.state, bounds, beta, most)
  end
end

local function close_in(self, state, bounds, guess)
  while guess and bounds.low < bounds.high do
    guess = tighten(self, state, bounds, math.max(bounds.low + 1, math.min(guess, bounds.high)))
  end
end

local function trace_line(self, value)
  local state = self.state:copy()
  while not state:over() and #self.line < MAX_LINE do
    local _, move = ask(self, state, state:turn() == "south" and value or value + 1)
    if not move then return end
    self.line[#self.line + 1] = move
    state:play(move)
  end
end

local function value_moves(self, value)
  for _, move in ipairs(self.state:moves()) do
    if self.halt then return end
    local after, bounds = self.state:copy():play(move), bounds_of(self, move)
    if after:over() or move == self.line[1] then
      local final = self.equipment.plan.by_margin and sides.margin(after) or OUTCOME[after:winner()]
      if after:over() and sides.leader(final) ~= after:winner() then return start_again(self, "by_margin") end
      bounds.low, bounds.high = after:over() and final or value, after:over() and final or value
    elseif self.state:turn() == "south" then
      bounds.high = math.min(bounds.high, value)
    else
      bounds.low = math.max(bounds.low, value)
    end
    close_in(self, after, bounds, value)
  end
end

---Works until all is proved or a limit is met.
---@param progress fun(seconds: number, nodes: integer, low: integer, high: integer)
function Proof:run(progress)
  local began = system.now()
  local saved = began
  self.until_time = began + (self.limits.time or math.huge) / 1000
  function self.report()
    local bounds = bounds_of(self, "")
    progress(system.now() - began, self.nodes, bounds.low, bounds.high)
    if system.now() < saved + SAVE_EVERY then return end
    self:save()
    saved = system.now()
  end
  while not self.state:over() do
    self.halt = nil
    local bounds = bounds_of(self, "")
    narrow(self, bounds)
    close_in(self, self.state, bounds, 1) -- which settles the winner first
    trace_line(self, bounds.low)
    if self.limits.all then value_moves(self, bounds.low) end
    if self.halt ~= "again" then return end
  end
end

local function guess(state)
  local quick = core.search("alphabeta", 4, state)
  local move = quick:run(state, { time = GUESS_TIME })[1].move
  quick:close()
  return move
end

---What is proved of a position, or of one move from it.
---@class sower.Proven
---@field exact boolean
---@field winner? string
---@field value? integer South's final margin, where the score decides; with `low` and `high`, its bounds
---@field low? integer
---@field high? integer
---@field move? string

---The JSON of `sower solve`.
---@class sower.Solution: sower.Proven
---@field game string
---@field position string
---@field best? string
---@field line string[]
---@field moves? sower.Proven[]
---@field nodes integer

local function proven(self, move)
  local bounds = bounds_of(self, move)
  local found = { exact = bounds.low == bounds.high, move = move ~= "" and move or nil }
  if sides.leader(bounds.low) == sides.leader(bounds.high) then found.winner = sides.leader(bounds.low) end
  if self.equipment.plan.by_margin then
    found.low, found.high, found.value = bounds.low, bounds.high, found.exact and bounds.low or nil
  end
  return found
end

---@return sower.Solution
function Proof:result()
  local state = self.state
  local result = state:over() and { exact = true, winner = state:winner() } or proven(self, "") --[[@as table]]
  result.game, result.position, result.line, result.nodes = self.game.spec, tostring(state), self.line, self.nodes
  if not state:over() then
    result.best = self.line[1] or guess(state)
  elseif self.game.plan.players == 2 and result.winner == sides.leader(sides.margin(state)) then
    result.value = sides.margin(state)
  end
  result.moves = self.limits.all and {} or nil
  for i, move in ipairs(result.moves and state:moves() or {}) do
    result.moves[i] = proven(self, move)
  end
  return result
end

return Proof
