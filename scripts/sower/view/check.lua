-- What `check` found, in words.
local Lines = require "sower.view.lines"
local failure = require "sower.view.failure"
local text = require "sower.base.text"

---@param report sower.CheckReport
---@param style sower.Style
---@return string
return function(report, style)
  local lines = Lines.new(style)
  for _, fault in ipairs(report.faults) do
    local detail = fault.detail
    lines:add("%s %s, in %s", style.paint("bad", "Fault:"), fault.kind, text.line(fault.game))
    if fault.record and fault.length > 0 then
      lines:add("  moves: %d; to see them at the prompt, type: load %s", fault.length, text.line(fault.record))
    else
      lines:paragraph(fault.length > 0 and fault.moves or "none: it shows at the start", "  moves: ")
    end
    lines:add("  %s", text.safe(type(detail) == "table" and failure.describe(detail) or detail):gsub("\n", "\n  "))
  end
  local circle = report.circle
  if circle then
    lines:add(
      "In %s a player can go round in circles within a turn, and so hold up the game for ever:",
      text.line(circle.game)
    )
    lines:add("  %s brings back `%s`", circle.moves, circle.position)
  end
  if #report.never_ran > 0 then lines:add "These lines never ran in the games played:" end
  for _, line in ipairs(report.never_ran) do
    lines:add("  %s:%d: %s", text.line(line.file), line.line, line.text)
  end
  for _, name in ipairs(report.idle_options) do
    lines:add("The option `%s` made no difference in the games played.", name)
  end
  for _, met in ipairs(report.endless) do
    lines:add(
      "%s: %s met in %s.",
      text.line(met.game),
      text.count(met.moves, "endless move"),
      text.count(met.games, "game")
    )
    if met.example then lines:add("  One is %s in `%s`", met.example.move, met.example.position) end
  end
  if report.interpreted_because then lines:add("It is not compiled: %s.", text.line(report.interpreted_because)) end
  lines:add(
    "%s in %s, over %s of the options.",
    #report.faults == 0 and "No faults" or text.count(#report.faults, "fault"),
    text.count(report.games, "game"),
    text.count(report.settings, "setting")
  )
  return tostring(lines)
end
