local rounds = require "mechanics.rounds"

local pallanguzhi
local function most_rounds(opt) return pallanguzhi.opt.whole and rounds.WHOLE or opt.rounds end

pallanguzhi = sower.rules {
  version = 1,
  name = "Pallanguzhi",
  aliases = { "Pallanguli", "Pallankuli", "Pallankuzhi", "பல்லாங்குழி" },
  people = "Tamil",
  region = "South India, Sri Lanka",
  source = [[IndiaNetzone, "Pallanguli" (2014); the cup captured is from "Pallanghuzhi" (coachingandguidance.info).]],
  rules = {
    "Each player has a row of seven cups (kuzhi) with six seeds in each, and a store for captures.",
    "Lift a cup of your row and sow it counterclockwise, one seed to a cup. Then lift the next cup, and sow on.",
    "Pasu: whenever a seed that you drop makes four in a cup, capture them at once.",
    "If the next cup is empty, capture the cup beyond it, and sow on from the next cup that has seeds.",
    "If the next two cups are both empty, your turn ends.",
    [[When a round ends, each player refills their row from their store, six to a cup; spare seeds stay in the
      store. The players take it in turns to begin a round.]],
    "A cup that you cannot fill is a rubbish hole, and is passed over for that round.",
    "A player who cannot fill a single cup has lost.",
  },
  readings = {
    "Accounts differ widely; some start with 5 or 12 seeds a cup, or take a pasu at six.",
    [[The source plays a round until no seeds remain, but a last seed cannot be captured. We end it when the player
      to move has no seeds, or after 50 turns in a row without a capture. Seeds left go to the owner of their row.]],
    [[A row is refilled from its owner's left. The source reopens a rubbish hole once its owner can fill it; we do
      that only between rounds.]],
    "A move that never ends is illegal. After 10 rounds (rounds=N), or 1,000 with whole=on, the larger store wins.",
  },
  options = {
    holes = { default = 7, min = 3, max = 10, about = "cups in each row" },
    seeds = { default = 6, min = 4, max = 12, about = "seeds in each cup at the start of a round" },
    rounds = { default = 10, min = 1, max = 30, about = "the most rounds that are played" },
    whole = { default = false, added = true, about = "play until one player is ruined, or for 1,000 rounds" },
  },
  board = { rows = 2, columns = "holes", seeds = "seeds" },
  counters = {
    played = { max = most_rounds, about = "rounds played before this one" },
    began = { start = SOUTH, about = "who began this round" },
  },
  marks = { closed = { kind = "switch", about = "a rubbish hole" } },
  quiet = 50,
}

function pallanguzhi:play(s, cup, way)
  while true do
    cup = s:next(self:lap(s, cup, way), way)
    if s:seeds(cup) == 0 then
      if s:capture(s:next(cup, way), "beyond the empty cup") == 0 or s:seeds_on_board() == 0 then return end
      repeat cup = s:next(cup, way) until s:seeds(cup) > 0
    end
  end
end

function pallanguzhi:lap(s, cup, way)
  for _ = 1, s:lift(cup) do
    cup = s:next(cup, way)
    s:drop(cup)
    if s:seeds(cup) == 4 then s:capture(cup, "pasu: a seed made four") end
  end
  return cup
end

function pallanguzhi:ending(s)
  if s:seeds_on(s.mover) == 0 then self:end_round(s) end
end

function pallanguzhi:stalled(s) self:end_round(s) end

function pallanguzhi:end_round(s)
  rounds.gather(self, s, pallanguzhi.opt.whole)
  rounds.refill(self, s)
  s.quiet = 0
  s.began = s.began == NORTH and SOUTH or NORTH
  s:turn_to(s.began, "the players take it in turns to begin a round")
end

return pallanguzhi
