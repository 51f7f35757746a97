-- A match's standings, in words.
local Lines = require "sower.view.lines"
local layout = require "sower.base.layout"
local text = require "sower.base.text"

local function elo(value, otherwise) return value and ("%+.0f"):format(value) or otherwise end

local function add_pairing(lines, p)
  lines:add(
    "%s against %s: %d won, %d lost, %d drawn; %.1f%%, Elo %s (95%%: %s to %s)",
    text.line(p.a),
    text.line(p.b),
    p.wins,
    p.losses,
    p.draws,
    100 * p.score,
    elo(p.elo, p.score > 0 and "+inf" or "-inf"),
    elo(p.elo_low, "-inf"),
    elo(p.elo_high, "+inf")
  )
  if p.effective_games < 0.9 * (p.wins + p.losses + p.draws) then
    lines:add("  Games were repeated, so these count as %.0f. A longer --opening varies them.", p.effective_games)
  end
end

---@param standings sower.Standings
---@param style sower.Style
---@return string
return function(standings, style)
  local summary, bots, lines, budget = standings:summary(), standings.header.bots, Lines.new(style), {}
  budget[1] = summary.nodes and summary.nodes .. " nodes"
  budget[#budget + 1] = summary.time and summary.time .. " ms"
  lines:add(
    "%s: %s at %s a move, from both seats after %s (seed %d).",
    text.line(summary.game),
    text.count(summary.games, "game"),
    text.series(budget, "and"),
    text.count(summary.opening, "random turn"),
    summary.seed
  )
  for _, pairing in ipairs(summary.pairings) do
    if pairing.wins + pairing.losses + pairing.draws > 0 then add_pairing(lines, pairing) end
  end
  if #bots > 2 then
    local rows = { { "", "Points", "" } }
    for rank, entry in ipairs(standings:ranking()) do
      rows[rank + 1] = { rank .. ".", ("%g"):format(entry.points), text.line(bots[entry.bot]) }
    end
    lines:add("\n%s", layout.columns(rows))
  end
  if summary.mean_time and summary.games > 0 then
    local times = {}
    for i, time in ipairs(summary.mean_time) do
      times[i] = ("%s %.1f ms"):format(text.line(bots[i]), time)
    end
    lines:add("Mean time a move: %s.", table.concat(times, ", "))
  end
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
  return tostring(lines)
end
