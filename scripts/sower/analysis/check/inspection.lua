-- Plays one setting of a ruleset hard. It keeps the shortest game that it finds for each kind of fault.
local Game = require "sower.game.game"
local chance = require "sower.analysis.chance"
local core = require "sower.core"
local coverage = require "sower.analysis.check.coverage"
local laws = require "sower.analysis.check.laws"
local lists = require "sower.base.lists"
local loops = require "sower.analysis.loops"

---@class sower.Fault
---@field kind string
---@field game string the spec
---@field moves string
---@field length integer
---@field detail string|sower.Problem
---@field position? string where a game that does not end went astray
---@field record? string the path at which a face has saved the game

---@class sower.Inspection
---@field game sower.Game
---@field twin sower.Game
---@field seed integer
---@field faults table<string, sower.Fault>
---@field examples string[][] games worth replaying for coverage
---@field circle? { game: string, position: string, moves: string }
---@field endless integer
---@field games integer
---@field length integer moves in a mean game
---@field weight integer how much more than a usual move each one costs here
local Inspection = {}
Inspection.__index = Inspection

local MOVES_A_GAME = 60 -- what one game of the effort is worth, where games are long
local LAPS_A_MOVE = 8 -- and what one move is worth, where moves are long
local FAILURES_TRIED = 30
local TRACED_MOVES = 1000

---@param faults table<string, sower.Fault>
---@param kind string
---@param spec string
---@param moves string[]
---@param detail string|sower.Problem
---@param position? string
function Inspection.note(faults, kind, spec, moves, detail, position)
  if detail.kind == "impure" then kind = "state kept outside the position" end
  if faults[kind] and faults[kind].length <= #moves then return end
  faults[kind] = { kind = kind, game = spec, moves = table.concat(moves, " "), length = #moves, detail = detail }
  faults[kind].position = position
end

function Inspection:fault(kind, ...) Inspection.note(self.faults, kind, self.game.spec, ...) end

local function followed_by(moves, move) return lists.append(lists.copy(moves), { move }) end

-- Playing a move also looks for one that can follow it, so a failure may name that later move.
local function move_that_fails(state, problem)
  local listed, legal = laws.try(state.moves, state)
  for _, move in ipairs(listed and legal or {}) do
    local ok, other = laws.try(state.play, state:copy(), move)
    if not ok and other.position == problem.position then return move end
  end
  return problem.move
end

-- Applies every law to the position after `moves`. Returns its legal moves, unless a script failed.
function Inspection:examine(state, moves)
  local game = self.game
  local ok, result = laws.try(function()
    local legal = state:moves()
    local function apply(law, kind)
      local problem = law(game, state, self.twin)
      if problem then self:fault(kind, moves, problem) end
    end
    apply(laws.line, "the position line does not hold the whole position")
    apply(laws.twin, game.unit.done and "compiled and interpreted rules differ" or "state kept outside the position")
    if laws.should_mirror(game) then apply(laws.mirror, "the seats do not mirror") end
    if game.plan.lots then apply(laws.lots, "a player can choose a lot") end
    if game.facts.scores_only_count then apply(laws.scores, "the fact `scores_only_count` does not hold") end
    if not self.circle and game.plan.players > 1 then
      -- This looks several moves ahead, so a failure in it is not the fault of `moves`.
      local played, circle = laws.try(loops.circle, state)
      self.circle = played and circle and { game = game.spec, position = tostring(state), moves = circle } or nil
    end
    return legal
  end)
  if ok then return result end
  self:fault("script error", followed_by(moves, move_that_fails(state, result)), result)
end

-- Every short game, so that an early fault gets its shortest example.
function Inspection:breadth_first(effort)
  local queue = { { self.game:start(), {} } }
  for _, node in ipairs(queue) do
    local legal = self:examine(node[1], node[2]) or {}
    effort = effort - #legal - 1
    if effort <= 0 or #node[2] >= (self.faults["script error"] or { length = math.huge }).length - 1 then break end
    for _, move in ipairs(legal) do
      local ok, after = laws.try(node[1].play, node[1]:copy(), move)
      queue[#queue + 1] = ok and { after, followed_by(node[2], move) } or nil
    end
  end
end

-- Positions spread along a game, and its last ones, where the end rules are.
function Inspection:along(line, effort)
  local state, moves = self.game:start(), {}
  local every = math.max(1, #line * self.game.plan.columns // math.max(1, effort))
  for i, move in ipairs(line) do
    local ok, problem = laws.try(state.play, state, move)
    if not ok then return self:fault("script error", followed_by(moves, move), problem) end
    moves[i] = move
    if (i % every == 0 or i >= #line - 1) and not self:examine(state, moves) then return end
  end
end

function Inspection:unfinished(line)
  local count, proof = loops.dead_end(self.game, line)
  local moves, position = table.move(line, 1, count, 1, {}), tostring(self.game:after(line, count))
  if proof == "stuck" then
    local detail = ("nobody can move in `%s`, and the game is not over"):format(position)
    return self:fault("stuck without a result", moves, detail, position)
  end
  local detail = proof and ("there is no way out of `%s`: no moves from there end the game."):format(position)
    or ("a random game was still going after %d moves, with no gain since `%s`."):format(#line, position)
  self:fault("never ending", moves, detail .. "\nDoes it need a `quiet` limit?", position)
end

-- Many random games, in growing batches so that a bad ruleset is found out early.
function Inspection:at_random(games)
  local handle, start, batch, moves, failures = self.game.handle, self.game:start(), 1, 0, 0
  local shortest, laps = {}, 0
  while self.games < games and moves + laps // LAPS_A_MOVE < games * MOVES_A_GAME and failures < FAILURES_TRIED do
    local counts = handle:survey(start, self.seed, self.games, math.min(batch, games - self.games))
    self.games = counts.failed and counts.failed + 1 or math.min(games, self.games + batch)
    if counts.failed then
      self:along(handle:random_line(start, self.seed, counts.failed), 1)
      -- A script that does not stop spends its whole budget every time.
      local fault = self.faults["script error"]
      failures = failures + (fault and fault.detail.kind == "budget" and FAILURES_TRIED or 1)
    else
      self.endless, batch = self.endless + counts.endless, batch * 2
      for length, count in pairs(counts.lengths) do
        moves = moves + length * count
      end
      laps = laps + counts.laps + counts.endless * core.limits.laps
      self.length = 1 + moves // self.games
      self.weight = 1 + laps // LAPS_A_MOVE // math.max(1, moves)
      for _, ending in ipairs(counts.endings) do
        if not shortest[ending.reason] or ending.moves < shortest[ending.reason].moves then
          shortest[ending.reason] = ending
        end
      end
      if counts.unfinished > 0 then break end
    end
  end
  for _, reason in ipairs(lists.sorted_keys(shortest)) do
    local line = handle:random_line(start, self.seed, shortest[reason].example)
    if shortest[reason].unfinished then
      self:unfinished(line)
    else
      table.insert(self.examples, line)
    end
  end
end

-- Tracing is slow, so a long game is traced only at its two ends.
function Inspection:cover(lines, games)
  local twin, stretches = self.twin, {}
  for _, line in ipairs(self.examples) do
    local cut = math.max(0, #line - TRACED_MOVES)
    if cut > 0 then table.insert(stretches, { twin:start(), line, 1, math.min(cut, TRACED_MOVES) }) end
    local state = cut > 0 and twin:position(tostring(self.game:after(line, cut))) or twin:start()
    table.insert(stretches, { state, line, cut + 1, #line })
  end
  coverage.measure(twin, lines, function()
    for _, stretch in ipairs(stretches) do
      local state, line, first, last = table.unpack(stretch)
      for i = first, last do
        if #line - i < 50 then state:moves() end
        state:play(line[i])
      end
    end
    for index = 0, math.min(games, games * MOVES_A_GAME // self.length) - 1 do
      twin.handle:random_line(twin:start(), self.seed, index)
    end
  end)
end

---@param game sower.Game
---@param seed integer
---@param games integer the effort, in random games
---@param faults table<string, sower.Fault> added to
---@param lines table<integer, boolean> added to: whether each line ran
---@return sower.Inspection
function Inspection.run(game, seed, games, faults, lines)
  local self = setmetatable({
    game = game,
    twin = Game.load(game.spec),
    seed = seed,
    faults = faults,
    examples = {},
    endless = 0,
    games = 0,
    weight = 1,
    length = 1,
  }, Inspection)
  self.twin:interpret()
  local compiled = game.unit.done
  self:at_random(compiled and 20 * games or games)
  games = games // self.weight
  local failed = faults["script error"]
  self:breadth_first(math.max(games // 2, failed and failed.game == game.spec and 1000 or 0))
  if faults["script error"] or faults["never ending"] or faults["stuck without a result"] then return self end
  for index = 1, (games + 195) // 200 do
    self:along(game.handle:random_line(game:start(), chance.seed(seed, "along"), index), math.min(games, 400))
  end
  for _, line in ipairs(self.examples) do
    self:along(line, games // 10)
  end
  self:cover(lines, (games + 4) // 5)
  return self
end

return Inspection
