-- The command line. Each command's work is in commands/.
local core = require "sower.core"
local errors = require "sower.base.errors"
local lists = require "sower.base.lists"
local notices = require "sower.base.notices"
local out = require "sower.faces.out"
local spelling = require "sower.base.spelling"
local terminal = require "sower.terminal"
local text = require "sower.base.text"

local cli = {}

local STATUS = { usage = 2, interrupted = 130 } -- any other error gives 1

-- A command is a file in commands/, with a line `about` it, a function to `declare` its arguments, and
-- one to `run` with their values, which returns false for a failure or a finding.
local FOLDER = "scripts/sower/faces/commands/"
local FIRST_RELEASED = text.words "play list rules run perft new check study match merge solve compile draw uci"

local function command_named(name)
  return name and core.asset(FOLDER .. name .. ".lua") and require("sower.faces.commands." .. name)
end

---@return string[]
function cli.names()
  local names, listed = lists.copy(FIRST_RELEASED), lists.set(FIRST_RELEASED)
  for _, path in ipairs(core.assets()) do
    local name = path:match("^" .. FOLDER .. "(%l+)%.lua$")
    names[#names + 1] = not listed[name] and name or nil
  end
  return names
end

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
  for _, name in ipairs(only and { only } or cli.names()) do
    command_named(name).declare(parser:command(name, command_named(name).about))
  end
  return parser
end

-- A user may already have had a game with the name of a command that came after 0.1.0.
local function is_users_game(word, after)
  if lists.set(FIRST_RELEASED)[word] or not (after or "-"):find "^%-" then return false end
  return errors.try(require("sower.game.game").load, word)
end

local function dispatch(args)
  local words = { table.unpack(args) }
  if words[1] == "help" then words = { words[2] or "--help", words[2] and "--help" } end
  local first = words[1]
  if first == "run" and words[2] and not words[2]:find "^%-." then
    return require("sower.faces.commands.run").run(args)
  end
  local is_own_flag = first == "-h" or first == "--help" or first == "--version"
  if not is_own_flag and (not command_named(first) or is_users_game(first, words[2])) then
    table.insert(words, 1, "play")
  end

  -- argparse would take a negative value for an option.
  for i = #words, 2, -1 do
    if words[i]:find "^%-%d" and words[i - 1]:find "^%-%-%l+$" then
      words[i - 1] = words[i - 1] .. "=" .. table.remove(words, i)
    end
  end

  local ok, options = cli.parser(not is_own_flag and words[1] or nil):pparse(words)
  if not ok then
    local meant = words[1] ~= first and first and spelling.nearest(first, cli.names())
    errors.raise(
      "usage",
      "%s",
      meant and ("there is no command `%s`; did you mean `%s`?"):format(first, meant)
        or ("%s\n`sower %s--help` shows the usage."):format(options, command_named(first) and first .. " " or "")
    )
  end
  if options.shard and not (options.seed and options.out) then
    errors.raise("usage", "--shard needs --seed, the same for every shard, and --out")
  end
  options.commands = cli.names
  return command_named(options.command).run(options)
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
