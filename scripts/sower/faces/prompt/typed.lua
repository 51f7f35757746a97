-- Moves as people type them.
local errors = require "sower.base.errors"
local holes = require "sower.game.holes"
local text = require "sower.base.text"

local typed = {}

local WAYS = {
  [""] = "",
  ["+"] = "+",
  ["-"] = "-",
  ccw = "+",
  acw = "+",
  counterclockwise = "+",
  anticlockwise = "+",
  cw = "-",
  clockwise = "-",
}

local VERBS = { play = "", move = "", sow = "", take = "x" }

---@param words string
---@return string? sign
function typed.way(words) return WAYS[words:lower():gsub("[%s,]", ""):gsub("(%l)%-(%l)", "%1%2")] end

---Reads anything shaped like a move, legal or not.
---@param game sower.Game
---@param state sower.State
---@param line string
---@return string?
function typed.move(game, state, line)
  if #line > 40 then return nil end
  local verb, rest = line:lower():match "^(%l+)%s+(%l?%l?%l?%s*%d.*)$"
  if VERBS[verb] then line = (rest:find "^x%l" and "" or VERBS[verb]) .. rest end
  local compact = line:lower():gsub("%s", ""):gsub("^(%d+)(%l)([-+]?)$", "%2%1%3")
  if compact == "pass" then return compact end
  for _, word in ipairs(game.plan.words) do
    if word.name == compact then return compact end
  end
  local letters, digits, way = compact:match "^(%l?%l?%l?)(%d+)(.*)$"
  way = way and not way:find "^,*$" and typed.way(way) or way
  if not WAYS[way] or #digits > 3 or #letters == 3 and not letters:find "^x" or line:find "%d%s+%d" then return nil end
  if letters ~= "" then return letters .. digits .. WAYS[way] end

  -- A bare number counts the mover's holes from their own left.
  local columns, number = game.plan.columns, tonumber(digits, 10)
  if game.plan.rows > 2 then errors.fail "name the hole by its column and row, as in c1" end
  if number < 1 or number > columns then
    errors.fail("there is no hole %d: the holes of your row are 1 to %d", number, columns)
  end
  return holes.name(game.plan, state:turn() == "north" and 2 * columns + 1 - number or number) .. WAYS[way]
end

---The moves of a line that is numbered as `history` prints it.
---@param line string
---@return string[]?
function typed.numbered_moves(line)
  if not line:find "^%d+%.+%s*%a%a?%a?%d" then return nil end
  return text.words((line:gsub("%b{}", " "):gsub("%f[%w]%d+%.+", " ")))
end

---The legal moves that a move could be short for; or itself, so that it can be refused.
---@param moves string[] the legal ones
---@param move string
---@return string[]
function typed.meanings(moves, move)
  local longer = {}
  for _, legal in ipairs(moves) do
    if legal == move then return { move } end
    if legal == "x" .. move or legal == move .. "+" or legal == move .. "-" then longer[#longer + 1] = legal end
  end
  if #longer > 0 then return longer end
  -- Let the refusal be about the kind of move that is due.
  local take_is_due = (moves[1] or ""):find "^x%l+%d"
  return { take_is_due and move:find "^%l%l?%d+$" and not move:find "^x%l" and "x" .. move or move }
end

return typed
