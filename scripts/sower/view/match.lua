-- A match's standings, in words.
local Lines = require "sower.view.lines"
local layout = require "sower.base.layout"
local lists = require "sower.base.lists"
local text = require "sower.base.text"

local view = {}

local MAX_PAIRINGS = 6 -- more are left to the cross table and the JSON

local function elo(value, otherwise) return value and ("%+.0f"):format(value) or otherwise end

---@param p table a pairing
---@return string
function view.record(p)
  return ("%d won, %d lost, %d drawn; %.1f%%, Elo %s (95%%: %s to %s)"):format(
    p.wins,
    p.losses,
    p.draws,
    100 * p.score,
    elo(p.elo, p.score > 0 and "+inf" or "-inf"),
    elo(p.elo_low, "-inf"),
    elo(p.elo_high, "+inf")
  )
end

local function add_pairing(lines, p)
  lines:add("%s against %s: %s", text.line(p.a), text.line(p.b), view.record(p))
  if p.effective_games < 0.9 * (p.wins + p.losses + p.draws) then
    lines:add("  Games were repeated, so these count as %.0f. A longer --opening varies them.", p.effective_games)
  end
end

local function budget_of(summary)
  local budget = { summary.nodes and summary.nodes .. " nodes" }
  budget[#budget + 1] = summary.time and summary.time .. " ms"
  budget = { budget[1] and text.series(budget, "and") .. " a move" }
  budget[#budget + 1] = summary.clock
    and ("%g s a game plus %g s a move"):format(summary.clock[1] / 1000, summary.clock[2] / 1000)
  return text.series(budget, "and")
end

---What was played.
---@param standings sower.Standings
---@param summary sower.MatchSummary
---@return string
function view.heading(standings, summary)
  return ("%s: %s at %s, from %s after %s (seed %d%s)."):format(
    text.line(summary.game),
    text.count(summary.games, "game"),
    budget_of(summary),
    standings.header.seats and "every seat" or "both seats",
    summary.openings and text.count(summary.openings, "given opening") or text.count(summary.opening, "random turn"),
    summary.seed,
    summary.strict and ", strict" or ""
  )
end

---The standings as a table with a heading.
---@param ranking sower.Rank[]
---@return string[][]
function view.rows(ranking)
  local rows = { { "", "Bot", "Points", "Score", "Elo", "95%", "Won", "Lost", "Drawn", "Forfeits" } }
  for i, entry in ipairs(ranking) do
    rows[i + 1] = {
      entry.rank .. ".",
      text.line(entry.bot),
      ("%g"):format(entry.points),
      ("%.1f%%"):format(100 * entry.score),
      elo(entry.elo),
      ("+-%.0f"):format(entry.elo_margin),
      table.unpack(lists.map({ entry.wins, entry.losses, entry.draws, entry.forfeits }, tostring)),
    }
  end
  return rows
end

---What a reader must know to trust the result: who went well past the budget, and what was cut short.
---@param summary sower.MatchSummary
---@return string[]
function view.caveats(summary)
  local caveats = lists.map(summary.over_budget or {}, function(over)
    local words = over.time and "%s went well past its budget: %.1f ms a move, with %d allowed. --clock would hold it."
      or "%s went well past its budget: %.0f positions a move, with %d allowed. --clock would hold it."
    return words:format(text.line(over.bot), over.time or over.nodes, over.time and summary.time or summary.nodes)
  end)
  caveats[#caveats + 1] = summary.unfinished
    and ("The draws include %s that went on too long."):format(text.count(summary.unfinished, "unfinished game"))
  return caveats
end

---@param standings sower.Standings
---@param style sower.Style
---@return string
function view.terminal(standings, style)
  local summary, bots, lines = standings:summary(), standings.header.bots, Lines.new(style)
  lines:add(view.heading(standings, summary))
  for _, pairing in ipairs(#summary.pairings <= MAX_PAIRINGS and summary.pairings or {}) do
    if pairing.wins + pairing.losses + pairing.draws > 0 then add_pairing(lines, pairing) end
  end
  if summary.standings then lines:add("\n%s\n", layout.columns(view.rows(summary.standings))) end
  if summary.mean_time then
    local times = {}
    for i, time in ipairs(summary.mean_time) do
      times[#times + 1] = standings.bots[i].time.count > 0 and ("%s %.1f ms"):format(text.line(bots[i]), time) or nil
    end
    if times[1] then lines:paragraph(("Mean time a move: %s."):format(table.concat(times, ", "))) end
  end
  lists.append(lines, view.caveats(summary))
  local sprt = summary.sprt
  if sprt then
    local likelier = ({ H0 = sprt.elo0, H1 = sprt.elo1 })[sprt.accepted]
    local outcome = likelier and ("Elo %+g is the likelier"):format(likelier)
      or "undecided; more --games in the same --out go on from here"
    lines:add(
      "SPRT of %+g against %+g: %s (LLR %.2f, bounds +-%.2f).",
      sprt.elo0,
      sprt.elo1,
      outcome,
      sprt.llr,
      sprt.bound
    )
  end
  if summary.forfeits > 0 then lines:add("%s ended in a forfeit.", text.count(summary.forfeits, "game")) end
  return (tostring(lines):gsub("\n$", ""))
end

return view
