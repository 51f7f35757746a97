-- sower puzzle [GAME]
local lists = require "sower.base.lists"

local puzzle = { about = "Solve puzzles from a game, at the prompt." }

---@param parser table
function puzzle.declare(parser) require("sower.faces.commands.play").declare(parser) end

---@param options table
---@return boolean
function puzzle.run(options) return require("sower.faces.commands.play").run(lists.copy(options, { first = "puzzle" })) end

return puzzle
