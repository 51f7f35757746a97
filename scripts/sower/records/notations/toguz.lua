-- Toguz Kumalak in numbers, as on scoresheets and on PlayOK: the hole lifted and the hole of the last
-- ball, each from its owner's left, then X for a new tuzdyk, then the mover's store after a capture.
local errors = require "sower.base.errors"
local holes = require "sower.game.holes"
local lpeg = require("sower.base.libraries").lpeg
local text = require "sower.base.text"

local toguz = {
  name = "toguz",
  about = "scoresheets and PlayOK: 43(10), 68X",
  games = { "toguz-kumalak", "bestemshe" },
}

local digit = lpeg.R "19" / tonumber
-- The Cyrillic letter becomes õ when a file in Windows-1251 is read as Windows-1252.
local tuzdyk = lpeg.C((lpeg.S "Xx" + "х" + "Х" + "õ" + "Õ") ^ -1)
local MOVE = digit * digit * tuzdyk * ("(" * lpeg.C(lpeg.R "09" ^ 1) * ")") ^ -1 * -1

function toguz.fits(plan) return plan.rows == 2 and plan.columns <= 9 end

function toguz.is_move(word) return MOVE:match(word) end

-- Counting on from a side's first hole, round the board.
local function hole_at(plan, side, number)
  local step = (number - 1 + (side == "north" and plan.columns or 0)) % (2 * plan.columns)
  return holes.name(plan, step < plan.columns and step + 1 or 3 * plan.columns - step)
end

-- The first ball stays in its hole, unless it is the only one.
local function reach(state, hole) return math.max(state:seeds(hole) - 1, 1) end

local function makes_tuzdyk(before, after, hole) return after:marks(hole).tuzdyk ~= before:marks(hole).tuzdyk end

function toguz.read(word, reading)
  local plan, state, side = reading.game.plan, reading.state, reading.state:turn()
  local first, second, mark, store = MOVE:match(word)
  if first > plan.columns then errors.fail("there is no hole %d: a row has %d", first, plan.columns) end
  local hole = hole_at(plan, side, first)
  local last, before = first + reach(state, hole), mark ~= "" and state:copy()
  reading:play(hole)
  if (last - 1) % plan.columns + 1 ~= second then
    reading:doubt("ends in hole %d, but it ends in hole %d", second, (last - 1) % plan.columns + 1)
  end
  if before and not makes_tuzdyk(before, state, hole_at(plan, side, last)) then
    reading:doubt "makes a tuzdyk, but it does not"
  end
  -- Programs differ in what they add to the stores at the end.
  if store and tonumber(store) ~= state:score(side) and not state:over() then
    reading:doubt("leaves %s in the store, but it leaves %d", text.excerpt(store), state:score(side))
  end
end

function toguz.write(game, before, after)
  local plan, side, hole = game.plan, before:turn(), after:last_move()
  local number = holes.number(plan, hole)
  if not number then return hole end
  local first = side == "north" and 2 * plan.columns + 1 - number or number
  local last = first + reach(before, hole)
  local word, landing = ("%d%d"):format(first, (last - 1) % plan.columns + 1), hole_at(plan, side, last)
  if makes_tuzdyk(before, after, landing) then return word .. "X" end
  local captures = after:seeds(landing) == 0
    and not after:marks(landing).tuzdyk
    and after:score(side) > before:score(side)
  return captures and not after:over() and ("%s(%d)"):format(word, after:score(side)) or word
end

function toguz.game_of(found)
  local is_playok = text.fold(found.tags.Site or ""):find "playok" and not found.tags.Variant
  return is_playok and (not found.moves[1] or MOVE:match(found.moves[1].word)) and "toguz-kumalak:sweep=off" or nil
end

function toguz.layout() return { players = { "White", "Black" } } end

return toguz
