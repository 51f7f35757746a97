-- The Egyptian games that Lane describes, in which the margins of the rounds add up to sixty.
local dealt = require "families.dealt"
local evens = require "mechanics.evens"

local family = sower.rules {
  from = dealt,
  rules = {
    "Each player has a row of six holes, and there are 72 seeds. One player deals them out, with moves such as c1=5.",
    [[Lift a hole of your row, and sow its seeds counterclockwise, one to a hole. If the last seed falls into an empty
      hole, your turn ends. If it makes any other odd number, lift that hole and sow on.]],
    [[If it makes an even number, capture that hole and the hole opposite. Do the same with each hole before it, for as
      long as they are even.]],
    [[If your row is empty on your turn, your opponent names a hole, and gives you one seed from it for your leftmost
      hole.]],
    "When the board is clear, the player with more seeds scores the difference in points, and another round is dealt.",
    "The first player to have sixty points wins.",
  },
  readings = {
    "Rule 3: the source speaks of one hole before the last. We let the captures run on.",
    [[Rule 5: one last seed cannot be captured, so a round ends then, or at the `quiet` limit. Seeds that are left go to
      the owner of their row.]],
    "After the most rounds allowed (the option `rounds`), the player with more points wins. That is ours.",
  },
  options = { rounds = { default = 100, min = 1, max = 1000, about = "the most rounds that are played" } },
  counters = {
    dealer = { start = SOUTH, about = "who dealt this round" },
    giving = { kind = "switch", about = "the player must give the opponent a seed" },
    played = { max = "rounds", about = "rounds played before this one" },
  },
  marks = { points = { kind = "number", about = "on a leftmost hole: its owner's points" } },
}

family.is_prey = evens.is_even

function family:moves(s)
  if not s.giving then return dealt.moves(self, s) end
  for hole in s:filled_holes() do s:offer(hole) end
end

function family:play(s, hole, way)
  if not s.giving then return evens.play(self, s, hole, way) end
  s:move(hole, s:hole(1, 1, s.opponent), 1, "given to the player who has none")
  s.giving = false
end

function family:ending(s)
  if s.dealing or s.turning then return end
  if s:seeds_on_board() < 2 or s.quiet >= self.opt.quiet then return self:end_round(s) end
  if s:seeds_on(s.mover) == 0 then
    s.giving = true
    s:turn_to(s.opponent, "to give a seed to the player who has none")
  end
end

function family:stalled(_s) end

function family:next_dealer(s, _loser) return s.dealer end

function family:end_round(s)
  s:sweep "left on the player's own side"
  local lead, south, north = s:score(SOUTH) - s:score(NORTH), s:hole(1, 1, SOUTH), s:hole(1, 1, NORTH)
  s.points[south], s.points[north] = s.points[south] + math.max(lead, 0), s.points[north] + math.max(-lead, 0)
  s:say("The round is over. South has " .. s.points[south] .. " points, and North has " .. s.points[north] .. ".")
  local leader = s.points[south] > s.points[north] and SOUTH or NORTH
  if math.max(s.points[south], s.points[north]) >= 60 then s:win(leader, "the winner has sixty points") end
  if s.played + 1 >= self.opt.rounds then
    if s.points[south] == s.points[north] then s:draw "the last round is over" end
    s:win(leader, "the last round is over")
  end
  if lead ~= 0 then s.dealer = self:next_dealer(s, lead > 0 and NORTH or SOUTH) end
  s:move(s:store(s:after(s.dealer)), s:store(s.dealer), s:score(s:after(s.dealer)), "to be dealt again")
  s.dealing, s.giving, s.played, s.quiet = true, false, s.played + 1, 0
  s:turn_to(s.dealer, "to deal the next round")
end

return family
