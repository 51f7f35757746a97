local aqil = require "lib-al-aqil"
local run = require "parts.pairs"

local game = sower.rules {
  from = aqil,
  name = "Li'b al-'Aqil in Ludii",
  changes = {
    "Turning the board round is not among the choices that the records count.",
    "A last seed that falls into an empty hole moves on too.",
    "A run of captures goes on round the end of the board, and stops short of the hole last lifted.",
    "A player whose opponent has no seeds spends their own turn on giving one, even the last seed on the board.",
    "The player who is next to move deals the next round, from South's store.",
  },
}

function game:moves(s)
  if s.turning or s.dealing and s:score() == 0 then
    s:offer_word "keep"
  else
    aqil.moves(self, s)
  end
end

function game:choose(s, word)
  if s.dealing then s:move(s:store(SOUTH), s:store()) end
  aqil.choose(self, s, word)
end

function game:play(s, hole, way)
  if s:seeds_on(s.opponent) == 0 then return s:move(hole, s:hole(1, 1, s.opponent), 1) end
  local lifted
  repeat
    lifted = hole
    hole = s:sow(hole, way)
  until self:is_prey(s, hole)
  run.capture(self, s, hole, way, lifted)
end

function game:ending(s)
  if s.dealing or s:seeds_on_board() > 0 then return end
  local dealer = s.mover
  self:end_round(s)
  s:turn_to(dealer)
end

return game
