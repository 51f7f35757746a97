-- Counts the positions that a bot visits. Nothing holds plain Lua to a budget of nodes, but a match
-- can then say how far past it a bot went.
local host = ...

local meter = { nodes = 0 }

local is_fitted = false

local function fit(methods)
  local play, playouts, perft = methods.play, methods.playouts, methods.perft
  methods.play = host.framed(function(...)
    meter.nodes = meter.nodes + 1
    return play(...)
  end)
  methods.playouts = host.framed(function(state, count, ...)
    local tally = playouts(state, count, ...)
    meter.nodes = meter.nodes + count
    return tally
  end)
  methods.perft = host.framed(function(...)
    local count = perft(...)
    meter.nodes = meter.nodes + count
    return count
  end)
end

---Counting slows a bot, so it begins only with the first call.
---@param state sower.State
function meter.start(state)
  if not is_fitted then fit(debug.getmetatable(state).__index) end
  meter.nodes, is_fitted = 0, true
end

---@return integer
function meter.read() return meter.nodes end

return meter
