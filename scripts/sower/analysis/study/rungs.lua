-- A study's games between built-in players of known strength: a stronger one against a weaker for
-- the skill figures, and equals for the ladder. These search in the study's own process, and repeat
-- exactly. Each function returns a part of a tally.
local Repeats = require "sower.analysis.repeats"
local chance = require "sower.analysis.chance"
local core = require "sower.core"
local course = require "sower.analysis.study.course"
local errors = require "sower.base.errors"
local sides = require "sower.game.sides"
local tally = require "sower.analysis.study.tally"

local rungs = {}

local SKILL_OPENING, MAX_MOVES, PROOF_MEMORY = 2, 2000, 256
local LONG, SAMPLED = 300, 3 -- moves, games

local RANDOM = { name = "random play" }
local LADDERS = {
  alphabeta = {
    RANDOM,
    { name = "one turn ahead", depth = 1 },
    { name = "a search of 500 positions", nodes = 500 },
    { name = "a search of 5,000 positions", nodes = 5000 },
  },
  mcts = {
    RANDOM,
    { name = "a search of 10 playouts", nodes = 10 },
    { name = "a search of 50 playouts", nodes = 50 },
    { name = "a search of 250 playouts", nodes = 250 },
  },
}

---Whether a game is beyond alpha-beta and the solver, as it has lots or more than two seats.
---@param game sower.Game
---@return boolean
function rungs.are_by_playouts(game) return game.plan.players > 2 or game.plan.lots ~= nil end

---Every move by playouts plays many games to their end, so the cost grows as the square of their length.
---@param game sower.Game
---@return boolean
function rungs.is_too_long(game) return game:start():playouts(SAMPLED, 1).moves > LONG * SAMPLED end

---@param by_playouts any
---@return { name: string }[] players the weakest first
function rungs.ladder_of(by_playouts) return LADDERS[by_playouts and "mcts" or "alphabeta"] end

---@param by_playouts any
---@return { name: string, strong: table, weak: table }[]
function rungs.skills_of(by_playouts)
  local ladder, skills = rungs.ladder_of(by_playouts), {}
  for i = 1, 2 do
    skills[i] = { name = ladder[i + 1].name .. " against " .. ladder[i].name, strong = ladder[i + 1], weak = ladder[i] }
  end
  return skills
end

-- Adds to `moves` until the game is over or too long, and returns the winner if there is one.
local function play_on(game, moves, player_of, seed, index)
  local state, searches, kind = game:after(moves), {}, rungs.are_by_playouts(game) and "mcts" or "alphabeta"
  for ply = 1, MAX_MOVES do
    local seat = state:turn()
    if not seat then break end
    local player = seat == "chance" and RANDOM or player_of(seat)
    if player == RANDOM then
      moves[#moves + 1] = chance.move(game, state, seed, index, ply)
    else
      searches[seat] = searches[seat] or core.search(kind, 1, state)
      local limits = { depth = player.depth, nodes = player.nodes, seed = chance.seed(seed, index, ply) }
      moves[#moves + 1] = searches[seat]:run(state, limits)[1].move
    end
    state:play(moves[#moves])
  end
  for _, search in pairs(searches) do
    search:close()
  end
  return state:winner()
end

---One game for each skill figure. The stronger player takes each seat in turn.
---@param game sower.Game
---@param seed integer
---@param index integer
---@return table
function rungs.skill(game, seed, index)
  local seats = game.plan.seats
  local skill, repeats, strong = { games = 1 }, {}, seats[index % #seats + 1]
  for number, pair in ipairs(rungs.skills_of(rungs.are_by_playouts(game))) do
    local moves = chance.opening(game, SKILL_OPENING, chance.seed(seed, "skill", index // #seats))
    local function player_of(seat) return seat == strong and pair.strong or pair.weak end
    local winner = play_on(game, moves, player_of, seed, index)
    skill["unfinished " .. number], winner = not winner and 1 or nil, winner or "draw"
    skill["halves " .. number] = winner == strong and #seats or winner == "draw" and 1 or 0 -- or thirds, for three
    repeats[("skill%d %s %s"):format(number, strong, Repeats.key(moves, SKILL_OPENING, winner))] = 1
  end
  return { skill = skill, repeats = repeats }
end

---One game on each rung of the ladder. A study of random play is its own lowest rung.
---@param game sower.Game
---@param header table
---@param index integer
---@return table
function rungs.ladder(game, header, index)
  local ladder, players = {}, rungs.ladder_of(rungs.are_by_playouts(game))
  for number = header.bots and 1 or 2, #players do
    local seed = chance.seed(header.seed, "ladder", number)
    local moves = chance.opening(game, header.opening, chance.seed(seed, "opening", index))
    local winner = play_on(game, moves, function() return players[number] end, seed, index)
    local key = winner and Repeats.key(moves, header.opening, winner)
    if not winner then ladder.unfinished = (ladder.unfinished or 0) + 1 end
    ladder[tostring(number)] = key
      and {
        [winner] = 1,
        repeats = { [key] = 1 },
        course = course.of(game, moves),
        first_moves = tally.first_move(moves, winner, key),
      }
  end
  return { ladder = ladder }
end

---Who wins with perfect play, if that can be proved in time.
---@param game sower.Game
---@param time integer milliseconds
---@return string? winner
function rungs.perfect(game, time)
  if time == 0 or rungs.are_by_playouts(game) then return nil end
  local limits, known = { memory = PROOF_MEMORY, jobs = 1, time = time }, nil
  local proof <close> = require("sower.analysis.solve.proof").new(game, game:start(), limits)
  local ok, problem = errors.try(proof.run, proof, function(_, _, low, high)
    known = sides.leader(low) == sides.leader(high) and sides.leader(low)
    if known then errors.raise("interrupted", "the margin is not wanted") end
  end)
  if not (ok or known) then errors.throw(problem) end
  return known or proof:result().winner
end

return rungs
