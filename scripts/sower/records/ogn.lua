-- Oware Game Notation, the records of the program Aualé. record.lua reads them, once their letters are holes.
local Game = require "sower.game.game"
local errors = require "sower.base.errors"
local layout = require "sower.base.layout"
local lists = require "sower.base.lists"
local notation = require "sower.players.uci.notation"
local tagged = require "sower.records.tagged"
local text = require "sower.base.text"

local ogn = {}

local ROSTER = { "Variant", "Event", "Site", "Date", "Round", "South", "North", "Result" }
local OURS = lists.set(text.words "Sower Game Options Rules Start Final Checks FEN")
local UNSWEPT = "oware:sweep=off" -- Aualé stops counting once a store passes 24
local CONCEDED = { south = "48-0", north = "0-48", draw = "24-24" }
local LETTER = "([A-Fa-f])%+?(%d*)"

-- One letter or several, each perhaps with what it captures: "B+2", "FfB".
local function is_letters(word) return word:gsub("[A-Fa-f]%+%d*", ""):find "^[A-Fa-f]*$" ~= nil end

---If the moves are in Oware's letters, replaces them with the names of holes.
---@param found sower.Tokens
---@param game sower.Game
---@param start sower.State
function ogn.name_holes(found, game, start)
  if game.id ~= "oware" or game.plan.columns ~= 6 or not (found.moves[1] and is_letters(found.moves[1].word)) then
    return
  end
  local cases = {}
  for _, written in ipairs(found:withdraw()) do
    if not is_letters(written.word) then
      found:fail(written.at, "`%s` is not a move in a file of letters, A to F and a to f", text.excerpt(written.word))
    end
    for letter, gain in written.word:gmatch(LETTER) do
      found:add { word = letter, letter = letter, at = written.at, gain = gain }
      cases[letter:upper() == letter] = true
    end
    found.moves[#found.moves].comment = written.comment
  end
  for i, move in ipairs(found.moves) do
    -- Case is the only mark of a move's side, but the sides take turns, so a file may be all in one.
    local by_turn = (i % 2 == 1) == (start:turn() == "south") and move.word:upper() or move.word:lower()
    move.word = notation.move(cases[true] and cases[false] and move.word or by_turn) --[[@as string]]
  end
end

-- The start of a game as Aualé plays it, if OGN can hold that game.
local function unswept_start(saved)
  return (saved.game.spec == "oware" or saved.game.spec == UNSWEPT)
    and Game.load(UNSWEPT):position(tostring(saved.start))
end

---@param state sower.State
---@return string
function ogn.score(state) return ("%d-%d"):format(state:score "south", state:score "north") end

---The last score of a game of Oware, as Aualé counts it.
---@param saved sower.Record
---@return string?
function ogn.unswept(saved)
  local state = unswept_start(saved)
  if not state then return nil end
  for _, move in ipairs(saved.moves) do
    state:play(move)
  end
  return ogn.score(state)
end

---@param saved sower.Record
---@return string
function ogn.write(saved)
  local state = unswept_start(saved)
    or errors.fail "not saved: OGN holds only Oware, with its usual options or sweep=off"
  local words, tags, verdict = {}, {}, saved.verdict
  for i, move in ipairs(saved.moves) do
    local side = state:turn() --[[@as string]]
    local gain = -state:score(side) + state:play(move):score(side)
    words[#words + 1] = (i % 2 == 1 and (i + 1) // 2 .. ". " or "")
      .. notation.letter(move)
      .. (gain > 0 and "+" .. gain or "")
    -- Aualé cannot read a comment before the first move, so that one follows it.
    local comment = table.concat({ i == 1 and saved.comments[0] or "", saved.comments[i] or "" }, " ")
    words[#words + 1] = comment ~= " " and tagged.comment(comment) or nil
  end
  for _, name in ipairs(ROSTER) do
    tags[name] = "?"
  end
  for name, value in pairs(saved.tags) do
    tags[name] = not OURS[name] and value or nil
  end
  tags.Variant = "Oware Abapa"
  tags.FEN = tostring(saved.start) ~= tostring(saved.game:start()) and notation.fen(saved.start) or nil
  tags.Result = state:over() and ogn.score(state) or verdict and (verdict.score or CONCEDED[verdict.winner]) or "*"
  tags.Termination = verdict and (verdict.score and tags.Termination or not verdict.score and verdict.why) or nil
  words[#words + 1] = tags.Result ~= "*" and tags.Result or nil
  return tagged.write(tags, ROSTER, layout.wrap(table.concat(words, " "), 79))
end

return ogn
