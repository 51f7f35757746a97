local endings = require "mechanics.endings"

local toguz = sower.rules {
  version = 1,
  name = "Toguz Kumalak",
  aliases = { "Toğız Qumalaq", "Togyzqumalaq", "Togyz Kumalak", "Тоғызқұмалақ", "Toguz Korgool" },
  people = "Kazakh, Kyrgyz",
  region = "Central Asia",
  source = [[PlayStrategy, "Togyzqumalaq" (the tournament rules, codified in 1949); the ending from Yunyi Tekhnik,
    August 1963, p. 79.]],
  rules = {
    "Each player has a row of nine holes (otau) with nine balls in each, and a store (kazan) for captures.",
    [[Lift all but one ball from a hole of your row, and sow them counterclockwise, one to a hole. A lone ball
      moves on to the next hole.]],
    "If the last ball makes an even number in your opponent's row, capture that hole.",
    [[If it makes three there, the hole becomes your tuzdyk: you capture those three, and every ball that either
      player sows into it afterwards.]],
    [[You may have only one tuzdyk. It cannot be your opponent's ninth hole, nor have the same number as their
      tuzdyk, each player counting from their own left. Such a move is played, but captures nothing.]],
    [[The game ends when a store holds more than half the balls, or when the player to move has none (atsyrau).
      Each player then adds the balls in their row; the larger store wins.]],
  },
  readings = {
    "On other boards the last hole stands for the ninth, and 'half' is half of all the balls in the position.",
    "Lone balls can circle for ever, so the game is also counted after 200 turns in a row without a capture.",
    [[With sweep=off, as PlayOK and PlayStrategy count, the rows are not added once a store holds more than half,
      unless that same move leaves the opponent with no balls.]],
  },
  options = {
    holes = { default = 9, min = 2, max = 16, about = "holes in each row" },
    seeds = { default = 9, min = 1, max = 16, about = "balls in each hole at the start" },
    sweep = { default = true, added = true, about = "add the rows once a store holds more than half" },
  },
  board = { rows = 2, columns = "holes", seeds = "seeds", piece = "ball" },
  marks = { tuzdyk = { kind = "side", about = "who captures all that falls into the hole" } },
  quiet = 200,
}

function toguz:play(s, hole, way)
  s:lift(hole, math.max(s:seeds(hole) - 1, 1))
  local last = s:scatter(hole, way)
  if s:is_enemy(last) and not s.tuzdyk[last] then
    if s:seeds(last) % 2 == 0 then s:capture(last, "made an even number in the opponent's row") end
    if s:seeds(last) == 3 and self:may_be_tuzdyk(s, last) then s.tuzdyk[last] = s.mover end
  end
  for pit in s:holes() do
    if s.tuzdyk[pit] then s:award(pit, s.tuzdyk[pit], "fell into a tuzdyk") end
  end
end

function toguz:may_be_tuzdyk(s, hole)
  for other in s:enemy_holes() do
    if s.tuzdyk[other] then return false end
  end
  local number = s:column(hole, s.opponent)
  return number < self.opt.holes and not s.tuzdyk[s:hole(number, 1)]
end

function toguz:ending(s)
  local lead = math.abs(s:score(SOUTH) - s:score(NORTH))
  if lead > s:seeds_on_board() then
    local why = "a store holds more than half the balls"
    if toguz.opt.sweep or s:seeds_on(s.mover) == 0 then self:count(s, why) else s:finish(why) end
  end
  if s:seeds_on(s.mover) == 0 then self:count(s, "atsyrau: the player to move has no balls") end
end

toguz.count = endings.count_with_sides

return toguz
