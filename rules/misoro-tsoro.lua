local say = require "mechanics.sentences"

local tsoro = sower.rules {
  from = "families.misoro",
  name = "Misoro Tsoro",
  region = "Zimbabwe",
  source = "After Matthews 1964, pp. 65-66, by way of the Digital Ludeme Project.",
  rules = {
    [[There are four rows of eight holes, and each player owns the two nearest them. Each outer hole starts with two
      seeds, and the inner rows start empty. Rows of 6 to 21 are also used.]],
    [[Each player first names two of their outer holes as misoro, most often the two on the left. With misoro=ends, they
      are the two end holes, and the one on the right starts with three seeds.]],
    say.SOW,
    say.LONE_SEEDS,
    say.RELAY,
    say.COLUMN,
    "When a last seed falls into an occupied hole of your misoro, you may sow on, or end your turn with `stop`.",
    say.NO_SEEDS,
  },
  readings = { "Rule 2: the players take turns to name one hole." },
  options = { misoro = { default = "chosen", choices = { "chosen", "ends" }, about = "which holes are misoro" } },
}

function tsoro:setup(s)
  self:outer_rows_only(s)
  if self.opt.misoro == "chosen" then return end
  self:start_musoro(s, self.opt.seeds, 1)
  self:start_musoro(s, self.opt.seeds + 1, self.opt.holes)
end

function tsoro:opening_moves() return self.opt.misoro == "chosen" and 4 or 0 end

function tsoro:openings(s)
  for hole in s:own_holes() do
    if s:is_inner(hole) or s.musoro[hole] then
      s:forbid(hole, "name another outer hole as a musoro")
    else
      s:offer(hole)
    end
  end
end

function tsoro:open(s, hole)
  s.musoro[hole] = true
  s:say "That hole is now a musoro."
end

return tsoro
