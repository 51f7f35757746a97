-- The command line. Each command's work is in commands/.
local errors = require "sower.base.errors"
local notices = require "sower.base.notices"
local out = require "sower.faces.out"
local spelling = require "sower.base.spelling"
local terminal = require "sower.terminal"
local text = require "sower.base.text"

local cli = {}

local STATUS = { usage = 2, interrupted = 130 } -- any other error gives 1

local function whole(low, high)
  return function(typed)
    local number = typed:find "^%-?%d+$" and math.tointeger(tonumber(typed))
    if number and number >= low and number <= high then return number end
    return nil, ("`%s` is not a whole number from %d to %d"):format(text.excerpt(typed), low, high)
  end
end

local function error_rate(typed)
  local number = tonumber(typed)
  if number and number > 0 and number < 0.5 then return number end
  return nil, ("`%s` is not between 0 and 0.5"):format(text.excerpt(typed))
end

local function pair_of(separator, example, valid)
  return function(typed)
    local a, b = typed:match("^([-%d.]+)" .. separator .. "([-%d.]+)$")
    a, b = tonumber(a or ""), tonumber(b or "")
    if a and b and valid(a, b) then return { a, b } end
    return nil, ("`%s` should look like %s"):format(text.excerpt(typed), example)
  end
end

local function seed(command)
  command:option("--seed", "Repeats a run."):argname "N":convert(whole(math.mininteger, math.maxinteger))
end
local function json(command) command:flag("--json", "Print one JSON object.") end
local function jobs(command, what)
  command:option("--jobs", what .. " to run at once.", "1"):argname "N":convert(whole(1, 256))
end
local function game(command) command:argument("game", "A name or a .lua file, then options: uthi:holes=6.") end

local function budgets(command)
  command:option("--time", "Milliseconds a move."):argname "MS":convert(whole(1, 3600000))
  command
    :option("--nodes", "Positions or playouts a move; the games then repeat exactly.")
    :argname "N"
    :convert(whole(1, 1 << 40))
  command
    :option("--margin", "Milliseconds over time before a bot forfeits.", "500")
    :argname "MS"
    :convert(whole(0, 3600000))
  command:option("--opening", "Random turns before the bots take over.", "2"):argname "N":convert(whole(0, 1000))
  command:option("--memory", "MiB for each bot.", "256"):argname "MIB":convert(whole(1, 1 << 16))
end

local function shares(command, games_help, games)
  command:option("--games", games_help, games):argname "N":convert(whole(1, 1000000000))
  seed(command)
  jobs(command, "Processes")
  command:option("--shard", "Do only share I of N, for `sower merge`."):argname "I/N":convert(
    pair_of("/", "2/8", function(i, n) return math.type(i + n) == "integer" and i >= 1 and i <= n and n <= 1000000 end)
  )
  json(command)
end

local function output_file(path)
  if not require("sower.os.files").is_script(path) then return path end
  return nil, ("%s is the name of a script, which would be lost"):format(text.excerpt(path))
end

local function reports(command)
  command:option("--csv", "Write a study's table to this file."):argname "FILE":convert(output_file)
  command:option("--html", "Write a study's report to this file."):argname "FILE":convert(output_file)
end

-- Each has a name, a line of help, and a function that declares its arguments. The `run` of
-- commands/NAME.lua gets their values, and returns false for a failure or a finding.
local COMMANDS = {
  {
    "play",
    "Play at the prompt; this is the default.",
    function(command)
      command:argument("game", "A name or a .lua file, then options: uthi:holes=6.", "uthi")
      command:option("--south", "human, a bot's name or a bot's file."):argname "WHO"
      command:option("--north", "The same for North."):argname "WHO"
      command:option("--time", "Milliseconds a move for bots."):argname "MS":convert(whole(1, 3600000))
      command:flag("--resume", "Go back to the last game.")
      seed(command)
    end,
  },
  {
    "list",
    "List the games.",
    function(command)
      command:argument("filter", "A name, a board such as 4x8, a people or a region."):args "*"
      for _, name in ipairs { "board", "people", "region" } do
        command:option("--" .. name, "Only games with this " .. name .. ".")
      end
      command:flag("--bots", "List the bots and their options instead.")
      command:flag("--markdown", "Print a Markdown table.")
      json(command)
    end,
  },
  { "rules", "Show a game's rules, readings and options.", game },
  {
    "run",
    "Run a trusted Lua script.",
    function(command) command:argument("file", "The script, then its arguments."):args "+" end,
  },
  {
    "perft",
    "Count the sequences of legal moves.",
    function(command)
      game(command)
      command:argument("depth", "How many moves."):convert(whole(0, 200))
      command:option("--position", "Start from this position line."):argname "TEXT"
      jobs(command, "Threads")
      json(command)
    end,
  },
  {
    "new",
    "Write a new rule file or bot, here.",
    function(command)
      command:argument("name", "The file will be NAME.lua.")
      command:option("--from", "Make it a variant of this game, or a copy of this bot."):argname "GAME"
      command:flag("--copy", "Copy the whole rule file, rather than deriving from it.")
      command:flag("--bot", "Write a bot.")
      command:flag("--types", "Also write the type definitions, for an editor.")
    end,
  },
  {
    "check",
    "Look for faults in a ruleset.",
    function(command)
      game(command)
      command
        :option("--games", "Random games for each setting of the options.", "1000")
        :argname "N"
        :convert(whole(1, 100000000))
      seed(command)
      json(command)
    end,
  },
  {
    "study",
    "Measure how one ruleset plays, or compare several.",
    function(command)
      command:argument("game", "One spec or more; an option may be a range, holes=4..12."):args "+"
      shares(command, "How many games.", "10000")
      command:option("--south", "A bot for South, in place of random play."):argname "BOT"
      command:option("--north", "The same for North."):argname "BOT"
      command
        :option("--skill", "Games between a stronger and a weaker bot, to see how much skill matters.")
        :argname "N"
        :convert(whole(0, 1000000))
      budgets(command)
      reports(command)
      command:option("--out", "Where a shard is written."):argname "FILE":convert(output_file)
    end,
  },
  {
    "match",
    "Play bots against each other.",
    function(command)
      game(command)
      command:argument("bots", "Two bots, or more for a round robin; uci:COMMAND is an outside engine."):args "2+"
      shares(command, "Games for each pairing: 100, or with --sprt at most 10000.")
      budgets(command)
      command
        :option("--sprt", "Stop once one of two Elo differences is the likelier.")
        :argname "ELO0,ELO1"
        :convert(pair_of(",", "0,20, the smaller first", function(a, b) return a < b end))
      command:option("--alpha", "SPRT's error rate, each way.", "0.05"):argname "P":convert(error_rate)
      command
        :option("--out", "The folder for the match file and the records; an unfinished match there is resumed.")
        :argname "DIR"
    end,
  },
  {
    "merge",
    "Add up the shards of a match or a study.",
    function(command)
      command:argument("shards", "Match folders, or the files of a study's shards."):args "+"
      reports(command)
      json(command)
    end,
  },
  {
    "train",
    "Teach the bot `expert` a game, by self-play.",
    function(command)
      game(command)
      command:mutex(
        command
          :option("--seconds", "How long to learn: 60, unless --games is given.")
          :argname "N"
          :convert(whole(1, 10000000)),
        command
          :option("--games", "Learn from this many games; with --jobs 1 a seed then repeats the net.")
          :argname "N"
          :convert(whole(1, 1 << 40))
      )
      command:mutex(
        command:option("--from", "Start from the net of this game, which has the same board."):argname "GAME",
        command:flag("--fresh", "Start from nothing.")
      )
      command
        :option("--jobs", "Threads to run at once; by default, one for each core.")
        :argname "N"
        :convert(whole(1, 256))
      seed(command)
      json(command)
    end,
  },
  {
    "solve",
    "Find the result under perfect play.",
    function(command)
      command:argument("game", "One spec or more; an option may be a range, holes=3..5."):args "+"
      command:flag("--all", "Give the value of every legal move.")
      command:option("--checkpoint", "Keep the work in this file, and go on from it."):argname "FILE"
      jobs(command, "Threads")
      command:option("--position", "Solve this position line."):argname "TEXT"
      command:option("--memory", "The most MiB to use.", "896"):argname "MIB":convert(whole(4, 1 << 20))
      command:option("--time", "Give bounds after this many milliseconds."):argname "MS":convert(whole(1, 1 << 40))
      json(command)
    end,
  },
  {
    "tables",
    "Work out every position with few seeds left, for bots and `solve` to use.",
    function(command)
      game(command)
      command:option("--seeds", "The most seeds on the board."):argname "N":count(1):convert(whole(0, 120))
      command
        :option("--jobs", "Threads to run at once; by default one for each core.")
        :argname "N"
        :convert(whole(1, 256))
      json(command)
    end,
  },
  {
    "compile",
    "Compile a game's rules, or say which line keeps them interpreted.",
    function(command)
      game(command)
      command:option("--bot", "Compile this bot's evaluation instead."):argname "BOT"
      command:option("--show", "Print the result of one pass."):choices { "objects", "flow", "c" }
    end,
  },
  {
    "draw",
    "Draw a position as SVG.",
    function(command)
      game(command)
      command:option("--position", "The position line; by default the start."):argname "TEXT"
    end,
  },
  {
    "uci",
    "Serve a bot as a UCI engine for Oware.",
    function(command)
      command:argument("bot", "A bot's name or file.", "oware")
      command:option("--game", "The rules.", "oware"):argname "GAME"
      seed(command)
    end,
  },
}

---@param only? string the one command to know, which starts faster
---@return table parser
function cli.parser(only)
  local parser = require("sower.base.libraries")
    .argparse(
      "sower",
      "Sowing (mancala) games, with rules and bots written in Lua.",
      "`sower GAME` plays a game. `sower COMMAND --help` tells more."
    )
    :command_target "command"
    :help_max_width(80)
  parser:flag("--version", "Show the version."):action(function()
    out.say("sower " .. require "sower.base.version")
    os.exit(0, true)
  end)
  for _, command in ipairs(COMMANDS) do
    if command[1] == (only or command[1]) then command[3](parser:command(command[1], command[2])) end
  end
  return parser
end

-- These commands came after 0.1.0, when a user may already have had a game of the same name.
local ADDED = { train = true, tables = true }

local function is_users_game(word, after)
  return ADDED[word] and (after or "-"):find "^%-" and errors.try(require("sower.game.game").load, word)
end

local function dispatch(args)
  local words, names = { table.unpack(args) }, {}
  for i, command in ipairs(COMMANDS) do
    names[i], names[command[1]] = command[1], true
  end
  if words[1] == "help" then words = { words[2] or "--help", words[2] and "--help" } end
  local first = words[1]
  if first == "run" and words[2] and not words[2]:find "^%-." then
    return require("sower.faces.commands.run").run(args)
  end
  if
    is_users_game(first, words[2])
    or not names[first] and first ~= "-h" and first ~= "--help" and first ~= "--version"
  then
    table.insert(words, 1, "play")
  end

  -- argparse would take a negative value for an option.
  for i = #words, 2, -1 do
    if words[i]:find "^%-%d" and words[i - 1]:find "^%-%-%l+$" then
      words[i - 1] = words[i - 1] .. "=" .. table.remove(words, i)
    end
  end

  local ok, options = cli.parser(names[words[1]] and words[1]):pparse(words)
  if not ok then
    local meant = words[1] ~= first and first and spelling.nearest(first, names)
    errors.raise(
      "usage",
      "%s",
      meant and ("there is no command `%s`; did you mean `%s`?"):format(first, meant)
        or ("%s\n`sower %s--help` shows the usage."):format(options, names[first] and first .. " " or "")
    )
  end
  if options.shard and not (options.seed and options.out) then
    errors.raise("usage", "--shard needs --seed, the same for every shard, and --out")
  end
  options.commands = names
  return require("sower.faces.commands." .. options.command).run(options)
end

---@param args string[]
---@return integer status
function cli.main(args)
  notices.show = out.warn
  local ok, result = terminal.guard(dispatch, args)
  if package.loaded["sower.os.process"] then require("sower.os.process").stop_all() end
  if ok then return result == false and 1 or 0 end
  local problem = errors.from(result)
  out.warn("sower: " .. require("sower.view.failure").describe(problem))
  return STATUS[problem.kind] or 1
end

return cli
