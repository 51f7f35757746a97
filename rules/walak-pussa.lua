local walak = sower.rules {
  from = "families.sri-lanka",
  name = "Walak-Pussa",
  region = "Sri Lanka",
  source = "After Parker 1909, pp. 597-598, by way of the Digital Ludeme Project.",
  rules = require "mechanics.puta" {
    "If the last seed falls into an empty hole, your turn ends. Otherwise lift the hole after it, and sow on.",
    [[If that hole is empty, capture the hole beyond it instead, and go on capturing for as long as empty and occupied
      holes alternate. Your turn then ends.]],
  },
  readings = {
    "Rule 3: a puta or a naga ends the run of captures.",
    "Rule 8: the source gives this way of capturing for all four of its games. We let it replace rules 2 and 3.",
  },
}

function walak:sow_as_usual(s, hole, way)
  repeat
    local last = s:sow(hole, way)
    hole = s:next(last, way)
    if s:seeds(last) == 1 or s.puta[hole] then return end
  until s:seeds(hole) == 0
  while s:seeds(hole) == 0 and not s.puta[s:next(hole, way)] do
    if s:capture(s:next(hole, way), "beyond an empty hole") == 0 then return end
    hole = s:next(s:next(hole, way), way)
  end
end

return walak
