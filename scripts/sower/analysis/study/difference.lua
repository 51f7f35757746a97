-- Looks for the shortest game that two rulesets play differently.
local chance = require "sower.analysis.chance"
local contrast = require "sower.game.contrast"
local lists = require "sower.base.lists"

local BREADTH, GAMES, EFFORT = 1500, 300, 40000

local function line_of(node)
  local moves = {}
  for i = node.length, 1, -1 do
    moves[i], node = node.move, node.parent
  end
  return table.concat(moves, " ")
end

---@param one sower.Game
---@param other sower.Game
---@param seed integer
---@return { moves: string, what: string, positions: string[] }? nil if none was found
return function(one, other, seed)
  local best, finding
  local function note(node, what)
    if not best or node.length < best.length then
      best, finding = node, what
    end
  end
  local function children(node)
    local moves, others, list = node[1]:moves(), node[2]:moves(), {}
    if table.concat(moves, " ") ~= table.concat(others, " ") then
      note(node, ("the legal moves differ: %s, against %s"):format(table.concat(moves, " "), table.concat(others, " ")))
      return list
    end
    for _, move in ipairs(moves) do
      local child =
        { node[1]:copy():play(move), node[2]:copy():play(move), move = move, parent = node, length = node.length + 1 }
      if tostring(child[1]) == tostring(child[2]) then
        list[#list + 1] = child
      elseif not best or child.length < best.length then
        note(child, ("after the last move, in %s, %s"):format(other.spec, contrast(child[2], child[1])))
      end
    end
    return list
  end

  local root = { one:start(), other:start(), length = 0 }
  if tostring(root[1]) ~= tostring(root[2]) then note(root, "they start from different positions") end
  -- Every short game first, then random ones that could still beat the best so far.
  local queue = { root }
  for i, node in ipairs(queue) do
    if i > BREADTH or best and node.length + 1 >= best.length then break end
    lists.append(queue, children(node))
  end
  local spent = 0
  for index = 1, GAMES do
    local node = root
    while node and spent < EFFORT and not (best and node.length + 1 >= best.length) do
      local list = children(node)
      node, spent = list[1] and chance.pick(list, seed, index, spent), spent + 1 + #list // 4
    end
  end
  return best and { moves = line_of(best), what = finding, positions = { tostring(best[1]), tostring(best[2]) } }
end
