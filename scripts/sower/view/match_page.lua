-- A match's standings and cross table, as one HTML file that needs nothing else.
local escape = require("sower.view.svg").escape
local lists = require "sower.base.lists"
local view = require "sower.view.match"

local STYLE = [[body { font: 15px/1.45 sans-serif; margin: 2em; padding: 0 1em; color: #222 }
table { border-collapse: collapse; display: block; overflow-x: auto; font-variant-numeric: tabular-nums }
th, td { padding: .25em .8em; text-align: right; border-bottom: 1px solid #ddd; white-space: nowrap }
.standings tr > :nth-child(2), .cross tr > :first-child { text-align: left }
.cross th, .cross td { text-align: center; padding: .25em; min-width: 1.6em; border: 1px solid #ddd }
.self { background: #ddd } h2 { margin-top: 1.6em } dt { font-weight: bold } dd { margin: .2em 0 1em 1.5em }
pre { margin: 0; white-space: pre-wrap; overflow-wrap: anywhere }]]

local function row(tag, cells)
  local function cell(words) return ("<%s>%s</%s>"):format(tag, escape(words), tag) end
  return "<tr>" .. table.concat(lists.map(cells, cell))
end

local function cross_cell(standings, own, other)
  if own == other then return '<td class="self"></td>' end
  local pairing = standings.pairings[math.min(own.number, other.number) .. " " .. math.max(own.number, other.number)]
  local wins, losses, draws = pairing.wins, pairing.losses, pairing.draws
  if pairing.a ~= own.number then
    wins, losses = losses, wins
  end
  if wins + losses + draws == 0 then return "<td></td>" end
  local lead = (wins - losses) / (wins + losses + draws)
  return ('<td style="background: rgba(%s, %.2f)" title="%s">%s</td>'):format(
    lead > 0 and "40, 130, 220" or "235, 130, 30",
    0.5 * math.abs(lead),
    escape(("%s against %s: %d won, %d lost, %d drawn"):format(own.bot, other.bot, wins, losses, draws)),
    (("%d%s"):format(wins + draws // 2, draws % 2 == 1 and "½" or ""):gsub("^0½", "½"))
  )
end

local function cross_table(standings, ranking)
  local numbers, lines = { "" }, {}
  for i, own in ipairs(ranking) do
    local cells = lists.map(ranking, function(other) return cross_cell(standings, own, other) end)
    numbers[i + 1], lines[i] = tostring(i), row("th", { i .. " " .. own.bot }) .. table.concat(cells)
  end
  return ('<table class="cross">\n%s\n%s\n</table>'):format(row("th", numbers), table.concat(lines, "\n"))
end

---@param standings sower.Standings
---@return string
return function(standings)
  local page, summary, ranking = {}, standings:summary(), standings:ranking()
  local function add(format, ...) page[#page + 1] = format:format(...) end
  local title = escape((ranking[3] and "A tournament of " or "A match of ") .. tostring(summary.game))
  add '<!DOCTYPE html>\n<html lang="en">\n<meta charset="utf-8">\n<meta name="viewport" content="width=device-width">'
  add("<title>%s</title>\n<style>%s</style>\n<h1>%s</h1>", title, STYLE, title)
  add('<p>%s</p>\n<h2>Standings</h2>\n<table class="standings">', escape(view.heading(standings, summary)))
  for i, cells in ipairs(view.rows(ranking)) do
    add("%s", (row(i == 1 and "th" or "td", cells):gsub("<td>%+%-", "<td>±")))
  end
  add "</table>"
  for _, sentence in ipairs(view.caveats(summary)) do
    add("<p>%s</p>", escape(sentence))
  end
  add "<h2>Cross table</h2>\n<p>The points that the bot of each row took from the bot of each column.</p>"
  add("%s", cross_table(standings, ranking))
  if summary.forfeits > 0 then add "<h2>Forfeits</h2>" end
  for _, entry in ipairs(ranking) do
    if entry.first_forfeit then
      local why = entry.first_forfeit:gsub("[^\n ]+", escape)
      local words = "<dl><dt>%s, in %d of %d games. The first time:</dt><dd><pre>%s</pre></dd></dl>"
      add(words, escape(entry.bot), entry.forfeits, entry.games, why)
    end
  end
  return table.concat(page, "\n") .. "\n</html>\n"
end
