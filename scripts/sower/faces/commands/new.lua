-- sower new NAME
local Game = require "sower.game.game"
local catalogue = require "sower.game.catalogue"
local core = require "sower.core"
local errors = require "sower.base.errors"
local files = require "sower.os.files"
local layout = require "sower.base.layout"
local lists = require "sower.base.lists"
local out = require "sower.faces.out"
local system = require "sower.system"
local text = require "sower.base.text"

local new = { about = "Write a new rule file or bot, here." }

---@param parser table
function new.declare(parser)
  parser:argument("name", "The file will be NAME.lua.")
  parser:option("--from", "Make it a variant of this game, or a copy of this bot."):argname "GAME"
  parser:flag("--copy", "Copy the whole rule file, rather than deriving from it.")
  parser:flag("--bot", "Write a bot.")
  parser:flag("--types", "Also write the type definitions, for an editor.")
end

local function template(name, fields)
  return (core.asset(("scripts/templates/%s.txt"):format(name)):gsub("%${(%l+)}", fields))
end

-- The field of sower.rules that makes the game's settings the defaults, if they are not.
local function changed_options(game)
  local items, field = {}, "options"
  for _, name in ipairs(lists.sorted_keys(game.settings)) do
    local value = game.settings[name]
    if value ~= game.options[name].default then
      field = game.options[name].added and "defaults" or field
      items[#items + 1] = ("%s = %q"):format(
        name:find "^[%l_]+$" and not require("sower.faces.prompt.lua").is_keyword(name) and name
          or ("[%q]"):format(name),
        value
      )
    end
  end
  return items[1] and ("%s = { %s }"):format(field, table.concat(items, ", "))
end

-- `require` finds a bundled game, one in the user's folders, or a file beside the new one.
local function required_name(game, path)
  local name = game.script.source.path:match "([^/]+)%.[lL][uU][aA]$" or ""
  local found = catalogue.required("rules", name, path)
  return found and found.absolute == game.script.source.absolute and name or nil
end

local function variant(options, fields, path)
  local game = Game.load(options.from)
  local parent, settings = required_name(game, path), changed_options(game)
  if options.copy or not parent then
    local source = game.script.source.text:gsub(
      '(\n%s*name = )"[^"\n]*"',
      function(lead) return lead .. fields.title end,
      1
    )
    if not settings then return source end
    return ("local copy = (function()\n%s\nend)()\n\nreturn sower.rules { from = copy, name = %s, %s }\n"):format(
      source,
      fields.title,
      settings
    )
  end
  local steps, step = game.script:call(nil, "debugger.functions"), "play"
  for _, name in ipairs(steps) do
    step = name == "capture" and name or step
  end
  fields.parent, fields.original, fields.step = ("%q"):format(parent), game.name, step
  fields.parameters = game.script:call(nil, "debugger.parameters", step)
  fields.options = settings and settings .. ","
    or "-- options = { holes = 5 }, -- new defaults for the parent's options"
  fields.steps = layout.wrap(table.concat(steps, ", ") .. ".", 100, "--   "):gsub("\n     ", "\n--   ")
  return template("variant", fields)
end

local function write(path, contents)
  if system.stat(path) then errors.fail("%s is already there, and was left alone", path) end
  errors.check(files.write(path, contents))
  out.say("Wrote %s.", text.line(path))
end

---@param options table
function new.run(options)
  local name = options.name:gsub("%.lua$", "")
  if name:match "[^/]*$" == "" or name:find "[%c:]" then
    errors.raise("usage", "a name cannot be empty, or hold a colon")
  end
  if options.copy and not options.from then errors.raise("usage", "--copy needs --from") end
  local path, typed = name .. ".lua", (name:find "/" and "" or "./") .. name .. ".lua"
  local fields = {
    title = ("%q"):format(text.capital(name:match "[^/]*$")),
    file = text.line(text.shell_word(typed)),
  }
  if options.bot and options.from then
    write(path, (catalogue.locate("bots", options.from) or errors.fail("there is no bot `%s`", options.from)).text)
  elseif options.from then
    write(path, variant(options, fields, path))
  else
    write(path, template(options.bot and "bot" or "game", fields))
  end
  if options.types then
    errors.check(files.write(files.folder_of(path) .. "/sower.d.lua", core.asset "scripts/types/sower.lua"))
    out.say "Wrote sower.d.lua, from which an editor with LuaLS completes the interface."
  end
  out.say("Try it: sower %s%s", options.bot and "uthi --north " or "", fields.file)
end

return new
