-- The number of each move of a game, as records and `history` show it. A number goes to each round
-- of turns, counting from whoever began. Lots share the number of the move before them.
---@param saved { game: sower.Game, start: sower.State, moves: string[] }
---@param each? fun(state: sower.State) called with the position after each move
---@return integer[] numbers with one more at the end, for the move that is to come
---@return sower.State last
return function(saved, each)
  local state, numbers, seats = saved.start:copy(), { [0] = 1 }, saved.game.plan.seats
  local order, first, last = {}, nil, nil
  for i, seat in ipairs(seats) do
    order[seat] = i
  end
  for i = 1, #saved.moves + 1 do
    local seat = order[state:turn()]
    first = first or seat
    local place = seat and (seat - first) % #seats
    local is_new = place and last and (place < last or saved.game.plan.players == 1)
    numbers[i], last = numbers[i - 1] + (is_new and 1 or 0), place or last
    if saved.moves[i] then state:play(saved.moves[i]) end
    if saved.moves[i] and each then each(state) end
  end
  numbers[0] = nil
  return numbers, state
end
