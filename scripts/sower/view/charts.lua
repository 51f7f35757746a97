-- Charts as SVG, to go inside a page.
local escape = require("sower.view.svg").escape
local layout = require "sower.base.layout"

local charts = {}

local FULL, ROW, LETTER = 220, 18, 7 -- pixels
local COLOURS = { "#999", "#e69f00", "#56b4e9", "#003f7f" }
local DASHES = { "2 3", "6 3", "none", "none" }

local function label(x, y, words, anchor)
  return ('<text x="%.1f" y="%.1f" text-anchor="%s">%s</text>'):format(x, y, anchor, escape(words))
end

local function stroke(colour, format, ...)
  return ('<path d="%s" stroke="%s" fill="none"/>'):format(format:format(...), colour)
end

local function chart(title, width, height, parts)
  width = math.max(width, (LETTER + 1) * layout.width(title))
  local frame = '<svg width="%d" height="%d" viewBox="0 0 %d %d" font-size="12" role="img"><title>%s</title>\n'
    .. '<text y="14" font-size="14">%s</text>\n%s\n</svg>\n'
  return frame:format(width, height, width, height, escape(title), escape(title), table.concat(parts, "\n"))
end

local function widest(rows)
  local width = 0
  for _, row in ipairs(rows) do
    width = math.max(width, LETTER * layout.width(row.name) + 10)
  end
  return width
end

---@class sower.ChartRow
---@field name string
---@field value number
---@field note string
---@field low? number
---@field high? number

-- A row's name, the band in which it is drawn, and its note.
local function band(left, y, row)
  return label(left - 6, y + 11, row.name, "end")
    .. ('<rect x="%d" y="%d" width="%d" height="14" fill="#f0f0f0"/>'):format(left, y, FULL)
    .. label(left + FULL + 8, y + 11, row.note, "start")
end

---@param title string
---@param rows sower.ChartRow[]
---@return string
function charts.bars(title, rows)
  local parts, left, most = {}, widest(rows), 1
  for _, row in ipairs(rows) do
    most = math.max(most, row.value)
  end
  for i, row in ipairs(rows) do
    local y = 8 + ROW * i
    parts[i] = band(left, y, row)
      .. ('<rect x="%d" y="%d" width="%.1f" height="14" fill="#6b9ac4"/>'):format(left, y, FULL * row.value / most)
  end
  return chart(title, left + FULL + 60, 32 + ROW * #rows, parts)
end

---A dot for each row, on the line of its interval.
---@param title string
---@param rows sower.ChartRow[]
---@param scale { low: number, high: number, mark: number?, show: fun(value: number): string } `mark` gets a line
---@return string
function charts.intervals(title, rows, scale)
  local parts, left, bottom = {}, math.max(widest(rows), 24), 8 + ROW * (#rows + 1)
  local function x_of(value) return left + FULL * (value - scale.low) / (scale.high - scale.low) end
  for i, row in ipairs(rows) do
    local y = 8 + ROW * i
    parts[i] = band(left, y, row)
      .. (row.low and stroke("#222", "M%.1f %dv8m0 -4H%.1fm0 -4v8", x_of(row.low), y + 3, x_of(row.high)) or "")
      .. ('<circle cx="%.1f" cy="%d" r="3.5" fill="#1f66a8"/>'):format(x_of(row.value), y + 7)
  end
  parts[#parts + 1] = scale.mark and stroke("#b33", "M%.1f 22V%d", x_of(scale.mark), bottom)
  for _, value in ipairs { scale.low, scale.high, scale.mark } do
    parts[#parts + 1] = label(x_of(value), bottom + 12, scale.show(value), "middle")
  end
  return chart(title, left + FULL + 60, bottom + 18, parts)
end

---Up to four lines, each of shares at equal steps through a game.
---@param title string
---@param lines { name: string, shares: number[] }[]
---@return string
function charts.curves(title, lines)
  local parts, left, top, height = {}, 42, 30, 140
  for percent = 0, 100, 50 do
    local x, y = left + FULL * percent / 100, top + height * (1 - percent / 100)
    parts[#parts + 1] = stroke("#ddd", "M%d %.1fh%dM%.1f %dv%d", left, y, FULL, x, top, height)
      .. label(left - 6, y + 4, percent .. "%", "end")
      .. label(x, top + height + 15, ({ [0] = "start", [50] = "halfway", [100] = "end" })[percent], "middle")
  end
  for i, line in ipairs(lines) do
    local points, pen, y = {}, #COLOURS - #lines + i, top + ROW * i - 10
    for step, share in ipairs(line.shares) do
      points[step] = ("%.1f %.1f"):format(left + FULL * step / #line.shares, top + height * (1 - share))
    end
    local drawn = '<path d="M%sM%d %dh24" stroke="%s" stroke-dasharray="%s" stroke-width="2" fill="none"/>'
    parts[#parts + 1] = drawn:format(table.concat(points, "L"), left + FULL + 12, y, COLOURS[pen], DASHES[pen])
      .. label(left + FULL + 42, y + 4, line.name, "start")
  end
  return chart(title, left + FULL + 42 + widest(lines), top + height + 22, parts)
end

return charts
