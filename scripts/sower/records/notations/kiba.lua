-- Bao as the club K.I.B.A. writes it.
return require "sower.records.notations.bao" {
  name = "kiba",
  about = "Bao as K.I.B.A. writes it: A6<*, 5>+",
  left = "<",
  right = ">",
  house = "+",
  takasia = "**",
  win = "#",
}
