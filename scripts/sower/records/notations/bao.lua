-- What Bao's two dialects share. A move is a row (A and B are South's front and back, a and b North's),
-- a hole from its owner's left, a direction, and marks. One word covers the choice at the house too.
local errors = require "sower.base.errors"
local holes = require "sower.game.holes"
local lists = require "sower.base.lists"
local text = require "sower.base.text"

local ROWS = { B = 1, A = 2, a = 3, b = 4 }
local LETTERS = { "B", "A", "a", "b" }
local CHOICES = { stop = true, safari = true }

local function is_waiting(state) return (state:counters().safari or 0) ~= 0 end

local function from_left(row, column) return row <= 2 and column or 9 - column end

-- Whether a move goes "left" or "right", and whether it captures. A capture from the front row is
-- named for the end at which its seeds enter, and any other move for the way its seeds first go.
local function course(game, state, move)
  local is_front, is_ccw, captures = move:find "[23]" ~= nil, move:find "%+$" ~= nil, false
  for _, event in ipairs((game:events(state, move))) do
    if captures and is_front and event.kind == "lap" then return event.way == 1 and "right" or "left", true end
    captures = captures or event.kind == "seize"
  end
  return is_ccw == is_front and "left" or "right", captures
end

-- The legal moves from a hole that go that way, or any way.
local function moves_from(game, state, hole, way)
  local all, fitting = {}, {}
  for _, move in ipairs(state:moves()) do
    if move:sub(1, -2) == hole then
      all[#all + 1], fitting[#fitting + 1] = move, (not way or course(game, state, move) == way) and move or nil
    end
  end
  return fitting, all
end

local function has_takasia(state)
  for _, hole in ipairs(state:holes()) do
    if state:marks(hole).takasia then return true end
  end
  return false
end

---@param dialect { name: string, about: string, left: string, right: string, house: string, takasia: string, win: string }
---@return sower.Notation
return function(dialect)
  local bao = { name = dialect.name, about = dialect.about, games = { "bao" } }
  local WAYS = { [dialect.left] = "left", [dialect.right] = "right" }
  local ways = dialect.left .. dialect.right
  local MOVE = ("^([ABab]?)([1-8])([%s%s]?)([%s*#]*)$"):format(ways, ways:lower(), dialect.house)

  function bao.fits(plan) return plan.rows == 4 and plan.columns == 8 end

  -- Sower's own move stands in where the dialect cannot tell two moves apart.
  function bao.is_move(word) return word:find(MOVE) or word:find "^[a-h][23][-+]$" end

  local function move_of(reading, letter, number, way)
    local game, state = reading.game, reading.state
    local row = ROWS[letter ~= "" and reading:sided(letter) or state:turn() == "south" and "A" or "a"]
    local hole = holes.name(game.plan, 8 * (row - 1) + from_left(row, tonumber(number)))
    local fitting, all = moves_from(game, state, hole, way)
    if fitting[2] and way then
      errors.fail("both %s enter at the %s; write the one that you mean", text.series(fitting, "and"), way)
    elseif fitting[2] then
      errors.fail("it needs a direction, %s or %s", dialect.left, dialect.right)
    elseif all[2] and not fitting[1] then
      errors.fail("either way from that hole, the seeds enter at the other end; write %s", text.series(all, "or"))
    end
    return fitting[1] or all[1] or hole .. "+", not fitting[1] -- for an illegal one, the rules say why
  end

  function bao.read(word, reading)
    local state, side = reading.state, reading.state:turn()
    local letter, number, way, marks = word:match(MOVE)
    if not letter or lists.set(state:moves())[word] then return reading:play(word) end
    local before, move, is_forced_otherwise = state:copy(), move_of(reading, letter, number, WAYS[way:upper()])
    local plays_house = marks:find(dialect.house, 1, true)
    reading:play(move)
    if is_forced_otherwise then reading:doubt("has the direction %s, but only the other is legal", way) end
    if is_waiting(state) then
      reading:play(plays_house and "safari" or "stop")
    elseif plays_house and before:reserve(side) > 0 then
      reading:doubt "plays the house, but it does not come to rest there"
    end
    if marks:find "%*" and select(2, course(reading.game, before, move)) then
      reading:doubt "is takasa, but it captures"
    end
    if marks:find "%*%*" and not has_takasia(state) then reading:doubt "is takasia, but it is not" end
    if marks:find "#" and state:winner() ~= side then reading:doubt "wins, but it does not" end
  end

  -- The direction is written even where it is forced, since Sower would take a bare A2 for its own a2.
  function bao.write(game, before, after, following)
    local move = after:last_move()
    local hole = holes.number(game.plan, move:sub(1, -2))
    if not hole then return not CHOICES[move] and move or nil end
    local row, way, captures = (hole - 1) // 8 + 1, course(game, before, move)
    if moves_from(game, before, move:sub(1, -2), way)[2] then return move end
    local last = CHOICES[following] and after:copy():play(following) or after
    return table.concat {
      LETTERS[row] .. from_left(row, (hole - 1) % 8 + 1) .. dialect[way],
      following == "safari" and dialect.house or "",
      captures and "" or has_takasia(after) and dialect.takasia or "*",
      last:winner() == before:turn() and dialect.win or "",
    }
  end

  return bao
end
