-- A study as one HTML file that needs nothing else.
local charts = require "sower.view.charts"
local difference = require "sower.view.difference"
local figures = require "sower.view.study_figures"
local lists = require "sower.base.lists"
local svg = require "sower.view.svg"
local tables = require "sower.view.study_tables"
local text = require "sower.base.text"

local escape = svg.escape

local STYLE = [[body { font: 15px/1.45 sans-serif; max-width: 76em; margin: 2em auto; padding: 0 1em; color: #222 }
table { border-collapse: collapse; display: block; overflow-x: auto } th, td { padding: .25em .8em; text-align: left; border-bottom: 1px solid #ddd }
h2 { margin-top: 2em; border-bottom: 2px solid #333 } figure { display: inline-block; vertical-align: top; margin: 1em 1.5em 1em 0; max-width: 100% }
h3 { margin: 1.5em 0 .3em } td, th:first-child { white-space: nowrap } table { font-size: 13px } p { max-width: 50em }
svg { max-width: 100%; height: auto } figcaption { font-size: 13px; max-width: 30em } code { overflow-wrap: anywhere }]]

local function grid(rows)
  local lines = {}
  for i, row in ipairs(rows) do
    local cells = {}
    for j, cell in ipairs(row) do
      cells[j] = ((i == 1 or j == 1) and "<th>%s</th>" or "<td>%s</td>"):format(
        escape(j > 1 and i > 1 and cell:gsub("%+%-", "±") or cell)
      )
    end
    lines[i] = "<tr>" .. table.concat(cells) .. "</tr>"
  end
  return "<table>\n" .. table.concat(lines, "\n") .. "\n</table>"
end

local function figure(picture, caption)
  return ("<figure>%s<figcaption>%s</figcaption></figure>"):format(picture, escape(caption or ""))
end

local function games_chart(title, bars)
  return figure(charts.bars(
    title,
    lists.map(bars, function(bar)
      local name = bar.from == bar.to and tostring(bar.from) or ("%d to %d"):format(bar.from, bar.to)
      return { name = name, value = bar.games, note = tostring(bar.games) }
    end)
  ))
end

local function share_row(name, seat)
  return seat
    and { name = name, value = seat.share, low = seat.low, high = seat.high, note = figures.percent(seat.share) }
end

-- The scale reaches as far each way from a fair share as the rows do, to the next five points.
local function shares_chart(title, rows, seats)
  local fair, reach = 1 / seats, 0.01
  for _, row in ipairs(rows) do
    reach = math.max(reach, row.high - fair, fair - row.low)
  end
  local scale = { mark = fair }
  scale.low = math.max(0, math.floor(20 * (fair - reach)) / 20)
  scale.high = math.min(1, math.ceil(20 * (fair + reach)) / 20)
  function scale.show(share) return ("%.0f%%"):format(100 * share) end
  return figure(charts.intervals(title, rows, scale))
end

-- A chart for each seat, with a row for each of `plays`, which are results or rungs.
local function seat_charts(results, plays)
  return table.concat(lists.map(figures.seats(results), function(seat)
    local rows = {}
    for _, play in ipairs(plays) do
      rows[#rows + 1] = share_row(play.game or play.players, figures.seat(play, seat))
    end
    return shares_chart(text.capital(seat) .. "'s share", rows, #plays[1].seats)
  end))
end

local function section(found) return grid(found.rows) .. ("<p>%s</p>"):format(escape(found.note or "")) end

local function effect_charts(effects)
  return table.concat(lists.map(tables.EFFECTS, function(kind)
    local rows, reach = {}, 0
    for _, effect in ipairs(effects) do
      local found = effect.figures[kind.key]
      if found then
        local note = tables.signed(found.change, kind)
        rows[#rows + 1] =
          { name = tables.step(effect), value = found.change, low = found.low, high = found.high, note = note }
        reach = math.max(reach, -(found.low or found.change), found.high or found.change)
      end
    end
    local scale =
      { low = -reach, high = reach, mark = 0, show = function(change) return tables.signed(change, kind) end }
    return reach > 0 and figure(charts.intervals(kind.long, rows, scale)) or ""
  end))
end

local function course_charts(plays)
  local parts, curves = {}, {}
  for _, kind in ipairs(figures.COURSE) do
    local rows, most = {}, 1
    for _, play in ipairs(plays) do
      local found = play.course and play.course[kind[1]]
      rows[#rows + 1] = found
        and lists.copy(found, { name = play.players, note = figures.course(play.course, kind, true) })
      most = math.max(most, found and math.ceil(found.high or found.value) or 0)
    end
    local function show(value)
      return figures.course({ [kind[1]] = { value = value } } --[[@as any]], kind)
    end
    parts[#parts + 1] = rows[2] and figure(charts.intervals(kind[2], rows, { low = 0, high = most, show = show }))
      or nil
  end
  for _, play in ipairs(plays) do
    local shares = play.course and play.course.winner_ahead
    curves[#curves + 1] = shares and { name = play.players, shares = shares }
  end
  local caption = "A line that rises early is a game that is decided early."
  parts[#parts + 1] = curves[1] and figure(charts.curves("How often the winner was ahead", curves), caption)
  return table.concat(parts)
end

local function first_move_charts(result, bots)
  return table.concat(lists.map(tables.openers(result, bots), function(play)
    local rows = lists.map(
      tables.notable(play.first_moves),
      function(first) return share_row(first.move, { share = first.south_share, low = first.low, high = first.high }) end
    )
    return shares_chart(text.capital(play.players), rows, #result.seats)
  end))
end

---@param study sower.StudyReport
---@param games sower.Game[]
---@return string
return function(study, games)
  local page, results, title = {}, study.results, escape("A study of " .. games[1].name)
  local function add(format, ...) page[#page + 1] = format:format(...) end
  local function board(i, line) return svg.position(games[i], games[i]:position(line)) end
  add '<!DOCTYPE html>\n<html lang="en">\n<meta charset="utf-8">\n<meta name="viewport" content="width=device-width">'
  local headline = #results > 2 and tables.turned(figures.rows(results)) or figures.rows(results)
  add("<title>%s</title>\n<style>%s</style>\n<h1>%s</h1>\n%s", title, STYLE, title, grid(headline))
  add("<p><b>%s</b> %s</p>", escape(figures.conclusion(study) or ""), escape(table.concat(figures.notes(study), " ")))
  if #results > 1 then
    local lengths = lists.map(
      results,
      function(r) return { name = r.game, value = r.mean_moves, note = ("%.1f"):format(r.mean_moves) } end
    )
    add("%s%s", seat_charts(results, results), figure(charts.bars("Moves a game", lengths)))
  end
  if study.effects then
    add("<h2>What each option does</h2>\n%s%s", section(tables.effects(study.effects)), effect_charts(study.effects))
  end
  local found = study.difference
  if #results == 2 then add("<h2>%s</h2>", difference.title(study)) end
  if found then
    add("<p><code>%s</code>: %s.</p>", escape(found.moves ~= "" and found.moves or "no moves"), escape(found.what))
    add(
      "%s%s",
      figure(board(1, found.positions[1]), games[1].spec),
      figure(board(2, found.positions[2]), games[2].spec)
    )
  end
  if #results == 2 then add("<p>%s</p>", difference.proof(study) or "") end
  for i, result in ipairs(results) do
    add("<h2>%s</h2>\n%s", escape(result.game), figure(svg.position(games[i], games[i]:start()), "The start"))
    local plays = result.fairness and result.fairness.rungs or { tables.own_play(result, study.bots) }
    local fairness, first_moves, courses =
      tables.fairness(result), first_move_charts(result, study.bots), course_charts(plays)
    add("<h3>For whom it is fair</h3>\n%s%s", fairness and section(fairness) or "", seat_charts({ result }, plays))
    if courses ~= "" then add("<h3>How the lead goes</h3>\n%s", courses) end
    if first_moves ~= "" then add("<h3>South's share by first move</h3>\n%s", first_moves) end
    add("<h3>How it ends</h3>\n%s", games_chart("Moves a game", result.lengths))
    add("%s<br>", games_chart("South's final margin", result.margins))
    for _, ending in ipairs(result.endings) do
      local cut = ending.example_cut_from and (" (only the start of its %d moves)"):format(ending.example_cut_from)
      add(
        "<figure>%s<figcaption><b>%s</b>: %s<details><summary>The shortest such game%s</summary><code>%s</code></details></figcaption></figure>",
        board(i, ending.final),
        figures.percent(ending.games, result.games),
        escape(ending.why),
        cut or "",
        escape(ending.example)
      )
    end
    local endless = result.endless_example
    if endless then
      local caption = ("%s in %s"):format(endless.move, endless.position)
      add("<h3>An endless move</h3>\n%s", figure(board(i, endless.position), caption))
    end
  end
  return table.concat(page, "\n") .. "\n</html>\n"
end
