-- Draws any game's board as text.
local holes = require "sower.game.holes"
local layout = require "sower.base.layout"
local lists = require "sower.base.lists"
local sides = require "sower.game.sides"
local text = require "sower.base.text"

local board = {}

local UNICODE =
  { top = { "┌", "┬", "┐" }, bottom = { "└", "┴", "┘" }, across = "─", wall = "│", empty = "·" }
local ASCII = { top = { "+", "+", "+" }, bottom = { "+", "+", "+" }, across = "-", wall = "|", empty = "." }

---@class sower.View
---@field before? sower.Picture to show what has changed since
---@field playable? table<string, boolean> holes to bracket
---@field players? table<string, string> who sits on each side
---@field flipped? boolean North at the bottom
---@field mid_move? boolean

local function right(s, width) return (" "):rep(width - layout.width(s)) .. s end

local function cell(shown, hole, view, width)
  local count = tostring(shown.seeds[hole])
  if not shown.seeds[hole] or (shown.marks[hole] or {}).closed and count == "0" then
    return right(view.paint("dim", "x") .. " ", width)
  end
  if view.playable and view.playable[hole] then return right(view.paint("playable", "[" .. count .. "]"), width) end
  return right((count == "0" and view.paint("dim", view.lines.empty) or count) .. " ", width)
end

local function change(now, before, view)
  if now == before then return "" end
  return view.paint(now > before and "good" or "bad", ("%+d"):format(now - before))
end

local function label(shown, side, view)
  local words =
    { view.paint(side, text.capital(side)) .. (view.players and (" (%s)"):format(view.players[side]) or "") }
  if shown.scores then
    local earlier = view.before and (view.before.scores or {})[side]
    local gain = view.before and change(shown.scores[side], earlier or 0, view) or ""
    words[2] = "store "
      .. view.paint("bold", tostring(shown.scores[side]))
      .. (gain ~= "" and " (" .. gain .. ")" or "")
  end
  if shown.reserves then words[#words + 1] = "reserve " .. shown.reserves[side] end
  if shown.turn == side and not view.mid_move then words[#words + 1] = view.paint(side, "<- to move") end
  return "  " .. table.concat(words, "   ")
end

-- The side whose store lies at each end of the board, if stores are sown into.
local function stores_of(game, view)
  if not game.plan.sow_stores or game.plan.rows > 2 then return {} end
  local south_is_right = (game.plan.way == 1) ~= (view.flipped == true)
  local north = game.plan.players == 2 and "north" or nil
  return south_is_right and { left = north, right = "south" } or { left = "south", right = north }
end

-- One strip of columns, as many as fit the screen.
local function strip(game, shown, view, columns, width, stores, lines)
  local rows, wall = game.plan.rows, view.lines.wall
  local function cells(each) return table.concat(lists.map(columns, each)) end
  local function add(margin, middle, row)
    local function store(side)
      local here = row == (side == "south" and 1 or rows)
      return right(here and view.paint(side, tostring(shown.scores[side])) .. " " or "", width)
    end
    local left, far =
      stores.left and store(stores.left) .. wall or "", stores.right and store(stores.right) .. wall or ""
    lines[#lines + 1] = margin .. wall .. left .. middle .. " " .. wall .. far
  end
  local function edge(corners)
    local short = view.lines.across:rep(width)
    local left, far = stores.left and short .. corners[2] or "", stores.right and corners[2] .. short or ""
    lines[#lines + 1] = "    " .. corners[1] .. left .. view.lines.across:rep(#columns * width + 1) .. far .. corners[3]
  end

  local letters = cells(function(column) return right(holes.name(game.plan, column):sub(1, -2) .. " ", width) end)
  lines[#lines + 1] = view.paint("dim", (" "):rep(stores.left and 6 + width or 5) .. letters:sub(1, -2))
  edge(view.lines.top)
  for i = 1, rows do
    local row = view.flipped and i or rows + 1 - i
    local function hole(column) return holes.name(game.plan, (row - 1) * game.plan.columns + column) end
    local function count(column) return cell(shown, hole(column), view, width) end
    local function gain(column)
      return right(change(shown.seeds[hole(column)], view.before.seeds[hole(column)], view) .. " ", width)
    end
    add(view.paint("dim", ("%3d "):format(row)), cells(count), row)
    if view.before then add("    ", cells(gain)) end
    if rows > 2 and 2 * i == rows then
      add("    ", " " .. view.paint("dim", view.lines.across:rep(#columns * width - 1)))
    end
  end
  edge(view.lines.bottom)
end

local function marked(shown, name)
  local items = {}
  for _, hole in ipairs(shown.holes) do
    local value = (shown.marks[hole] or {})[name]
    if value then items[#items + 1] = value == true and hole or ("%s (%s)"):format(hole, sides.title(value)) end
  end
  return items
end

-- The count of quiet turns is shown only once the limit is in sight.
local function counter_note(game, counter, value)
  if not value or value == 0 then return nil end
  local about, limit = text.line(counter.about or counter.name), game.plan.quiet
  if value == true then return about end
  if counter.name ~= "quiet" then return ("%s: %s"):format(about, sides.title(value)) end
  if 2 * value >= limit then return ("%s: %d of %d"):format(about, value, limit) end
end

local function notes(game, shown, view, lines)
  for _, mark in ipairs(game.plan.marks) do
    local items = marked(shown, mark.name)
    if #items > 0 then
      lines[#lines + 1] = layout.wrap(table.concat(items, ", "), view.width - 1, ("  %s: "):format(mark.name))
    end
  end
  local counters = shown.winner and {} or shown.counters
  for _, counter in ipairs(game.plan.counters) do
    local note = counter_note(game, counter, counters[counter.name])
    if note then lines[#lines + 1] = view.paint("dim", "  " .. note) end
  end
end

---@param game sower.Game
---@param shown sower.Picture
---@param wanted sower.View
---@param style sower.Style
---@return string
function board.draw(game, shown, wanted, style)
  local view = lists.copy(wanted, style)
  view.lines = style.unicode and UNICODE or ASCII
  local bottom, count, width = view.flipped and "north" or "south", game.plan.columns, 4
  for hole, seeds in pairs(shown.seeds) do
    width = math.max(width, #tostring(math.max(seeds, view.before and view.before.seeds[hole] or 0)) + 2)
  end
  local fitting = (view.width - 7) // width
  if count * (width + 1) + 7 <= math.min(view.width, 60) then
    width, fitting = width + 1, count
  end

  local lines, stores = {}, stores_of(game, view)
  local is_roomy = shown.scores
    and count + 3 <= (view.width - 7) // width
    and #tostring(math.max(shown.scores.south, shown.scores.north)) < width
  if game.plan.players == 2 or view.flipped then lines[1] = label(shown, sides.OTHER[bottom], view) end
  for first = 1, count, fitting do
    local columns = {}
    for i = first, math.min(count, first + fitting - 1) do
      columns[#columns + 1] = view.flipped and count + 1 - i or i
    end
    strip(game, shown, view, columns, width, is_roomy and stores or {}, lines)
  end
  if game.plan.players == 2 or not view.flipped then lines[#lines + 1] = label(shown, bottom, view) end
  notes(game, shown, view, lines)
  return table.concat(lines, "\n")
end

return board
