local say = require "mechanics.sentences"

local tsoro = sower.rules {
  from = "families.misoro",
  name = "Musoro Tsoro",
  region = "Zimbabwe",
  source = "After Matthews 1964, pp. 65-66, by way of the Digital Ludeme Project.",
  rules = {
    [[There are four rows of eight holes, and each player owns the two nearest them. Your rightmost outer hole is your
      musoro, and starts with three seeds. The other outer holes start with two, and the inner rows start empty. Rows of
      6 to 21 are also used.]],
    say.SOW,
    say.LONE_SEEDS,
    say.RELAY,
    say.COLUMN,
    [[When a last seed falls into your musoro and it was occupied, you may sow on from there, or end your turn with
      `stop`.]],
    say.NO_SEEDS,
  },
}

function tsoro:setup(s)
  self:outer_rows_only(s)
  self:start_musoro(s, self.opt.seeds + 1, self.opt.holes)
end

return tsoro
