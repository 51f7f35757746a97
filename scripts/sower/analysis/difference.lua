-- Looks for the shortest game that two rulesets play differently. Every short game is tried first,
-- which is what proves a result. Random games then look further, and shorten what they find.
local chance = require "sower.analysis.chance"
local contrast = require "sower.game.contrast"
local json = require "sower.base.json"
local lists = require "sower.base.lists"
local text = require "sower.base.text"

local SIFTED_MOVES, BATCH = 20, 64 -- C plays about so many moves for the price of one position here
local LONGEST = 10000 -- moves

---@class sower.Difference
---@field moves string the game, with spaces between its moves
---@field length integer
---@field what string
---@field positions string[] the last position under each ruleset
---@field proved boolean no shorter game differs

---@class sower.Comparison
---@field difference? sower.Difference
---@field agree_to? integer no game of this many moves or fewer differs; nil if the starts do
---@field same boolean every game was tried, and none differs
---@field positions integer how many were compared

local Search = {}
Search.__index = Search

-- Counters are a rule file's own bookkeeping. They differ only once that shows in play.
local function without_counters(state)
  local counters = state:counters()
  return (tostring(state):gsub(" ([%w_]+)=%S+", function(name) return counters[name] ~= nil and "" end))
end

local function only_in(game, moves, others)
  local is_other, own = lists.set(others), {}
  for _, move in ipairs(moves) do
    own[#own + 1] = not is_other[move] and move or nil
  end
  return own[1] and ("only %s allows %s"):format(game.spec, text.series(own, "and"))
end

-- How the two states of a node differ, if they do.
function Search:contrast(node)
  local one, other = self.games[1], self.games[2]
  if node.lines[1] ~= node.lines[2] and without_counters(node[1]) ~= without_counters(node[2]) then
    if not node.move then return "they start from different positions" end
    return ("after the last move, in %s, %s"):format(other.spec, contrast(node[2], node[1]))
  end
  if node[1]:turn() ~= node[2]:turn() then return ("in %s, %s"):format(other.spec, contrast(node[2], node[1])) end
  local others = node[2]:moves()
  if lists.shared(node.moves, others) < math.max(#node.moves, #others) then
    local parts = { only_in(one, node.moves, others) }
    parts[#parts + 1] = only_in(other, others, node.moves)
    if parts[1] then return "the legal moves differ: " .. table.concat(parts, ", and ") end
  end
  if node[1]:turn() == "chance" and json.encode(node[1]:odds()) ~= json.encode(node[2]:odds()) then
    return "the lots have different odds"
  end
end

-- Compares two states, and keeps the shortest difference. Returns a node if play can go on in both.
function Search:visit(one, other, parent, move)
  local node = { one, other, parent = parent, move = move, length = parent and parent.length + 1 or 0 }
  node.lines, node.moves = { tostring(one), tostring(other) }, one:moves()
  self.spent = self.spent + 1
  if self.spent % 1024 == 0 then self.progress(math.min(1, self.spent / self.effort)) end
  node.what = self:contrast(node)
  if node.what and not (self.best and self.best.length <= node.length) then self.best = node end
  return not node.what and node.moves[1] and node or nil
end

function Search:step(node, move) return self:visit(node[1]:copy():play(move), node[2]:copy():play(move), node, move) end

-- Whether all that can follow a node depends on its positions alone. A rule on repetition looks back
-- to the last change of score.
function Search:forgets_past(node)
  if not (self.games[1].plan.repeats or self.games[2].plan.repeats) then return true end
  return node.lines[1]:match " %S+" ~= node.parent.lines[1]:match " %S+"
end

-- Tries every game of up to `depth` more moves. Returns false if it stopped before it had.
function Search:try_all(node, depth, seen, limit)
  for _, move in ipairs(node.moves) do
    local child = self:step(node, move)
    if self.best or self.spent > limit then return false end
    if child and depth == 1 then
      self.goes_on = true
    elseif child then
      local key = self:forgets_past(child) and child.lines[1] .. child.lines[2]
      if not (key and (seen[key] or 0) >= depth) then
        if key then seen[key] = depth end
        if not self:try_all(child, depth - 1, seen, limit) then return false end
      end
    end
  end
  return true
end

function Search:can_beat(length)
  return length < (self.best and self.best.length or LONGEST) and self.spent < self.effort
end

-- One random game, with a look at every move along the way.
function Search:wander(node)
  while node and self:can_beat(node.length + 1) do
    local onward = {}
    for _, move in ipairs(node.moves) do
      onward[#onward + 1] = self:step(node, move)
    end
    node = onward[1] and chance.pick(onward, self.seed, self.spent)
  end
end

-- Rules that agree play the same random games from one seed. C plays those far faster than they can
-- be compared here, so it points out the ones that are worth following. This finds rare differences.
function Search:sift(root, moves)
  local function agree(first, count)
    local tallies = {}
    for i, game in ipairs(self.games) do
      local all = game.handle:survey(root[i], self.seed, first, count)
      tallies[i] = json.encode { all.lengths or {}, all.margins or {}, all.south or 0, all.draw or 0, all.laps or 0 }
      for length, games in pairs(all.lengths or { 1 }) do
        moves = moves - length * games
      end
    end
    return tallies[1] == tallies[2]
  end
  local first = 0
  while moves > 0 and not self.best and self.spent < self.effort do
    for index = first, agree(first, BATCH) and -1 or first + BATCH - 1 do
      local node = self.spent < self.effort and not agree(index, 1) and root
      for _, move in ipairs(node and self.games[1].handle:random_line(root[1], self.seed, index) or {}) do
        node = node and self:can_beat(node.length + 1) and self:step(node, move)
      end
    end
    first = first + BATCH
  end
end

local function path_to(node)
  local path = {}
  for i = node.length, 1, -1 do
    path[i], node = node, node.parent
  end
  return path
end

---@param one sower.Game
---@param other sower.Game
---@param seed integer
---@param effort integer about how many positions to compare
---@param progress? fun(share: number)
---@return sower.Comparison
return function(one, other, seed, effort, progress)
  local self = setmetatable({ games = { one, other }, seed = seed, effort = effort, spent = 0 }, Search)
  self.progress = progress or function() end
  local root, depth = self:visit(one:start(), other:start()), 0
  self.goes_on = root ~= nil
  while self.goes_on do
    self.goes_on = false
    if not self:try_all(root, depth + 1, {}, effort // 2) then break end
    depth = depth + 1
  end
  local same = not self.best and self.spent <= effort // 2
  if not (same or self.best) then
    while not self.best and self.spent < effort * 2 // 3 do
      self:wander(root)
    end
    self:sift(root, effort * SIFTED_MOVES)
    -- Half of these games branch off from the best so far, since shorter ones tend to lie near it.
    while self:can_beat(depth + 1) do
      local near = self.best and chance.pick({ true, false }, seed, "near", self.spent)
      self.spent = self.spent + 1
      self:wander(near and chance.pick(path_to(self.best), seed, "from", self.spent).parent or root)
    end
  end
  local best = self.best
  return {
    same = same,
    positions = self.spent,
    agree_to = not (best and best.length == 0) and depth or nil,
    difference = best and {
      moves = table.concat(lists.map(path_to(best), function(node) return node.move end), " "),
      length = best.length,
      what = best.what,
      positions = best.lines,
      proved = best.length <= depth + 1,
    },
  }
end
