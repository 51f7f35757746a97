-- sower list [FILTER...]
local Bot = require "sower.players.bot"
local Game = require "sower.game.game"
local about = require "sower.view.about"
local catalogue = require "sower.game.catalogue"
local errors = require "sower.base.errors"
local flags = require "sower.faces.flags"
local json = require "sower.base.json"
local layout = require "sower.base.layout"
local lists = require "sower.base.lists"
local out = require "sower.faces.out"
local prose = require "sower.view.prose"
local text = require "sower.base.text"

local list = { about = "List the games." }

---@param parser table
function list.declare(parser)
  parser:argument("filter", "A name, a board such as 4x8, a people or a region."):args "*"
  for _, name in ipairs { "board", "people", "region" } do
    parser:option("--" .. name, "Only games with this " .. name .. ".")
  end
  parser:flag("--bots", "List the bots and their options instead.")
  parser:flag("--markdown", "Print a Markdown table.")
  flags.json(parser)
end

local function entry_of(game)
  return {
    name = text.line(game.id),
    title = game.name,
    board = ("%dx%d"):format(game.plan.rows, game.plan.columns),
    people = game.about.people,
    region = game.about.region,
    aliases = game.about.aliases,
    source = game.about.source,
  }
end

local function mentions(word, ...)
  for _, field in ipairs { ... } do
    if text.fold(field):find(text.fold(word), 1, true) then return true end
  end
  return false
end

-- "4x" is any board of four rows, but "2x4" is not 2x40.
local function has_board(entry, word)
  return entry.board == word:lower() or entry.board:match "^%d+x" == word:lower():gsub("^%d+$", "%0x")
end

local function matches(entry, options)
  for _, word in ipairs(options.filter) do
    local named = not word:find "^%d+[xX]%d*$"
      and mentions(word, entry.name, entry.title, entry.people, entry.region, table.unpack(entry.aliases))
    if not (named or has_board(entry, word)) then return false end
  end
  return (not options.board or has_board(entry, options.board))
    and mentions(options.people or "", entry.people)
    and mentions(options.region or "", entry.region)
end

local function escaped(cell) return (cell:gsub("[|<>*_`\\%[%]]", "\\%0")) end

local function markdown(entries)
  io.write "| Name | Also called | Board | People | Region |\n|---|---|---|---|---|\n"
  for _, entry in ipairs(entries) do
    local cells = { entry.name, table.concat(entry.aliases, ", "), entry.board, entry.people, entry.region }
    io.write("| ", table.concat(lists.map(cells, escaped), " | "), " |\n")
  end
end

local function show_bots()
  local game = Game.load "kalah"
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
  local games, problems = Game.all()
  local entries, rows = {}, {}
  for _, game in ipairs(games) do
    local entry = entry_of(game)
    if matches(entry, options) then
      entries[#entries + 1], rows[#rows + 1] = entry, { entry.name, entry.board, entry.people, entry.region }
    end
  end
  for _, problem in ipairs(problems) do
    out.warn(problem)
  end
  if options.json then
    print(json.encode { games = entries })
  elseif options.markdown then
    markdown(entries)
  elseif #rows > 0 then
    out.say(layout.columns(rows))
  end
  if #rows == 0 then out.warn "No game matches." end
  return #rows > 0
end

return list
