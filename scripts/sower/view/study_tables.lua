-- The further tables of a study, each with the sentences that explain it. The terminal and the page
-- lay them out in their own ways.
local figures = require "sower.view.study_figures"
local lists = require "sower.base.lists"
local text = require "sower.base.text"

local tables = {}

local MOST_FIRST_MOVES = 16

---@alias sower.StudyTable { rows: string[][], note: string? }

tables.EFFECTS = {
  { key = "south_share", title = "South", long = "South's share, in points", scale = 100 },
  { key = "draw_share", title = "Draws", long = "Draws, in points", scale = 100 },
  { key = "mean_margin", title = "Margin", long = "Mean margin" },
  { key = "mean_moves", title = "Moves", long = "Moves a game" },
  { key = "mean_choices", title = "Choices", long = "Choices a move", places = 2 },
  { key = "mean_laps", title = "Laps", long = "Laps a move", places = 2 },
  { key = "lead_changes", title = "Changes of lead", long = "Changes of lead" },
  { key = "comebacks", title = "Comebacks", long = "Comebacks, in points", scale = 100 },
  { key = "decided", title = "Decided at", long = "Decided at, in points", scale = 100 },
}

---@param change number
---@param kind table one of EFFECTS
---@return string
function tables.signed(change, kind)
  local shown = ("%%+.%df"):format(kind.places or 1):format(change * (kind.scale or 1))
  return shown:find "[1-9]" and shown or shown:sub(2)
end

---@param effect sower.Effect
---@return string
function tables.step(effect) return text.line(("%s %s to %s"):format(effect.option, effect.from, effect.to)) end

---Rows become columns.
---@param rows string[][]
---@return string[][]
function tables.turned(rows)
  local columns = {}
  for i in ipairs(rows[1]) do
    columns[i] = lists.map(rows, function(row) return row[i] end)
  end
  return columns
end

---What a sweep's first table has no room for.
---@param results table[]
---@return string[][][]
function tables.sweep(results)
  local found, seats = {}, figures.seats(results)
  local function add(items, title, cell)
    local rows = { lists.append({ "" }, lists.map(items, title)) }
    for i, result in ipairs(results) do
      rows[i + 1] =
        lists.append({ text.line(result.game) }, lists.map(items, function(item) return cell(result, item) end))
    end
    found[#found + 1] = items[1] and rows
  end
  add({ table.unpack(seats, 2) }, text.capital, function(result, name)
    local seat = figures.seat(result, name)
    return seat and figures.share(seat) or "-"
  end)
  local kinds = figures.any_course(results) and figures.COURSE or {}
  add(kinds, function(kind) return kind[2] end, function(result, kind) return figures.course(result.course, kind) end)
  add(figures.rungs(results)[1] and { 1, 2 } or {}, function(number) return "Skill " .. number end, figures.skill)
  return found
end

---@param effects? sower.Effect[]
---@return sower.StudyTable?
function tables.effects(effects)
  if not effects then return nil end
  local rows = { lists.append({ "" }, lists.map(tables.EFFECTS, function(kind) return kind.title end)) }
  local varies, lacks_interval, has_others = false, false, false
  for i, effect in ipairs(effects) do
    rows[i + 1], has_others = { tables.step(effect) }, has_others or effect.option ~= effects[1].option
    for _, kind in ipairs(tables.EFFECTS) do
      local found, cell = effect.figures[kind.key], "-"
      if found then
        local reach = found.low and " +-" .. tables.signed((found.high - found.low) / 2, kind):gsub("^%+", "") or ""
        cell = tables.signed(found.change, kind) .. reach .. (found.varies and " *" or "")
        varies, lacks_interval = varies or found.varies == true, lacks_interval or not found.low
      end
      table.insert(rows[i + 1], cell)
    end
  end
  local note = ("Each is the change in that figure%s, with its 95%% interval. Shares change by percentage points."):format(
    has_others and ", averaged over the other options" or ""
  )
  note = note .. (varies and " A * marks a change that depends on the other options." or "")
  return { rows = rows, note = note .. (lacks_interval and " A change with no interval rests on too few games." or "") }
end

local function favoured(rung)
  if rung.favours == "nobody" then return rung.exact and "nobody" or "nobody much" end
  return rung.favours and text.capital(rung.favours) or "unclear"
end

local function outcome(rung, seat)
  if rung.exact then
    return rung.favours == "nobody" and "is a draw" or "is a win for " .. text.capital(rung.favours)
  end
  return ("gives %s %s"):format(text.capital(seat), figures.percent(figures.seat(rung, seat).share))
end

local function verdict(fairness)
  local rungs, apart, told = fairness.rungs, fairness.disagree, nil
  if apart then
    local weaker, stronger = rungs[apart[1]], rungs[apart[2]]
    local seat = not weaker.seats[3] and "south"
      or figures.seat(stronger, stronger.favours) and stronger.favours
      or figures.seat(weaker, weaker.favours) and weaker.favours
      or "south"
    return ("They disagree: %s %s, but %s %s."):format(
      weaker.players,
      outcome(weaker, seat),
      stronger.players,
      outcome(stronger, seat)
    )
  end
  for i, rung in ipairs(rungs) do
    told = (i == 1 or told == rung.favours) and rung.favours or nil
  end
  if told then return ("They agree: each favours %s."):format(favoured(rungs[1])) end
  return "They do not disagree by more than chance could explain."
end

---@param result table
---@return sower.StudyTable?
function tables.fairness(result)
  local fairness, seats = result.fairness, figures.seats { result }
  if not (fairness and fairness.rungs[1]) then return nil end
  local rows, repeated = { lists.append({ "Players" }, lists.map(seats, text.capital)) }, false
  lists.append(rows[1], { "Favours", "Games", "Draws" })
  lists.append(rows[1], lists.map(figures.COURSE, function(kind) return kind[2] end))
  for i, rung in ipairs(fairness.rungs) do
    local row = { rung.players }
    for _, name in ipairs(seats) do
      local seat = assert(figures.seat(rung, name))
      row[#row + 1] = rung.exact and ("%.0f%%"):format(100 * seat.share) or figures.share(seat)
    end
    row[#row + 1] = favoured(rung)
    lists.append(
      row,
      rung.exact and { "proved", "-" } or { tostring(rung.games), figures.percent(rung.draw, rung.games) }
    )
    rows[i + 1] =
      lists.append(row, lists.map(figures.COURSE, function(kind) return figures.course(rung.course, kind) end))
    repeated = repeated or not rung.exact and rung.effective_games < 0.5 * rung.games
  end
  if result.solitaire then return { rows = lists.map(rows, function(row) return { row[1], row[2], row[4] } end) } end
  local notes = { verdict(fairness) }
  notes[#notes + 1] = repeated and "Repeated games count for less; a longer --opening varies them." or nil
  notes[#notes + 1] = fairness.unfinished
    and ("The table leaves out %s."):format(text.count(fairness.unfinished, "unfinished game"))
  if not fairness.rungs[#fairness.rungs].exact then
    notes[#notes + 1] = fairness.solvable and "Perfect play was not found in the time of --prove."
      or "Sower cannot find perfect play with lots or more than two seats."
  end
  return { rows = rows, note = table.concat(notes, " ") }
end

---A study's own games, in the form of a rung.
---@param result table
---@param bots? table
---@return sower.Rung
function tables.own_play(result, bots)
  local players = bots and "the bots" or "random play"
  return { players = players, seats = result.seats, course = result.course, first_moves = result.first_moves }
end

---The players whose results by first move are shown: the study's own, and the strongest of the ladder.
---@param result table
---@param bots? table
---@return sower.Rung[]
function tables.openers(result, bots)
  local own, plays, strongest = tables.own_play(result, bots), {}, nil
  for _, rung in ipairs(result.fairness and result.fairness.rungs or {}) do
    strongest = rung.first_moves and rung.players ~= own.players and rung or strongest
  end
  for _, play in ipairs { own, strongest } do
    plays[#plays + 1] = play.first_moves[2] and play or nil
  end
  return plays
end

---The first moves, or if they are many then the best and the worst of them.
---@param moves table[]
---@return table[]
function tables.notable(moves)
  if #moves <= MOST_FIRST_MOVES then return moves end
  local ranked = lists.copy(moves)
  table.sort(
    ranked,
    function(a, b) return a.south_share > b.south_share or a.south_share == b.south_share and a.move < b.move end
  )
  return table.move(ranked, #ranked - MOST_FIRST_MOVES // 2 + 1, #ranked, MOST_FIRST_MOVES // 2 + 1, {
    table.unpack(ranked, 1, MOST_FIRST_MOVES // 2),
  })
end

---@param result table
---@param bots? table
---@return sower.StudyTable?
function tables.first_moves(result, bots)
  local plays = tables.openers(result, bots)
  if not plays[1] then return nil end
  local rows = { lists.append({ "" }, lists.map(plays, function(play) return play.players end)) }
  for i, first in ipairs(tables.notable(plays[1].first_moves)) do
    rows[i + 1] = lists.append(
      { first.move },
      lists.map(plays, function(play)
        for _, own in ipairs(play.first_moves) do
          if own.move == first.move then
            return figures.share { share = own.south_share, low = own.low, high = own.high }
          end
        end
        return "-"
      end)
    )
  end
  local count = #plays[1].first_moves
  return { rows = rows, note = count > #rows - 1 and ("These are the best and the worst of %d."):format(count) or nil }
end

return tables
