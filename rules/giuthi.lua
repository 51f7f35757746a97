local endings = require "mechanics.endings"
local layout = require "mechanics.layout"

local giuthi
giuthi = sower.rules {
  version = 1,
  name = "Giuthi",
  aliases = { "Ciuthi", "Kiuthi", "Giuthi kia ndongu" },
  people = "Kikuyu",
  region = "Kenya",
  source = [[Mancala World, "Giuthi" (rules 1 to 4); the rest from the Digital Ludeme Project's evidence 642, on the
    Kikuyu game, and from Russ, Mancala Games (1984), as summarised in github.com/StoneShark/MancalaGames.]],
  rules = {
    "Each player has a row of holes, and a store that only takes captures.",
    "Lift a hole of your row that holds two or more, and sow it counterclockwise (c1+) or clockwise (c1-).",
    [[If the last seed falls into an occupied hole, lift all its seeds and sow them in the opposite direction. Go on
      until a last seed falls into an empty hole. If that hole is your opponent's, the turn ends.]],
    [[If it is yours and no seed of this move has fallen into your opponent's row, move again: nobody steals cattle
      without entering their owner's land.]],
    "If it is yours, the move has entered their row and the hole opposite has seeds, capture those and your last seed.",
    [[Then go on along your row, the way the last lap went. For as long as each hole is empty and the hole opposite
      has seeds, capture those too.]],
    "A player with no move passes.",
    [[The game ends when no hole holds more than one seed. Each player adds the seeds in their row; the larger store
      wins.]],
  },
  readings = {
    "Rule 1: boards have five to ten holes a row and four to nine seeds a hole. We use eight and six.",
    "Rule 2: no hole is skipped on a full circuit, though John P. Pratt's account (2009) skips the emptied one.",
    "Rule 3: a move whose sowing never ends is illegal.",
    "Rule 4: the next move may go either way. In evidence 642 it must go the other way.",
    [[Rule 8: we play one round. Traditionally the loser lays out their seeds for another, until one player is ruined,
      and whole=on plays that. The loser lays out their store with moves such as c1=3, and the winner matches each
      hole and begins. A drawn round ends the game, and a player with no more seeds than holes is ruined.]],
    "The game is also counted after 100 moves in a row without a capture, passes included. That is ours.",
  },
  options = {
    holes = { default = 8, min = 5, max = 10, about = "holes in each row" },
    seeds = { default = 6, min = 4, max = 9, about = "seeds in each hole at the start" },
    quiet = { default = 100, min = 1, max = 10000, about = "moves without a capture that end the game" },
    whole = { default = false, added = true, about = "play further rounds, until one player is ruined" },
  },
  board = {
    rows = 2, columns = "holes", seeds = "seeds",
    counts = function(opt) return giuthi.opt.whole and opt.holes * opt.seeds or nil end,
  },
  counters = { laying_out = { start = false, about = "the loser is laying out their seeds for another round" } },
  quiet = "quiet",
}

function giuthi:moves(s)
  if giuthi.opt.whole and s.laying_out then return layout.offer(self, s, s:store()) end
  for hole in s:own_holes() do
    if s:seeds(hole) > 1 then
      s:offer(hole, CCW); s:offer(hole, CW)
    elseif s:seeds(hole) == 1 then
      s:forbid(hole, "a lone seed may not be lifted (rule 2)")
    end
  end
end

function giuthi:play(s, hole, way)
  hole = s:sow(hole, way)
  while s:seeds(hole) > 1 do
    way = -way
    hole = s:sow(hole, way)
  end
  if not s:crossed() then
    s.quiet = s.quiet + 1
    s:again "the move never entered the opponent's row (rule 4)"
  elseif s:owns(hole) and s:seeds(s:opposite(hole)) > 0 then
    self:capture(s, hole, way)
  end
end

function giuthi:capture(s, hole, way)
  s:capture(hole, "the last seed, rule 5")
  while s:owns(hole) and s:seeds(hole) == 0 and s:seeds(s:opposite(hole)) > 0 do
    s:capture(s:opposite(hole), "opposite an empty hole, rules 5 and 6")
    hole = s:next(hole, way)
  end
end

function giuthi:ending(s)
  if giuthi.opt.whole and s.laying_out then return end
  if s:fullest(SOUTH) < 2 and s:fullest(NORTH) < 2 then self:count(s, "no hole holds more than one seed") end
end

function giuthi:count(s, why)
  if not giuthi.opt.whole then return endings.count_with_sides(self, s, why) end
  s:sweep "left on the player's own side"
  local loser = s:score(SOUTH) < s:score(NORTH) and SOUTH or NORTH
  if s:score(SOUTH) == s:score(NORTH) then s:finish "a round is drawn" end
  if s:score(loser) <= self.opt.holes then s:finish "the loser is ruined" end
  s.laying_out, s.quiet = true, 0
  s:turn_to(loser, "the loser lays out their seeds for another round")
end

function giuthi:place(s, hole, count)
  s.laying_out, s.quiet = not layout.place(self, s, s:store(), hole, count), 0
  if not s.laying_out then layout.match(self, s) end
end

return giuthi
