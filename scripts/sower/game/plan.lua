-- Checks what a rule file declares, and turns it into the plan from which C builds the board.
-- Holes are numbered from 1, row by row from a1; the two stores follow.
local core = require "sower.core"
local fields = require "sower.game.fields"
local holes = require "sower.game.holes"
local lists = require "sower.base.lists"
local sides = require "sower.game.sides"
local spec = require "sower.game.spec"
local text = require "sower.base.text"

local plan = {}

local BOARD_KEYS =
  { "rows", "columns", "seeds", "way", "sow_stores", "reserve", "missing", "tracks", "owners", "players", "piece" }
local whole = spec.whole

---@class sower.Plan
---@field rows integer
---@field columns integer
---@field players integer
---@field way integer
---@field piece string what a seed is called
---@field sow_stores boolean
---@field reserves boolean
---@field quiet? integer
---@field missing integer[]
---@field owners integer[] 1, 2, or 0 for nobody
---@field contested? string a hole that the file gives to both sides, which makes it North's
---@field south integer[] South's track, counterclockwise
---@field north integer[]
---@field counters sower.Field[]
---@field marks sower.Field[]
---@field words sower.Field[]
---@field closed? integer which mark sowing passes over
---@field start table the fields of the first position
---@field file? string the rule file's path
---@field stuck? boolean whether it has these steps
---@field endless? boolean
---@field repeats? boolean

-- Reads "a1 b1 store", where "a1-f1" is a run along a row and "store" is the side's own.
local function hole_list(board, list, side, what, complain)
  if type(list) ~= "string" then complain('%s must be hole names in quotes, such as "a1-f1 f2-a2"', what) end
  local pits = {}
  local function number(name)
    local store = ({ store = side, south_store = 1, north_store = 2 })[name]
    if store and side then return board.rows * board.columns + store end
    return holes.number(board, name) or complain("%s: there is no hole `%s`", what, name)
  end
  for word in list:gmatch "[^%s,]+" do
    local from, to = word:match "^(%w+)%-(%w+)$"
    from, to = number(from or word), number(to or word)
    if (from - 1) // board.columns ~= (to - 1) // board.columns then complain("%s: `%s` leaves its row", what, word) end
    for pit = from, to, from <= to and 1 or -1 do
      pits[#pits + 1] = pit
    end
    if #pits > core.limits.holes + 2 then complain("%s is longer than the board", what) end
  end
  return pits
end

-- Counterclockwise round a pair of rows. A store lies where its owner's sowing leaves their row.
local function usual_track(board, side, complain)
  local rows, columns, track = board.rows, board.columns, {}
  if rows ~= 1 and rows ~= 2 and rows ~= 4 then complain("a board of %d rows needs `tracks`", rows) end
  if rows == 4 and board.sow_stores then complain "`sow_stores` on four rows needs `tracks`" end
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
  spec.known_keys(given or {}, sides.BOTH, "board." .. key, complain)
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

local function owners_of(board, complain)
  local given, owners, contested = per_side(board, "owners", complain), {}, nil
  for hole = 1, board.rows * board.columns do
    owners[hole] = given and 0 or usual_owner(board, hole)
  end
  for side, name in ipairs(given and sides.BOTH or {}) do
    for _, hole in ipairs(hole_list(board, given[name] or "", nil, "board.owners." .. name, complain)) do
      if owners[hole] == 1 and side == 2 then contested = contested or holes.name(board, hole) end
      owners[hole] = side
    end
  end
  return owners, contested
end

local function track_of(board, side, is_missing, complain)
  local given, name, open = per_side(board, "tracks", complain), sides.BOTH[side], {}
  local track = given and hole_list(board, given[name] or given.south, side, "board.tracks." .. name, complain)
  for _, pit in ipairs(track or usual_track(board, side, complain)) do
    if not is_missing[pit] then open[#open + 1] = pit end
  end
  return open
end

local function first_seeds(board, is_missing, complain)
  local count, pits = board.rows * board.columns, {}
  if count * board.seeds + 2 * (board.reserve or 0) > core.limits.seeds then
    complain("a game can have %d seeds at most", core.limits.seeds)
  end
  for hole = 1, count do
    pits[hole] = is_missing[hole] and 0 or board.seeds
  end
  if board.reserve then table.move({ 0, 0, board.reserve, board.reserve }, 1, 4, count + 1, pits) end
  return pits
end

---@param game table what the rule file declares
---@param figures { board: table, counters: table, quiet: any } the parts that depend on options
---@param complain fun(format: string, ...: any)
---@return sower.Plan
function plan.make(game, figures, complain)
  local board = figures.board
  spec.known_keys(board, BOARD_KEYS, "`board`", complain)
  whole(board.rows, 1, 16, "board.rows", complain)
  whole(board.columns, 1, core.limits.holes // board.rows, "board.columns", complain)
  board.seeds = whole(board.seeds or 0, 0, core.limits.seeds, "board.seeds", complain)
  board.players = whole(board.players or 2, 1, 2, "board.players", complain)
  board.way = board.way or 1
  if board.way ~= 1 and board.way ~= -1 then complain "board.way must be CCW or CW" end
  if board.reserve then whole(board.reserve, 0, core.limits.seeds, "board.reserve", complain) end

  local missing = hole_list(board, board.missing or "", nil, "board.missing", complain)
  local is_missing = lists.set(missing)
  local declared, starts = fields.declare(board, figures.counters, game.marks or {}, game.words or {}, complain)
  local owners, contested = owners_of(board, complain)
  return lists.copy(declared, {
    rows = board.rows,
    columns = board.columns,
    players = board.players,
    way = board.way,
    sow_stores = board.sow_stores == true,
    reserves = board.reserve and true or false,
    piece = text.line(board.piece or "seed"),
    quiet = figures.quiet and whole(figures.quiet, 1, core.limits.value, "`quiet`", complain) or nil,
    missing = missing,
    owners = owners,
    contested = contested,
    south = track_of(board, 1, is_missing, complain),
    north = track_of(board, 2, is_missing, complain),
    start = { pits = first_seeds(board, is_missing, complain), counters = starts, marks = {} },
  })
end

return plan
