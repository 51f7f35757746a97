-- Intervals and tests. All intervals are for 95%.
local statistics = {}

local Z = 1.959964
local ELO_UNIT = 400 / math.log(10) -- the rating that makes the odds e times as good

---Wilson's interval for a share, in which a draw may count as half.
---@param hits number
---@param count number
---@return number low
---@return number high
function statistics.share_interval(hits, count)
  if count == 0 then return 0, 1 end
  local middle = (hits + Z ^ 2 / 2) / (count + Z ^ 2)
  local spread = Z * math.sqrt(hits * (count - hits) / count + Z ^ 2 / 4) / (count + Z ^ 2)
  return math.max(0, middle - spread), math.min(1, middle + spread)
end

---@param score number from 0 to 1
---@return number elo infinite for a clean sweep
function statistics.elo(score)
  return score <= 0 and -math.huge or score >= 1 and math.huge or 400 * math.log(score / (1 - score), 10)
end

---@param elo number
---@return number
function statistics.score(elo) return 1 / (1 + 10 ^ (-elo / 400)) end

-- The two games of an opening are not independent, so the pair is the unit. One made-up pair at
-- each extreme keeps a short or one-sided match from claiming that it has no variance.
local function moments(pairs_by_points)
  local count, sum, squares = 2, 1, 1
  for i, pairs_seen in ipairs(pairs_by_points) do
    local score = (i - 1) / 4
    count, sum, squares = count + pairs_seen, sum + pairs_seen * score, squares + pairs_seen * score ^ 2
  end
  return sum / count, squares / count - (sum / count) ^ 2, count
end

---@param pairs_by_points number[] how many pairs of games scored 0, 0.5, 1, 1.5 and 2
---@return number low
---@return number high
function statistics.elo_interval(pairs_by_points)
  local mean, variance, count = moments(pairs_by_points)
  local spread = Z * math.sqrt(variance / count)
  return statistics.elo(mean - spread), statistics.elo(mean + spread)
end

---The sequential probability ratio test, in its normal approximation.
---@param pairs_by_points number[]
---@param elo0 number
---@param elo1 number
---@param alpha number the error rate, each way
---@return "H0"|"H1"|nil accepted
---@return number ratio the log-likelihood ratio
---@return number bound at which it accepts
function statistics.sprt(pairs_by_points, elo0, elo1, alpha)
  local mean, variance, count = moments(pairs_by_points)
  local low, high, bound = statistics.score(elo0), statistics.score(elo1), math.log((1 - alpha) / alpha)
  local ratio = count * (high - low) * (2 * mean - low - high) / (2 * variance)
  return ratio >= bound and "H1" or ratio <= -bound and "H0" or nil, ratio, bound
end

---The Elo ratings that best explain some results, by the model of Bradley and Terry. Each player also
---has one made-up draw with an average one, which keeps a clean sweep finite. Their mean is 0.
---@param count integer of players
---@param meetings { a: integer, b: integer, games: number, points: number, weight: number }[] with a's points,
---and what a game is worth as evidence
---@return number[] ratings
---@return number[] margins
function statistics.ratings(count, meetings)
  local ratings, information, mean = {}, {}, 0
  for _ = 1, 1000 do
    local surplus, curvature, largest = {}, {}, 0
    for i = 1, count do
      local expected = statistics.score(ratings[i] or 0)
      ratings[i], surplus[i], curvature[i] = ratings[i] or 0, 0.5 - expected, expected * (1 - expected)
      information[i] = curvature[i]
    end
    for _, met in ipairs(meetings) do
      local expected = statistics.score(ratings[met.a] - ratings[met.b])
      local excess, variance = met.points - met.games * expected, met.games * expected * (1 - expected)
      for player, sign in pairs { [met.a] = 1, [met.b] = -1 } do
        surplus[player], curvature[player] = surplus[player] + sign * excess, curvature[player] + variance
        information[player] = information[player] + variance * met.weight
      end
    end
    mean = 0
    for i = 1, count do
      local step = ELO_UNIT * surplus[i] / curvature[i] / 2 -- half of Newton's, since all move at once
      ratings[i], largest = ratings[i] + step, math.max(largest, math.abs(step))
      mean = mean + ratings[i] / count
    end
    if largest < 0.001 then break end
  end
  local margins = {}
  for i = 1, count do
    ratings[i], margins[i] = ratings[i] - mean, Z * ELO_UNIT / math.sqrt(information[i])
  end
  return ratings, margins
end

---@param number number
---@param places integer
---@return number? nil if it is not finite, which JSON cannot say
function statistics.round(number, places)
  return math.abs(number) < math.huge and tonumber(("%." .. places .. "f"):format(number)) or nil
end

return statistics
