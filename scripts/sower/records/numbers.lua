-- The number of each move of a game, as records and `history` show it. A number goes to each turn
-- of whoever began, and is shared by all the moves up to their next one.
---@param saved { game: sower.Game, start: sower.State, moves: string[] }
---@param each? fun(state: sower.State) called with the position after each move
---@return integer[] numbers with one more at the end, for the move that is to come
---@return sower.State last
return function(saved, each)
  local state, numbers, last = saved.start:copy(), {}, nil
  local first = state:turn()
  for i = 1, #saved.moves + 1 do
    local is_new = i == 1 or state:turn() == first and (last ~= first or saved.game.plan.players == 1)
    numbers[i], last = (numbers[i - 1] or 0) + (is_new and 1 or 0), state:turn()
    if saved.moves[i] then state:play(saved.moves[i]) end
    if saved.moves[i] and each then each(state) end
  end
  return numbers, state
end
