local relay = require "mechanics.relay"
local resowing = require "mechanics.resowing"
local resown = require "parts.resown"

local game = sower.rules {
  from = "ryakati",
  name = "Ryakati in Ludii",
  changes = {
    "The opening is three turns each, so each player's captures come before the other's next lap.",
    resown.ENDS_THE_TURN,
    "A player with only lone seeds passes, and two passes in a row draw the game.",
  },
  counters = { opening = resowing.opening(6) },
}

game.setup = require("mechanics.base").setup
game.ending = require("mechanics.endings").empty_side_loses

function game:first_moves(s)
  s:offer(s:hole(s.opening > 4 and 7 or 8, 1))
end

function game:play(s, hole, way)
  if s.opening == 0 then return self:relay(s, hole, way) end
  s:lift(hole, s.opening > 4 and 2 or 4)
  local last = s:scatter(s:hole(7, 1))
  if s.opening > 2 then
    self:capture(s, last)
    s:drop(s:hole(8, 1), s:hand())
  elseif s:seeds(last) > 1 then
    relay.sow(self, s, last, way)
  end
  self:end_turn(s, last)
end

function game:stuck(s)
  if s:fullest(s.opponent) < 2 then s:draw "both players have passed" end
end

resown.ends_the_turn(game)

return game
