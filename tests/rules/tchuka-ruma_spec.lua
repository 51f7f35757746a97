local t = require "tests.rules.support"

local function can_win(state)
  for _, move in ipairs(state:moves()) do
    if can_win(state:copy():play(move)) then return true end
  end
  return state:winner() == "south"
end

describe("Tchuka Ruma", function()
  it("keeps its perft counts", function()
    t.perft("tchuka-ruma", { 4, 3, 6, 7, 3 })
  end)

  it("chooses again after a last seed in the Ruma", function()
    t.plays("tchuka-ruma", "start", "c1", "2,2,0,3 1,0 s")
  end)

  it("goes round from the Ruma, and sows on from an occupied hole", function()
    t.plays("tchuka-ruma", "2,2,0,3 1,0 s", "d1", "3,0,1,1 3,0 s")
  end)

  it("is lost by a last seed in an empty hole", function()
    t.plays("tchuka-ruma", "1,0,0,1 6,0 s", "a1", "0,1,0,1 6,0 - result=n")
  end)

  it("is won by the published solution", function()
    t.plays("tchuka-ruma", "start", "c1 d1 c1 d1 b1 d1", "0,0,0,0 8,0 - result=s")
  end)

  it("can be won on four holes with 2 and with 6 to 10 seeds, as published", function()
    local winnable = {}
    for seeds = 1, 10 do
      if can_win(t.after("tchuka-ruma:seeds=" .. seeds, "start")) then winnable[#winnable + 1] = seeds end
    end
    assert.same({ 2, 6, 7, 8, 9, 10 }, winnable)
  end)
end)
