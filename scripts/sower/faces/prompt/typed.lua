-- Moves as people type them.
local errors = require "sower.base.errors"
local holes = require "sower.game.holes"
local lists = require "sower.base.lists"
local text = require "sower.base.text"

local typed = {}

local WAYS = {
  [""] = "",
  ["+"] = "+",
  ["-"] = "-",
  ccw = "+",
  acw = "+",
  counterclockwise = "+",
  anticlockwise = "+",
  cw = "-",
  clockwise = "-",
}

local VERBS = { play = "", move = "", sow = "", take = "x" }

---@param words string
---@return string? sign
function typed.way(words) return WAYS[words:lower():gsub("[%s,]", ""):gsub("(%l)%-(%l)", "%1%2")] end

-- A bare number counts the mover's holes from their own left. Gives the hole, or nil and why not.
local function numbered_hole(game, state, number)
  local plan, turn = game.plan, state:turn()
  if plan.rows > 2 or #plan.seats > 2 then return nil, "name the hole by its column and row, as in c1" end
  if number < 1 or number > plan.columns then
    return nil, ("there is no hole %d: the holes of your row are 1 to %d"):format(number, plan.columns)
  end
  return holes.name(plan, turn == "north" and 2 * plan.columns + 1 - number or number)
end

-- A word, or a hole with any direction, legal or not. A number that is no hole gives nil and why.
local function plain_move(game, state, line)
  if #line > 40 then return nil end
  local verb, rest = line:lower():match "^(%l+)%s+(%l?%l?%l?%s*%d.*)$"
  if VERBS[verb] then line = (rest:find "^x%l" and "" or VERBS[verb]) .. rest end
  local compact = line:lower():gsub("%s", ""):gsub("^(%d+)(%l)([-+]?)$", "%2%1%3")
  if compact == "pass" then return compact end
  for _, word in ipairs(game.plan.words) do
    if word.name == compact then return compact end
  end
  local letters, digits, way = compact:match "^(%l?%l?%l?)(%d+)(.*)$"
  way = way and not way:find "^,*$" and typed.way(way) or way
  if not WAYS[way] or #digits > 3 or #letters == 3 and not letters:find "^x" or line:find "%d%s+%d" then return nil end
  if letters ~= "" then return letters .. digits .. WAYS[way] end
  local hole, why_not = numbered_hole(game, state, tonumber(digits, 10))
  return hole and hole .. WAYS[way], why_not
end

-- The line with no spaces round `>` and `=`, and with each named hole called by its column and row.
local function normal(plan, line)
  local names = lists.sorted_keys(plan.labels)
  table.sort(names, function(a, b) return #plan.labels[a] > #plan.labels[b] end)
  for _, hole in ipairs(names) do
    local label = text.unaccented(plan.labels[hole], true):gsub("%p", "%%%0")
    local spaced = " " .. text.unaccented(line, true) .. " "
    local named, count = spaced:gsub("([^%w])" .. label .. "%f[^%w\x80-\xff]", "%1" .. hole)
    line = count > 0 and text.trim(named) or line
  end
  return (plan.carries or plan.counts) and line:gsub(" ?([>=]) ?", "%1") or line
end

local function own_move(game, state, word)
  local is_carry = game.plan.carries and word:find "^%a%w+>%a%w+$"
  if is_carry or game.plan.counts and word:find "^%a%a?%d+=%d+$" then return word:lower() end
  return plain_move(game, state, word)
end

-- `a2-c2=4` is `a2=4 b2=4 c2=4`. Any other word is itself.
local function run_of(plan, word)
  local from, to, count = word:match "^(%w+)%-(%w+)(=%d+)$"
  local first, last = holes.number(plan, from or ""), holes.number(plan, to or "")
  if not (plan.counts and first and last) then return { word } end
  local step = (first - 1) // plan.columns == (last - 1) // plan.columns and 1 or plan.columns
  if (last - first) % step ~= 0 then
    errors.fail("`%s` is not a run along one row or one column", text.excerpt(word))
  end
  local moves, is_missing = {}, lists.set(plan.missing)
  for hole = first, last, first <= last and step or -step do
    moves[#moves + 1] = not is_missing[hole] and holes.name(plan, hole) .. count or nil
  end
  return moves
end

---@class sower.Typed
---@field moves string[] each as `typed.move` takes it
---@field warnings? string[]
---@field is_foreign? boolean they were in another notation than Sower's

local function foreign_moves(game, state, words, candidates, notation)
  local options = { notation = notation, is_typed = true }
  local reading = require("sower.records.reading").best(candidates, game, state, words, options)
  if reading.rival then errors.fail("%s; choose one with `notation NAME`", select(2, reading:clash())) end
  if reading.problem and reading.problem.position then errors.throw(reading.problem) end
  if reading.problem then errors.fail("%s%s", reading:complaint(), words[2] and "; nothing was played" or "") end
  local function warning(doubt) return ("You wrote that %s %s."):format(text.excerpt(doubt.word.word), doubt.claim) end
  return { moves = reading.moves, warnings = lists.map(reading.doubts, warning), is_foreign = true }
end

-- The line is read as the moves of a record are, with any numbers and comments.
local function written_moves(game, state, line, notation)
  local ok, found = errors.try(require("sower.records.tagged").read, { text = line, path = "", line = 1 })
  local is_numbered, moves = line:find "^%d+[.:]+%s*%w", {}
  if is_numbered and not ok then errors.fail("%s", found.message) end
  if not (ok and found.moves[1]) or next(found.tags) then return nil end
  found:join_ways(game)
  local whole, begun = require("sower.records.reading").candidates(game, found.moves)
  if whole[1] or is_numbered and begun[1] then
    return foreign_moves(game, state, found.moves, whole[1] and whole or begun, notation)
  end
  for _, written in ipairs(found.moves) do
    lists.append(moves, run_of(game.plan, written.word))
  end
  for _, word in ipairs(moves) do
    if not (is_numbered or own_move(game, state, word)) then return nil end
  end
  return { moves = moves }
end

---The moves of a line, in any notation, or nil if it is something else. Sower's own reading comes first.
---@param game sower.Game
---@param state sower.State
---@param line string
---@param options? { notation: string?, is_lua: boolean? } a line that `is_lua` can be only one plain move
---@return sower.Typed?
function typed.line(game, state, line, options)
  options = options or {}
  local move, why_not = plain_move(game, state, line)
  local hole = move and move:match "^(%l+%d+)"
  local is_sure = move
    and (not hole or holes.number(game.plan, hole) or holes.number(game.plan, hole:match "^x(.*)" or ""))
  -- A mistyped command may be made of Oware's letters, but these would take turns in case.
  if not (is_sure or options.is_lua or line:find "^%a?%l%l+$" and not next(game.plan.labels)) then
    local several = written_moves(game, state, normal(game.plan, line), options.notation)
    if several then return several end
  end
  if why_not then errors.fail("%s", why_not) end
  return move and { moves = { move } }
end

---One move in Sower's notation, legal or not, from anything that is shaped like one.
---@param game sower.Game
---@param state sower.State
---@param line string
---@param notation? string
---@return string?
function typed.move(game, state, line, notation)
  local read = typed.line(game, state, line, { notation = notation })
  -- One word of Bao's notations may hold a move and the choice that follows it.
  local is_one = read and read.moves[1] and (not read.moves[2] or read.is_foreign and not read.moves[2]:find "%d")
  return read and is_one and own_move(game, state, read.moves[1]) or nil
end

---The legal moves that a move could be short for; or itself, so that it can be refused.
---@param moves string[] the legal ones
---@param move string
---@return string[]
function typed.meanings(moves, move)
  local longer = {}
  for _, legal in ipairs(moves) do
    if legal == move then return { move } end
    if legal == "x" .. move or legal == move .. "+" or legal == move .. "-" then longer[#longer + 1] = legal end
  end
  if #longer > 0 then return longer end
  -- Let the refusal be about the kind of move that is due.
  local take_is_due = (moves[1] or ""):find "^x%l+%d"
  return { take_is_due and move:find "^%l%l?%d+$" and not move:find "^x%l" and "x" .. move or move }
end

return typed
