return sower.rules {
  from = "families.sri-lanka",
  name = "Puhulmutu",
  aliases = { "Puhulmuti" },
  region = "Sri Lanka",
  source = "After Parker 1909, p. 594, by way of the Digital Ludeme Project.",
  rules = require "mechanics.puta" {
    [[Pass over every hole that holds three, except with your last seed. If that falls into a hole of three, capture all
      four, and sow on from the next hole if it has seeds.]],
    "If the last seed falls into any other occupied hole, lift that hole and sow on. An empty hole ends your turn.",
  },
}
