-- How Ludii has players arrange their seeds on four rows.
local arranging = {}

arranging.BY_TURNS = "The players arrange their seeds one a turn, until both pass."
arranging.BOARD = { carries = true, counts = 0 }

-- Gives a game those steps. Here `opened` counts the passes in a row.
function arranging.by_turns(game)
  function game:openings(s)
    if self:is_well_arranged(s) then s:offer_word "done" end
    for from in s:filled_holes() do
      for to in s:own_holes() do
        if to ~= from then s:offer_carry(from, to) end
      end
    end
  end

  function game:carry(s, from, to)
    s:move(from, to, 1)
    s.opened = 0
  end

  return game
end

return arranging
