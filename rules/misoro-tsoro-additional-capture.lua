local say = require "mechanics.sentences"

local tsoro = sower.rules {
  from = "misoro-tsoro",
  name = "Misoro Tsoro (Additional Capture)",
  region = "Zimbabwe",
  source = "After Matthews 1964, pp. 65-66, by way of the Digital Ludeme Project.",
  changes = {
    [[After a capture, take any three other enemy holes that are not misoro, each as a move of its own: xd4. The players
      may agree on one or two instead (the option `extra`).]],
  },
  readings = { "Rule 2: the players take turns to name one hole.", say.MUST_TAKE },
  options = { extra = { default = 3, min = 1, max = 3, about = "further holes taken after a capture" } },
}

function tsoro:extra(_s) return self.opt.extra end

function tsoro:may_take(s, hole) return not s.musoro[hole] end

return tsoro
