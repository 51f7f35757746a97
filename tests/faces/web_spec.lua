local Address = require "sower.faces.web.address"
local Process = require "sower.os.process"
local dkjson = require "dkjson"
local system = require "sower.system"
local t = require "tests.support"

local client

local Page = {}
Page.__index = Page

local function page_at(line)
  local port, token = line:match "http://127%.0%.0%.1:(%d+)/(%x+)/"
  return setmetatable({ port = assert(tonumber(port), line), token = token }, Page)
end

function Page:raw(text, hold)
  assert(client:send(dkjson.encode { port = self.port, text = text, hold = hold }))
  return dkjson.decode((assert(client:receive(system.now() + 90)))).reply
end

-- Returns the status, the body and the head. A path without a leading slash lies under the token.
function Page:fetch(path, body, headers)
  local request = "%s %s HTTP/1.0\r\n%s\r\nContent-Length: %d\r\n\r\n%s"
  path = path:find "^/" and path or ("/%s/%s"):format(self.token, path)
  headers = headers or "Host: 127.0.0.1:" .. self.port
  local reply = self:raw(request:format(body and "POST" or "GET", path, headers, #(body or ""), body or ""))
  local head, rest = reply:match "^(.-)\r\n\r\n(.*)$"
  return tonumber(head:match " (%d+)"), rest, head
end

function Page:ask(command)
  return dkjson.decode((select(2, self:fetch("command", dkjson.encode(command)))))
end

function Page:news(since)
  return dkjson.decode((select(2, self:fetch("news/" .. (since or 0)))))
end

function Page:now()
  return self:news().updates[1].now
end

function Page:move(move)
  return self:ask { kind = "move", move = move, stamp = self:now().stamp }.refusal
end

function Page:open(text)
  local bytes = text:gsub(".", function(byte)
    return ("%02x"):format(byte:byte())
  end)
  return self:ask { kind = "open", name = "game.sower", bytes = bytes }.refusal
end

function Page:__close()
  self.process:stop()
end

local function serve(words, folder)
  local command = ("cd %s && SOWER_NATIVE=off exec %s serve %s"):format(folder or t.folder(), t.sower, words)
  local process = Process.spawn { "sh", "-c", command }
  local page = page_at(assert(process:receive(system.now() + 60)))
  page.process = process
  return page
end

describe("the board's server", function()
  setup(function()
    client = Process.spawn { "python3", t.root .. "/tests/fixtures/http_client.py" }
  end)
  teardown(function()
    client:stop()
  end)

  it("serves its own files to a request with the token, and nothing else to anyone", function()
    local page <close> = serve "kalah --port 0 </dev/null"
    local status, body, head = page:fetch ""
    assert.equal(200, status)
    t.has(body, "<title>Sower")
    t.has(head, "default-src 'none'", "nosniff")
    assert.equal(32, #page.token)
    for _, path in ipairs { "/", "/main.js", "/news/0", "/" .. page.token:sub(2) .. "/", "/" .. ("0"):rep(32) .. "/" } do
      assert.equal(403, (page:fetch(path)), path)
    end
    assert.equal(403, (page:fetch("/command", '{"kind":"new"}')))
    for _, path in ipairs { "../referee.lua", "%2e%2e/referee.lua", "none.js", "command" } do
      assert.equal(404, (page:fetch(path)), path)
    end
  end)

  it("checks Host and Origin", function()
    local page <close> = serve "kalah"
    local own, undo = "Host: localhost:" .. page.port, '{"kind":"undo"}'
    assert.equal(200, (page:fetch("command", undo, own .. "\r\nOrigin: http://localhost:" .. page.port)))
    for _, headers in ipairs {
      "Accept: */*",
      "Host: elsewhere.invalid:" .. page.port,
      "Host: 127.0.0.1:1",
      own .. "\r\nOrigin: http://elsewhere.invalid",
      own .. "\r\nOrigin: http://localhost:1",
      own .. "\r\nOrigin: null",
    } do
      assert.equal(403, (page:fetch("command", undo, headers)), headers)
      assert.equal(403, (page:fetch("", nil, headers)), headers)
    end
  end)

  it("warns of any address but loopback, and still checks Host there", function()
    assert.is_nil(Address.new("::1", "::1", "80", "box"):warning())
    local everywhere = Address.new("0.0.0.0", "0.0.0.0", "8000", "Box")
    t.has(everywhere:warning(), "not encrypted")
    assert.equal("http://box:8000/ab/", everywhere:link "ab")
    assert.is_true(everywhere:admits { host = "192.0.2.1:8000" })
    assert.is_false(everywhere:admits { host = "elsewhere.invalid:8000" })
  end)

  it("says so if the port is taken", function()
    local page <close> = serve "kalah"
    local _, errors, status = t.shell("sower serve kalah --port " .. page.port)
    t.has(errors, "cannot serve the board at 127.0.0.1, port " .. page.port, "in use")
    assert.equal(1, status)
  end)

  it("takes no path, program or Lua as a game, a player or a record's tag", function()
    local folder = t.folder()
    local game = t.write("mine.lua", 'print "ran" return sower.rules { from = "kalah", name = "Mine" }', folder)
    local bot = t.write("bot.lua", "return function(state) return state:moves()[1] end", folder)
    local page <close> = serve("kalah", folder)
    local before = page:now()
    for _, name in ipairs { game, "./mine.lua", "mine.lua", "mine", "kalah:seeds=1" } do
      t.has(page:ask({ kind = "new", game = name }).refusal, "no game")
      t.has(page:ask({ kind = "about", game = name }).refusal, "no game")
    end
    for _, name in ipairs { game, "./mine.lua", "mine.lua", "mine", "Mine", "mine:seeds=1" } do
      assert.is_string(page:open(('[Game "%s"]\n\n1. a1\n'):format(name)), name)
    end
    t.has(page:ask({ kind = "new", game = "kalah", options = { seeds = "1/../mine.lua" } }).refusal, "malformed")
    for _, who in ipairs { bot, "bot", "exec:touch started", "uci:touch started", "expert:threads=256" } do
      t.has(page:ask({ kind = "seat", side = "north", who = who }).refusal, "no bot")
    end
    for _, kind in ipairs { "load", "reload", "resume", "position", "advance", "lua" } do
      t.has(page:ask({ kind = kind, path = game }).refusal, "malformed")
    end
    local misnamed = page:ask { kind = "open", name = "mine.lua", bytes = "5b5b" }
    assert.is_nil(misnamed.refusal:find "print")
    assert.same(before, page:now())

    assert.is_string(page:ask({ kind = "save", path = "saved" }).text)
    assert.is_nil(page:open '[Game "kalah"]\n[North "exec:touch started"]\n\n1. a1\n')
    assert.same(before.seats[2].player, page:now().seats[2].player)
    assert.is_nil(system.stat(folder .. "/started") or system.stat(folder .. "/saved"))
    assert.is_nil(page.process:receive(system.now()))
  end)

  it("lets a friend play one seat and do nothing else", function()
    local host <close> = serve "kalah"
    local friend = page_at(host:ask({ kind = "seat", side = "north", who = "@friend" }).seats[2].link)
    t.has(friend:move "a1", "South's move")
    assert.is_nil(host:move "a1")
    t.has(host:move "f2", "North's move")
    for kind in ("undo redo new seat players games about save open hint review visit learn puzzle go"):gmatch "%S+" do
      t.has(friend:ask({ kind = kind }).refusal, "Only your host")
    end
    assert.is_nil(select(2, friend:fetch "news/0"):find(host.token, 1, true))
    t.has(friend:ask({ kind = "move", move = "f2", stamp = "old" }).refusal, "moved on")
    assert.is_nil(friend:move "f2")
    friend:ask { kind = "resign", side = "south" }
    t.has(host:now().result, "South wins (North resigned)")
    host:ask { kind = "seat", side = "north", who = "greedy" }
    assert.equal(403, (friend:fetch "news/0"))
  end)

  it("keeps a friend waiting while the host looks at another position", function()
    local host <close> = serve "kalah"
    local friend = page_at(host:ask({ kind = "seat", side = "north", who = "@friend" }).seats[2].link)
    host:move "a1"
    host:ask { kind = "visit", at = 0 }
    t.has(friend:move "b1", "looking at another position")
    host:ask { kind = "leave" }
    assert.is_nil(friend:move "f2")
  end)

  it("does not tell a page where a bot's file is", function()
    local bot = t.write("bot.lua", "return function(state) return state:moves()[1] end")
    local host <close> = serve("kalah --north " .. bot)
    assert.equal("bot.lua", host:now().seats[2].player)
  end)

  it("keeps the host's hint from a friend", function()
    local host <close> = serve "kalah"
    local friend = page_at(host:ask({ kind = "seat", side = "north", who = "@friend" }).seats[2].link)
    local before = host:news().version
    host:ask { kind = "hint" }
    local news = host:news(before)
    while news.updates[#news.updates].now.work do
      news = host:news(news.version)
    end
    t.has(news.updates[#news.updates].told[1].lines[1], "Try ")
    assert.is_nil(select(2, friend:fetch("news/" .. before)):find "Try ")
    assert.is_nil(friend:now().work)
  end)

  it("saves in a notation of the game's players", function()
    local host <close> = serve "oware --north human"
    host:move "f1"
    assert.same({ "playstrategy", "ogn" }, host:news().game.notations)
    t.has(host:ask({ kind = "save", notation = "ogn" }).text, "1. F")
    t.has(host:ask({ kind = "save" }).text, "1. f1")
  end)

  it("refuses what is too large or malformed, and outlasts slow and broken clients", function()
    local host <close> = serve "kalah"
    local friend = page_at(host:ask({ kind = "seat", side = "north", who = "@friend" }).seats[2].link)
    assert.equal(413, (host:fetch("command", ("x"):rep((1 << 20) + 1))))
    assert.equal(413, (friend:fetch("command", ("x"):rep(1025))))
    t.has(host:ask({ kind = "open", name = "big", bytes = ("20"):rep(257 << 10) }).refusal, "larger than 256 KiB")
    for _, body in ipairs { "", "[]", "{", ("["):rep(300000), '{"kind":{}}', '{"kind":"visit","at":1e99}' } do
      t.has(select(2, host:fetch("command", body)), "malformed")
    end
    local watch = "GET /%s/news/%d HTTP/1.1\r\nHost: localhost:%d\r\n\r\n"
    friend:raw(watch:format(friend.token, friend:news().version, friend.port), 80)
    host:raw("GET / HT", 100)
    host:raw(("POST /%s/command HTTP/1.1\r\nContent-Length: 99\r\n\r\n{"):format(friend.token), 100)
    assert.is_nil(host:move "a1")
    assert.is_nil(friend:move "f2")
  end)

  it("shares a terminal's game, and keeps what is half typed", function()
    local terminal <close> = t.terminal "BROWSER= sower kalah --north human"
    terminal:expect "south>"
    local page = page_at(terminal:enter("web", "The board is at"))
    local seen = terminal.seen
    terminal:type "f"
    terminal:expect "south> f"
    terminal.seen = seen
    assert.is_nil(page:move "a1")
    terminal:expect "South plays a1."
    terminal:expect "north> f"
    local version = page:news().version
    terminal:enter "2"
    assert.equal("North plays f2.", page:news(version).updates[1].told[1].heading)
    terminal:expect "south>"
    local friend = page_at(terminal:enter("invite south", "this computer only"):match "played at.*")
    assert.is_nil(friend:move "b1")
    terminal:expect "South plays b1."
    terminal:enter("web off", "The board is closed")
    terminal:enter("quit", "status 0")
  end)

  it("opens the user's browser with a link that works once", function()
    local browser = t.write("browser", 'echo "opened $1" >"$0.log"')
    local terminal <close> = t.terminal(("BROWSER='sh %s' sower serve kalah"):format(browser))
    local page = page_at(terminal:expect "south>")
    local ticket = page_at(t.shell(("until grep opened %s.log; do sleep 0.05; done"):format(browser)))
    local status, _, head = ticket:fetch ""
    assert.equal(303, status)
    t.has(head, "Location: /" .. page.token .. "/")
    assert.equal(403, (ticket:fetch ""))
  end)
end)
