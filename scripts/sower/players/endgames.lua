-- Which endgame tables belong to a game, and what they say. A game's tables are the files 0.table,
-- 1.table and so on, in a folder that is named by a hash of its rules.
local bytecode = require "sower.compiler.bytecode"
local core = require "sower.core"
local files = require "sower.os.files"
local lists = require "sower.base.lists"
local notices = require "sower.base.notices"
local sides = require "sower.game.sides"
local system = require "sower.system"
local text = require "sower.base.text"

local endgames = {}

endgames.MOST_SEEDS = 120

local BOARD_FACTS = text.words "rows columns players way reserves discards carries counts quiet"
local BOARD_LISTS = text.words "south north owners shared missing values"
local FIELD_LISTS = text.words "counters marks words"

-- An exact result must not outlive any change to the rules, so this hashes all the code and data
-- that the steps can reach. Only comments, layout and the names of locals and files are left out.
-- So are the referee and the board's inner form, which may change with a release of Sower.
local function study_rules(game)
  local words, uses_quiet = { tostring(game.first) }, false
  local reached, numbers = {}, {}
  local function add(value)
    if type(value) == "table" and not numbers[value[1]] then
      reached[#reached + 1] = game.unit.nodes[value[1]]
      numbers[value[1]] = #reached
    end
    words[#words + 1] = type(value) == "table" and "#" .. numbers[value[1]] or ("%q"):format(value)
  end
  -- A step can reach `s.quiet` only by that word. A parent's `quiet = "quiet"` just names an option.
  local function add_all(label, values, is_innocent, keys)
    for _, index in ipairs(lists.sorted_keys(values or {})) do
      add(label .. index)
      add(values[index])
      uses_quiet = uses_quiet or values[index] == "quiet" and not is_innocent and (keys or {})[index] ~= "quiet"
    end
  end
  local function add_code(proto)
    add(("function %d %s %d %s"):format(proto.parameters, proto.vararg, #proto.protos, table.concat(proto.code, " ")))
    add_all("constant", proto.constants)
    for _, upvalue in ipairs(proto.upvalues) do
      add(upvalue.in_stack and -1 - upvalue.index or upvalue.index)
    end
    for _, inner in ipairs(proto.protos) do
      add_code(inner)
    end
  end
  add(game.unit.roots.self)
  for _, node in ipairs(reached) do -- which grows meanwhile
    local proto = node.dump and bytecode.read(node.dump)
    if proto then add_code(proto) end
    uses_quiet = uses_quiet or node.dump and not proto
    add(node.builtin or node.metatable or not proto and node.dump)
    add_all("key", node.keys, true)
    add_all("value", node.values or node.upvalues, false, node.keys)
  end
  for _, key in ipairs(BOARD_FACTS) do
    add(game.plan[key])
  end
  for _, key in ipairs(BOARD_LISTS) do
    add(table.concat(game.plan[key], " "))
  end
  for _, key in ipairs(FIELD_LISTS) do
    for _, field in ipairs(game.plan[key]) do
      add(("%s %s %s %s %s"):format(key, field.name, field.kind, field.min, field.max))
    end
  end
  local board = game.handle:layout()
  add(board.size - board.counters_at) -- the files hold this many cells for each setting of the counters and marks
  return { rules = core.hash(table.concat(words, "\n")), quiet = game.plan.quiet, uses_quiet = uses_quiet }
end

---@type fun(game: sower.Game): { rules: integer, quiet: integer?, uses_quiet: boolean }
endgames.identity = lists.remembered(study_rules)

---Why a game for two without chance cannot have tables, if its board alone shows that.
---@param game sower.Game
---@return string?
function endgames.obstacle(game)
  local plan = game.plan
  if plan.reserves then return "its seeds come onto the board from a reserve" end
  if plan.discards then return "its seeds can leave the game without being scored" end
  if plan.pieces[1] then return "it has several kinds of piece" end
end

---The seeds on the board, and those together with the scores.
---@param state sower.State
---@return integer
---@return integer
function endgames.seeds(state)
  local count = 0
  for _, hole in ipairs(state:holes()) do
    count = count + state:seeds(hole)
  end
  return count, count + state:score "south" + state:score "north"
end

---@param game sower.Game
---@return string? folder which need not exist
function endgames.folder(game)
  local home = files.home "data"
  return home and ("%s/tables/%016x"):format(home, endgames.identity(game).rules)
end

---@param game sower.Game
---@param seeds integer
---@return string
function endgames.path(game, seeds) return ("%s/%d.table"):format(endgames.folder(game), seeds) end

---A set of tables of its own, with the layers that are on disk. The game must have no obstacle.
---@param game sower.Game
---@param total integer the seeds in the game, stores included
---@param most? integer seeds on the board
---@return sower.Tables
---@return integer? damaged the layer that could not be read
function endgames.open(game, total, most)
  local tables = game.handle:tables(lists.copy(endgames.identity(game), { total = total }))
  for seeds = 0, endgames.folder(game) and (most or total) or -1 do
    local outcome = tables:map(endgames.path(game, seeds))
    if outcome ~= "mapped" then return tables, outcome == "damaged" and seeds or nil end
  end
  return tables
end

---@param game sower.Game
---@param seeds? integer the damaged layer, if there is one
function endgames.warn(game, seeds)
  if not seeds then return end
  local advice = "The endgame table %s is damaged, so it is not used. `sower tables %s --seeds %d` builds it again."
  notices.once(advice:format(text.line(endgames.path(game, seeds)), text.shell_word(game.spec), seeds))
end

---The tables that `sower tables` has built for a game, if any. From this call on, searches can use them.
---@type fun(game: sower.Game): sower.Tables?
endgames.stored = lists.remembered(function(game)
  local home = files.home "data"
  if game.plan.players > 2 or game.plan.lots or endgames.obstacle(game) then return nil end
  if not (home and system.stat(home .. "/tables")) then return nil end
  local tables, damaged = endgames.open(game, select(2, endgames.seeds(game.first)))
  endgames.warn(game, damaged)
  if tables:info().seeds < 0 then return nil end
  tables:serve()
  return tables
end)

---What the tables know of a position.
---@class sower.Verdict
---@field winner? string with best play
---@field value? integer South's final margin, where the score decides; with `low` and `high`, its bounds
---@field low? integer
---@field high? integer
---@field ends_in? integer where the score does not decide, the most moves that the winner needs
---@field best? string

---@param game sower.Game
---@param state sower.State
---@return sower.Verdict?
function endgames.lookup(game, state)
  local tables = endgames.stored(game)
  if not tables then return nil end
  local found = tables:probe(state)
  endgames.warn(game, tables:info().damaged)
  return found
    and {
      winner = found.worst == found.best and sides.leader(found.worst) or nil,
      value = found.low == found.high and found.low or nil,
      low = found.low,
      high = found.high,
      ends_in = found.ends_in,
      best = found.move,
    }
end

return endgames
