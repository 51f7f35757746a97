-- A study's 95% intervals, tried against answers that are known exactly.
local fairness = require "sower.analysis.study.fairness"
local sower = require "sower"
local estimates = require "sower.analysis.study.estimates"
local study = require "sower.analysis.study.study"
local t = require "tests.support"
local tally = require "sower.analysis.study.tally"

local STUDIES, GAMES = 200, 800

-- The figures of random play, from every game there is and its probability.
local function exactly(game)
  local sums = setmetatable({}, {
    __index = function()
      return 0
    end,
  })
  local function add(key, amount)
    sums[key] = sums[key] + amount
  end
  local function finish(state, chance, moves, leads)
    local winner = ({ south = 1, draw = 0, north = -1 })[state:winner()]
    add("south_share", chance * (winner + 1) / 2)
    add("draw_share", winner == 0 and chance or 0)
    add("mean_margin", chance * (state:score "south" - state:score "north"))
    add("mean_moves", chance * #moves)
    add("after a1", moves[1] == "a1" and chance * (winner + 1) / 2 * #game:start():moves() or 0)
    leads = leads .. ("N=S"):sub(winner + 2, winner + 2)
    local runs = leads:gsub("=", ""):gsub("S+", "S"):gsub("N+", "N")
    add("lead_changes", chance * math.max(0, #runs - 1))
    if winner == 0 then return end
    local halfway = leads:sub((#leads + 1) // 2):sub(1, 1)
    add("won", chance)
    add("comebacks", halfway ~= "=" and halfway ~= leads:sub(-1) and chance or 0)
    add("decided", chance * leads:find(leads:sub(-1) .. "+$") / #leads)
  end
  local function walk(state, chance, moves, leads)
    local legal = state:moves()
    for _, move in ipairs(legal) do
      local after, line = state:copy():play(move), { table.unpack(moves) }
      local margin = after:score "south" - after:score "north"
      local lead = after:turn() == state:turn() and "" or margin > 0 and "S" or margin < 0 and "N" or "="
      line[#line + 1] = move
      if after:over() then
        finish(after, chance / #legal, line, leads)
      else
        walk(after, chance / #legal, line, leads .. lead)
      end
    end
  end
  walk(game:start(), 1, {}, "")
  sums.comebacks, sums.decided = sums.comebacks / sums.won, sums.decided / sums.won
  return sums
end

describe("a 95% interval", function()
  it("of a figure, and of an option's effect on it, holds the true value that often", function()
    local settings = { games = GAMES, skill = 0, seed = 0 }
    local header, games = study.plan({ "kalah:holes=3,empty_capture=off,on,seeds=1,2" }, settings)
    local truths, held = {}, {}
    for i, game in ipairs(games) do
      game:compile()
      truths[i] = exactly(sower.load(game.spec))
    end
    local function try(name, truth, found)
      held[name] = (held[name] or 0) + (found.low <= truth and truth <= found.high and 1 or 0)
    end
    for seed = 1, STUDIES do
      local tallies = {}
      header.seed = seed
      for i, game in ipairs(games) do
        tallies[i] = tally.random(game, header, 0, GAMES)
      end
      local report = study.report(header, { tallies }, games)
      local result, truth = report.results[2], truths[2]
      try("share", truth.south_share, result.seats[1])
      try("first move", truth["after a1"], result.first_moves[1])
      for _, key in ipairs { "lead_changes", "comebacks", "decided" } do
        try(key, truth[key], result.course[key])
      end
      for _, key in ipairs {
        "south_share",
        "draw_share",
        "mean_margin",
        "mean_moves",
        "lead_changes",
        "comebacks",
        "decided",
      } do
        local a, b, c, d = truths[1][key], truths[2][key], truths[3][key], truths[4][key]
        try("capture on " .. key, (c + d - a - b) / 2, report.effects[1].figures[key])
        try("seeds on " .. key, (b + d - a - c) / 2, report.effects[2].figures[key])
      end
    end
    local all, count = 0, 0
    for name, times in pairs(held) do
      assert(times >= 0.9 * STUDIES, ("%s: %d of %d"):format(name, times, STUDIES))
      all, count = all + times, count + STUDIES
    end
    assert.near(0.955, all / count, 0.015)
  end)

  it("of an effect is seldom said to depend on an option that does nothing", function()
    local idle = t.variant("", "board = { columns = 3 }")
    local header, games = study.plan({ idle .. ":holes=1,2,seeds=1,2" }, { games = 300, skill = 0, seed = 1 })
    local effects = study.report(header, { study.play(header, games, 1, function() end) }, games).effects
    for key, found in pairs(effects[2].figures) do
      assert.same({ key, false, 0 }, { key, found.varies or false, effects[1].figures[key].change })
    end
  end)

  it("seldom makes rungs disagree that play alike", function()
    math.randomseed(1)
    for _, truth in ipairs { 0.5, 0.55, 0.7 } do
      local alarms = 0
      for _ = 1, 1000 do
        local rungs = {}
        for i, games in ipairs { 2000, 200, 200, 200 } do
          local wins, seats = 0, {}
          for _ = 1, games do
            wins = wins + (math.random() < truth and 1 or 0)
          end
          for seat, hits in ipairs { wins, games - wins } do
            seats[seat] = { seat = seat == 1 and "south" or "north" }
            seats[seat].share, seats[seat].low, seats[seat].high = estimates.share(hits, games, 1)
          end
          rungs[i] = { seats = seats }
        end
        alarms = alarms + (fairness.of(rungs).disagree and 1 or 0)
      end
      assert(alarms <= 50, alarms)
    end
  end)
end)
