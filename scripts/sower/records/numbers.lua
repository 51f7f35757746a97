-- The number of each move of a game, as records and `history` show it. A number goes to each turn
-- of whoever began, and is shared by all the moves up to their next one.
---@param saved { game: sower.Game, start: sower.State, moves: string[] }
---@return integer[]
return function(saved)
  local state, numbers, last = saved.start:copy(), {}, nil
  local first = state:turn()
  for i, move in ipairs(saved.moves) do
    local is_new = state:turn() == first and (last ~= first or saved.game.plan.players == 1)
    numbers[i], last = (numbers[i - 1] or 0) + (is_new and 1 or 0), state:turn()
    state:play(move)
  end
  return numbers
end
