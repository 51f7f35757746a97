-- Tells a move in words, from its events.
local holes = require "sower.game.holes"
local sides = require "sower.game.sides"
local text = require "sower.base.text"

local story = {}

local MAX_LAPS, MAX_LINES = 6, 24
local WAYS = { "counterclockwise", [-1] = "clockwise" }

local function place(pit)
  return (pit:gsub("^(%l)(%l+) ", function(first, rest) return first:upper() .. rest .. "'s " end))
end

local function reason(event) return event.why and (" (%s)"):format(event.why) or "" end

---@class sower.Scene one sentence, and the board after it
---@field text string
---@field state sower.State
---@field lap? integer

local function same_run(a, b)
  return b
    and a.kind == b.kind
    and a.why == b.why
    and (a.kind == "drop" and a.lap == b.lap or a.kind == "capture" and a.to == b.to)
end

local function tell_run(game, run, lifted)
  local first, total, parts = run[1], 0, {}
  local function seeds(count) return text.count(count, game.plan.piece) end
  for i, event in ipairs(run) do
    total = total + event.count
    parts[i] = ("%d %s %s"):format(
      event.count,
      event.to and first.kind == "drop" and "into" or "from",
      place(first.kind == "drop" and event.to or event.from or "")
    )
  end
  local side, kind = text.capital(first.side), first.kind
  if kind == "lap" then
    local elsewhere = lifted and lifted ~= first.from and holes.after(game.plan, first.side, first.from, first.way)
    local route = WAYS[first.way] .. (elsewhere and " from " .. elsewhere or "")
    return ("%s from %s, %s, ending in %s."):format(
      seeds(total),
      place(lifted or first.from),
      elsewhere and "sown " .. route or route,
      place(first.to)
    )
  elseif kind == "drop" then
    local where = #run > 3 and ("the last into %s"):format(place(run[#run].to)) or text.series(parts, "and")
    return ("%s from %s: %s."):format(seeds(total), lifted and place(lifted) or "the hand", where)
  elseif kind == "capture" then
    local from = #run == 1 and " from " .. place(first.from)
      or #run > 8 and (" from %d holes"):format(#run)
      or ": " .. text.series(parts, "and")
    return ("%s captures %s%s%s."):format(text.capital(first.to:match "^%l+"), seeds(total), from, reason(first))
  elseif kind == "seize" then
    return ("%s captures %s from %s, to sow again%s."):format(side, seeds(total), place(first.from), reason(first))
  elseif kind == "move" then
    return ("%s carried from %s to %s%s."):format(seeds(total), place(first.from), place(first.to), reason(first))
  elseif kind == "mark" then
    local value = first.state:marks(first.from)[first.mark]
    local detail = (value == true or not value) and "" or ": " .. sides.title(value)
    return ("%s is %s marked %s%s."):format(first.from, value and "now" or "no longer", first.mark, detail)
  elseif kind == "turn" then
    return first.why and ("%s moves next: %s."):format(side, first.why)
  elseif kind == "finish" then
    return ("The game is over%s."):format(first.why and ": " .. first.why or "")
  end
  return kind == "say" and first.why
end

---@param game sower.Game
---@param events sower.Event[]
---@return sower.Scene[]
function story.scenes(game, events)
  local scenes, i, lifted = {}, 1, nil
  while events[i] do
    local run = { events[i] }
    while same_run(run[1], events[i + #run]) do
      run[#run + 1] = events[i + #run]
    end
    local kind, sentence = run[1].kind, tell_run(game, run, lifted)
    local sows = kind == "lap" or kind == "drop"
    if kind == "turn" and events[#events].kind == "finish" then sentence = false end
    if sentence then
      scenes[#scenes + 1] = { text = sentence, state = run[#run].state, lap = sows and run[1].lap or nil }
    end
    if kind == "lift" or kind == "seize" then lifted = run[1].from end
    if sows and run[#run].hand == 0 then lifted = nil end
    i = i + #run
  end
  return scenes
end

---The sentences of a move. A long run of laps is summed up.
---@param game sower.Game
---@param events sower.Event[]
---@param mover string
---@return string[]
function story.lines(game, events, mover)
  local scenes, lines, laps, summed = story.scenes(game, events), {}, 0, false
  for _, scene in ipairs(scenes) do
    laps = math.max(laps, scene.lap or 0)
  end
  for _, scene in ipairs(scenes) do
    if not scene.lap then
      lines[#lines + 1] =
        scene.text:gsub("^" .. text.capital(mover) .. " moves next", text.capital(mover) .. " moves again")
    elseif laps <= MAX_LAPS or scene.lap == 1 or scene.lap == laps then
      lines[#lines + 1] = (laps > 1 and ("Lap %d: "):format(scene.lap) or "") .. scene.text
    elseif not summed then
      lines[#lines + 1], summed = ("... %d laps in all; `watch` or `step` shows each one ..."):format(laps), true
    end
  end
  if #lines <= MAX_LINES then return lines end
  local short = table.move(lines, 1, MAX_LINES // 2, 1, {})
  short[#short + 1] = ("... and %d more; `watch` or `step` shows each one ..."):format(#lines - MAX_LINES)
  return table.move(lines, #lines - MAX_LINES // 2 + 1, #lines, #short + 1, short)
end

---@param game sower.Game
---@param state sower.State a finished one
---@return string
function story.result(game, state)
  local winner = state:winner() --[[@as string]]
  if game.plan.players == 1 then return winner == "south" and "Solved: you win." or "The game is lost." end
  local outcome = sides.outcome(winner)
  if winner == "draw" then return ("%s, %d to %d."):format(outcome, state:score "south", state:score "north") end
  local own, other = state:score(winner), state:score(sides.OTHER[winner])
  return outcome .. (own > other and (", %d to %d."):format(own, other) or ".")
end

return story
