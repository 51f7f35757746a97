local Game = require "sower.game.game"
local Session = require "sower.session.session"
local dkjson = require "dkjson"
local t = require "tests.support"

local function session_of(game, north, time)
  local session = Session.new(Game.load(game), { seed = 1, time = time })
  session:run { kind = "seat", side = "north", who = north or "human" }
  return session
end

-- The kinds of the events, the snapshot, and the last event.
local function run(session, command)
  local events, snapshot = session:run(type(command) == "string" and { kind = command } or command)
  assert.same({ events, snapshot }, (dkjson.decode(dkjson.encode { events, snapshot }, 1, nil, nil)))
  local kinds = {}
  for i, event in ipairs(events) do
    kinds[i] = event.kind
  end
  return table.concat(kinds, " "), snapshot, events[#events]
end

local function move(name)
  return { kind = "move", move = name }
end

local function finish_round(session)
  local now
  repeat
    now = select(2, run(session, { kind = "advance", seconds = 60 }))
  until not now.due
  return now
end

describe("a session", function()
  it("returns a move's steps and the new position as plain data", function()
    local session <close> = session_of "kalah"
    local kinds, now, moved = run(session, move "c1")
    assert.same({ "moved", "south", "c1", "person" }, { kinds, moved.side, moved.move, moved.by })
    assert.same(
      { "lap", "c1", 4, 0 },
      { moved.steps[1].kind, moved.steps[1].from, moved.before.seeds.c1, now.board.seeds.c1 }
    )
    assert.same({ "4,4,4,4,4,4/4,4,0,5,5,5 1,0 s", { south = 1, north = 0 } }, { now.board.line, now.board.scores })
    assert.same({ { "c1" }, { "a1", "b1", "d1", "e1", "f1" } }, { now.moves, now.legal })
  end)

  it("returns a failure as an event, and changes nothing", function()
    local session <close> = session_of "kalah"
    local _, before = run(session, "look")
    for kind, command in pairs {
      illegal = move "a2",
      input = "undo",
      file = { kind = "load", path = "nothere.sower" },
      unknown = { kind = "seat", side = "north", who = "nobody" },
    } do
      local kinds, now, failed = run(session, command)
      assert.same({ "failed", kind, before }, { kinds, failed.problem.kind, now })
    end
  end)

  it("undoes and redoes a whole round", function()
    local session <close> = session_of("oware", "greedy")
    assert.equal("bot", select(2, run(session, move "a1")).due)
    local after = finish_round(session)
    local _, now, undone = run(session, "undo")
    assert.same({ 2, {} }, { undone.count, now.moves })
    assert.same({ "moved moved", after }, { table.unpack({ run(session, "redo") }, 1, 2) })
  end)

  it("plays forced passes", function()
    local session <close> = session_of "moruba"
    local line = "1,2,2,0,0,1,0,1/0,1,0,0,0,1,0,0/1,0,1,0,1,3,1,0/0,1,0,1,0,1,0,1 0,0 s"
    assert.equal("rules", select(2, run(session, { kind = "position", line = line })).due)
    assert.same({ "pass" }, finish_round(session).moves)
  end)

  it("takes commands while a bot thinks, and drops the think if the game changes", function()
    local bot = t.write("slow.lua", 'return function() print "thinking" while true do end end')
    for _, command in ipairs {
      "undo",
      "resign",
      "new",
      "pause",
      move "a2",
      { kind = "seat", side = "north", who = "human" },
    } do
      local session <close> = session_of("oware", bot, 600000)
      run(session, move "a1")
      assert.equal("printed", run(session, { kind = "advance", seconds = 60 }))
      assert.same({ "", "north" }, { (run(session, "advance")), session.thinking })
      local pid = session.thinkers.north.process.pid
      run(session, command)
      assert.not_equal(0, select(3, t.shell("kill -0 " .. pid)))
    end
  end)

  it("works in the background, and drops the work on `stop` or when the position changes", function()
    for _, command in ipairs { "stop", "undo", move "a2", { kind = "visit", at = 0 } } do
      local session <close> = session_of "oware"
      run(session, move "a1")
      local kinds, now = run(session, { kind = "analyse", time = 600000 })
      assert.same({ "", "work", "analyse" }, { kinds, now.due, now.work.kind })
      assert.equal("", run(session, "advance"))
      local pid = session.work.process.pid
      assert.is_nil(select(2, run(session, command)).work)
      assert.not_equal(0, select(3, t.shell("kill -0 " .. pid)))
    end
  end)

  it("goes on with a review while the game is looked through, and keeps it until the game changes", function()
    local session <close> = session_of "kalah:holes=3,seeds=2"
    run(session, move "a1")
    run(session, "review")
    assert.same({ "a1" }, select(2, run(session, { kind = "visit", at = 0 })).ahead)
    assert.equal(2, #finish_round(session).review.points)
    assert.is_table(select(2, run(session, "leave")).review)
    assert.is_nil(select(2, run(session, "undo")).review)
  end)

  it("pauses when a bot fails, and loads it afresh on `go`", function()
    local folder = t.folder()
    local session <close> = session_of("oware", t.write("bot.lua", "return function() error 'no' end", folder))
    run(session, move "a1")
    local _, now, failed = run(session, { kind = "advance", seconds = 60 })
    assert.same(
      { true, "north", 1, now.board.line },
      { now.paused, failed.problem.bot, failed.problem.line, failed.problem.position }
    )
    t.write("bot.lua", "return function() return 'c2' end", folder)
    run(session, "go")
    assert.same({ "a1", "c2" }, finish_round(session).moves)
  end)

  it("saves a resigned game, and another session loads it", function()
    local first <close>, path = session_of "moruba:holes=6", t.folder() .. "/game"
    run(first, move "a1")
    local _, saved = run(first, "resign")
    assert.equal("", run(first, { kind = "save", path = path }))
    local second <close> = session_of "kalah"
    assert.same({ "begun loaded", saved }, { table.unpack({ run(second, { kind = "load", path = path }) }, 1, 2) })
  end)

  it("keeps a loaded game's names when it is also saved automatically", function()
    local path = t.write("game", '[Game "kalah"] [South "Wanjiru"]\n\n1. a1 f2\n')
    local session <close> = Session.new(Game.load "kalah", { seed = 1, autosaves = true })
    run(session, { kind = "load", path = path })
    run(session, move "b1")
    run(session, { kind = "save", path = path })
    t.has(t.read(path), '[South "Wanjiru"]', "2. b1")
    t.has(t.read(session.file), '[South "human"]', "2. b1")
    os.remove(session.file)
  end)

  it("keeps a comment through undo and redo, and drops it when another move is played", function()
    local path = t.write("game", '[Game "kalah"]\n\n1. a1 { bold } f2 { meek }\n')
    local session <close> = session_of "kalah"
    local save = { kind = "save", path = path }
    for _, command in ipairs { { kind = "load", path = path }, "undo", "undo", "redo", "redo", save } do
      run(session, command)
    end
    t.has(t.read(path), "1. a1 { bold } f2 { meek }")
    for _, command in ipairs { "undo", "undo", move "b1", move "f2", save } do
      run(session, command)
    end
    t.has(t.read(path), "1. b1 f2\n")
  end)

  for _, command in ipairs {
    { kind = "reload" },
    { kind = "replace", start = "4,4,4,4,4,4/4,4,4,4,4,4 0,0 s", moves = { "a1", "f2", "b1", "c1" } },
  } do
    it("keeps a game's names, its comments and its one autosave through " .. command.kind, function()
      local path = t.write("game", '[Game "kalah"] [South "Wanjiru"]\n\n1. a1 { bold } f2\n')
      local session <close> = Session.new(Game.load "kalah", { seed = 1, autosaves = true })
      run(session, { kind = "load", path = path })
      run(session, move "b1")
      local autosaved = session.file
      run(session, command)
      run(session, "resign")
      run(session, { kind = "save", path = path })
      t.has(t.read(path), '[South "Wanjiru"]', "a1 { bold } f2")
      assert.equal(autosaved, session.file)
      os.remove(autosaved)
    end)
  end
end)
