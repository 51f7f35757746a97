local say = require "mechanics.sentences"

local chiana = sower.rules {
  from = "families.elimination",
  name = "Chiana wa Bwalo",
  people = "Nyanja",
  region = "East Africa",
  source = "After Sanderson 1913, p. 735, by way of the Digital Ludeme Project.",
  rules = {
    [[There are four rows of sixteen holes, and each player owns the two nearest them. Each outer hole starts with four
      seeds, and the inner rows start empty. Any number of holes will do.]],
    [[Your seeds travel in a train, counterclockwise round your own two rows. Lift the hole at the rear of the train,
      and sow its seeds one to a hole. This children's game has no choices.]],
    [[If the last seed falls into an empty hole of your inner row, capture the seeds in the one enemy hole that faces
      it.]],
    say.NO_SEEDS,
  },
  readings = {
    [[Rule 2: the "rearmost" hole is at first your leftmost, and then the next occupied one after the hole that you last
      lifted. The source has no relay, so a move is one lap.]],
  },
  options = { holes = 16, seeds = 4 },
  marks = { rear = { kind = "switch", about = "the player's train begins here, or at the next occupied hole" } },
}

function chiana:setup(s)
  self:outer_rows_only(s)
  for _, side in ipairs(SIDES) do s.rear[s:hole(1, 1, side)] = true end
end

function chiana:sowings(s)
  local rear = s:hole(1, 1)
  for hole in s:own_holes() do
    if s.rear[hole] then rear = hole end
  end
  while s:seeds(rear) == 0 and s:seeds_on(s.mover) > 0 do rear = s:next(rear) end
  s:offer(rear)
  for hole in s:filled_holes() do s:forbid(hole, "you must lift the hole at the rear of your train") end
end

function chiana:sow(s, hole, way)
  for own in s:own_holes() do s.rear[own] = own == s:next(hole) end
  hole = s:sow(hole, way)
  if s:is_inner(hole) and s:seeds(hole) == 1 then s:capture(s:opposite(hole), "facing the last seed") end
end

return chiana
