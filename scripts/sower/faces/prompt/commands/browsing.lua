-- Commands for the board in the browser.
local Group = require "sower.faces.prompt.group"
local errors = require "sower.base.errors"
local input = require "sower.faces.prompt.input"
local out = require "sower.faces.out"
local text = require "sower.base.text"

local group = Group.new "In the browser"

local function open(screen, host, port) return screen.web or require("sower.faces.web.web").open(screen, host, port) end

-- "8080", "example.local", "10.0.0.2:8080" or "[::1]:8080"
local function read_address(typed)
  local host, port = typed:match "^%[(.*)%]:?(%d*)$"
  if not host and not typed:find ":.*:" then
    host, port = typed:gsub("^%d+$", ":%0"):match "^([^:]*):?(%d*)$"
  end
  port = tonumber(port or "")
  if typed:find "%s" or (port or 0) > 65535 then errors.fail "write `web`, `web off`, `web PORT` or `web HOST:PORT`" end
  return host ~= "" and (host or typed) or nil, port
end

group:add("web [ADDRESS]", "open this game in a browser; `web off` closes it", function(screen, rest)
  if rest ~= "" and screen.web then screen.web:close() end
  if rest:lower() == "off" then return out.say "The board is closed, and its links no longer work." end
  local web = open(screen, read_address(rest))
  out.say("The board is at %s", web.address:link(web.token))
  if web.address:warning() then out.paragraph(web:advice()) end
  if input.interactive then web:launch() end
end)

group:add("invite [SIDE]", "make a link with which a friend plays that side", function(screen, rest)
  local sides = screen.session:sides()
  local side, web = rest ~= "" and rest:lower() or sides[2] or sides[1], open(screen)
  local link = web:invite(side)
  out.say("%s is played at %s", text.capital(side), link)
  out.paragraph(web:advice())
end)

return group
