local ila = require "families.ila"
local say = require "mechanics.sentences"

local chisolo = sower.rules {
  from = ila,
  name = "Chisolo",
  aliases = { "Natatu", "Mchombwa", "Msuo" },
  people = "Ila",
  region = "Zambia",
  source = "After Smith and Dale 1920, pp. 232-237, by way of the Digital Ludeme Project.",
  rules = {
    [[There are four rows of seven holes, and each player owns the two nearest them. Every hole starts with three seeds,
      but each inner row begins 2, 1, 0, 0 from its owner's left. Rows of up to ten are also used.]],
    "Lift any of your holes, and sow its seeds one to a hole round your own two rows.",
    say.CHOSEN_WAY,
    say.RELAY,
    say.COLUMN,
    "After a capture, take any one other enemy hole, as a move of its own: xd4.",
    say.NO_SEEDS,
    [[With start=ones or twos, every hole starts with that many seeds. Before any sowing, each player names an occupied
      inner hole of their own, captures both enemy holes of that column, and takes one more hole.]],
  },
  readings = { say.NEEDS_INNER, say.MUST_TAKE, "Rule 8: the first sowing after those captures still goes clockwise." },
  options = {
    seeds = { default = 3, min = 3, max = 3, about = "seeds in a full hole of Natatu" },
    start = { default = "natatu", choices = { "natatu", "ones", "twos" }, about = "how the game begins" },
  },
  board = { seeds = function(opt) return opt.start == "ones" and 1 or opt.start == "twos" and 2 or opt.seeds end },
}

function chisolo:setup(s)
  if self.opt.start ~= "natatu" then return end
  for column = 1, 4 do self:start_with(s, math.max(3 - column, 0), column, 2) end
end

function chisolo:opening_moves() return self.opt.start == "natatu" and 2 or 4 end

function chisolo:is_naming(s) return s.opened < self:opening_moves() - 2 end

function chisolo:openings(s)
  if not self:is_naming(s) then return ila.openings(self, s) end
  for hole in s:filled_holes() do
    if s:is_inner(hole) then s:offer(hole) else s:forbid(hole, "name an inner hole, to capture the column it faces") end
  end
end

function chisolo:open(s, hole, way)
  if self:is_naming(s) then self:take_column(s, hole) else ila.open(self, s, hole, way) end
end

function chisolo:extra(_s) return 1 end

return chisolo
