local t = require "tests.support"

-- It begins by wanting its opponent to score.
local BACKWARDS = [[return {
  options = {
    greed = { default = -10, min = -100, max = 100 },
    depth = { default = 1, min = 1, max = 9 },
    idle = { default = 5, min = 0, max = 9 },
    bold = true,
  },
  evaluate = function(s, opt) return opt.greed * (s:score() - s:score(s.opponent)) + 0 * opt.depth end,
}]]

describe("sower tune", function()
  local folder = t.folder()
  local TUNE = "SOWER_NATIVE=off sower tune kalah:holes=4,seeds=3 bot.lua --nodes 10 --seed 1 "
  t.write("bot.lua", BACKWARDS, folder)

  it("turns a weight round, leaves the other options alone, and gives a spec that wins", function()
    local tuned = t.json(TUNE .. "--games 160", folder)
    assert.is_true(tuned.weights.greed > 0 and tuned.test.score > 0.6)
    assert.same({ "bot.lua:greed=" .. tuned.weights.greed, 160, 16 }, { tuned.spec, tuned.games, tuned.test.games })
  end)

  it("finds the same values whatever --jobs is, and when it goes on from a shorter run", function()
    local whole = t.shell(TUNE .. "--games 44 --jobs 3 --out whole", nil, folder)
    t.has(whole, "Against the starting values: ", "\nbot.lua:greed=")
    t.shell(TUNE .. "--games 10 --out parts", nil, folder)
    local output, errors = t.shell(TUNE .. "--games 44 --out parts", nil, folder)
    t.has(errors, "Resuming after 8 games.", "38 games: greed=")
    assert.same({ whole, t.read(folder .. "/whole") }, { output, t.read(folder .. "/parts") })
    t.has(select(2, t.shell(TUNE .. "--out parts --opening 1", nil, folder)), "another tuning: `opening`")
  end)

  it("goes on from a file as it was stored", function()
    t.shell(("cp %s/tests/fixtures/v2/tuning.json ."):format(t.root), nil, folder)
    t.has(select(2, t.shell(TUNE .. "--games 12 --out tuning.json", nil, folder)), "Resuming after 8 games.")
  end)

  it("goes on after Ctrl-C", function()
    local command = TUNE:gsub("sower", t.quote(t.sower)) .. "--games 100000"
    local terminal <close> = t.terminal(("trap : INT; %s; %s"):format(command, command), folder)
    terminal:expect " games: greed="
    terminal:keys "C-c"
    terminal:expect "The same command goes on from here"
    terminal:expect "Resuming after "
  end)

  it("tunes the options that are named, fractions too", function()
    t.write("plain.lua", "return { options = { x = 0.5, y = 1 }, move = function(s) return s:moves()[1] end }", folder)
    local tune = "sower tune kalah plain.lua --games 6 --seed 1"
    t.has(select(2, t.shell(tune, nil, folder)), "--weights (it has x and y)")
    local weights =
      require("sower").tune("kalah", folder .. "/plain.lua", { games = 6, seed = 1, weights = "X" }).weights
    assert.same({ "float" }, { math.type(weights.x), weights.y })
  end)

  for arguments, message in pairs {
    ["bot.lua --weights gred"] = "no numeric option `gred`; did you mean `greed`?",
    ["random"] = "random has no numeric options",
    ["exec:true"] = "only a bot written in Lua",
    ["bot.lua --out notes"] = "notes: this is not a file of `sower tune`",
  } do
    it("refuses " .. arguments, function()
      t.write("notes", "mine", folder)
      local _, errors, status = t.shell("SOWER_NATIVE=off sower tune kalah " .. arguments, nil, folder)
      t.has(errors, message)
      assert.same({ 1, "mine" }, { status, t.read(folder .. "/notes") })
    end)
  end
end)
