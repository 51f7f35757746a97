-- Writes the moves of a record, with their numbers, comments and side lines.
local layout = require "sower.base.layout"
local lists = require "sower.base.lists"
local numbers = require "sower.records.numbers"
local tagged = require "sower.records.tagged"

local GLUE = "_\1" -- a space at which no line breaks: one column wide, and in no comment

-- The word for each move after the first `skipped`, or false where the word before covers it.
local function spell(saved, moves, notation, skipped, each)
  local words, before, count = {}, saved.start, 0
  local number, last = numbers({ game = saved.game, start = saved.start, moves = moves }, function(state)
    count = count + 1
    words[count] = count > skipped and notation.write(saved.game, before, state, moves[count + 1]) or false
    before = notation.is_move and state:copy() -- Sower's own notation does not look back
    if each then each(state) end
  end)
  return words, number, last
end

-- The side lines, without those that the game or a longer line already holds.
local function worth_writing(saved)
  local keys, is_covered, kept = {}, {}, {}
  for i, line in ipairs(saved.lines or {}) do
    keys[i] = ("%s \0%09d"):format(table.concat(line.moves, " "), i)
  end
  table.sort(keys)
  for i = 1, #keys - 1 do
    local moves, index = keys[i]:match "^(.*)\0(%d+)$"
    is_covered[tonumber(index)] = keys[i + 1]:sub(1, #moves) == moves
  end
  for i, line in ipairs(saved.lines or {}) do
    local shared, last_comment = lists.shared(line.moves, saved.moves), 0
    for count in pairs(line.comments or {}) do
      last_comment = math.max(last_comment, count)
    end
    kept[#kept + 1] = shared < #line.moves and (not is_covered[i] or last_comment > shared) and line or nil
  end
  return kept
end

-- Sower 0.1.0 and Aualé skip a side line up to the first `)`, so none is put inside another.
local function side_line(saved, line, notation, from)
  local words, number = spell(saved, line.moves, notation, from - 1)
  local comments, parts = line.comments or {}, {}
  local function add_comment(count)
    parts[#parts + 1] = comments[count]
      and tagged.comment((comments[count]:gsub("[()}]", { ["("] = "[", [")"] = "]", ["}"] = "]" })))
  end
  if comments[from - 1] ~= saved.comments[from - 1] then add_comment(from - 1) end
  for i = from, #line.moves do
    local mark = number[i] ~= number[i - 1] and "." or i == from and "..."
    parts[#parts + 1] = words[i] and (mark and number[i] .. mark .. GLUE or "") .. words[i] or nil
    add_comment(i)
  end
  return "(" .. table.concat(parts, " ") .. ")"
end

---@param saved sower.Record
---@param notation sower.Notation
---@param options? { each: fun(state: sower.State)?, result: string? } `each` gets the position after each move
---@return string
---@return sower.State last
return function(saved, notation, options)
  options = options or {}
  local words, number, last = spell(saved, saved.moves, notation, 0, options.each)
  -- A side line stands after the word that it replaces. One that goes on from the end repeats the last.
  local sides = {}
  for _, line in ipairs(worth_writing(saved)) do
    local from = math.min(lists.shared(line.moves, saved.moves) + 1, #words)
    while from > 1 and not words[from] do
      from = from - 1
    end
    sides[from] = lists.append(sides[from] or {}, { side_line(saved, line, notation, math.max(from, 1)) })
  end
  local parts = {}
  for i = 0, #words do
    parts[#parts + 1] = words[i] and (number[i] ~= number[i - 1] and number[i] .. "." .. GLUE or "") .. words[i] or nil
    parts[#parts + 1] = tagged.comment(saved.comments[i])
    parts[#parts + 1] = sides[i] and table.concat(sides[i], " ")
  end
  parts[#parts + 1] = options.result
  return layout.wrap(table.concat(parts, " "), 79):gsub(GLUE, " "), last
end
