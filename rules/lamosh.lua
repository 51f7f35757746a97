local openings = require "mechanics.openings"

local lamosh = sower.rules {
  from = "rio-kadalis",
  name = "Lamosh",
  region = "Ethiopia",
  source = "After Pankhurst 1971, p. 178, by way of the Digital Ludeme Project.",
  changes = {
    [[The first move is fixed. Take a seed from your rightmost hole and hold it. Move a seed from the next hole into
      the one after, and go on in pairs round the board, until the first hole has four again.]],
    "Drop the seed that you hold into the next hole, which makes four, and capture them. That ends the first move.",
  },
  readings = {
    "Every round begins with the fixed move. The four that it leaves in its first hole is not captured.",
    "Rule 5: odd seeds that win no hole go to make up the other player's last hole.",
  },
}

function lamosh:opening_moves() return 1 end

lamosh.openings = openings.rightmost

function lamosh:open(s, hole) s:capture(openings.fives_and_threes(self, s, hole), "the opening move made four") end

return lamosh
