-- How much each option of a grid moves each figure. All rulesets play from the same seeds, so their
-- errors are not independent, and an interval cannot be made from theirs. But batches of games are
-- independent of each other, so it comes from how the effect varies from batch to batch.
local estimates = require "sower.analysis.study.estimates"
local lists = require "sower.base.lists"
local statistics = require "sower.base.statistics"
local tally = require "sower.analysis.study.tally"

local FEWEST = 10 -- batches, or games' worth of evidence, that give an interval

local function finished(sums, seats)
  local games = sums.draw or 0
  for _, seat in ipairs(seats) do
    games = games + (sums[seat.seat] or 0)
  end
  return games
end

local function played(sums, seats) return finished(sums, seats) + (sums.unfinished or 0) end

local function of_course(part, whole, scale)
  return function(sums) return ((sums.course or {})[part] or 0) / (scale or 1), (sums.course or {})[whole] or 0 end
end

-- Each figure is one sum over another.
local FIGURES = {
  south_share = function(sums, seats) return (sums.south or 0) + (sums.draw or 0) / #seats, finished(sums, seats) end,
  draw_share = function(sums, seats) return sums.draw or 0, played(sums, seats) end,
  mean_margin = function(sums, seats) return sums.margin or 0, played(sums, seats) end,
  mean_moves = function(sums, seats) return sums.moves or 0, played(sums, seats) end,
  mean_choices = function(sums) return sums.choices or 0, sums.positions or 0 end,
  mean_laps = function(sums) return sums.laps or 0, sums.moves or 0 end,
  lead_changes = of_course("changes", "games"),
  comebacks = of_course("comebacks", "won"),
  decided = of_course("decided", "won", 1000),
}
local IS_SHARE = lists.set { "south_share", "draw_share", "comebacks" }

---@class sower.Estimate
---@field value number
---@field pulls number[] how far each batch pulls it from there
---@field floor number variance that it is taken to have in any case
---@field batches number the fewest that any part of it rests on

---@return sower.Estimate?
local function measure(figure, batches, seats)
  local parts, wholes, part, whole, used = {}, {}, 0, 0, 0
  for i = 1, tally.BATCHES do
    parts[i], wholes[i] = FIGURES[figure](batches[tostring(i - 1)] or {}, seats)
    part, whole, used = part + parts[i], whole + wholes[i], used + (wholes[i] > 0 and 1 or 0)
  end
  if whole == 0 then return nil end
  -- What was never seen may yet happen, so a share has the variance of one more game that goes otherwise.
  local estimate = { value = part / whole, pulls = {}, floor = IS_SHARE[figure] and whole ^ -2 or 0, batches = used }
  for i = 1, tally.BATCHES do
    estimate.pulls[i] = (parts[i] - estimate.value * wholes[i]) / whole
  end
  return estimate
end

-- The sum of estimates times weights, given as pairs.
local function combine(terms)
  local sum = { value = 0, pulls = {}, floor = 0, batches = math.huge }
  for _, term in ipairs(terms) do
    local estimate, weight = term[1], term[2]
    sum.value, sum.floor = sum.value + weight * estimate.value, sum.floor + weight ^ 2 * estimate.floor
    sum.batches = math.min(sum.batches, estimate.batches)
    for i, pull in ipairs(estimate.pulls) do
      sum.pulls[i] = (sum.pulls[i] or 0) + weight * pull
    end
  end
  return sum
end

local function reach_of(estimate, comparisons, weight)
  local squares, freedom = 0, estimate.batches - 1
  for _, pull in ipairs(estimate.pulls) do
    squares = squares + pull ^ 2
  end
  local variance = squares * estimate.batches / freedom + estimate.floor
  return estimates.errors_allowed(comparisons, freedom) * math.sqrt(variance / weight)
end

-- `couples` are of rulesets that differ in one option alone. The effect is the mean of their differences.
local function effect_on(figure, couples)
  local steps, weight, worth = {}, 1, math.huge
  for i, couple in ipairs(couples) do
    local from, to = couple[1].measured[figure], couple[2].measured[figure]
    if not (from and to) then return nil end
    steps[i] = { combine { { to, 1 }, { from, -1 } }, 1 / #couples }
    weight, worth =
      math.min(weight, couple[1].weight, couple[2].weight), math.min(worth, couple[1].worth, couple[2].worth)
  end
  local mean = combine(steps)
  local effect = { change = statistics.round(mean.value, 4) }
  if math.min(mean.batches, worth) < FEWEST then return effect end
  local reach = reach_of(mean, 1, weight)
  effect.low, effect.high = statistics.round(mean.value - reach, 4), statistics.round(mean.value + reach, 4)
  for _, step in ipairs(#steps > 1 and steps or {}) do
    local apart = combine { { step[1], 1 }, { mean, -1 } }
    effect.varies = effect.varies or math.abs(apart.value) > 1e-9 + reach_of(apart, #steps == 2 and 1 or #steps, weight)
  end
  return effect
end

local function key_of(names, settings)
  return table.concat(lists.map(names, function(name) return settings[name] or "default" end), " ")
end

-- The options that vary and the values of each, if every way to choose them is there once.
local function grid_of(rulesets)
  local given, names, values, size = {}, {}, {}, 1
  for _, ruleset in ipairs(rulesets) do
    if ruleset[1] ~= rulesets[1][1] then return nil end
    given = lists.copy(given, ruleset[2])
  end
  for _, name in ipairs(lists.sorted_keys(given)) do
    local list, seen = {}, {}
    for _, ruleset in ipairs(rulesets) do
      local value = ruleset[2][name] or "default"
      list[#list + 1], seen[value] = not seen[value] and value or nil, true
    end
    names[#names + 1], values[name], size = list[2] and name, list, size * #list
  end
  local keys = lists.set(lists.map(rulesets, function(ruleset) return key_of(names, ruleset[2]) end))
  return names[1] and size == #rulesets and #lists.sorted_keys(keys) == size and names or nil, values
end

---@class sower.Effect
---@field option string
---@field from string its first value
---@field to string
---@field figures table<string, { change: number, low: number?, high: number?, varies: boolean? }> with `varies`, the change depends on the other options

---@param rulesets { [1]: string, [2]: table<string, string> }[] the name and the options of each
---@param tallies table[]
---@param results table[]
---@return sower.Effect[]? nil unless they are a grid, all of whose games are in batches
return function(rulesets, tallies, results)
  local names, values = grid_of(rulesets)
  if not (names and values) then return nil end
  local cells, effects = {}, {}
  for i, result in ipairs(results) do
    local cell, games = { measured = {}, worth = result.effective_games or result.games }, 0
    for figure in pairs(FIGURES) do
      cell.measured[figure] = measure(figure, tallies[i].batches, result.seats)
    end
    for _, sums in pairs(tallies[i].batches) do
      games = games + played(sums, result.seats)
    end
    if games < result.games then return nil end
    cell.weight = cell.worth / games
    cells[key_of(names, rulesets[i][2])] = cell
  end
  for _, name in ipairs(names) do
    for number = 2, #values[name] do
      local effect, couples = { option = name, from = values[name][1], to = values[name][number], figures = {} }, {}
      for _, ruleset in ipairs(rulesets) do
        if (ruleset[2][name] or "default") == effect.to then
          local first = lists.copy(ruleset[2], { [name] = effect.from })
          couples[#couples + 1] = { cells[key_of(names, first)], cells[key_of(names, ruleset[2])] }
        end
      end
      for figure in pairs(FIGURES) do
        effect.figures[figure] = effect_on(figure, couples)
      end
      effects[#effects + 1] = effect
    end
  end
  return effects
end
