local koro = require "koro"

local game = sower.rules {
  from = koro,
  name = "Koro in Ludii",
  changes = { "The opponent's lone seeds are not picked up when a hogon is sown because it is full." },
}

function game:play(s, hole, way)
  if s:seeds(hole) >= self.opt.hogon then
    s:sow(hole, way)
  else
    koro.play(self, s, hole, way)
  end
end

return game
