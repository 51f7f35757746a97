-- Fitting text into columns and lines.
local unicode = require "sower.unicode"

local layout = {}

---@param s string
---@return integer
function layout.width(s) return unicode.width((s:gsub("\27%[[%d;]*m", ""))) end

---@param s string
---@param width integer
---@return string
function layout.pad(s, width) return s .. (" "):rep(width - layout.width(s)) end

---Fills lines to `width`. `first` goes before the first line, and as many spaces before the others.
---@param s string
---@param width integer
---@param first? string
---@return string
function layout.wrap(s, width, first)
  first = first or ""
  local margin = layout.width(first)
  local lines, line, used = {}, nil, 0
  for word in s:gmatch "%S+" do
    local size = layout.width(word)
    if line and used + 1 + size <= width then
      line, used = line .. " " .. word, used + 1 + size
    else
      lines[#lines + 1] = line
      line, used = (line and (" "):rep(margin) or first) .. word, margin + size
    end
  end
  lines[#lines + 1] = line or first
  return table.concat(lines, "\n")
end

---Lines up rows of cells in columns.
---@param rows string[][]
---@param indent? string
---@return string
function layout.columns(rows, indent)
  local widths, lines = {}, {}
  for _, row in ipairs(rows) do
    for i, cell in ipairs(row) do
      widths[i] = math.max(widths[i] or 0, layout.width(cell))
    end
  end
  for n, row in ipairs(rows) do
    local cells = {}
    for i, cell in ipairs(row) do
      cells[i] = i < #row and layout.pad(cell, widths[i]) or cell
    end
    lines[n] = (indent or "") .. table.concat(cells, "  "):gsub(" +$", "")
  end
  return table.concat(lines, "\n")
end

return layout
