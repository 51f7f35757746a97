-- Plays the examples in tests/rules/games/. tests/rules/cases.lua gives their form.
local cases = require "tests.rules.cases"
local sower = require "sower"

for _, name in ipairs(sower.games()) do
  describe(name, function()
    local games = {}
    for _, rule in ipairs(cases.read(name).rules) do
      it(rule.title, function()
        assert(rule[1], rule.place .. ": this rule has no example")
        for _, example in ipairs(rule) do
          games[example.spec] = games[example.spec] or sower.load(example.spec)
          games[example.spec]:interpret()
          cases.try(example, games[example.spec])
        end
      end)
    end
  end)
end
