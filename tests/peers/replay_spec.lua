local t = require "tests.support"

local OPENING = "4,4,4,4,4/4,4,4,4,4 0,0 s 5\n"

local function replay(turns)
  local folder = t.folder()
  t.write("bosh.txt", "# play: bosh --loose-end\ngame 1\n" .. turns .. "result cut\n", folder)
  local output, errors, status = t.shell("sower run tests/peers/replay.lua " .. t.quote(folder), nil, t.root)
  return output .. errors, status
end

describe("`make replay`", function()
  it("passes a trace that does what is claimed for its game", function()
    assert.same({ "   1 replays, with departures\n", 0 }, { replay(OPENING .. "5,5,5,5,0/0,0,5,5,5 5,0 n ?\n") })
  end)

  it("fails on a turn that the rules do not allow, and on another number of turns", function()
    local output, status = replay(OPENING .. "5,5,5,5,0/0,5,5,5,5 0,0 n ?\n")
    t.has(output, "line 3", "no turn leads to", "claims: replays")
    assert.equal(1, status)
    t.has(replay(OPENING:gsub("5\n", "4\n") .. "5,5,5,5,0/0,0,5,5,5 5,0 n ?\n"), "5 different turns")
  end)
end)
