-- Checks what a rule file declares, and turns it into the plan from which C builds the board.
local core = require "sower.core"
local fields = require "sower.game.fields"
local geometry = require "sower.game.geometry"
local holes = require "sower.game.holes"
local lists = require "sower.base.lists"
local sides = require "sower.game.sides"
local spec = require "sower.game.spec"
local text = require "sower.base.text"

local plan = {}

local BOARD_KEYS = text.words [[rows columns seeds way sow_stores reserve missing tracks owners players piece
  shared big names ring discards pieces lots carries counts]]
local whole = spec.whole

---@class sower.Plan: sower.Geometry, sower.Fields
---@field rows integer
---@field columns integer
---@field holes sower.Field[] every place of the grid, missing or not
---@field players integer
---@field seats string[] in order of play; a solitaire has two
---@field way integer
---@field piece string what a seed is called
---@field sow_stores boolean
---@field reserves boolean
---@field discards boolean
---@field carries boolean
---@field counts? integer the most that a move such as c1=3 can name
---@field quiet? integer
---@field start table the fields of the first position
---@field file? string the rule file's path
---@field stuck? boolean whether it has these steps
---@field endless? boolean
---@field repeats? boolean

local function first_seeds(board, is_missing, complain)
  local count, seats, pits = board.rows * board.columns, #board.seats, {}
  if count * board.seeds + seats * (board.reserve or 0) > core.limits.seeds then
    complain("a game can have %d seeds at most", core.limits.seeds)
  end
  for hole = 1, count do
    pits[hole] = is_missing[hole] and 0 or board.seeds
  end
  for i = 1, board.reserve and 2 * seats or 0 do
    pits[count + i] = i > seats and board.reserve or 0
  end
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
  board.players = whole(board.players or 2, 1, core.limits.players, "board.players", complain)
  board.seats, board.way = sides.seats(board.players), board.way or 1
  if board.way ~= 1 and board.way ~= -1 then complain "board.way must be CCW or CW" end
  if board.reserve then whole(board.reserve, 0, core.limits.seeds, "board.reserve", complain) end

  local shape, names = geometry(board, complain), {}
  for hole = 1, board.rows * board.columns do
    names[hole] = { name = holes.name(board, hole) }
  end
  local declared, starts = fields.declare(board, figures.counters, game.marks or {}, game.words or {}, complain)
  return lists.copy(lists.copy(shape, declared), {
    rows = board.rows,
    columns = board.columns,
    holes = names,
    players = board.players,
    seats = board.seats,
    way = board.way,
    sow_stores = board.sow_stores == true,
    reserves = board.reserve and true or false,
    discards = board.discards == true,
    carries = board.carries == true,
    counts = board.counts and whole(board.counts, 0, core.limits.seeds, "board.counts", complain) or nil,
    piece = text.line(board.piece or "seed"),
    quiet = figures.quiet and whole(figures.quiet, 1, core.limits.value, "`quiet`", complain) or nil,
    start = { pits = first_seeds(board, lists.set(shape.missing), complain), counters = starts, marks = {}, kinds = {} },
  })
end

return plan
