local claims = require "mechanics.claims"

local awagagae = sower.rules {
  from = "families.claimed-holes",
  name = "Awagagae",
  region = "Eritrea",
  source = "After Pankhurst 1971, p. 169, by way of the Digital Ludeme Project.",
  rules = {
    "Each player starts with a row of six holes, with four seeds in each.",
    [[Lift one of your holes and sow its seeds counterclockwise, one to a hole. If the last seed falls into an
      occupied hole, lift that and sow on. If it falls into an empty or a claimed one, your turn ends.]],
    [[If it makes four in a hole of your opponent's, you claim that hole and your turn ends. A claimed hole is never
      lifted, and stays claimed even when it is empty.]],
    [[The first time that your last seed falls into a hole that your opponent has claimed, nothing happens. Each time
      after that, you capture one seed from it.]],
    [[A player with no move passes. The round ends when neither has one, and each takes the seeds in the holes that
      they claimed.]],
    [[For the next round you own as many holes as you can fill with four seeds. Three odd seeds win the last hole. If
      each player has two, the one with fewer holes gets it. A player who is left with no hole has lost.]],
  },
  readings = {
    "Rule 4: each claimed hole has its own first time.",
    "Rule 5: the source does not say who takes the seeds in a claimed hole.",
  },
  marks = { visited = { kind = "switch", about = "a last seed of the claimer's opponent has fallen here" } },
}

function awagagae:raid(s, hole)
  if s.claimed[hole] == s.mover then return end
  if s.visited[hole] then self:capture(s, hole) end
  s.visited[hole] = true
end

function awagagae:capture(s, hole) s:move(hole, s:store(), 1, "captured from the opponent's claimed hole") end

function awagagae:gather(s)
  for hole in s:holes() do s.visited[hole] = false end
  claims.gather(self, s)
end

return awagagae
