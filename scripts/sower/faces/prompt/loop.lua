-- The prompt: reads a line, decides what it is, and survives whatever that does.
local Process = require "sower.os.process"
local autosave = require "sower.session.autosave"
local commands = require "sower.faces.prompt.commands"
local errors = require "sower.base.errors"
local input = require "sower.faces.prompt.input"
local layout = require "sower.base.layout"
local lists = require "sower.base.lists"
local lua = require "sower.faces.prompt.lua"
local out = require "sower.faces.out"
local pasted = require "sower.faces.prompt.pasted"
local public = require "sower.faces.public"
local spelling = require "sower.base.spelling"
local terminal = require "sower.terminal"
local text = require "sower.base.text"
local typed = require "sower.faces.prompt.typed"

local loop = {}

-- Lua may play on `state`, or set it; the game on the table follows.
local function adopt_state(screen, state)
  local is_state = type(state) == "userdata" and errors.try(screen.session.state.key, state)
  if not is_state or tostring(state) == screen.now.board.line then return end
  local walker, moves = state:copy(), {}
  while walker:last_move() do
    table.insert(moves, 1, walker:last_move())
    walker:undo()
  end
  screen:run { kind = "replace", start = tostring(walker), moves = moves }
end

local function offer_game(screen, env)
  env.game, env.state = public.game(screen.session.game), screen.session.state:copy()
end

local function run_lua(screen, env, source, line)
  offer_game(screen, env)
  lua.run(source, env, line)
  adopt_state(screen, env.state)
end

local function run_command(screen, entry, rest)
  if rest ~= "" and not entry.takes then errors.fail("`%s` takes nothing after it", entry.name) end
  if rest == "" and entry.takes and not entry.takes:find "^%[" then
    errors.fail("write `%s %s`", entry.name, entry.takes)
  end
  entry.run(screen, rest)
end

local function refuse_word(screen, word, line)
  if word:find "^%a%a?%d+[-+]?$" then
    local meant = text.series(typed.meanings(screen.now.legal, word:lower()), "or")
    errors.fail("`%s` is not a move: did you mean %s?", text.excerpt(line), meant)
  end
  local hint = spelling.suggest(word, commands.and_moves(screen))
  local game = spelling.nearest(word, require("sower.game.catalogue").names "rules")
  if hint == "" and game then hint = ("; did you mean `new %s`?"):format(game) end
  errors.fail("there is no command `%s`%s", text.excerpt(word), hint ~= "" and hint or "; `help` lists them")
end

-- A command that is newer than a user's script gives way to its variables, and to Lua's own words.
local function is_taken(entry, env, word, rest)
  if commands.FIRST_RELEASED[word:lower()] then return false end
  return rawget(env, word) ~= nil or rest ~= "" and not entry.takes and (lua.is_keyword(word) or env[word] ~= nil)
end

local function is_command(line) return commands.named[(line:match "%S+" or ""):lower()] end

-- A line is a command, else a move, else an unknown bare word, else Lua. A word that the game is
-- waiting for comes before a command of the same name.
local function dispatch(screen, env, line)
  local word, rest = line:match "^(%S+)%s*(.*)$"
  local is_chosen = #screen.session.game.plan.words > 0 and lists.set(screen.now.legal)[line:lower()]
  local entry = not is_chosen and commands.named[word:lower()]
  local is_lua = line:find "^="
    or entry and (rest:find "^[=(]" or is_taken(entry, env, word, rest))
    or not (entry or is_chosen) and lua.is_keyword(word)
  if is_lua then return run_lua(screen, env, line:gsub("^=", ""), line) end

  local play = not entry and pasted.action(screen, line, env, is_command)
  local is_bare = line:find "^[%a_][%w_-]*$" or line:find "^%a[%w+-]*%s+[%w./~]"
  if not (entry or play or is_bare and env[word] == nil and word ~= "game" and word ~= "state") then
    return run_lua(screen, env, line, line)
  end
  input.remember(line)
  if entry then return run_command(screen, entry, rest) end
  if not play then return refuse_word(screen, word, line) end
  play()
end

-- `unasked` says that it happened while bots and forced passes were being played.
local function report(screen, problem, unasked)
  local session = screen.session
  problem = errors.from(type(problem) == "table" and not problem.kind and lua.show(problem) or problem) --[[@as sower.Failure]]
  local bot = problem.bot or session.thinking
  Process.stop_all()
  if screen.debugger and (unasked or problem.position or problem.kind == "aborted") then screen.debugger.mode = nil end
  if problem.kind == "interrupted" then screen:run { kind = "stop" } end
  screen:run { kind = (unasked or problem.position) and "pause" or "look" }
  screen:tell_turn()
  local retry = bot and " `go` lets the bot try again." or ""
  if problem.kind == "aborted" then return out.say("The move was not played." .. retry) end
  if problem.kind == "interrupted" then
    input.discard()
    return out.warn("\nInterrupted." .. retry)
  end

  local is_prose = not (problem.file or problem.position or problem.message:find "\n")
    and (input.interactive or problem.kind == "illegal")
  if unasked and not bot and problem.move then out.warn "In trying each move, to list the legal ones:" end
  out.warn(
    is_prose and layout.wrap(problem.message, out.width() - 1)
      or require("sower.view.failure").describe(problem, { session.game.script, session.script })
  )
  if problem.position then
    screen.failure = problem
    local advice = { problem.kind ~= "engine" and "`debug` stops at the error" or nil }
    advice[#advice + 1] = bot and "`go` asks the bot again, or you can move for it" or nil
    out.warn(("The game is as it was. %s."):format(table.concat(advice, "; ")))
  end
end

local function attempt(screen, f, ...)
  local ok, problem = terminal.guard(f, ...)
  if not ok and not terminal.guard(report, screen, problem, f == screen.advance) then
    terminal.guard(out.warn, problem)
  end
  return ok
end

local function greet(screen)
  local example = screen.now.legal[1]
  out.say(require("sower.view.about").title(screen.session.game, out.style()))
  local is_first = not autosave.latest(screen.session) and not screen.session.file
  if is_first then
    out.say(
      ("New to %s? Type %s: it teaches the game in a few minutes."):format(
        screen.session.game.name,
        out.paint("bold", "learn")
      )
    )
  end
  local ways = (example or ""):find "[-+]$" and " (+ sows counterclockwise, - clockwise)" or ""
  out.paragraph(
    ("Type a move such as %s%s. %s the game, `hint` suggests a move, `level` sets the computer's strength, and `help` lists the rest."):format(
      example or "a1",
      ways,
      is_first and "`rules` explains" or "`learn` and `rules` explain"
    )
  )
  if not screen.session.file and autosave.latest(screen.session) then out.say "`resume` brings back your last game." end
end

local function compile(session)
  session.game:compile()
  local _ <close> = session.exercise and require("sower.analysis.judge").open(session.game, true)
  for _, thinker in pairs(session.thinkers) do
    if thinker.player.script then thinker.player:prepare(true) end
  end
end

---@param screen sower.Screen
---@return boolean ok false if a game between bots stopped on a script's error
function loop.run(screen)
  local env, compiled = setmetatable({ sower = require "sower" }, { __index = _G }), nil
  local function complete(before, word)
    offer_game(screen, env)
    return require "sower.faces.prompt.complete"(screen, env, before, word)
  end
  if input.interactive and not (screen.now.exercise or screen.session.reseats) then attempt(screen, greet, screen) end
  while not screen.done do
    if not attempt(screen, screen.advance, screen) and screen.unshown then attempt(screen, screen.show, screen) end
    if input.interactive and compiled ~= screen.session.game and (screen.now.moves[1] or screen.now.exercise) then
      compiled = screen.session.game
      terminal.guard(require("sower.compiler.native").in_background, function() compile(screen.session) end)
    end
    if compiled then require("sower.compiler.native").relay_notices() end
    local mover = not (screen.now.over or screen.resting) and screen.now.board.turn
    local ok, line = terminal.guard(input.line, (mover or "sower") .. "> ", complete, screen.web)
    screen.top = out.lines
    if ok and line == nil then break end
    if ok and line and not line:find "%S" and (screen.now.exercise or {}).solved then
      attempt(screen, screen.await, screen, { kind = "next" })
    elseif ok and line and line:find "%S" then
      attempt(screen, dispatch, screen, env, text.trim(line))
    end
  end
  if input.interactive and not screen.done then out.say "" end
  return not (screen:is_watching() and screen.failure and screen.now.paused)
end

return loop
