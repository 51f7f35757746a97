-- A study as one HTML file that needs nothing else.
local figures = require "sower.view.study_figures"
local lists = require "sower.base.lists"
local svg = require "sower.view.svg"

local escape = svg.escape

local STYLE = [[body { font: 15px/1.45 sans-serif; max-width: 62em; margin: 2em auto; padding: 0 1em; color: #222 }
table { border-collapse: collapse; display: block; overflow-x: auto } th, td { padding: .25em .8em; text-align: left; border-bottom: 1px solid #ddd }
h2 { margin-top: 2em; border-bottom: 2px solid #333 } figure { display: inline-block; vertical-align: top; margin: 1em 1.5em 1em 0; max-width: 100% }
svg { max-width: 100%; height: auto } figcaption { font-size: 13px; max-width: 30em } code { overflow-wrap: anywhere }]]

local function grid(rows)
  local lines = {}
  for i, row in ipairs(rows) do
    local cells = {}
    for j, cell in ipairs(row) do
      cells[j] = ((i == 1 or j == 1) and "<th>%s</th>" or "<td>%s</td>"):format(escape(cell))
    end
    lines[i] = "<tr>" .. table.concat(cells) .. "</tr>"
  end
  return "<table>\n" .. table.concat(lines, "\n") .. "\n</table>"
end

local function figure(picture, caption)
  return ("<figure>%s<figcaption>%s</figcaption></figure>"):format(picture, escape(caption or ""))
end

local function chart(title, items, bar_of)
  local bars, most = lists.map(items, bar_of), 1
  for _, bar in ipairs(bars) do
    most = math.max(most, bar.value)
  end
  return figure(svg.bars(title, bars, most))
end

local function games_bar(bar)
  return { name = ("%d to %d"):format(bar.from, bar.to), value = bar.games, note = tostring(bar.games) }
end

local function share_bar(r)
  local note = figures.percent(r.south_share)
  return { name = r.game, value = r.south_share, low = r.south_share_low, high = r.south_share_high, note = note }
end

local function length_bar(r) return { name = r.game, value = r.mean_moves, note = ("%.1f"):format(r.mean_moves) } end

---@param study sower.StudyReport
---@param games sower.Game[]
---@return string
return function(study, games)
  local page, results, title = {}, study.results, escape("A study of " .. games[1].name)
  local function add(format, ...) page[#page + 1] = format:format(...) end
  local function board(i, line) return svg.position(games[i], games[i]:position(line)) end
  add '<!DOCTYPE html>\n<html lang="en">\n<meta charset="utf-8">\n<meta name="viewport" content="width=device-width">'
  add("<title>%s</title>\n<style>%s</style>\n<h1>%s</h1>\n%s", title, STYLE, title, grid(figures.rows(results)))
  add("<p><b>%s</b> %s</p>", escape(figures.conclusion(study) or ""), escape(table.concat(figures.notes(study), " ")))
  local lengths = #results > 1 and chart("Moves a game", results, length_bar)
  add("%s%s", chart("South's share", results, share_bar), lengths or "")
  local found = study.difference
  if found then
    add(
      "<h2>The shortest game found in which they differ</h2>\n<p><code>%s</code>: %s.</p>",
      escape(found.moves ~= "" and found.moves or "no moves"),
      escape(found.what)
    )
    for i = 1, 2 do
      add("%s", figure(board(i, found.positions[i]), games[i].spec))
    end
  end
  for i, result in ipairs(results) do
    add("<h2>%s</h2>", escape(result.game))
    add("%s<br>", figure(svg.position(games[i], games[i]:start()), "The start"))
    add(
      "%s%s\n<h3>How it ends</h3>",
      chart("Moves a game", result.lengths, games_bar),
      chart("South's final margin", result.margins, games_bar)
    )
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
