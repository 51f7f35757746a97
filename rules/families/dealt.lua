-- Two rows, on which one player deals out all the seeds, and the other may then turn the board round.
-- A game writes `sowings` in place of `moves`, and says with `least` and `may_deal` how the seeds may lie.
local base = require "mechanics.base"
local readings = require "mechanics.readings"

local family = sower.rules {
  version = 1,
  readings = { "The source has the seeds dealt unevenly. We do not forbid an even deal.", readings.ENDLESS },
  options = { quiet = { default = 200, min = 1, max = 10000, about = "turns without a capture that end the play" } },
  board = { rows = 2, columns = 6, counts = 72 },
  counters = {
    dealing = { start = true, about = "the seeds are being dealt out" },
    turning = { kind = "switch", about = "the player may turn the board round" },
  },
  words = { "keep", "turn" },
  quiet = "quiet",
}

family.sowings = base.moves

function family:setup(s) s:put(s:store(SOUTH), self.board.counts) end

function family:may_deal(_s, _hole) return true end

---The fewest seeds that this empty hole must still be dealt.
function family:least(_s, _hole) return 1 end

function family:moves(s)
  if s.turning then
    s:offer_word "keep"
    s:offer_word "turn"
  elseif s.dealing then
    for hole, seeds in s:holes() do
      s:forbid(hole, "deal the seeds into empty holes first, with moves such as c1=3")
      if seeds == 0 and self:may_deal(s, hole) then
        for count = math.max(1, self:least(s, hole)), s:score() do s:offer_count(hole, count) end
      end
    end
  else
    self:sowings(s)
  end
end

function family:place(s, hole, count)
  s:move(s:store(), hole, count, "dealt out")
  local left, owed, free = s:score(), 0, 0
  for other, seeds in s:holes() do
    if seeds == 0 and self:may_deal(s, other) then owed, free = owed + self:least(s, other), free + 1 end
  end
  -- Holes that are owed nothing can be begun only in pairs.
  if left < owed or owed == 0 and left > 0 and (left == 1 or free == 0) then
    s:refuse "the rest could not then be dealt"
  end
  s.dealing, s.turning = left > 0, left == 0
  if s.dealing then s:again "there are more seeds to deal" end
end

function family:turn_board(s)
  for hole in s:holes(SOUTH) do
    local twin = s:hole(s:column(hole, SOUTH), 1, NORTH)
    local more = s:seeds(hole) - s:seeds(twin)
    if more > 0 then s:move(hole, twin, more, "the board is turned round") end
    if more < 0 then s:move(twin, hole, -more, "the board is turned round") end
  end
end

function family:choose(s, word)
  s.turning = false
  if word == "turn" then self:turn_board(s) end
  s:again "the player who did not deal begins"
end

return family
