local gabata = sower.rules {
  from = "families.gabata",
  name = "Gabata (Adegrat)",
  region = "Adegrat, Ethiopia",
  source = "After Pankhurst 1971, p. 172, by way of the Digital Ludeme Project.",
  rules = {
    "Each player starts with a row of six holes, with three seeds in each.",
    "Lift one of your holes and sow its seeds counterclockwise, one to a hole.",
    "If the last seed falls into an occupied hole, lift the next hole and sow on. If that is empty, your turn ends.",
    "If the last seed falls into an empty hole, capture the next hole, and your turn ends.",
    "The round ends when the player to move has no seeds. The other takes all that are left.",
    [[For the next round every hole has three seeds. For every three that you have beyond your own row's, you own a
      hole of your opponent's row. A player who is left with no hole has lost.]],
  },
  readings = { "Rule 6: odd seeds win no hole, so the winner's go to make up the loser's last hole." },
  options = { seeds = 3 },
}

function gabata:sow(s, hole, way)
  repeat
    local last = s:sow(hole, way)
    hole = s:next(last, way)
    if s:seeds(last) == 1 then s:capture(hole, "after the empty hole where the last seed fell") end
  until s:seeds(hole) == 0
end

function gabata:wins_odd_hole(s, side) return s:score(side) > 0 and side == self:the_loser(s) end

return gabata
