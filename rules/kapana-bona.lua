local kapana = sower.rules {
  from = "families.two-rows",
  name = "Kapana Bona",
  people = "Gourounsi",
  region = "West Africa",
  source = "After Béart 1955, by way of the Digital Ludeme Project.",
  rules = {
    "There are two rows of three holes, with eight seeds in each. The holes belong to nobody.",
    [[Lift any hole that holds seeds. Drop the first back into it, and sow the rest counterclockwise, one to a hole.
      Lifting a lone seed is allowed, and changes nothing.]],
    "Then capture every hole on the board that holds 2, 4 or 6, whether or not you sowed into it.",
    [[The game ends when no hole holds more than one seed, or after 200 turns in a row without a capture. Seeds left
      on the board count for nobody; the larger store wins.]],
  },
  options = { holes = 3, seeds = 8 },
  board = { owners = { south = "", north = "" } },
  opponent = "mcts",
}

function kapana:moves(s)
  for hole in s:holes() do
    if s:seeds(hole) > 0 then s:offer(hole) end
  end
end

function kapana:play(s, lifted, way)
  s:lift(lifted)
  s:drop(lifted)
  if s:hand() > 0 then s:scatter(lifted, way) end
  for hole in s:holes() do
    if self:is_prey(s, hole) then self:capture(s, hole) end
  end
end

function kapana:is_prey(s, hole) return s:seeds(hole) == 2 or s:seeds(hole) == 4 or s:seeds(hole) == 6 end

function kapana:capture(s, hole) s:capture(hole, "it holds 2, 4 or 6") end

function kapana:ending(s)
  for hole in s:holes() do
    if s:seeds(hole) > 1 then return end
  end
  self:count(s, "no hole holds more than one seed")
end

return kapana
