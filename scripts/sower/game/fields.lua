-- Checks the counters, marks, words, lots and kinds of piece that a rule file declares.
local core = require "sower.core"
local holes = require "sower.game.holes"
local lists = require "sower.base.lists"
local spec = require "sower.game.spec"
local text = require "sower.base.text"

local fields = {}

local CODES = { switch = 0, side = 1, hole = 2, number = 3 } -- as in host/game/game.h
local MOST, MOST_VALUE = core.limits.value, 1000
-- What `s` and the position line have besides the primitives.
local RESERVED = text.words [[mover opponent quiet result reserve_s reserve_n
  holes own_holes enemy_holes filled_holes try offer_word]]
-- These came after 0.1.0, so a counter or a mark may have one's name, and then hides it.
local LATER_PRIMITIVES = text.words "after pieces pick discard offer_carry offer_count"

---@class sower.Field
---@field name string
---@field about? string
---@field kind? "switch"|"side"|"hole"|"number"
---@field code? integer its kind, for C
---@field min? integer
---@field max? integer
---@field value? integer what a piece of this kind counts for in a store
---@field colour? string of such a piece

---@class sower.Fields
---@field counters sower.Field[]
---@field marks sower.Field[]
---@field closed? integer which mark sowing passes over
---@field words sower.Field[] the lots come last
---@field lots? table<string, integer> the weight of each
---@field weights integer[] of the lots, in order
---@field pieces sower.Field[] the kinds besides plain seeds
---@field values integer[] of those, in order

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

local function cells_of(board)
  local cells = { switch = { [false] = 0, [true] = 1 }, side = {} }
  for i, seat in ipairs(board.seats) do
    cells.side[seat] = i
  end
  return cells
end

-- Returns the counter, and the cell that it starts with.
local function counter_of(name, given, board, complain)
  local what, cells = ("counter `%s`"):format(name), cells_of(board)
  spec.known_keys(given, { "kind", "start", "min", "max", "about" }, what, complain)
  local implied = cells.switch[given.start] and "switch" or cells.side[given.start] and "side" or "number"
  local counter = new_field(name, given.kind or implied, given.about)
  if not counter.code then complain('%s must be a "number", a "switch", a "side" or a "hole"', what) end
  if counter.kind == "number" then
    counter.min = spec.whole(given.min or 0, -MOST, MOST, what .. ": min", complain)
    counter.max = spec.whole(given.max or MOST, math.max(0, counter.min), MOST, what .. ": max", complain)
    return counter,
      spec.whole(given.start or math.max(0, counter.min), counter.min, counter.max, what .. ": start", complain)
  end
  if given.min or given.max then complain("%s: only a number has `min` and `max`", what) end
  if given.start == nil then return counter, 0 end
  local cell = counter.kind == "hole" and holes.number(board, tostring(given.start))
    or (cells[counter.kind] or {})[given.start]
  return counter, cell or complain("%s: `%s` is no start for a %s", what, given.start, counter.kind)
end

local function mark_of(name, given, complain)
  local what = ("mark `%s`"):format(name)
  if type(given) ~= "table" then given = { kind = given } end
  spec.known_keys(given, { "kind", "about" }, what, complain)
  if not CODES[given.kind] then complain('%s must be a "number", a "switch", a "side" or a "hole"', what) end
  return new_field(name, given.kind, given.about)
end

local function declare_pieces(declared, board, taken, complain)
  local given = board.pieces or {}
  if type(given) ~= "table" or next(given) and not given[1] then
    complain 'board.pieces must be a list, such as { { name = "mandarin", value = 10 } }'
  end
  for i, piece in ipairs(given) do
    piece = type(piece) == "table" and piece or { name = piece }
    spec.known_keys(piece, { "name", "value", "colour" }, "a kind of piece", complain)
    claim_name(piece.name, "kind of piece", taken, complain)
    if not tostring(piece.colour):find "^#?%w+$" then complain("%s: a colour is a word, or as #c03020", piece.name) end
    declared.values[i] = spec.whole(piece.value or 1, 0, MOST_VALUE, piece.name .. ": value", complain)
    declared.pieces[i] =
      { name = piece.name, value = declared.values[i], colour = piece.colour and tostring(piece.colour) }
  end
end

local function declare_words(declared, words, lots, complain)
  local spoken = { pass = true }
  if type(lots) ~= "table" or lots[1] then complain "board.lots must give weights, as in { heads = 1, tails = 1 }" end
  for i, word in ipairs(lists.append(table.move(words, 1, #words, 1, {}), lists.sorted_keys(lots))) do
    claim_name(word, "word", spoken, complain)
    declared.words[i] = { name = word }
    if i > #words then
      declared.weights[i - #words] = spec.whole(lots[word], 1, MOST, "board.lots." .. word, complain)
    end
  end
  declared.lots = next(lots) and lots or nil
end

---@param board table what the rule file declares, with `seats`
---@param counters table
---@param marks table
---@param words table
---@param complain fun(format: string, ...: any)
---@return sower.Fields
---@return integer[] starts the first cell of each counter
function fields.declare(board, counters, marks, words, complain)
  local quiet = new_field("quiet", "number", "turns since a capture")
  local declared = { counters = { quiet }, marks = {}, words = {}, weights = {}, pieces = {}, values = {} }
  local starts, taken = { 0 }, lists.copy(core.primitives(), lists.set(RESERVED))
  for _, name in ipairs(LATER_PRIMITIVES) do
    taken[name] = nil
  end
  for _, seat in ipairs(board.seats) do
    taken["reserve_" .. seat:sub(1, 1)] = true
  end
  taken.out = board.discards
  for i, name in ipairs(lists.sorted_keys(counters)) do
    claim_name(name, "counter", taken, complain)
    declared.counters[i + 1], starts[i + 1] = counter_of(name, counters[name], board, complain)
  end
  for i, name in ipairs(lists.sorted_keys(marks)) do
    claim_name(name, "mark", taken, complain)
    declared.marks[i] = mark_of(name, marks[name], complain)
    if name == "closed" then declared.closed = i end
  end
  declare_pieces(declared, board, taken, complain)
  declare_words(declared, words, board.lots or {}, complain)
  for _, key in ipairs { "counters", "marks", "words", "pieces" } do
    local count = #declared[key] - (key == "counters" and 1 or 0)
    if count > core.limits[key] then complain("a game can have %d %s at most", core.limits[key], key) end
  end
  return declared, starts
end

return fields
