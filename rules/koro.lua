local koro = sower.rules {
  version = 1,
  name = "Koro",
  people = "Dogon",
  region = "Mali",
  source = "After Griaule 1938, pp. 168-169, and Murray 1951, pp. 183-184, by way of the Digital Ludeme Project.",
  rules = {
    "Each player has a row of six holes, with four seeds in each. Your rightmost hole is your hogon.",
    [[Lift another hole of your row that holds two or more, and sow its seeds counterclockwise, one to a hole. Nothing
      is ever captured.]],
    [[When your hogon holds 14 or more, you must sow it instead. Two other forms have rows of five, and sow it at 15 or
      at 16 (the options `holes` and `hogon`).]],
    "If none of their other holes holds two or more, the older player passes, and the younger must sow their hogon.",
    "If you sow your hogon when your opponent's other holes hold only lone seeds, pick those up and sow them too.",
    "A player who has no hole of two or more, counting the hogon, has lost.",
  },
  readings = {
    "South is the older player, and moves first. If both rows meet rule 6 at once, the player to move loses.",
    "A game is drawn after 500 turns (the option `turns`). That is ours.",
  },
  options = {
    holes = { default = 6, min = 5, max = 6, about = "holes in each row" },
    seeds = { default = 4, min = 4, max = 6, about = "seeds in each hole at the start" },
    hogon = { default = 14, min = 14, max = 16, about = "seeds at which the hogon must be sown" },
    turns = { default = 500, min = 1, max = 10000, about = "turns after which the game is drawn" },
  },
  board = { rows = 2, columns = "holes", seeds = "seeds" },
  quiet = "turns",
  facts = { asymmetric = true },
  opponent = "mcts",
}

function koro:hogon(s, side) return s:hole(self.opt.holes, 1, side) end

function koro:has_only_lone_seeds(s, side)
  for hole, seeds in s:holes(side) do
    if seeds > 1 and hole ~= self:hogon(s, side) then return false end
  end
  return true
end

function koro:moves(s)
  local hogon = self:hogon(s, s.mover)
  local is_due = s:seeds(hogon) >= self.opt.hogon or s.mover == NORTH and self:has_only_lone_seeds(s, NORTH)
  for hole, seeds in s:filled_holes() do
    if seeds > 1 and (hole == hogon) == is_due then s:offer(hole) end
    s:forbid(hole, is_due and "you must sow your hogon" or "neither a lone seed nor your hogon may be lifted")
  end
end

function koro:play(s, hole, way)
  if hole == self:hogon(s, s.mover) and self:has_only_lone_seeds(s, s.opponent) then
    for lone in s:filled_holes(s.opponent) do
      if lone ~= self:hogon(s, s.opponent) then s:lift(lone) end
    end
  end
  s:sow(hole, way)
end

function koro:ending(s)
  if s:fullest(s.mover) < 2 then s:win(s.opponent, "the loser has only lone seeds") end
  if s:fullest(s.opponent) < 2 then s:win(s.mover, "the loser has only lone seeds") end
end

return koro
