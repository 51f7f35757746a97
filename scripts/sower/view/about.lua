-- A game's rules, readings and options, as `rules` shows them.
local errors = require "sower.base.errors"
local layout = require "sower.base.layout"
local lists = require "sower.base.lists"
local out = require "sower.faces.out"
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

-- A variant's changes follow the rules that it inherits, and share their numbers.
local function sentences(game) return lists.append(lists.append({}, game.about.rules), game.about.changes) end

---The numbered rules alone.
---@param game sower.Game
function about.rules(game)
  local parent, first_change = game.about.rules_of, #game.about.rules + 1
  for i, rule in ipairs(sentences(game)) do
    if i == first_change and parent then out.say("\nThose are the rules of %s. In %s:", parent, game.name) end
    out.paragraph(rule, ("%3d. "):format(i))
  end
  if parent and #game.about.changes == 0 then
    out.say ""
    out.paragraph(("Those are the rules of %s; this file lists no `changes` to them."):format(parent))
  end
end

---One rule, with our readings of it.
---@param game sower.Game
---@param number integer
function about.rule(game, number)
  local all = sentences(game)
  out.paragraph(all[number] or errors.fail("%s has %s", game.name, text.count(#all, "rule")), ("%3d. "):format(number))
  for _, reading in ipairs(game.about.readings) do
    if reading:find("^Rule " .. number .. "%D") then out.paragraph(reading, "   - ") end
  end
end

---@param options table<string, sower.Option>
---@param settings sower.Settings
function about.options(options, settings)
  for _, name in ipairs(lists.sorted_keys(options)) do
    local option, setting = options[name], ("  %s=%s  "):format(name, spec.show(settings[name]))
    local meaning = option.about and text.line(option.about) .. ": " or ""
    out.paragraph(meaning .. spec.range(option), layout.pad(setting, 22))
  end
end

---@param game sower.Game
function about.show(game)
  local home, readings = about.home(game), game.about.readings
  out.say(out.paint("bold", game.name) .. (home ~= "" and (" (%s)"):format(home) or ""))
  if #game.about.aliases > 0 then out.paragraph(table.concat(game.about.aliases, ", "), "Also called: ") end
  if game.about.source ~= "" then out.paragraph(game.about.source, "Source: ") end
  out.say ""
  about.rules(game)
  if #readings > 0 then out.say "\nOur readings, where the source is silent:" end
  for _, reading in ipairs(readings) do
    out.paragraph(reading, "   - ")
  end
  if next(game.options) then out.say("\nOptions (%s:NAME=VALUE,...):", text.line(game.id)) end
  about.options(game.options, game.settings)
end

return about
