-- The C compiler rewrites arithmetic differently once it knows the kinds of number, or their range.
local differential = require "tests.compiler.differential"

describe("compiled floats are the interpreter's", function()
  for _, operands in ipairs {
    { "N[x]", "N[y]", 28 },
    { "I[x] + 0", "F[y] * 1", 12 },
    { "F[x] * 1", "I[y] + 0", 12 },
    { "F[x] * 1", "F[y] * 1", 12 },
    { "x - 3", "y - 3", 7 },
    { "(x - 3) / 1", "s:seeds(y) * 0.25", 7 },
  } do
    it(("for %s and %s"):format(table.unpack(operands)), function()
      local cases = differential.arithmetic(operands[1], operands[2])
      for i, tally in ipairs(differential.run(differential.NUMBERS, cases, operands[3], 1)) do
        assert.is_true(tally.handed_back == 0 or i == #cases, cases[i])
      end
    end)
  end
end)
