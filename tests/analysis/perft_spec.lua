local t = require "tests.support"

describe("sower perft", function()
  it("counts the same on any number of threads", function()
    assert.same(t.json "sower perft kalah 7", t.json "sower perft kalah 7 --jobs 3")
  end)
end)
