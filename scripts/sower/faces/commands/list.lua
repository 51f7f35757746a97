-- sower list [FILTER...]
local Game = require "sower.game.game"
local catalogue = require "sower.game.catalogue"
local errors = require "sower.base.errors"
local flags = require "sower.faces.flags"
local index = require "sower.game.index"
local json = require "sower.base.json"
local layout = require "sower.base.layout"
local lists = require "sower.base.lists"
local out = require "sower.faces.out"
local prose = require "sower.view.prose"
local text = require "sower.base.text"

local list = { about = "List the games." }

local FACTS = { "board", "people", "region", "mechanic" }

---@param parser table
function list.declare(parser)
  parser:argument("filter", "A name, a board such as 4x8, a people, a region or a mechanic."):args "*"
  for _, name in ipairs(FACTS) do
    parser:option("--" .. name, "Only games with this " .. name .. ".")
  end
  parser:flag("--mechanics", "List the mechanics instead.")
  parser:flag("--bots", "List the bots and their options instead.")
  parser:flag("--markdown", "Print a Markdown table.")
  flags.json(parser)
end

local function matches(entry, options)
  for _, word in ipairs(options.filter) do
    if not index.matches(entry, word) then return false end
  end
  for _, fact in ipairs(FACTS) do
    if options[fact] and not index.FILTERS[fact](entry, options[fact]) then return false end
  end
  return true
end

local function as_data(entry)
  return {
    name = text.line(entry.id),
    title = entry.name,
    board = index.board(entry),
    people = entry.people,
    region = entry.region,
    aliases = entry.aliases,
    source = entry.source,
    players = entry.players,
    mechanics = entry.mechanics,
  }
end

local function escaped(cell) return (cell:gsub("[|<>*_`\\%[%]]", "\\%0")) end

local function markdown(entries)
  io.write "| Name | Also called | Board | People | Region |\n|---|---|---|---|---|\n"
  for _, entry in ipairs(entries) do
    local cells = { entry.name, table.concat(entry.aliases, ", "), entry.board, entry.people, entry.region }
    io.write("| ", table.concat(lists.map(cells, escaped), " | "), " |\n")
  end
end

local function cut(words, width)
  if layout.width(words) <= width then return words end
  repeat
    words = words:sub(1, utf8.offset(words, -1) - 1)
  until layout.width(words) <= width - 3
  return words .. "..."
end

-- Cuts the people and the region to fit the screen, but never the name, which is there to be typed.
local function show_games(entries)
  local names, boards, peoples, regions = 0, 0, 0, 0
  for _, entry in ipairs(entries) do
    names, boards = math.max(names, layout.width(entry.name)), math.max(boards, #entry.board)
    peoples, regions = math.max(peoples, layout.width(entry.people)), math.max(regions, layout.width(entry.region))
  end
  local room = math.max(out.width() - names - boards - 6, 16)
  peoples = math.min(peoples, math.max(room - regions, room // 3))
  out.say(
    layout.columns(
      lists.map(
        entries,
        function(entry)
          return { entry.name, entry.board, cut(entry.people, peoples), cut(entry.region, room - peoples) }
        end
      )
    )
  )
end

local function show_mechanics(entries, as_json)
  local counts, rows, data = {}, {}, {}
  for _, entry in ipairs(entries) do
    for _, name in ipairs(entry.mechanics) do
      counts[name] = (counts[name] or 0) + 1
    end
  end
  for i, name in ipairs(lists.sorted_keys(counts)) do
    rows[i] = { name, ("%3d"):format(counts[name]), index.MECHANICS[name] }
    data[i] = { name = name, games = counts[name], about = index.MECHANICS[name] }
  end
  out.say(as_json and json.encode { mechanics = data } or layout.columns(rows))
end

local function show_bots()
  local Bot, about, game = require "sower.players.bot", require "sower.view.about", Game.load "kalah"
  for _, name in ipairs(catalogue.names "bots") do
    local ok, bot = errors.try(Bot.load, name, game, 0)
    if ok then
      ---@cast bot sower.Bot
      local heading = prose.paragraph(bot.about, out.style(), layout.pad(text.line(name) .. "  ", 11))
      out.say(heading .. about.options(bot.options, bot.settings, out.style()))
    else
      out.warn(bot)
    end
  end
  return true
end

---@param options table
---@return boolean
function list.run(options)
  if options.bots then return show_bots() end
  local all, problems = index.entries(Game.load)
  local entries, own = {}, {}
  for _, entry in ipairs(all) do
    if matches(entry, options) then
      table.insert(options.filter[1] and entry.is_users and own or entries, as_data(entry))
    end
  end
  entries = lists.append(own, entries)
  for _, problem in ipairs(problems) do
    out.warn(problem)
  end
  if options.mechanics then
    show_mechanics(entries, options.json)
  elseif options.json then
    print(json.encode { games = entries })
  elseif options.markdown then
    markdown(entries)
  elseif #entries > 0 then
    show_games(entries)
  end
  if #entries == 0 then
    out.warn("No game matches." .. (options.mechanic and " `sower list --mechanics` shows the mechanics." or ""))
  elseif #entries == #all and out.is_terminal and not (options.mechanics or options.json or options.markdown) then
    local advice = "\n%d games, the best known first. Narrow the list by name, people, region, board\n"
      .. "or mechanic: sower list kenya, sower list 4x8 relay, sower list --mechanics"
    out.warn(advice:format(#all))
  end
  return #entries > 0
end

return list
