-- A study for the terminal, as CSV and as JSON.
local Lines = require "sower.view.lines"
local figures = require "sower.view.study_figures"
local json = require "sower.base.json"
local layout = require "sower.base.layout"
local lists = require "sower.base.lists"
local text = require "sower.base.text"

local reports = {}

local COLUMNS = text.words [[game games south north draw unfinished south_share south_share_low south_share_high
  mean_margin mean_moves median_moves max_moves mean_choices mean_laps longest_move endless_moves]]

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

-- Many rulesets get a row each.
local function sweep(results, style)
  local rows, skills =
    { { "", "South", "Draws", "Moves", "Choices", "Laps", "South, 0 to 100%" } }, { { "", "Skill 1", "Skill 2" } }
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
    skills[i + 1] = { text.line(r.game), figures.skill(r, 1), figures.skill(r, 2) }
  end
  return layout.columns(rows) .. (figures.rungs(results)[1] and "\n\n" .. layout.columns(skills) or "")
end

---@param study sower.StudyReport
---@param style sower.Style
---@return string
function reports.terminal(study, style)
  local results, found, conclusion, lines = study.results, study.difference, figures.conclusion(study), Lines.new(style)
  local function heading(format, name) lines:add("\n" .. style.paint("bold", format:format(text.line(name)))) end
  lines:add("%s\n", #results <= 2 and layout.columns(figures.rows(results)) or sweep(results, style))
  if conclusion then lines:paragraph(conclusion) end
  for _, note in ipairs(figures.notes(study)) do
    lines:paragraph(note)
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
    heading "Moves a game"
    lines:add(chart(results[1].lengths, style))
    heading "South's final margin"
    lines:add(chart(results[1].margins, style))
  elseif found then
    heading "The shortest game found in which they differ"
    if found.moves ~= "" then lines:paragraph(found.moves, "  ") end
    lines:paragraph(text.capital(found.what) .. ".", "  ")
    local one, other = text.line(results[1].game), text.line(results[2].game)
    lines:add(layout.columns({ { one, found.positions[1] }, { other, found.positions[2] } }, "  "))
  elseif #results == 2 then
    lines:add "\nNo game was found in which they differ."
  end
  return tostring(lines)
end

-- A spreadsheet would run a cell that starts like a formula.
local function cell(value)
  if type(value) ~= "string" then return tostring(value or "") end
  return '"' .. text.line(value):gsub("^[=+%-@]", "'%0"):gsub('"', '""') .. '"'
end

---@param study sower.StudyReport
---@return string
function reports.csv(study)
  local lines, rungs = { table.concat(COLUMNS, ",") }, #figures.rungs(study.results)
  for i = 1, rungs do
    lines[1] = ("%s,skill_%d,skill_%d_low,skill_%d_high"):format(lines[1], i, i, i)
  end
  for _, result in ipairs(study.results) do
    local cells = lists.map(COLUMNS, function(key) return cell(result[key]) end)
    for i = 1, rungs do
      local rung = result.skill[i] or {}
      lists.append(cells, { cell(rung.score), cell(rung.low), cell(rung.high) })
    end
    lines[#lines + 1] = table.concat(cells, ",")
  end
  return table.concat(lines, "\r\n") .. "\r\n"
end

---One ruleset's figures stand at the top level.
---@param study sower.StudyReport
---@return string
function reports.json(study)
  if #study.results > 1 then return json.encode(study) end
  return json.encode(lists.copy(study.results[1], { seed = study.seed, bots = study.bots }))
end

return reports
