-- A position as SVG.
local layout = require "sower.base.layout"
local lists = require "sower.base.lists"
local picture = require "sower.game.picture"
local places = require "sower.game.places"
local text = require "sower.base.text"

local svg = {}

local STEP, MARGIN = 52, 12 -- pixels

---Text that stays text in XML and HTML.
---@param s any
---@return string
function svg.escape(s)
  return (
    text.line(s):gsub("\xef\xbf[\xbe\xbf]", "?"):gsub("[&<>\"']", function(c) return ("&#%d;"):format(c:byte()) end)
  )
end

local function label(x, y, words, size)
  return ('<text x="%g" y="%g" font-size="%d" text-anchor="middle">%s</text>'):format(x, y, size, svg.escape(words))
end

local function document(width, height, title, parts)
  return (
    '<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" viewBox="0 0 %d %d" font-family="sans-serif" role="img">\n'
    .. "<title>%s</title>\n%s\n</svg>\n"
  ):format(width, height, width, height, svg.escape(title), table.concat(parts, "\n"))
end

local function pit(game, board, place, notes)
  local x, y, w, h = MARGIN + place.x * STEP, MARGIN + place.y * STEP, place.w * STEP - 6, place.h * STEP - 6
  local is_hole, marks = place.kind == "hole", board.marks[place.name] or {}
  local count = is_hole and board.seeds[place.name]
    or (place.kind == "store" and board.scores or board.reserves or {})[place.seat]
    or 0
  local name = place.label or is_hole and place.name or text.capital(place.kind == "store" and place.seat or place.name)
  for _, mark in ipairs(lists.sorted_keys(marks)) do
    notes[#notes + 1] = ("%s %s%s"):format(place.name, mark, marks[mark] == true and "" or " " .. marks[mark])
  end
  for _, kind in ipairs(place.kind == "reserve" and {} or game.plan.pieces) do
    local held = board.pieces[is_hole and place.name or place.seat][kind.name]
    notes[#notes + 1] = held > 0 and ("%s %d %s"):format(is_hole and place.name or name, held, kind.name) or nil
  end
  local shape = '<rect x="%.1f" y="%.1f" width="%.1f" height="%.1f" rx="%.1f" fill="%s" stroke="#333"/>'
  return shape:format(x - w / 2, y - h / 2, w, h, math.min(w, h) / 2, next(marks) and "#ccc" or "#fff")
    .. label(x, y - 9, name, 9)
    .. ((count > 0 or not is_hole) and label(x, y + 9, count, 15) or "")
end

---@param game sower.Game
---@param state sower.State
---@return string
function svg.position(game, state)
  local board = picture.of(game, state)
  local where, winner = places(game.plan, not board.scores), board.winner
  local width, bottom = math.ceil(where.width * STEP) + 2 * MARGIN, math.ceil(where.height * STEP) + 2 * MARGIN
  local notes =
    { winner == "draw" and "A draw" or text.capital(winner and winner .. " has won" or board.turn .. " to move") }
  local parts = {
    ('<rect x="1" y="1" width="%d" height="%d" rx="20" fill="#f3e9d7" stroke="#333"/>'):format(width - 2, bottom - 2),
  }
  for _, place in ipairs(where) do
    parts[#parts + 1] = pit(game, board, place, notes)
  end
  notes[#notes + 1] = (board.out or 0) > 0 and board.out .. " out of the game" or nil
  for line in layout.wrap(table.concat(notes, "; "), width // 7):gmatch "[^\n]+" do
    bottom = bottom + 16
    parts[#parts + 1] = label(width / 2, bottom, line, 12)
  end
  return document(width, bottom + 6, ("%s: %s"):format(game.name, board.line), parts)
end

return svg
