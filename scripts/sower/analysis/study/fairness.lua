-- Whom a ruleset favours at each strength of play, and whether the strengths agree.
local estimates = require "sower.analysis.study.estimates"
local lists = require "sower.base.lists"

local fairness = {}

local NEARLY = 0.05 -- a seat this near its fair share has no edge worth the name

---@class sower.Rung
---@field players string
---@field seats { seat: string, share: number, low: number, high: number }[]
---@field favours? string a seat, or "nobody"; nil if the games are too few to tell
---@field exact? boolean this is perfect play, which has none of the fields below
---@field games? integer
---@field effective_games? number
---@field draw? integer
---@field course? sower.Course
---@field first_moves? table[]

local function widening(comparisons) return estimates.errors_allowed(comparisons) / estimates.errors_allowed(1) end

-- Two seats' shares are one question, since they add up to 1.
local function questions(seats) return #seats == 2 and 1 or #seats end

---The seat with the largest share, if that is above its fair share by more than chance.
---@param seats table[]
---@return string?
function fairness.leader(seats)
  local best = seats[1]
  for _, seat in ipairs(seats) do
    best = seat.share > best.share and seat or best
  end
  return best.share - 1 / #seats > (best.share - best.low) * widening(questions(seats)) and best.seat or nil
end

local function favoured(seats)
  for _, seat in ipairs(seats) do
    if math.max(seat.high - 1 / #seats, 1 / #seats - seat.low) > NEARLY then return fairness.leader(seats) end
  end
  return "nobody"
end

local function perfect_rung(seats, winner)
  local exact = lists.map(seats, function(seat)
    local share = winner == "draw" and 1 / #seats or winner == seat.seat and 1 or 0
    return { seat = seat.seat, share = share, low = share, high = share }
  end)
  return { players = "perfect play", seats = exact, exact = true, favours = winner == "draw" and "nobody" or winner }
end

-- Any real players' shares differ from those of perfect play, so there only a clear leaning counts.
local function disagree(weaker, stronger, comparisons)
  if weaker.favours == stronger.favours or stronger.exact and not weaker.favours then return false end
  for i, seat in ipairs(weaker.seats) do
    local gap, chance = estimates.gap(seat, stronger.seats[i])
    if gap > chance * widening(comparisons) then return true end
  end
  return false
end

---@param rungs sower.Rung[] the weakest first
---@param perfect? string the winner under perfect play, if it is known
---@return { rungs: sower.Rung[], disagree: integer[]? } `disagree` names the two that do and lie furthest apart
function fairness.of(rungs, perfect)
  for _, rung in ipairs(rungs) do
    rung.favours = favoured(rung.seats)
  end
  rungs[#rungs + 1] = rungs[1] and perfect and perfect_rung(rungs[1].seats, perfect)
  for apart = #rungs - 1, 1, -1 do
    for i = 1, #rungs - apart do
      if disagree(rungs[i], rungs[i + apart], #rungs * (#rungs - 1) // 2 * questions(rungs[i].seats)) then
        return { rungs = rungs, disagree = { i, i + apart } }
      end
    end
  end
  return { rungs = rungs }
end

return fairness
