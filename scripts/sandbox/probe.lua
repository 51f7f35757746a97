-- Lets `sower tune` see what a bot's evaluation makes of a position.
local host = ...

local probe = {}

---@param state sower.State
---@return table<string, number> values by move, one turn ahead; none for a move that ends the game
function probe.values(state)
  local search, values = host.search("alphabeta", 1, state), {}
  for _, found in ipairs(search:run(state, { depth = 1, all = true })) do
    values[found.move] = not found.proven and found.value or nil
  end
  search:close()
  return values
end

return probe
