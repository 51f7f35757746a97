-- Words for people, and making a stranger's words safe to show.
local unicode = require "sower.unicode"

local text = {}

---@param s string
---@return string
function text.trim(s)
  local first = s:find "%S"
  return first and s:match(".*%S", first) or ""
end

---Replaces control characters and bytes that are not UTF-8, so that nothing can drive the terminal.
---Line breaks and tabs stay.
---@param s any
---@return string
function text.safe(s)
  s = tostring(s)
  if not utf8.len(s) then s = s:gsub("[\x80-\xff]", "?") end
  s = s:gsub("[\0-\8\11-\31\127]", "?"):gsub("\xc2[\x80-\x9f]", "?")
  return (s:gsub("\xe2\x80[\xaa-\xae]", "?"):gsub("\xe2\x81[\xa6-\xa9]", "?"))
end

---The same, on one line.
---@param s any
---@return string
function text.line(s) return text.trim((text.safe(s):gsub("%s+", " "))) end

---The start of what a user typed, for quoting in a message.
---@param s string
---@return string
function text.excerpt(s) return text.line(#s > 60 and s:sub(1, 57) .. "..." or s) end

---@param count integer
---@param noun string
---@return string
function text.count(count, noun) return ("%d %s%s"):format(count, noun, count == 1 and "" or "s") end

---"a, b or c"
---@param items string[]
---@param word string
---@return string
function text.series(items, word)
  if #items < 2 then return items[1] or "" end
  return ("%s %s %s"):format(table.concat(items, ", ", 1, #items - 1), word, items[#items])
end

---The number of the line that holds the byte at `position`.
---@param s string
---@param position integer
---@return integer
function text.line_number(s, position) return select(2, s:sub(1, position):gsub("\n", "")) + 1 end

---@param s string
---@return string
function text.capital(s) return s:sub(1, 1):upper() .. s:sub(2) end

---@param list string words with spaces between
---@return string[]
function text.words(list)
  local words = {}
  for word in list:gmatch "%S+" do
    words[#words + 1] = word
  end
  return words
end

---A word as a shell needs it to be typed.
---@param s string
---@return string
function text.shell_word(s) return s:find "^[%w_./:=,+-]+$" and s or ("'%s'"):format(s:gsub("'", [['\'']])) end

-- Unicode counts these as letters of their own, but people type them as plain ones.
local TYPED_AS =
  { ["đ"] = "d", ["ı"] = "i", ["ł"] = "l", ["ŋ"] = "n", ["ø"] = "o", ["ɔ"] = "o", ["ɛ"] = "e", ["’"] = "" }

---@param s string
---@param fold_case? boolean
---@return string
function text.unaccented(s, fold_case) return (unicode.unaccented(s, fold_case):gsub(utf8.charpattern, TYPED_AS)) end

---A name without its case, accents, spaces or punctuation.
---@param s string
---@return string
function text.fold(s) return (text.unaccented(s, true):gsub("[%s%p]", "")) end

---@param count number
---@return string
function text.bytes(count)
  if count < 1 << 20 then return ("%.0f KiB"):format(count / 1024) end
  return count < 1 << 30 and ("%.0f MiB"):format(count / (1 << 20)) or ("%.1f GiB"):format(count / (1 << 30))
end

return text
