local chisolo = require "chisolo"

local game = sower.rules {
  from = chisolo,
  name = "Chisolo in Ludii",
  changes = { "A player whose capture leaves no further hole to take has lost." },
}

function game:take_column(s, hole)
  chisolo.take_column(self, s, hole)
  if s.takes == 0 then s:win(s.opponent) end
end

return game
