-- A short search for games of three or more, which alpha-beta in C does not take. It supposes that all
-- the others play against the mover, so a win that it finds is proven, but a loss is not.
local sides = require "sower.game.sides"

local WIN, LOSS = 1 << 20, 10 -- seeds

local function value(search, state, depth, low, high)
  local winner, turn = state:winner(), state:turn()
  if winner == search.side then return WIN end
  if winner then return sides.margin(state, search.side) - (winner == "draw" and 0 or LOSS) end
  if depth == 0 or search.left < 0 then return sides.margin(state, search.side) end
  local moves, mean = state:moves(), 0
  search.left = search.left - #moves
  for _, move in ipairs(moves) do
    if turn == "chance" then
      mean = mean + state:odds()[move] * value(search, state:copy():play(move), depth - 1, -WIN, WIN)
    elseif turn == search.side then
      low = math.max(low, value(search, state:copy():play(move), depth - 1, low, high))
    else
      high = math.min(high, value(search, state:copy():play(move), depth - 1, low, high))
    end
    if low >= high then break end
  end
  return turn == "chance" and mean or turn == search.side and low or high
end

---@param state sower.State
---@param depth integer moves
---@param nodes integer if it needs more, the depth that it gives back is 0
---@return sower.Analysis
return function(state, depth, nodes)
  local search, choices = { side = state:turn(), left = nodes }, {}
  for i, move in ipairs(state:moves()) do
    local found = value(search, state:copy():play(move), depth - 1, -WIN, WIN)
    choices[i] = { move = move, line = { move }, value = found, wins = found == WIN, proven = found == WIN }
  end
  table.sort(choices, function(a, b) return a.value > b.value or a.value == b.value and a.move < b.move end)
  return { choices = choices, depth = search.left < 0 and 0 or depth, nodes = nodes - search.left }
end
