-- What may follow `break`: a line, a function, an event or a value to watch, and then a condition.
local coverage = require "sower.analysis.check.coverage"
local errors = require "sower.base.errors"
local failure = require "sower.view.failure"
local lists = require "sower.base.lists"
local spelling = require "sower.base.spelling"
local text = require "sower.base.text"

local stops = {}

local EVENTS = lists.set(text.words "lap lift drop capture seize discard mark turn finish")

-- The files of the rules and of the seated bots, their functions, and their scripts.
local function in_use(session)
  local paths, functions, scripts = {}, {}, { session.game.script }
  for side, who in pairs(session.seats) do
    scripts[#scripts + 1] = who ~= "human" and session:thinker(side).player.script or nil
  end
  for _, script in ipairs(scripts) do
    lists.append(paths, lists.sorted_keys(script.sources))
    lists.append(functions, script:call(nil, "debugger.functions"))
  end
  return paths, lists.set(functions), scripts
end

local function named_places(session)
  local events = lists.map(lists.sorted_keys(EVENTS), function(event) return "on " .. event end)
  return lists.append(lists.sorted_keys((select(2, in_use(session)))), events)
end

---What `break` can be given, besides a line or a value.
---@param screen sower.Screen
---@return string[]
function stops.places(screen) return named_places(screen.session) end

local function expression(source)
  local ok, problem = load(("return (%s\n)"):format(source), "=", "t")
  if ok and load("return " .. source, "=", "t") then return source end
  local hint = source:find "!=" and "write ~= for `is not`"
    or source:find "[^=~<>]=[^=]" and "write == to compare"
    or select(2, load("return " .. source, "=", "t"))
    or problem
  errors.fail("`%s` is not a Lua expression: %s", text.excerpt(source), (hint:gsub("^:%d+: ", "")))
end

-- A value is not watched where its variables are unknown, so a misspelt one would never stop.
local function watched(session, source)
  local name, paths, _, scripts = expression(source):match "^[%s(#]*([%a_][%w_]*)", in_use(session)
  for _, path in ipairs(paths) do
    local code = table.concat(failure.source_lines(path, scripts), "\n")
    if not name or name == "s" or _G[name] or code:find("%f[%w_]" .. name .. "%f[^%w_]") then return source end
  end
  errors.fail("no file in use has a variable `%s`; the seeds in a hole are s:seeds(HOLE)", name)
end

local function line_in(session, file, line)
  local game, paths = session.game, in_use(session)
  local path = file == "" and game.script.source.path
  for _, known in ipairs(paths) do
    path = ("/" .. known):sub(-#file - 1) == "/" .. file:gsub("^%./", "") and known or known == file and known or path
  end
  if not path then errors.fail("no file `%s` is in use%s", file, spelling.suggest(file, paths)) end
  local code = failure.source_lines(path --[[@as string]], { game.script })[tonumber(line)] or ""
  if code:find "^%s*$" or code:find "^%s*%-%-" then errors.fail("%s has no code on line %s", path, line) end
  if path == game.script.source.path and coverage.lines(game)[tonumber(line)] == nil then
    errors.fail("line %s of %s does nothing during play; `break FUNCTION` stops at the start of a step", line, path)
  end
  return ("%s:%d"):format(path, line)
end

local function place(session, where)
  local value = where:match "^when%s+(.-)%s+changes$" or where:match "^when%s+(.+)$"
  if value then return "change", watched(session, value) end
  local file, line = where:match "^(.-):?(%d+)$"
  if line and (file == "" or where:find ":") then return "line", line_in(session, file, line) end
  if select(2, in_use(session))[where] then return "function", where end
  local event = where:match "^on%s+(%l+)$" or where
  if EVENTS[event] then return "event", event end
  errors.fail(
    "there is no function or event `%s`%s\nWrite `break FILE:LINE`, `break FUNCTION`, `break when VALUE changes` or `break on EVENT`: %s",
    text.excerpt(where),
    spelling.suggest(where, named_places(session)),
    text.series(lists.sorted_keys(EVENTS), "or")
  )
end

---Raises if the stop could never be reached, or its Lua cannot be read.
---@param session sower.Session
---@param typed string
---@return sower.Stop
function stops.read(session, typed)
  local where, condition = (" " .. typed):match "^(.-)%sif%f[^%w_./-]%s*(.*)$"
  if where == "" or condition == "" then
    errors.fail "write a place and then a condition, as in `break 12 if seeds > 9`"
  end
  local kind, found = place(session, text.trim(where or typed))
  return { kind = kind, where = found, condition = condition and expression(condition) }
end

---@param stop sower.Stop
---@return string
function stops.show(stop)
  local where = stop.kind == "change" and ("when %s changes"):format(stop.where) or stop.kind .. " " .. stop.where
  return text.line(stop.condition and ("%s if %s"):format(where, stop.condition) or where)
end

return stops
