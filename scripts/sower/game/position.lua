-- Reads a position line. host/game/notation.c writes them.
local core = require "sower.core"
local errors = require "sower.base.errors"
local holes = require "sower.game.holes"
local lists = require "sower.base.lists"
local lpeg = require("sower.base.libraries").lpeg
local spelling = require "sower.base.spelling"
local text = require "sower.base.text"

local position = {}

local P, R, S, C, Ct = lpeg.P, lpeg.R, lpeg.S, lpeg.C, lpeg.Ct
local space = (S " \t\r\n" + "\u{a0}" + "\u{feff}") ^ 0
local function list(item, separator) return Ct(item * (space * separator * space * item) ^ 0) end
local numbers = list(R "09" ^ 1 / tonumber, ",")
local value = (R("az", "09") + S ":_-") ^ 1
local pair = Ct(C((R "az" + "_") ^ 1) * space * "=" * space * list(C(value), ","))
local LINE = space
  * list(numbers, "/")
  * space
  * numbers
  * space
  * C(P "south" + "north" + "east" + "west" + "centre" + S "snewc-")
  * Ct((space * pair) ^ 0)
  * space
  * -1

local MAX_LENGTH = 1 << 16

local function complain(format, ...) errors.fail("bad position: " .. format, ...) end

local function in_range(typed, low, high, what)
  local number = typed:find "^%-?%d+$" and math.tointeger(tonumber(typed))
  if number and number >= low and number <= high then return number end
  complain("%s must be from %d to %d, not `%s`", what, low, high, text.excerpt(typed))
end

local function initial(seat) return seat:sub(1, 1) end

local function side_in(board, typed, what, ...)
  for i, seat in ipairs(board.seats) do
    if typed == seat or typed == initial(seat) then return i end
  end
  local choices = lists.append(lists.map(board.seats, initial), { ... })
  complain("%s must be %s, not `%s`", what, text.series(choices, "or"), text.excerpt(typed))
end

local function hole_in(board, typed, what)
  return holes.number(board, typed) or complain("%s: there is no hole `%s`", what, text.excerpt(typed))
end

-- "south store" is store_s in a line.
local function as_word(pit) return (pit:gsub("^(%l)%l+ (%l+)$", "%2_%1")) end

local function pit_in(board, typed, what)
  for i, pit in ipairs(holes.off_board(board)) do
    if typed == as_word(pit) then return #board.holes + i end
  end
  return hole_in(board, typed, what)
end

local function cell_of(board, field, typed, what)
  if field.kind == "hole" then return pit_in(board, typed, what) end
  if field.kind == "side" then return side_in(board, typed, what) end
  return in_range(typed, field.min, field.kind == "switch" and 1 or field.max, what)
end

local function read_mark(fields, board, index, items)
  local mark = board.marks[index]
  for _, item in ipairs(items) do
    local name, detail = item:match "^([^:]*):?(.*)$"
    local hole = hole_in(board, name, mark.name)
    if mark.kind == "switch" and detail == "" then detail = "1" end
    fields.marks[(index - 1) * board.rows * board.columns + hole] =
      cell_of(board, mark, detail, mark.name .. " of " .. name)
  end
end

local function read_kind(fields, board, index, items)
  local kind = board.pieces[index]
  for _, item in ipairs(items) do
    local name, count = item:match "^([^:]*):?(.*)$"
    fields.kinds[(index - 1) * #fields.pits + pit_in(board, name, kind.name)] =
      in_range(count == "" and "1" or count, 0, core.limits.seeds, kind.name .. " in " .. name)
  end
end

-- A line gives each store's score, and a position holds how many pieces make it up.
local function count_pieces(fields, board)
  local pits, off_board = fields.pits, holes.off_board(board)
  for pit = 1, #pits do
    local plain, special, is_store = pits[pit], 0, pit > #board.holes and pit <= #board.holes + #board.seats
    for i, kind in ipairs(board.pieces) do
      local count = fields.kinds[(i - 1) * #pits + pit]
      plain, special = plain - count * (is_store and kind.value or 1), special + count
    end
    local name = off_board[pit - #board.holes] or board.holes[pit].name
    if plain < 0 then complain("%s has %d, which is too few for the pieces that are named in it", name, pits[pit]) end
    pits[pit] = plain + special
  end
end

local function read_words(fields, board, words)
  local count, readers, seen = #board.holes, {}, {}
  function readers.result(typed) fields.winner = typed == "draw" and 0 or side_in(board, typed, "result", "draw") end
  for i, counter in ipairs(board.counters) do
    fields.counters[i] = math.max(0, counter.min)
    readers[counter.name] = function(typed) fields.counters[i] = cell_of(board, counter, typed, counter.name) end
  end
  if not board.quiet then readers.quiet = nil end
  for i, pit in ipairs(holes.off_board(board)) do
    if i > #board.seats then
      local name = as_word(pit)
      fields.pits[count + i] = 0
      readers[name] = function(typed) fields.pits[count + i] = in_range(typed, 0, core.limits.seeds, name) end
    end
  end
  for i, kind in ipairs(board.pieces) do
    for pit = 1, #fields.pits do
      fields.kinds[(i - 1) * #fields.pits + pit] = 0
    end
    readers[kind.name] = function(_, items) read_kind(fields, board, i, items) end
  end
  for i, mark in ipairs(board.marks) do
    for hole = 1, count do
      fields.marks[(i - 1) * count + hole] = 0
    end
    readers[mark.name] = function(_, items) read_mark(fields, board, i, items) end
  end
  for _, word in ipairs(words) do
    local key, items = word[1], word[2]
    if not readers[key] then
      complain("this game has no `%s`%s", text.excerpt(key), spelling.suggest(key, lists.sorted_keys(readers)))
    end
    if seen[key] then complain("`%s` is given twice", key) end
    seen[key] = true
    readers[key](table.concat(items, ","), items)
  end
end

---Raises on bad text.
---@param board sower.Plan
---@param line string
---@return table fields for the core
function position.read(board, line)
  if type(line) ~= "string" then complain("expected text, not %s", type(line)) end
  if #line > MAX_LENGTH then complain("longer than %d characters", MAX_LENGTH) end
  local rows, scores, side, words = LINE:match(line:lower())
  if not rows then
    complain("`%s` is not rows, scores and the side to move, as in `4,4,4/4,4,4 0,0 s`", text.excerpt(line))
  end
  if #rows ~= board.rows then complain("%s, but this board has %d", text.count(#rows, "row"), board.rows) end
  if #scores ~= #board.seats then
    local owners = lists.map(board.seats, function(seat) return text.capital(seat) .. "'s" end)
    complain("there must be %s scores, %s", #owners == 2 and "two" or #owners, text.series(owners, "and"))
  end
  local fields = { pits = {}, counters = {}, marks = {}, kinds = {} }
  fields.side = side ~= "-" and side_in(board, side, "the side to move") or nil
  for row = 1, board.rows do
    local counts = rows[#rows + 1 - row]
    if #counts ~= board.columns then
      complain("row %d has %s, but this board has %d", row, text.count(#counts, "hole"), board.columns)
    end
    lists.append(fields.pits, counts)
  end
  lists.append(fields.pits, scores)
  read_words(fields, board, words)
  if board.pieces[1] then count_pieces(fields, board) end

  local total = 0.0
  for _, count in ipairs(fields.pits) do
    total = total + count
  end
  if total > core.limits.seeds then complain("more than %d seeds", core.limits.seeds) end
  for _, hole in ipairs(board.missing) do
    if fields.pits[hole] > 0 then complain("%s is out of the game, so it must be 0", holes.name(board, hole)) end
  end
  if (side == "-") ~= (fields.winner ~= nil) then
    complain "a finished game has `-` for the side and a `result`; any other has neither"
  end
  if (fields.side or 1) > board.players then complain "a solitaire has no North" end
  return fields
end

return position
