-- The syntax that records and OGN files share: tags in the manner of PGN, then words and comments.
local errors = require "sower.base.errors"
local lpeg = require "lpeg"
local text = require "sower.base.text"

local tagged = {}

local MAX_MOVES = 1000000

local P, S, C, Cp, Cs, Ct, Cc = lpeg.P, lpeg.S, lpeg.C, lpeg.Cp, lpeg.Cs, lpeg.Ct, lpeg.Cc
local blank = S " \t" + "\u{a0}"
local quote = P '"' + "“" + "”"
local quoted = quote * Cs((P "\\" / "" * S '"\\' + (1 - (quote * blank ^ 0 * "]") - "\n")) ^ 0) * quote
local tag = "[" * blank ^ 0 * C(lpeg.R("az", "AZ", "09", "__") ^ 1) * blank ^ 0 * quoted * blank ^ 0 * "]"
local TOKEN = (blank + "\n" + ",") ^ 0
  * Ct(
    Cp()
      * (
        Cc "tag" * tag
        + Cc "comment" * ("{" * C((1 - P "}") ^ 0) * "}" + S ";#" * C((1 - P "\n") ^ 0))
        + Cc "variation" * "(" * (1 - P ")") ^ 0 * ")"
        + Cc "number" * lpeg.R "09" ^ 1 * blank ^ 0 * P "." ^ 1
        + Cc "word" * C((1 - blank - S "\n,[]{}();") ^ 1)
        + Cc "junk" * C(1)
      )
  )
  * Cp()

---@class sower.Tokens
---@field tags table<string, string> by name, with a capital
---@field tag_at table<string, integer>
---@field words string[]
---@field word_at integer[]
---@field comments table<integer, string>
---@field fail fun(at: integer?, format: string, ...: any) raises, naming the line

---@param source string
---@param path string
---@param known_tags string[] these may be typed in any case
---@return sower.Tokens
function tagged.read(source, path, known_tags)
  local found, at = { tags = {}, tag_at = {}, words = {}, word_at = {}, comments = {} }, 1
  function found.fail(position, format, ...)
    errors.fail("%s:%d: " .. format, path, text.line_number(source, position or 0), ...)
  end
  while true do
    local token, after = TOKEN:match(source, at)
    if not token then break end
    local position, kind, first, second = table.unpack(token)
    if kind == "junk" then
      found.fail(position, first == "[" and 'a tag must look like [Name "value"]' or "this `%s` has no partner", first)
    elseif kind == "tag" then
      local name = first
      for _, known in ipairs(known_tags) do
        if known:lower() == first:lower() then name = known end
      end
      if #found.words > 0 then found.fail(position, "a tag after the moves: a file holds one game") end
      if found.tags[name] then found.fail(position, "the tag %s is given twice", name) end
      found.tags[name], found.tag_at[name] = second, position
    elseif kind == "comment" then
      found.comments[#found.words] = found.comments[#found.words] or {}
      table.insert(found.comments[#found.words], first)
    elseif kind == "word" then
      if #found.words == MAX_MOVES then found.fail(position, "more than %d moves", MAX_MOVES) end
      found.words[#found.words + 1], found.word_at[#found.words + 1] = first, position
    end
    at = after
  end
  for count, parts in pairs(found.comments) do
    found.comments[count] = text.line(table.concat(parts, " "))
  end
  return found
end

---@param name string
---@param value string
---@return string
function tagged.tag(name, value)
  return ('[%s "%s"]'):format(name, (text.safe(value):gsub("[\t\n]", " "):gsub('["\\]', "\\%0")))
end

---@param comment? string
---@return string?
function tagged.comment(comment) return comment and ("{ %s }"):format((text.line(comment):gsub("}", ")"))) end

return tagged
