-- How a game swung, as a graph in text: South's lead rises above the axis, and the other side's falls below.
local layout = require "sower.base.layout"

local swings = {}

local HEIGHT = 3 -- rows on each side of the axis
local MARGIN, MAX_WIDTH = 12, 88 -- columns
local UNICODE = { full = "█", above = "▄", below = "▀", axis = "─", wall = "┤" }
local ASCII = { full = "#", above = ".", below = "'", axis = "-", wall = "|" }

-- Each column has one position, or part of one, or several; of several it shows the last.
local function columns_of(review, width)
  local count, columns, worst = #review.points, {}, {}
  width = count <= width and count * math.min(3, width // count) or width
  for _, remark in ipairs(review.remarks) do
    worst[remark.index * width // count + 1] = remark.kind ~= "unclear" or nil
  end
  for i = 1, width do
    columns[i] = { point = review.points[(i * count - 1) // width + 1], has_mistake = worst[i] }
  end
  return columns
end

local function numbers_under(columns)
  local last, line = columns[#columns].point.number, ""
  local every = last <= 12 and 1 or last <= 50 and 5 or 10 * (last // 100 + 1)
  local due = 1
  for i, column in ipairs(columns) do
    local number = column.point.number
    if number >= due and (i == 1 or #line < i - 1) then
      line, due = layout.pad(line, i - 1) .. number, (number // every + 1) * every
    end
  end
  return line
end

---@param review sower.Review
---@param rival string what to call the side below the axis
---@param style sower.Style
---@return string
function swings.draw(review, rival, style)
  local marks, lines = style.unicode and UNICODE or ASCII, {}
  local columns = columns_of(review, math.min(style.width - 1, MAX_WIDTH) - MARGIN)
  local edge = review.in_seeds and (" +%d"):format(review.scale) or ""
  local labels = { [HEIGHT] = "South" .. edge, [-HEIGHT] = rival ~= "" and rival .. edge or "", [0] = "level" }
  for row = HEIGHT, -HEIGHT, -1 do
    local cells = {}
    for i, column in ipairs(columns) do
      local halves = math.floor((row < 0 and -1 or 1) * column.point.lead / review.scale * 2 * HEIGHT + 0.5)
      local over = halves - 2 * (math.abs(row) - 1)
      cells[i] = over >= 2 and marks.full or over == 1 and (row > 0 and marks.above or marks.below) or " "
      if row == 0 then cells[i] = column.has_mistake and style.paint("bad", "?") or marks.axis end
    end
    local label, bars = labels[row] or "", table.concat(cells):gsub(" +$", "")
    bars = row == 0 and bars or style.paint(row > 0 and "south" or "north", bars)
    lines[#lines + 1] = ("%s%s %s%s"):format((" "):rep(MARGIN - 2 - #label), label, marks.wall, bars)
  end
  lines[#lines + 1] = style.paint("dim", (" "):rep(MARGIN - 6) .. "move  " .. numbers_under(columns))
  return table.concat(lines, "\n")
end

return swings
