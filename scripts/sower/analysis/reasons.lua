-- Why a move is good, from the events of the game's own rules: what it captures, saves or prepares.
local lists = require "sower.base.lists"
local picture = require "sower.game.picture"

local reasons = {}

local MAX_OTHERS = 8 -- other moves that are compared with it
local MAX_LINE = 6 -- moves that a plan may take

---What one move captures.
---@class sower.Haul
---@field move string
---@field side string
---@field count integer
---@field from string[]
---@field why? string as the rules give it
---@field again? string why the side moves again, if it does and the rules say

---@class sower.Reason
---@field kind "only"|"wins"|"loses"|"captures"|"gains"|"again"|"saves"|"prepares"|"quiet"
---@field count? integer moves to the end, seeds gained, or the most that a reply can still capture
---@field why? string
---@field haul? sower.Haul the move's own, the one that it prevents, or the one that it prepares
---@field via? string[] the moves that lead to that haul

local function haul_of(game, state, move)
  local events, after = game:events(state, move)
  local haul = { move = move, side = state:turn(), count = 0, from = {} }
  local whys = {}
  for _, event in ipairs(events) do
    if
      event.count > 0
      and (event.kind == "seize" or picture.kind(event) == "capture" and event.to:match "^%l+" == haul.side)
    then
      haul.count, haul.from[#haul.from + 1] = haul.count + event.count, event.from
      whys[#whys + 1] = event.why and not lists.set(whys)[event.why] and event.why or nil
    elseif event.kind == "turn" and after:turn() == haul.side then
      haul.again = event.why
    end
  end
  haul.why = whys[1] and table.concat(whys, "; ")
  return haul, after
end

-- The most that the side to move can capture with one move.
local function threat_in(game, state)
  local worst = { count = 0 }
  for _, move in ipairs(state:moves()) do
    local haul = haul_of(game, state, move)
    if haul.count > worst.count then worst = haul end
  end
  return worst
end

local function has_passed_to_another(state, side)
  return state:turn() and state:turn() ~= side and state:turn() ~= "chance"
end

-- A move saves seeds if most of the others allow a larger capture. The example is the middle one.
local function saving(game, state, move, after)
  local threats = {}
  for _, other in ipairs(state:moves()) do
    local instead = other ~= move and #threats < MAX_OTHERS and state:copy():play(other)
    if instead and has_passed_to_another(instead, state:turn()) then
      threats[#threats + 1] = { haul = threat_in(game, instead), via = { other }, order = #threats }
    end
  end
  table.sort(
    threats,
    function(a, b) return a.haul.count > b.haul.count or a.haul.count == b.haul.count and a.order < b.order end
  )
  local usual, left = threats[(#threats + 1) // 2], threat_in(game, after).count
  if not usual or usual.haul.count < left + (left == 0 and 1 or 2) then return nil end
  return { kind = "saves", haul = usual.haul, via = usual.via, count = left }
end

local function preparing(game, after, side, line)
  local state = after
  for i = 2, math.min(#line, MAX_LINE) do
    local haul
    haul, state = haul_of(game, state, line[i])
    if haul.side == side and haul.count > 0 then
      return { kind = "prepares", haul = haul, via = table.move(line, 2, i - 1, 1, {}) }
    end
  end
end

---@param game sower.Game
---@param state sower.State
---@param choice sower.Choice
---@return sower.Reason[] reasons at least one
function reasons.of(game, state, choice)
  if #state:moves() == 1 then return { { kind = "only" } } end
  local _ <close> = game.script:override("print", nil)
  local side, haul, after = state:turn(), haul_of(game, state, choice.move)
  local list, gain = {}, after:score(side) - state:score(side)
  if after:winner() == side then return { { kind = "wins", count = 1 } } end
  if choice.wins or choice.wins_in then list[1] = { kind = "wins", count = choice.wins_in } end
  if choice.loses or choice.loses_in then list[1] = { kind = "loses", count = choice.loses_in } end
  if haul.count > 0 or gain > 0 then
    list[#list + 1] = haul.count > 0 and { kind = "captures", haul = haul } or { kind = "gains", count = gain }
  end
  if after:turn() == side and game.plan.players > 1 then list[#list + 1] = { kind = "again", why = haul.again } end
  if has_passed_to_another(after, side) then list[#list + 1] = saving(game, state, choice.move, after) end
  if haul.count == 0 or after:turn() == side then list[#list + 1] = preparing(game, after, side, choice.line) end
  return list[1] and list or { { kind = "quiet" } }
end

return reasons
