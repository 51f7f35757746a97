-- Plays one game between bots. Each gets a process of its own for the game, forked from a copy
-- that has been loaded and compiled but has never played.
local Bot = require "sower.players.bot"
local Process = require "sower.os.process"
local chance = require "sower.analysis.chance"
local errors = require "sower.base.errors"
local json = require "dkjson"
local sides = require "sower.game.sides"
local statistics = require "sower.base.statistics"
local system = require "sower.system"

local bout = {}

local MAX_MOVES = 10000
local GRACE = 0.25 -- seconds for a late bot to say where it was, before it is killed

-- The rules may be what failed inside a bot's search. If they fail again alone, they are.
local function blame_rules(game, position, move)
  local ok, problem = errors.try(function()
    local state = game:position(position)
    return move and state:play(move) or state:moves()
  end)
  return not ok and problem.in_rules and problem or nil
end

-- Returns a function that asks the bot for a move, and gives that or a forfeit; and the process.
local function isolate(bot, budget, seed)
  local sent = 0
  local child = Process.fork(function(parent)
    local state = bot.game:start()
    bot:reseed(seed)
    for line in parent:lines() do
      for move in line:gmatch "%S+" do
        state:play(move)
      end
      local ok, answer = errors.try(bot.move, bot, state, budget)
      local reply = ok and { move = answer } or { failure = answer }
      parent:send(json.encode(reply) --[[@as string]])
    end
  end)
  local function ask(state, moves)
    local allowed = Bot.allowance(budget) / 1000 + GRACE
    child:send(table.concat(moves, " ", sent + 1), allowed)
    sent = #moves
    local line, trouble = child:receive(system.now() + allowed)
    local cause = trouble == "late" and "ran out of time" or "crashed"
    if not line then return nil, ("%s:%d: %s\n  position: %s"):format(bot.place.file, bot.place.line, cause, state) end
    local reply = json.decode(line) --[[@as table]]
    local fault = reply.failure
      and reply.failure.in_rules
      and blame_rules(bot.game, reply.failure.position, reply.failure.move)
    if fault then errors.throw(fault) end
    return reply.move, reply.failure and require("sower.view.failure").describe(errors.from(reply.failure))
  end
  return ask, child
end

local function asker_of(engine, budget)
  return function(state)
    local ok, answer = errors.try(engine.move, engine, state, budget)
    if ok then return answer end
    return nil, tostring(answer)
  end
end

---@class sower.Bout
---@field record sower.Record
---@field winner string
---@field forfeit? string what the loser did wrong
---@field time table<string, number> by side: mean milliseconds for a move

---Raises if the rules fail.
---@param game sower.Game
---@param bots table<string, sower.Player> by side
---@param opening string[]
---@param budget sower.Budget
---@param seed integer
---@return sower.Bout
function bout.play(game, bots, opening, budget, seed)
  local state, moves, seats, verdict, forfeit = game:start(), {}, {}, nil, nil
  for i, move in ipairs(opening) do
    moves[i] = state:play(move):last_move()
  end
  for _, side in ipairs(sides.BOTH) do
    local seat = { seconds = 0, moves = 0, ask = asker_of(bots[side], budget) }
    if bots[side].script then
      seat.ask, seat.process = isolate(bots[side], budget, chance.seed(seed, side))
    end
    seats[side] = seat
  end
  while not state:over() and not verdict do
    local side, move = state:turn(), "pass"
    if state:moves()[1] ~= "pass" then
      local seat, began = seats[side], system.now()
      move, forfeit = seat.ask(state, moves)
      seat.seconds, seat.moves = seat.seconds + system.now() - began, seat.moves + 1
    end
    if forfeit then
      verdict = { winner = sides.OTHER[side], why = "forfeit: " .. forfeit }
    else
      moves[#moves + 1] = state:play(move):last_move()
      if #moves >= MAX_MOVES and not state:over() then
        verdict = { winner = "draw", why = ("unfinished after %d moves"):format(MAX_MOVES) }
      end
    end
  end
  local time, tags = {}, { South = bots.south.spec, North = bots.north.spec }
  for side, seat in pairs(seats) do
    if seat.process then seat.process:stop() end
    time[side] = statistics.round(1000 * seat.seconds / math.max(1, seat.moves), 2)
  end
  return {
    record = { game = game, start = game:start(), moves = moves, tags = tags, comments = {}, verdict = verdict },
    winner = verdict and verdict.winner or assert(state:winner()),
    forfeit = forfeit,
    time = time,
  }
end

return bout
