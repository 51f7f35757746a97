-- What `check` found of a bot, in words.
local Lines = require "sower.view.lines"
local failure = require "sower.view.failure"
local lists = require "sower.base.lists"
local match = require "sower.view.match"
local text = require "sower.base.text"

---@param report sower.BotReport
---@param style sower.Style
---@return string
return function(report, style)
  local lines, fault, played = Lines.new(style), report.faults[1], report.match
  if report.not_strict then lines:add("A match with --strict would refuse it: %s", text.line(report.not_strict)) end
  if report.interpreted_because then
    lines:add("Its evaluation is interpreted, and so much slower: %s.", text.line(report.interpreted_because))
  end
  if fault then
    local detail = text.safe(failure.describe(fault.detail --[[@as sower.Problem]])):gsub("\n", "\n  ")
    lines:add("%s %s, in %s\n  %s", style.paint("bad", "Fault:"), fault.kind, text.line(report.game), detail)
  elseif played then
    lists.append(lines, match.caveats(played))
    lines:paragraph(
      ("No faults in %s of %s at %d ms a move. Against `random` it won %d, lost %d and drew %d."):format(
        text.count(report.games, "game"),
        text.line(report.game),
        played.time,
        played.wins,
        played.losses,
        played.draws
      )
    )
  end
  return tostring(lines)
end
