local endings = require "mechanics.endings"

local pere = sower.rules {
  version = 1,
  name = "I Pere",
  people = "Dogon",
  region = "Mali",
  source = "After Griaule 1938, p. 169, by way of the Digital Ludeme Project.",
  rules = {
    [[Each player has a row of five holes, with four seeds in each. Your rightmost hole is your bank, where you keep
      what you capture.]],
    "Your first move puts the seeds of your fourth hole into your bank.",
    [[After that, lift any hole of yours but the bank, and sow it counterclockwise, one seed to a hole, into both banks
      too.]],
    "If the last seed makes 2 or 3, in any hole, put those seeds into your bank.",
    [[The first time that your bank holds 13 or more, you must sow it, passing over both banks. Then put into it each of
      your opponent's other holes that holds 2 or 3.]],
    "The game ends when the player to move has no move, and the larger bank wins.",
  },
  readings = {
    "Rule 5: this sowing is your next turn.",
    "Rule 6: the source does not say when play ends, or who has the seeds that are left.",
    "The game is also counted after 300 turns. That is ours.",
  },
  board = { rows = 2, columns = 5, seeds = 4, big = "e1 a2" },
  counters = { opening = { start = 2, max = 2, about = "first moves to come" } },
  marks = { spent = { kind = "switch", about = "this bank has been sown" } },
  quiet = 300,
  opponent = "mcts",
}

local function bank(s, side) return s:hole(5, 1, side) end

local function is_bank(s, hole) return hole == bank(s, SOUTH) or hole == bank(s, NORTH) end

function pere:moves(s)
  if s.opening > 0 then return s:offer(s:hole(4, 1)) end
  local is_due = s:seeds(bank(s, s.mover)) >= 13 and not s.spent[bank(s, s.mover)]
  for hole in s:filled_holes() do
    if is_bank(s, hole) == is_due then s:offer(hole) else s:forbid(hole, "your bank is sown once, when it holds 13") end
  end
end

function pere:play(s, hole, way)
  if is_bank(s, hole) then return self:sow_bank(s, hole, way) end
  if s.opening == 0 then return self:capture(s, s:sow(hole, way)) end
  s.opening = s.opening - 1
  s:move(hole, bank(s, s.mover), 4, "the opening")
end

function pere:sow_bank(s, hole, way)
  s.spent[hole] = true
  s:lift(hole)
  while s:hand() > 0 do
    hole = s:next(hole, way)
    if not is_bank(s, hole) then s:drop(hole) end
  end
  for enemy in s:enemy_holes() do
    if not is_bank(s, enemy) then self:capture(s, enemy) end
  end
end

function pere:capture(s, hole)
  local seeds, own = s:seeds(hole), bank(s, s.mover)
  if (seeds == 2 or seeds == 3) and hole ~= own then s:move(hole, own, seeds, "captured, since it holds 2 or 3") end
end

pere.stuck = endings.no_move

function pere:count(s, why)
  for _, side in ipairs(SIDES) do s:award(bank(s, side), side, "the player's bank") end
  s:finish(why)
end

return pere
