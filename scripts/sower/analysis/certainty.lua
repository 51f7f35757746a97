-- Whether the result of a game is certain, however it is played from here. That is so when one player
-- leads by more than is left to take, in a game that the score decides and where no score falls.
local Bot = require "sower.players.bot"
local bytecode = require "sower.compiler.bytecode"
local core = require "sower.core"
local errors = require "sower.base.errors"
local picture = require "sower.game.picture"
local sides = require "sower.game.sides"
local wander = require "sower.analysis.wander"

local certainty = {}

local SAMPLE = 4 -- games
local MAX_MOVES = 20000

-- A step can call a primitive only by its name, so the names in the code say what the rules cannot do.
local function code_allows(game)
  local own = {}
  for _, node in ipairs(game.unit.nodes) do
    local proto = node.dump and bytecode.read(node.dump)
    own[#own + 1] = not (proto and proto.source == "@scripts/referee.lua") and node or nil
  end
  local names = bytecode.strings(own)
  local reaches_stores = names.store or game.plan.sow_stores or game.plan.carries
  local takes_out = names.move or names.lift or names.pick or names.seize or names.award or names.discard
  return not (names.win or names.draw or reaches_stores and takes_out)
end

-- The names do not show that `capture` or `sow` is never given a store, so some games are watched as well.
local function play_allows(game, state, leader)
  local _ <close> = game.script:override("print", nil)
  for seed = 1, SAMPLE do
    for later in wander(game, state, seed) do
      if later:score(leader) < state:score(leader) then return false end
    end
  end
  return true
end

local allowed = setmetatable({}, { __mode = "k" })

local function left_to_take(game, shown)
  local left = 0
  for _, counts in ipairs { shown.seeds, shown.reserves or {} } do
    for _, count in pairs(counts) do
      left = left + count
    end
  end
  for _, kind in ipairs(game.plan.pieces) do
    for _, hole in ipairs(shown.holes) do
      left = left + ((shown.pieces[hole] or {})[kind.name] or 0) * (math.abs(kind.value) - 1)
    end
  end
  return left
end

---@param game sower.Game
---@param state sower.State
---@return { winner: string, lead: integer, left: integer }? certain with the winner's lead over the next best
function certainty.of(game, state)
  if game.plan.players == 1 or state:over() then return nil end
  local leader
  for _, side in ipairs(game.plan.seats) do
    leader = sides.margin(state, side) > 0 and side or leader
  end
  if not leader then return nil end
  local lead, left = sides.margin(state, leader), left_to_take(game, picture.of(game, state))
  if lead <= left then return nil end
  if allowed[game] == nil then
    allowed[game] = code_allows(game) and select(2, errors.try(play_allows, game, state, leader)) == true
  end
  return allowed[game] and { winner = leader, lead = lead, left = left } or nil
end

---The rest of a game, played quickly.
---@param game sower.Game
---@param from sower.State
---@param seed integer
---@return string[] moves
function certainty.play_out(game, from, seed)
  local bot <close>, state, moves = Bot.load("@greedy", game, seed), from:copy(), {}
  while not state:over() do
    if #moves == MAX_MOVES then errors.fail("the game does not end within %d moves; `resign` ends it", MAX_MOVES) end
    local lot = state:turn() == "chance" and game:lot(state, core.hash(seed .. " " .. #moves))
    moves[#moves + 1] = lot or bot:move(state, { nodes = 1 })
    state:play(moves[#moves])
  end
  return moves
end

return certainty
