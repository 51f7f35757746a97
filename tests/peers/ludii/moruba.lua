return sower.rules { from = "moruba-malesa", name = "Moruba in Ludii" }
