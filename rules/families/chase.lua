-- Children's games in which each player's seeds travel round one track as a train, and swallow what they overtake.
-- A hole belongs to whoever has seeds in it. By default the track is the two outer rows of a board of four.
local function outer_rows(opt) return ("a1-%c1 %c4-a4"):format(96 + opt.holes, 96 + opt.holes) end

local family = sower.rules {
  version = 1,
  readings = { "After the most turns allowed (the option `turns`), the player with most seeds wins. That is ours." },
  options = {
    holes = { default = 8, min = 4, max = 26, about = "holes in each row" },
    seeds = { default = 4, min = 1, max = 8, about = "seeds in each hole at the start" },
    turns = { default = 500, min = 1, max = 10000, about = "the most turns that are played" },
  },
  board = {
    rows = 4, columns = "holes", way = CCW, owners = {},
    shared = outer_rows, tracks = function(opt) return { south = outer_rows(opt) } end,
  },
  marks = { claimed = { kind = "side", about = "whose seeds these are" } },
  quiet = "turns",
}

---Gives each player an equal stretch of the track, counterclockwise from a1.
function family:setup(s)
  local hole, length, players = s:hole(1, 1, SOUTH), 0, #SIDES
  for _ in s:own_holes() do length = length + 1 end
  for _, side in ipairs(SIDES) do
    for _ = 1, length // players do
      s:put(hole, self.opt.seeds)
      s.claimed[hole] = side
      hole = s:next(hole, CCW)
    end
  end
end

function family:holding(s, side)
  local total = 0
  for hole, seeds in s:holes() do
    if s.claimed[hole] == side then total = total + seeds end
  end
  return total
end

function family:is_rear(s, hole)
  return s.claimed[hole] == s.mover and s.claimed[s:next(hole, -self.board.way)] ~= s.mover
end

---The rear of the mover's train, where that is in one piece.
function family:rear(s)
  for hole in s:own_holes() do
    if self:is_rear(s, hole) then return hole end
  end
end

---Whether the train that this hole is in has 1 in its front hole, and so many in the hole behind that.
function family:tapers(s, hole, second)
  if self:holding(s, s.mover) == s:seeds_on_board() then return false end
  while s.claimed[s:next(hole)] == s.mover do hole = s:next(hole) end
  local behind = s:next(hole, -self.board.way)
  return s:seeds(hole) == 1 and s.claimed[behind] == s.mover and s:seeds(behind) == second
end

function family:moves(s)
  for hole in s:own_holes() do
    if self:is_rear(s, hole) then
      s:offer(hole)
    else
      s:forbid(hole, "you must lift the hole at the rear of your train")
    end
  end
end

---Lets seeds fall into a hole, in a lap that began at `from`.
function family:fall(s, hole, _from) s:drop(hole) end

---Sows one lap, and claims every hole that it reaches. Returns the last.
function family:lap(s, from)
  local hole = from
  s:lift(from)
  s.claimed[from] = nil
  while s:hand() > 0 do
    hole = s:next(hole)
    self:fall(s, hole, from)
    s.claimed[hole] = s.mover
  end
  return hole
end

---Moves all of a hole's seeds into another, and claims that.
function family:jump(s, from, to)
  s:move(from, to, s:seeds(from), "moved on")
  s.claimed[from], s.claimed[to] = nil, s.mover
end

function family:ending(s)
  for _, side in ipairs(SIDES) do
    if self:holding(s, side) == s:seeds_on_board() then s:win(side, "the winner has all the seeds") end
  end
  for _ in ipairs(SIDES) do
    if self:holding(s, s.mover) == 0 then s:turn_to(s.opponent, "a player with no seeds is out") end
  end
end

function family:stalled(s)
  for hole in s:holes() do
    if s.claimed[hole] then s:award(hole, s.claimed[hole], "held at the end") end
    s.claimed[hole] = nil
  end
  s:finish "the last turn has been played"
end

return family
