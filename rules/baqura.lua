local evens = require "mechanics.evens"
local layout = require "mechanics.layout"
local readings = require "mechanics.readings"

local baqura = sower.rules {
  from = "families.rounds",
  name = "Baqura",
  region = "Mesopotamia",
  source = "After Hyde 1694, pp. 230-232, by way of the Digital Ludeme Project.",
  rules = {
    "Each player has a row of six holes, and lays out 36 seeds in it as they like, with moves such as c1=5.",
    [[Lift a hole of your row, and sow its seeds counterclockwise, one to a hole. If the last seed falls into an empty
      hole, your turn ends. If it makes any other odd number, lift that hole and sow on.]],
    [[If it makes an even number, capture that hole and the hole opposite. Do the same with each hole before it, for as
      long as they are even.]],
    [[A round ends when the player to move has no seeds. The player with fewer seeds lays them out as they like, and the
      other matches each hole and keeps the rest.]],
    "A player who has no seeds after a round has lost.",
  },
  readings = {
    "Rule 1: South lays out first, then North, and South begins.",
    [[Rule 4: seeds that are left go to the owner of their row. The player who matches begins the round. After a drawn
      round, the player who was to move lays out.]],
    readings.ENDLESS,
  },
  options = { seeds = { default = 6, min = 2, max = 9, about = "seeds that a player has for each hole" } },
  board = { seeds = 0, counts = function(opt) return opt.holes * opt.seeds end },
}

function baqura:setup(s)
  for _, side in ipairs(SIDES) do s:put(s:store(side), self.opt.holes * self.opt.seeds) end
  s.filling = 2
end

function baqura:moves(s)
  if s.filling > 0 then layout.offer(self, s, s:store()) else self:sowings(s) end
end

function baqura:place(s, hole, count)
  if not layout.place(self, s, s:store(), hole, count) then return end
  if s.played > 0 then layout.match(self, s) end
  if s:seeds_on(s.opponent) > 0 then self:begin_round(s) end
end

baqura.sow = evens.play
baqura.is_prey = evens.is_even

function baqura:is_ruined(s, side) return s:score(side) == 0 end

function baqura:refill(s)
  s.filling = 2
  s:turn_to(self:the_loser(s) or s.mover, "the loser lays out their seeds")
end

return baqura
