-- More seats, kinds of piece, lots, richer moves and other boards.
local Game = require "sower.game.game"
local places = require "sower.game.places"
local sower = require "sower"
local t = require "tests.support"

local function path(name)
  return ("%s/tests/fixtures/wide/%s.lua"):format(t.root, name)
end

local function after(name, moves, line)
  local game = sower.load(path(name))
  local state = line and game:position(line) or game:start()
  for move in moves:gmatch "%S+" do
    state:play(move)
  end
  return state, game
end

local function own(fields, body)
  local source = 'local game = sower.rules { version = 1, name = "Own", %s }\n%s\nreturn game'
  return sower.load(t.write("own.lua", source:format(fields, body or "")))
end

describe("a game for three", function()
  it("goes round the table, and names each seat", function()
    local state = after("circle", "c1 d1")
    assert.equal(
      "2,2,0,0,0,3,3,2,2,2 3,3,0 n leader=e",
      tostring(after("circle", "", "2,2,0,0,0,3,3,2,2,2 3,3,0 north leader=east"))
    )
    assert.equal("2,2,0,0,1,3,0,2,2,2 3,3,0 n leader=e", tostring(state))
    assert.same({ "south", "east", "north" }, state:sides())
    assert.same({ "north", 3, { leader = "east", quiet = 0 } }, { state:turn(), state:score "east", state:counters() })
    assert.same({ "h1", "i1", "j1" }, state:moves())
    t.raises("that hole is East's, and North is to move", state.play, state, "e1")
  end)

  it("is won by the one highest score, and drawn if that is shared", function()
    assert.equal("north", after("circle", "", "0,0,0,1,0,0,4,0,0,0 2,3,1 s"):winner())
    assert.equal("0,0,0,0,0,0,0,0,0,0 2,4,1 - result=e", tostring(after("circle", "", "0,0,0,1,0,0,0,0,0,0 2,3,1 s")))
    assert.equal("draw", after("circle", "", "0,0,0,1,0,0,3,0,0,0 2,3,1 s"):winner())
    t.raises("there must be 3 scores, South's, East's and North's", after, "circle", "", "0,0,0,1,0,0,3,0,0,0 2,3 s")
    t.raises("the side to move must be s, e or n", after, "circle", "", "0,0,0,1,0,0,3,0,0,0 2,3,1 w")
  end)

  it("discards seeds without a score, which ends a quiet spell", function()
    local state = after("circle", "i1", "1,0,0,1,0,0,1,0,1,4 0,0,0 n quiet=9")
    assert.same({ "1,0,0,1,0,0,1,0,0,0 0,0,0 s out=5", 5 }, { tostring(state), state:out() })
  end)

  it("is played by MCTS far better than at random, and refused by alpha-beta", function()
    local game, wins = sower.load(path "circle"), 0
    for seed = 1, 20 do
      local state, strong, weak = game:start(), sower.bot("mcts", game, seed), sower.bot("random", game, seed)
      while not state:over() do
        state:play(((state:turn() == "east" and strong or weak):move(state, { nodes = 100 })))
      end
      wins = wins + (state:winner() == "east" and 1 or 0)
    end
    assert.is_true(wins >= 15, wins)
    local bot = sower.bot("alphabeta", game)
    t.raises("alpha-beta is for two players, and this game has 3", bot.move, bot, game:start(), { nodes = 9 })
  end)
end)

describe("a long game for three", function()
  it("is played for its captures, though no playout reaches its end", function()
    local game = own(
      [[board = { rows = 1, columns = 6, seeds = 1, players = 3, shared = "a1-f1" }, quiet = 30000]],
      [[function game:setup(s) s:put("d1", 90) end
        function game:moves(s) for hole in s:holes() do s:offer(hole) end end
        function game:play(s, hole) if hole == 4 and s:seeds(4) == 90 then s:capture(hole) end end]]
    )
    for seed = 1, 5 do
      assert.equal("d1", (sower.bot("mcts", game, seed):move(game:start(), { nodes = 60 })))
    end
  end)
end)

describe("kinds of piece", function()
  it("fall after the plain seeds, in their order, and count for their value", function()
    assert.equal("2,2,2,4/4,2,2,2 0,0 s ruby=a1:1,d2:1 rock=a1:1,d2:1", tostring(after("gems", "")))
    assert.equal("2,2,2,5/0,3,3,3 0,0 n quiet=1 ruby=d1:1,d2:1 rock=d2:2", tostring(after("gems", "a1")))
    local state = after("gems", "d1", "1,1,1,2/1,1,1,1 0,0 s ruby=d1 rock=d2:1")
    assert.equal("1,1,1,0/1,1,1,0 6,0 n ruby=store_s:1 rock=store_s:1", tostring(state))
    assert.same({ 6, { ruby = 1, rock = 1 } }, { state:score "south", state:pieces "south" })
    assert.equal(state:key(), after("gems", "", tostring(state)):key())
  end)

  it("can be picked out of a hole", function()
    assert.same({ ruby = 0, rock = 1 }, after("gems", "xa1"):pieces "b1")
    assert.same({ ruby = 1, rock = 0 }, after("gems", "xa1"):pieces "a1")
  end)

  it("must fit the pits that a line puts them in", function()
    t.raises("a1 has 1, which is too few", after, "gems", "", "1,1,1,2/1,1,1,1 0,0 s ruby=a1:2")
    t.raises("south store has 4, which is too few", after, "gems", "", "1,1,1,2/1,1,1,1 4,0 s ruby=store_s:1")
  end)
end)

describe("lots", function()
  it("are moves of chance, with their odds", function()
    local state = after("dice", "a1")
    assert.same(
      { "chance", { "hit", "miss" }, { hit = 0.25, miss = 0.75 } },
      { state:turn(), state:moves(), state:odds() }
    )
    assert.equal("2,2,2/0,3,0 3,0 n", tostring(state:play "hit"))
    assert.is_nil(state:odds())
  end)

  it("are drawn by their weights, in playouts and by whoever drives a game", function()
    local coin = own(
      "board = { rows = 2, columns = 1, lots = { north = 1, south = 3 } }",
      [[function game:moves(s) s:offer_word "north" s:offer_word "south" end
        function game:choose(s, word) s:win(word) end]]
    )
    assert.near(3000, coin:start():playouts(4000, 1).south, 100)
    local game, hits = Game.load(path "dice"), 0
    for number = 1, 4000 do
      hits = hits + (game:lot(game:after { "a1" }, number) == "hit" and 1 or 0)
    end
    assert.near(1000, hits, 100)
  end)

  for _, name in ipairs { "mcts", "alphabeta" } do
    it("are weighed, not chosen, by " .. name, function()
      local game = own(
        "board = { rows = 2, columns = 2, seeds = 1, lots = { rare = 1, usual = 3 } }, counters = { bet = 0 }",
        [[function game:moves(s)
            if s.bet > 0 then s:offer_word "rare" s:offer_word "usual" else s:offer "a1" s:offer "b1" end
          end
          function game:play(s, hole) s.bet = hole s:again() end
          function game:choose(s, word) s:win((word == "usual") == (s.bet == 2) and SOUTH or NORTH) end]]
      )
      for seed = 1, 8 do
        assert.equal("b1", (sower.bot(name, game, seed):move(game:start(), { nodes = 300 })))
      end
    end)
  end

  it("may not stand beside a player's move", function()
    local mixed = t.write("mixed.lua", (t.read(path "dice"):gsub("; return end", " end")))
    t.has(t.shell("SOWER_NATIVE=off sower check --games 5 " .. mixed), "offers the lot hit beside a move that is none")
  end)
end)

describe("richer moves", function()
  it("have a count, or go from pit to pit", function()
    local state = after("porter", "a1=3 b2=2")
    assert.same({ "a1>a2", "a1>store", "a1=1", "a1=2", "b1=1", "b1=2", "c1=1", "c1=2" }, state:moves())
    assert.equal("0,2,0/0,0,0 3,0 n last=store_s round=2 reserve_s=2 reserve_n=3", tostring(state:play "A1>Store"))
    assert.equal("south store", state:counters().last)
    assert.equal(state:key(), after("porter", "", tostring(state)):key())
  end)

  it("are refused with the reason", function()
    local state = after("porter", "a1=3 b2=2")
    for move, why in pairs {
      ["a1=3"] = "that count is not open now",
      ["a1=4"] = "is not a move on this board",
      ["a1>c2"] = "seeds cannot be carried there",
      ["b1>b2"] = "no seeds can be carried from there now",
      a1 = "it needs a count",
    } do
      t.raises(why, state.play, state, move)
    end
  end)
end)

describe("each wider game", function()
  for _, name in ipairs { "circle", "gems", "dice", "porter" } do
    it("compiles, plays as it does interpreted, and passes check: " .. name, function()
      local game, twin = sower.load(path(name)), sower.load(path(name))
      twin:interpret()
      assert.is_true(game:compile())
      assert.same(twin:start():playouts(100, 1), game:start():playouts(100, 1))
      assert.equal(twin:start():perft(4), game:start():perft(4))
      assert.same({}, t.json("sower check --games 20 " .. path(name)).faults)
    end)
  end
end)

describe("a rule file", function()
  it("may give a counter or a mark the name of a later primitive", function()
    local game = own(
      'board = { rows = 2, columns = 2, seeds = 1 }, counters = { after = 0, out = 1 }, marks = { pick = "switch" }',
      "function game:play(s, hole) s.after, s.pick[hole] = s.after + 2, true end"
    )
    assert.equal("1,1/1,1 0,0 n after=2 out=1 pick=a1", tostring(game:start():play "a1"))
  end)

  it("may scatter an empty hand, have many marks, and run a track down a column", function()
    local game = own(
      [[board = { rows = 3, columns = 2, seeds = 1, tracks = { south = "b1-b3 a3-a1" } },
        marks = { a = "switch", b = "switch", c = "switch", d = "switch", e = "switch" }]],
      "function game:play(s, hole) s.e[s:scatter(s:sow(hole))] = true end"
    )
    assert.equal("1,1/1,2/1,0 0,0 n e=b2", tostring(game:start():play "b1"))
  end)

  it("may work out its counts from its options", function()
    local game = own(
      "options = { most = 2 }, board = { rows = 2, columns = 1, counts = function(opt) return opt.most end }",
      "function game:moves(s) s:offer_count(1, 2) end function game:place() end"
    )
    assert.same({ "a1=2" }, game:start():moves())
  end)

  it("is told what its board lacks", function()
    for board, why in pairs {
      ["players = 3"] = "for more than two players, give `owners`",
      ["carries = true"] = "needs a `carry` step",
      ["counts = 2"] = "needs a `place` step",
      ["lots = { heads = 1 }"] = "a game with `lots` needs a `choose` step",
      ['lots = { "heads" }'] = "board.lots must give weights",
      ["pieces = { ruby = 5 }"] = "board.pieces must be a list",
      ['pieces = { { name = "ruby", colour = "\\"><" } }'] = "a colour is a word",
      ['missing = "a1-b2"'] = "neither along a row nor along a column",
      ['ring = true, tracks = { south = "a1-b1" }'] = "leaves out a2",
    } do
      t.raises(why, own, ("board = { rows = 2, columns = 2, %s }"):format(board))
    end
    t.raises(
      "too large for its `carries`",
      own,
      "board = { rows = 4, columns = 12, carries = true }",
      "game.carry = print"
    )
  end)
end)

describe("a drawing", function()
  it("keeps every pit inside the picture, and no two on one spot", function()
    for _, spec in ipairs { path "circle", path "porter", "bao", "kalah", "tchuka-ruma", "sulus-aidi" } do
      local where = places(Game.load(spec).plan)
      for i, a in ipairs(where) do
        assert.is_true(a.x + a.w / 2 < where.width + 0.01 and a.y + a.h / 2 < where.height + 0.01, spec)
        for j = 1, i - 1 do
          assert.is_true((a.x - where[j].x) ^ 2 + (a.y - where[j].y) ^ 2 > 0.99, spec)
        end
      end
    end
  end)

  it("shows kinds, names and shared holes at the prompt and in SVG", function()
    t.has(t.prompt(path "gems", ""), "1ru1ro", "ru: ruby, worth 5; ro: rock, worth 0")
    t.has(t.shell("sower --north human " .. path "circle"), "j1 is the well; shared holes: j1", "holes d1-f1")
    t.has(t.shell("sower draw " .. path "circle"), ">the well<", ">East<")
  end)
end)

describe("a turn of several moves with hundreds of choices each", function()
  it("does not keep alpha-beta in its first iteration", function()
    local game = sower.load "omweso:free=on"
    game:interpret()
    local _, found = sower.bot("alphabeta", game, 1):move(game:start(), { nodes = 100, time = 60000 })
    assert.is_true(found.nodes < 30000, found.nodes)
  end)
end)
