local bao = require "bao"

local sanderson = sower.rules {
  from = bao,
  name = "Bao Kiswahili (East Africa)",
  aliases = { "Mraha wa Tso" },
  region = "East Africa",
  source = "After Sanderson 1913, pp. 726-731, by way of the Digital Ludeme Project.",
  changes = {
    "There is no takasia (rule 12).",
    [[If takasa in namua must start from a nyumba of exactly six, add your seed and sow all seven. It is then no longer
      a nyumba.]],
  },
  readings = {
    [[Where the source is silent we follow Bao la Kiswahili. So in mtaji a lone seed is never lifted, a first lap of
      sixteen or more does not capture, takasa starts in the front row if it can, and a player with no move loses.]],
    [[Rules 8 and 9: the choice at the nyumba is only in namua, and a lone kichwa goes towards the middle, as in that
      game.]],
    "Rule 13: the game ends as soon as the seeds that emptied the front row have been sown.",
    "A move that never ends draws the game, and so do 200 turns of mtaji in a row without a capture. Both are ours.",
  },
  options = { takasia = false },
}

function sanderson:play(s, hole, way)
  local is_takasa = s:seeds(s:reserve()) > 0 and s:seeds(s:opposite(hole)) == 0
  if is_takasa and s:seeds(hole) == 6 then s.nyumba[hole] = false end
  bao.play(self, s, hole, way)
end

return sanderson
