-- What must hold in every position of a sound ruleset. Each law returns what it found wrong.
local errors = require "sower.base.errors"
local holes = require "sower.game.holes"
local lists = require "sower.base.lists"
local moves = require "sower.game.moves"
local sides = require "sower.game.sides"

local laws = {}

local OTHER = { s = "n", n = "s" }

---As errors.try, for a failure that the rules may be blamed for. Sower's own are raised.
---@param f function
---@param ... any
---@return boolean ok
---@return any
function laws.try(f, ...)
  local ok, result = errors.try(f, ...)
  if not ok and (result.kind == "internal" or result.kind == "interrupted") then errors.throw(result) end
  return ok, result
end

local function turned_hole(board, name)
  local hole = holes.number(board, name)
  return hole and holes.name(board, board.rows * board.columns + 1 - hole) or name
end

local function turned_move(board, move)
  local take = moves.parts(move).take and "x" or ""
  return take .. move:sub(#take + 1):gsub("%l+%d+", function(hole) return turned_hole(board, hole) end)
end

-- The same position with the board turned round and the seats swapped.
local function turned(game, line)
  local rows, south, north, side, rest = line:match "^(%S+) (%d+),(%d+) (%S)(.*)$"
  rows = rows:reverse():gsub("%d+", string.reverse)
  rest = rest:gsub("%f[%w]%l%l?%d+", function(name) return turned_hole(game.plan, name) end)
  rest = rest:gsub("([:=_])([sn])%f[%W]", function(mark, letter) return mark .. OTHER[letter] end)
  return game:position(("%s %s,%s %s%s"):format(rows, north, south, OTHER[side] or side, rest))
end

local function sorted(list)
  table.sort(list)
  return table.concat(list, " ")
end

-- Compares two states move by move; `map` and `expect` say what the second should do.
local function compare(state, twin, map, expect)
  local legal = state:moves()
  local wanted, found = sorted(lists.map(legal, map)), sorted(twin:moves())
  if wanted ~= found then return ("in `%s` the moves should be [%s], but are [%s]"):format(twin, wanted, found) end
  for _, move in ipairs(legal) do
    wanted, found = tostring(expect(state:copy():play(move))), tostring(twin:copy():play(map(move)))
    if wanted ~= found then
      return ("%s in `%s` should give `%s`, but gives `%s`"):format(map(move), twin, wanted, found)
    end
  end
end

local function same(value) return value end

---Whether the seats are meant to mirror each other.
---@param game sower.Game
---@return boolean
function laws.should_mirror(game)
  return game.plan.players == 2 and not game.facts.asymmetric and #game.plan.missing == 0
end

---@param game sower.Game
---@param state sower.State
---@return string?
function laws.mirror(game, state)
  local line = tostring(state)
  local function map(move) return turned_move(game.plan, move) end
  local function expect(after) return turned(game, tostring(after)) end
  -- The position itself has been played without error, so an error here is the mirror's.
  local _, problem = laws.try(function() return compare(game:position(line), turned(game, line), map, expect) end)
  if not problem then return nil end
  local hint = #game.plan.counters > 1 and '\nA counter that holds a hole or a side must say so: { kind = "hole" }.'
    or ""
  return "with the board turned round, " .. tostring(problem) .. hint
end

---The position line must be all there is to know, history aside.
---@param game sower.Game
---@param state sower.State
---@return string?
function laws.line(game, state)
  local read = game:position(tostring(state))
  if tostring(read) ~= tostring(state) then return ("`%s` reads back as `%s`"):format(state, read) end
  if not game.plan.repeats then return compare(state, read, same, same) end
end

---@param game sower.Game
---@param state sower.State
---@param twin sower.Game the same rules, loaded again and never compiled
---@return string?
function laws.twin(game, state, twin)
  local problem = compare(twin:position(tostring(state)), game:position(tostring(state)), same, same)
  local advice =
    "\nUnless the rules keep state outside the position, Sower's compiler is at fault; SOWER_NATIVE=off avoids it."
  return problem and problem .. (game.unit.done and advice or "")
end

---Chance moves only when nothing but lots is on offer.
---@param game sower.Game
---@param state sower.State
---@return string?
function laws.lots(game, state)
  for _, move in ipairs(state:turn() ~= "chance" and state:moves() or {}) do
    if game.plan.lots[move] then return ("`%s` offers the lot %s beside a move that is none"):format(state, move) end
  end
end

local function with_scores(state, south, north)
  return (tostring(state):gsub(" %d+,%d+ ", (" %d,%d "):format(south, north)):gsub(" result=%l+", ""))
end

---The declared fact `scores_only_count`.
---@param game sower.Game
---@param state sower.State
---@return string?
function laws.scores(game, state)
  if game.plan.players > 2 or game.plan.pieces[1] then return "it is for two players and one kind of piece" end
  local south, north = state:score "south", state:score "north"
  for _, scores in ipairs(state:over() and {} or { { 0, 0 }, { south + north, 0 }, { 0, south + north } }) do
    local twin = game:position(with_scores(state, scores[1], scores[2]))
    if sorted(twin:moves()) ~= sorted(state:moves()) then
      return ("`%s` and `%s` have different moves"):format(state, twin)
    end
    for _, move in ipairs(state:moves()) do
      local after, other = state:copy():play(move), twin:copy():play(move)
      local gains = { after:score "south" - south, after:score "north" - north }
      if gains[1] < 0 or gains[2] < 0 then return ("%s in `%s` lowers a score"):format(move, state) end
      if
        with_scores(after, scores[1] + gains[1], scores[2] + gains[2])
        ~= with_scores(other, other:score "south", other:score "north")
      then
        return ("%s does different things in `%s` and `%s`"):format(move, state, twin)
      end
      if after:over() and after:winner() ~= sides.leader(sides.margin(after)) then
        return ("the score does not decide `%s`"):format(after)
      end
    end
  end
end

return laws
