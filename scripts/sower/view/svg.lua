-- Pictures as SVG: a position, and the charts of a study.
local holes = require "sower.game.holes"
local layout = require "sower.base.layout"
local lists = require "sower.base.lists"
local picture = require "sower.game.picture"
local text = require "sower.base.text"

local svg = {}

local STEP, RADIUS = 44, 18

---Text that stays text in XML and HTML.
---@param s any
---@return string
function svg.escape(s)
  return (
    text.line(s):gsub("\xef\xbf[\xbe\xbf]", "?"):gsub("[&<>\"']", function(c) return ("&#%d;"):format(c:byte()) end)
  )
end

local function label(x, y, words, size, anchor)
  return ('<text x="%g" y="%g" font-size="%d" text-anchor="%s">%s</text>'):format(
    x,
    y,
    size,
    anchor or "middle",
    svg.escape(words)
  )
end

local function document(width, height, title, parts)
  return (
    '<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" viewBox="0 0 %d %d" font-family="sans-serif" role="img">\n'
    .. "<title>%s</title>\n%s\n</svg>\n"
  ):format(width, height, width, height, svg.escape(title), table.concat(parts, "\n"))
end

---@param game sower.Game
---@param state sower.State
---@return string
function svg.position(game, state)
  local board, rows, columns, notes = picture.of(game, state), game.plan.rows, game.plan.columns, {}
  local left, top, width, height = 24 + STEP, 24, (columns + 2) * STEP, rows * STEP
  local parts = {
    ('<rect x="20" y="20" width="%d" height="%d" rx="14" fill="#f3e9d7" stroke="#333"/>'):format(width + 8, height + 8),
  }
  for index = 1, rows * columns do
    local hole, column, row = holes.name(game.plan, index), (index - 1) % columns, (index - 1) // columns
    local x, y, marks = left + (column + 0.5) * STEP, top + (rows - row - 0.5) * STEP, board.marks[hole] or {}
    for _, name in ipairs(lists.sorted_keys(marks)) do
      notes[#notes + 1] = ("%s %s%s"):format(hole, name, marks[name] == true and "" or " " .. marks[name])
    end
    if board.seeds[hole] then
      parts[#parts + 1] = ('<circle cx="%g" cy="%g" r="%d" fill="%s" stroke="#333"/>'):format(
        x,
        y,
        RADIUS,
        next(marks) and "#ccc" or "#fff"
      )
      parts[#parts + 1] = board.seeds[hole] > 0 and label(x, y + 5, board.seeds[hole], 15) or nil
    end
    parts[#parts + 1] = row == 0 and label(x, 14, hole:sub(1, -2), 12) or nil
    parts[#parts + 1] = column == 0 and label(9, y + 4, row + 1, 12) or nil
  end
  local south_is_right = not (game.plan.sow_stores and game.plan.way == -1)
  for i = 1, board.scores and game.plan.players or 0 do
    local side = i == 1 and "south" or "north"
    local x = (i == 1) == south_is_right and left + (columns + 0.5) * STEP or left - STEP / 2
    parts[#parts + 1] = ('<rect x="%g" y="%d" width="36" height="%d" rx="18" fill="#fff" stroke="#333"/>'):format(
      x - RADIUS,
      top + 4,
      height - 8
    )
    parts[#parts + 1] = label(x, top + height / 2 + 5, board.scores[side], 15) .. label(x, 14, text.capital(side), 12)
  end
  if board.reserves then
    notes[#notes + 1] = ("reserves %d and %d"):format(board.reserves.south, board.reserves.north)
  end
  local winner = board.winner
  table.insert(
    notes,
    1,
    winner == "draw" and "A draw" or text.capital(winner and winner .. " has won" or board.turn .. " to move")
  )
  local bottom = top + height + 6
  for line in layout.wrap(table.concat(notes, "; "), width // 7):gmatch "[^\n]+" do
    bottom = bottom + 16
    parts[#parts + 1] = label(24 + width / 2, bottom, line, 12)
  end
  return document(width + 32, bottom + 6, ("%s: %s"):format(game.name, board.line), parts)
end

---A bar for each row. With `low` and `high` it has a whisker.
---@param title string
---@param rows { name: string, value: number, note: string, low: number?, high: number? }[]
---@param most number the value of a full bar
---@return string
function svg.bars(title, rows, most)
  local parts, left, full = { label(0, 14, title, 14, "start") }, 0, 220
  for _, row in ipairs(rows) do
    left = math.max(left, 7 * layout.width(row.name) + 10)
  end
  for i, row in ipairs(rows) do
    local y = 8 + 18 * i
    parts[#parts + 1] = label(left - 6, y + 11, row.name, 12, "end")
      .. label(left + full + 6, y + 11, row.note, 12, "start")
      .. ('<rect x="%d" y="%d" width="%d" height="14" fill="#eee"/>'):format(left, y, full)
      .. ('<rect x="%d" y="%d" width="%.1f" height="14" fill="#6b9ac4"/>'):format(left, y, full * row.value / most)
    if row.low then
      parts[#parts + 1] = ('<path d="M%.1f %dv8m0 -4H%.1fm0 -4v8" stroke="#222" fill="none"/>'):format(
        left + full * row.low / most,
        y + 3,
        left + full * row.high / most
      )
    end
  end
  return document(left + full + 60, 32 + 18 * #rows, title, parts)
end

return svg
