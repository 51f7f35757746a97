-- Four rows, where each player first arranges their own seeds. They gather them all in their leftmost outer hole, and
-- deal them out from there. A game limits the result with the step `is_well_arranged(s)`.
local elimination = require "families.elimination"

local family = sower.rules {
  from = elimination,
  readings = {
    [[South arranges first, and then North. To do so, `gather` all your seeds in your leftmost outer hole, deal them
      from there into empty holes with moves such as c1=3, and then say `done`.]],
  },
  options = {
    holes = { default = 8, min = 4, max = 10, about = "holes in each row" },
    seeds = { default = 2, min = 1, max = 2, about = "seeds in each hole at the start" },
  },
  board = { counts = function(opt) return 2 * opt.holes * opt.seeds end },
  counters = { dealing = { kind = "switch", about = "the player has gathered their seeds, and is dealing them out" } },
  words = { "gather", "done" },
}

function family:opening_moves() return 2 end

function family:is_well_arranged(_s) return true end

---For `is_well_arranged`: the leftmost outer hole has more seeds than any other, and no inner hole has more than one.
function family:is_heaped_on_the_left(s)
  local home = s:hole(1, 1)
  for hole, seeds in s:own_holes() do
    if hole ~= home and seeds >= s:seeds(home) or s:is_inner(hole) and seeds > 1 then return false end
  end
  return true
end

function family:openings(s)
  if not s.dealing then s:offer_word "gather" end
  if self:is_well_arranged(s) then s:offer_word "done" end
  for hole, seeds in s:own_holes() do
    s:forbid(hole, "arrange your seeds first, and then say `done`")
    if s.dealing and seeds == 0 then
      for count = 1, s:seeds(s:hole(1, 1)) do s:offer_count(hole, count) end
    end
  end
end

function family:choose(s, word)
  s.dealing = word == "gather"
  if s.dealing then
    for hole, seeds in s:filled_holes() do
      if hole ~= s:hole(1, 1) then s:move(hole, s:hole(1, 1), seeds, "gathered") end
    end
    s:again "the player deals out their seeds"
  else
    s.opened = s.opened + 1
  end
end

function family:place(s, hole, count)
  s:move(s:hole(1, 1), hole, count, "dealt out")
  if not self:is_well_arranged(s) then s:refuse "the rules do not allow that arrangement" end
  s:again "the player may deal more, or say `done`"
end

return family
