-- Commands for the author of a rule file or a bot.
local Group = require "sower.faces.prompt.group"

local group = Group.new "Writing rules and bots"

-- The debugger is loaded when it is first used.
local function debugger(name)
  return function(...) return require("sower.faces.prompt.debugger")[name](...) end
end

group:add("reload", "take the edited rule file and bots, and keep the game", Group.plain "reload")
group:add(
  "break [WHERE]",
  "stop at FILE:LINE, a function, `on EVENT` or `when VALUE changes`, with `if CONDITION` or always; or list the stops",
  debugger "add"
)
group:add("unbreak [N]", "remove one stop, or all", debugger "remove")
group:add("debug [MOVE]", "step through a move; or stop at the last error", debugger "debug")

return group
