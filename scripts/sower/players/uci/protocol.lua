-- Reads the lines of UCI as Oware programs speak it. A list of moves is one word.
local budgets = require "sower.players.budget"
local errors = require "sower.base.errors"
local notation = require "sower.players.uci.notation"

local protocol = {}

---The state that `position startpos|fen FEN [moves LIST]` describes. Raises on bad text.
---@param game sower.Game
---@param words string what follows "position"
---@return sower.State
---@return sower.Played
function protocol.position(game, words)
  local kind, rest = words:match "^%s*(%S*)%s*(.*)$"
  local state = game:start()
  if kind == "fen" then
    state, rest = notation.position(game, rest:match "^%S*"), rest:match "^%S*%s*(.*)$"
  elseif kind ~= "startpos" then
    errors.fail "expected `startpos` or `fen`"
  end
  local list = rest == "" and "" or rest:match "^moves(.*)$" or errors.fail "expected `moves`"
  local start, moves = state:copy(), {}
  for letter in list:gmatch "%S" do
    moves[#moves + 1] = state:play(notation.move(letter) or errors.fail("`%s` is not a move", letter)):last_move()
  end
  return state, { start = start, moves = moves, state = state }
end

---The whole game so far, since the other side needs it to see repetitions.
---@param game sower.Game
---@param state sower.State
---@return string
function protocol.position_line(game, state)
  local first, letters = state:copy(), {}
  while first:last_move() do
    letters[#letters + 1] = notation.letter(first:last_move() --[[@as string]])
    first:undo()
  end
  local start = tostring(first) == tostring(game:start()) and "startpos" or "fen " .. notation.fen(first)
  return ("position %s%s"):format(start, letters[1] and " moves " .. table.concat(letters):reverse() or "")
end

---@param words string what follows "go"
---@param side? string
---@return { time: number?, nodes: integer?, depth: integer?, endless: boolean? }
function protocol.limits(words, side)
  local given = {}
  for key, value in words:gmatch "%f[%l](%l+)%s+(%-?%d+)" do
    given[key] = math.max(1, math.min(tonumber(value) or 1, 1 << 40))
  end
  local clock, increment =
    given[side == "north" and "btime" or "wtime"], given[side == "north" and "binc" or "winc"] or 0
  local share = clock and budgets.share(clock, increment, given.movestogo)
  return {
    time = given.movetime or share,
    nodes = given.nodes,
    depth = given.depth,
    endless = words:find "infinite" ~= nil or words:find "ponder" ~= nil,
  }
end

return protocol
