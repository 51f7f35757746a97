-- All that a page may ask for. Each function builds its own command for the session from fields that it
-- has checked, and names are looked up in lists, so no path, program or Lua gets through.
local Bot = require "sower.players.bot"
local Game = require "sower.game.game"
local catalogue = require "sower.game.catalogue"
local display = require "sower.faces.web.display"
local errors = require "sower.base.errors"
local files = require "sower.os.files"
local index = require "sower.game.index"
local lists = require "sower.base.lists"
local picture = require "sower.game.picture"
local spec = require "sower.game.spec"
local text = require "sower.base.text"

local FRIENDS_MAY = lists.set { "move", "preview", "history", "resign" }
local MAX_RECORD = 256 -- KiB

---Each takes the request, and the seat of a friend who sent it. It returns the answer, if there is one.
---@type table<string, fun(web: sower.Web, request: table, friend?: string): table?>
local requests = {}

local function words(value, pattern)
  if type(value) == "string" and #value <= 255 and value:find(pattern or "") then return value end
  return errors.fail "the request is malformed"
end

local function whole(value)
  if value == nil or math.type(value) == "integer" and value >= 0 and value <= 1000000 then return value end
  return errors.fail "the request is malformed"
end

-- Commands that go to the session as they are, with these numbers.
for kind, fields in pairs {
  undo = {},
  redo = {},
  hint = {},
  review = {},
  stop = {},
  go = {},
  finish = {},
  leave = {},
  next = {},
  visit = { "at", "line" },
  forget = { "line" },
  learn = { "number" },
  puzzle = { "level" },
  retry = { "index" },
} do
  requests[kind] = function(web, request)
    local command = { kind = kind }
    for _, field in ipairs(fields) do
      command[field] = whole(request[field])
    end
    web:run(command)
  end
end

-- Playing

local function move_of(web, request, friend)
  local now = web.screen.now
  local turn = now.board.turn
  if friend and now.away then errors.fail "your host is looking at another position" end
  if
    not now.over
    and (now.due == "bot" or turn == "chance" or friend ~= (not now.away and web.invited[turn] and turn or nil))
  then
    errors.fail("it is %s's move", text.capital(turn))
  end
  return words(request.move, "^[%w_+=>-]+$")
end

function requests.move(web, request, friend)
  if request.stamp ~= web.stamp then errors.fail "the game had moved on, so that move was not played" end
  web:run { kind = "move", move = move_of(web, request, friend) }
end

function requests.preview(web, request, friend)
  local told = web:run { kind = "preview", move = move_of(web, request, friend) }
  local game = web.screen.session.game
  local said = display.words(game, told)
  return { pits = display.pits(game, told.after), words = said.heading .. " " .. table.concat(said.gist, " ") }
end

function requests.history(web) return web:run { kind = "history" } end

function requests.resign(web, _, friend)
  local now, own = web.screen.now, nil
  for _, side in ipairs(web.screen.session:sides()) do
    if now.seats[side] == "human" and not web.invited[side] and (not own or side == now.board.turn) then own = side end
  end
  web:run { kind = "resign", side = friend or own or errors.fail "nobody is playing at this screen" }
end

-- Sower makes up the lessons of most games, which takes a while, so only written ones are listed.
function requests.lessons(web)
  local written = require("sower.analysis.lessons").written(web.screen.session.game)
  return { titles = lists.map(written or {}, function(lesson) return lesson.title end) }
end

-- Games

local function entries(web)
  web.entries = web.entries or index.entries(Game.load)
  return web.entries
end

local function card(entry)
  local home = entry.people .. (entry.people ~= "" and entry.region ~= "" and ", " or "") .. entry.region
  return { id = entry.id, name = entry.name, home = home, rows = entry.rows, columns = entry.columns }
end

function requests.games(web, request)
  local wanted, found = text.words(words(request.search or "")), {}
  if not wanted[1] then web.entries = nil end
  for _, entry in ipairs(entries(web)) do
    local fits = true
    for _, word in ipairs(wanted) do
      fits = fits and index.matches(entry, word)
    end
    found[#found + 1] = fits and card(entry) or nil
  end
  return { games = found }
end

-- Game.load would also take a path, or the name of a file in the current folder.
local function listed(web, name)
  local other
  for _, entry in ipairs(entries(web)) do
    if entry.id == name then return name end
    for _, known in ipairs { entry.id, entry.name, table.unpack(entry.aliases) } do
      other = other or text.fold(known) == text.fold(name) and entry.id
    end
  end
  return other or errors.raise("unknown", "there is no game `%s` in the gallery", text.excerpt(name))
end

local function game_spec(web, request)
  local given = {}
  for name, value in pairs(type(request.options) == "table" and request.options or {}) do
    given[words(name, "^[%w_]+$")] = words(value, "^[%w_-]+$")
  end
  return spec.join(listed(web, words(request.game)), spec.list(given))
end

function requests.about(web, request)
  local game = Game.load(game_spec(web, request))
  local start = picture.of(game, game:start())
  return { game = display.game(game, start), pits = display.pits(game, start) }
end

function requests.new(web, request) web:run { kind = "new", game = request.game and game_spec(web, request) } end

-- Players

local function bots(game)
  local found = {}
  for _, name in ipairs(catalogue.names "bots") do
    -- A bot called `uci` would turn into a program once it had options.
    local is_plain = name:find "^[%w_-]+$" and not Bot.is_program(name .. ":level=1")
    local ok, bot = errors.try(function() return is_plain and Bot.load(name, game, 0) end)
    if ok and bot then
      local level = bot.options.level
      found[#found + 1] = { name = name, about = bot.about, levels = level and level.max and math.min(level.max, 20) }
      bot:close()
    end
  end
  return found
end

function requests.players(web)
  local session = web.screen.session
  local function chair(side)
    local who, token = session.seats[side], web.invited[side]
    local seated = token and "@friend" or who == "human" and "@here" or who:match "^[^:]*"
    local level, link = tonumber(who:match "[:,]level=(%d+)" or ""), token and web.address:link(token)
    return { name = side, title = text.capital(side), who = seated, level = level, link = link }
  end
  return { seats = lists.map(session:sides(), chair), bots = bots(session.game), advice = web:advice() }
end

function requests.seat(web, request)
  local side, who, level = words(request.side, "^%l+$"), words(request.who), whole(request.level)
  if who == "@friend" then
    web:invite(side)
  elseif who == "@here" then
    web:withdraw(side)
    web:run { kind = "seat", side = side, who = "human" }
  else
    local known = lists.set(lists.map(bots(web.screen.session.game), function(bot) return bot.name end))
    if not known[who] then errors.raise("unknown", "there is no bot `%s` in the list", text.excerpt(who)) end
    web:run { kind = "seat", side = side, who = spec.join(who, level and "level=" .. level or "") }
  end
  return requests.players(web, request)
end

-- Records

function requests.save(web, request)
  local saved = web.screen.session:record(true)
  local notation = require("sower.records.notations").for_moves(words(request.notation or ""), saved.game)
  return { text = require("sower.records.record").write(saved, notation.name) }
end

function requests.open(web, request)
  local name, hex = words(request.name, "^[^/]+$"), request.bytes
  if type(hex) ~= "string" or hex:find "%X" then errors.fail "the request is malformed" end
  if #hex > 2048 * MAX_RECORD then errors.fail("%s is larger than %d KiB", text.excerpt(name), MAX_RECORD) end
  local source = files.decode((hex:gsub("..", function(byte) return string.char(tonumber(byte, 16)) end)))
  local record, wanted = require "sower.records.record", { untrusted = true, game = web.screen.session.game }
  function wanted.load(line)
    local id, given = spec.parse(line)
    return Game.load(spec.join(id == wanted.game.id and id or listed(web, id), spec.list(given)))
  end
  local ok, saved = errors.try(record.read, source, text.line(name), wanted)
  if not ok and saved.is_collection then
    ok, saved = true, record.read(source, text.line(name), lists.copy(wanted, { number = 1 }))
    saved.notice = "That is the first game in the file; `load` at the prompt opens the others. " .. (saved.notice or "")
  end
  web:run { kind = "load", record = ok and saved or errors.throw(saved) }
end

---Raises if the request is refused.
---@param web sower.Web
---@param request? table as it came
---@param friend? string
---@return table answer
return function(web, request, friend)
  local kind = request and request.kind
  if not (request and requests[kind]) then return errors.fail "the request is malformed" end
  if friend and not FRIENDS_MAY[kind] then errors.fail "only your host can do that" end
  return requests[kind](web, request, friend) or { done = true }
end
