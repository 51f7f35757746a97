-- What is typed or pasted at the prompt to be played: moves, a position, or a whole game with its tags.
local errors = require "sower.base.errors"
local input = require "sower.faces.prompt.input"
local out = require "sower.faces.out"
local typed = require "sower.faces.prompt.typed"

local pasted = {}

local TAG = '^%s*%[%s*[%w_]+%s*["\xe2]'
local RESULT = "%f[%S][%d/]+%-[%d/]+%f[%s\0]"

local function play(screen, read)
  local session, is_for_bot = screen.session, false
  for _, word in ipairs(read.moves) do
    local move = screen:move_from(word)
    if not move then break end
    is_for_bot = is_for_bot or not session:is_human(session.state:turn())
    screen:run { kind = "move", move = move }
  end
  for _, warning in ipairs(read.warnings or {}) do
    out.warn(warning)
  end
  -- Someone who enters both sides of a game may break a line anywhere, so the bot must not join in.
  if read.is_foreign and is_for_bot and screen.now.due == "bot" then
    screen:run { kind = "pause" }
    out.say "It is a bot's turn: `go` lets it play."
  end
end

---Starts from a position in another notation, and plays any moves that follow it.
---@param screen sower.Screen
---@param typed_line string
---@return boolean is_one
function pasted.position(screen, typed_line)
  local game = screen.session.game
  local line, moves = require("sower.records.notations").position(game, typed_line)
  if not line then return false end
  local read = moves and typed.line(game, game:position(line), "1. " .. moves)
  if moves and not read then errors.fail "the moves after the position cannot be read" end
  screen:run { kind = "position", line = line }
  if read then play(screen, read) end
  return true
end

-- A game ends at its result, at an empty line after its moves, or before a command.
local function open_game(screen, first, is_command)
  local lines, has_moves = { first }, false
  while not (has_moves and lines[#lines]:find(RESULT)) do
    local line = input.line "(the rest of the game, then an empty line) "
    if line == false then return end
    if not line or not line:find "%S" and (has_moves or not lines[#lines]:find "%S") then break end
    if line:find(TAG) and has_moves or is_command(line) then
      input.push_back(line)
      break
    end
    lines[#lines + 1], has_moves = line, has_moves or line:find "%S" ~= nil and not line:find(TAG)
  end
  local wanted = { game = screen.session.game, notation = screen.notation }
  local saved = require("sower.records.record").read(table.concat(lines, "\n"), "the pasted game", wanted)
  screen:run { kind = "load", record = saved }
  if screen.now.paused then out.say "It is a bot's turn: `go` lets it play." end
end

---What a line that is no command does to the game, if it is anything but Lua.
---@param screen sower.Screen
---@param line string
---@param env table the user's variables
---@param is_command fun(line: string): any
---@return function? action
function pasted.action(screen, line, env, is_command)
  if line:find(TAG) then
    return function() open_game(screen, line, is_command) end
  elseif
    line:find "^<[%d,%s]+>$"
    or line:find "^[%w,]+/[%w,]+ %d+ %d+ [SN]"
    or line:find "^%d+%-%d+%-[%d-]+[SN]%f[%A]"
  then
    return function() return pasted.position(screen, line) or screen:run { kind = "position", line = line } end
  end
  local is_sum = line:find "^%A" and line:find "%D" and not line:find "^%d+%.%a%d" and load("return " .. line)
  local is_lua = is_sum or rawget(env, line:match "^[%a_][%w_]*" or "") ~= nil
  local options = { notation = screen.notation, is_lua = is_lua and true }
  local read = typed.line(screen.session.game, screen.session.state, line, options)
  return read and function() play(screen, read) end
end

return pasted
