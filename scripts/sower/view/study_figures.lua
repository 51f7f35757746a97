-- The figures and sentences that a study's terminal report and its page share.
local lists = require "sower.base.lists"
local summary = require "sower.analysis.study.summary"
local text = require "sower.base.text"

local figures = {}

---@param part number
---@param whole? number
---@return string
function figures.percent(part, whole) return ("%.1f%%"):format(100 * part / math.max(1, whole or 1)) end

local function range(value, low, high)
  return ("%s (%.1f to %.1f)"):format(figures.percent(value), 100 * low, 100 * high)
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
  row("South's share", function(r) return range(r.south_share, r.south_share_low, r.south_share_high) end)
  row("Won, lost, drawn", function(r) return ("%d, %d, %d"):format(r.south, r.north, r.draw) end)
  row("Draws", function(r) return figures.percent(r.draw, r.games) end)
  row("Mean margin", function(r) return ("%+.2f"):format(r.mean_margin) end)
  row("Moves a game", function(r) return ("%.1f (most %d)"):format(r.mean_moves, r.max_moves) end)
  row("Choices a move", function(r) return ("%.1f"):format(r.mean_choices) end)
  row("Laps a move", function(r) return ("%.2f (most %d)"):format(r.mean_laps, r.longest_move) end)
  if results[1].endless_moves then row("Endless moves met", function(r) return tostring(r.endless_moves) end) end
  for i in ipairs(figures.rungs(results)) do
    row("Skill " .. i, function(r) return figures.skill(r, i) end)
  end
  return rows
end

---What the figures rest on, in sentences.
---@param study sower.StudyReport
---@return string[]
function figures.notes(study)
  local notes, bots = {}, study.bots
  local function add(format, ...) notes[#notes + 1] = format:format(...) end
  add(
    "%s of each ruleset, %s, seed %d. South's share counts a draw as half; ranges are 95%% intervals.",
    text.count(study.results[1].games, "game"),
    bots and text.line(("%s as South against %s"):format(bots.south, bots.north)) or "random play",
    study.seed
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
  for i, rung in ipairs(figures.rungs(study.results)) do
    add("Skill %d is the score of %s, over %d games.", i, rung.players, rung.games)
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
    local gap, chance = summary.gap(results[1], results[2])
    local sentence = "The shares differ by %.1f points, %s the %.1f that chance could explain."
    return sentence:format(100 * gap, gap > chance and "more than" or "within", 100 * chance)
  elseif #results == 1 then
    local leader = results[1].south_share_low > 0.5 and "South" or results[1].south_share_high < 0.5 and "North"
    if not leader then return "Neither seat's edge is more than chance." end
    if bots and bots.south ~= bots.north then
      return leader .. " did better, but the players differ, so that need not come from the seat."
    end
    return leader .. " has an edge that is more than chance. With stronger players it may not."
  end
end

return figures
