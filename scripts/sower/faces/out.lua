-- What the terminal can show, and writing to it.
local layout = require "sower.base.layout"
local prose = require "sower.view.prose"
local system = require "sower.system"
local text = require "sower.base.text"

local out = {}

local function env(name) return os.getenv(name) ~= "" and os.getenv(name) or nil end

out.is_terminal = system.isatty(1)
out.colour = out.is_terminal and not env "NO_COLOR" and env "TERM" ~= "dumb"
out.unicode = (env "LC_ALL" or env "LC_CTYPE" or env "LANG" or ""):lower():find "utf%-?8" ~= nil

local STYLES = {
  bold = "1",
  dim = "2",
  south = "1;36",
  north = "1;33",
  east = "1;35",
  west = "1;34",
  centre = "1;31",
  good = "32",
  bad = "31",
  playable = "1;32",
}

---@param style string
---@param s string
---@return string
function out.paint(style, s) return out.colour and ("\27[%sm%s\27[0m"):format(STYLES[style], s) or s end

---@return integer
function out.width() return math.max(40, math.min(require("sower.terminal").size() or 80, 200)) end

---How a view should draw for this terminal.
---@return sower.Style
function out.style() return { paint = out.paint, width = out.width(), unicode = out.unicode } end

---@return integer? rows nil unless the output is a terminal
function out.height()
  local _, rows = require("sower.terminal").size()
  return rows ~= 0 and rows or nil
end

---Whether this many lines can be seen at once, with a prompt below them.
---@param lines integer
---@return boolean
function out.fits(lines) return lines < (out.height() or math.huge) end

out.lines = 0 -- how many have been written

local function write(file, s)
  out.lines = out.lines + prose.height(s)
  file:write(out.unicode and s or (text.unaccented(s):gsub("[\xc2-\xf4][\x80-\xbf]*", "?")), "\n")
end

---Writes a line of results. Text from a file must have been through text.safe.
---@param format string
---@param ... any
function out.say(format, ...) write(io.stdout, select("#", ...) > 0 and format:format(...) or format) end

---@param s string
---@param first? string
function out.paragraph(s, first) out.say(prose.paragraph(s, out.style(), first)) end

---Writes a problem or a notice to standard error.
---@param message any
function out.warn(message)
  io.stdout:flush()
  write(io.stderr, text.safe(message))
end

---Tells an author which line makes bulk work slow.
---@param unit? sower.Unit
function out.warn_if_interpreted(unit)
  local obstacle = unit and unit.obstacle
  if obstacle and obstacle.line then out.warn("Interpreted, and so much slower: " .. tostring(obstacle)) end
end

---A progress line on standard error, if that is a terminal. Call the result with a share from 0
---to 1 (or false) and some words, or with nothing to clear it.
---@return fun(share?: number|false, words?: string)
function out.progress()
  local shown, due = system.isatty(2), 0
  return function(share, words)
    if not shown or words and system.now() < due then return end
    due = system.now() + 0.1
    local filled = share and math.floor(share * 24)
    local bar = filled and ("[%s%s] "):format(("#"):rep(filled), ("-"):rep(24 - filled)) or ""
    io.stderr:write("\r", layout.pad((words and bar .. words or ""):sub(1, 79), 79), "\r")
  end
end

return out
