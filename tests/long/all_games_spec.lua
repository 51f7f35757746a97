require("tests.rules.soundness").describe(require("sower").games(), describe, it)
