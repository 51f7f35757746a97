local yovodji = sower.rules {
  from = "foji",
  name = "Yovodji",
  region = "Benin",
  source = "After Béart 1955, p. 510, by way of the Digital Ludeme Project.",
  changes = { "Seeds are sown counterclockwise." },
  board = { way = CCW },
}

return yovodji
