-- Running text, as all views set it.
local layout = require "sower.base.layout"

local prose = {}

local MAX_WIDTH = 100

---@param s string
---@param style sower.Style
---@param first? string goes before the first line, and as many spaces before the others
---@return string
function prose.paragraph(s, style, first) return layout.wrap(s, math.min(style.width, MAX_WIDTH) - 1, first) end

---@param s string
---@return integer lines
function prose.height(s) return 1 + select(2, s:gsub("\n", "\n")) end

return prose
