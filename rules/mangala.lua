local mangala = sower.rules {
  version = 1,
  name = "Mangala",
  aliases = { "Türk Mangalası", "Turkish Mangala", "Tournament Mangala" },
  people = "Turkish",
  region = "Turkey",
  source = [[World Ethnosport, "Mangala" (worldethnosport.org), and Mynet, "Mangala nasıl oynanır" (2020): the
    modern tournament rules.]],
  rules = {
    "Each player has a row of six wells (kuyu) with four stones in each, and the treasury (hazine) on their right.",
    [[Lift all but one stone from a well of your row, and sow them counterclockwise, one to a well. A lone stone
      moves on one step. Sow into your own treasury, but not your opponent's.]],
    "If the last stone falls into your treasury, move again.",
    "If it makes an even number in your opponent's row, capture that well.",
    "If it falls into an empty well of your row and the well opposite has stones, capture those and your last stone.",
    "As soon as a row is empty, its owner takes all the stones of the other row. The larger treasury wins.",
  },
  readings = {
    "A game here is one set; a tournament match has up to five.",
    "A row emptied by the opponent's capture also earns its owner the stones that are left.",
    "Mynet asks for stones in the well opposite and World Ethnosport does not say; empty_capture=on drops the need.",
  },
  options = {
    holes = { default = 6, min = 2, max = 16, about = "wells in each row" },
    seeds = { default = 4, min = 1, max = 16, about = "stones in each well at the start" },
    empty_capture = { default = false, about = "capture the last seed even when the hole opposite is empty" },
  },
  board = { rows = 2, columns = "holes", seeds = "seeds", sow_stores = true, piece = "stone" },
}

function mangala:play(s, hole, way)
  s:lift(hole, math.max(s:seeds(hole) - 1, 1))
  local last = s:scatter(hole, way)
  if last == s:store() then
    s:again "the last stone fell into the treasury"
  elseif s:is_enemy(last) and s:seeds(last) % 2 == 0 then
    s:capture(last, "made an even number in the opponent's row")
  elseif s:owns(last) and s:seeds(last) == 1 then
    self:capture(s, last)
  end
end

mangala.capture = require("kalah").capture

function mangala:ending(s)
  if s:seeds_on(SOUTH) > 0 and s:seeds_on(NORTH) > 0 then return end
  local finisher = s:seeds_on(SOUTH) == 0 and SOUTH or NORTH
  for hole in s:holes() do s:award(hole, finisher, "goes to the player whose row is empty") end
  s:finish "a row is empty"
end

return mangala
