-- A study for the terminal, and as JSON.
local Lines = require "sower.view.lines"
local difference = require "sower.view.difference"
local figures = require "sower.view.study_figures"
local layout = require "sower.base.layout"
local lists = require "sower.base.lists"
local tables = require "sower.view.study_tables"
local text = require "sower.base.text"

local reports = {}

local function bar(share, style) return (style.unicode and "█" or "#"):rep(math.ceil(share * 40)) end

local function chart(bars, style)
  local most, rows = 1, {}
  for _, each in ipairs(bars) do
    most = math.max(most, each.games)
  end
  for i, each in ipairs(bars) do
    local range = each.from == each.to and tostring(each.from) or ("%d to %d"):format(each.from, each.to)
    rows[i] = { range, tostring(each.games), bar(each.games / most, style) }
  end
  return layout.columns(rows, "  ")
end

-- A table that is too wide goes on below, with its first column again.
local function fitted(rows, width, indent)
  local function slice(from, to)
    return layout.columns(lists.map(rows, function(row) return { row[1], table.unpack(row, from, to) } end), indent)
  end
  local function fits(from, to)
    for line in slice(from, to):gmatch "[^\n]+" do
      if layout.width(line) > width then return false end
    end
    return true
  end
  local parts, from = {}, 2
  for to = 2, #rows[1] do
    if to == #rows[1] or not fits(from, to + 1) then
      parts[#parts + 1], from = slice(from, to), to + 1
    end
  end
  return table.concat(parts, "\n\n")
end

-- Many rulesets get a row each.
local function sweep(results, style)
  local rows = { { "", "South", "Draws", "Moves", "Choices", "Laps", "South, 0 to 100%" } }
  for i, r in ipairs(results) do
    local reach = math.max(r.south_share_high - r.south_share, r.south_share - r.south_share_low)
    rows[i + 1] = {
      text.line(r.game),
      ("%s +-%.1f"):format(figures.percent(r.south_share), 100 * reach),
      figures.percent(r.draw, r.games),
      ("%.1f"):format(r.mean_moves),
      ("%.1f"):format(r.mean_choices),
      ("%.2f"):format(r.mean_laps),
      bar(r.south_share / 2, style),
    }
  end
  local parts = { layout.columns(rows) }
  for _, more in ipairs(tables.sweep(results)) do
    parts[#parts + 1] = fitted(more, style.width)
  end
  return table.concat(parts, "\n\n")
end

---@param study sower.StudyReport
---@param style sower.Style
---@return string
function reports.terminal(study, style)
  local results, conclusion, lines = study.results, figures.conclusion(study), Lines.new(style)
  local function heading(format, name) lines:add("\n" .. style.paint("bold", format:format(text.line(name)))) end
  local function section(title, name, found)
    if not found then return end
    heading(title, name)
    lines:add(fitted(found.rows, style.width, "  "))
    if found.note then lines:paragraph(found.note, "  ") end
  end
  lines:add("%s\n", #results <= 2 and layout.columns(figures.rows(results)) or sweep(results, style))
  if conclusion then lines:paragraph(conclusion) end
  for _, note in ipairs(figures.notes(study)) do
    lines:paragraph(note)
  end
  section("What each option does", "", tables.effects(study.effects))
  for _, result in ipairs(results) do
    section("For whom %s is fair", result.game, tables.fairness(result))
  end
  for _, result in ipairs(results) do
    heading("How %s ends", result.game)
    for _, ending in ipairs(result.endings) do
      lines:paragraph(ending.why, ("%8s  "):format(figures.percent(ending.games, result.games)))
    end
    if result.endless_example then
      heading("An endless move in %s", result.game)
      lines:add(text.safe(("  %s in `%s`"):format(result.endless_example.move, result.endless_example.position)))
    end
  end
  if #results == 1 then
    section("South's share by first move", "", tables.first_moves(results[1], study.bots))
    heading "Moves a game"
    lines:add(chart(results[1].lengths, style))
    heading "South's final margin"
    lines:add(chart(results[1].margins, style))
  elseif #results == 2 then
    lines:add ""
    difference.add(lines, study, { results[1].game, results[2].game })
  end
  return tostring(lines)
end

---What --json prints. One ruleset's figures stand at the top level.
---@param study sower.StudyReport
---@return table
function reports.data(study)
  return #study.results > 1 and study or lists.copy(study.results[1], { seed = study.seed, bots = study.bots })
end

return reports
