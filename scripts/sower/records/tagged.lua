-- The syntax that the files of every notation share: tags in the manner of PGN, then moves, comments and a
-- result. Every character belongs to one token, so nothing in a file is passed over unread.
local errors = require "sower.base.errors"
local holes = require "sower.game.holes"
local lists = require "sower.base.lists"
local lpeg = require("sower.base.libraries").lpeg
local text = require "sower.base.text"

local tagged = {}

local MAX_MOVES = 1000000
local MAX_WARNINGS = 5 -- of one kind

-- These may be typed in any case.
local KNOWN_TAGS = {}
for name in ("Sower Game Options Rules Date South North Start Final Result Termination Checks FEN Variant"):gmatch "%S+" do
  KNOWN_TAGS[name:lower()] = name
end

local P, R, S, C, Cp, Cs, Cc = lpeg.P, lpeg.R, lpeg.S, lpeg.C, lpeg.Cp, lpeg.Cs, lpeg.Cc
local letter, digits = R("az", "AZ"), R "09" ^ 1
local blank = S " \t" + "\u{a0}" + "\u{202f}" + "\u{2009}"
local gap, space = blank ^ 0, blank + S "\n,"
local dash = (P "-" + "–" + "—" + "−" + "‐" + "‑") / "-"
local dots = (P "." + "…") ^ 1
local boundary = space + dots + S "[]{}();!?$" + -1

local quote, escape = P '"' + "“" + "”", P "\\" / "" * S '"\\'
local opening = "[" * gap * C((letter + digits + "_") ^ 1) * gap
local exact_value = '"' * Cs((escape + 1 - S '"\n') ^ 0) * '"' * gap * "]"
local typed_value = quote * Cs((escape + 1 - quote * gap * "]" - opening * quote - "\n") ^ 0) * quote * gap * "]"

local score = digits * (gap / "") * dash * (gap / "") * digits
local half = (P "1/2" + "½") / "1/2"
local result = Cs(half * (gap / "") * dash * (gap / "") * half + score + "*") * #boundary
local sign = (gap / "") * ("+" * digits ^ -1 + dash) * #boundary
local number = (digits * gap) ^ -1 * dots
-- The mover's store after a move in numbers, as in 43(10), is not a side line.
local numbered = R "09" * R "09" * ((gap / "") * (S "Xx" + "х" + "Х") * #boundary) ^ -1
local with_store = numbered * ((gap / "") * "(" * digits * ")") ^ -1 * #(boundary + lpeg.B ")")
local rest_of_line = C((1 - P "\n") ^ 0)

local TOKEN = (space + dots) ^ 0
  * Cp()
  * (
    Cc "tag" * opening * (exact_value + typed_value)
    + Cc "comment" * ("{" * C((1 - P "}") ^ 0) * "}" + "#" * rest_of_line + C(S "!?" ^ 1 + "$" * digits))
    + Cc "remark" * ";" * rest_of_line
    + Cc "variation" * "("
    + Cc "number" * C(digits) * (gap * dots + ":")
    + Cc "result" * result
    + Cc "move" * Cs(with_store + (-boundary * (dash + 1)) ^ 1 * sign ^ -1)
    + Cc "stray" * C(1)
  )
-- Gives where a token is, its kind, up to two values, and last where the next one may begin.
local NEXT = TOKEN * Cp()
local BRACKET = ("{" * (1 - S "{}") ^ 0 * "}" + 1 - S "()") ^ 0 * C(S "()") * Cp()
local RESULT = gap * result * gap * -1

-- A hole's name, or a letter of OGN that does not begin a sentence.
local BEGINS_WITH_MOVE = gap
  * (number * gap) ^ -1
  * (letter * letter ^ -2 * digits * -letter + R("af", "AF") * gap * (S ";+" + digits + -1))

---A move as it is written, which nothing has checked yet.
---@class sower.Written
---@field word string
---@field at integer
---@field comment? string[] what follows it
---@field lines? { text: string, at: integer }[] what stands in parentheses after it

---@class sower.Tokens
---@field path string
---@field tags table<string, string>
---@field tag_at table<string, integer>
---@field moves sower.Written[] [0] holds what comes before the first
---@field result? string the one that closes the moves
---@field result_at? integer
---@field warnings string[]
---@field source string
---@field first_line integer
---@field number? integer the last move number
---@field leap? { at: integer, from: integer, to: string } the first that does not follow from the one before
---@field warned table<string, integer>
local Tokens = {}
Tokens.__index = Tokens

---@param at? integer
---@return integer
function Tokens:line_of(at) return self.first_line - 1 + text.line_number(self.source, at or 0) end

---Raises, naming the line of the byte `at`.
---@param at? integer
---@param format string
---@param ... any
---@return any never
function Tokens:fail(at, format, ...) errors.at("input", self.path, self:line_of(at))(format, ...) end

---The same for what is only doubtful. Each kind of doubt is told only a few times.
---@param at? integer
---@param format string
---@param ... any
function Tokens:warn(at, format, ...)
  local count = (self.warned[format] or 0) + 1
  self.warned[format] = count
  if count > MAX_WARNINGS + 1 then return end
  local words = count > MAX_WARNINGS and "more such warnings are left out" or format:format(...)
  table.insert(self.warnings, ("%s:%d: %s"):format(self.path, self:line_of(at), words))
end

---Makes one move of `c1 ccw`, unless the game has a move of that name.
---@param game sower.Game
function Tokens:join_ways(game)
  local moves, is_word =
    { [0] = self.moves[0] }, lists.set(lists.map(game.plan.words, function(word) return word.name end))
  for _, move in ipairs(self.moves) do
    local last, word = moves[#moves], move.word
    local way = not (word:find "%d" or is_word[word:lower()]) and holes.sign(word)
    if way and moves[1] and last.word:find "%d$" then
      last.word = last.word .. way
      last.comment = move.comment and lists.append(last.comment or {}, move.comment) or last.comment
      last.lines = move.lines and lists.append(last.lines or {}, move.lines) or last.lines
    else
      moves[#moves + 1] = move
    end
  end
  self.moves = moves
end

-- Each takes a token. One that reads further returns where it stopped.
local take = {}

function take.stray(found, at, character)
  found:fail(at, character == "[" and 'a tag must look like [Name "value"]' or "this `%s` has no partner", character)
end

function take.tag(found, at, name, value)
  name = KNOWN_TAGS[name:lower()] or name
  if found.moves[1] or found.result then found:fail(at, "a tag after the moves: begin the next game on a new line") end
  if found.tags[name] then found:fail(at, "the tag %s is given twice", name) end
  found.tags[name], found.tag_at[name] = value, at
end

function take.number(found, at, digits_typed)
  local previous, value = found.number, math.tointeger(tonumber(digits_typed)) or 0
  if previous and value ~= previous and value ~= previous + 1 then
    found.leap = found.leap or { at = at, from = previous, to = digits_typed }
  end
  found.number = value
end

function take.comment(found, at, words)
  if not words:find "%S" then return end
  if words:find "{" and not found.tags.Sower then found:warn(at, "this comment holds a `{`; is a `}` missing?") end
  local move = found.moves[#found.moves]
  move.comment = lists.append(move.comment or {}, { words })
end

function take.remark(found, at, words)
  if BEGINS_WITH_MOVE:match(words) then
    found:warn(at, "`;` begins a comment, so `%s` was not played; put only spaces between moves", text.excerpt(words))
  end
  take.comment(found, at, words)
end

function take.variation(found, at)
  local depth, after = 1, at + 1
  while depth > 0 do
    local bracket, beyond = BRACKET:match(found.source, after)
    if not bracket then take.stray(found, at, "(") end
    depth, after = depth + (bracket == "(" and 1 or -1), beyond
  end
  local move = found.moves[#found.moves]
  move.lines = lists.append(move.lines or {}, { { text = found.source:sub(at + 1, after - 2), at = at } })
  return after
end

local function refuse_after_result(found, at, word)
  if found.result then
    found:fail(
      at,
      "`%s` comes after the result; the next game needs tags, or an empty line and move 1",
      text.excerpt(word)
    )
  end
end

function take.result(found, at, word)
  refuse_after_result(found, at, word)
  found.result, found.result_at = word, at
end

function take.move(found, at, word)
  refuse_after_result(found, at, word)
  if #found.moves == MAX_MOVES then found:fail(at, "more than %d moves", MAX_MOVES) end
  found.moves[#found.moves + 1] = { word = word, at = at }
end

---@param entry sower.GameText
---@return sower.Tokens
function tagged.read(entry)
  local source, found = entry.text, { tags = {}, tag_at = {}, warnings = {}, warned = {}, moves = { [0] = {} } }
  setmetatable(found, Tokens)
  found.source, found.path, found.first_line = source, entry.path, entry.line
  local at, kind, first, second, third = NEXT:match(source)
  while at do
    local after = take[kind](found, at, first, second) or third or second or first
    at, kind, first, second, third = NEXT:match(source, after)
  end
  return found
end

---A tag's value as a result would be read after the moves: "25 – 10" is "25-10".
---@param value string
---@return string
function tagged.result(value) return RESULT:match(value) or text.trim(value):lower() end

---Tags, those in `order` first, and then the moves.
---@param tags table<string, string>
---@param order string[]
---@param moves string
---@return string
function tagged.write(tags, order, moves)
  local lines, written = {}, {}
  for _, name in ipairs(lists.append({ table.unpack(order) }, lists.sorted_keys(tags))) do
    if tags[name] and not written[name] then
      local value = text.safe(tags[name]):gsub("[\t\n]", " "):gsub('["\\]', "\\%0")
      lines[#lines + 1], written[name] = ('[%s "%s"]'):format(name, value), true
    end
  end
  return ("%s\n\n%s\n"):format(table.concat(lines, "\n"), moves)
end

---@param comment? string
---@return string?
function tagged.comment(comment) return comment and ("{ %s }"):format((text.line(comment):gsub("}", ")"))) end

return tagged
