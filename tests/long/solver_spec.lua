-- Problems large enough for the solver to build its tables, train its net and grow its memo.
local t = require "tests.support"

describe("the solver", function()
  for spec, value in pairs { ["kalah --jobs 2"] = 8, ["kalah:empty_capture=on"] = 10 } do
    it("gives the value that specialised solvers give: " .. spec, function()
      assert.equal(value, t.json("XDG_DATA_HOME=$PWD sower solve " .. spec).value)
    end)
  end
end)
