-- The browser's side of a session that a prompt already has: the links to it, what pages ask for, and
-- the news that they are sent. The prompt calls on it whenever it waits.
local Address = require "sower.faces.web.address"
local Process = require "sower.os.process"
local core = require "sower.core"
local display = require "sower.faces.web.display"
local errors = require "sower.base.errors"
local failure = require "sower.view.failure"
local http = require "sower.http"
local input = require "sower.faces.prompt.input"
local json = require "sower.base.json"
local lists = require "sower.base.lists"
local notices = require "sower.base.notices"
local out = require "sower.faces.out"
local requests = require "sower.faces.web.requests"
local server = require "sower.faces.web.server"
local system = require "sower.system"
local text = require "sower.base.text"

---@class sower.Web
---@field screen sower.Screen
---@field address sower.Address
---@field token string the owner's
---@field invited table<string, string> the token of each seat that a friend has
---@field input integer can be read when a page wants something
---@field stamp string names the position that pages were last sent
---@field quiet? boolean nobody is reading the prompt, so nothing is told there
---@field entries? sower.Entry[] the gallery
---@field private process sower.Process
---@field private games integer how many have been sent
---@field private has_stores? boolean the last of them has
---@field private sent? string the last snapshot, as JSON
---@field private share? number of the work under way, as last sent
---@field private has_news? boolean for the prompt
local Web = {}
Web.__index = Web

Web.SLICE = 0.02 -- seconds that a page may have to wait while the session is at work

-- These change nothing, so they concern only the face that asked.
local QUESTIONS = lists.set { "previewed", "listed", "lessons", "analysed", "hinted", "reviewed", "failed" }

local function new_token()
  local source <close> = errors.check(io.open("/dev/urandom", "rb"))
  return (source:read(16):gsub(".", function(byte) return ("%02x"):format(byte:byte()) end))
end

-- A page is not told where files are, or what is in them.
local function in_words(problem)
  local place = problem.file and problem.file:match "[^/]*$" .. (problem.line and ", line " .. problem.line or "")
  local message = (place or problem.kind == "illegal") and problem.message or text.capital(problem.message)
  return (place and place .. ": " or "") .. message:gsub("[^.?]$", "%0.")
end

---Sends the server a line.
---@param ... string
function Web:order(...) self.process:send(table.concat({ ... }, " ")) end

---Starts serving, and becomes `screen.web`.
---@param screen sower.Screen
---@param host? string
---@param port? integer
---@return sower.Web
function Web.open(screen, host, port)
  host, port = host or "127.0.0.1", port or 0
  local process = Process.fork(function(parent) server(parent, host, port) end)
  local greeting = process:receive(system.now() + 30) or "failed the server did not start"
  local bound, service = greeting:match "^listening (%S+) (%d+)$"
  if not bound then
    process:stop()
    errors.fail("cannot serve the board at %s, port %d: %s", text.excerpt(host), port, greeting:match " (.*)")
  end
  local self = setmetatable({ screen = screen, process = process, input = process.input, invited = {}, games = 0 }, Web)
  self.address, self.token = Address.new(host, bound, service, http.machine_name()), new_token()
  process.lasting, screen.web = true, self
  self:order("link", self.token, "owner")
  self:publish({ kind = "look" }, { { kind = "begun" } }, screen.now)
  return self
end

function Web:close()
  self.screen.web = nil
  self.process:stop()
end

---Opens the board in the user's browser, if they are at a desktop.
function Web:launch()
  local has_desktop = os.getenv "DISPLAY" or os.getenv "WAYLAND_DISPLAY"
  local browser = os.getenv "BROWSER" or has_desktop and "xdg-open" or system.stat "/Applications" and "open"
  if not browser or browser == "" then return end
  -- Other users can read a program's arguments, so this link works only once.
  local ticket = new_token()
  self:order("ticket", ticket, self.token)
  os.execute(("%s %s </dev/null >/dev/null 2>&1 &"):format(browser, text.shell_word(self.address:link(ticket))))
end

-- Friends

---Who can use a friend's link.
---@return string
function Web:advice()
  return self.address:warning()
    or "The link works on this computer only. For a friend on another, start with `sower serve --host ADDRESS`."
end

---@param side string
function Web:withdraw(side)
  if self.invited[side] then self:order("unlink", self.invited[side], side) end
  self.invited[side] = nil
end

---Gives a seat to whoever has the link. Any earlier link to it stops working.
---@param side string
---@return string link
function Web:invite(side)
  self:withdraw(side)
  self:run { kind = "seat", side = side, who = "human" }
  self.invited[side] = new_token()
  self:order("link", self.invited[side], side)
  self:run { kind = "look" }
  return self.address:link(self.invited[side])
end

-- Commands

---Tells the pages what came of a command, whichever face gave it.
---@param command table
---@param events table[]
---@param now sower.Snapshot
function Web:publish(command, events, now)
  local session, last, share = self.screen.session, events[#events] or {}, now.work and now.work.share
  if command.kind == "advance" and not events[1] and share == self.share then return end
  if command.kind == "history" or command.kind == "preview" then return end
  for side in pairs(self.invited) do
    if now.seats[side] ~= "human" then self:withdraw(side) end
  end
  local is_new = now.board.scores and not self.has_stores
  for _, event in ipairs(events) do
    is_new = is_new or event.kind == "begun"
  end
  if is_new then
    self.games, self.has_stores = self.games + 1, now.board.scores ~= nil
    self:order("game", "", json.encode(lists.copy(display.game(session.game, now.board), { serial = self.games })))
  end
  local told = display.events(session.game, events, now)
  if command.kind == "advance" and last.kind == "failed" then
    table.insert(told, { lines = { in_words(last.problem) }, failed = true })
  end
  self.share, self.stamp = share, ("%d-%d-%x"):format(self.games, #now.moves, core.hash(now.board.line))
  local snapshot = json.encode(lists.copy(display.now(session, now, self.invited), { stamp = self.stamp }))
  if snapshot == self.sent and not told[1] then return end
  local function update(words) return ('{"told":%s,"now":%s}'):format(words, snapshot) end
  self:order("update", "", update(json.encode(told)) .. (last.kind == "hinted" and "\t" .. update "[]" or ""))
  self.sent = snapshot
end

---Has the session do a command for a page, and tells the prompt too. Raises if it failed.
---@param command table
---@return table event the last one
function Web:run(command)
  local screen, changes = self.screen, {}
  if screen.session.debugger then input.set_aside() end
  local events, now = screen.session:run(command)
  self:publish(command, events, now)
  for _, event in ipairs(self.quiet and {} or events) do
    changes[#changes + 1] = not QUESTIONS[event.kind] and event or nil
  end
  local last = events[#events] or {}
  local is_fault = last.kind == "failed" and last.problem.position and last.problem.kind ~= "illegal"
  if changes[1] or is_fault or not self.quiet and (now.due == "bot" or now.due == "rules") then
    input.set_aside()
    screen.top, self.has_news = out.lines, true
  end
  screen:tell(changes, now)
  if is_fault then
    screen.failure = last.problem
    out.warn(failure.describe(last.problem, { screen.session.game.script }))
  end
  return last.kind == "failed" and errors.throw(last.problem) or last
end

---Answers a request of a page, if one is waiting. Only one, so that the keyboard gets its turn.
function Web:attend()
  local line, trouble = self.process:receive(system.now())
  if trouble == "ended" then
    self:close()
    input.set_aside()
    notices.show "The board's server has stopped; `web` starts another."
    self.has_news = true
  end
  if not line then return end
  local number, token, body = line:match "^(%d+) (%x+) (.*)$"
  local friend = nil
  for side, own in pairs(self.invited) do
    friend = own == token and side or friend
  end
  local ok, answer = true, { refusal = "This link has been withdrawn." }
  if friend or token == self.token then
    ok, answer = errors.try(requests, self, json.decode(body), friend)
  end
  self:order("reply", number, json.encode(ok and answer or { refusal = in_words(answer) }))
end

-- The prompt waits for bots itself, but not for work that a page began.
local function is_driving(self) return self.screen.now.due == "work" or self.quiet and self.screen.now.due end

---How many milliseconds may pass before `serve` is called, unless `input` can be read.
---@return integer
function Web:patience()
  if self.process:ready() or self.quiet and self.screen.now.due == "rules" then return 0 end
  return is_driving(self) and math.floor(1000 * Web.SLICE) or 60000
end

---Does what is due while the prompt waits for a line.
---@return boolean has_news the prompt has been told something, or has a bot to wait for
function Web:serve()
  self.has_news = false
  self:attend()
  if self.screen.web and is_driving(self) then errors.try(self.run, self, { kind = "advance" }) end
  return self.has_news
end

return Web
