-- Half of the games, so that two processes share the work of compiling them.
local names = {}
for i, name in ipairs(require("sower").games()) do
  names[#names + 1] = i % 2 == 1 and name or nil
end

require("tests.rules.soundness").describe(names, describe, it)
