-- The prompt's commands, in the order that `help` lists them.
local Game = require "sower.game.game"
local autosave = require "sower.session.autosave"
local errors = require "sower.base.errors"
local files = require "sower.os.files"
local holes = require "sower.game.holes"
local input = require "sower.faces.prompt.input"
local layout = require "sower.base.layout"
local out = require "sower.faces.out"
local sides = require "sower.game.sides"
local spec = require "sower.game.spec"
local story = require "sower.view.story"
local system = require "sower.system"
local text = require "sower.base.text"
local typed = require "sower.faces.prompt.typed"

---@class sower.Command
---@field name string
---@field takes? string its argument, as `help` shows it; in brackets if it may be left out
---@field help string
---@field run fun(session: sower.Session, rest: string)
---@field group string

local commands = { list = {}, named = {} }

local RULES_HEIGHT, HELP_HEIGHT = 50, 46 -- a shorter screen gets the gist

local group

local function command(usage, help, run, ...)
  local name, takes = usage:match "^(%S+) ?(.*)$"
  local entry = { name = name, takes = takes ~= "" and takes or nil, help = help, run = run, group = group }
  table.insert(commands.list, entry)
  for _, word in ipairs { name, ... } do
    commands.named[word] = entry
  end
end

-- The rarer commands load their code when they are first used.
local function from(module, name)
  return function(...) return require(module)[name](...) end
end

---The one move that a player means, after asking for the direction if need be.
---@param session sower.Session
---@param line string
---@return string?
function commands.move_from(session, line)
  local move = typed.move(session.game, session.state, line)
    or errors.fail("`%s` is not a move; `moves` lists them", text.excerpt(line))
  local meanings = typed.meanings(session.state, move)
  if #meanings == 1 then return meanings[1] end
  local function towards(way) return holes.after(session.game.plan, session.state:turn() or "south", move, way) end
  local question = ("Which way: + (counterclockwise, to %s) or - (clockwise, to %s)? "):format(towards(1), towards(-1))
  if not input.interactive then out.say(question) end
  local answer = input.line(question)
  local way = answer and typed.way(answer)
  if way and way ~= "" then return move .. way end
  if answer and not way then input.push_back(answer) end
end

group = "Playing"

command("moves", "list the legal moves", function(session)
  local moves = session.state:moves()
  if #moves == 0 then
    out.say "There are none: the game is over."
  else
    out.paragraph(table.concat(moves, " "))
  end
end)

command("hint", "suggest a move", from("sower.faces.prompt.analysis", "hint"))

command("preview MOVE", "show what a move would do", function(session, rest)
  local move = commands.move_from(session, rest)
  if not move then return end
  local events, after = session.game:events(session.state, move)
  session:tell(session.state, move, events, "would play")
  session:draw(after, { before = session.state })
  out.say "That was a preview: nothing has been played."
end, "try")

-- The whole of the last turn: in Moruba, a sowing and the take that it earned.
local function last_turn(session)
  if #session.moves == 0 then errors.fail "no move has been played yet; name one to see it, as in `step c1`" end
  local before, first = session.state:copy():undo(), #session.moves
  while first > 1 and session.game.plan.players == 2 and before:copy():undo():turn() == before:turn() do
    before, first = before:undo(), first - 1
  end
  return before, table.move(session.moves, first, #session.moves, 1, {})
end

local function each_scene(session, rest, pause)
  local before, moves
  if rest == "" then
    before, moves = last_turn(session)
  else
    before, moves = session.state, { commands.move_from(session, rest) }
  end
  local scenes, state = {}, before
  for _, move in ipairs(moves) do
    local events
    events, state = session.game:events(state, move)
    for _, scene in ipairs(story.scenes(session.game, events)) do
      scenes[#scenes + 1] = { scene = scene, heading = scene.lap and ("%s, lap %d: "):format(move, scene.lap) or "" }
    end
  end
  for i, each in ipairs(scenes) do
    out.paragraph(each.scene.text, each.heading)
    session:draw(each.scene.state, { before = before, mid_move = true })
    before = each.scene.state
    if i < #scenes and not pause(#scenes) then break end
  end
  if rest ~= "" and moves[1] then out.say "That was a preview: nothing has been played." end
end

command("watch [MOVE]", "show the last turn, or this move, lap by lap", function(session, rest)
  each_scene(session, rest, function(count)
    io.stdout:flush()
    system.sleep(input.interactive and math.max(60, math.min(800, 15000 // count)) or 0)
    return true
  end)
end)

command("step [MOVE]", "the same, waiting for Enter after each lap", function(session, rest)
  each_scene(session, rest, function()
    local answer = input.line "Enter for the next lap, q to stop: "
    if answer and not answer:find "^%s*[qQ]?%s*$" then input.push_back(answer) end
    return answer and not answer:find "%S"
  end)
end)

command("undo", "go back to your last turn", function(session)
  if not session.verdict and #session.moves == 0 then errors.fail "there is no move to take back" end
  local count = 0
  while not session.verdict and #session.moves > 0 and (count == 0 or not session:waits()) do
    session.state = session.state:copy():undo()
    session.comments[#session.moves] = nil
    count, session.undone[#session.undone + 1] = count + 1, table.remove(session.moves)
  end
  out.say(count == 0 and "The game goes on." or ("Took back %s."):format(text.count(count, "move")))
  session.verdict, session.shown, session.unshown, session.changed = nil, nil, true, true
  session.paused = session.seats[session.state:turn()] ~= "human" or not session:waits()
  if session.paused then out.say "`go` lets play go on." end
end)

command("redo", "play again what was taken back", function(session)
  if #session.undone == 0 then errors.fail "there is no move to redo" end
  repeat
    session:play(session.undone[#session.undone])
  until #session.undone == 0 or session:waits()
  session.paused = #session.undone > 0 and session.seats[session.state:turn()] ~= "human"
end)

command("resign", "give up the game", function(session)
  if session:over() then errors.fail "the game is already over" end
  local side = session.state:turn()
  local other = sides.OTHER[side]
  if session.seats[side] ~= "human" and session.seats[other] == "human" then
    side, other = other, side
  end
  session.verdict, session.unshown, session.changed =
    { winner = other, why = text.capital(side) .. " resigned" }, true, true
end)

group = "Looking"

command("board", "show the board", function(session) session.unshown = true end, "show", "score")

command("flip", "turn the board round", function(session)
  session.flipped, session.unshown = not session.flipped, true
end)

command("rules [GAME]", "the rules, readings and options; `rules 6` is one rule", function(session, rest)
  local about, number = require "sower.view.about", rest:find "^%d+$" and math.tointeger(tonumber(rest))
  if number then return about.rule(session.game, number) end
  if rest ~= "" or out.fits(RULES_HEIGHT) then return about.show(rest == "" and session.game or Game.load(rest)) end
  about.rules(session.game)
  out.say("`rules %s` adds the source, our readings and the options.", text.line(session.game.id))
end)

command("history", "the moves so far", function(session)
  if #session.moves == 0 then return out.say "No move has been played yet." end
  out.say((require("sower.records.record").movetext(session)))
end)

command("analyse [MS]", "every legal move, with its value and line", from("sower.faces.prompt.analysis", "analyse"), "analyze")
command("review", "go through the game and mark the mistakes", from("sower.faces.prompt.analysis", "review"))

group = "Setting up"

command("new [GAME]", "start again, or start another game, such as moruba:holes=12", function(session, rest)
  session:new_game(rest == "" and session.game or Game.load(files.typed_path(rest)))
  session.seed = session.seed + 1
  out.say("A new game of %s.", session.game.name)
end)

command("games [WORD]", "list the games", function(_, rest)
  local filter = text.words(rest)
  require("sower.faces.commands.list").run { filter = filter }
end, "list")

command("level [N]", "the computer's strength, from 1 for beginners to 6", function(session, rest)
  local level = rest:match "^%d$" or rest ~= "" and errors.fail "write `level 1` to `level 6`"
  local bots = 0
  for _, side in ipairs(sides.BOTH) do
    if session.seats[side] ~= "human" then
      local name, given = spec.parse(session.seats[side])
      given.level, bots = level or given.level, bots + 1
      if level then session:seat(side, spec.join(name, spec.list(given))) end
      out.say("%s is played by %s.", text.capital(side), text.line(session.seats[side]))
    end
  end
  if bots == 0 then errors.fail "no bot is playing; `north alphabeta:level=2` seats one" end
  if not level then out.say "`level 1` is for beginners, and `level 6` is the hardest." end
end)

for _, side in ipairs(sides.BOTH) do
  command(side .. " [WHO]", "who plays that side: human, or a bot such as mcts:level=4", function(session, rest)
    if rest ~= "" then session:seat(side, files.typed_path(rest)) end
    out.say("%s is played by %s.", text.capital(side), text.line(session.seats[side]))
  end)
end

command("players", "who plays each side", function(session)
  out.say("South: %s. North: %s.", text.line(session.seats.south), text.line(session.seats.north))
  out.paragraph(
    table.concat(require("sower.game.catalogue").names "bots", ", ") .. "; alphabeta and mcts take level=1 to 6.",
    "Bots: "
  )
end)

command("go", "let the bots go on after a stop", function(session) session.paused = false end)

command("position [TEXT]", "print the position line, or start from one", function(session, rest)
  if rest == "" then return out.say(tostring(session.state)) end
  local game = session.game
  local events, state = game:listen(nil, game.position, game, files.typed_path(rest))
  session:new_game(game, state)
  for _, line in ipairs(story.lines(game, events, "")) do
    out.paragraph(line)
  end
end)

---@param session sower.Session
---@param path string
---@param hasty? boolean
function commands.save(session, path, hasty)
  for side, tag in pairs { south = "South", north = "North" } do
    session.tags[tag] = not hasty and session.named and session.tags[tag] or session.seats[side]
  end
  require("sower.records.record").save(session, path, hasty)
end

-- A script that pipes in `save` means it; a person may have mistyped.
local function may_replace(path)
  local info = input.interactive and system.stat(path)
  local old = info and info.kind == "file" and info.size > 0 and (files.read(path, 16) or "")
  if not old or old:find "^%s*%[%a+ " or files.is_script(path) then return true end
  local answer = input.line(("%s is not a saved game. Replace it (y/n)? "):format(text.line(path)))
  return answer and answer:find "^%s*[yY]"
end

command("save FILE", "save the game; a name that ends in .ogn writes OGN", function(session, rest)
  local path = files.typed_path(rest)
  if not may_replace(path) then errors.fail("not saved: %s was left alone", path) end
  commands.save(session, path)
  out.say("Saved %s.", text.line(path))
end)

local function load(session, path)
  local saved = require("sower.records.record").load(path)
  session:begin(saved)
  out.say("Loaded %s of %s.", text.count(#saved.moves, "move"), saved.game.name)
  if saved.notice then out.say(text.safe(saved.notice)) end
  -- A bot should not play on in a game that is only being looked at.
  session.paused = not session:over() and session.seats[session.state:turn()] ~= "human"
  return saved
end

command("load FILE", "open a saved game", function(session, rest)
  load(session, files.typed_path(rest))
  session.named = true
  if session.paused then out.say "It is a bot's turn: `go` lets it play." end
end)

command("resume", "go back to the last game that you left", function(session)
  local path = autosave.latest(session) or errors.fail "there is no game to resume"
  local tags = load(session, path).tags
  session.seats, session.chosen = { south = tags.South or "human", north = tags.North or "human" }, true
  session.autosave, session.paused = path, false
end)

group = "Writing rules and bots"

command("reload", "take the edited rule file and bots, and keep the game", from("sower.session.reload", "run"))
command(
  "break [WHERE]",
  "stop at FILE:LINE, a function or an event; or list the stops",
  from("sower.faces.prompt.debugger", "add")
)
command("unbreak [N]", "remove one stop, or all", from("sower.faces.prompt.debugger", "remove"))
command("debug [MOVE]", "step through a move; or stop at the last error", from("sower.faces.prompt.debugger", "debug"))

group = "Other"

local function explain(entry)
  out.paragraph(entry.help, layout.pad(("  %s %s"):format(entry.name, entry.takes or ""), 19))
end

command("help [COMMAND]", "this list, or what one command does", function(session, rest)
  if commands.named[rest:lower()] then return explain(commands.named[rest:lower()]) end
  local example, groups = typed.legal_moves(session.state)[1], {}
  local intro = "Type a move%s, or a command. A hole is named by its column and row; those in [brackets] can be "
    .. "played, and the small numbers show what has just changed."
  out.paragraph(intro:format(example and ", such as " .. example or ""))
  for _, entry in ipairs(commands.list) do
    if #groups == 0 or groups[#groups][1].group ~= entry.group then groups[#groups + 1] = {} end
    table.insert(groups[#groups], entry)
  end
  local in_full = rest == "all" or out.fits(HELP_HEIGHT)
  for _, entries in ipairs(groups) do
    out.say("\n" .. out.paint("bold", entries[1].group))
    local names = {}
    for i, entry in ipairs(entries) do
      names[i] = entry.name
      if in_full then explain(entry) end
    end
    if not in_full then out.paragraph(table.concat(names, ", "), "  ") end
  end
  out.say "\nAnything else is Lua, with `game` and `state` at hand; = forces that."
  if not in_full then out.say "`help undo` explains one command, and `help all` each of them." end
end, "?")

command("quit", "leave; `resume` brings the game back", function(session) session.done = true end, "exit", "q")

return commands
