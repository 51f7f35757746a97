-- Simultaneous perturbation stochastic approximation. Each trial nudges every weight up or down at
-- random, and plays that against the opposite nudges; the weights then move towards the winner.
local chance = require "sower.analysis.chance"
local lists = require "sower.base.lists"

---@class sower.Weight
---@field name string
---@field start number
---@field step number
---@field min number
---@field max number
---@field whole boolean

---@class sower.Spsa
---@field weights sower.Weight[]
---@field seed integer
---@field trials integer how many it has learnt from
---@field private recent table<integer, number[]> the weights after each of the last trials
---@field private mean number[]
local Spsa = {}
Spsa.__index = Spsa

-- A trial starts from the weights of this many trials ago. So that many can run at once, and the
-- outcome does not depend on how many do.
Spsa.LAG = 16

local RATE, PATIENCE = 0.2, 150 -- how far a won game first moves a weight, in nudges; the trials before that falls
local RATE_DECAY, NUDGE_DECAY = 0.6, 0.2
local RULING, TRIALS_WIDE = 2.5, 60 -- steps from zero, and trials
local RECENCY = 4 -- the answer is a mean of all the trials, each weighted by its number to this power

---@param weights sower.Weight[]
---@param seed integer
---@return sower.Spsa
function Spsa.new(weights, seed)
  local start = lists.map(weights, function(weight) return weight.start end)
  local self = { weights = weights, seed = seed, trials = 0, recent = { [0] = start }, mean = lists.copy(start) }
  return setmetatable(self, Spsa)
end

local function clamp(weight, value) return math.max(weight.min, math.min(weight.max, value)) end

-- A weight that rules the evaluation plays the same at any size, so at first it is nudged past zero.
local function nudge_of(self, trial, i)
  local weight = self.weights[i]
  local size = weight.step / (1 + trial / PATIENCE) ^ NUDGE_DECAY
  if math.abs(weight.start) > RULING * weight.step then
    size = math.max(size, 1.5 * math.abs(weight.start) * (1 - trial / TRIALS_WIDE))
  end
  return chance.seed(self.seed, "sign", trial, i) >> 40 & 1 == 0 and size or -size
end

-- `offset` is from 0 to 1. A random one makes a whole weight right on average.
local function rounded(weight, value, offset)
  if weight.whole then return clamp(weight, math.floor(value + offset)) end
  local places = math.max(0, 2 - math.floor(math.log(weight.step, 10)))
  return clamp(weight, tonumber(("%." .. math.min(places, 20) .. "f"):format(value)) + 0.0)
end

---@param trial integer from 1, and at most LAG more than it has learnt from
---@return table<string, number>[] settings the two to be compared
function Spsa:rivals(trial)
  local centre, rivals = self.recent[math.max(0, trial - Spsa.LAG)], { {}, {} }
  for i, weight in ipairs(self.weights) do
    local nudge = nudge_of(self, trial, i)
    local offset = (chance.seed(self.seed, "round", trial, i) >> 44) / 2 ^ 20
    rivals[1][weight.name] = rounded(weight, centre[i] + nudge, offset)
    rivals[2][weight.name] = rounded(weight, centre[i] - nudge, offset)
  end
  return rivals
end

---@param lead integer in the next trial: the first rival's wins less its losses
function Spsa:learn(lead)
  local trial, before, after = self.trials + 1, self.recent[self.trials], {}
  local rate = RATE / (1 + trial / PATIENCE) ^ RATE_DECAY
  for i, weight in ipairs(self.weights) do
    after[i] = clamp(weight, before[i] + rate * lead * nudge_of(self, trial, i))
    self.mean[i] = self.mean[i] + (after[i] - self.mean[i]) * (RECENCY + 1) / (trial + RECENCY)
  end
  self.trials, self.recent[trial], self.recent[trial - Spsa.LAG - 1] = trial, after, nil
end

---The best values so far.
---@return table<string, number>
function Spsa:values()
  local values = {}
  for i, weight in ipairs(self.weights) do
    values[weight.name] = rounded(weight, self.mean[i], 0.5)
  end
  return values
end

return Spsa
