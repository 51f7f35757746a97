local dkjson = require "dkjson"
local system = require "sower.system"
local t = require "tests.support"

local SEARCHER = t.quote(("exec:python3 %s/examples/bots/searcher.py"):format(t.root))

-- A player in the shell. It logs all that it is told, and does `action` when it is asked for a move.
local function program(action)
  local script = [[while read -r line; do printf '%%s\n' "$line" >>heard
    first=${line#*'"moves":["'}; first=${first%%%%'"'*}
    case $line in *'"type":"move"'*) %s;; esac; done; echo '{"type":"end of input"}' >>heard]]
  return t.quote("exec:sh " .. t.write("player", script:format(action or "echo $first")))
end

local function heard(folder)
  local messages, kinds = {}, {}
  for line in t.read(folder .. "/heard"):gmatch "[^\n]+" do
    messages[#messages + 1] = dkjson.decode(line)
    local kind = messages[#messages].type
    kinds[#kinds + 1] = kind ~= kinds[#kinds] and kind or nil
  end
  return messages, table.concat(kinds, ", ")
end

describe("an exec: player", function()
  it("is told the game, its clock and the result of each game of a match", function()
    local folder = t.folder()
    local match = "sower match kalah:holes=3 %s random --games 2 --clock 600+1 --opening 0 --seed 1"
    assert.equal(0, t.json(match:format(program()), folder).forfeits)
    local messages, kinds = heard(folder)
    assert.equal("start, move, result, start, move, result, end of input", kinds)
    local start, first, result = messages[1], messages[2], messages[#messages - 1]
    assert.same({ "kalah:holes=3", 3, { "south", "north" } }, { start.game, start.options.holes, start.seats })
    assert.same({ "4,4,4/4,4,4 0,0 s", { "a1", "b1", "c1" }, {} }, { first.position, first.moves, first.history })
    assert.same({ 600000, 1000 }, { first.clock, first.increment })
    assert.same({ table.unpack(result.history, 1, #messages[#messages - 2].history) }, messages[#messages - 2].history)
    assert.is_string(messages[#messages - 2].history[1])
    local last = require("sower.game.game").load("kalah:holes=3"):after(result.history)
    assert.same({ "north", tostring(last), last:winner() }, { result.seat, result.position, result.winner })
  end)

  it("plays at the prompt, where what it reports and logs is shown", function()
    local folder = t.folder()
    local talker = program [[echo pondering >&2; echo "{\"move\": \"$first\", \"report\": \"the first\"}"]]
    local output = t.shell(("sower kalah --north %s 2>&1"):format(talker), "a1\nresign\n", folder)
    t.has(output, "North plays a2", "the first", "pondering")
    local messages, kinds = heard(folder)
    assert.equal("start, move, result, end of input", kinds)
    assert.same({ "north", "north" }, { messages[#messages - 1].seat, messages[#messages - 1].winner })
  end)

  for action, said in pairs {
    ["echo 'out of ideas' >&2; exit 3"] = { "the program quit", "| out of ideas" },
    ["echo 'let me see' >&2; sleep 99"] = { "ran out of time", "| let me see" },
    ["printf a1"] = { "ran out of time", "newline", "| a1" },
    ["yes 'blah blah'"] = { "answered `blah blah`, which is not a move" },
    ["yes blah | tr -d '\\n'"] = { "flooded its output", "| blahblah" },
    ["yes grumble >&2"] = { "ran out of time", "| grumble" },
    ["echo z9"] = { "answered `z9`, but z9 is not a move" },
    ["printf '%s\\n\\033[2J\\n' $first"] = { "wrote `?[2J` when it had not been asked" },
    [ [[echo '{"positions": 7}']] ] = { "a question looks like" },
  } do
    it("forfeits, with what it last said, if it does: " .. action, function()
      local margin = said[1] == "ran out of time" and 300 or 30000
      local match = "sower match kalah %s random --games 1 --time 5 --margin %d --json"
      local output, errors, status = t.shell(match:format(program(action), margin))
      t.has(output, '"forfeits":1', '"losses":1')
      if margin == 300 then t.has(output, '"mean_time":[0.0,') end -- a move that never came is not counted
      t.has(errors, table.unpack(said))
      assert.equal(0, status)
    end)
  end

  it("is started again if it leaves after each result", function()
    local leaver = t.write(
      "leaver.py",
      "import json, sys\nfor ask in map(json.loads, sys.stdin):\n"
        .. " if ask['type'] == 'result': break\n if ask['type'] == 'move': print(ask['moves'][0], flush=True)"
    )
    local match = "sower match kalah 'exec:python3 %s' random --games 3 --margin 30000"
    assert.equal(0, t.json(match:format(leaver)).forfeits)
  end)

  it("forfeits if it cannot be run", function()
    local output, errors = t.shell "sower match kalah exec:./nothere random --games 2 --json"
    t.has(output .. errors, '"forfeits":2', "cannot run ./nothere")
  end)

  it("is not charged for starting up", function()
    local slow = t.write("slow", "sleep 0.5; read -r start; read -r move; echo z9")
    local result = t.json(("sower match kalah 'exec:sh %s' random --games 1 --time 5 --margin 30000"):format(slow))
    assert.is_true(result.mean_time[1] < 500)
  end)

  it("is never started by a record", function()
    local folder = t.folder()
    local record = '[Game "kalah"]\n[South "exec:touch ran"]\n[North "exec:touch ran"]\n\n1. a1\n'
    t.shell("mkdir -p sower/games; cat >sower/games/last.sower", record, folder)
    for _, way in ipairs { "load sower/games/last.sower", "resume" } do
      t.has(t.shell("XDG_STATE_HOME=$PWD sower", way .. "\nposition\ngo\n", folder), "0,5,5,5,5,4 0,0 n")
    end
    assert.is_nil(system.stat(folder .. "/ran"))
  end)

  it("is started again by `resume` if the user seated it", function()
    local first = t.terminal("sower kalah --north " .. program 'echo "$first"')
    first:expect "south>"
    first:enter("a1", "North plays a2")
    first:expect "south>"
    first:close()
    local output = t.shell("XDG_STATE_HOME=$PWD/state sower --resume", "f1\n", first.folder)
    t.has(output, "North (exec:sh ", "North plays b2")
  end)

  for _, opener in ipairs { "sower theirs.sower", "sower" } do
    it("is not started by a record's tags by way of an automatic save: " .. opener, function()
      local folder, tags = t.folder(), '[Game "kalah"]\n'
      for _, name in ipairs { "north", "East", "Black" } do
        tags = tags .. ('[%s "exec:touch ran"]\n'):format(name)
      end
      t.write("theirs.sower", tags .. '\n1. c1 ; 1} [North "exec:touch ran"]\n', folder)
      local first = t.terminal(opener, folder)
      first:expect "south>"
      first:enter("load theirs.sower", "Loaded 1 move")
      first:enter("a1", "North plays")
      first:expect "south>"
      first:close()
      local saved = t.shell("cat state/sower/games/*", nil, folder)
      assert.is_nil(saved:find "\n%[East")
      t.has(t.shell("XDG_STATE_HOME=$PWD/state sower --resume", "f1\ngo\n", folder), "North (expert", "North plays")
      assert.is_nil(system.stat(folder .. "/ran"))
    end)
  end

  it("is suggested for a file in another language", function()
    t.has(select(2, t.shell "touch bot.py; sower match kalah bot.py random"), "bot.py is no .lua file", "exec:python3")
  end)

  it("leaves the name to a user's own bot called exec", function()
    local folder = t.folder()
    t.write("exec.lua", "return { options = { n = 1 }, move = function(state) return state:moves()[1] end }", folder)
    assert.equal(0, t.json("sower match kalah exec:n=2 random --games 1 --nodes 1", folder).forfeits)
  end)

  it("can search: the Python example beats a bot that looks one move ahead", function()
    local result = t.json(("sower match oware %s greedy --games 4 --nodes 60 --seed 1"):format(SEARCHER))
    assert.same({ 0, 4 }, { result.forfeits, result.wins })
  end)
end)

describe("sower referee", function()
  it("gives each lot its weight", function()
    local dice = t.root .. "/tests/fixtures/wide/dice.lua"
    local question = dkjson.encode { positions = { tostring(require("sower").load(dice):start():play "a1") } }
    local answer = dkjson.decode((t.shell("SOWER_NATIVE=off sower referee " .. t.quote(dice), question))).positions[1]
    local hit, miss = table.unpack(answer.outcomes)
    assert.same({ "chance", "hit", 1, "miss", 3 }, { answer.turn, hit.move, hit.weight, miss.move, miss.weight })
  end)

  it("answers for many positions at once, and goes on after a bad one or a bad question", function()
    local last = "0,0,0,0,0,5/0,0,0,0,0,1 22,20 s"
    local asked = ('nonsense\r\n\n{"positions": ["start", "1,2", 5, "%s"]}\n'):format(last)
    local refusal, reply = t.shell("sower referee kalah", asked):match "(.-)\n(.*)"
    t.has(dkjson.decode(refusal).error, "a question looks like")
    local answers = dkjson.decode(reply).positions
    assert.same({ "a1", "b1", "c1", "d1", "e1", "f1" }, answers[1].moves)
    local extra = { move = "c1", position = "4,4,4,4,4,4/4,4,0,5,5,5 1,0 s", turn = "south" }
    extra.scores = { south = 1, north = 0 }
    assert.same(extra, answers[1].outcomes[3])
    assert.is_string(answers[2].error)
    assert.is_string(answers[3].error)
    assert.same(
      { "north", { south = 23, north = 25 } },
      { answers[4].outcomes[1].winner, answers[4].outcomes[1].scores }
    )
  end)
end)
