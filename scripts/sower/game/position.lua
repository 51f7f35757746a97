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
local value = (R("az", "09") + S ":-") ^ 1
local pair = Ct(C((R "az" + "_") ^ 1) * space * "=" * space * list(C(value), ","))
local LINE = space
  * list(numbers, "/")
  * space
  * numbers
  * space
  * C(P "south" + "north" + S "sn-")
  * Ct((space * pair) ^ 0)
  * space
  * -1

local MAX_LENGTH = 1 << 16
local SIDES, RESULTS = { s = 1, south = 1, n = 2, north = 2 }, { s = 1, south = 1, n = 2, north = 2, draw = 3 }

local function complain(format, ...) errors.fail("bad position: " .. format, ...) end

local function in_range(typed, low, high, what)
  local number = typed:find "^%-?%d+$" and math.tointeger(tonumber(typed))
  if number and number >= low and number <= high then return number end
  complain("%s must be from %d to %d, not `%s`", what, low, high, text.excerpt(typed))
end

local function side_in(typed, what)
  return SIDES[typed] or complain("%s must be s or n, not `%s`", what, text.excerpt(typed))
end

local function hole_in(board, typed, what)
  return holes.number(board, typed) or complain("%s: there is no hole `%s`", what, text.excerpt(typed))
end

local function cell_of(board, field, typed, what)
  if field.kind == "hole" then return hole_in(board, typed, what) end
  if field.kind == "side" then return side_in(typed, what) end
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

local function read_words(fields, board, words)
  local count, readers, seen = board.rows * board.columns, {}, {}
  function readers.result(typed) fields.result = RESULTS[typed] or complain "result must be s, n or draw" end
  for i, counter in ipairs(board.counters) do
    fields.counters[i] = 0
    readers[counter.name] = function(typed) fields.counters[i] = cell_of(board, counter, typed, counter.name) end
  end
  if not board.quiet then readers.quiet = nil end
  for side, name in ipairs(board.reserves and { "reserve_s", "reserve_n" } or {}) do
    fields.pits[count + 2 + side] = 0
    readers[name] = function(typed) fields.pits[count + 2 + side] = in_range(typed, 0, core.limits.seeds, name) end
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
  if #scores ~= 2 then complain "there must be two scores, South's and North's" end
  local fields = { pits = {}, counters = {}, marks = {}, side = SIDES[side] }
  for row = 1, board.rows do
    local counts = rows[#rows + 1 - row]
    if #counts ~= board.columns then
      complain("row %d has %s, but this board has %d", row, text.count(#counts, "hole"), board.columns)
    end
    lists.append(fields.pits, counts)
  end
  lists.append(fields.pits, scores)
  read_words(fields, board, words)

  local total = 0.0
  for _, count in ipairs(fields.pits) do
    total = total + count
  end
  if total > core.limits.seeds then complain("more than %d seeds", core.limits.seeds) end
  for _, hole in ipairs(board.missing) do
    if fields.pits[hole] > 0 then complain("%s is out of the game, so it must be 0", holes.name(board, hole)) end
  end
  if (side == "-") ~= (fields.result ~= nil) then
    complain "a finished game has `-` for the side and a `result`; any other has neither"
  end
  if (fields.side or 1) > board.players then complain "a solitaire has no North" end
  return fields
end

return position
