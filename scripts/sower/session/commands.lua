-- All that a session can be told to do. Each function is a command's `kind`; it takes the session and
-- the command, and its comment names the command's other fields and the events that it causes.
-- More are in visits.lua, judging.lua and exercises.lua.
local Game = require "sower.game.game"
local autosave = require "sower.session.autosave"
local certainty = require "sower.analysis.certainty"
local core = require "sower.core"
local errors = require "sower.base.errors"
local exercises = require "sower.session.exercises"
local judging = require "sower.session.judging"
local lists = require "sower.base.lists"
local picture = require "sower.game.picture"
local text = require "sower.base.text"
local visits = require "sower.session.visits"

---@type table<string, fun(session: sower.Session, command: table)>
local commands = lists.copy(lists.copy(visits.commands, exercises.commands), judging)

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

-- The lots depend only on the seed and on how far the game has come, so `undo` does not draw new ones.
local function draw_lots(session)
  local number = core.hash(("%d %d"):format(session.seed, #session.moves))
  session:play(session.undone[#session.undone] or session.game:lot(session.state, number), "rules")
end

local function wait_for_work(session, command)
  local work = session.work
  local report = work:poll(command.seconds or 0) or {}
  if report.notice then session:emit { kind = "printed", text = report.notice, once = true } end
  if not report.ended then return end
  session:stop_work()
  if report.failure then errors.throw(report.failure) end
  work.done(report.result)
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
---Takes one step of whatever is due: plays a forced pass, draws lots, sets a bot thinking, plays the
---move that it has chosen, or gives the events of work that has ended. It waits for the bot or the work
---only for `seconds`, and for the compiler only if `compile` is set.
function commands.advance(session, command)
  local due = session:due()
  if due == "work" then return wait_for_work(session, command) end
  if not due then return end
  local by_rules = session.state:turn() == "chance" and draw_lots or pass
  local ok, problem = errors.try(due == "bot" and think or by_rules, session, command)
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

---Drops the work that is under way, if any.
function commands.stop(session) session:stop_work() end

function commands.go(session)
  if session.exercise and not session.exercise.task.solved then errors.fail "this move is yours to find" end
  if session.away then session.away.live = true end
  session.paused = false
end

local function first_human(session)
  for _, side in ipairs(session:sides()) do
    if session:is_human(side) then return side end
  end
end

-- Whether `undo` and `redo` have come to a person's choice. With no person seated, any choice will do.
local function is_landing(session)
  local side = session.state:turn()
  local is_choice = side ~= "chance" and session:legal_moves()[1] ~= "pass"
  return session.state:over() or is_choice and (session:is_human(side) or not first_human(session))
end

----> undone { count }, which is 0 if only a resignation was taken back. Away from the game, it steps back.
function commands.undo(session)
  if session.away then return commands.visit(session, { by = -1 }) end
  if not session.verdict and #session.moves == 0 then errors.fail "there is no move to take back" end
  session:dismiss(session.thinking)
  local count = 0
  while not session.verdict and #session.moves > 0 and (count == 0 or not is_landing(session)) do
    session.state = session.state:copy():undo()
    count, session.undone[#session.undone + 1] = count + 1, table.remove(session.moves)
  end
  session.verdict, session.review, session.changed, session.passes = nil, nil, true, {}
  session.decided = certainty.of(session.game, session.state) and session.decided
  session.paused = not (session:is_human(session.state:turn()) and is_landing(session))
  session:emit { kind = "undone", count = count }
  session:look_for_decision()
end

----> moved, for each move
function commands.redo(session)
  if session.away then return commands.visit(session, { by = 1 }) end
  if #session.undone == 0 then errors.fail "there is no move to redo" end
  repeat
    session:play(session.undone[#session.undone], "person")
  until #session.undone == 0 or is_landing(session)
  session.paused = #session.undone > 0 and not session:is_human(session.state:turn())
end

---{ side? } -> resigned { side }: unless one is named, the side to move, or the person who plays a bot
---Of several others, the one with the highest score wins.
function commands.resign(session, command)
  if session.away then errors.fail "this is not the game itself; go back to it first" end
  if session:over() then errors.fail "the game is already over" end
  local state, side, winner = session.state, command.side or assert(session.state:turn()), nil
  if not (command.side or session:is_human(side)) then side = first_human(session) or side end
  if not session.seats[side] then errors.fail "nobody is to move, so nobody can resign" end
  for _, other in ipairs(session:sides()) do
    if other ~= side and (not winner or state:score(other) > state:score(winner)) then winner = other end
  end
  session:dismiss(session.thinking)
  session.verdict, session.changed = { winner = winner or "north", why = text.capital(side) .. " resigned" }, true
  session:emit { kind = "resigned", side = side }
end

---{ move? } -> previewed: a sower.Told, for that move or for each of the last turn
function commands.preview(session, command)
  local game, state, moves = session.game, session.state, { command.move }
  if not command.move then
    if #session.moves == 0 then errors.fail "no move has been played yet; name one to see it, as in `step c1`" end
    repeat
      moves, state = { state:last_move(), table.unpack(moves) }, state:copy():undo()
      local side = state:turn()
    until #moves == #session.moves
      or side ~= "chance" and (game.plan.players == 1 or state:copy():undo():turn() ~= side)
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
  if not session.seats[side] then errors.fail("%s has no %s", session.game.name, text.capital(text.excerpt(side))) end
  if is_human then session:dismiss(side) end
  session.seats[side] = is_human and "human" or session:thinker(side, who).player.spec
  session.chosen, session.paused = true, session.away ~= nil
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
  if session.away and kept >= 0 then
    for _ = kept + 1, #session.moves do
      session.state, session.moves[#session.moves] = session.state:copy():undo(), nil
    end
    visits.keep_moves(session)
    for i = kept + 1, #command.moves do
      session:play(command.moves[i], "person")
    end
    return session:emit { kind = "visited" }
  end
  visits.come_back(session)
  session:begin(
    lists.copy(session, { start = start, moves = command.moves, verdict = false, lines = kept < 0 and {} or nil })
  )
  session:branch(kept)
  session.changed, session.file = true, kept > 0 and session.file or nil
end

---{ path, notation? }
function commands.save(session, command)
  require("sower.records.record").save(
    session:record(true),
    command.path,
    command.notation and { notation = command.notation }
  )
end

---{ path, notation?, number? } or { record } -> begun, loaded { notice? }
function commands.load(session, command)
  local wanted = { game = session.game, notation = command.notation, number = command.number }
  local saved = command.record or require("sower.records.record").load(command.path, wanted)
  session:begin(saved)
  if session.reseats and not session.chosen then require "sower.session.reseat"(session) end
  -- A bot should not play on in a game that is only being looked at.
  session.named, session.paused = true, not session:over() and not session:is_human(session.state:turn())
  session:emit { kind = "loaded", notice = saved.notice }
end

----> begun, loaded. The game that was last saved automatically, with its players.
function commands.resume(session)
  local path = autosave.latest(session) or errors.fail "there is no game to resume"
  commands.load(session, { path = path })
  for side in pairs(session.seats) do
    local who = tostring(session.tags[text.capital(side)] or "human")
    if require("sower.players.bot").is_program(who) and not autosave.is_own(path) then
      local advice = "Sower did not save this game itself, so it starts no program. To seat this one, type: %s %s"
      session:emit { kind = "printed", text = advice:format(side, text.line(who)) }
      who = "human"
    end
    session.seats[side] = who
  end
  session.chosen, session.named, session.file, session.paused = true, nil, path, false
end

----> begun, reloaded { left, parting? { number?, move?, why? } }. A parting with no move is at the start.
commands.reload = require "sower.session.reload"

return commands
