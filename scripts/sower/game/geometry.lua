-- Checks the shape of a declared board: its holes, who owns them, and where each seat sows.
-- Holes are numbered from 1, row by row from a1; the stores follow.
local core = require "sower.core"
local holes = require "sower.game.holes"
local lists = require "sower.base.lists"
local spec = require "sower.game.spec"
local text = require "sower.base.text"

---@class sower.Geometry
---@field missing integer[]
---@field shared integer[] the holes that belong to every seat
---@field big integer[]
---@field labels table<string, string> by hole, for those that have a name of their own
---@field ring boolean
---@field owners integer[] by hole: a seat's number, or 0 for nobody and for a shared hole
---@field contested? string a hole that the file gives to two sides, which makes it the later one's
---@field south integer[] South's track, counterclockwise; the other seats have theirs in the same way
---@field north integer[]

-- Reads "a1 b1 store", where "a1-f1" is a run along a row or a column and "store" is the side's own.
local function hole_list(board, list, side, what, complain)
  if type(list) ~= "string" then complain('%s must be hole names in quotes, such as "a1-f1 f2-a2"', what) end
  local pits, stores = {}, { store = side }
  for i, seat in ipairs(side and board.seats or {}) do
    stores[seat .. "_store"] = i
  end
  local function number(name)
    if stores[name] then return board.rows * board.columns + stores[name] end
    return holes.number(board, name) or complain("%s: there is no hole `%s`", what, name)
  end
  for word in list:gmatch "[^%s,]+" do
    local from, to = word:match "^(%w+)%-(%w+)$"
    from, to = number(from or word), number(to or word)
    local step = (from - 1) // board.columns == (to - 1) // board.columns and 1 or board.columns
    if (to - from) % step ~= 0 then complain("%s: `%s` is neither along a row nor along a column", what, word) end
    for pit = from, to, from <= to and step or -step do
      pits[#pits + 1] = pit
    end
    if #pits > core.limits.holes + core.limits.players then complain("%s is longer than the board", what) end
  end
  return pits
end

-- Counterclockwise round a pair of rows. A store lies where its owner's sowing leaves their row.
local function usual_track(board, side, complain)
  local rows, columns, track = board.rows, board.columns, {}
  if rows ~= 1 and rows ~= 2 and rows ~= 4 then complain("a board of %d rows needs `tracks`", rows) end
  if rows == 4 and board.sow_stores then complain "`sow_stores` on four rows needs `tracks`" end
  if board.players > 2 and (rows == 4 or board.sow_stores) then complain "for more than two players, give `tracks`" end
  local first = rows == 4 and side == 2 and 2 * columns or 0
  for hole = 1, columns do
    track[hole] = first + hole
  end
  for hole = rows == 1 and 0 or columns, 1, -1 do
    track[#track + 1] = first + columns + hole
  end
  if board.sow_stores then
    local after_south = (side == 1) == (board.way == 1)
    table.insert(track, after_south and columns + 1 or #track + 1, rows * columns + side)
  end
  return track
end

local function per_side(board, key, complain)
  local given = board[key]
  if given ~= nil and type(given) ~= "table" then complain("board.%s must be { south = ..., north = ... }", key) end
  spec.known_keys(given or {}, board.seats, "board." .. key, complain)
  return given
end

-- Half each, so that on three rows a player has the right-hand half of the middle one.
local function usual_owner(board, hole)
  if board.players == 1 then return 1 end
  local row, column = (hole - 1) // board.columns + 1, (hole - 1) % board.columns + 1
  local southward = board.rows + 1 - 2 * row
  if southward == 0 then southward = 2 * column - 1 - board.columns end
  return southward > 0 and 1 or southward < 0 and 2 or 0
end

local function owners_of(board, shared, complain)
  local given, owners, contested = per_side(board, "owners", complain), {}, nil
  if board.players > 2 and not (given or board.shared) then complain "for more than two players, give `owners`" end
  for hole = 1, board.rows * board.columns do
    owners[hole] = (given or board.players > 2) and 0 or usual_owner(board, hole)
  end
  for side, name in ipairs(given and board.seats or {}) do
    for _, hole in ipairs(hole_list(board, given[name] or "", nil, "board.owners." .. name, complain)) do
      if owners[hole] > 0 and owners[hole] < side then contested = contested or holes.name(board, hole) end
      owners[hole] = side
    end
  end
  for _, hole in ipairs(shared) do
    owners[hole] = 0
  end
  return owners, contested
end

local function track_of(board, side, is_missing, complain)
  local given, name, open = per_side(board, "tracks", complain), board.seats[side], {}
  local track = given and hole_list(board, given[name] or given.south, side, "board.tracks." .. name, complain)
  for _, pit in ipairs(track or usual_track(board, side, complain)) do
    if not is_missing[pit] then open[#open + 1] = pit end
  end
  return open
end

local function labels_of(board, complain)
  local labels = {}
  if type(board.names or {}) ~= "table" then complain 'board.names must be a table, such as { e1 = "Ruma" }' end
  for hole, label in pairs(board.names or {}) do
    local number = holes.number(board, tostring(hole)) or complain("board.names: there is no hole `%s`", hole)
    if type(label) ~= "string" then complain("board.names.%s must be text in quotes", hole) end
    labels[holes.name(board, number)] = text.excerpt(label)
  end
  return labels
end

---@param board table what the rule file declares, with its figures checked and with `seats`
---@param complain fun(format: string, ...: any)
---@return sower.Geometry
return function(board, complain)
  local shape = { labels = labels_of(board, complain), ring = board.ring == true }
  for _, key in ipairs { "missing", "shared", "big" } do
    shape[key] = hole_list(board, board[key] or "", nil, "board." .. key, complain)
  end
  shape.owners, shape.contested = owners_of(board, shape.shared, complain)
  local is_missing = lists.set(shape.missing)
  for side, seat in ipairs(board.seats) do
    shape[seat] = track_of(board, side, is_missing, complain)
  end
  local on_track = lists.set(shape.south)
  for hole = 1, shape.ring and board.rows * board.columns or 0 do
    if not (on_track[hole] or is_missing[hole]) then
      complain("a ring is drawn along South's track, which leaves out %s", holes.name(board, hole))
    end
  end
  return shape
end
