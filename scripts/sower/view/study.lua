-- A study for the terminal, and as CSV.
local layout = require "sower.base.layout"
local out = require "sower.faces.out"
local summary = require "sower.analysis.study.summary"
local text = require "sower.base.text"

local reports = {}

local COLUMNS = text.words [[game games south north draw unfinished south_share south_share_low south_share_high
  mean_margin mean_moves median_moves max_moves mean_choices mean_laps longest_move endless_moves]]

local function bar(share) return (out.unicode and "█" or "#"):rep(math.ceil(share * 40)) end

local function chart(title, bars)
  local most, rows = 1, {}
  for _, each in ipairs(bars) do
    most = math.max(most, each.games)
  end
  for i, each in ipairs(bars) do
    rows[i] = {
      each.from == each.to and tostring(each.from) or ("%d to %d"):format(each.from, each.to),
      tostring(each.games),
      bar(each.games / most),
    }
  end
  out.say("\n%s\n%s", out.paint("bold", title), layout.columns(rows, "  "))
end

local function sweep(results)
  local rows = { { "", "South", "Draws", "Moves", "Choices", "Laps", "South, 0 to 100%" } }
  for i, r in ipairs(results) do
    rows[i + 1] = {
      text.line(r.game),
      ("%s +-%.1f"):format(summary.percent(r.south_share), 50 * (r.south_share_high - r.south_share_low)),
      summary.percent(r.draw, r.games),
      ("%.1f"):format(r.mean_moves),
      ("%.1f"):format(r.mean_choices),
      ("%.2f"):format(r.mean_laps),
      bar(r.south_share / 2),
    }
  end
  return rows
end

---@param study table
function reports.terminal(study)
  local results = study.results
  out.say(layout.columns(#results <= 2 and summary.rows(results) or sweep(results)) .. "\n")
  local conclusion = summary.conclusion(results)
  if conclusion then out.paragraph(conclusion) end
  for i, note in ipairs(summary.notes(study)) do
    if i == 1 or #results <= 2 then out.paragraph(note) end
  end
  for _, result in ipairs(results) do
    out.say("\n" .. out.paint("bold", ("How %s ends"):format(text.line(result.game))))
    for _, ending in ipairs(result.endings) do
      out.paragraph(ending.why, ("%8s  "):format(summary.percent(ending.games, result.games)))
    end
  end
  if #results == 1 then
    chart("Moves a game", results[1].lengths)
    chart("South's final margin", results[1].margins)
  elseif study.difference then
    local found = study.difference
    out.say("\n" .. out.paint("bold", "The shortest game found in which they differ"))
    if found.moves ~= "" then out.paragraph(found.moves, "  ") end
    out.paragraph(text.capital(found.what) .. ".", "  ")
    out.say(
      layout.columns(
        { { text.line(results[1].game), found.positions[1] }, { text.line(results[2].game), found.positions[2] } },
        "  "
      )
    )
  elseif #results == 2 then
    out.say "\nNo game was found in which they differ."
  end
end

-- A spreadsheet would run a cell that starts like a formula.
local function cell(value)
  if type(value) ~= "string" then return tostring(value or "") end
  return '"' .. text.line(value):gsub("^[=+%-@]", "'%0"):gsub('"', '""') .. '"'
end

---@param study table
---@return string
function reports.csv(study)
  local lines = { table.concat(COLUMNS, ",") }
  for _, result in ipairs(study.results) do
    local cells = {}
    for i, key in ipairs(COLUMNS) do
      cells[i] = cell(result[key])
    end
    lines[#lines + 1] = table.concat(cells, ",")
  end
  return table.concat(lines, "\r\n") .. "\r\n"
end

return reports
