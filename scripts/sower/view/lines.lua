-- Gathers the lines of a view. `tostring` joins them.
local layout = require "sower.base.layout"

---@class sower.Lines
---@field style sower.Style
---@field [integer] string
local Lines = {}
Lines.__index = Lines

local MAX_PARAGRAPH = 100 -- columns

---@param style sower.Style
---@return sower.Lines
function Lines.new(style) return setmetatable({ style = style }, Lines) end

---@param format string taken as it is if nothing follows it
---@param ... any
function Lines:add(format, ...) self[#self + 1] = select("#", ...) > 0 and format:format(...) or format end

---@param words string
---@param first? string goes before the first line, and as many spaces before the others
function Lines:paragraph(words, first)
  self:add(layout.wrap(words, math.min(self.style.width, MAX_PARAGRAPH) - 1, first))
end

function Lines:__tostring() return table.concat(self, "\n") end

return Lines
