local lib = sower.rules {
  from = "families.sixty-points",
  name = "Li'b al-'Aqil",
  aliases = { "Leab el-'Akil" },
  region = "Egypt",
  source = "After Lane 1836, p. 346, by way of the Digital Ludeme Project.",
  changes = {
    "South deals every round. A hole may be left empty only if the hole opposite is empty too.",
    "North may then `keep` the board and begin, or `turn` it round and let South begin.",
  },
}

function lib:least(s, hole) return math.min(1, s:seeds(s:opposite(hole))) end

function lib:choose(s, word)
  s.turning = false
  if word == "turn" then self:turn_board(s) else s:again "the player who did not deal begins" end
end

return lib
