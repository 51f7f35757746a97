local Game = require "sower.game.game"
local core = require "sower.core"
local nets = require "sower.players.nets"
local support = require "tests.support"
local system = require "sower.system"

local has, json, shell = support.has, support.json, support.shell

-- A user, with a data folder of their own in their working folder.
local function user(copy_of)
  local self = { folder = support.folder() }
  if copy_of then shell(("cp -R %s/. ."):format(support.quote(copy_of.folder)), nil, self.folder) end
  local prefix = 'export XDG_DATA_HOME="$PWD/data"; '
  function self.shell(command, input)
    return shell(prefix .. command, input, self.folder)
  end
  function self.json(command)
    return json(prefix .. command, self.folder)
  end
  function self.terminal(command)
    return support.terminal(prefix .. command, self.folder)
  end
  function self.write(name, contents)
    return support.write(name, contents, self.folder)
  end
  function self.file(kind)
    for _, name in ipairs(system.list(self.folder .. "/data/sower/nets")) do
      if name:find("%." .. kind .. "$") then return self.folder .. "/data/sower/nets/" .. name end
    end
  end
  -- What a bot finds, and any notice.
  function self.net_for(game)
    self.write(
      "probe.lua",
      'print(sower.net() and "a net" or "no net") return function(state) return state:moves()[1] end'
    )
    local _, said, status = self.shell(("sower match %s probe.lua expert --games 1 --nodes 20"):format(game))
    assert.equal(0, status, said)
    return said
  end
  return self
end

local RULES = core.asset "rules/waurie.lua"

describe("sower train", function()
  local trained, result
  setup(function()
    trained = user()
    result = trained.json "sower train waurie --games 6000 --jobs 1 --seed 1"
  end)

  it("keeps a net that wins, and expert then plays with it", function()
    assert.is_true(result.kept)
    assert.equal(6000, result.games)
    assert.equal(result.file, trained.file "net")
    assert.is_nil(trained.file "draft")
    assert.is_true(result.stages[#result.stages].elo > 100)
    local match = "sower match waurie expert alphabeta --games 60 --nodes 300 --opening 4 --seed 1"
    assert.is_true(trained.json(match).score > 0.8)
    assert.is_true(user().json(match).score < 0.7)
  end)

  it("makes the same net from the same seed", function()
    local again = user().json "sower train waurie --games 6000 --jobs 1 --seed 1"
    assert.is_true(support.read(again.file) == support.read(result.file))
  end)

  it("does not keep a net that loses, but goes on from it next time", function()
    local second = user(trained)
    local said, progress = second.shell "sower train waurie --fresh --games 10 --seed 1"
    has(progress, "from nothing", "10 games")
    has(said, "Against the earlier net", "The net is not kept")
    assert.is_true(support.read(second.file "net") == support.read(result.file))
    local draft = second.file "draft"
    assert.equal(draft, second.json("sower train waurie --games 10").started_from)
  end)

  it("finds the net after the file is renamed and commented, but not after a rule changes", function()
    local author = user(trained)
    author.write("mine.lua", "-- A comment.\n" .. RULES)
    has(author.net_for "./mine.lua", "a net")
    local edited, changes = RULES:gsub("\nreturn (%w+)", "\nfunction %1:play(s, hole, way) s:sow(hole, way) end%0")
    assert.equal(1, changes)
    author.write("waurie.lua", edited)
    has(author.net_for "./waurie.lua", "was trained for other rules", "`sower train ./waurie.lua`", "no net")
  end)

  it("names a net that is damaged, and plays on without it", function()
    local victim = user(trained)
    local path, sound = victim.file "net", support.read(result.file)
    local function sealed(bytes)
      return bytes .. ("<i8"):pack(core.hash(bytes))
    end
    for bytes, words in pairs {
      [""] = "is not a net",
      [sound:sub(1, #sound // 2)] = "is damaged",
      [sound:sub(1, 5000) .. string.char(sound:byte(5001) ~ 1) .. sound:sub(5002)] = "is damaged",
      [sealed(sound:sub(1, 8) .. "\2" .. sound:sub(10, -9))] = "another version of Sower",
      [sealed(sound:sub(1, 42) .. "\1" .. sound:sub(44, -9))] = "another board",
      [core.asset(select(2, nets.find(Game.load "oware", "net")).path)] = "was made for other rules",
    } do
      assert(io.open(path, "wb")):write(bytes):close()
      has(victim.net_for "waurie", path, words, "no net")
    end
  end)

  it("starts a variant from its parent's net, on several threads", function()
    local author = user(trained)
    author.write("child.lua", 'return sower.rules { from = "waurie", name = "Child", quiet = 4 }')
    local child = author.json "sower train ./child.lua --games 200 --jobs 2"
    has(child.started_from, "/waurie.")
    assert.equal(2, child.jobs)
    assert.equal(200, child.games)
  end)

  it("trains rules that are interpreted, and finds the same net", function()
    local slow = user(trained).json "SOWER_NATIVE=off sower train waurie --games 5 --jobs 2"
    assert.equal(1, slow.jobs)
    assert.is_true(slow.positions > result.positions)
  end)

  it("keeps and tests what it has learnt after Ctrl-C at the prompt", function()
    local player = user(trained)
    local terminal <close> = player.terminal "sower waurie"
    terminal:expect "south>"
    terminal:enter("train 1000", "from where it last stopped")
    terminal:expect "Elo"
    terminal:keys "C-c"
    terminal:expect "Saved in"
    terminal:enter("a1", "North plays")
    assert.is_true(support.read(player.file "draft" or player.file "net") ~= support.read(result.file))
  end)

  it("says what stands in its way", function()
    local faulty = support.variant "function game:ending(s) if s:score() > 20 then error 'boom' end end"
    for command, words in pairs {
      ["sower train tchuka-ruma"] = "is a solitaire",
      ["sower train waurie --from hus"] = "hus has no net",
      ["sower train waurie --from moruba"] = "is for another board",
      ["touch data; sower train waurie"] = "Not a directory",
      ["SOWER_NATIVE=off sower train " .. faulty] = "variant.lua:2: boom",
    } do
      local _, said, status = user().shell(command)
      has(said, words)
      assert.equal(1, status)
    end
  end)
end)

describe("a net", function()
  it("is bundled for six games, in under a megabyte, and gives the same values by the portable path", function()
    local bytes = 0
    for name in ("uthi moruba oware kalah toguz-kumalak bao"):gmatch "%S+" do
      local game = Game.load(name)
      local saved, file = nets.find(game, "net")
      local net, state = game.handle:net((assert(saved, name))), game:start()
      bytes = bytes + #core.asset(file.path)
      for _, move in ipairs(game.handle:random_line(state, 1, 1)) do
        assert.equal(net:evaluate(state, true), net:evaluate(state))
        state:play(move)
      end
    end
    assert.is_true(bytes <= 1000000)
  end)

  it("is added to a bot's own evaluation, unless the bot leaves that out", function()
    local bot = support.write(
      "terms.lua",
      [[local net = sower.net()
      return {
        evaluate = function(s) return 7 end,
        move = function(state)
          local move, alone = sower.alphabeta(state, { depth = 1, net = net, evaluate = false })
          local _, both = sower.alphabeta(state, { depth = 1, net = net })
          print(alone.value + net:evaluate(state:copy():play(move)), alone.value - both.value)
          return sower.alphabeta(state, { net = "oware" })
        end,
      }]]
    )
    local said = shell(("sower oware --south %s --north human 2>&1"):format(bot))
    assert.matches("^0%s+7\n", said)
    has(said, "terms.lua:8:", "`net` must be what sower.net() gives")
  end)
end)
