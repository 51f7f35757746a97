-- The HTTP server. It has a process of its own, so that no client can stall the prompt and no bot
-- inherits a socket. It knows nothing of games, and trades lines with web.lua in its parent:
--
--   from the parent   link TOKEN SEAT, unlink TOKEN, ticket TICKET TOKEN, game JSON, reply NUMBER JSON,
--                     update JSON, followed by a tab and another JSON if friends are told less
--   to the parent     listening ADDRESS PORT, or failed WHY; then NUMBER TOKEN JSON for each command of a page
local Address = require "sower.faces.web.address"
local core = require "sower.core"
local http = require "sower.http"
local system = require "sower.system"

local LIMITS = { clients = 64, bytes = 1 << 20, seconds = 30 }
local FRIENDS_BYTES = 1024
local MAX_COMMANDS, MAX_WATCHERS = 4, 6 -- that one link may have waiting
local HOLD = 20 -- seconds until a watcher hears that there is no news
local LOG_SIZE, LOG_BYTES = 256, 4 << 20
local PIECE = 512 -- bytes that a pipe takes whole or not at all

local TYPES = {
  html = "text/html; charset=utf-8",
  css = "text/css; charset=utf-8",
  js = "text/javascript; charset=utf-8",
  svg = "image/svg+xml",
  json = "application/json",
  txt = "text/plain; charset=utf-8",
}
local POLICY = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
  .. "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'"

---@class sower.Link
---@field seat string "owner" for the link that may do everything
---@field watchers table[] requests that wait for news, oldest first
---@field commands integer how many the parent has yet to answer

---@class sower.WebServer
---@field http sower.Server
---@field address sower.Address
---@field links table<string, sower.Link> by token
---@field tickets table<string, string> each leads once to a token
---@field asked table<string, table> requests that the parent has yet to answer, by number
---@field count integer of those ever asked
---@field outbox string[] pieces of them that the pipe has yet to take
---@field game? string
---@field log { owner: string, friend: string, bytes: integer }[] the latest updates of that game
---@field log_bytes integer
---@field version integer of the last update
local Server = {}
Server.__index = Server

---@param request table
---@param status integer
---@param body string
---@param type? string a file's extension
---@param location? string
function Server:answer(request, status, body, type, location)
  self.http:answer(request.id, status, {
    ["Content-Type"] = TYPES[type or "txt"],
    ["Content-Security-Policy"] = POLICY,
    ["X-Content-Type-Options"] = "nosniff",
    ["Referrer-Policy"] = "same-origin",
    ["Cache-Control"] = "no-store",
    Location = location --[[@as string]],
  }, body)
end

-- A page that the log does not reach back to gets the game afresh, with the last update.
---@param request table
---@param link sower.Link
function Server:tell_news(request, link)
  local missed = self.version - request.since
  local is_lost = request.since == 0 or missed < 0 or missed > #self.log
  local is_fresh = is_lost or missed == #self.log
  local updates = {}
  for i = #self.log + 1 - (is_lost and 1 or missed), #self.log do
    table.insert(updates, self.log[i][link.seat == "owner" and "owner" or "friend"])
  end
  local news = '{"version":%d,"seat":"%s","game":%s,"updates":[%s]}'
  news = news:format(self.version, link.seat, is_fresh and self.game or "null", table.concat(updates, ","))
  self:answer(request, 200, news, "json")
end

function Server:release_watchers()
  for _, link in pairs(self.log[1] and self.links or {}) do
    for i = #link.watchers, 1, -1 do
      local request = link.watchers[i]
      if request.since ~= self.version or system.now() > request.deadline then
        self:tell_news(table.remove(link.watchers, i), link)
      end
    end
  end
end

---@param request table
---@param token string
---@param link sower.Link
function Server:pass_on(request, token, link)
  if not request.body or link.seat ~= "owner" and #request.body > FRIENDS_BYTES then
    return self:answer(request, 413, "That is too large.\n")
  end
  if link.commands == MAX_COMMANDS then return self:answer(request, 429, "Sower is busy.\n") end
  self.count, link.commands, request.link = self.count + 1, link.commands + 1, link
  self.asked[tostring(self.count)] = request
  local line = ("%d %s %s\n"):format(self.count, token, request.body:gsub("[\0\r\n]", " "))
  for i = 1, #line, PIECE do
    table.insert(self.outbox, line:sub(i, i + PIECE - 1))
  end
end

---@param request table a sower.Request
function Server:route(request)
  local token, rest = request.path:match "^/(%x+)(.*)$"
  local link, is_get = self.links[token], request.method == "GET" or request.method == "HEAD"
  if not self.address:admits(request) then return self:answer(request, 403, "Use the link as Sower printed it.\n") end
  local target = self.tickets[token] or link and rest == "" and token
  if target then
    self.tickets[token] = nil
    return self:answer(request, 303, "", "txt", ("/%s/"):format(target))
  end
  if not link then
    return self:answer(request, 403, "This link opens no board. Ask for the one that Sower printed.\n")
  end
  if request.method == "POST" and rest == "/command" then return self:pass_on(request, token, link) end
  if not is_get then return self:answer(request, 405, "That cannot be done here.\n") end

  request.since = tonumber(rest:match "^/news/(%d%d?%d?%d?%d?%d?%d?%d?%d?)$" or "")
  if request.since then
    request.deadline = system.now() + HOLD
    table.insert(link.watchers, request)
    -- A refresh leaves its watcher behind, and we are not told.
    if #link.watchers > MAX_WATCHERS then self:answer(table.remove(link.watchers, 1), 429, "Too many pages.\n") end
    return
  end
  local name, type = (rest == "/" and "/index.html" or rest):match "^/(%l+%.(%l+))$"
  local file = name and core.asset("scripts/web/" .. name)
  self:answer(request, file and 200 or 404, file or "There is no such page.\n", file and type)
end

-- Each takes the server, and the two parts of the parent's line that follow its name.
local orders = {}

function orders.link(self, token, seat) self.links[token] = { seat = seat, watchers = {}, commands = 0 } end

function orders.unlink(self, token)
  for _, request in ipairs(self.links[token].watchers) do
    self:answer(request, 403, "This link has been withdrawn.\n")
  end
  self.links[token] = nil
end

function orders.ticket(self, ticket, token) self.tickets = { [ticket] = token } end

function orders.game(self, _, json)
  self.game, self.log, self.log_bytes = json, {}, 0
end

function orders.update(self, _, json)
  local owner, friend = json:match "^([^\t]*)\t?(.*)$"
  table.insert(self.log, { owner = owner, friend = friend ~= "" and friend or owner, bytes = #json })
  self.version, self.log_bytes = self.version + 1, self.log_bytes + #json
  while #self.log > LOG_SIZE or self.log_bytes > LOG_BYTES and #self.log > 2 do
    self.log_bytes = self.log_bytes - table.remove(self.log, 1).bytes
  end
end

function orders.reply(self, number, json)
  local request = self.asked[number]
  if not request then return end
  self.asked[number], request.link.commands = nil, request.link.commands - 1
  self:answer(request, 200, json, "json")
end

---Serves until the parent goes.
---@param parent sower.Process
---@param host string
---@param port integer
return function(parent, host, port)
  local listener, bound, service = http.listen(host, port, LIMITS)
  parent:send(listener and ("listening %s %s"):format(bound, service) or "failed " .. bound)
  if not listener then return end
  local self = setmetatable({ http = listener, links = {}, tickets = {}, asked = {}, outbox = {}, log = {} }, Server)
  self.address, self.count, self.version = Address.new(host, bound, service, http.machine_name()), 0, 0
  while not parent.ended do
    local requests = listener:wait(parent.input, self.outbox[1] and 1 or 1000)
    for line in parent:lines(system.now()) do
      local order, word, rest = line:match "^(%l+) (%x*) (.*)$"
      if orders[order] then orders[order](self, word, rest) end
    end
    for _, request in ipairs(requests) do
      self:route(request)
    end
    self:release_watchers()
    -- Waiting to write could deadlock, since the parent may be writing to us.
    while self.outbox[1] and system.write(parent.output, self.outbox[1], 0) do
      table.remove(self.outbox, 1)
    end
  end
end
