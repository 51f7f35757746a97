local namudilakunze = require "namudilakunze"

local game = sower.rules {
  from = namudilakunze,
  name = "Namudilakunze in Ludii",
  changes = { "A player's first move captures the facing inner hole, if that holds seeds." },
}

function game:capture(s, hole)
  if self:is_opening(s) and s:is_inner(hole) and s:capture(s:opposite(hole)) > 0 then return end
  namudilakunze.capture(self, s, hole)
end

return game
