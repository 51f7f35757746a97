-- Checks the counters, marks and words that a rule file declares.
local core = require "sower.core"
local holes = require "sower.game.holes"
local lists = require "sower.base.lists"
local spec = require "sower.game.spec"
local text = require "sower.base.text"

local fields = {}

local CODES = { switch = 0, side = 1, hole = 2, number = 3 } -- as in host/game/game.h
local CELLS = { switch = { [false] = 0, [true] = 1 }, side = { south = 1, north = 2 } }
local MOST = core.limits.value
-- What `s` and the position line have besides the primitives.
local RESERVED = text.words [[mover opponent quiet result reserve_s reserve_n
  holes own_holes enemy_holes filled_holes try offer_word]]

---@class sower.Field
---@field name string
---@field about? string
---@field kind? "switch"|"side"|"hole"|"number"
---@field code? integer its kind, for C
---@field min? integer
---@field max? integer

local function claim_name(name, what, taken, complain)
  if type(name) ~= "string" or not name:find "^%l[%l_]*$" or #name > 24 then
    complain("`%s` is no name for a %s: use up to 24 lower-case letters", name, what)
  end
  if taken[name] then complain("a %s cannot be called `%s`: that name is taken", what, name) end
  taken[name] = true
end

local function new_field(name, kind, about)
  return { name = name, kind = kind, code = CODES[kind], about = about, min = 0, max = MOST }
end

local function kind_of(start)
  for kind, cells in pairs(CELLS) do
    if cells[start] then return kind end
  end
  return "number"
end

-- Returns the counter, and the cell that it starts with.
local function counter_of(name, given, grid, complain)
  local what = ("counter `%s`"):format(name)
  spec.known_keys(given, { "kind", "start", "min", "max", "about" }, what, complain)
  local counter = new_field(name, given.kind or kind_of(given.start), given.about)
  if not counter.code then complain('%s must be a "number", a "switch", a "side" or a "hole"', what) end
  if counter.kind == "number" then
    counter.min = spec.whole(given.min or 0, -MOST, 0, what .. ": min", complain)
    counter.max = spec.whole(given.max or MOST, 0, MOST, what .. ": max", complain)
    return counter, spec.whole(given.start or 0, counter.min, counter.max, what .. ": start", complain)
  end
  if given.min or given.max then complain("%s: only a number has `min` and `max`", what) end
  if given.start == nil then return counter, 0 end
  local cell = counter.kind == "hole" and holes.number(grid, tostring(given.start))
    or (CELLS[counter.kind] or {})[given.start]
  return counter, cell or complain("%s: `%s` is no start for a %s", what, given.start, counter.kind)
end

local function mark_of(name, given, complain)
  local what = ("mark `%s`"):format(name)
  if type(given) ~= "table" then given = { kind = given } end
  spec.known_keys(given, { "kind", "about" }, what, complain)
  if not CODES[given.kind] then complain('%s must be a "number", a "switch", a "side" or a "hole"', what) end
  return new_field(name, given.kind, given.about)
end

---@param grid sower.Grid
---@param counters table
---@param marks table
---@param words table
---@param complain fun(format: string, ...: any)
---@return { counters: sower.Field[], marks: sower.Field[], words: sower.Field[], closed: integer? }
---@return integer[] starts the first cell of each counter
function fields.declare(grid, counters, marks, words, complain)
  local quiet = new_field("quiet", "number", "turns since a capture")
  local declared, starts = { counters = { quiet }, marks = {}, words = {} }, { 0 }
  local taken = lists.copy(core.primitives(), lists.set(RESERVED))
  for i, name in ipairs(lists.sorted_keys(counters)) do
    claim_name(name, "counter", taken, complain)
    declared.counters[i + 1], starts[i + 1] = counter_of(name, counters[name], grid, complain)
  end
  for i, name in ipairs(lists.sorted_keys(marks)) do
    claim_name(name, "mark", taken, complain)
    declared.marks[i] = mark_of(name, marks[name], complain)
    if name == "closed" then declared.closed = i end
  end
  local spoken = { pass = true }
  for i, word in ipairs(words) do
    claim_name(word, "word", spoken, complain)
    declared.words[i] = { name = word }
  end
  for key, count in pairs { counters = #declared.counters - 1, marks = #declared.marks, words = #declared.words } do
    if count > core.limits[key] then complain("a game can have %d %s at most", core.limits[key], key) end
  end
  return declared, starts
end

return fields
