-- Tells a move in words, from its events.
local Lines = require "sower.view.lines"
local holes = require "sower.game.holes"
local lists = require "sower.base.lists"
local prose = require "sower.view.prose"
local sides = require "sower.game.sides"
local text = require "sower.base.text"

local story = {}

local MAX_LAPS, MAX_LINES = 6, 24
local WAYS = { "counterclockwise", [-1] = "clockwise" }

local function place_in(game, pit)
  if game.plan.labels[pit] then return ("%s (%s)"):format(text.line(game.plan.labels[pit]), pit) end
  return (pit:gsub("^(%l)(%l+) ", function(first, rest) return first:upper() .. rest .. "'s " end))
end

local function reason(event) return event.why and (" (%s)"):format(event.why) or "" end

---@class sower.Scene one sentence, and the board after it
---@field text string
---@field board sower.Picture
---@field lap? integer
---@field last integer the index of its last step

local function mark_of(event) return (event.board.marks[event.from] or {})[event.mark] end

-- Whether two events in a row, of one kind and with one reason, share a sentence.
local JOINS = {
  drop = function(a, b) return a.lap == b.lap end,
  capture = function(a, b) return a.to == b.to end,
  move = function(a, b) return a.from == b.from and a.count == b.count end,
  mark = function(a, b) return a.mark == b.mark and mark_of(a) == mark_of(b) end,
}

local function same_run(a, b) return b and a.kind == b.kind and a.why == b.why and JOINS[a.kind] and JOINS[a.kind](a, b) end

-- The kinds of piece that a store has gained.
local function prizes(game, side, before, after)
  local kinds = {}
  for _, kind in ipairs(before and game.plan.pieces or {}) do
    local count = (after.pieces[side][kind.name] or 0) - (before.pieces[side][kind.name] or 0)
    kinds[#kinds + 1] = count > 0 and ("%d %s"):format(count, kind.name) or nil
  end
  return kinds[1] and (", with %s among them"):format(text.series(kinds, "and")) or ""
end

local function tell_run(game, run, lifted, before)
  local function place(pit) return place_in(game, pit) end
  local first, total, parts = run[1], 0, {}
  local function seeds(count) return text.count(count, game.plan.piece) end
  local function all_of(key)
    return text.series(lists.map(run, function(event) return place(event[key]) end), "and")
  end
  for i, event in ipairs(run) do
    total = total + event.count
    local into = first.kind == "drop" and event.to
    parts[i] = ("%d %s %s"):format(event.count, into and "into" or "from", place(into or event.from or ""))
  end
  local side, kind = text.capital(first.side), first.kind
  if kind == "lap" then
    local elsewhere = lifted and lifted ~= first.from and holes.after(game.plan, first.side, first.from, first.way)
    local route = elsewhere and ("sown %s from %s"):format(WAYS[first.way], elsewhere) or WAYS[first.way]
    return ("%s from %s, %s, ending in %s."):format(seeds(total), place(lifted or first.from), route, place(first.to))
  elseif kind == "drop" then
    local source, last = lifted and place(lifted) or "the hand", run[#run]
    if total == #run and last.hand > 0 then
      return ("%s from %s, as far as %s, with %d still in hand."):format(
        seeds(total),
        source,
        place(last.to),
        last.hand
      )
    elseif total == #run then
      return ("%s from %s, ending in %s."):format(seeds(total), source, place(last.to))
    end
    local where = #run > 3 and ("the last into %s"):format(place(run[#run].to)) or text.series(parts, "and")
    return ("%s from %s: %s."):format(seeds(total), source, where)
  elseif kind == "capture" then
    local from = #run == 1 and " from " .. place(first.from)
      or #run > 8 and (" from %d holes"):format(#run)
      or ": " .. text.series(parts, "and")
    local taker = first.to:match "^%l+"
    from = from .. prizes(game, taker, before, run[#run].board)
    return ("%s captures %s%s%s."):format(text.capital(taker), seeds(total), from, reason(first))
  elseif kind == "lift" then
    return first.piece and ("%s picks %d %s out of %s."):format(side, total, first.piece, place(first.from))
  elseif kind == "discard" then
    return ("%s from %s %s the game%s."):format(
      seeds(total),
      place(first.from),
      total == 1 and "leaves" or "leave",
      reason(first)
    )
  elseif kind == "seize" then
    return ("%s captures %s from %s, to sow again%s."):format(side, seeds(total), place(first.from), reason(first))
  elseif kind == "move" then
    local to = (#run > 1 and "each of " or "") .. all_of "to"
    return ("%s carried from %s to %s%s."):format(seeds(first.count), place(first.from), to, reason(first))
  elseif kind == "mark" then
    local value, marked = mark_of(first), all_of "from" .. (#run > 1 and " are" or " is")
    local detail = (value == true or not value) and "" or ": " .. sides.title(value)
    return ("%s %s marked %s%s."):format(marked, value and "now" or "no longer", first.mark, detail)
  elseif kind == "turn" then
    return first.why and ("%s moves next: %s."):format(side, first.why)
  elseif kind == "finish" then
    return ("The game is over%s."):format(first.why and ": " .. first.why or "")
  end
  return kind == "say" and first.why
end

---@param game sower.Game
---@param events sower.Step[]
---@param before? sower.Picture
---@return sower.Scene[]
function story.scenes(game, events, before)
  local scenes, i, lifted = {}, 1, nil
  while events[i] do
    local run = { events[i] }
    while same_run(run[1], events[i + #run]) do
      run[#run + 1] = events[i + #run]
    end
    local kind, sentence = run[1].kind, tell_run(game, run, lifted, i > 1 and events[i - 1].board or before)
    local sows = kind == "lap" or kind == "drop"
    if kind == "turn" and events[#events].kind == "finish" then sentence = false end
    if sentence then
      scenes[#scenes + 1] =
        { text = sentence, board = run[#run].board, lap = sows and run[1].lap or nil, last = i + #run - 1 }
    end
    if kind == "lift" or kind == "seize" then lifted = run[1].from end
    if sows and run[#run].hand == 0 then lifted = nil end
    i = i + #run
  end
  return scenes
end

-- Puts the captures that interrupt a lap after it, so that the lap is told once and whole.
local function laps_first(events)
  local ordered, passing, sowing = {}, {}, nil
  for _, event in ipairs(events) do
    local goes_on = sowing and event.kind == "drop" and event.lap == sowing
    local interrupts = sowing and (event.kind == "capture" or event.kind == "say" or event.kind == "mark")
    if not (goes_on or interrupts) then
      ordered, passing = lists.append(ordered, passing), {}
    end
    table.insert(interrupts and passing or ordered, event)
    if not interrupts then sowing = event.kind == "drop" and event.hand > 0 and event.lap or nil end
  end
  return lists.append(ordered, passing)
end

local function again(scene, mover)
  return (scene.text:gsub("^" .. text.capital(mover) .. " moves next", text.capital(mover) .. " moves again"))
end

---The sentences of a move. A long run of laps is summed up.
---@param game sower.Game
---@param events sower.Step[]
---@param mover string
---@param before? sower.Picture
---@return string[]
---@return boolean abridged whether they offer `watch`
function story.lines(game, events, mover, before)
  local scenes, lines, laps, summed = story.scenes(game, laps_first(events), before), {}, 0, false
  for _, scene in ipairs(scenes) do
    laps = math.max(laps, scene.lap or 0)
  end
  for _, scene in ipairs(scenes) do
    if not scene.lap then
      lines[#lines + 1] = again(scene, mover)
    elseif laps <= MAX_LAPS or scene.lap == 1 or scene.lap == laps then
      lines[#lines + 1] = (laps > 1 and ("Lap %d: "):format(scene.lap) or "") .. scene.text
    elseif not summed then
      lines[#lines + 1], summed = ("... %d laps in all; `watch` or `step` shows each one ..."):format(laps), true
    end
  end
  if #lines <= MAX_LINES then return lines, summed end
  local short = table.move(lines, 1, MAX_LINES // 2, 1, {})
  short[#short + 1] = ("... and %d more; `watch` or `step` shows each one ..."):format(#lines - MAX_LINES)
  return table.move(lines, #lines - MAX_LINES // 2 + 1, #lines, #short + 1, short), true
end

local function name(side, style) return style.paint(side, text.capital(side)) end

local function heading(side, moves, verb, style)
  if side == "chance" then
    return ("The lots %s %s."):format(verb == "plays" and "give" or "would give", style.paint("bold", moves))
  end
  if moves == "pass" then return name(side, style) .. " has no legal move, and passes." end
  return ("%s %s %s."):format(name(side, style), verb, style.paint("bold", moves))
end

-- A pass that does something is told as a move is.
local function is_bare_pass(game, told) return told.move == "pass" and not story.scenes(game, told.steps)[1] end

-- The sides that pass, in order, and how often each does.
local function passes_in(game, turn)
  local passing, times = {}, {}
  for _, told in ipairs(turn) do
    if is_bare_pass(game, told) then
      passing[#passing + 1], times[told.side] = not times[told.side] and told.side or nil, (times[told.side] or 0) + 1
    end
  end
  return passing, times
end

local function in_full(game, turn, verb, style)
  local lines, is_abridged = Lines.new(style), false
  local _, times = passes_in(game, turn)
  for _, told in ipairs(turn) do
    local sentences, is_short = story.lines(game, told.steps, told.side, told.before)
    is_abridged = is_abridged or is_short
    local passes = is_bare_pass(game, told) and times[told.side] or 1
    if passes == 1 then lines:add(heading(told.side, told.move, verb, style)) end
    if passes > 1 then
      lines:add("%s has no legal move, and passes %d times in a row.", name(told.side, style), passes)
      times[told.side] = 0
    end
    for _, sentence in ipairs(sentences) do
      lines:paragraph(sentence, "  ")
    end
    if told.thought then lines:paragraph(text.line(told.thought):sub(1, 400), "  It says: ") end
  end
  return tostring(lines), is_abridged
end

-- One paragraph for one side's moves, with the laps and passes counted. The other sentences are kept
-- if `detail` is set.
local function brief_paragraph(game, turn, verb, style, detail)
  local mover, moves, sentences, laps, captured = turn.mover, {}, {}, 0, 0
  for _, told in ipairs(turn) do
    local last = 0
    for _, scene in ipairs(story.scenes(game, laps_first(told.steps))) do
      last, sentences[#sentences + 1] = scene.lap or last, detail and not scene.lap and again(scene, told.side) or nil
    end
    for _, step in ipairs(told.steps) do
      local is_capture = step.kind == "seize" or step.kind == "capture" and step.to:match "^%l+" == told.side
      captured = captured + (is_capture and step.count or 0)
    end
    local is_lot = told.side == "chance" and mover
    if told.move ~= "pass" then
      moves[#moves + 1], laps = is_lot and ("(lots: %s)"):format(told.move) or told.move, laps + last
    end
  end
  local tally, passing, times = { laps > 0 and text.count(laps, "lap") or nil }, passes_in(game, turn)
  tally[#tally + 1] = not detail and captured > 0 and text.count(captured, game.plan.piece) .. " captured" or nil
  for _, side in ipairs(mover and passing or {}) do
    tally[#tally + 1] = ("%s passing %s"):format(name(side, style), text.count(times[side], "time"))
  end
  local first = heading(mover or turn[1].side, moves[1] and table.concat(moves, " ") or "pass", verb, style)
  local sum = tally[1] and table.concat(tally, ", ") .. "; " or ""
  return prose.paragraph(("%s %s`watch` shows more. %s"):format(first, sum, table.concat(sentences, " ")), style)
end

local function in_brief(game, turn, verb, style, detail)
  local parts = { {} }
  for _, told in ipairs(turn) do
    local part, mover = parts[#parts], told.move ~= "pass" and told.side ~= "chance" and told.side or nil
    if mover and part.mover and mover ~= part.mover then table.insert(parts, {}) end
    table.insert(parts[#parts], told)
    parts[#parts].mover = parts[#parts].mover or mover
  end
  return table.concat(
    lists.map(parts, function(part) return brief_paragraph(game, part, verb, style, detail) end),
    "\n"
  )
end

---Tells some moves, and any passes and lots between them, as fully as there is room for.
---@param game sower.Game
---@param turn sower.Told[]
---@param verb string such as "plays"
---@param style sower.Style
---@param room? number lines
---@return string
---@return boolean abridged whether it offers `watch`
function story.turn(game, turn, verb, style, room)
  local words, is_abridged = in_full(game, turn, verb, style)
  if not room or prose.height(words) <= math.max(1, room) then return words, is_abridged end
  words = in_brief(game, turn, verb, style, true)
  return prose.height(words) <= room and words or in_brief(game, turn, verb, style, false), true
end

---@param game sower.Game
---@param last sower.Picture
---@param verdict? { winner: string, why: string } a result that the board does not show
---@param style sower.Style
---@return string
function story.result(game, last, verdict, style)
  if verdict then return ("%s (%s)."):format(sides.outcome(verdict.winner), text.line(verdict.why)) end
  local winner, scores = assert(last.winner), last.scores or {}
  if game.plan.players == 1 then
    return style.paint("bold", winner == "south" and "Solved: you win." or "The game is lost.")
  end
  local counts = {}
  for _, score in pairs(scores) do
    counts[#counts + 1] = score
  end
  table.sort(counts, function(a, b) return a > b end)
  local is_on_points = counts[1] and (winner == "draw" or scores[winner] == counts[1] and counts[1] > counts[2])
  local by = is_on_points
      and (", %d to %s"):format(table.remove(counts, 1), text.series(lists.map(counts, tostring), "and"))
    or ""
  return style.paint("bold", sides.outcome(winner) .. by .. ".")
end

return story
