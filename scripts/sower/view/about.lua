-- A game's rules, readings and options, as `rules` shows them.
local errors = require "sower.base.errors"
local layout = require "sower.base.layout"
local lists = require "sower.base.lists"
local prose = require "sower.view.prose"
local spec = require "sower.game.spec"
local text = require "sower.base.text"

local about = {}

---"Embu, Kenya"
---@param game sower.Game
---@return string
function about.home(game)
  local people, region = game.about.people, game.about.region
  return people ~= "" and region ~= "" and people .. ", " .. region or people .. region
end

---"Uthi (Embu, Kenya)"
---@param game sower.Game
---@param style sower.Style
---@return string
function about.title(game, style)
  local home = about.home(game)
  return style.paint("bold", game.name) .. (home ~= "" and (" (%s)"):format(home) or "")
end

-- A variant's changes follow the rules that it inherits, and share their numbers.
local function sentences(game) return lists.append(lists.append({}, game.about.rules), game.about.changes) end

---The numbered rules alone.
---@param game sower.Game
---@param style sower.Style
---@return string
function about.rules(game, style)
  local parent, first_change, lines = game.about.rules_of, #game.about.rules + 1, {}
  for i, rule in ipairs(sentences(game)) do
    lines[#lines + 1] = i == first_change
        and parent
        and ("\nThose are the rules of %s. In %s:"):format(parent, game.name)
      or nil
    lines[#lines + 1] = prose.paragraph(rule, style, ("%3d. "):format(i))
  end
  if parent and #game.about.changes == 0 then
    local words = ("Those are the rules of %s; this file lists no `changes` to them."):format(parent)
    lines[#lines + 1] = "\n" .. prose.paragraph(words, style)
  end
  return table.concat(lines, "\n")
end

---One rule, with our readings of it.
---@param game sower.Game
---@param number integer
---@param style sower.Style
---@return string
function about.rule(game, number, style)
  local all = sentences(game)
  local rule = all[number] or errors.fail("%s has %s", game.name, text.count(#all, "rule"))
  local lines = { prose.paragraph(rule, style, ("%3d. "):format(number)) }
  for _, reading in ipairs(game.about.readings) do
    if reading:find("^Rule " .. number .. "%D") then lines[#lines + 1] = prose.paragraph(reading, style, "   - ") end
  end
  return table.concat(lines, "\n")
end

---@param options table<string, sower.Option>
---@param settings sower.Settings
---@param style sower.Style
---@return string lines each with a line end before it, to follow a heading
function about.options(options, settings, style)
  local lines = {}
  for i, name in ipairs(lists.sorted_keys(options)) do
    local option, setting = options[name], ("  %s=%s  "):format(name, spec.show(settings[name]))
    local meaning = option.about and text.line(option.about) .. ": " or ""
    lines[i] = "\n" .. prose.paragraph(meaning .. spec.range(option), style, layout.pad(setting, 22))
  end
  return table.concat(lines)
end

---@param game sower.Game
---@param style sower.Style
---@return string
function about.page(game, style)
  local lines, aliases, rules = { about.title(game, style) }, game.about.aliases, about.rules(game, style)
  if #aliases > 0 then lines[#lines + 1] = prose.paragraph(table.concat(aliases, ", "), style, "Also called: ") end
  if game.about.source ~= "" then lines[#lines + 1] = prose.paragraph(game.about.source, style, "Source: ") end
  lines[#lines + 1] = rules ~= "" and "\n" .. rules or ""
  if #game.about.readings > 0 then lines[#lines + 1] = "\nOur readings, where the source is silent:" end
  for _, reading in ipairs(game.about.readings) do
    lines[#lines + 1] = prose.paragraph(reading, style, "   - ")
  end
  if next(game.options) then lines[#lines + 1] = ("\nOptions (%s:NAME=VALUE,...):"):format(text.line(game.id)) end
  return table.concat(lines, "\n") .. about.options(game.options, game.settings, style)
end

return about
