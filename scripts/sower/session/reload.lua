-- Takes an edited rule file, and keeps as much of the game as the new rules agree with.
local Bot = require "sower.players.bot"
local Game = require "sower.game.game"
local contrast = require "sower.game.contrast"
local errors = require "sower.base.errors"
local out = require "sower.faces.out"
local text = require "sower.base.text"

local reload = {}

local function load_anew(session)
  local game = Game.load(session.game.given)
  for _, who in pairs(session.seats) do
    if who ~= "human" then Bot.load(who, game, 0):close() end
  end
  local usual = tostring(session.start) == tostring(session.game:start())
  return game, usual and game:start() or game:position(tostring(session.start))
end

---@param session sower.Session
function reload.run(session)
  local ok, game, start = errors.try(load_anew, session)
  if not ok then
    game.advice = "Nothing was reloaded: the old rules are still running."
    errors.throw(game)
  end
  local old, new, moves, parting = session.start:copy(), start:copy(), {}, nil
  if tostring(old) ~= tostring(new) and #session.moves > 0 then
    parting = "The new rules part from this game before move 1: they start from another position."
  end
  for i, move in ipairs(parting and {} or session.moves) do
    local legal, problem = pcall(new.play, new, move)
    if not legal or tostring(new) ~= tostring(old:play(move)) then
      local why = legal and "now " .. contrast(new, old) or problem
      parting = ("The new rules part from this game at move %d, %s: %s."):format(i, move, text.safe(why))
      break
    end
    moves[i] = move
  end

  local rest = session.undone
  for i = #session.moves, #moves + 1, -1 do
    rest[#rest + 1] = session.moves[i]
  end
  session:begin {
    game = game,
    start = start,
    moves = moves,
    tags = session.tags,
    comments = session.comments,
    verdict = not parting and session.verdict or nil,
  }
  session.undone, session.paused = rest, parting ~= nil and session.seats[session.state:turn()] ~= "human"
  out.say("Reloaded %s.", game.name)
  if parting then
    out.paragraph(parting)
    out.paragraph(
      ("The game stands just before that; `redo` plays on under the new rules, with %s to come."):format(
        text.count(#rest, "move")
      )
    )
  end
end

return reload
