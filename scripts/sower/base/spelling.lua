-- Guesses which name a misspelt word was meant to be.
local spelling = {}

-- Edits from one word to another, where swapping two neighbours is one edit.
local function distance(a, b)
  local older, previous = {}, {}
  for j = 0, #b do
    previous[j] = j
  end
  for i = 1, #a do
    local row = { [0] = i }
    for j = 1, #b do
      row[j] = math.min(previous[j] + 1, row[j - 1] + 1, previous[j - 1] + (a:byte(i) == b:byte(j) and 0 or 1))
      if i > 1 and j > 1 and a:byte(i) == b:byte(j - 1) and a:byte(i - 1) == b:byte(j) then
        row[j] = math.min(row[j], older[j - 2] + 1)
      end
    end
    older, previous = previous, row
  end
  return previous[#b]
end

---@param word string
---@param names string[]
---@return string? nearest if any is near
function spelling.nearest(word, names)
  if #word > 64 then return nil end
  local best, least = nil, math.max(1, (#word + 1) // 3) + 0.75
  for _, name in ipairs(names) do
    local a, b = word:lower(), name:lower()
    local edits = math.abs(#a - #b) <= least and distance(a, b) or math.huge
    if #a >= 3 and b:sub(1, #a) == a then edits = math.min(edits, 1.5) end
    if edits < least or (edits == least and best and name < best) then
      best, least = name, edits
    end
  end
  return best
end

---"; did you mean `x`?", or nothing.
---@param word string
---@param names string[]
---@return string
function spelling.suggest(word, names)
  local nearest = spelling.nearest(word, names)
  return nearest and ("; did you mean `%s`?"):format(nearest) or ""
end

return spelling
