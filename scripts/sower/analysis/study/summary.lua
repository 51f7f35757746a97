-- Turns tallies into the figures that every kind of report shows.
local Repeats = require "sower.analysis.repeats"
local course = require "sower.analysis.study.course"
local estimates = require "sower.analysis.study.estimates"
local fairness = require "sower.analysis.study.fairness"
local lists = require "sower.base.lists"
local rungs = require "sower.analysis.study.rungs"
local sides = require "sower.game.sides"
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

-- Of all the games in some counts, or of those in one sample.
local function repeats_in(counts, sample)
  local repeats = Repeats.new()
  for key, times in pairs(counts.repeats or {}) do
    if not sample or key:match "^%S+" == sample then repeats:add(key, times) end
  end
  return repeats
end

-- Each seat's share of some finished games. A draw is split between all the seats.
local function shares(counts, seats, weight)
  local games, list = counts.draw or 0, {}
  for _, seat in ipairs(seats) do
    games = games + (counts[seat] or 0)
  end
  for i, seat in ipairs(seats) do
    local share, low, high = estimates.share((counts[seat] or 0) + (counts.draw or 0) / #seats, games, weight)
    list[i] = { seat = seat, wins = counts[seat] or 0, share = share, low = low, high = high }
  end
  return list, games
end

local function first_moves(by_move, seats)
  local list = {}
  for i, move in ipairs(lists.sorted_keys(by_move)) do
    local all, games = shares(by_move[move], seats, repeats_in(by_move[move]):weight())
    list[i] = { move = move, games = games, south_share = all[1].share, low = all[1].low, high = all[1].high }
  end
  return list
end

-- What one kind of player made of a ruleset.
local function play_by(players, counts, seats, weight)
  local play = { players = players, course = course.figures(counts.course or {}, weight) }
  play.seats, play.games = shares(counts, seats, weight)
  play.first_moves, play.draw = first_moves(counts.first_moves or {}, seats), counts.draw or 0
  play.effective_games = statistics.round(play.games * weight, 1)
  return play
end

local function ladder(total, own, seats, by_playouts)
  local plays = { own }
  for number, rung in ipairs(rungs.ladder_of(by_playouts)) do
    local counts = total.ladder[tostring(number)]
    plays[#plays + 1] = counts and play_by(rung.name, counts, seats, repeats_in(counts):weight())
  end
  return lists.copy(
    fairness.of(plays, total.perfect),
    { solvable = not by_playouts, unfinished = total.ladder.unfinished }
  )
end

local function figures(header, number, total)
  local spec, by_bots, solitaire = header.specs[number], header.bots ~= nil, header.players[number] == 1
  local wide = header.wide and header.wide[tostring(number)]
  local seats, repeats = wide or sides.BOTH, repeats_in(total, "bots")
  local own = play_by("random play", total, seats, repeats:weight())
  local games = own.games + total.unfinished
  local result = {
    game = spec,
    games = games,
    endings = {},
    skill = {},
    longest_move = total.longest,
    endless_moves = not by_bots and total.endless or nil, -- only random play draws them
    endless_example = total.endless_example,
    solitaire = solitaire or nil,
    too_long_for_skill = header.too_long,
  }
  for _, key in ipairs(lists.append({ "draw", "unfinished", "forfeits" }, seats)) do
    result[key] = total[key] or 0 --[[@as any]]
  end
  local finished, south = own.games, own.seats[1]
  result.south_share, result.south_share_low, result.south_share_high = south.share, south.low, south.high
  result.seats, result.course, result.first_moves = own.seats, own.course, own.first_moves
  result.fairness = header.ladder and ladder(total, not by_bots and own or nil, seats, wide)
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
  for i, rung in ipairs(total.skill.games and not solitaire and rungs.skills_of(wide) or {}) do
    local weight = repeats_in(total, "skill" .. i):weight()
    local score, low, high = estimates.share(total.skill["halves " .. i] / #seats, total.skill.games, weight)
    result.skill[i] = { players = rung.name, games = total.skill.games, score = score, low = low, high = high }
    result.skill[i].unfinished = total.skill["unfinished " .. i]
  end
  return result
end

---@param header table
---@param parts table[][] for each shard, a tally for each ruleset
---@return table[] results one for each ruleset
---@return table[] totals their tallies
function summary.of(header, parts)
  local results, totals = {}, {}
  for i in ipairs(header.specs) do
    totals[i] = tally.new()
    for _, part in ipairs(parts) do
      tally.add(totals[i], part[i])
    end
    results[i] = figures(header, i, totals[i])
  end
  return results, totals
end

return summary
