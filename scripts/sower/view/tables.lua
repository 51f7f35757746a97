-- Endgame tables in words: what they will cost, and what they hold.
local Lines = require "sower.view.lines"
local text = require "sower.base.text"

local view = {}

local HOLDS = {
  margin = "They give the final margin with best play.",
  winner = "They give the winner with best play, but not the margin, since the rules stop a game once it is decided.",
  distance = "They give the winner with best play, and how many moves that takes.",
}

local function duration(seconds)
  if seconds >= 5400 then return text.count(math.ceil(seconds / 3600), "hour") end
  return seconds >= 90 and text.count(math.ceil(seconds / 60), "minute") or text.count(math.ceil(seconds), "second")
end

---@param needs sower.TableEstimate
---@return string
function view.estimate(needs)
  return ("%.0f positions: about %s, %s of disk and %s of memory."):format(
    needs.positions,
    duration(needs.seconds),
    text.bytes(needs.disk),
    text.bytes(needs.memory)
  )
end

---@param report sower.TableReport
---@param style sower.Style
---@return string
function view.report(report, style)
  local lines = Lines.new(style)
  lines:paragraph(
    ("The tables for %s to %s hold %s, of which %d (%.1f%%) are exact. %s"):format(
      text.line(report.game),
      text.count(report.seeds, "seed"),
      text.count(report.positions, "position"),
      report.exact,
      1000 * report.exact // report.positions / 10,
      HOLDS[report.holds]
    )
  )
  lines:add("They take %s in %s", text.bytes(report.bytes), text.line(report.folder))
  return tostring(lines)
end

return view
