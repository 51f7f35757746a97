-- Plays one game between bots. Each gets a process of its own for the game, forked from a copy
-- that has been loaded and compiled but has never played.
local Bot = require "sower.players.bot"
local Repeats = require "sower.analysis.repeats"
local Seat = require "sower.analysis.match.seat"
local chance = require "sower.analysis.chance"
local errors = require "sower.base.errors"
local lists = require "sower.base.lists"
local notices = require "sower.base.notices"
local text = require "sower.base.text"

local bout = {}

local MAX_MOVES, MAX_REASON = 10000, 4000 -- moves, bytes

---Loads a player, and gets it ready to be seated in any number of games and processes.
---@param player string|sower.Player a spec, or a player that has never moved
---@param game sower.Game
---@param settings { nodes: integer?, memory: integer?, strict: boolean? }
---@return sower.Player
function bout.enter(player, game, settings)
  if type(player) == "string" then player = Bot.load(player, game, 0, settings) end
  if player.script or player.shakes_hands then player:prepare(true) end
  if player.script then return player end
  player:close() -- each worker starts an engine of its own
  if settings.nodes then
    notices.once(
      ("%s may ignore a budget of nodes, or count them in its own way; --time alone is fairer."):format(player.spec)
    )
  end
  if settings.strict then notices.once(player.spec .. " runs outside the sandbox, where --strict cannot hold it.") end
  return player
end

-- Raises unless the failure is the player's own. The rules may be what failed inside a bot's
-- search: if they fail again alone, they are.
local function blame(game, failure)
  if failure.kind == "internal" or failure.kind == "interrupted" then errors.throw(failure) end
  failure.message = failure.message:sub(1, MAX_REASON)
  if not failure.in_rules then return failure end
  local ok, problem = errors.try(function()
    local state = game:position(failure.position)
    return failure.move and state:play(failure.move) or state:moves()
  end)
  return not ok and problem.in_rules and errors.throw(problem) or failure
end

local function begin(game, header, round, opening)
  opening = opening or { moves = chance.opening(game, header.opening, chance.seed(header.seed, "opening", round)) }
  local start = opening.position and game:position(opening.position) or game:start()
  local played = { start = start, moves = lists.copy(opening.moves), state = start:copy() }
  for _, move in ipairs(played.moves) do
    played.state:play(move)
  end
  return played
end

-- If a seat has failed, the game goes to the one bot that is left, or else it is shared.
local function forfeit_verdict(game, seats, bots)
  local failed, first = {}, nil
  for _, seat in ipairs(seats) do
    if seat.failure then
      failed[bots[seat.name]], first = blame(game, seat.failure), first or seat.failure
    end
  end
  local winner
  for _, seat in ipairs(first and seats or {}) do
    if not failed[bots[seat.name]] then
      winner = winner and (bots[winner] == bots[seat.name] and winner or "draw") or seat.name
    end
  end
  return first and { winner = winner or "draw", why = "forfeit: " .. tostring(first) }, first
end

local function play_out(game, played, seats, header, round)
  local state, moves, lots = played.state, played.moves, 0
  while not state:over() and #moves < MAX_MOVES do
    -- The games of a round draw the same numbers, so that luck evens out as the bots change seats.
    local move = state:turn() == "chance" and chance.move(game, state, header.seed, "lot", round, lots)
    lots = lots + (move and 1 or 0)
    move = move or state:moves()[1] == "pass" and "pass" or seats[state:turn()]:ask(played, seats)
    if not move then return end
    moves[#moves + 1] = state:play(move):last_move()
  end
end

---@class sower.Bout
---@field record sower.Record
---@field winner string
---@field forfeit? sower.Problem what the first seat to forfeit did wrong
---@field failures table<string, sower.Problem> the same, by seat
---@field key string what it shares with its repeats
---@field time table<string, number> by seat, if it moved: mean milliseconds for a move
---@field nodes table<string, number> likewise, the mean of the positions that it visited

---Raises if the rules fail.
---@param game sower.Game
---@param bots table<string, sower.Player> by seat, from `enter`
---@param header table a match's or a study's
---@param round integer games of one round share an opening and their lots
---@param number integer the game's own, which seeds the bots
---@param opening? sower.Opening in place of random turns
---@return sower.Bout
function bout.play(game, bots, header, round, number, opening)
  local played, seed = begin(game, header, round, opening), chance.seed(header.seed, number)
  local seats <close> = Seat.all(game.plan.seats, bots, header, seed)
  local verdict, forfeit = forfeit_verdict(game, seats, bots)
  if not verdict then
    play_out(game, played, seats, header, round)
    verdict, forfeit = forfeit_verdict(game, seats, bots)
  end
  if not (verdict or played.state:over()) then
    verdict = { winner = "draw", why = ("unfinished after %d moves"):format(MAX_MOVES) }
  end

  local winner, tags = verdict and verdict.winner or assert(played.state:winner()), {}
  local result = { winner = winner, forfeit = forfeit, failures = {}, time = {}, nodes = {} }
  for _, seat in ipairs(seats) do
    seat:conclude(played.state, verdict)
    tags[text.capital(seat.name)], result.failures[seat.name] = seat.player.spec, seat.failure
    result.time[seat.name], result.nodes[seat.name] = seat:means()
  end
  -- Games that begin alike but draw other lots are no repeats.
  local given = game.plan.lots and #played.moves or opening and #opening.moves or header.opening
  result.key = Repeats.key(played.moves, given, winner .. (opening and opening.position or ""))
  result.record =
    { game = game, start = played.start, moves = played.moves, tags = tags, comments = {}, verdict = verdict }
  return result
end

return bout
