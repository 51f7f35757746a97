-- The prompt's commands, in the order that `help` lists them.
local Group = require "sower.faces.prompt.group"
local layout = require "sower.base.layout"
local lists = require "sower.base.lists"
local out = require "sower.faces.out"

local commands = { list = {}, named = {} }

local HELP_HEIGHT = 46 -- a shorter screen gets the gist

local other = Group.new "Other"
local GROUPS = {
  (require "sower.faces.prompt.commands.playing"),
  (require "sower.faces.prompt.commands.looking"),
  (require "sower.faces.prompt.commands.setup"),
  (require "sower.faces.prompt.commands.keeping"),
  (require "sower.faces.prompt.commands.writing"),
  other,
}

local function name_of(entry) return entry.name end

---The legal moves, and the names of the commands.
---@param screen sower.Screen
---@return string[]
function commands.and_moves(screen) return lists.append(lists.copy(screen.now.legal), lists.map(commands.list, name_of)) end

local function explain(entry)
  out.paragraph(entry.help, layout.pad(("  %s %s"):format(entry.name, entry.takes or ""), 19))
end

other:add("help [COMMAND]", "this list, or what one command does", function(screen, rest)
  if commands.named[rest:lower()] then return explain(commands.named[rest:lower()]) end
  local example = screen.now.legal[1]
  local intro = "Type a move%s, or a command. A hole is named by its column and row; those in [brackets] can be "
    .. "played, and the small numbers show what has just changed."
  out.paragraph(intro:format(example and ", such as " .. example or ""))
  local in_full = rest == "all" or out.fits(HELP_HEIGHT)
  for _, entries in ipairs(GROUPS) do
    out.say("\n" .. out.paint("bold", entries.title))
    for _, entry in ipairs(in_full and entries or {}) do
      explain(entry)
    end
    if not in_full then out.paragraph(table.concat(lists.map(entries, name_of), ", "), "  ") end
  end
  out.say "\nAnything else is Lua, with `game` and `state` at hand; = forces that."
  if not in_full then out.say "`help undo` explains one command, and `help all` each of them." end
end, "?")

other:add("quit", "leave; `resume` brings the game back", function(screen) screen.done = true end, "exit", "q")

for _, group in ipairs(GROUPS) do
  for _, entry in ipairs(group) do
    table.insert(commands.list, entry)
    for _, word in ipairs { entry.name, table.unpack(entry.aliases) } do
      commands.named[word] = entry
    end
  end
end

return commands
