-- Plays written moves, in whichever notation they are in.
local errors = require "sower.base.errors"
local lists = require "sower.base.lists"
local notations = require "sower.records.notations"
local text = require "sower.base.text"

---What one notation makes of some words. It goes as far as the first that cannot be played.
---@class sower.Reading
---@field notation sower.Notation
---@field game sower.Game
---@field state sower.State
---@field words sower.Written[]
---@field moves string[]
---@field ends integer[] how many moves there are after each word that was played, from 0
---@field forks table<integer, sower.State> the position before each word that has side lines
---@field doubts { word: sower.Written, count: integer, claim: string }[] what a word says that is not so
---@field problem? sower.Problem why the next word cannot be played
---@field rival? sower.Reading another notation, which makes other moves of the same words
---@field is_caseless? boolean
local Reading = {}
Reading.__index = Reading

---@param move string in Sower's notation
function Reading:play(move) self.moves[#self.moves + 1] = self.state:play(move):last_move() end

---Notes that the word being read says something of its move that is not so.
---@param format string continues "the file says that this move"
---@param ... any
function Reading:doubt(format, ...)
  table.insert(self.doubts, { word = self.words[#self.ends + 1], count = #self.moves, claim = format:format(...) })
end

---A letter that is a capital for South. The sides take turns, so a file may be all in one case.
---@param letter string
---@return string
function Reading:sided(letter)
  if self.is_caseless == nil then
    local all = table.concat(lists.map(self.words, function(written) return written.word end))
    self.is_caseless = not (all:find "[A-F]" and all:find "[a-f]")
  end
  if not self.is_caseless then return letter end
  return self.state:turn() == "south" and letter:upper() or letter:lower()
end

local function play_all(self)
  local notation = self.notation
  for i, written in ipairs(self.words) do
    if notation.is_move and not notation.is_move(written.word) then
      errors.fail("it is not a move in the notation of the others (%s)", notation.about)
    elseif notation.is_move and self.state:over() then
      errors.fail "the game is over"
    end
    self.forks[i] = written.lines and self.state:copy()
    notation.read(written.word, self)
    self.ends[i] = #self.moves
  end
end

local function all_are(words, test)
  for _, written in ipairs(words) do
    if not test(written.word) then return false end
  end
  return true
end

---The other notations that some words may be in, by their shape. There are none if they are Sower's own.
---@param game sower.Game
---@param words sower.Written[]
---@return sower.Notation[] whole those that all the words fit
---@return sower.Notation[] begun those that the first fits
function Reading.candidates(game, words)
  local function is_own(word) return notations.own.claims(game, word) end
  local whole, begun = {}, {}
  for _, notation in ipairs(words[1] and notations.all or {}) do
    if notation.is_move and notations.suits(notation, game) and notation.is_move(words[1].word) then
      whole[#whole + 1] = all_are(words, notation.is_move) and not all_are(words, is_own) and notation or nil
      begun[#begun + 1] = not is_own(words[1].word) and notation or nil
    end
  end
  return whole, begun
end

local function is_better(a, b) return #a.ends > #b.ends or #a.ends == #b.ends and #a.doubts < #b.doubts end

---Reads the words in each of some notations, and gives the reading that goes furthest.
---@param candidates sower.Notation[]
---@param game sower.Game
---@param state sower.State
---@param words sower.Written[]
---@param options? { notation: string?, is_typed: boolean? } `notation` is the one to prefer
---@return sower.Reading
function Reading.best(candidates, game, state, words, options)
  local best, preferred = nil, notations.find(options and options.notation)
  for _, notation in ipairs(lists.set(candidates)[preferred] and { preferred } or candidates) do
    local self = { notation = notation, game = game, state = state:copy(), words = words, moves = {}, doubts = {} }
    self.ends, self.forks = { [0] = 0 }, {}
    if options and options.is_typed then self.is_caseless = false end
    local ok, problem = errors.try(play_all, setmetatable(self, Reading))
    if not ok and problem.kind == "interrupted" then errors.throw(problem) end
    self.problem = not ok and problem or nil
    if ok and best and not best.problem and table.concat(self.moves, " ") ~= table.concat(best.moves, " ") then
      best.rival = self
    elseif not best or is_better(self, best) then
      best = self
    end
  end
  return best --[[@as sower.Reading]]
end

---The word at which a reading and its rival part, and what each makes of it.
---@return sower.Written
---@return string
function Reading:clash()
  local shared, index = lists.shared(self.moves, self.rival.moves), 1
  while math.max(self.ends[index], self.rival.ends[index]) <= shared do
    index = index + 1
  end
  local function meaning(reading)
    local moves = table.concat(reading.moves, " ", reading.ends[index - 1] + 1, reading.ends[index])
    return ("`%s` in the notation %s"):format(moves, reading.notation.name)
  end
  local written = self.words[index]
  return written, ("`%s` is %s, but %s"):format(text.excerpt(written.word), meaning(self), meaning(self.rival))
end

---Why the reading stopped, naming the word as it was written.
---@return string
function Reading:complaint()
  local why = text.line(self.problem):sub(1, 300)
  return self.notation == notations.own and why
    or ("`%s`: %s"):format(text.excerpt(self.words[#self.ends + 1].word), why)
end

return Reading
