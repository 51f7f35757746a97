-- Shows a script's error with the source line that it points at.
local catalogue = require "sower.game.catalogue"
local core = require "sower.core"
local files = require "sower.os.files"
local spelling = require "sower.base.spelling"
local text = require "sower.base.text"

local failure = {}

---@param path string
---@param scripts? sower.Script[] whose text as loaded comes before the file's as it is now
---@return string[]
function failure.source_lines(path, scripts)
  local source, lines = core.asset(path), {}
  for _, script in ipairs(scripts or {}) do
    source = source or script.sources[path]
  end
  source = source or files.is_script(path) and (catalogue.read(path) or {}).text or ""
  for line in (source .. "\n"):gmatch "(.-)\n" do
    lines[#lines + 1] = line
  end
  return lines
end

-- What Lua's message means, by a pattern for it and one for the line that it blames.
local HINTS = {
  {
    "<eof> expected near",
    "",
    "nothing can follow the file's `return`, so put this above it; or is there an `end` too many?",
  },
  {
    "unexpected symbol near '<\\226>'",
    "",
    "Lua needs straight quotes, \" and ', where a word processor writes curly ones",
  },
  { "'then' expected near '='", "", "compare with `==`" },
  { "near '!'", "!=", 'Lua writes "not equal" as `~=`' },
  { "near '[-+]'", "[-+]=", "Lua has no `+=`: write `n = n + 1`" },
  { "no field or method `turn`", "", "`s` is not a state: the side to move is `s.mover`" },
  { "no field or method `moves`", "", "`s` is not a state, and has no list of moves" },
  { "nil value %(field '([%w_]+)'%)", "self%.NAME%f[^%w_(]", "a counter is `s.NAME`, and an option `self.opt.NAME`" },
}

local function hint(message, line)
  for _, each in ipairs(HINTS) do
    local found, _, name = message:find(each[1])
    if found and line:find((each[2]:gsub("NAME", name or ""))) then return "; " .. each[3]:gsub("NAME", name or "") end
  end
end

-- Lua's own message for a misspelt method names no candidates.
local function suggestion(message, lines)
  local name, names = message:match "attempt to call a nil value %(%l+ '([%w_]+)'%)", {}
  if not name then return "" end
  local sources = { table.concat(lines, "\n") }
  for parent in sources[1]:gmatch "[\"']([%w-]+)[\"']" do
    sources[#sources + 1] = core.asset(("rules/%s.lua"):format(parent))
  end
  for defined in table.concat(sources):gmatch "function [%w_]+[:.]([%w_]+)" do
    names[#names + 1] = defined
  end
  for method in pairs(debug.getregistry()["sower.state"].__index) do
    names[#names + 1] = method
  end
  return spelling.suggest(name, names)
end

---@param problem sower.Problem
---@param scripts? sower.Script[]
---@return string
function failure.describe(problem, scripts)
  local first, rest = tostring(problem):match "^([^\n]*)(.*)$"
  local path, number = problem.file, problem.line
  local lines = path and failure.source_lines(path, scripts) or {}
  local line = lines[number]
  local quoted = line and line:find "%S" and ("\n  %s | %s"):format(number, text.trim(line):sub(1, 200)) or ""
  local advice = line and hint(first, line .. " ")
  if advice then first = first:gsub("; did you mean `.*", "") end
  return first .. (advice or suggestion(first, lines)) .. quoted .. rest
end

return failure
