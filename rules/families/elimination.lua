-- Four rows, where captured seeds leave the board and the player who loses them all has lost the game.
-- This family keeps the steps `moves` and `play` for itself. A game writes `sowings` and `sow` in their place.
local across = require "mechanics.across"
local base = require "mechanics.base"
local endings = require "mechanics.endings"
local relay = require "mechanics.relay"

local family = sower.rules {
  from = "families.four-rows",
  readings = {
    "A player with no legal move passes.",
    "The score shows the seeds taken. At the `quiet` limit, the player with more seeds in their own holes wins.",
  },
  options = {
    holes = { default = 8, min = 4, max = 28, about = "holes in each row" },
    seeds = { default = 2, min = 1, max = 8, about = "seeds in a full hole at the start" },
  },
  counters = {
    opened = { max = 6, about = "opening moves made" },
    takes = { max = 5, about = "enemy holes still to take" },
  },
}

-- Setting up

---Gives each player so many seeds in one hole. Columns count from the player's left, and row 1 is the outer row.
function family:start_with(s, seeds, column, row)
  for _, side in ipairs(SIDES) do s:put(s:hole(column, row, side), seeds) end
end

---A `setup` step.
function family:outer_rows_only(s)
  for column = 1, self.opt.holes do self:start_with(s, 0, column, 2) end
end

---A `setup` step: each inner row begins 0, 1 from its owner's left.
function family:gap_on_the_left(s)
  self:start_with(s, 0, 1, 2)
  self:start_with(s, 1, 2, 2)
end

-- Sowing

family.sowings = base.moves
family.sow = relay.play

---A `sow` step with no relay.
function family:one_lap(s, hole, way) self:capture(s, s:sow(hole, way), way) end

---A `sowings` step: a lone seed may go into any hole, but only when the mover has nothing else.
function family:heaps_first(s)
  for hole, seeds in s:filled_holes() do
    if seeds > 1 or s:fullest() == 1 then s:offer(hole) end
    s:forbid(hole, "a lone seed may move only when you have no hole of two or more")
  end
end

-- The opening: for so many moves, `openings` stands in for `sowings`, and `open` for `sow`.

function family:opening_moves() return 0 end

function family:is_opening(s) return s.opened < self:opening_moves() end

function family:openings(s) self:sowings(s) end

function family:open(s, hole, way) self:sow(s, hole, way) end

---For `openings`: offers just this hole, or the usual moves if it is empty.
function family:open_from(s, first, why)
  if s:seeds(first) == 0 then return self:sowings(s) end
  s:offer(first)
  for hole in s:filled_holes() do s:forbid(hole, why) end
end

-- Capturing

---How many more holes of their choice a capture gives the mover, by whether it found seeds in the outer hole.
function family:extra(_s, _took_outer) return 0 end

function family:may_take(_s, _hole) return true end

function family:owe(s, holes)
  s.takes = 0
  for hole in s:filled_holes(s.opponent) do
    if self:may_take(s, hole) then s.takes = holes end
  end
  if s.takes > 0 then s:again "a capture lets the player take another enemy hole" end
end

function family:take_column(s, hole)
  local took_outer = s:seeds(s:behind(s:opposite(hole))) > 0
  across.take_column(self, s, hole)
  self:owe(s, self:extra(s, took_outer))
end

function family:capture(s, hole)
  if across.faces_seeds(self, s, hole) then self:take_column(s, hole) end
end

---A `capture` step: the outer hole, when the inner hole in front of it is empty.
function family:capture_unguarded(s, hole)
  if s:is_inner(hole) and s:seeds(s:opposite(hole)) == 0 then
    s:capture(s:behind(s:opposite(hole)), "behind the empty hole that faces the last seed")
  end
end

-- The steps that Sower calls

function family:moves(s)
  if s.takes > 0 then
    for hole in s:filled_holes(s.opponent) do
      if self:may_take(s, hole) then s:offer_take(hole) end
    end
  elseif self:is_opening(s) then
    self:openings(s)
  else
    self:sowings(s)
  end
end

function family:play(s, hole, way)
  if not self:is_opening(s) then return self:sow(s, hole, way) end
  self:open(s, hole, way)
  s.opened = s.opened + 1
end

function family:take(s, hole)
  s:capture(hole, "the free choice after a capture")
  self:owe(s, s.takes - 1)
end

function family:stuck(s)
  if self:is_opening(s) then s.opened = s.opened + 1 end
end

family.ending = endings.empty_side_loses
family.count = endings.count_sides_only

return family
