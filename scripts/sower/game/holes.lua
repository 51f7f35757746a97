-- The names of holes, which are numbered from 1, row by row from a1.
local holes = {}

---@alias sower.Grid { rows: integer, columns: integer }

---@param grid sower.Grid
---@param hole integer
---@return string
function holes.name(grid, hole)
  local column, row = (hole - 1) % grid.columns, (hole - 1) // grid.columns + 1
  return (column >= 26 and string.char(96 + column // 26) or "") .. string.char(97 + column % 26) .. row
end

---@param grid sower.Grid
---@param name string
---@return integer?
function holes.number(grid, name)
  local letters, digits = name:lower():match "^(%l%l?)(%d%d?%d?)$"
  if not letters then return nil end
  local column, row = letters:byte(-1) - 96, tonumber(digits)
  if #letters == 2 then column = column + 26 * (letters:byte(1) - 96) end
  if column <= grid.columns and row >= 1 and row <= grid.rows then return (row - 1) * grid.columns + column end
end

local SIGNS = { ccw = "+", acw = "+", counterclockwise = "+", anticlockwise = "+", cw = "-", clockwise = "-" }

---The sign of a direction that is written as a word.
---@param word string
---@return string?
function holes.sign(word) return SIGNS[word:lower():gsub("(%l)%-(%l)", "%1%2")] end

---The pit that follows one on a side's track, by name.
---@param plan sower.Plan
---@param side string
---@param name string
---@param way integer
---@return string?
function holes.after(plan, side, name, way)
  local track, count, hole = plan[side], plan.rows * plan.columns, holes.number(plan, name)
  for i, pit in ipairs(track) do
    if pit == hole then
      local following = track[(i - 1 + way) % #track + 1]
      return following <= count and holes.name(plan, following) or "the store"
    end
  end
end

return holes
