-- The prompt's commands, in the order that `help` lists them.
local Group = require "sower.faces.prompt.group"
local layout = require "sower.base.layout"
local lists = require "sower.base.lists"
local out = require "sower.faces.out"
local text = require "sower.base.text"

local commands = { list = {}, named = {} }

local HELP_HEIGHT = 60 -- a shorter screen gets the gist

-- A Lua variable may have had the name of any command that came after these.
commands.FIRST_RELEASED =
  lists.set(text.words [[moves hint preview try watch step undo redo resign board show score flip
  rules history analyse analyze review new games list level south north players go position save load resume reload
  break unbreak debug help ? quit exit q]])

local other = Group.new "Other"
local GROUPS = {
  (require "sower.faces.prompt.commands.playing"),
  (require "sower.faces.prompt.commands.looking"),
  (require "sower.faces.prompt.commands.learning"),
  (require "sower.faces.prompt.commands.setup"),
  (require "sower.faces.prompt.commands.keeping"),
  (require "sower.faces.prompt.commands.browsing"),
  (require "sower.faces.prompt.commands.writing"),
  other,
}

local function name_of(entry) return entry.name end

local function on_offer(screen, entries)
  local offered = {}
  for _, entry in ipairs(entries) do
    offered[#offered + 1] = (not entry.applies or entry.applies(screen.now)) and entry or nil
  end
  return offered
end

---The legal moves, and the names of the commands.
---@param screen sower.Screen
---@return string[]
function commands.and_moves(screen)
  return lists.append(lists.copy(screen.now.legal), lists.map(on_offer(screen, commands.list), name_of))
end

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
  if not in_full then out.say "" end
  for _, group in ipairs(GROUPS) do
    local entries, title = on_offer(screen, group), out.paint("bold", group.title)
    if in_full then out.say("\n" .. title) end
    for _, entry in ipairs(in_full and entries or {}) do
      explain(entry)
    end
    if not in_full then out.paragraph(table.concat(lists.map(entries, name_of), ", "), layout.pad(title, 24)) end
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
