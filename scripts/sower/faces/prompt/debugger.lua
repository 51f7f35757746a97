-- The debugger's prompt. The half that watches lines runs in the sandbox: scripts/sandbox/debugger.lua.
local errors = require "sower.base.errors"
local failure = require "sower.view.failure"
local input = require "sower.faces.prompt.input"
local lists = require "sower.base.lists"
local out = require "sower.faces.out"
local picture = require "sower.game.picture"
local stops = require "sower.faces.prompt.stops"
local story = require "sower.view.story"
local text = require "sower.base.text"
local trace = require "sower.game.trace"

---@class sower.Debugger
---@field screen sower.Screen
---@field session sower.Session
---@field stops sower.Stop[]
---@field mode? "step"|"next"|"lap"|"move"|"error" when to stop next, besides at the stops
local Debugger = {}
Debugger.__index = Debugger

local HELP = [[
  step, next     the next line; `next` stays in this function
  lap, move      to the end of this lap; to the start of the next move
  continue       to the next stop (`abort` takes the move back)
  board          the board as it is now
  stack, locals  the calls in progress; the variables of this one
  up, down, list another call of the stack; the source around here
Anything else is Lua, run in this call. Start with = to force that.]]

local function of(screen)
  screen.debugger = screen.debugger or setmetatable({ screen = screen, session = screen.session, stops = {} }, Debugger)
  screen.session.debugger = screen.debugger
  return screen.debugger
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
  local game, before = self.session.game, self.session.state
  self.screen:draw(picture.of(game, state or before), { before = state and picture.of(game, before), mid_move = true })
  if hand and hand > 0 then out.say("%s in hand.", text.count(hand, game.plan.piece)) end
end

-- Talks until the user says how to go on.
function Debugger:converse(script, inspect, why)
  local stack, level = inspect "stack", 1
  out.say("Stopped%s%s", stack[1] and " at " .. place(stack[1]) or "", why and ": " .. text.line(why) or "")
  if stack[1] then list(script, stack[1], 0) end
  local looks = {
    help = function() out.say(HELP) end,
    board = function() self:show_board() end,
    list = function() return stack[level] and list(script, stack[level], 5) end,
    locals = function() out.say(text.safe(inspect("locals", level))) end,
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
    local line = input.line("debug> ", function() return lists.sorted_keys(lists.copy(looks, goes)) end)
    line = line and text.trim(line)
    if line then input.remember(line) end
    if line == "quit" then input.push_back(line) end
    if line == nil or line == "abort" or line == "quit" then
      errors.raise("aborted", "aborted in the debugger")
    elseif goes[line] ~= nil then
      self.mode = goes[line] or nil
      break
    elseif looks[line] then
      looks[line]()
    elseif line and line ~= "" then
      local ok, shown = errors.try(inspect, "evaluate", level, (line:gsub("^=", "")))
      if not ok then
        local is_word = line:find "^%a+$"
        out.warn(
          is_word and ("there is no variable or command `%s`; `help` lists them"):format(line)
            or (shown.message:gsub("^debug:%d+: ", ""))
        )
      elseif shown then
        out.say(text.safe(shown))
      end
    end
  end
  inspect("resume", self.mode)
end

-- Nil if nothing could stop a script, which can then run at full speed.
local function stops_of(self, mode) return (mode or self.stops[1]) and { places = self.stops, mode = mode } end

-- Calls `work` with the rules traced.
function Debugger:traced(work, ...)
  local script, armed = self.session.game.script, stops_of(self, self.mode)
  local _ <close> = armed and trace.start({ script }, armed, function(...) self:converse(script, ...) end, false)
  return work(...)
end

-- Whether an event is one to stop at; and why, if that is because a condition failed.
local function is_awaited(self, event)
  for _, stop in ipairs(self.stops) do
    if stop.kind == "event" and stop.where == event.kind then
      if not stop.condition then return true end
      local fields = { count = event.count, from = event.from, to = event.to, side = event.side, lap = event.lap }
      local due, why = trace.inspect(self.session.game.script, "holds", stop.condition, fields)
      if due then return true, why end
    end
  end
  return false
end

---Plays a move under the debugger; the results are those of Game:events.
---@param state sower.State
---@param move string
function Debugger:events(state, move)
  local game = self.session.game
  if self.mode == "move" then self.mode = "step" end
  local events, after = self:traced(game.events, game, state, move, function(event)
    local due, why = is_awaited(self, event)
    if due or self.mode == "lap" and (event.kind == "lap" or event.kind == "drop" and event.hand == 0) then
      local scene = story.scenes(game, picture.steps(game, { event }))[1]
      if self.mode == "lap" then self:show_board() end
      trace.stop(
        game.script,
        function(...) self:converse(game.script, ...) end,
        why or scene and scene.text or event.kind
      )
    end
  end)
  self.mode = self.mode == "move" and "move" or nil
  return events, after
end

---Where the next bot to think is to stop.
---@return sower.Stops?
function Debugger:for_bot() return stops_of(self, nil) end

---Talks while a bot is stopped in its own process.
---@param thinker sower.Thinker
---@param why? string
function Debugger:converse_with(thinker, why)
  local mode = self.mode
  self:converse(thinker.player.script, function(...) return thinker:inspect(...) end, why)
  self.mode = (mode == "move" or self.mode == "move") and "move" or nil
end

Debugger.places = stops.places

---The command `break`.
---@param screen sower.Screen
---@param rest string
function Debugger.add(screen, rest)
  local self = of(screen)
  if rest ~= "" then table.insert(self.stops, stops.read(screen.session, rest)) end
  for i, stop in ipairs(self.stops) do
    out.say("Stop %d: %s", i, stops.show(stop))
  end
  if #self.stops == 0 then out.say "There are no stops." end
end

---The command `unbreak`.
---@param screen sower.Screen
---@param which string
function Debugger.remove(screen, which)
  local self, number = of(screen), math.tointeger(tonumber(which))
  if which ~= "" and not self.stops[number] then errors.fail "there is no such stop; `break` lists them" end
  if number then
    table.remove(self.stops, number)
  else
    self.stops = {}
  end
  Debugger.add(screen, "")
end

---The command `debug`.
---@param screen sower.Screen
---@param rest string
function Debugger.debug(screen, rest)
  local self, session, failed = of(screen), screen.session, screen.failure
  local _ <close> = setmetatable({}, { __close = function() self.mode = self.mode == "move" and "move" or nil end })
  if rest ~= "" then
    local move = screen:move_from(rest)
    self.mode = "step"
    return move and screen:run { kind = "move", move = move }
  end
  if not failed then return errors.fail "no script has failed; `debug MOVE` steps through a move" end
  self.mode = "error"
  local function in_rules()
    local state = session.game:position(failed.position)
    return failed.move and state:play(failed.move) or state:moves()
  end
  local function in_bot()
    local thinker = session:thinker(failed.bot)
    local _ <close> = setmetatable({}, { __close = function() session:dismiss(failed.bot) end })
    thinker:ask(session --[[@as sower.Played]], session:budget(), { stops = stops_of(self, "error") })
    local report = thinker:wait()
    while report.stopped do
      self:converse_with(thinker, report.stopped.why)
      report = thinker:wait()
    end
    if report.failure then errors.throw(report.failure) end
  end
  local is_bots = failed.bot and not session.game.script.sources[failed.file]
  local ok = errors.try(is_bots and in_bot or function() self:traced(in_rules) end)
  screen:run { kind = "pause" }
  out.say(ok and "The error did not happen again." or "The game is as it was. Mend the file, then `reload`.")
end

return Debugger
