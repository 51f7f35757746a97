local gehe = sower.rules {
  from = "families.relay",
  name = "En Gehe",
  aliases = { "En Gehé", "Guehe" },
  people = "Maasai",
  region = "Tanzania",
  source = "After Merker 1904, by way of the Digital Ludeme Project.",
  rules = {
    "Each player has a row of forty holes, with four seeds in each.",
    "Lift a hole of your row and sow its seeds counterclockwise, one to a hole. Nothing is sown into the stores.",
    [[If the last seed falls into an occupied hole, lift all its seeds and sow on, until a last seed falls into an
      empty hole.]],
    "If that hole is yours and the hole opposite has seeds, capture those and your last seed.",
    [[The game ends when the player to move has no move, or after 200 turns in a row without a capture. Each player
      adds the seeds in their row; the larger store wins.]],
  },
  options = { holes = { default = 40, min = 2, max = 64, about = "holes in each row" } },
}

function gehe:capture(s, hole)
  if s:owns(hole) and s:seeds(s:opposite(hole)) > 0 then
    s:capture(s:opposite(hole), "opposite the empty hole where the last seed fell")
    s:capture(hole, "the last seed goes too")
  end
end

return gehe
