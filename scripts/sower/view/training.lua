-- Training, in words.
local Lines = require "sower.view.lines"
local text = require "sower.base.text"

local view = {}

---@param training sower.Training
---@return string
function view.opening(training)
  local origin, from = training.origin, "from nothing"
  if origin then
    from = training.resumed and (origin.bundled and "from the bundled net" or "from where it last stopped")
      or "from the net of " .. text.line(origin.label:gsub(",", ":", 1))
  end
  return ("Training %s on %s, %s. Ctrl-C stops early and keeps the work."):format(
    training.game.name,
    text.count(training.threads, "thread"),
    from
  )
end

---@param stage sower.Stage
---@return string
function view.stage(stage) return ("%7.0f s %10d games %+6d Elo"):format(stage.seconds, stage.games, stage.elo) end

---@param result sower.Trained
---@param style sower.Style
---@return string
function view.verdict(result, style)
  local lines = Lines.new(style)
  lines:paragraph(
    ("Against %s at %d ms a move, the new net won %d, lost %d and drew %d: %.1f%%."):format(
      result.rival == "net" and "the earlier net" or "`" .. result.rival .. "`",
      result.time,
      result.wins,
      result.losses,
      result.draws,
      100 * result.score
    )
  )
  lines:paragraph(
    result.kept and "The net is kept: `expert` plays with it from now on."
      or "The net is not kept: `expert` plays as before. Training again goes on from where this stopped."
  )
  lines:add("Saved in %s", text.line(result.file))
  return tostring(lines)
end

return view
