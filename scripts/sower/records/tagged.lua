-- The syntax that records and OGN files share: tags in the manner of PGN, then moves, comments and a
-- result. Every character belongs to one token, so nothing in a file is passed over unread.
local errors = require "sower.base.errors"
local lists = require "sower.base.lists"
local lpeg = require("sower.base.libraries").lpeg
local text = require "sower.base.text"

local tagged = {}

local MAX_MOVES = 1000000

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
local rest_of_line = C((1 - P "\n") ^ 0)

local TOKEN = (space + number) ^ 0
  * Cp()
  * (
    Cc "tag" * opening * (exact_value + typed_value)
    + Cc "comment" * ("{" * C((1 - P "}") ^ 0) * "}" + "#" * rest_of_line + C(S "!?" ^ 1 + "$" * digits))
    + Cc "remark" * ";" * rest_of_line
    + Cc "variation" * "("
    + Cc "result" * result
    + Cc "move" * Cs((-boundary * (dash + 1)) ^ 1 * sign ^ -1)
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
---@field letter? string in OGN, its letter and
---@field gain? string what it is said to capture

---@class sower.Tokens
---@field path string
---@field tags table<string, string>
---@field tag_at table<string, integer>
---@field moves sower.Written[] [0] holds what comes before the first
---@field result? string the one that closes the moves
---@field result_at? integer
---@field warnings string[]
---@field source string
---@field known_tags table<string, string> by their names in lower case
---@field warned table<string, boolean>
local Tokens = {}
Tokens.__index = Tokens

---Raises, naming the line of the byte `at`.
---@param at? integer
---@param format string
---@param ... any
---@return any never
function Tokens:fail(at, format, ...) errors.at("input", self.path, text.line_number(self.source, at or 0))(format, ...) end

---The same for what is only doubtful. Each kind of doubt is told once.
---@param at? integer
---@param format string
---@param ... any
function Tokens:warn(at, format, ...)
  if self.warned[format] then return end
  self.warned[format] = true
  table.insert(self.warnings, ("%s:%d: " .. format):format(self.path, text.line_number(self.source, at or 0), ...))
end

---@param move sower.Written
function Tokens:add(move)
  if #self.moves == MAX_MOVES then self:fail(move.at, "more than %d moves", MAX_MOVES) end
  self.moves[#self.moves + 1] = move
end

---Takes the moves away, so that they can be added again in another form.
---@return sower.Written[]
function Tokens:withdraw()
  local moves = self.moves
  self.moves = { [0] = moves[0] }
  return moves
end

-- Each takes a token. One that reads further returns where it stopped.
local take = {}

function take.stray(found, at, character)
  found:fail(at, character == "[" and 'a tag must look like [Name "value"]' or "this `%s` has no partner", character)
end

function take.tag(found, at, name, value)
  name = found.known_tags[name:lower()] or name
  if found.moves[1] or found.result then found:fail(at, "a tag after the moves: a file holds one game") end
  if found.tags[name] then found:fail(at, "the tag %s is given twice", name) end
  found.tags[name], found.tag_at[name] = value, at
end

function take.comment(found, at, words)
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
  return after
end

local function refuse_after_result(found, at, word)
  if found.result then found:fail(at, "`%s` comes after the result: a file holds one game", text.excerpt(word)) end
end

function take.result(found, at, word)
  refuse_after_result(found, at, word)
  found.result, found.result_at = word, at
end

function take.move(found, at, word)
  refuse_after_result(found, at, word)
  found:add { word = word, at = at }
end

---@param source string
---@param path string
---@param known_tags string[] these may be typed in any case
---@return sower.Tokens
function tagged.read(source, path, known_tags)
  local found = { source = source, path = path, known_tags = {}, tags = {}, tag_at = {}, warnings = {}, warned = {} }
  setmetatable(found, Tokens).moves = { [0] = {} }
  for _, name in ipairs(known_tags) do
    found.known_tags[name:lower()] = name
  end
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
