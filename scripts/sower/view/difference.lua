-- Where two rulesets part, and how much of that is proved.
local layout = require "sower.base.layout"
local text = require "sower.base.text"

local view = {}

---@alias sower.Compared sower.Comparison|sower.StudyReport

---@param comparison sower.Compared
---@return string
function view.title(comparison)
  local found = comparison.difference
  if not found then return comparison.same and "They play alike" or "No game was found in which they differ" end
  return "The shortest game found in which they differ"
end

---What the search has shown about other games.
---@param comparison sower.Compared
---@return string?
function view.proof(comparison)
  local found, agree_to = comparison.difference, comparison.agree_to
  if comparison.same then return "Every possible game was tried." end
  if not agree_to then return nil end
  if found and found.proved then return "It is proved to be the shortest: every shorter game was tried." end
  local tried = ("Every game was tried as far as move %d, and longer ones only at random"):format(agree_to)
  if not found then return tried .. ", so they may still differ." end
  return ("%s, so one of fewer than %d moves may exist."):format(tried, found.length)
end

---@param lines sower.Lines added to
---@param comparison sower.Compared
---@param names string[] of the two rulesets
function view.add(lines, comparison, names)
  local found, proof = comparison.difference, view.proof(comparison)
  lines:add(lines.style.paint("bold", view.title(comparison)))
  if found then
    if found.moves ~= "" then lines:paragraph(found.moves, "  ") end
    lines:paragraph(text.capital(text.line(found.what)) .. ".", "  ")
    local rows = { { text.line(names[1]), found.positions[1] }, { text.line(names[2]), found.positions[2] } }
    lines:add(layout.columns(rows, "  "))
  end
  if proof then lines:paragraph(proof, "  ") end
end

return view
