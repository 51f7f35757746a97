-- sower learn [GAME]
local lists = require "sower.base.lists"

local learn = { about = "Learn a game by doing, in short lessons at the prompt." }

---@param parser table
function learn.declare(parser) require("sower.faces.commands.play").declare(parser) end

---@param options table
---@return boolean
function learn.run(options) return require("sower.faces.commands.play").run(lists.copy(options, { first = "learn" })) end

return learn
