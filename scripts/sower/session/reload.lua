-- Takes an edited rule file, and keeps as much of the game as the new rules agree with.
local Bot = require "sower.players.bot"
local Game = require "sower.game.game"
local contrast = require "sower.game.contrast"
local errors = require "sower.base.errors"
local lists = require "sower.base.lists"
local numbers = require "sower.records.numbers"
local visits = require "sower.session.visits"

local function load_anew(session)
  local game = Game.load(session.game.given)
  for _, who in pairs(session.seats) do
    if who ~= "human" then Bot.load(who, game, 0):close() end
  end
  local usual = tostring(session.start) == tostring(session.game:start())
  return game, usual and game:start() or game:position(tostring(session.start))
end

-- Side lines are kept as far as they are still legal.
local function legal_part(line, start)
  local state, moves = start:copy(), {}
  for i, move in ipairs(line.moves) do
    if not errors.try(state.play, state, move) then break end
    moves[i] = move
  end
  return lists.copy(line, { moves = moves })
end

---@param session sower.Session
return function(session)
  visits.come_back(session)
  local ok, game, start = errors.try(load_anew, session)
  if not ok then
    game.advice = "Nothing was reloaded: the old rules are still running."
    errors.throw(game)
  end
  local old, new, moves = session.start:copy(), start:copy(), {}
  local parting = tostring(old) ~= tostring(new) and #session.moves > 0 and {} or nil
  for i, move in ipairs(parting and {} or session.moves) do
    local legal, problem = errors.try(new.play, new, move)
    if not legal or tostring(new) ~= tostring(old:play(move)) then
      local why = legal and "now " .. contrast(new, old) or tostring(problem)
      parting = { number = numbers(session)[i], move = move, why = why }
      break
    end
    moves[i] = move
  end

  local rest = session.undone
  for i = #session.moves, #moves + 1, -1 do
    rest[#rest + 1] = session.moves[i]
  end
  local verdict = not parting and session.verdict
  local lines = lists.map(session.lines, function(line) return legal_part(line, start) end)
  session:begin(lists.copy(session, { game = game, start = start, moves = moves, verdict = verdict, lines = lines }))
  session.undone, session.paused = rest, parting ~= nil and not session:is_human(session.state:turn())
  session:emit { kind = "reloaded", parting = parting, left = #rest }
end
