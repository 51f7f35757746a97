-- Bots often play the same game again, and that is no new evidence. They may break ties at random
-- further on, so a game counts as a repeat if it begins like another and has the same winner.
local core = require "sower.core"

---@class sower.Repeats
---@field seen table<string, integer> how often, by key
---@field games integer
---@field squares integer the sum of the squares of those counts
local Repeats = {}
Repeats.__index = Repeats

local MOVES_COMPARED = 8 -- and one more for each random turn of the opening

---A word that a game shares with its repeats.
---@param moves string[]
---@param opening integer random turns
---@param winner string
---@return string
function Repeats.key(moves, opening, winner)
  return ("%x"):format(core.hash(winner .. table.concat(moves, " ", 1, math.min(#moves, opening + MOVES_COMPARED))))
end

---@return sower.Repeats
function Repeats.new() return setmetatable({ seen = {}, games = 0, squares = 0 }, Repeats) end

---@param key string
---@param times integer
function Repeats:add(key, times)
  local before = self.seen[key] or 0
  self.seen[key], self.games = before + times, self.games + times
  self.squares = self.squares + (2 * before + times) * times
end

---What each game is worth as evidence, from 0 to 1. Together they make Kish's effective sample size.
---@return number
function Repeats:weight() return self.games > 0 and self.games / self.squares or 1 end

return Repeats
