-- Turns a tally into the figures that every kind of report shows.
local lists = require "sower.base.lists"
local statistics = require "sower.base.statistics"
local tally = require "sower.analysis.study.tally"
local text = require "sower.base.text"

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

local function share(hits, count)
  local low, high = statistics.share_interval(hits, count)
  return statistics.round(hits / math.max(1, count), 4), statistics.round(low, 4), statistics.round(high, 4)
end

---@param spec string
---@param total table
---@return table
function summary.of(spec, total)
  local games = total.south + total.north + total.draw + total.unfinished
  local result = {
    game = spec,
    games = games,
    endings = {},
    skill = {},
    longest_move = total.longest,
    endless_moves = total.endless,
  }
  for _, key in ipairs { "south", "north", "draw", "unfinished", "forfeits" } do
    result[key] = total[key]
  end
  result.south_share, result.south_share_low, result.south_share_high =
    share(total.south + total.draw / 2, games - total.unfinished)
  local mean_moves, mean_margin, _
  mean_moves, result.median_moves, result.max_moves, result.lengths = distribution(total.lengths, games)
  mean_margin, _, _, result.margins = distribution(total.margins, games)
  result.mean_moves, result.mean_margin = statistics.round(mean_moves, 6), statistics.round(mean_margin, 3)
  result.mean_choices = statistics.round(total.choices / math.max(1, total.positions), 3)
  result.mean_laps = statistics.round(total.laps / math.max(1, mean_moves * games), 3)

  for _, why in ipairs(lists.sorted_keys(total.endings)) do
    local ending = total.endings[why]
    table.insert(result.endings, { why = why, games = ending.games, example = ending.example, final = ending.final })
  end
  table.sort(result.endings, function(a, b) return a.games > b.games or a.games == b.games and a.why < b.why end)
  for number, rung in ipairs(total.skill.games and tally.RUNGS or {}) do
    local score, low, high = share(total.skill["halves " .. number] / 2, total.skill.games)
    result.skill[number] = { players = rung.name, games = total.skill.games, score = score, low = low, high = high }
  end
  return result
end

---@param part number
---@param whole? number
---@return string
function summary.percent(part, whole) return ("%.1f%%"):format(100 * part / math.max(1, whole or 1)) end

---The headline figures, a row for each and a column for each ruleset.
---@param results table[]
---@return string[][]
function summary.rows(results)
  local percent, rows = summary.percent, {}
  local function row(name, figure)
    rows[#rows + 1] = { name }
    for i, result in ipairs(results) do
      rows[#rows][i + 1] = figure(result)
    end
  end
  local function range(value, low, high) return ("%s (%.1f to %.1f)"):format(percent(value), 100 * low, 100 * high) end
  row("", function(r) return text.line(r.game) end)
  row("South's share", function(r) return range(r.south_share, r.south_share_low, r.south_share_high) end)
  row("Won, lost, drawn", function(r) return ("%d, %d, %d"):format(r.south, r.north, r.draw) end)
  row("Draws", function(r) return percent(r.draw, r.games) end)
  row("Mean margin", function(r) return ("%+.2f"):format(r.mean_margin) end)
  row("Moves a game", function(r) return ("%.1f (most %d)"):format(r.mean_moves, r.max_moves) end)
  row("Choices a move", function(r) return ("%.1f"):format(r.mean_choices) end)
  row("Laps a move", function(r) return ("%.2f (most %d)"):format(r.mean_laps, r.longest_move) end)
  if results[1].endless_moves then row("Endless moves met", function(r) return tostring(r.endless_moves) end) end
  for i in ipairs(results[1].skill) do
    row("Skill " .. i, function(r) return range(r.skill[i].score, r.skill[i].low, r.skill[i].high) end)
  end
  return rows
end

---What the figures rest on, in sentences.
---@param study table
---@return string[]
function summary.notes(study)
  local first, players =
    study.results[1],
    study.bots and ("%s as South against %s"):format(study.bots.south, study.bots.north) or "random play"
  local notes = {
    ("%s of each ruleset, %s, seed %d. South's share counts a draw as half; ranges are 95%% intervals."):format(
      text.count(first.games, "game"),
      text.line(players),
      study.seed
    ),
  }
  for i, rung in ipairs(first.skill) do
    notes[i + 1] = ("Skill %d is the score of %s, over %d games."):format(i, rung.players, rung.games)
  end
  return notes
end

local function spread(result) return (result.south_share_high - result.south_share_low) / 2 end

---What the shares of one ruleset or of two show, as a sentence.
---@param results table[]
---@return string?
function summary.conclusion(results)
  local one, other = results[1], results[2]
  if one.solitaire then return "In a solitaire, South's share is how often it was solved." end
  if #results == 1 then
    if one.south_share_low <= 0.5 and one.south_share_high >= 0.5 then
      return "Neither seat's edge is more than chance."
    end
    return ("%s has an edge that is more than chance."):format(one.south_share > 0.5 and "South" or "North")
  elseif #results == 2 then
    local gap, chance = math.abs(one.south_share - other.south_share), math.sqrt(spread(one) ^ 2 + spread(other) ^ 2)
    local sentence = "The shares differ by %.1f points, %s the %.1f that chance could explain."
    return sentence:format(100 * gap, gap > chance and "more than" or "within", 100 * chance)
  end
end

return summary
