-- Oware's letters and positions, and Oware Game Notation, the records of the program Aualé.
local Game = require "sower.game.game"
local errors = require "sower.base.errors"
local letters = require "sower.players.uci.notation"
local text = require "sower.base.text"

local ogn = { name = "ogn", about = "Oware's letters, and Aualé's files: F, b+2", games = { "oware" } }

local ROSTER = { "Variant", "Event", "Site", "Date", "Round", "South", "North", "Result" }
local UNSWEPT = "oware:sweep=off" -- Aualé stops counting once a store passes 24
local CONCEDED = { south = "48-0", north = "0-48", draw = "24-24" }

function ogn.fits(plan) return plan.rows == 2 and plan.columns == 6 end

-- One letter or several, each perhaps with what it captures: "B+2", "FfB".
function ogn.is_move(word) return word:gsub("[A-Fa-f]%+%d*", ""):find "^[A-Fa-f]*$" end

function ogn.read(word, reading)
  local state = reading.state
  for letter, gain in word:gmatch "(%a)%+?(%d*)" do
    local before = state:score "south" + state:score "north"
    reading:play(assert(letters.move(reading:sided(letter))))
    local taken = state:score "south" + state:score "north" - before
    if (tonumber(gain) or taken) ~= taken and not state:over() then
      reading:doubt("captures %s, but it captures %d", text.excerpt(gain), taken)
    end
  end
end

-- The same position as Aualé counts it, if OGN can hold that game.
local function unswept(game, state)
  return (game.spec == "oware" or game.spec == UNSWEPT) and Game.load(UNSWEPT):position(tostring(state))
end

function ogn.write(game, before, after)
  local side, move = before:turn(), after:last_move()
  local counted = after:over() and unswept(game, before)
  -- Only a game's history shows that it ends by repetition.
  if counted and counted:play(move):over() then after = counted end
  local gain = after:score(side) - before:score(side)
  return move:find "^%l%d$" and letters.letter(move) .. (gain > 0 and "+" .. gain or "") or move
end

-- As in the suites of engines, moves may follow the position.
function ogn.read_position(game, typed)
  local fen, moves = typed:match "^(%S+)%s+moves%s+(.*)$"
  fen = (fen or typed):gsub("–", "-")
  if fen:find "^%d+%-%d+%-[%d-]*%a?$" then return tostring(letters.position(game, fen)), moves end
end

function ogn.write_position(_, state) return letters.fen(state) end

function ogn.game_of(found)
  local variant = text.fold(found.tags.Variant or "")
  local is_named = variant == "" and (found.tags.Variant or found.path:lower():find "%.ogn$")
  return (variant == "oware" or variant:find "abapa" or is_named and (next(found.tags) or found.moves[1])) and "oware"
    or nil
end

---The last score of a game of Oware, as Aualé counts it.
---@param saved sower.Record
---@return string?
function ogn.score(saved)
  local state = unswept(saved.game, saved.start)
  if not state then return nil end
  for _, move in ipairs(saved.moves) do
    state:play(move)
  end
  return ("%d-%d"):format(state:score "south", state:score "north")
end

function ogn.layout(saved, last)
  local score = ogn.score(saved) or errors.fail "not saved: OGN holds only Oware, with its usual options or sweep=off"
  local verdict, tags = saved.verdict, {}
  for _, name in ipairs(ROSTER) do
    tags[name] = saved.tags[name] or "?"
  end
  tags.Variant = "Oware Abapa"
  tags.Result = last:over() and score or verdict and (verdict.score or CONCEDED[verdict.winner]) or "*"
  return { tags = tags, order = ROSTER, is_strict = true }
end

return ogn
