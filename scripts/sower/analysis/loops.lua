-- Finds the ways in which play can go on for ever: within a move, within a turn, and in a whole game.
local laws = require "sower.analysis.check.laws"
local sides = require "sower.game.sides"

local loops = {}

local TURN_POSITIONS, TRAP_POSITIONS = 40, 20000 -- searched at most
local ROUNDS = 8 -- of a circle, to outlast a rule on repetition

---The first endless move that random play draws, in `count` games from number `first`.
---@param game sower.Game
---@param seed integer
---@param first integer
---@param count integer
---@return { index: integer, position: string, move: string }?
function loops.endless_move(game, seed, first, count)
  local state = game:start()
  for index = first, first + count - 1 do
    if (game.handle:survey(state, seed, index, 1).endless or 0) > 0 then
      for _, played in ipairs(game.handle:random_line(state, seed, index)) do
        local move = game.handle:endless_move(state)
        if move then return { index = index, position = tostring(state), move = move } end
        state:play(played)
      end
      return nil
    end
  end
end

local function can_repeat(start, circle)
  local state = start:copy()
  for move in circle:rep(ROUNDS, " "):gmatch "%S+" do
    if state:play(move):turn() ~= start:turn() then return false end
  end
  return true
end

---Moves that bring a position back before the other side has had a turn. Raises if the rules fail,
---or if their rule on repetition makes one of the moves illegal.
---@param start sower.State
---@return string?
function loops.circle(start)
  local queue, side = { { start, "" } }, start:turn()
  if side == "chance" then return nil end
  for i, node in ipairs(queue) do
    for _, move in ipairs(i <= TURN_POSITIONS and node[1]:moves() or {}) do
      local after, moves = node[1]:copy():play(move), node[2] .. move
      if after:turn() == side and sides.margin(after, side) == sides.margin(start, side) then
        if after:key() == start:key() then return can_repeat(start, moves) and moves or nil end
        queue[#queue + 1] = { after, moves .. " " }
      end
    end
  end
end

-- Whether no moves from here end the game. `trap` has the keys of positions of which that is known,
-- and is spoilt by a false answer.
local function is_trapped(start, trap)
  local stack = { start }
  while stack[1] do
    local state = table.remove(stack)
    if not trap.keys[state:key()] then
      trap.keys[state:key()], trap.size = true, trap.size + 1
      if state:over() or trap.size > TRAP_POSITIONS then return false end
      for _, move in ipairs(state:moves()) do
        stack[#stack + 1] = state:copy():play(move)
      end
    end
  end
  return true
end

---Where a game that did not end went astray.
---@param game sower.Game
---@param line string[]
---@return integer moves played before that
---@return "stuck"|"trapped"|nil proof only passes follow, or no moves lead to an end; else the score just stays put
function loops.dead_end(game, line)
  local state, last_move, last_gain = game:start(), 0, 0
  for i, move in ipairs(line) do
    local margin = sides.margin(state)
    last_move = move == "pass" and last_move or i
    last_gain = sides.margin(state:play(move)) == margin and last_gain or i
  end
  if last_move < #line // 2 then return last_move, "stuck" end
  local trap, count = { keys = {}, size = 0 }, #line
  local function is_proved() return select(2, laws.try(is_trapped, state, trap)) == true end -- the rules may fail
  if not is_proved() then return last_gain, nil end
  while count > 0 and state:undo() and is_proved() do
    count = count - 1
  end
  return count, "trapped"
end

return loops
