local sower = require "sower"
local t = require "tests.support"

describe("sower check", function()
  local function faults(game, prefix)
    local output, _, status = t.shell((prefix or "") .. "sower check --games 60 --json " .. game)
    local report, by_kind = require "dkjson".decode(output), {}
    for _, fault in ipairs(report.faults) do
      by_kind[fault.kind] = fault
    end
    assert.equal(next(by_kind) and 1 or 0, status)
    return by_kind, report
  end

  it("finds a script error, with the shortest game", function()
    local fault =
      faults(t.variant "function game:capture(s, hole) s:capture(nil) end", "SOWER_NATIVE=off ")["script error"]
    t.has(fault.detail, "variant.lua:2:")
    assert.is_true(fault.length <= 3)
  end)

  it("reports an error in the very first move", function()
    assert.equal(
      1,
      faults(t.variant "function game:play(s, hole) s:sew(hole) end", "SOWER_NATIVE=off ")["script error"].length
    )
  end)

  it("finds an error at the end of an option's range", function()
    t.has(
      faults(t.variant "function game:setup(s) s:put(s:hole(2, 1), 4) s:put(s:hole(2, 1, NORTH), 4) end")["script error"].game,
      "holes=1"
    )
  end)

  for kind, body in pairs {
    ["stuck without a result"] = "function game:ending() end",
    ["never ending"] = "function game:play(s, hole) s:move(hole, s:next(hole) > 12 and s:next(s:next(hole)) or s:next(hole)) end function game:ending() end",
    ["the seats do not mirror"] = "function game:capture(s, hole) if s:seeds_on(SOUTH) > s:seeds_on(NORTH) then s:capture(hole) end end",
    ["state kept outside the position"] = "local seen = {} function game:capture(s, hole) seen[hole] = true end",
  } do
    it("finds: " .. kind, function()
      assert.is_table(faults(t.variant(body), "SOWER_NATIVE=off ")[kind])
    end)
  end

  it("finds compiled rules that differ", function()
    local compiler =
      t.write("cc", 'for word; do case $word in *.c) sed -i "s/do_again(&d)/0/" "$word";; esac; done; exec cc "$@"')
    t.shell(("sed -i '1i#!/bin/sh' %s; chmod +x %s"):format(compiler, compiler))
    assert.equal(
      0,
      faults("kalah", ("XDG_CACHE_HOME=$PWD SOWER_CC=%s "):format(compiler))["compiled and interpreted rules differ"].length
    )
  end)

  it("blames the mirror, not the game, for a hole that is kept in a number", function()
    local body = [[function game:play(s, hole)
      if s.last and s.last > 0 then assert(s:is_enemy(s.last)) end
      s.last = hole
      s:sow(hole)
    end]]
    local found = faults(t.variant(body, "counters = { last = 0 }"), "SOWER_NATIVE=off ")
    t.has(found["the seats do not mirror"].detail, '{ kind = "hole" }')
    assert.is_nil(found["script error"])
    assert.same({}, (faults(t.variant(body, 'counters = { last = { kind = "hole" } }'), "SOWER_NATIVE=off ")))
  end)

  it("names an option that makes no difference", function()
    assert.same(
      { "seeds" },
      select(2, faults(t.variant("", "board = { seeds = 3 }"), "SOWER_NATIVE=off ")).idle_options
    )
  end)

  it("lists dead lines and endless moves", function()
    local _, report = faults(
      t.variant "function game:capture(s, hole)\n if s:seeds(hole) > 1 then\n  s:capture(hole)\n end\nend",
      "SOWER_NATIVE=off "
    )
    assert.same({ 1, 4 }, { #report.never_ran, report.never_ran[1].line })
    assert.same({}, select(2, faults("tchoukaillon", "SOWER_NATIVE=off ")).never_ran) -- its board calls a helper
    assert.is_true(select(2, faults "moruba").endless[1].moves > 0)
  end)
end)

describe("sower study", function()
  local STUDY = "sower study moruba --games 5000 --skill 4 --seed 9"

  it("counts the games of state:playouts, and each ending with an example that replays", function()
    local study, game = t.json(STUDY), sower.load "moruba"
    local playouts = game:start():playouts(5000, 9)
    assert.same({ 5000, playouts.south, playouts.north, 0 }, { study.games, study.south, study.north, study.draw })
    assert.near(playouts.moves / 5000, study.mean_moves, 1e-6)
    assert.equal(5000, study.endings[1].games + study.endings[2].games)
    local state = game:start()
    for move in study.endings[2].example:gmatch "%S+" do
      state:play(move)
    end
    assert.equal(100, state:counters().quiet)
  end)

  it("gives the same bytes for any --jobs, interpreted, and from shards", function()
    local whole, folder = t.shell(STUDY .. " --json"), t.folder()
    assert.equal(whole, (t.shell(STUDY .. " --json --jobs 3")))
    assert.equal(
      whole,
      (
        t.shell(
          ("for i in 1 2; do %s --shard $i/2 --out s$i; done; sower merge s2 s1 --json"):format(STUDY),
          nil,
          folder
        )
      )
    )
    assert.equal(
      (t.shell "sower study uthi --games 50 --skill 1 --seed 1"),
      (t.shell "SOWER_NATIVE=off sower study uthi --games 50 --skill 1 --seed 1")
    )
  end)

  it("sweeps a range, and plays named bots", function()
    assert.equal(
      "kalah:holes=5",
      t.json "SOWER_NATIVE=off sower study kalah:holes=3..5 --games 20 --skill 0".results[3].game
    )
    assert.is_true(t.json "sower study kalah --games 10 --skill 0 --south alphabeta --seed 1".south >= 9)
  end)

  it("sweeps readings, and says whether two shares differ by more than chance", function()
    local study = "SOWER_NATIVE=off sower study --games 200 --skill 0 --seed 1 "
    assert.equal("uthi:invade=lap", t.json(study .. "uthi:invade=seed..off").results[2].game)
    t.has(t.shell(study .. "uthi:series=on..off"), "uthi:series=off", "points, within the")
    t.has(t.shell(study .. "kalah:holes=1,seeds=1..2"), "points, more than the")
  end)

  it("writes no report over a script", function()
    assert.equal(2, select(3, t.shell "sower study kalah --html mine.lua"))
  end)

  it("shows the shortest game in which two readings differ", function()
    assert.equal(
      "a1+ a2+ c1+",
      t.json "sower study uthi uthi:series=off --games 10 --skill 0 --seed 1".difference.moves
    )
  end)
end)
