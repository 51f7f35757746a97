-- A game's rules, readings and options, as `rules` shows them.
local Lines = require "sower.view.lines"
local errors = require "sower.base.errors"
local layout = require "sower.base.layout"
local lists = require "sower.base.lists"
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

-- A rule may end by saying what an option does, as in "With holes=N ...". That part can wait, unless
-- the option has been set.
local function split(game, rule)
  for at, name in rule:gmatch "()With ([%l_]+)=" do
    local option = game.options[name]
    if option and game.settings[name] == option.default and (at == 1 or rule:sub(at - 2, at - 2) == ".") then
      return rule:sub(1, at - 1), rule:sub(at)
    end
  end
  return rule, nil
end

local function add_rules(lines, game)
  local parent, first_change = game.about.rules_of, #game.about.rules + 1
  for i, rule in ipairs(sentences(game)) do
    if i == first_change and parent then lines:add("\nThose are the rules of %s. In %s:", parent, game.name) end
    local usual = split(game, rule)
    lines:paragraph(usual ~= "" and usual or "(Only with an option.)", ("%3d. "):format(i))
  end
  if parent and #game.about.changes == 0 then
    lines:add ""
    lines:paragraph(("Those are the rules of %s; this file lists no `changes` to them."):format(parent))
  end
  return lines
end

---The name and the numbered rules, as the game is usually played.
---@param game sower.Game
---@param style sower.Style
---@return string
function about.rules(game, style) return about.title(game, style) .. "\n" .. tostring(add_rules(Lines.new(style), game)) end

---One rule, with our readings of it.
---@param game sower.Game
---@param number integer
---@param style sower.Style
---@return string
function about.rule(game, number, style)
  local all, lines = sentences(game), Lines.new(style)
  if not all[number] then errors.fail("%s has %s", game.name, text.count(#all, "rule")) end
  lines:paragraph(all[number], ("%3d. "):format(number))
  for _, reading in ipairs(game.about.readings) do
    if reading:find("^Rule " .. number .. "%D") then lines:paragraph(reading, "   - ") end
  end
  return tostring(lines)
end

---The names of the options that leave a choice. A game may pin one that it inherits.
---@param options table<string, sower.Option>
---@return string[]
function about.open_options(options)
  local names = {}
  for _, name in ipairs(lists.sorted_keys(options)) do
    names[#names + 1] = (not options[name].min or options[name].min ~= options[name].max) and name or nil
  end
  return names
end

---@param options table<string, sower.Option>
---@param settings sower.Settings
---@param style sower.Style
---@return string lines each with a line end before it, to follow a heading
function about.options(options, settings, style)
  local lines = Lines.new(style)
  lines:add ""
  for _, name in ipairs(about.open_options(options)) do
    local option, setting = options[name], ("  %s=%s  "):format(name, spec.show(settings[name]))
    local meaning = option.about and text.line(option.about) .. ": " or ""
    lines:paragraph(meaning .. spec.range(option), layout.pad(setting, 22))
  end
  return tostring(lines)
end

---@param game sower.Game
---@param style sower.Style
---@return string
function about.page(game, style)
  local lines, readings = Lines.new(style), game.about.readings
  lines:add(about.title(game, style))
  lines:add ""
  add_rules(lines, game)
  if #game.about.aliases > 0 or game.about.source ~= "" then lines:add "" end
  if #game.about.aliases > 0 then lines:paragraph(table.concat(game.about.aliases, ", "), "Also called: ") end
  if game.about.source ~= "" then lines:paragraph(game.about.source, "Source: ") end
  if #readings > 0 then lines:add "\nOur readings, where the source is silent:" end
  for _, reading in ipairs(readings) do
    lines:paragraph(reading, "   - ")
  end
  local relatives = lists.map(require("sower.game.index").relatives(game, 4), function(entry) return entry.id end)
  lines:add ""
  lines:paragraph(table.concat(relatives, ", "), "Nearest relatives: ")
  if next(game.options) then lines:add("\nOptions (%s:NAME=VALUE,...):", text.line(game.id)) end
  local effects = Lines.new(style)
  effects:add(tostring(lines) .. about.options(game.options, game.settings, style))
  for i, rule in ipairs(sentences(game)) do
    local _, optional = split(game, rule)
    if optional then effects:paragraph(optional, ("  Rule %d: "):format(i)) end
  end
  return tostring(effects)
end

return about
