-- How two positions differ, in words.
local lists = require "sower.base.lists"
local sides = require "sower.game.sides"

local MOST = 6 -- differences that are named

local function status(state)
  if state:turn() == "chance" then return "lots are to be drawn" end
  if not state:over() then return sides.title(state:turn()) .. " is to move" end
  return state:winner() == "draw" and "it is a draw" or sides.title(state:winner()) .. " has won"
end

-- Everything in a position, as a list of what and its value.
local function facts(state)
  local list = {}
  local function add(what, value)
    list[#list + 1], list[what] = what, sides.title(value)
  end
  local function add_pieces(pit, name)
    local pieces = state:pieces(pit)
    for _, kind in ipairs(lists.sorted_keys(pieces)) do
      add(("the count of %s in %s is"):format(kind, name), pieces[kind])
    end
  end
  for _, side in ipairs(state:sides()) do
    add(sides.title(side) .. "'s store holds", state:score(side))
    add_pieces(side, sides.title(side) .. "'s store")
    add(sides.title(side) .. "'s reserve holds", state:reserve(side))
  end
  for _, hole in ipairs(state:holes()) do
    add(hole .. " holds", state:seeds(hole))
    add_pieces(hole, hole)
    local marks = state:marks(hole)
    for _, name in ipairs(lists.sorted_keys(marks)) do
      add(("`%s` of %s is"):format(name, hole), marks[name])
    end
  end
  add("the count of seeds out of the game is", state:out())
  local counters = state:counters()
  for _, name in ipairs(lists.sorted_keys(counters)) do
    add(("`%s` is"):format(name), counters[name])
  end
  return list
end

---What is so in `state`, rather than what is so in `other`.
---@param state sower.State
---@param other sower.State
---@return string
return function(state, other)
  local own, others, said, items = facts(state), facts(other), {}, {}
  if status(state) ~= status(other) then items[1] = status(state) end
  for _, what in ipairs(lists.append(lists.append({}, own), others)) do
    if own[what] ~= others[what] and not said[what] then
      said[what], items[#items + 1] =
        true, ("%s %s, not %s"):format(what, own[what] or "nothing", others[what] or "nothing")
    end
  end
  if not items[1] then return ("the position is `%s`, not `%s`"):format(state, other) end
  local more = #items > MOST and ("; and %d more"):format(#items - MOST) or ""
  return table.concat(items, "; ", 1, math.min(#items, MOST)) .. more
end
