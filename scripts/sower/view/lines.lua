-- Gathers the lines of a view. `tostring` joins them.
local prose = require "sower.view.prose"

---@class sower.Lines
---@field style sower.Style
---@field [integer] string
local Lines = {}
Lines.__index = Lines

---@param style sower.Style
---@return sower.Lines
function Lines.new(style) return setmetatable({ style = style }, Lines) end

---@param format string taken as it is if nothing follows it
---@param ... any
function Lines:add(format, ...) self[#self + 1] = select("#", ...) > 0 and format:format(...) or format end

---@param words string
---@param first? string goes before the first line, and as many spaces before the others
function Lines:paragraph(words, first) self:add(prose.paragraph(words, self.style, first)) end

function Lines:__tostring() return table.concat(self, "\n") end

return Lines
