local omweso = sower.rules {
  version = 1,
  name = "Omweso",
  aliases = { "Mweso", "Omweisho", "Vulumula" },
  people = "Baganda",
  region = "Uganda",
  source = [[R. S. Shackell, "Mweso - The Board Game" (Uganda Journal 2, 1934), read in part and as summarised in the
    Digital Ludeme Project's evidence 677; the start from Wikipedia, "Omweso".]],
  rules = {
    "There are four rows of eight holes. South owns rows 1 and 2, North rows 3 and 4. Each has 32 seeds.",
    [[The seeds start four to a hole in the outer rows. With free=on South instead lays out all 32 as they like,
      with moves such as c1=6, and then North does. With arrange=on they do so one seed at a time.]],
    "Lift one of your holes that holds two or more, and sow counterclockwise round your own two rows (c1+).",
    "If the last seed falls into an empty hole, the turn ends.",
    [[If it falls into an occupied hole of your inner row and both enemy holes of that column hold seeds, capture
      both. Sow the captured seeds as if you had lifted them from the hole where the capturing lap began.]],
    "If it falls into any other occupied hole, lift all its seeds and sow on.",
    [[Okutebuka, going back: a lap from one of your four leftmost holes may go clockwise (a1-), but only if that lap
      captures. The seeds it captures may go clockwise too, on the same condition.]],
    "Emitwe-ebiri, two heads: capture at both ends of the board in one turn, and you win at once.",
    "A player who has no hole of two or more, and so cannot move, has lost.",
  },
  readings = {
    "Rule 2: in the sources the players always arrange their seeds. Our fixed start is how they count them first.",
    "Rule 3: no hole is skipped on a full circuit.",
    [[Rule 7: a later lap of the turn may go back, as well as the first. The turn then waits for you to name that
      hole and a way, with any captured seeds in your reserve. Going back is never compulsory.]],
    "Rule 7: seeds captured going back, if sown counterclockwise, start next to the lifted hole on that side.",
    "Rule 8: the seeds of the winning capture are sown, and nothing more. Other special wins are left out.",
    "Tournaments annul a game in which a move never ends; we call it a draw.",
    "The game is also drawn after 200 turns in a row without a capture. That is ours.",
  },
  options = {
    arrange = { default = false, about = "the players lay out their own seeds, one at a time" },
    free = { default = false, added = true, about = "the players lay out their own seeds, a hole at a time" },
    quiet = { default = 200, min = 1, max = 10000, about = "turns without a capture that draw the game" },
  },
  board = { rows = 4, columns = 8, seeds = 0, reserve = 32 },
  counters = {
    head = { max = 8, about = "the end column, from the mover's left, that this turn has captured" },
    waiting = { kind = "hole", about = "the hole from which this turn goes on, either way" },
  },
  quiet = "quiet",
}

function omweso.board.counts() return omweso.opt.free and 32 or nil end

local function is_arranging(s) return s:seeds(s:reserve()) > 0 and not s.waiting end

local function captures_at(s, hole)
  local facing = s:opposite(hole)
  return s:is_inner(hole) and s:seeds(hole) > 1 and s:seeds(facing) > 0 and s:seeds(s:behind(facing)) > 0
end

function omweso:setup(s)
  if self.opt.arrange or omweso.opt.free then return end
  for _, side in ipairs(SIDES) do
    for column = 1, 8 do s:move(s:reserve(side), s:hole(column, 1, side), 4) end
  end
end

function omweso:moves(s)
  for hole in s:own_holes() do
    if is_arranging(s) and omweso.opt.free then
      for count = 1, s:seeds(s:reserve()) do s:offer_count(hole, count) end
    elseif is_arranging(s) then
      s:offer(hole)
    elseif s.waiting == hole then
      s:offer(hole, CCW); s:offer(hole, CW)
    elseif s.waiting then
      s:forbid(hole, "the turn must go on from the hole where it waits (rule 7)")
    elseif s:seeds(hole) > 1 then
      s:offer(hole, CCW)
      if self:may_go_back(s, hole) then s:offer(hole, CW) end
      s:forbid(hole, "only a lap that captures, from your four leftmost holes, may go clockwise (rule 7)")
    elseif s:seeds(hole) == 1 then
      s:forbid(hole, "a lone seed may not be lifted (rule 3)")
    end
  end
end

-- Sows the captured seeds in hand, or else the hole's own.
function omweso:lap(s, hole, way)
  if s:hand() > 0 then return s:scatter(hole, way) end
  return s:sow(hole, way)
end

function omweso:captures_going_back(s, hole) return captures_at(s, self:lap(s, hole, CW)) end

function omweso:may_go_back(s, hole)
  if s:column(hole) > 2 then return false end
  local _, _, captures = s:try(self.captures_going_back, hole)
  return captures
end

function omweso:place(s, hole, count)
  s:move(s:reserve(), hole, count)
  s.quiet = 0
  if is_arranging(s) then s:again "there are more seeds to arrange" end
end

function omweso:arrange(s, hole) omweso.place(self, s, hole, 1) end

function omweso:play(s, hole, way)
  if is_arranging(s) then return self:arrange(s, hole) end
  s.waiting = nil
  s:lift(s:reserve())
  local last = self:lap(s, hole, way)
  while s:seeds(last) > 1 do
    if captures_at(s, last) then self:capture(s, last, hole) else hole = last end
    if (way == CW or s:hand() == 0) and self:may_go_back(s, hole) then return self:wait(s, hole) end
    way = CCW
    last = self:lap(s, hole, way)
  end
  s.head = 0
end

function omweso:capture(s, last, from)
  s:seize(s:opposite(last), "facing the occupied hole where the last seed fell")
  s:seize(s:behind(s:opposite(last)), "behind the captured hole")
  s.quiet = 0
  local column = s:column(last)
  if column ~= 1 and column ~= 8 then return end
  if s.head ~= 0 and s.head ~= column then
    s:scatter(from, CCW)
    s.head = 0
    s:win(s.mover, "emitwe-ebiri: both ends were captured in one turn")
  end
  s.head = column
end

function omweso:wait(s, hole)
  s:drop(s:reserve(), s:hand())
  s.waiting = hole
  s:again "the next lap may go back to capture (rule 7)"
end

function omweso:stuck(s) s:win(s.opponent, "the loser cannot move") end

function omweso:endless(s) s:draw "the sowing never ends" end

function omweso:count(s, why) s:draw(why) end

return omweso
