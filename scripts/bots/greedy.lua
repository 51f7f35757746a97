local function lead_of(state, me)
  if state:over() and state:winner() ~= "draw" then return state:winner() == me and math.huge or -math.huge end
  local rival = 0
  for _, side in ipairs(state:sides()) do
    if side ~= me then rival = math.max(rival, state:score(side)) end
  end
  return state:score(me) - rival
end

local function choose(state)
  local me, best, best_lead = state:turn(), {}, -math.huge
  for _, move in ipairs(state:moves()) do
    local lead = lead_of(state:play(move), me)
    state:undo()
    if lead > best_lead then
      best, best_lead = {}, lead
    end
    if lead == best_lead then best[#best + 1] = move end
  end
  return best[math.random(#best)]
end

return { about = "Plays the move that leaves it furthest ahead, without looking at the reply.", move = choose }
