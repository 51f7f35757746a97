-- Draws any game's board as text.
local holes = require "sower.game.holes"
local layout = require "sower.base.layout"
local lists = require "sower.base.lists"
local places = require "sower.game.places"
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
  if not shown.seeds[hole] then return right("", width) end
  if (shown.marks[hole] or {}).closed and count == "0" then return right(view.paint("dim", "x") .. " ", width) end
  if view.playable and view.playable[hole] then return right(view.paint("playable", "[" .. count .. "]"), width) end
  count = count == "0" and view.paint("dim", view.lines.empty) or count
  return right(view.is_big[hole] and "(" .. count .. ")" or count .. " ", width)
end

-- The shortest start of each kind's name that tells it from the others.
local function initials(plan)
  for length = 1, math.huge do
    local starts = lists.map(plan.pieces, function(kind) return kind.name:sub(1, length) end)
    if #lists.sorted_keys(lists.set(starts)) == #starts then return starts end
  end
end

-- Such as "2r1b", for two red pieces and a blue one.
local function kinds_in(plan, shown, pit, view)
  local parts = {}
  for i, kind in ipairs(plan.pieces) do
    local count = (shown.pieces[pit] or {})[kind.name] or 0
    parts[#parts + 1] = count > 0 and count .. view.initials[i] or nil
  end
  return table.concat(parts)
end

local function change(now, before, view)
  if now == before then return "" end
  return view.paint(now > before and "good" or "bad", ("%+d"):format(now - before))
end

-- A list of holes, with a run along a row as "a1-e1".
local function runs(plan, is_listed)
  local found, last = {}, nil
  for hole, field in ipairs(plan.holes) do
    if is_listed(hole) then
      local goes_on = last == hole - 1 and hole % plan.columns ~= 1
      found[#found + (goes_on and 0 or 1)] = (goes_on and found[#found]:match "^%w+" .. "-" or "") .. field.name
      last = hole
    end
  end
  return table.concat(found, " ")
end

local function label(plan, shown, side, view)
  local words =
    { view.paint(side, text.capital(side)) .. (view.players and (" (%s)"):format(view.players[side]) or "") }
  if shown.scores then
    local earlier = view.before and (view.before.scores or {})[side]
    local gain = view.before and change(shown.scores[side], earlier or 0, view) or ""
    words[2] = "store "
      .. view.paint("bold", tostring(shown.scores[side]))
      .. (gain ~= "" and " (" .. gain .. ")" or "")
    local kinds = shown.pieces and kinds_in(plan, shown, side, view)
    if kinds and kinds ~= "" then words[2] = ("%s, with %s"):format(words[2], kinds) end
  end
  if shown.reserves then words[#words + 1] = "reserve " .. shown.reserves[side] end
  if plan.players > 2 or plan.ring then
    local own = runs(
      plan,
      function(hole) return plan.seats[plan.owners[hole]] == side and shown.seeds[plan.holes[hole].name] end
    )
    words[#words + 1] = own ~= "" and view.paint("dim", "holes " .. own) or nil
  end
  if shown.turn == side and not view.mid_move then words[#words + 1] = view.paint(side, "<- to move") end
  return "  " .. table.concat(words, "   ")
end

-- The side whose store lies at each end of the board, if stores are sown into.
local function stores_of(game, view)
  if not game.plan.sow_stores or game.plan.rows > 2 or game.plan.players > 2 then return {} end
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
    local function kinds(column) return right(kinds_in(game.plan, shown, hole(column), view) .. " ", width) end
    add(view.paint("dim", ("%3d "):format(row)), cells(count), row)
    if shown.pieces and cells(kinds):find "%S" then add("    ", view.paint("dim", cells(kinds))) end
    if view.before then add("    ", cells(gain)) end
    if rows > 2 and 2 * i == rows and game.plan.players == 2 then
      add("    ", " " .. view.paint("dim", view.lines.across:rep(#columns * width - 1)))
    end
  end
  edge(view.lines.bottom)
end

-- Each pit's name stands over its count, at its place on the ring.
local function ring(game, shown, view, width, lines)
  local where, rows, last = places(game.plan, true), {}, 0
  for _, place in ipairs(where) do
    local x, y = place.x, place.y
    if view.flipped then
      x, y = where.width - x, where.height - y
    end
    local count = place.kind == "hole" and cell(shown, place.name, view, width)
      or right(view.paint(place.seat, ("(%d)"):format(shown.scores and shown.scores[place.seat] or 0)), width)
    local kinds = shown.pieces and kinds_in(game.plan, shown, place.kind == "hole" and place.name or place.seat, view)
    local name = place.kind == "hole" and place.name or text.capital(place.seat)
    local row = math.floor((y - 0.5) * 2 + 0.5) + 1
    rows[row], last = rows[row] or {}, math.max(last, row)
    table.insert(rows[row], {
      column = 4 + math.floor((x - 0.5) * (width + 4) + 0.5),
      words = view.paint("dim", right(name, 3)) .. count:gsub("^ +", " ") .. (kinds or ""),
    })
  end
  for row = 1, last do
    local line = ""
    table.sort(rows[row] or {}, function(a, b) return a.column < b.column end)
    for _, each in ipairs(rows[row] or {}) do
      line = layout.pad(line .. " ", each.column) .. each.words
    end
    lines[#lines + 1] = line:gsub(" +$", "")
  end
end

local function grid(game, shown, view, width, lines)
  local count, fitting = game.plan.columns, (view.width - 7) // width
  if count * (width + 1) + 7 <= math.min(view.width, 60) then
    width, fitting = width + 1, count
  end
  local is_roomy = shown.scores
    and count + 3 <= (view.width - 7) // width
    and #tostring(math.max(shown.scores.south, shown.scores.north)) < width
  for first = 1, count, fitting do
    local columns = {}
    for i = first, math.min(count, first + fitting - 1) do
      columns[#columns + 1] = view.flipped and count + 1 - i or i
    end
    strip(game, shown, view, columns, width, is_roomy and stores_of(game, view) or {}, lines)
  end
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

-- What the drawing cannot show of the board itself.
local function legend(plan, shown, view)
  local items, is_shared = {}, lists.set(plan.shared)
  for _, hole in ipairs(lists.sorted_keys(plan.labels)) do
    items[#items + 1] = ("%s is %s"):format(hole, plan.labels[hole])
  end
  items[#items + 1] = plan.shared[1] and "shared holes: " .. runs(plan, function(hole) return is_shared[hole] end)
  for i, kind in ipairs(plan.pieces) do
    local worth = kind.value ~= 1 and (", worth %d"):format(kind.value) or ""
    items[#items + 1] = ("%s: %s%s"):format(view.initials[i], kind.name, worth)
  end
  items[#items + 1] = (shown.out or 0) > 0 and text.count(shown.out, plan.piece) .. " out of the game" or nil
  return items[1] and view.paint("dim", layout.wrap(table.concat(items, "; "), view.width - 1, "  "))
end

---What the counters say, in words.
---@param game sower.Game
---@param shown sower.Picture
---@return string[]
function board.counters(game, shown)
  local words = {}
  for _, counter in ipairs(shown.winner and {} or game.plan.counters) do
    words[#words + 1] = counter_note(game, counter, shown.counters[counter.name])
  end
  return words
end

local function notes(game, shown, view, lines)
  lines[#lines + 1] = legend(game.plan, shown, view)
  for _, mark in ipairs(game.plan.marks) do
    local items = marked(shown, mark.name)
    if #items > 0 then
      lines[#lines + 1] = layout.wrap(table.concat(items, ", "), view.width - 1, ("  %s: "):format(mark.name))
    end
  end
  for _, note in ipairs(board.counters(game, shown)) do
    lines[#lines + 1] = view.paint("dim", "  " .. note)
  end
end

---@param game sower.Game
---@param shown sower.Picture
---@param wanted sower.View
---@param style sower.Style
---@return string
function board.draw(game, shown, wanted, style)
  local plan, view, width, lines = game.plan, lists.copy(wanted, style), 4, {}
  view.lines, view.initials = style.unicode and UNICODE or ASCII, initials(plan)
  view.is_big = lists.set(lists.map(plan.big, function(hole) return plan.holes[hole].name end))
  for hole, seeds in pairs(shown.seeds) do
    width = math.max(width, #tostring(math.max(seeds, view.before and view.before.seeds[hole] or 0)) + 2)
    width = math.max(width, shown.pieces and #kinds_in(plan, shown, hole, view) + 1 or 0)
  end
  local above = plan.players == 2 and (view.flipped and "south" or "north")
    or plan.players == 1 and view.flipped and "south"
  lines[1] = above and label(plan, shown, above, view) or nil
  if plan.ring then
    ring(game, shown, view, width, lines)
  else
    grid(game, shown, view, width, lines)
  end
  for i = 1, plan.players do
    lines[#lines + 1] = plan.seats[i] ~= above and label(plan, shown, plan.seats[i], view) or nil
  end
  notes(game, shown, view, lines)
  return table.concat(lines, "\n")
end

return board
