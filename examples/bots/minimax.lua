-- Minimax on the score, in plain Lua, to learn from. It looks `depth` moves ahead.
local WIN = 1000000
local visited = 0

local function lead(state, me)
  local best = 0
  for _, side in ipairs(state:sides()) do
    if side ~= me then best = math.max(best, state:score(side)) end
  end
  return state:score(me) - best
end

-- The value of the state for `me`. A player may move twice running, so ask whose turn it is.
-- It fears the worst of every other player, and of lots.
local function value(state, me, depth)
  visited = visited + 1
  local winner = state:winner()
  if winner then return winner == me and WIN or winner == "draw" and 0 or -WIN end
  if depth == 0 then return lead(state, me) end

  local choose, best = state:turn() == me and math.max or math.min, nil
  for _, move in ipairs(state:moves()) do
    local reply = value(state:play(move), me, depth - 1)
    state:undo()
    best = choose(best or reply, reply)
  end
  return best
end

return {
  options = { depth = { default = 2, min = 1, max = 12, about = "moves to look ahead" } },
  move = function(state, context)
    local me, best, best_value = state:turn(), {}, -math.huge
    visited = 0
    for _, move in ipairs(state:moves()) do
      local worth = value(state:play(move), me, context.opt.depth - 1)
      state:undo()
      if worth > best_value then best, best_value = {}, worth end
      if worth == best_value then best[#best + 1] = move end
    end
    context.report(("value %d after %d positions"):format(best_value, visited))
    return best[math.random(#best)]
  end,
}
