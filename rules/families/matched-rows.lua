-- Games of several rounds in which the loser lays out their seeds again, and the winner matches them and keeps the
-- rest. By default the loser fills holes from their left, and the winner fills the same holes of their own.
local readings = require "mechanics.readings"
local relay = require "mechanics.relay"

local family = sower.rules {
  from = "families.set-openings",
  readings = {
    [[Where the rules do not say otherwise, holes that are left empty between rounds stay in play, and the turns go
      on in order.]],
    readings.ENDLESS,
  },
}

function family:is_ruined(s, side) return s:score(side) == 0 end

---How many seeds the loser puts into this hole, which is one of so many that are still to fill.
function family:share(s, loser, _hole, _holes) return self:whatever_is_left(s, loser) end

---The winner's answer to the seeds that the loser has put into this hole.
function family:match(s, loser, hole) s:move(s:store(s:after(loser)), self:twin(s, hole), s:seeds(hole), "to match") end

---The hole that is to the other player what this one is to its owner.
function family:twin(s, hole) return s:hole(s:column(hole, SOUTH), s:row(hole, SOUTH), NORTH) end

---A `match` step for games in which the winner fills each of those holes in full.
function family:match_in_full(s, loser, hole)
  local store = s:store(s:after(loser))
  s:move(store, self:twin(s, hole), math.min(s:seeds(store), self.opt.seeds), "to match")
end

---The first hole that the loser fills, and the way that they go on.
function family:first_to_fill(s, loser) return s:hole(1, 1, loser), CCW end

function family:lay_out(s, loser)
  local hole, way = self:first_to_fill(s, loser)
  local count = 0
  for _ in s:holes(loser) do count = count + 1 end
  for holes = count, 1, -1 do
    if s:move(s:store(loser), hole, self:share(s, loser, hole, holes), "filled for the next round") > 0 then
      self:match(s, loser, hole)
    end
    hole = s:next(hole, way, loser)
  end
end

function family:refill(s)
  self:lay_out(s, self:the_loser(s) or s.mover)
  self:begin_round(s)
end

function family:capture_column(s, hole)
  for facing in s:enemy_holes() do
    if s:owns(hole) and s:column(facing) == s:column(hole) then s:capture(facing, "facing the last seed") end
  end
end

---A `sow` step: a relay that captures the opponent's holes in line with an empty hole of the mover's. After a
---capture the last seed moves on, as if it had been sown.
function family:capture_and_move_on(s, hole, way)
  repeat
    local score = s:score()
    hole = relay.sow(self, s, hole, way)
    self:capture_column(s, hole)
  until s:score() == score
end

return family
