local daramuti = sower.rules {
  from = "families.sri-lanka",
  name = "Daramuti",
  aliases = { "Ellaewala-kanda" },
  region = "Sri Lanka",
  source = "After Parker 1909, p. 599, by way of the Digital Ludeme Project.",
  rules = require "mechanics.puta" {
    [[If the last seed falls into an empty hole of either row, or into a puta or a naga (rule 5), capture the hole
      opposite, and your turn ends. If it falls into any other hole, lift that hole and sow on.]],
  },
  readings = { "Rule 7: the source gives this way of capturing for all four of its games. We let it replace rule 2." },
}

function daramuti:sow_as_usual(s, hole, way)
  repeat hole = s:sow(hole, way) until s:seeds(hole) == 1 or s.puta[hole]
  if not s.puta[s:opposite(hole)] then s:capture(s:opposite(hole), "opposite the last seed") end
end

return daramuti
