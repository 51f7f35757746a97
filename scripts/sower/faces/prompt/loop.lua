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
local public = require "sower.faces.public"
local spelling = require "sower.base.spelling"
local terminal = require "sower.terminal"
local text = require "sower.base.text"
local typed = require "sower.faces.prompt.typed"

local loop = {}

-- Lua may play on `state`, or set it; the game on the table follows.
local function adopt_state(session, state)
  if type(state) ~= "userdata" or not pcall(session.state.key, state) or tostring(state) == tostring(session.state) then
    return
  end
  local walker, moves = state:copy(), {}
  while walker:last_move() do
    moves[#moves + 1] = walker:last_move()
    walker:undo()
  end
  for i = 1, #moves // 2 do
    moves[i], moves[#moves + 1 - i] = moves[#moves + 1 - i], moves[i]
  end
  session:begin {
    game = session.game,
    start = session.game:position(tostring(walker)),
    moves = moves,
    tags = session.tags,
    comments = {},
  }
  session.changed = true
end

local function run_lua(session, env, source, line)
  env.game, env.state = public.game(session.game), session.state:copy()
  lua.run(source, env, line)
  adopt_state(session, env.state)
end

local function run_command(session, entry, rest)
  if rest ~= "" and not entry.takes then errors.fail("`%s` takes nothing after it", entry.name) end
  if rest == "" and entry.takes and not entry.takes:find "^%[" then
    errors.fail("write `%s %s`", entry.name, entry.takes)
  end
  entry.run(session, rest)
end

local function play(session, line)
  local move = commands.move_from(session, line)
  if move then session:play(move) end
end

local function refuse_word(session, word, line)
  local names = typed.legal_moves(session.state)
  if word:find "^%a%a?%d+[-+]?$" then
    local meant = text.series(typed.meanings(session.state, word:lower()), "or")
    errors.fail("`%s` is not a move: type one move a line, as just %s", text.excerpt(line), meant)
  end
  for _, entry in ipairs(commands.list) do
    names[#names + 1] = entry.name
  end
  local hint, game =
    spelling.suggest(word, names), spelling.nearest(word, require("sower.game.catalogue").names "rules")
  if hint == "" and game then hint = ("; did you mean `new %s`?"):format(game) end
  errors.fail("there is no command `%s`%s", text.excerpt(word), hint ~= "" and hint or "; `help` lists them")
end

-- A line is a command, else a move, else an unknown bare word, else Lua. A word that the game is
-- waiting for comes before a command of the same name.
local function dispatch(session, env, line)
  local word, rest = line:match "^(%S+)%s*(.*)$"
  local is_chosen = #session.game.plan.words > 0 and lists.set(typed.legal_moves(session.state))[line:lower()]
  local entry = not is_chosen and commands.named[word:lower()]
  local is_lua = line:find "^=" or entry and rest:find "^[=(]" or not (entry or is_chosen) and lua.is_keyword(word)
  if is_lua then return run_lua(session, env, line:gsub("^=", ""), line) end

  local numbered = typed.numbered_moves(line)
  local is_move = not entry and (numbered or typed.move(session.game, session.state, line))
  local is_bare = line:find "^[%a_][%w_-]*$" or line:find "^%a[%w+-]*%s+[%w./~]"
  if not (entry or is_move or is_bare and env[word] == nil and word ~= "game" and word ~= "state") then
    return run_lua(session, env, line, line)
  end
  input.remember(line)
  if entry then return run_command(session, entry, rest) end
  if not is_move then return refuse_word(session, word, line) end
  for _, move in ipairs(numbered or { line }) do
    play(session, move)
  end
end

local function report(session, problem, unasked)
  local thinker = session.thinker
  session.thinker = nil
  Process.stop_all()
  local retry = thinker and " `go` lets the bot try again." or ""
  problem = errors.from(type(problem) == "table" and not problem.kind and lua.show(problem) or problem)
  if problem.kind == "aborted" then return out.say("The move was not played." .. retry) end

  if problem.kind == "interrupted" then
    input.discard()
    out.warn("\nInterrupted." .. retry)
  else
    local scripts = { session.game.script }
    for _, bot in pairs(session.bots) do
      scripts[#scripts + 1] = bot.script
    end
    local is_prose = not (problem.file or problem.position or problem.message:find "\n")
      and (input.interactive or problem.kind == "illegal")
    if unasked and not thinker and problem.move then out.warn "In trying each move, to list the legal ones:" end
    out.warn(
      is_prose and layout.wrap(problem.message, out.width() - 1)
        or require("sower.view.failure").describe(problem, scripts)
    )
  end
  if problem.position then
    session.failure, session.paused = { message = tostring(problem), side = thinker }, true
    local advice = thinker and "; `go` asks the bot again, or you can move for it." or "."
    out.warn("The game is as it was. `debug` stops at the error" .. advice)
  end
  if thinker and session.bots[thinker] then session.bots[thinker] = session.bots[thinker]:close() end
end

local function attempt(session, f, ...)
  local ok, problem = terminal.guard(f, ...)
  if not ok then terminal.guard(report, session, problem, f == session.advance) end
  return ok
end

local function housekeeping(session)
  if session.changed and input.interactive and not session.cannot_autosave then
    session.changed, session.cannot_autosave = false, true -- until it has worked: complain only once
    autosave.write(session, function(path) commands.save(session, path, true) end)
    session.cannot_autosave = false
  end
end

local function greet(session)
  local game, example = session.game, typed.legal_moves(session.state)[1]
  local home = require("sower.view.about").home(game)
  out.say("%s%s", out.paint("bold", game.name), home ~= "" and (" (%s)"):format(home) or "")
  local ways = (example or ""):find "[-+]$" and " (+ sows counterclockwise, - clockwise)" or ""
  out.paragraph(
    ("Type a move such as %s%s. `rules` explains the game, `hint` suggests a move, `level` sets the computer's strength, and `help` lists the rest."):format(
      example or "a1",
      ways
    )
  )
  if not session.autosave and autosave.latest(session) then out.say "`resume` brings back your last game." end
end

---@param session sower.Session
---@return boolean ok false if a game between bots stopped on a script's error
function loop.run(session)
  local env = setmetatable({ sower = require "sower" }, { __index = _G })
  local function complete(before, word)
    env.game, env.state = public.game(session.game), session.state:copy()
    return require "sower.faces.prompt.complete"(session, env, before, word)
  end
  if input.interactive then attempt(session, greet, session) end
  while not session.done do
    attempt(session, housekeeping, session)
    if not attempt(session, session.advance, session) and session.unshown then
      attempt(session, session.show, session)
    end
    attempt(session, housekeeping, session)
    if session.uncompiled and #session.moves > 0 then
      session.uncompiled = false
      terminal.guard(require("sower.compiler.native").in_background, function()
        session.game:compile()
        for _, bot in pairs(session.bots) do
          bot:prepare(true)
        end
      end)
    end
    local side = not session:over() and session.state:turn() or "sower"
    local ok, line = terminal.guard(input.line, side .. "> ", complete)
    if ok and line == nil then break end
    if ok and line and line:find "%S" then attempt(session, dispatch, session, env, text.trim(line)) end
  end
  if input.interactive and not session.done then out.say "" end
  session:dismiss_bots()
  return session.seats.south == "human" or session.seats.north == "human" or not (session.failure and session.paused)
end

return loop
