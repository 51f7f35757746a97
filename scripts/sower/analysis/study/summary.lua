-- Turns tallies into the figures that every kind of report shows.
local Repeats = require "sower.analysis.repeats"
local statistics = require "sower.base.statistics"
local tally = require "sower.analysis.study.tally"

local summary = {}

local BARS = 12

-- Returns the mean, the median, the largest value, and bars of equal width.
local function distribution(counts, games)
  local values, sum, seen, median, bars = {}, 0, 0, 0, {}
  for value in pairs(counts) do
    values[#values + 1] = tonumber(value)
  end
  table.sort(values)
  local low, high = values[1] or 0, values[#values] or 0
  local width = (high - low) // BARS + 1
  for from = low, high, width do
    bars[#bars + 1] = { from = from, to = from + width - 1, games = 0 }
  end
  for _, value in ipairs(values) do
    local count, bar = counts[tostring(value)], bars[(value - low) // width + 1]
    if 2 * seen < games then median = value end
    sum, seen, bar.games = sum + value * count, seen + count, bar.games + count
  end
  return sum / math.max(1, games), median, high, bars
end

local function share(hits, count, weight)
  local low, high = statistics.share_interval(hits * weight, count * weight)
  return statistics.round(hits / math.max(1, count), 4), statistics.round(low, 4), statistics.round(high, 4)
end

local function repeats_in(total, sample)
  local repeats = Repeats.new()
  for key, times in pairs(total.repeats) do
    if key:match "^%S+" == sample then repeats:add(key, times) end
  end
  return repeats
end

local function figures(spec, total, by_bots, solitaire)
  local games = total.south + total.north + total.draw + total.unfinished
  local result = {
    game = spec,
    games = games,
    endings = {},
    skill = {},
    longest_move = total.longest,
    endless_moves = not by_bots and total.endless or nil, -- only random play draws them
    endless_example = total.endless_example,
    solitaire = solitaire or nil,
  }
  for _, key in ipairs { "south", "north", "draw", "unfinished", "forfeits" } do
    result[key] = total[key]
  end
  local finished, repeats = games - total.unfinished, repeats_in(total, "bots")
  result.south_share, result.south_share_low, result.south_share_high =
    share(total.south + total.draw / 2, finished, repeats:weight())
  result.effective_games = by_bots and repeats.games == finished and statistics.round(finished * repeats:weight(), 1)
    or nil
  local mean_moves, mean_margin, _
  mean_moves, result.median_moves, result.max_moves, result.lengths = distribution(total.lengths, games)
  mean_margin, _, _, result.margins = distribution(total.margins, games)
  result.mean_moves, result.mean_margin = statistics.round(mean_moves, 6), statistics.round(mean_margin, 3)
  result.mean_choices = statistics.round(total.choices / math.max(1, total.positions), 3)
  result.mean_laps = statistics.round(total.laps / math.max(1, mean_moves * games), 3)

  for why, ending in pairs(total.endings) do
    local shown = { why = why, games = ending.games, example = ending.example, final = ending.final }
    shown.example_cut_from = ending.moves > tally.MAX_EXAMPLE and ending.moves or nil
    table.insert(result.endings, shown)
  end
  table.sort(result.endings, function(a, b) return a.games > b.games or a.games == b.games and a.why < b.why end)
  for number, rung in ipairs(total.skill.games and not solitaire and tally.RUNGS or {}) do
    local weight = repeats_in(total, "skill" .. number):weight()
    local score, low, high = share(total.skill["halves " .. number] / 2, total.skill.games, weight)
    result.skill[number] = { players = rung.name, games = total.skill.games, score = score, low = low, high = high }
  end
  return result
end

---@param header table
---@param parts table[][] for each shard, a tally for each ruleset
---@return table[] results one for each ruleset
function summary.of(header, parts)
  local results = {}
  for i, spec in ipairs(header.specs) do
    local total = tally.new()
    for _, part in ipairs(parts) do
      tally.add(total, part[i])
    end
    results[i] = figures(spec, total, header.bots ~= nil, header.players[i] == 1)
  end
  return results
end

---How far apart South's shares in two rulesets are, and how much of that chance could explain. This
---is Newcombe's method, which takes the side of each interval that faces the other share.
---@param one table
---@param other table
---@return number gap
---@return number chance
function summary.gap(one, other)
  if one.south_share < other.south_share then return summary.gap(other, one) end
  local down, up = one.south_share - one.south_share_low, other.south_share_high - other.south_share
  return one.south_share - other.south_share, math.sqrt(down ^ 2 + up ^ 2)
end

return summary
