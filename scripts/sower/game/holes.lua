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

---The pits after the holes, in order: "south store", and so on, then "south reserve", then "out".
---@param plan sower.Plan
---@return string[]
function holes.off_board(plan)
  local names = {}
  for _, kind in ipairs { " store", plan.reserves and " reserve" or nil } do
    for _, seat in ipairs(plan.seats) do
      names[#names + 1] = seat .. kind
    end
  end
  names[#names + 1] = plan.discards and "out" or nil
  return names
end

local SIGNS = { ccw = "+", acw = "+", counterclockwise = "+", anticlockwise = "+", cw = "-", clockwise = "-" }

---The sign of a direction that is written as a word.
---@param word string
---@return string?
function holes.sign(word) return SIGNS[word:lower():gsub("(%l)%-(%l)", "%1%2")] end

---The pits on a side's track, by name, in the order in which they are sown.
---@param plan sower.Plan
---@param side string
---@param way integer
---@return string[]
function holes.track(plan, side, way)
  local track, names, off_board = plan[side] or plan.south, {}, holes.off_board(plan)
  for i, pit in ipairs(track) do
    names[way == 1 and i or #track + 1 - i] = off_board[pit - #plan.holes] or plan.holes[pit].name
  end
  return names
end

---The pit that follows one on a side's track, for a sentence.
---@param plan sower.Plan
---@param side string
---@param name string
---@param way integer
---@return string?
function holes.after(plan, side, name, way)
  local track = holes.track(plan, side, way)
  for i, pit in ipairs(track) do
    if pit == name then return (track[i % #track + 1]:gsub("^%l+ ", "the ")) end
  end
end

return holes
