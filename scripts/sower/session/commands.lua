-- All that a session can be told to do. Each function is a command's `kind`; it takes the session and
-- the command, and its comment names the command's other fields and the events that it causes.
local Game = require "sower.game.game"
local autosave = require "sower.session.autosave"
local errors = require "sower.base.errors"
local lists = require "sower.base.lists"
local picture = require "sower.game.picture"
local sides = require "sower.game.sides"
local text = require "sower.base.text"

---@type table<string, fun(session: sower.Session, command: table)>
local commands = {}

---Changes nothing.
function commands.look() end

-- Playing

---{ move } -> moved: a sower.Told, with `by` and `thought`
function commands.move(session, command) session:play(command.move, "person") end

local function pass(session)
  local key, _, failure = session.state:key(), session:legal_moves()
  if failure then errors.throw(failure) end
  if session.passes[key] then errors.fail "neither player can move, and the rules do not end the game" end
  session.passes[key] = true
  session:play("pass", "rules")
end

local function think(session, command)
  local side = session.state:turn()
  local is_asked = session.thinking == side
  session.thinking = side
  local thinker = session:thinker(side)
  if not is_asked then
    -- Only a clock is worth waiting for the compiler.
    if thinker.player.script then thinker.player:prepare(command.compile == true and session.time ~= nil) end
    session.script = thinker.player.script
    thinker:ask(session, session:budget(), { stops = command.stops })
  end
  local report = thinker:poll(command.seconds or 0) or {}
  if report.failure then errors.throw(report.failure) end
  if report.notice then session:emit { kind = "printed", text = report.notice } end
  if report.stopped then session:emit { kind = "trapped", side = side, why = report.stopped.why } end
  if report.move then
    session.thinking = nil
    session:play(report.move, "bot", type(report.thought) == "string" and report.thought or nil)
  end
end

---{ seconds?, compile?, stops? } -> moved, printed { text } or trapped { side, why? }
---Takes one step of whatever is due: plays a forced pass, sets a bot thinking, or plays the move that
---it has chosen. It waits for the bot only for `seconds`, and for the compiler only if `compile` is set.
function commands.advance(session, command)
  if not session:due() then return end
  local ok, problem = errors.try(session:due() == "bot" and think or pass, session, command)
  if ok then return end
  problem.bot = session.thinking
  commands.pause(session, command)
  errors.throw(problem)
end

---Stops the bot that is thinking. Bots then wait for `go`, or for a move.
function commands.pause(session)
  session:dismiss(session.thinking)
  session.paused, session.passes = true, {}
end

function commands.go(session) session.paused = false end

-- Whether `undo` and `redo` have come to a person's choice. With no person seated, any choice will do.
local function is_landing(session)
  local no_human = not session:is_human "south" and (not session:is_human "north" or session.game.plan.players == 1)
  return session.state:over()
    or (no_human or session:is_human(session.state:turn())) and session:legal_moves()[1] ~= "pass"
end

----> undone { count }, which is 0 if only a resignation was taken back
function commands.undo(session)
  if not session.verdict and #session.moves == 0 then errors.fail "there is no move to take back" end
  session:dismiss(session.thinking)
  local count = 0
  while not session.verdict and #session.moves > 0 and (count == 0 or not is_landing(session)) do
    session.state = session.state:copy():undo()
    count, session.undone[#session.undone + 1] = count + 1, table.remove(session.moves)
  end
  session.verdict, session.changed, session.passes = nil, true, {}
  session.paused = not (session:is_human(session.state:turn()) and is_landing(session))
  session:emit { kind = "undone", count = count }
end

----> moved, for each move
function commands.redo(session)
  if #session.undone == 0 then errors.fail "there is no move to redo" end
  repeat
    session:play(session.undone[#session.undone], "person")
  until #session.undone == 0 or is_landing(session)
  session.paused = #session.undone > 0 and not session:is_human(session.state:turn())
end

----> resigned { side }: the side to move, or the person who plays a bot
function commands.resign(session)
  if session:over() then errors.fail "the game is already over" end
  local side = assert(session.state:turn())
  if not session:is_human(side) and session:is_human(sides.OTHER[side]) then side = sides.OTHER[side] end
  session:dismiss(session.thinking)
  session.verdict, session.changed = { winner = sides.OTHER[side], why = text.capital(side) .. " resigned" }, true
  session:emit { kind = "resigned", side = side }
end

---{ move? } -> previewed: a sower.Told, for that move or for each of the last turn
function commands.preview(session, command)
  local game, state, moves = session.game, session.state, { command.move }
  if not command.move then
    if #session.moves == 0 then errors.fail "no move has been played yet; name one to see it, as in `step c1`" end
    repeat
      moves, state = { state:last_move(), table.unpack(moves) }, state:copy():undo()
    until #moves == #session.moves or game.plan.players == 1 or state:copy():undo():turn() ~= state:turn()
  end
  for _, move in ipairs(moves) do
    local told = picture.move(game, state, game:events(state, move))
    told.kind, state = "previewed", state:copy():play(move)
    session:emit(told)
  end
end

-- Setting up

---{ side, who }: "human", or a bot's spec
function commands.seat(session, command)
  local side, who = command.side, command.who
  local is_human = who:lower() == "human" or who:lower() == "me"
  if is_human then session:dismiss(side) end
  session.seats[side] = is_human and "human" or session:thinker(side, who).player.spec
  session.chosen, session.paused = true, false
end

---{ game? } -> begun
function commands.new(session, command)
  session:begin { game = command.game and Game.load(command.game) or session.game }
  session.seed = session.seed + 1
end

---{ line } -> begun, settled { steps }: what the end rules did to the position
function commands.position(session, command)
  local game = session.game
  local events, state = game:listen(nil, game.position, game, command.line)
  session:begin { game = game, start = state }
  session:emit { kind = "settled", steps = picture.steps(game, events) }
end

---{ start, moves } -> begun. Another line of play for the same record.
function commands.replace(session, command)
  local start, kept = session.game:position(command.start), lists.shared(session.moves, command.moves)
  if tostring(start) ~= tostring(session.start) then kept = -1 end
  session:begin(lists.copy(session, { start = start, moves = command.moves, verdict = false }))
  session:branch(kept)
  session.changed, session.file = true, kept > 0 and session.file or nil
end

---{ path }
function commands.save(session, command) require("sower.records.record").save(session:record(true), command.path) end

---{ path } -> begun, loaded { notice? }
function commands.load(session, command)
  local saved = require("sower.records.record").load(command.path)
  session:begin(saved)
  -- A bot should not play on in a game that is only being looked at.
  session.named, session.paused = true, not session:over() and not session:is_human(session.state:turn())
  session:emit { kind = "loaded", notice = saved.notice }
end

----> begun, loaded. The game that was last saved automatically, with its players.
function commands.resume(session)
  local path = autosave.latest(session) or errors.fail "there is no game to resume"
  commands.load(session, { path = path })
  session.seats = { south = session.tags.South or "human", north = session.tags.North or "human" }
  session.chosen, session.named, session.file, session.paused = true, nil, path, false
end

----> begun, reloaded { left, parting? { number?, move?, why? } }. A parting with no move is at the start.
commands.reload = require "sower.session.reload"

return commands
