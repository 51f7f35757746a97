-- The games of southern Nigeria in which a player may sow their store back onto the board. Since captures can then
-- go on for ever, `quiet` counts every turn: call `count_turn` once in each.
local family = sower.rules {
  version = 1,
  readings = {
    "After 400 turns (the option `turns`), the player with more seeds in their row and store wins. That is ours.",
  },
  options = { turns = { default = 400, min = 1, max = 10000, about = "turns after which the game is counted" } },
  board = { rows = 2 },
  quiet = "turns",
}

function family:count_turn(s) s.quiet = s.quiet + 1 end

---Puts a row of counts into each player's holes, from their left, leaving out the first `skipped`.
function family:lay_rows(s, counts, skipped)
  for hole in s:holes() do s:put(hole, counts[s:column(hole, s:owner(hole)) + skipped]) end
end

---One lap, whose first seed falls back into the hole it came from unless it is the only one.
function family:lap(s, hole, way)
  if s:lift(hole) > 1 then s:drop(hole) end
  return s:scatter(hole, way)
end

---Sows seeds from the store, beginning in the mover's leftmost hole. Gives the hole where the last one fell.
function family:sow_store(s, count, way)
  s:lift(s:store(), count)
  s:drop(s:hole(1, 1))
  return s:scatter(s:hole(1, 1), way)
end

---The same, but round and round the mover's own row.
function family:sow_store_at_home(s, count)
  s:lift(s:store(), count)
  while s:hand() > 0 do
    local hole = s:hole(1, 1)
    while s:hand() > 0 and s:owns(hole) do
      s:drop(hole)
      hole = s:next(hole)
    end
  end
end

function family:capture(s, hole) s:capture(hole, "it holds " .. s:seeds(hole)) end

family.count = require("mechanics.endings").count_with_sides

return family
