local endings = require "mechanics.endings"

local OWNERS = {
  [2] = { south = "a1-c1", north = "a2-c2" },
  [3] = { south = "a1-c1", east = "d1-f1", north = "g1-i1" },
  [4] = { south = "a1-c1", east = "d1-f1", north = "g1-i1", west = "j1-l1" },
  [5] = { south = "a1-c1", east = "d1-f1", north = "g1-i1", west = "j1-l1", centre = "m1-o1" },
}

local pic = sower.rules {
  version = 1,
  name = "Pic",
  aliases = { "Piç" },
  region = "Erzurum, Turkey",
  source = "After And 1979, pp. 52-53, by way of the Digital Ludeme Project.",
  rules = {
    "Two to five can play. Each has three heaps of twelve seeds, or of nine, and all the heaps lie in a ring.",
    "Lift one of your heaps and sow its seeds counterclockwise, one to a heap.",
    [[If the last seed makes 3 in another player's heap, capture it and draw a circle round its place. Every seed that
      anyone sows into that circle from then on is yours.]],
    "A player with no heap passes. When no heaps are left, the player with the most seeds wins.",
  },
  readings = {
    "Rule 3: the source does not say that it must be the last seed.",
    "The game is also counted after 200 turns in a row without a capture. That is ours.",
  },
  options = {
    players = { default = 5, min = 2, max = 5, about = "how many play" },
    seeds = { default = 12, min = 9, max = 12, about = "seeds in each heap at the start" },
  },
  board = {
    rows = function(opt) return opt.players == 2 and 2 or 1 end,
    columns = function(opt) return opt.players == 2 and 3 or opt.players * 3 end,
    seeds = "seeds", players = "players", ring = true,
    owners = function(opt) return OWNERS[opt.players] end,
  },
  marks = { claimed = { kind = "side", about = "who has drawn a circle here" } },
  quiet = 200,
}

function pic:play(s, hole, way)
  s:lift(hole)
  while s:hand() > 0 do
    hole = s:next(hole, way)
    s:drop(hole)
    if s:hand() == 0 and s:is_enemy(hole) and s:seeds(hole) == 3 then s.claimed[hole] = s.mover end
    if s.claimed[hole] then s:award(hole, s.claimed[hole], "inside the player's circle") end
  end
end

pic.ending = endings.empty_board

return pic
