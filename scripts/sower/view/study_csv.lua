-- A study as CSV, with a row for each ruleset.
local figures = require "sower.view.study_figures"
local lists = require "sower.base.lists"
local text = require "sower.base.text"

local COLUMNS = text.words [[game games south north draw unfinished south_share south_share_low south_share_high
  mean_margin mean_moves median_moves max_moves mean_choices mean_laps longest_move endless_moves]]

-- A spreadsheet would run a cell that starts like a formula.
local function cell(value)
  if type(value) ~= "string" then return tostring(value or "") end
  return '"' .. text.line(value):gsub("^[=+%-@]", "'%0"):gsub('"', '""') .. '"'
end

-- Each column's name, and how to find its value in a result. Those of 0.1.0 come first.
local function columns_of(results)
  local columns, known = {}, {}
  local function add(name, value)
    columns[#columns + 1], known[name] = not known[name] and { name = name, value = value } or nil, true
  end
  local function add_interval(name, key, find)
    for _, field in ipairs { key, "low", "high" } do
      add(field == key and name or name .. "_" .. field, function(result) return (find(result) or {})[field] end)
    end
  end
  for _, key in ipairs(COLUMNS) do
    add(key, function(result) return result[key] end)
  end
  for i in ipairs(figures.rungs(results)) do
    add_interval("skill_" .. i, "score", function(result) return result.skill[i] end)
  end
  for _, kind in ipairs(figures.COURSE) do
    add_interval(kind[1], "value", function(result) return result.course and result.course[kind[1]] end)
  end
  for _, seat in ipairs(figures.seats(results)) do
    add(seat, function(result) return result[seat] end)
    add_interval(seat .. "_share", "share", function(result) return figures.seat(result, seat) end)
  end
  for _, each in ipairs(results) do
    for _, rung in ipairs(each.fairness and each.fairness.rungs or {}) do
      add_interval(
        "south_share_" .. rung.players:gsub("^a ", ""):gsub(",", ""):gsub(" ", "_"),
        "share",
        function(result)
          for _, own in ipairs(result.fairness.rungs) do
            if own.players == rung.players then return own.seats[1] end
          end
        end
      )
    end
  end
  return columns
end

---@param study sower.StudyReport
---@return string
return function(study)
  local columns = columns_of(study.results)
  local lines = { table.concat(lists.map(columns, function(column) return column.name end), ",") }
  for _, result in ipairs(study.results) do
    lines[#lines + 1] = table.concat(lists.map(columns, function(column) return cell(column.value(result)) end), ",")
  end
  return table.concat(lines, "\r\n") .. "\r\n"
end
