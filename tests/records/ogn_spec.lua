local t = require "tests.support"

local ABAPA = '[Variant "Oware Abapa"]\n'

-- What the prompt says on loading a file, and what it then saves under each name in turn.
local function convert(contents, ...)
  local folder, lines, saved = t.folder(), { "load in.ogn" }, {}
  t.write("in.ogn", contents, folder)
  for _, name in ipairs { ... } do
    lines[#lines + 1] = ("save %s\nload %s"):format(name, name)
  end
  local said = t.prompt("kalah", table.concat(lines, "\n") .. "\nposition\n", folder)
  for i, name in ipairs { ... } do
    saved[i] = t.read(folder .. "/" .. name)
  end
  return said, table.unpack(saved)
end

describe("OGN", function()
  it("reads back as it was written", function()
    local written = ABAPA
      .. '[Event "A \\"test\\""]\n[Site "?"]\n[Date "?"]\n[Round "?"]\n[South "Ama"]\n[North "?"]\n[Result "*"]\n'
      .. '[FEN "1-0-0-0-0-2-1-1-4-0-0-0-20-19-S"]\n\n1. F+4 { two holes } c\n'
    assert.equal(written, (select(2, convert(written:gsub("} c", "}\nc"), "out.ogn"))))
  end)

  it("holds a whole game from the prompt", function()
    local folder = t.folder()
    local played = t.shell("sower oware --south random --north random --seed 2", "position\nsave g.ogn\n", folder)
    t.has(t.prompt("kalah", "load g.ogn\nposition\n", folder), assert(played:match "\n%d[^\n]* result=%l+\n"))
  end)

  it("holds Oware, swept or not, and no other game", function()
    t.has(t.prompt("oware:sweep=off", "save g.ogn\n"), "Saved")
    t.has(t.prompt("kalah", "save g.ogn\n"), "OGN holds only Oware")
  end)

  it("is written with the score as Aualé counts it", function()
    for _, score in ipairs { "25-20", "25-23" } do
      local said, written = convert(('[FEN "0-0-0-0-0-1-1-0-0-0-0-3-23-20-S"]\n1. F+2 %s'):format(score), "out.ogn")
      t.has(written, '[Result "25-20"]', "1. F+2 25-20")
      t.has(said, " 25,23 - result=s")
      assert.not_matches("ogn:%d", said)
    end
  end)

  it("keeps the score of an unfinished game, also by way of a record", function()
    for _, contents in ipairs { '[Result "25–10"]\n1. E c', "1. E c 2. A f 25-10", '[Result "1-0"]\nE c 25 - 10' } do
      local _, direct, record, again = convert(ABAPA .. contents, "a.ogn", "b.sower", "c.ogn")
      t.has(direct, '[Result "25-10"]')
      t.has(record, '[Result "south"]', '[Score "25-10"]')
      t.has(again, '[Result "25-10"]')
    end
  end)

  it("does not keep a score that was taken back", function()
    local path = t.write("g.ogn", '[Result "25-10"]\n1. E c')
    t.prompt("oware", ("load %s\nundo\nresign\nsave %s\n"):format(path, path))
    t.has(t.read(path), '[Result "0-48"]', "South resigned")
  end)

  it("warns where its captures or its score differ from the board's", function()
    t.has(convert "1. E+9 b", "in.ogn:1: the file says that move 1, E+9, captures 9, but it captures 0")
    t.has(convert '[FEN "0-0-0-0-0-1-1-0-0-0-0-3-23-20-S"]\nF\n30-18', "in.ogn:3: the moves give the score 25-23")
  end)
end)
