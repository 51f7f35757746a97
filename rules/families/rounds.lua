-- Games of several rounds, between which the players refill the holes from their stores, until one is ruined.
-- This family keeps the steps `moves`, `play`, `stuck` and `ending` for itself. A game writes `sowings` in place
-- of `moves`, `sow` in place of `play`, and `round_is_over` in place of `ending`. `count` ends a round.
local family = sower.rules {
  from = "families.two-rows",
  readings = { "After the most rounds allowed (the option `rounds`), the player with more seeds wins. That is ours." },
  options = {
    holes = { default = 6, min = 2, max = 9, about = "holes in each row" },
    seeds = { default = 4, min = 2, max = 9, about = "seeds in each hole at the start" },
    quiet = { default = 200, min = 1, max = 1000, about = "turns without a capture that end a round" },
    rounds = { default = 100, min = 1, max = 1000, about = "the most rounds that are played" },
  },
  counters = {
    played = { max = "rounds", about = "rounds played before this one" },
    filling = { max = 2, about = "choose holes to fill; passes before play goes on" },
    opener = { kind = "side", about = "who begins this round" },
  },
}

-- Playing a round

function family:sowings(s)
  for hole, seeds in s:holes() do
    if seeds > 0 and self:holder(s, hole) == s.mover then s:offer(hole) end
  end
end

function family:sow(s, hole, way) s:sow(hole, way) end

---The seeds in a side's holes that are still in play.
function family:in_play(s, side) return s:seeds_on(side) end

-- Any of these three can be a game's `round_is_over`.
function family:mover_is_out(s) return self:in_play(s, s.mover) == 0 end
function family:either_is_out(s) return self:in_play(s, SOUTH) == 0 or self:in_play(s, NORTH) == 0 end
function family:both_are_out(s) return self:in_play(s, SOUTH) == 0 and self:in_play(s, NORTH) == 0 end
family.round_is_over = family.mover_is_out

-- Ending a round

---Moves the seeds that are left into the stores, and forgets what held only for this round.
function family:gather(s)
  for hole in s:holes() do s:award(hole, self:holder(s, hole), "left in the player's own holes") end
end

function family:is_ruined(s, side) return self:portion(s, side) == 0 end

---Who begins the next round; asked while the stores still hold all the seeds. Nil means whoever is then to move.
function family:next_opener(_s) return nil end

-- Either of these can be a game's `next_opener`. With the first, declare `counters = { opener = SOUTH }`.
function family:the_other_player(s) return s.opener == SOUTH and NORTH or SOUTH end
function family:the_loser(s)
  if s:score(SOUTH) ~= s:score(NORTH) then return s:score(SOUTH) < s:score(NORTH) and SOUTH or NORTH end
end

function family:count(s, _why)
  s:say "The round is over."
  self:gather(s)
  if self:is_ruined(s, SOUTH) or self:is_ruined(s, NORTH) then s:finish "the loser has too few seeds for another round" end
  if s.played + 1 >= self.opt.rounds then s:finish "the last round is over" end
  s.played, s.opener, s.quiet = s.played + 1, self:next_opener(s), 0
  self:refill(s)
end

-- Refilling. Where the order is fixed, a game gives the step `next_hole(s, side)`, and all is done at once.
-- Otherwise the players take turns to choose a hole, until both have passed.

---How many seeds a side puts into its next hole: 0 if it can fill no more.
function family:portion(s, side) return s:score(side) >= self.opt.seeds and self.opt.seeds or 0 end

---A `portion` step for games in which the last few seeds also make a hole.
function family:whatever_is_left(s, side) return math.min(s:score(side), self.opt.seeds) end

function family:fill(s, side, hole) s:move(s:store(side), hole, self:portion(s, side), "filled for the next round") end

function family:may_fill(s, hole)
  if self.next_hole then return hole == self:next_hole(s, s.mover) end
  return s:owns(hole) and s:seeds(hole) == 0
end

local function first_empty(s, side, from, to, step)
  for column = from, to, step do
    if s:seeds(s:hole(column, 1, side)) == 0 then return s:hole(column, 1, side) end
  end
end

-- Either of these can be a game's `next_hole`.
function family:from_the_left(s, side) return first_empty(s, side, 1, self.opt.holes, 1) end
function family:from_the_right(s, side) return first_empty(s, side, self.opt.holes, 1, -1) end

function family:fill_all(s, side)
  local hole = self:next_hole(s, side)
  while hole and self:portion(s, side) > 0 do
    self:fill(s, side, hole)
    hole = self:next_hole(s, side)
  end
end

function family:refill_at_once(s)
  local first = self:the_loser(s) or s.mover
  self:fill_all(s, first)
  self:fill_all(s, first == SOUTH and NORTH or SOUTH)
  self:begin_round(s)
end

function family:refill_in_turns(s) s.filling = 2 end

function family:refill(s)
  if self.next_hole then self:refill_at_once(s) else self:refill_in_turns(s) end
end

---Whether the refilling in turns is over without waiting for two passes.
function family:is_refilled(_s) return false end

function family:begin_round(s)
  s.filling, s.quiet = 0, 0
  if s.opener then s:turn_to(s.opener, "to begin the next round") end
end

-- The steps that Sower calls

function family:moves(s)
  if s.filling == 0 then return self:sowings(s) end
  for hole in s:holes() do
    if self:portion(s, s.mover) > 0 and self:may_fill(s, hole) then
      s:offer(hole)
    else
      s:forbid(hole, "choose an empty hole of your own to fill for the next round")
    end
  end
end

function family:play(s, hole, way)
  if s.filling == 0 then return self:sow(s, hole, way) end
  s.filling = 2
  self:fill(s, s.mover, hole)
  if self:is_refilled(s) then self:begin_round(s) end
end

function family:stuck(s)
  if s.filling == 1 then self:begin_round(s) elseif s.filling == 2 then s.filling = 1 end
end

function family:ending(s)
  if s.filling == 0 and (self:round_is_over(s) or s.quiet >= self.opt.quiet) then self:count(s, "the round is over") end
end

function family:stalled(_s) end

return family
