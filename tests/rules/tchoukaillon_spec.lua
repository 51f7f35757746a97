local t = require "tests.rules.support"

local function start(seeds)
  return t.after("tchoukaillon:seeds=" .. seeds, "start")
end

local function holes(seeds)
  return select(2, tostring(start(seeds)):match "%S+":gsub("%d+", ""))
end

describe("Tchoukaillon", function()
  it("keeps its perft counts", function()
    t.perft("tchoukaillon", { 3, 5, 9, 13, 18 })
  end)

  it("starts from the boards of OEIS A028931", function()
    for seeds, board in pairs { [1] = "1", [4] = "3,1,0", [11] = "5,3,1,1,1", [21] = "7,5,3,1,2,2,1" } do
      assert.equal(board .. " 0,0 s", tostring(start(seeds)))
    end
  end)

  it("first needs each hole at the numbers of OEIS A002491", function()
    for hole, seeds in ipairs { 2, 4, 6, 10, 12, 18, 22, 30, 34, 42, 48 } do
      assert.same({ hole, hole + 1 }, { holes(seeds - 1), holes(seeds) })
    end
  end)

  it("adds empty holes on the left by option", function()
    t.plays("tchoukaillon:seeds=4,holes=5", "start", "", "0,0,3,1,0 0,0 s")
  end)

  it("allows only a sowing that ends in the Ruma", function()
    t.plays("tchoukaillon:seeds=4", "start", "a1", "0,2,1 1,0 s")
    t.refuses("tchoukaillon:seeds=4", "start", "b1", "exactly enough seeds to reach the Ruma")
    t.refuses("tchoukaillon:seeds=4", "3,0,2 0,0 s", "c1", "exactly enough seeds to reach the Ruma")
  end)

  it("is won by always playing nearest the Ruma", function()
    local state = start(48)
    while not state:over() do
      state:play(table.remove(state:moves()))
    end
    assert.same({ "south", 48 }, { state:winner(), state:score "south" })
  end)

  it("is lost when no hole can be played", function()
    t.plays("tchoukaillon:seeds=4", "start", "a1 b1", "0,0,2 2,0 - result=n")
  end)
end)
