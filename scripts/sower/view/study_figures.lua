-- The figures and sentences that a study's terminal report and its page share.
local estimates = require "sower.analysis.study.estimates"
local fairness = require "sower.analysis.study.fairness"
local lists = require "sower.base.lists"
local text = require "sower.base.text"

local figures = {}

---@param part number
---@param whole? number
---@return string
function figures.percent(part, whole) return ("%.1f%%"):format(100 * part / math.max(1, whole or 1)) end

local function range(value, low, high)
  return ("%s (%.1f to %.1f)"):format(figures.percent(value), 100 * low, 100 * high)
end

---A share and its interval.
---@param seat { share: number, low: number, high: number }
---@return string
function figures.share(seat) return range(seat.share, seat.low, seat.high) end

---The figures of sower.Course: the key, the title, and whether it is a share.
figures.COURSE = {
  { "lead_changes", "Changes of lead" },
  { "comebacks", "Comebacks", true },
  { "decided", "Decided at", true },
}

---@param course? sower.Course
---@param kind table one of COURSE
---@param briefly? boolean with no interval
---@return string
function figures.course(course, kind, briefly)
  local figure = course and course[kind[1]]
  if not figure then return "-" end
  local format, scale = kind[3] and "%.0f" or "%.1f", kind[3] and 100 or 1
  local value = format:format(scale * figure.value) .. (kind[3] and "%" or "")
  if briefly or not figure.low then return value end
  return ("%s (" .. format .. " to " .. format .. ")"):format(value, scale * figure.low, scale * figure.high)
end

---The course of the first ruleset that has one.
---@param results table[]
---@return sower.Course?
function figures.any_course(results)
  for _, result in ipairs(results) do
    if result.course then return result.course end
  end
end

---The seats whose shares are worth showing: all of them, unless every ruleset has two.
---@param results table[]
---@return string[]
function figures.seats(results)
  local names, seen = { "south" }, { south = true }
  for _, result in ipairs(results) do
    for _, seat in ipairs(result.seats[3] and result.seats or {}) do
      names[#names + 1], seen[seat.seat] = not seen[seat.seat] and seat.seat or nil, true
    end
  end
  return names
end

---@param play { seats: table[] } a result or a rung
---@param name string
---@return { share: number, low: number, high: number, wins: integer }?
function figures.seat(play, name)
  for _, seat in ipairs(play.seats) do
    if seat.seat == name then return seat end
  end
end

---@param result table
---@param number integer
---@return string
function figures.skill(result, number)
  local rung = result.skill[number]
  return rung and range(rung.score, rung.low, rung.high) or "-"
end

---The skill figures of the first ruleset that has any.
---@param results table[]
---@return table[]
function figures.rungs(results)
  for _, result in ipairs(results) do
    if result.skill[1] then return result.skill end
  end
  return {}
end

---The headline figures, a row for each and a column for each ruleset.
---@param results table[]
---@return string[][]
function figures.rows(results)
  local rows = {}
  local function row(name, figure) rows[#rows + 1] = lists.append({ name }, lists.map(results, figure)) end
  row("", function(r) return text.line(r.game) end)
  for _, name in ipairs(figures.seats(results)) do
    row(text.capital(name) .. "'s share", function(r)
      local seat = figures.seat(r, name)
      return seat and figures.share(seat) or "-"
    end)
  end
  row(
    "Won, lost, drawn",
    function(r) return ("%d, %d, %d"):format(r.south, r.games - r.south - r.draw - r.unfinished, r.draw) end
  )
  row("Draws", function(r) return figures.percent(r.draw, r.games) end)
  row("Mean margin", function(r) return ("%+.2f"):format(r.mean_margin) end)
  row("Moves a game", function(r) return ("%.1f (most %d)"):format(r.mean_moves, r.max_moves) end)
  row("Choices a move", function(r) return ("%.1f"):format(r.mean_choices) end)
  row("Laps a move", function(r) return ("%.2f (most %d)"):format(r.mean_laps, r.longest_move) end)
  if results[1].endless_moves then row("Endless moves met", function(r) return tostring(r.endless_moves) end) end
  for _, kind in ipairs(figures.any_course(results) and figures.COURSE or {}) do
    row(kind[2], function(r) return figures.course(r.course, kind) end)
  end
  for i in ipairs(figures.rungs(results)) do
    row("Skill " .. i, function(r) return figures.skill(r, i) end)
  end
  return rows
end

local function players_of(study)
  local bots, seats = study.bots, figures.seats(study.results)
  if not bots then return "random play" end
  if not seats[2] then return text.line(("%s as South against %s"):format(bots.south, bots.north)) end
  local seated = lists.map(seats, function(seat) return ("%s as %s"):format(bots[seat], text.capital(seat)) end)
  return text.line(text.series(seated, "and"))
end

local function all_alike(bots)
  for _, bot in pairs(bots) do
    if bot ~= bots.south then return false end
  end
  return true
end

---What the figures rest on, in sentences.
---@param study sower.StudyReport
---@return string[]
function figures.notes(study)
  local notes, bots = {}, study.bots
  local function add(format, ...) notes[#notes + 1] = format:format(...) end
  add(
    "%s of each ruleset, %s, seed %d. %s; ranges are 95%% intervals.",
    text.count(study.results[1].games, "game"),
    players_of(study),
    study.seed,
    figures.seats(study.results)[2] and "A draw is split between the seats" or "South's share counts a draw as half"
  )
  for _, r in ipairs(study.results) do
    local name = text.line(r.game)
    if r.unfinished > 0 then
      add("South's share in %s leaves out %s.", name, text.count(r.unfinished, "unfinished game"))
    end
    if bots and not r.effective_games then
      add("Sower 0.1.0 did not note repeated games, so the interval for %s may be too narrow.", name)
    elseif bots and r.effective_games < 0.9 * (r.games - r.unfinished) then
      add("Games of %s were repeated, so they count as %.0f. A longer --opening varies them.", name, r.effective_games)
    end
  end
  if figures.any_course(study.results) then
    add("A comeback is a win from behind at halfway. A game is decided when its winner takes the lead for good.")
  end
  local told = {}
  for _, r in ipairs(study.results) do
    for i, rung in ipairs(r.skill) do
      if not told[rung.players] then
        add("Skill %d is the score of %s, over %s.", i, rung.players, text.count(rung.games, "game"))
      end
      told[rung.players] = true
      if rung.unfinished then
        add("Skill %d in %s counts %s as drawn.", i, text.line(r.game), text.count(rung.unfinished, "unfinished game"))
      end
    end
  end
  if study.results[1].too_long_for_skill then
    add "The games are long, so skill is measured only if you give --skill."
  end
  return notes
end

---What the shares of one ruleset or of two show.
---@param study sower.StudyReport
---@return string?
function figures.conclusion(study)
  local results, bots = study.results, study.bots
  for _, result in ipairs(results) do
    if result.forfeits > 0 then return "Bots forfeited games, so the shares do not show how the rules play." end
    if result.solitaire then return "In a solitaire, South's share is how often it was solved." end
  end
  if #results == 2 then
    local gap, chance = estimates.gap(results[1].seats[1], results[2].seats[1])
    local paired = study.effects and study.effects[1].figures.south_share
    if paired and paired.low then chance = (paired.high - paired.low) / 2 end
    local sentence = "The shares differ by %.1f points, %s the %.1f that chance could explain."
    return sentence:format(100 * gap, gap > chance and "more than" or "within", 100 * chance)
  elseif #results == 1 then
    local ladder = results[1].fairness
    local caveat = not ladder and " With stronger players that may change: --ladder 200 tries them."
      or ladder.disagree and " But the answer depends on how well the game is played, as the table below shows."
      or ""
    local leader = fairness.leader(results[1].seats)
    if not leader then
      return (results[1].seats[3] and "No" or "Neither") .. " seat's edge is more than chance." .. caveat
    end
    if bots and not all_alike(bots) then
      return text.capital(leader) .. " did better, but the players differ, so that need not come from the seat."
    end
    return text.capital(leader) .. " has an edge that is more than chance." .. caveat
  end
end

return figures
