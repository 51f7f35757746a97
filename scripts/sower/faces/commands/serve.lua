-- sower serve [GAME]
local flags = require "sower.faces.flags"
local input = require "sower.faces.prompt.input"
local loop = require "sower.faces.prompt.loop"
local out = require "sower.faces.out"
local play = require "sower.faces.commands.play"
local system = require "sower.system"
local terminal = require "sower.terminal"

local serve = { about = "Play on a board in the browser, beside the prompt." }

---@param parser table
function serve.declare(parser)
  play.declare(parser)
  parser:option("--port", "0 picks a free one.", "0"):argname "N":convert(flags.whole(0, 65535))
  parser:option("--host", "The address to listen on; traffic is not encrypted.", "127.0.0.1"):argname "ADDRESS"
  parser:flag("--no-browser", "Only print the link.")
end

-- A program that starts Sower for its link may never read on, so nothing is printed until it sends a line.
local function serve_quietly(screen, may_get_line)
  local web, compiled = screen.web, nil
  web.quiet = true
  while screen.web do
    if may_get_line and terminal.has_input() then
      if io.stdin:read(0) then break end
      may_get_line = false
    end
    system.poll({ web.input, may_get_line and 0 or nil }, web:patience())
    web:serve()
    if compiled ~= screen.session.game and screen.now.moves[1] then
      compiled = screen.session.game
      require("sower.compiler.native").in_background(function() compiled:compile() end)
    end
  end
  web.quiet = false
end

local function face(screen, options)
  local web = require("sower.faces.web.web").open(screen, options.host, options.port)
  out.say(web.address:link(web.token))
  io.stdout:flush()
  if web.address:warning() then out.warn(web.address:warning()) end
  if input.interactive then
    if not options.no_browser then web:launch() end
    return loop.run(screen)
  end
  -- Reading from a terminal would stop `sower serve >log &`.
  serve_quietly(screen, not system.isatty(0))
  local ok = loop.run(screen)
  io.stdout:flush()
  if screen.web and not screen.done then serve_quietly(screen, false) end
  return ok
end

---@param options table
---@return boolean
function serve.run(options) return play.run(options, face) end

return serve
