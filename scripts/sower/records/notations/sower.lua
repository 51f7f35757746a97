-- Sower's own notation, behind the same interface as the others.
local holes = require "sower.game.holes"

local own = { name = "sower", about = "Sower's own: c1, c1+", games = {} }

---Whether a word is a move on this board, legal or not. Another notation never takes such a word.
---@param game sower.Game
---@param word string
---@return boolean
function own.claims(game, word)
  for _, known in ipairs(game.plan.words) do
    if known.name == word:lower() then return true end
  end
  return holes.number(game.plan, word:match "^(.-)[-+]?$") ~= nil
end

function own.read(word, reading) reading:play(word) end

function own.write(_, _, after) return after:last_move() end

return own
