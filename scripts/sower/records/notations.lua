-- The ways in which players of each game write its moves and positions. Each is a file in notations/.
local errors = require "sower.base.errors"
local lists = require "sower.base.lists"
local spelling = require "sower.base.spelling"
local text = require "sower.base.text"

local notations = {}

---A notation has the parts that it needs: those for moves, for positions, or for the tags of a file.
---@class sower.Notation
---@field name string
---@field about string with an example
---@field games string[] the bundled games that it is for, and so their variants
---@field fits? fun(plan: sower.Plan): boolean whether it can name the holes of this board
---@field is_move? fun(word: string): any whether a word has the shape of its moves
---@field read? fun(word: string, reading: sower.Reading) plays a word of that shape, and checks what else it says
---@field write? fun(game: sower.Game, before: sower.State, after: sower.State, following: string?): string? nil for a move that the word before it covers
---@field read_position? fun(game: sower.Game, typed: string): string?, string? Sower's line and any moves; nil for another shape
---@field write_position? fun(game: sower.Game, state: sower.State): string
---@field game_of? fun(found: sower.Tokens): string? the spec that a file's tags imply
---@field layout? fun(saved: sower.Record, last: sower.State): sower.Layout how its files differ from a plain one

---@type sower.Notation[]
notations.all = lists.map(
  { "toguz", "playstrategy", "ogn", "kiba", "voogt", "kgp" },
  function(name) return (require("sower.records.notations." .. name)) end
)

notations.own = require "sower.records.notations.sower"

---@param notation sower.Notation
---@param game sower.Game
---@return boolean
function notations.suits(notation, game)
  for _, id in ipairs(notation.games) do
    if game.script.sources["rules/" .. id .. ".lua"] then return not notation.fits or notation.fits(game.plan) end
  end
  return notation == notations.own
end

---Those besides Sower's in which this game's moves can be written.
---@param game sower.Game
---@return sower.Notation[]
function notations.of_moves(game)
  local found = {}
  for _, notation in ipairs(notations.all) do
    found[#found + 1] = notation.write and notations.suits(notation, game) and notation or nil
  end
  return found
end

---@param name? string
---@return sower.Notation?
function notations.find(name)
  for _, notation in ipairs { notations.own, table.unpack(notations.all) } do
    if notation.name == (name or ""):lower() then return notation end
  end
end

---Raises if there is no such notation.
---@param name string
---@return sower.Notation
function notations.named(name)
  local names = lists.map({ notations.own, table.unpack(notations.all) }, function(each) return each.name end)
  local hint = spelling.suggest(name, names)
  return notations.find(name)
    or errors.fail(
      "there is no notation `%s`%s",
      text.excerpt(name),
      hint ~= "" and hint or "; there are " .. text.series(names, "and")
    )
end

---The notation in which a game's moves are written for someone who has chosen `name`.
---@param name? string
---@param game sower.Game
---@return sower.Notation
function notations.for_moves(name, game)
  local notation = notations.find(name)
  return notation and notation.write and notations.suits(notation, game) and notation or notations.own
end

---One legal move, as it is to be shown.
---@param name? string of the notation that the player has chosen
---@param game sower.Game
---@param state sower.State
---@param move string
---@return string
function notations.show(name, game, state, move)
  local notation = notations.for_moves(name, game)
  return notation ~= notations.own and notation.write(game, state, state:copy():play(move)) or move
end

---Sower's line for a position in another notation, and any moves that follow it; or nil.
---@param game sower.Game
---@param typed string
---@return string? line
---@return string? moves
function notations.position(game, typed)
  for _, notation in ipairs(#typed < 4096 and notations.all or {}) do
    if notation.read_position then
      local line, moves = notation.read_position(game, text.trim((typed:gsub("\u{a0}", " "))))
      if line then return line, moves end
    end
  end
end

return notations
