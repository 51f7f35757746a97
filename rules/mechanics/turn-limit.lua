-- An end for games in which the same seeds can be captured back and forth for ever.
-- The game declares `OPTION` and `COUNTER` under the name `turns`, and adds 1 to the counter in each turn.
local endings = require "mechanics.endings"

local limit = {
  READING = "Play can go on for ever, so after 500 turns (the option `turns`) the player with fewer seeds gives up.",
  OPTION = { default = 500, min = 1, max = 10000, about = "turns after which the player with fewer seeds gives up" },
  COUNTER = { max = "turns", about = "turns played" },
}

---An `ending` step.
---@param self sower.Rules
---@param s sower.S
function limit.ending(self, s)
  if s.turns >= self.opt.turns then endings.count_sides_only(self, s, "the last turn has been played") end
end

return limit
