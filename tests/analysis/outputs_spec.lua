-- Long work is not begun if it cannot be saved, and not lost if saving fails after all.
local system = require "sower.system"
local t = require "tests.support"

describe("a study's output", function()
  local STUDY = "sower study kalah --skill 0 --seed 1 "

  for _, flags in ipairs { "--csv no/x", "--html no/x", "--shard 1/2 --out no/x" } do
    it("is tried before the work: " .. flags, function()
      local _, errors, status = t.shell("timeout 10 " .. STUDY .. "--games 1000000000 " .. flags)
      assert.same({ "sower: no/x: No such file or directory\n", 1 }, { errors, status })
    end)
  end

  it("does not replace a read-only file", function()
    local path = t.write("old.csv", "precious")
    -- Root may write anything, unless it gives that up.
    local user = '$([ "$(id -u)" -ne 0 ] || echo setpriv --bounding-set=-dac_override --inh-caps=-dac_override)'
    local _, errors, status = t.shell(("chmod 444 %s; %s %s --games 9 --csv %s"):format(path, user, STUDY, path))
    assert.same({ "precious", 1 }, { t.read(path), status }, errors)
  end)

  -- The limit on a file's size spares the pipe.
  it("is shown, though a file then cannot be written", function()
    local folder = t.folder()
    local output, errors, status = t.shell("ulimit -f 4; " .. STUDY .. "--games 9 --html big --csv small", nil, folder)
    t.has(output .. t.read(folder .. "/small"), "South's share", '"kalah",9,')
    assert.same({ "sower: big: File too large\n", 1 }, { errors, status })
  end)

  it("is printed if it is a shard that cannot be written", function()
    local output, _, status = t.shell("ulimit -f 1; " .. STUDY .. "--games 4000 --shard 1/1 --out big")
    assert.same({ 4000, 1 }, { t.json("sower merge " .. t.write("shard", output)).games, status })
  end)
end)

describe("an ending's example", function()
  it("says when it is only the start of the game", function()
    local folder, study = t.folder(), "SOWER_NATIVE=off sower study %s --games 1 --skill 0 --html page"
    local ending = t.json(study:format(t.variant "function game:ending() end"), folder).endings[1]
    assert.same({ 1999, 100000 }, { select(2, ending.example:gsub(" ", "")), ending.example_cut_from })
    t.has(t.read(folder .. "/page"), "only the start of its 100000 moves")
    assert.is_nil(t.json(study:format "kalah").endings[1].example_cut_from)
  end)
end)

describe("a match's folder", function()
  local MATCH = "sower match kalah random greedy --nodes 1 --seed 1 --games "

  it("is private unless it is named", function()
    local folder = t.folder()
    t.shell("umask 022; XDG_STATE_HOME=$PWD " .. MATCH .. 1, nil, folder)
    for _, path in ipairs { "/sower", "/sower/matches" } do
      assert.equal("700", ("%o"):format(system.stat(folder .. path).mode))
    end
  end)

  it("has no CSV for merge to write, which merge says", function()
    local output, errors = t.shell(("sower merge %s/tests/fixtures/v1/match.jsonl --csv x"):format(t.quote(t.root)))
    t.has(output .. errors, "4 games", "No file is written")
  end)

  it("does not cost the standings by filling up", function()
    local output, errors, status = t.shell("ulimit -f 2; " .. MATCH .. "100 --out m")
    t.has(output .. errors, "random against greedy: ", "m/match.jsonl: File too large")
    assert.equal(1, status)
  end)
end)

describe("a failure", function()
  for command, message in pairs {
    ["sower merge nothere"] = "nothere: No such file or directory",
    ["mkdir empty; sower merge empty"] = "empty/match.jsonl: No such file or directory",
    [ [[echo '{"header":{"sower_study":1},"tallies":[]}' >x; sower merge x]] ] = "x: this shard is damaged; run it again",
    [ [[sower study kalah --games 1 --skill 0 --out s >o; sed 's/"seed":/"shard":5,&/' s >x; sower merge x]] ] = "x: this shard is damaged; run it again",
    ["touch file; sower match kalah random random --out file/m"] = "file/m/games: Not a directory",
  } do
    it("is told without Sower's own source: " .. command, function()
      local _, errors, status = t.shell(command)
      assert.same({ "sower: " .. message .. "\n", 1 }, { errors, status })
    end)
  end
end)

describe("Ctrl-C", function()
  it("ends the solver with its bounds, and with status 130", function()
    local terminal <close> = t.terminal(t.quote(t.sower) .. " solve kalah:seeds=6 --memory 16")
    terminal:expect "million positions"
    terminal:keys "C-c"
    t.has(terminal:expect "status ", "Not solved (interrupted)", "final margin is from", "status 130")
  end)
end)
