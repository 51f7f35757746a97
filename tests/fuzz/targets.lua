-- Each target may refuse its input with a message for the user, but not with a slip of our own.
local Game = require "sower.game.game"
local collection = require "sower.records.collection"
local core = require "sower.core"
local files = require "sower.os.files"
local notations = require "sower.records.notations"
local protocol = require "sower.players.uci.protocol"
local record = require "sower.records.record"
local spec = require "sower.game.spec"
local typed = require "sower.faces.prompt.typed"

local bao, oware, toguz = Game.load "bao", Game.load "oware", Game.load "toguz-kumalak"
local games = { Game.load "uthi", Game.load "moruba:holes=4", bao, Game.load "congkak", oware, toguz }

-- Fuzzed text must not name files, and loading a game afresh for each input would be slow.
local load_game = Game.load
Game.load = function(line)
  for _, game in ipairs(games) do
    if game.id == spec.parse(line) then return game end
  end
  error("there is no such game", 0)
end

local function attempt(f, ...)
  local ok, result = pcall(f, ...)
  if not ok and tostring(result):find "scripts/sower/[%w/_]+%.lua:%d+: " then error(result, 0) end
  return ok and result or nil
end

local function play(state, move)
  return attempt(state.play, state, move)
end

local targets = {}

function targets.position(input)
  for _, game in ipairs(games) do
    local state = attempt(game.position, game, attempt(notations.position, game, input) or input)
    if state then assert(tostring(game:position(tostring(state))) == tostring(state)) end
    if state then attempt(state.moves, state) end
  end
end

function targets.move(input)
  for _, game in ipairs(games) do
    local state = game:start()
    for line in input:gmatch "[^\n]+" do
      for _, word in ipairs((not play(state, line) and attempt(typed.line, game, state, line) or { moves = {} }).moves) do
        local move = attempt(typed.move, game, state, word)
        if move then play(state, typed.meanings(state:moves(), move)[1]) end
      end
    end
  end
end

function targets.spec(input)
  attempt(function()
    return spec.settle(games[1].options, select(2, spec.parse(input)), "uthi")
  end)
end

local function moves_of(saved)
  return table.concat(saved.moves, " ")
end

local function round_trip(input, path, wanted)
  local saved = attempt(record.read, files.decode(input), path, wanted)
  if not saved then return end
  local again = record.read(record.write(saved), "fuzz.sower")
  assert(moves_of(again) == moves_of(saved) and #(again.lines or {}) <= #(saved.lines or {}))
  for _, notation in ipairs(notations.all) do
    local written = notation.write
      and notations.suits(notation, saved.game)
      and attempt(record.write, saved, notation.name)
    if written then assert(moves_of(record.read(written, path)) == moves_of(saved)) end
  end
end

function targets.record(input)
  round_trip(input, "fuzz.sower")
end

function targets.ogn(input)
  round_trip(input, "fuzz.ogn")
end

-- Files of many games, and files that do not name their game.
function targets.notations(input)
  for entry in collection.of_text(files.decode(input), "fuzz") do
    for _, game in ipairs { bao, oware, toguz } do
      round_trip(entry.text, "fuzz", { game = game })
    end
  end
end

function targets.uci(input)
  local state = attempt(protocol.position, oware, input)
  if state and not state:over() then
    assert(tostring(protocol.position(oware, protocol.position_line(oware, state):sub(10))) == tostring(state))
  end
  attempt(protocol.limits, input, "south")
end

-- Any method with any arguments: on states and searches here, and on `s` in a rule file.
local SCRIPT = [[
local game = sower.rules { version = 1, name = "Fuzz", board = { rows = 4, columns = 3, seeds = 2, reserve = 3, missing = "b1" },
  counters = { n = 0 }, marks = { closed = "switch", side = "side" }, words = { "go" } }
local NAMES = { %s }
local VALUES = { 0, 1, 2, 3, 5, 12, 13, 14, 16, 17, -1, 30000, 1 << 40, math.mininteger, 0.5, "go", SOUTH, NORTH, true, false, {}, game.play }
function game:choose() end
function game:moves(s) for hole in s:holes() do s:offer(hole) end end
function game:play(s, hole)
  local x = s.n * 16 + hole
  local function pick(list) x = x * 6364136223846793005 + 1442695040888963407 return list[(x >> 33) %% (#list + 2)] end
  for _ = 1, 6 do pcall(s[pick(NAMES) or "try"], s, pick(VALUES), pick(VALUES), pick(VALUES)) end
  pcall(function() s[pick { "closed", "side" }][pick(VALUES)] = pick(VALUES) end)
  s:drop(s:store(), s:hand())
  s.n = x & 32767
end
return game]]

local function wild_game()
  local names, path = { '"holes"', '"offer_word"' }, os.tmpname() .. ".lua"
  for name in pairs(core.primitives()) do
    names[#names + 1] = name ~= "hand_over" and ("%q"):format(name) or nil
  end
  table.sort(names)
  assert(files.write(path, SCRIPT:format(table.concat(names, ", "))))
  local game = load_game(path)
  os.remove(path)
  os.remove(path:sub(1, -5))
  return game
end

local METHODS = {
  "moves",
  "play",
  "undo",
  "copy",
  "turn",
  "over",
  "winner",
  "score",
  "reserve",
  "seeds",
  "owner",
  "shape",
  "holes",
  "counters",
  "marks",
  "key",
  "last_move",
  "perft",
  "playouts",
}
local wild

function targets.calls(input)
  wild = wild or wild_game()
  local state, search = games[#input % #games + 1]:start(), nil
  local values = {
    0,
    1,
    2,
    -1,
    math.mininteger,
    1.5,
    0 / 0,
    "a1",
    "c1+",
    "xd4",
    "south",
    "pass",
    "",
    "\0",
    {},
    true,
    state,
    wild,
    io.stdout,
    print,
  }
  local function value(byte)
    return values[byte % (#values + 1)]
  end
  for name, a, b in input:sub(1, 90):gmatch "(.)(.)(.)" do
    name, a, b = name:byte(), a:byte(), b:byte()
    if name < 150 then
      pcall(state[METHODS[name % #METHODS + 1]], b > 240 and value(b) or state, value(a), value(b))
    elseif name < 200 then
      local ok, moves = pcall(state.moves, state)
      if ok and moves[1] then pcall(state.play, state, moves[a % #moves + 1]) end
    elseif name < 215 then
      search = search or core.search(a % 2 == 0 and "mcts" or "alphabeta", 1, state)
      pcall(search.run, search, state, { nodes = 3, depth = value(a), all = value(b) })
    else
      state = wild:position(("2,2,2/2,0,2/2,2,2/2,0,2 0,0 s n=%d reserve_s=3"):format(a * 127 + b))
      pcall(state.play, state, "a1")
      assert(wild:position(tostring(state)))
    end
  end
  if search then search:close() end
end

return assert(targets[os.getenv "SOWER_FUZZ"], "SOWER_FUZZ must name a target")
