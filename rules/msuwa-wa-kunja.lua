local msuwa = sower.rules {
  from = "msuwa",
  name = "Msuwa wa Kunja",
  people = "Nyanja",
  region = "East Africa",
  source = "After Sanderson 1913, p. 735, by way of the Digital Ludeme Project.",
  changes = { "The inner rows start empty." },
}

msuwa.setup = msuwa.outer_rows_only

return msuwa
