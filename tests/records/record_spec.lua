local t = require "tests.support"

describe("a record", function()
  local stored = t.read "tests/fixtures/v1/uthi.sower"
  local FINAL = stored:match '%[Final "(.-)"'

  local function final_of(contents)
    return t.prompt("kalah", ("load %s\nposition\n"):format(t.write("a game.sower", contents)))
  end

  it("brings back the game, its options, a set start and a resignation", function()
    t.has(
      t.prompt(
        "moruba:holes=4",
        "position 1,0,0,2/0,1,0,0/0,0,2,0/2,0,0,0 3,1 s\nc2\nresign\nsave é f.sower\nnew kalah\nload é f.sower\nundo\nundo\nposition\n"
      ),
      "Loaded 1 move of Moruba.",
      "North resigned",
      "\n1,0,0,2/0,1,0,0/0,0,2,0/2,0,0,0 3,1 s\n"
    )
  end)

  it("has its moves laid out as they were stored", function()
    local whole = t.read "tests/fixtures/v1/oware.sower"
    local path = t.write("g", whole)
    t.prompt("kalah", ("load %s\nsave %s.again\n"):format(path, path))
    assert.equal(whole:match "\n\n.*", t.read(path .. ".again"):match "\n\n.*")
  end)

  it("opens as people save it", function()
    local utf16 = "\xff\xfe" .. stored:gsub("\n", "\r\n"):gsub(".", "%0\0")
    for _, contents in ipairs {
      stored,
      "\xef\xbb\xbf" .. stored:gsub("\n", "\r\n"),
      utf16,
      stored:upper(),
      (stored:gsub("\n", " \n\n  ")),
      (stored:gsub("%d+%. ", "")),
      (stored:gsub("human", "Andr\xe9")),
    } do
      t.has(final_of(contents), "\n" .. FINAL .. "\n")
    end
  end)

  it("names its line when it is bad, and leaves the game alone", function()
    for contents, cause in pairs {
      ['[Game "uthi"]\n\n1. a1+ h2+\n2. a1+\n'] = ":4: move 2: a1+ is illegal: that hole is empty",
      ['[Game "uthi"\n'] = ":1: a tag must look like",
      ['\n[Game "uhti"]'] = ":2: there is no game",
      [""] = ":1: this is not a game record",
      ['[Sower "9"]\n[Game "uthi"]'] = ":1: this record has format 9",
      ['[Game "uthi"]\n[Final "1"]\na1+'] = ":2: the moves lead to",
    } do
      t.has(final_of(contents), "a game.sower" .. cause, "\n4,4,4,4,4,4/4,4,4,4,4,4 0,0 s\n")
    end
  end)

  it("still opens after its rules have changed, and loses nothing when saved again", function()
    local game = t.variant ""
    local folder = game:match "^(.*)/"
    t.prompt("./variant.lua", "a1\nf2\nf1\ne2\nsave g\n", folder)
    t.write(
      "variant.lua",
      t.read(game):gsub("return", "function game:play(s, h) s:sow(h, h == 6 and CW or CCW) end return"),
      folder
    )
    t.has(
      t.prompt("uthi", ("load %s/g\nsave %s/h\n"):format(folder, folder)),
      "Loaded 2 moves",
      "move 2, f1, no longer holds",
      "as stored: f1 e2"
    )
    t.has(t.read(folder .. "/h"), "f1 e2")
  end)

  it("is not lost to a full disk", function()
    local path = t.write("g", stored)
    t.has(t.shell("ulimit -f 0; sower kalah 2>&1", "save " .. path .. "\n"), "not saved")
    assert.equal(stored, t.read(path))
  end)
end)
