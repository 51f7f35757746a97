-- Bao as Alex de Voogt writes it.
return require "sower.records.notations.bao" {
  name = "voogt",
  about = "Bao as de Voogt writes it: A6L*, 5R>",
  left = "L",
  right = "R",
  house = ">",
  takasia = "*",
  win = "",
}
