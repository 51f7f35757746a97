-- The debugger's prompt. The half that watches lines runs in the sandbox: scripts/sandbox/debugger.lua.
local coverage = require "sower.analysis.check.coverage"
local errors = require "sower.base.errors"
local failure = require "sower.view.failure"
local input = require "sower.faces.prompt.input"
local lists = require "sower.base.lists"
local out = require "sower.faces.out"
local spelling = require "sower.base.spelling"
local story = require "sower.view.story"
local system = require "sower.system"
local text = require "sower.base.text"

---@class sower.Debugger
---@field session sower.Session
---@field stops string[]
---@field mode? "step"|"next"|"lap"|"move"|"error" when to stop next, besides at the stops
local Debugger = {}
Debugger.__index = Debugger

local EVENTS = lists.set(text.words "lap lift drop capture seize mark turn finish")
local EVALUATION_SECONDS = 5
local HELP = [[
  step, next     the next line; `next` stays in this function
  lap, move      to the end of this lap; to the start of the next move
  continue       to the next stop (`abort` takes the move back)
  board          the board as it is now
  stack, locals  the calls in progress; the variables of this one
  up, down, list another call of the stack; the source around here
Anything else is Lua, run in this call. Start with = to force that.]]

local function of(session)
  session.debugger = session.debugger or setmetatable({ session = session, stops = {} }, Debugger)
  return session.debugger
end

local function list(script, frame, around)
  local lines = failure.source_lines(frame.path, { script })
  for number = math.max(1, frame.line - around), math.min(#lines, frame.line + around) do
    out.say("%s%4d | %s", number == frame.line and ">" or " ", number, text.safe(lines[number]))
  end
end

local function place(frame) return text.line(("%s:%d, in %s"):format(frame.path, frame.line, frame.name)) end

function Debugger:show_board()
  local state, hand = self.session.game.handle:now()
  self.session:draw(state or self.session.state, { before = state and self.session.state, mid_move = true })
  if hand and hand > 0 then out.say("%s in hand.", text.count(hand, self.session.game.plan.piece)) end
end

-- Talks until the user says how to go on.
function Debugger:converse(script, why)
  local began, stack, level = system.now(), script:call(EVALUATION_SECONDS, "debugger.stack"), 1
  out.say("Stopped%s%s", stack[1] and " at " .. place(stack[1]) or "", why and ": " .. text.line(why) or "")
  if stack[1] then list(script, stack[1], 0) end
  local looks = {
    help = function() out.say(HELP) end,
    board = function() self:show_board() end,
    list = function() return stack[level] and list(script, stack[level], 5) end,
    locals = function() out.say(text.safe(script:call(EVALUATION_SECONDS, "debugger.locals", level))) end,
    stack = function()
      for i, frame in ipairs(stack) do
        out.say("%s %s", i == level and ">" or " ", place(frame))
      end
    end,
  }
  for name, by in pairs { up = 1, down = -1 } do
    looks[name] = function()
      level = math.max(1, math.min(#stack, level + by))
      looks.stack()
    end
  end
  local goes = { step = "step", next = "next", lap = "lap", move = "move", continue = false }
  while true do
    local line = input.line(
      "debug> ",
      function() return { "step", "next", "lap", "move", "continue", table.unpack(lists.sorted_keys(looks)) } end
    )
    line = line and text.trim(line)
    if line then input.remember(line) end
    if line == "quit" then input.push_back(line) end
    if line == nil or line == "abort" or line == "quit" then
      self.mode = nil
      error("aborted in the debugger", 0)
    elseif goes[line] ~= nil then
      self.mode = goes[line] or nil
      break
    elseif looks[line] then
      looks[line]()
    elseif line and line ~= "" then
      local ok, shown =
        pcall(script.call, script, EVALUATION_SECONDS, "debugger.evaluate", level, (line:gsub("^=", "")))
      if not ok then
        local is_word = line:find "^%a+$" and shown:find "there is no global"
        out.warn(
          is_word and ("there is no variable or command `%s`; `help` lists them"):format(line)
            or (shown:gsub("^.-:%d+: ", ""))
        )
      elseif shown then
        out.say(text.safe(shown))
      end
    end
  end
  system.skip_time(system.now() - began)
  script:call(EVALUATION_SECONDS, "debugger.resume", self.mode)
end

-- Runs `work` with these scripts interpreted and traced.
function Debugger:traced(scripts, work, ...)
  if #self.stops == 0 and not self.mode then return work(...) end
  local _ <close> = setmetatable({}, {
    __close = function()
      for _, script in ipairs(scripts) do
        script.box:trace(false)
      end
    end,
  })
  for _, script in ipairs(scripts) do
    script.handlers.stopped = function(why) self:converse(script, why) end
    script:call(nil, "debugger.arm", self.stops, self.mode, script ~= self.session.game.script)
    script.box:trace(true)
  end
  return work(...)
end

---Plays a move under the debugger; the results are those of Game:events.
---@param state sower.State
---@param move string
function Debugger:play(state, move)
  local game, stop_at = self.session.game, lists.set(self.stops)
  if self.mode == "move" then self.mode = "step" end
  local events, after = self:traced({ game.script }, game.events, game, state, move, function(event)
    if
      stop_at["event " .. event.kind]
      or self.mode == "lap" and (event.kind == "lap" or event.kind == "drop" and event.hand == 0)
    then
      local scene = story.scenes(game, { event })[1]
      if self.mode == "lap" then self:show_board() end
      self:converse(game.script, scene and scene.text or event.kind)
    end
  end)
  self.mode = self.mode == "move" and "move" or nil
  return events, after
end

---Asks a bot for its move under the debugger.
---@param bot sower.Bot
---@param state sower.State
---@param budget sower.Budget
function Debugger:ask(bot, state, budget)
  local mode = self.mode
  if mode == "move" then self.mode = nil end
  if bot.evaluation and (#self.stops > 0 or self.mode) then
    bot.evaluation.use()
    bot.evaluation.done = nil
  end
  local move, thought = self:traced({ bot.script, bot.evaluator }, bot.move, bot, state, budget)
  self.mode = (mode == "move" or self.mode == "move") and "move" or nil
  return move, thought
end

local function known_places(session)
  local paths, functions, scripts = {}, {}, { session.game.script }
  for side, who in pairs(session.seats) do
    scripts[#scripts + 1] = who ~= "human" and session:bot(side).script or nil
  end
  for _, script in ipairs(scripts) do
    for path in pairs(script.sources) do
      paths[#paths + 1] = path
    end
    for _, name in ipairs(script:call(nil, "debugger.functions")) do
      functions[name] = true
    end
  end
  return paths, functions
end

---What `break` can be given, besides a line.
---@param session sower.Session
---@return string[]
function Debugger.places(session)
  local places = lists.sorted_keys(select(2, known_places(session)))
  for _, event in ipairs(lists.sorted_keys(EVENTS)) do
    places[#places + 1] = "on " .. event
  end
  return places
end

---The command `break`.
---@param session sower.Session
---@param where string
function Debugger.add(session, where)
  local self, paths, functions = of(session), known_places(session)
  local file, line = where:match "^(.-):?(%d+)$"
  local event = where:match "^on%s+(%l+)$" or not functions[where] and where
  if line and (file == "" or where:find ":") then
    local path = file == "" and session.game.script.source.path
    for _, known in ipairs(paths) do
      path = ("/" .. known):sub(-#file - 1) == "/" .. file:gsub("^%./", "") and known or known == file and known or path
    end
    if not path then errors.fail("no file `%s` is in use%s", file, spelling.suggest(file, paths)) end
    local code = failure.source_lines(path --[[@as string]], { session.game.script })[tonumber(line)] or ""
    if code:find "^%s*$" or code:find "^%s*%-%-" then errors.fail("%s has no code on line %s", path, line) end
    local game = session.game
    if path == game.script.source.path and coverage.lines(game)[tonumber(line)] == nil then
      errors.fail("line %s of %s does nothing during play; `break FUNCTION` stops at the start of a step", line, path)
    end
    table.insert(self.stops, ("line %s:%d"):format(path, line))
  elseif EVENTS[event] then
    table.insert(self.stops, "event " .. event)
  elseif functions[where] then
    table.insert(self.stops, "function " .. where)
  elseif where ~= "" then
    errors.fail(
      "there is no function or event `%s`%s\nWrite `break FILE:LINE`, `break FUNCTION` or `break on EVENT`: %s",
      text.excerpt(where),
      spelling.suggest(where, Debugger.places(session)),
      text.series(lists.sorted_keys(EVENTS), "or")
    )
  end
  for i, stop in ipairs(self.stops) do
    out.say("Stop %d: %s", i, text.line(stop))
  end
  if #self.stops == 0 then out.say "There are no stops." end
end

---The command `unbreak`.
---@param session sower.Session
---@param which string
function Debugger.remove(session, which)
  local self, number = of(session), math.tointeger(tonumber(which))
  if which ~= "" and not self.stops[number] then errors.fail "there is no such stop; `break` lists them" end
  if number then
    table.remove(self.stops, number)
  else
    self.stops = {}
  end
  Debugger.add(session, "")
end

---The command `debug`.
---@param session sower.Session
---@param rest string
function Debugger.debug(session, rest)
  local self, game, failed = of(session), session.game, session.failure
  local _ <close> = setmetatable({}, { __close = function() self.mode = self.mode == "move" and "move" or nil end })
  if rest ~= "" then
    local move = require("sower.faces.prompt.commands").move_from(session, rest)
    self.mode = "step"
    return move and session:play(move)
  end
  if not failed then return errors.fail "no script has failed; `debug MOVE` steps through a move" end
  self.mode = "error"
  local position, move = failed.message:match "\n  position: ([^\n]*)", failed.message:match "\n  move: (%S+)"
  local in_rules = game.script.sources[failed.message:match "^(.-):%d+: "]
  local ok = pcall(function()
    if failed.side and not in_rules then
      return self:ask(session:bot(failed.side) --[[@as sower.Bot]], session.state, session:budget())
    end
    self:traced({ game.script }, function()
      local state = game:position(position)
      if move then
        state:play(move)
      else
        state:moves()
      end
    end)
  end)
  session.paused = true
  out.say(ok and "The error did not happen again." or "The game is as it was. Mend the file, then `reload`.")
end

return Debugger
