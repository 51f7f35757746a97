return sower.rules {
  from = "otep",
  name = "Ryakati",
  people = "Bari",
  region = "South Sudan",
  source = "After Beaton 1939, pp. 133-141, by way of the Digital Ludeme Project.",
  changes = {
    "Nothing differs. The Digital Ludeme Project gives both games the same rules, and we have not seen Beaton's.",
  },
}
