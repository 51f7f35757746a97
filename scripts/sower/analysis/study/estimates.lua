-- A study's figures with their 95% intervals, and the tests that compare them.
local statistics = require "sower.base.statistics"

local estimates = {}

local function rounded(number) return assert(statistics.round(number, 4)) end

---How many standard errors chance explains, 19 times in 20, in all of so many comparisons at once
---(Bonferroni's bound). The normal quantile is by a rational approximation, good to 0.0005, and
---Student's is by its expansion in 1 / freedom.
---@param comparisons integer
---@param freedom? number degrees of it, if the error is itself estimated
---@return number
function estimates.errors_allowed(comparisons, freedom)
  local t = math.sqrt(-2 * math.log(0.025 / comparisons))
  local z = t - (2.515517 + 0.802853 * t + 0.010328 * t ^ 2) / (1 + 1.432788 * t + 0.189269 * t ^ 2 + 0.001308 * t ^ 3)
  if not freedom then return z end
  return z + (z ^ 3 + z) / (4 * freedom) + (5 * z ^ 5 + 16 * z ^ 3 + 3 * z) / (96 * freedom ^ 2)
end

---@param hits number
---@param count integer
---@param weight number what each game is worth as evidence
---@return number share
---@return number low
---@return number high
function estimates.share(hits, count, weight)
  local low, high = statistics.share_interval(hits * weight, count * weight)
  return rounded(hits / math.max(1, count)), rounded(low), rounded(high)
end

---The mean of values that cannot be negative. Under ten games' worth of them give no interval.
---@param sum number
---@param squares number
---@param count integer
---@param weight number
---@return { value: number, low: number?, high: number? }
function estimates.mean(sum, squares, count, weight)
  local mean, worth = sum / count, count * weight
  local figure = { value = rounded(mean) }
  if worth >= 10 then
    local reach = estimates.errors_allowed(1, worth - 1)
      * math.sqrt(math.max(0, squares / count - mean ^ 2) / (worth - 1))
    figure.low, figure.high = rounded(math.max(0, mean - reach)), rounded(mean + reach)
  end
  return figure
end

---How far apart two shares are, and how much of that chance could explain. This is Newcombe's
---method, which takes the side of each interval that faces the other share.
---@param one { share: number, low: number, high: number }
---@param other { share: number, low: number, high: number }
---@return number gap
---@return number chance
function estimates.gap(one, other)
  if one.share < other.share then return estimates.gap(other, one) end
  return one.share - other.share, math.sqrt((one.share - one.low) ^ 2 + (other.high - other.share) ^ 2)
end

return estimates
