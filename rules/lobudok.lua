local resowing = require "mechanics.resowing"

local lobudok = sower.rules {
  from = "families.resown",
  name = "Lobudok",
  aliases = { "Lobuduok" },
  people = "Bari",
  region = "South Sudan",
  source = "After Beaton 1939, pp. 141-142, by way of the Digital Ludeme Project.",
  rules = {
    [[Each player has two rows of eight holes. From your left, your outer row starts with 0, 0, 1, 0, 0, 1, 6 and 0
      seeds, and your inner row with 8, 6, 1, 0, 0, 1, 0 and 8.]],
    [[Your four end holes are closed at first: you neither lift them nor sow into them. They open for good when you
      have no move without them. Your opponent's stay closed until the same is true of them.]],
    resowing.SOW, resowing.BOTH_HOLES, resowing.SOW_AGAIN, resowing.RELAY, resowing.STUCK,
  },
  readings = {
    "Rule 2: a player whose end holes are open can capture the opponent's, even while those are closed.",
    resowing.GOES_ON,
    [[Rule 7: in the source you win by capturing every seed. It does not say what happens to a player with only lone
      seeds.]],
  },
  marks = { closed = { kind = "switch", about = "not yet in play" } },
}

function lobudok:close_ends(s, side, closed)
  for hole in s:holes(side) do s.closed[hole] = closed and (s:column(hole) == 1 or s:column(hole) == 8) end
end

function lobudok:setup(s)
  resowing.lay_out(self, s, { 0, 0, 1, 0, 0, 1, 6, 0, 8, 0, 1, 0, 0, 1, 6, 8 })
  for _, side in ipairs(SIDES) do self:close_ends(s, side, true) end
end

function lobudok:sowings(s)
  for hole, seeds in s:filled_holes() do
    if seeds > 1 and not s.closed[hole] then s:offer(hole) end
    s:forbid(hole, s.closed[hole] and "that hole is still closed" or "a lone seed may not be lifted")
  end
end

function lobudok:ending(s)
  for hole, seeds in s:filled_holes() do
    if seeds > 1 and not s.closed[hole] then return end
  end
  self:close_ends(s, s.mover, false)
end

return lobudok
