-- The prompt's commands, in the order that `help` lists them.
local Game = require "sower.game.game"
local about = require "sower.view.about"
local errors = require "sower.base.errors"
local files = require "sower.os.files"
local input = require "sower.faces.prompt.input"
local judge = require "sower.analysis.judge"
local layout = require "sower.base.layout"
local lists = require "sower.base.lists"
local out = require "sower.faces.out"
local sides = require "sower.game.sides"
local spec = require "sower.game.spec"
local story = require "sower.view.story"
local system = require "sower.system"
local text = require "sower.base.text"

---@class sower.Command
---@field name string
---@field takes? string its argument, as `help` shows it; in brackets if it may be left out
---@field help string
---@field run fun(screen: sower.Screen, rest: string)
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

local function name_of(entry) return entry.name end

---The legal moves, and the names of the commands.
---@param screen sower.Screen
---@return string[]
function commands.and_moves(screen) return lists.append(lists.copy(screen.now.legal), lists.map(commands.list, name_of)) end

-- The debugger is loaded when it is first used.
local function debugger(name)
  return function(...) return require("sower.faces.prompt.debugger")[name](...) end
end

-- A command that the session does as it stands.
local function plain(kind)
  return function(screen) screen:run { kind = kind } end
end

group = "Playing"

command("moves", "list the legal moves", function(screen)
  local moves = screen.session.state:moves()
  out.paragraph(moves[1] and table.concat(moves, " ") or "There are none: the game is over.")
end)

local function unfinished(session)
  if session:over() then errors.fail "the game is over" end
  return session.game, session.state
end

command("hint", "suggest a move", function(screen)
  local game, state = unfinished(screen.session)
  local move = judge.hint(game, state, screen.session.seed)
  out.say("Try %s. `preview %s` shows what it does.", out.paint("bold", move), move)
end)

command("preview MOVE", "show what a move would do", function(screen, rest)
  local move = screen:move_from(rest)
  if not move then return end
  local turn = screen:run { kind = "preview", move = move }
  local words, is_abridged = story.turn(screen.session.game, turn, "would play", out.style())
  out.say(words)
  screen:draw(turn[1].after, { before = turn[1].before })
  out.say "That was a preview: nothing has been played."
  screen.offered = is_abridged and turn or screen.offered
end, "try")

local function each_scene(screen, rest, pause)
  local move = rest ~= "" and screen:move_from(rest) or nil
  if rest ~= "" and not move then return end
  local turn = not move and screen.offered[1] and screen.offered or screen:run { kind = "preview", move = move }
  local scenes = {}
  for _, told in ipairs(turn) do
    local before = told.before
    for _, scene in ipairs(story.scenes(screen.session.game, told.steps)) do
      local heading = scene.lap and ("%s, lap %d: "):format(told.move, scene.lap) or ""
      scenes[#scenes + 1], before = { scene = scene, heading = heading, before = before }, scene.board
    end
  end
  for i, each in ipairs(scenes) do
    out.paragraph(each.scene.text, each.heading)
    screen:draw(each.scene.board, { before = each.before, mid_move = true })
    if i < #scenes and not pause(#scenes) then break end
  end
  if turn[1].before.line == screen.now.board.line then out.say "That was a preview: nothing has been played." end
end

command("watch [MOVE]", "show the last turn, or this move, lap by lap", function(screen, rest)
  each_scene(screen, rest, function(count)
    io.stdout:flush()
    system.sleep(input.interactive and math.max(60, math.min(800, 15000 // count)) or 0)
    return true
  end)
end)

command("step [MOVE]", "the same, waiting for Enter after each lap", function(screen, rest)
  each_scene(screen, rest, function()
    local answer = input.line "Enter for the next lap, q to stop: "
    if answer and not answer:find "^%s*[qQ]?%s*$" then input.push_back(answer) end
    return answer and not answer:find "%S"
  end)
end)

command("undo", "go back to your last turn", plain "undo")
command("redo", "play again what was taken back", plain "redo")
command("resign", "give up the game", plain "resign")

group = "Looking"

command("board", "show the board", function(screen) screen.unshown = true end, "show", "score")

command("flip", "turn the board round", function(screen)
  screen.flipped, screen.unshown = not screen.flipped, true
end)

command("rules [GAME]", "the rules, readings and options; `rules 6` is one rule", function(screen, rest)
  local game, number = screen.session.game, rest:find "^%d+$" and math.tointeger(tonumber(rest))
  if number then return out.say(about.rule(game, number, out.style())) end
  if rest ~= "" or out.fits(RULES_HEIGHT) then
    return out.say(about.page(rest == "" and game or Game.load(rest), out.style()))
  end
  out.say(about.rules(game, out.style()))
  out.say("`rules %s` adds the source, our readings and the options.", text.line(game.id))
end)

command("history", "the moves so far", function(screen)
  if #screen.now.moves == 0 then return out.say "No move has been played yet." end
  out.say(require("sower.records.record").movetext(screen.session))
end)

command("analyse [MS]", "every legal move, with its value and line", function(screen, rest)
  local game, state = unfinished(screen.session)
  local time = rest == "" and 1000 or tonumber(rest)
  if not time or time <= 0 then errors.fail "write `analyse`, or `analyse 5000` to think for 5000 milliseconds" end
  local bench <close> = judge.open(game)
  out.say(require("sower.view.judgement").analysis(game, screen.now.board, bench.weigh(state, { time = time })))
end, "analyze")

command("review", "go through the game and mark the mistakes", function(screen)
  if #screen.now.moves == 0 then errors.fail "no move has been played yet" end
  local progress = out.progress()
  local remarks = require("sower.analysis.review").run(screen.session, function(share) progress(share, "reviewing") end)
  progress()
  out.say(require("sower.view.judgement").review(remarks, #screen.now.moves))
end)

group = "Setting up"

command("new [GAME]", "start again, or start another game, such as moruba:holes=12", function(screen, rest)
  screen:run { kind = "new", game = rest ~= "" and files.typed_path(rest) or nil }
  out.say("A new game of %s.", screen.session.game.name)
end)

command("games [WORD]", "list the games", function(_, rest)
  local filter = text.words(rest)
  require("sower.faces.commands.list").run { filter = filter }
end, "list")

local function seat(screen, side, who)
  if who then screen:run { kind = "seat", side = side, who = who } end
  out.say("%s is played by %s.", text.capital(side), text.line(screen.now.seats[side]))
end

command("level [N]", "the computer's strength, from 1 for beginners to 8", function(screen, rest)
  local level = rest:match "^%d$" or rest ~= "" and errors.fail "write `level 1` to `level 8`"
  local bots = 0
  for _, side in ipairs(sides.BOTH) do
    if screen.now.seats[side] ~= "human" then
      local name, given = spec.parse(screen.now.seats[side])
      given.level, bots = level or given.level, bots + 1
      seat(screen, side, level and spec.join(name, spec.list(given)))
    end
  end
  if bots == 0 then errors.fail "no bot is playing; `north expert:level=2` seats one" end
  if not level then out.say "`level 1` is for beginners, `level 8` is hard, and `level 0` is full strength." end
end)

for _, side in ipairs(sides.BOTH) do
  local function run(screen, rest) seat(screen, side, rest ~= "" and files.typed_path(rest)) end
  command(side .. " [WHO]", "who plays that side: human, or a bot such as expert:level=4", run)
end

command("players", "who plays each side", function(screen)
  out.say("South: %s. North: %s.", text.line(screen.now.seats.south), text.line(screen.now.seats.north))
  out.paragraph(
    table.concat(require("sower.game.catalogue").names "bots", ", ")
      .. "; expert takes level=1 to 8, and alphabeta and mcts 1 to 6.",
    "Bots: "
  )
end)

command("train [SECONDS]", "teach the bot `expert` this game, by self-play", function(screen, rest)
  local seconds = rest:find "^[1-9]%d?%d?%d?%d?%d?$" and tonumber(rest) or nil
  if rest ~= "" and not seconds then errors.fail "write `train`, or `train 120` to learn for 120 seconds" end
  screen.session:close() -- the bots are loaded again, with the new net, when they are next due
  local result = require("sower.faces.commands.train").train(screen.session.game, { seconds = seconds })
  out.say(require("sower.view.training").verdict(result, out.style()))
end)

command("go", "let the bots go on after a stop", plain "go")

command("position [TEXT]", "print the position line, or start from one", function(screen, rest)
  if rest == "" then return out.say(screen.now.board.line) end
  screen:run { kind = "position", line = files.typed_path(rest) }
end)

-- A script that pipes in `save` means it; a person may have mistyped.
local function may_replace(path)
  local info = input.interactive and system.stat(path)
  local old = info and info.kind == "file" and info.size > 0 and (files.read(path, 16) or "")
  if not old or old:find "^%s*%[%a+ " or files.is_script(path) then return true end
  local answer = input.line(("%s is not a saved game. Replace it (y/n)? "):format(text.line(path)))
  return answer and answer:find "^%s*[yY]"
end

command("save FILE", "save the game; a name that ends in .ogn writes OGN", function(screen, rest)
  local path = files.typed_path(rest)
  if not may_replace(path) then errors.fail("not saved: %s was left alone", path) end
  screen:run { kind = "save", path = path }
  out.say("Saved %s.", text.line(path))
end)

command("load FILE", "open a saved game", function(screen, rest)
  screen:run { kind = "load", path = files.typed_path(rest) }
  if screen.now.paused then out.say "It is a bot's turn: `go` lets it play." end
end)

command("resume", "go back to the last game that you left", plain "resume")

group = "Writing rules and bots"

command("reload", "take the edited rule file and bots, and keep the game", plain "reload")
command("break [WHERE]", "stop at FILE:LINE, a function or an event; or list the stops", debugger "add")
command("unbreak [N]", "remove one stop, or all", debugger "remove")
command("debug [MOVE]", "step through a move; or stop at the last error", debugger "debug")

group = "Other"

local function explain(entry)
  out.paragraph(entry.help, layout.pad(("  %s %s"):format(entry.name, entry.takes or ""), 19))
end

command("help [COMMAND]", "this list, or what one command does", function(screen, rest)
  if commands.named[rest:lower()] then return explain(commands.named[rest:lower()]) end
  local example, groups = screen.now.legal[1], {}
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
    for _, entry in ipairs(in_full and entries or {}) do
      explain(entry)
    end
    if not in_full then out.paragraph(table.concat(lists.map(entries, name_of), ", "), "  ") end
  end
  out.say "\nAnything else is Lua, with `game` and `state` at hand; = forces that."
  if not in_full then out.say "`help undo` explains one command, and `help all` each of them." end
end, "?")

command("quit", "leave; `resume` brings the game back", function(screen) screen.done = true end, "exit", "q")

return commands
