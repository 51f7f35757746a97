-- The game on the table: its moves, who plays each side, and showing it.
local Bot = require "sower.players.bot"
local board = require "sower.view.board"
local errors = require "sower.base.errors"
local input = require "sower.faces.prompt.input"
local out = require "sower.faces.out"
local sides = require "sower.game.sides"
local story = require "sower.view.story"
local text = require "sower.base.text"
local typed = require "sower.faces.prompt.typed"

---@class sower.Session: sower.Record
---@field state sower.State
---@field undone string[] the next to redo is last
---@field seats table<string, string> "human", or a bot's spec
---@field chosen boolean whether the user named the players
---@field bots table<string, sower.Player>
---@field seed integer
---@field time? number milliseconds a move for bots
---@field flipped boolean
---@field paused? boolean bots wait for `go`
---@field shown? sower.State what the last board showed
---@field unshown? boolean
---@field changed? boolean since the last automatic save
---@field debugger? sower.Debugger
---@field failure? { message: string, side: string? } the last error of a script
---@field done? boolean
---@field autosave? string the file that this game is kept in
---@field named? boolean its record names its own players
---@field thinker? string the side whose bot is choosing
local Session = {}
Session.__index = Session

local STORY_HEIGHT = 4 -- lines, in a usual move

---@param seed integer
---@param time? number
---@return sower.Session
function Session.new(seed, time)
  return setmetatable({ seed = seed, time = time, seats = {}, bots = {}, flipped = false, chosen = false }, Session)
end

---The bundled bot that is stronger at a game.
---@param game sower.Game
---@return string
function Session.best_bot(game) return game.about.opponent or "alphabeta" end

---Puts a game on the table.
---@param saved sower.Record
function Session:begin(saved)
  local state = saved.start:copy()
  for _, move in ipairs(saved.moves) do
    state:play(move)
  end
  if saved.game ~= self.game and input.interactive then self.uncompiled = true end
  self.game, self.start, self.moves, self.state = saved.game, saved.start, saved.moves, state
  self.tags, self.comments, self.verdict = saved.tags, saved.comments, saved.verdict
  self.undone, self.shown, self.unshown, self.paused, self.failure = {}, nil, true, false, nil
  self.autosave, self.named = nil, nil
  if not self.chosen then self.seats = { south = "human", north = Session.best_bot(self.game) .. ":level=2" } end
  self:dismiss_bots()
end

---@param game sower.Game
---@param start? sower.State
function Session:new_game(game, start)
  self:begin {
    game = game,
    start = start or game:start(),
    moves = {},
    tags = { Date = tostring(os.date "%Y-%m-%d") },
    comments = {},
  }
end

function Session:dismiss_bots()
  for _, bot in pairs(self.bots) do
    bot:close()
  end
  self.bots = {}
end

---@param side string
---@param who string
function Session:seat(side, who)
  local human = who:lower() == "human" or who:lower() == "me"
  local bot = not human and Bot.load(who, self.game, self.seed + #side + side:byte()) or nil
  if self.bots[side] then self.bots[side]:close() end
  self.seats[side], self.bots[side], self.chosen, self.paused = bot and bot.spec or "human", bot, true, false
end

---@param side string
---@return sower.Player
function Session:bot(side)
  self.bots[side] = self.bots[side] or Bot.load(self.seats[side], self.game, self.seed + #side + side:byte())
  return self.bots[side]
end

---Nobody forfeits at the prompt, so a slow bot gets a long margin.
---@return sower.Budget
function Session:budget() return { time = self.time, margin = 4000 } end

---@return boolean
function Session:over() return self.state:over() or self.verdict ~= nil end

---@param side string
---@return string
function Session:who(side)
  local both = self.seats.south == self.seats.north and self.game.plan.players == 2
  return self.seats[side] == "human" and not both and "you" or text.line(self.seats[side])
end

---@param state sower.State
---@param view sower.View
function Session:draw(state, view)
  view.flipped, view.players = self.flipped, { south = self:who "south", north = self:who "north" }
  out.say("\n" .. board.draw(self.game, state, view) .. "\n")
end

---Shows the board, with what has changed since it was last shown, and what can be done next.
function Session:show()
  local state, playable = self.state, {}
  local mine = not self:over() and (self.seats[state:turn()] == "human" or self.paused)
  local before = self.shown
  self.shown, self.unshown = state:copy(), false
  local moves = mine and typed.legal_moves(state) or {}
  for _, move in ipairs(moves) do
    playable[move:match "^x(%l+%d+)$" or move:match "^%l+%d+" or ""] = true
  end
  self:draw(
    state,
    { before = before and before:key() ~= state:key() and before or nil, playable = playable, mid_move = self:over() }
  )
  if self.verdict then
    out.say("%s (%s).", sides.outcome(self.verdict.winner), text.line(self.verdict.why))
  elseif state:over() then
    out.say(out.paint("bold", story.result(self.game, state)))
  elseif playable[""] and moves[1] ~= "pass" then
    out.paragraph(table.concat(moves, " "), "Choose: ")
  elseif (moves[1] or ""):find "^x%l" then
    out.say("Take one of the holes in brackets, such as %s.", moves[1])
  end
  if self:over() and input.interactive then
    out.say(out.paint("dim", "`new` plays again, `review` looks for mistakes, `quit` leaves."))
  end
end

---Before a bot's turn. Where two boards would push a person's own move off the screen, only the
---second is drawn.
function Session:show_in_passing()
  local watching = self.seats.south ~= "human" and self.seats.north ~= "human"
  if watching or out.fits(2 * (2 * self.game.plan.rows + 8 + STORY_HEIGHT)) then return self:show() end
  self.shown = self.state:copy()
end

---@param before sower.State
---@param move string
---@param events sower.Event[]
---@param verb string
function Session:tell(before, move, events, verb)
  local side = before:turn() --[[@as string]]
  local name = out.paint(side, text.capital(side))
  if move == "pass" then
    out.say("%s has no legal move, and passes.", name)
  else
    out.say("%s %s %s.", name, verb, out.paint("bold", move))
  end
  for _, line in ipairs(story.lines(self.game, events, side)) do
    out.paragraph(line, "  ")
  end
end

---Plays a move and tells it. An illegal move raises, and changes nothing.
---@param move string
function Session:play(move)
  if self.verdict then errors.fail("the game is over; `undo` goes back, and `new` starts another") end
  local before = self.state
  local events, after
  if self.debugger then
    events, after = self.debugger:play(before, move)
  else
    events, after = self.game:events(before, move)
  end
  move = after:last_move() --[[@as string]]
  self.state, self.moves[#self.moves + 1], self.unshown, self.changed, self.paused = after, move, true, true, false
  if self.undone[#self.undone] == move then
    self.undone[#self.undone] = nil
  else
    self.undone = {}
  end
  self:tell(before, move, events, "plays")
end

local function is_forced(state) return state:moves()[1] == "pass" end

---Whether a person would choose the next move.
---@return boolean
function Session:waits()
  local no_human = self.seats.south ~= "human" and (self.seats.north ~= "human" or self.game.plan.players == 1)
  return self.state:over() or (no_human or self.seats[self.state:turn()] == "human") and not is_forced(self.state)
end

---Plays forced passes and bots' moves, until a person has to choose or the game is over.
function Session:advance()
  local passes = {}
  while not self:over() and not self.paused do
    local side = self.state:turn() --[[@as string]]
    if is_forced(self.state) then
      if passes[self.state:key()] then
        self.paused = true
        errors.fail("neither player can move, and the rules do not end the game")
      end
      passes[self.state:key()] = true
      self:play "pass"
    elseif self.seats[side] == "human" then
      break
    else
      if self.unshown and self.shown and self.shown:turn() ~= side then self:show_in_passing() end
      io.stdout:flush()
      passes, self.paused, self.thinker = {}, true, side -- it stays paused if the bot fails, or is interrupted
      local bot = self:bot(side)
      bot:prepare(self.time ~= nil) -- only a clock is worth waiting for the compiler
      local move, thought
      if self.debugger and bot.script then
        move, thought = self.debugger:ask(bot --[[@as sower.Bot]], self.state, self:budget())
      else
        move, thought = bot:move(self.state, self:budget())
      end
      self.thinker = nil
      self:play(move)
      if type(thought) == "string" then out.paragraph(text.line(thought):sub(1, 400), "  It says: ") end
    end
  end
  if self.unshown then self:show() end
end

return Session
