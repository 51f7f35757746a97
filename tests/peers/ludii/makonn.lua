local game = sower.rules {
  from = "makonn",
  name = "Makonn in Ludii",
  changes = {
    "Seeds are arranged one at a time, so the one capture may be of any column, whatever finally faces it.",
    "A lone seed may move into an occupied hole.",
    "A last seed in the outer row captures too: the player's own inner hole in front of it, and the hole facing that.",
  },
  board = { carries = true, counts = 0 },
}

function game:openings(s)
  s:offer_word "done"
  for hole in s:filled_holes(s.opponent) do
    if s:is_inner(hole) and s:score() == 0 then s:offer_take(hole) end
  end
  for from in s:filled_holes() do
    for to in s:own_holes() do
      if to ~= from then s:offer_carry(from, to) end
    end
  end
end

function game:carry(s, from, to)
  s:move(from, to, 1)
  s:again()
end

function game:take(s, hole)
  self:take_column(s, s:opposite(hole))
  s:again()
end

game.sowings = game.heaps_first

function game:capture(s, hole)
  local front = s:is_inner(hole) and s:opposite(hole) or s:behind(hole)
  if s:capture(front) > 0 then s:capture(s:is_inner(hole) and s:behind(front) or s:opposite(front)) end
end

return game
