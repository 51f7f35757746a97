-- The boards of the Kalah Game Protocol: the size, both stores, and each row in the order of sowing.
local errors = require "sower.base.errors"
local holes = require "sower.game.holes"
local text = require "sower.base.text"

local kgp = { name = "kgp", about = "boards of the Kalah Game Protocol: <3,0,0,3,3,3,3,3,3>", games = { "kalah" } }

function kgp.fits(plan) return plan.rows == 2 end

function kgp.read_position(game, typed)
  local inside = typed:match "^<([%d,%s]+)>$"
  if not inside then return nil end
  local numbers, size, north = text.words((inside:gsub(",", " "))), game.plan.columns, {}
  if tonumber(numbers[1] or "") ~= size then
    errors.fail("bad position: it has %s holes in a row, but this board has %d", text.excerpt(numbers[1] or "no"), size)
  elseif #numbers ~= 3 + 2 * size then
    errors.fail("bad position: a board of size %d has %d numbers, not %d", size, 3 + 2 * size, #numbers)
  end
  for i = 1, size do
    north[i] = numbers[#numbers + 1 - i]
  end
  return ("%s/%s %s,%s s"):format(
    table.concat(north, ","),
    table.concat(numbers, ",", 4, 3 + size),
    numbers[2],
    numbers[3]
  )
end

-- The protocol has no side to move: it turns the board so that the mover is South.
function kgp.write_position(game, state)
  local size, turned = game.plan.columns, state:turn() == "north"
  local numbers = { size, state:score(turned and "north" or "south"), state:score(turned and "south" or "north") }
  for i = 0, 2 * size - 1 do
    local step = (i + (turned and size or 0)) % (2 * size)
    numbers[#numbers + 1] = state:seeds(holes.name(game.plan, step < size and step + 1 or 3 * size - step))
  end
  return "<" .. table.concat(numbers, ",") .. ">"
end

return kgp
