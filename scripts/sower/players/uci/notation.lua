-- How the Oware world writes moves and positions, in OGN files and over UCI: South's holes are A
-- to F, and North's a to f, in sowing order.
local errors = require "sower.base.errors"
local text = require "sower.base.text"

local notation = {}

local LETTERS = "ABCDEFabcdef"
local HOLES = { "a1", "b1", "c1", "d1", "e1", "f1", "f2", "e2", "d2", "c2", "b2", "a2" }

---@param game sower.Game
---@param what string
function notation.require_board(game, what)
  if game.plan.rows ~= 2 or game.plan.columns ~= 6 or #game.plan.counters > 1 or #game.plan.marks > 0 then
    errors.fail("%s is for Oware and games on its board, two rows of six with nothing else to remember", what)
  end
end

---@param letter string
---@return string?
function notation.move(letter) return #letter == 1 and HOLES[LETTERS:find(letter, 1, true)] or nil end

---@param move string
---@return string
function notation.letter(move)
  for i, hole in ipairs(HOLES) do
    if hole == move then return LETTERS:sub(i, i) end
  end
  return errors.fail("the move %s has no letter in Oware's notation", move)
end

---@param state sower.State
---@return string
function notation.fen(state)
  local fields = {}
  for i, hole in ipairs(HOLES) do
    fields[i] = state:seeds(hole)
  end
  return ("%s-%d-%d-%s"):format(
    table.concat(fields, "-"),
    state:score "south",
    state:score "north",
    state:turn() == "north" and "N" or "S"
  )
end

---Raises on bad text.
---@param game sower.Game
---@param fen string
---@return sower.State
function notation.position(game, fen)
  local n = { text.trim(fen:sub(1, 200)):upper():match("^" .. ("(%d+)%-"):rep(14) .. "([SN])$") }
  if not n[1] then errors.fail("`%s` is not twelve holes, two stores and S or N, joined by `-`", text.excerpt(fen)) end
  local north = table.concat({ n[12], n[11], n[10], n[9], n[8], n[7] }, ",")
  return game:position(("%s/%s %s,%s %s"):format(north, table.concat(n, ",", 1, 6), n[13], n[14], n[15]))
end

return notation
