-- For `make nets`: sower run scripts/packaging/net.lua GAME SECONDS FOLDER
-- Trains a net from nothing on one core, and leaves it in the folder if it beats the stock search.
local Game = require "sower.game.game"
local out = require "sower.faces.out"
local system = require "sower.system"
local train = require "sower.faces.commands.train"
local view = require "sower.view.training"

local name, seconds, folder = ...
local result =
  train.train(Game.load(name), { seconds = tonumber(seconds), jobs = 1, seed = 1, fresh = true, folder = folder })
out.say(view.verdict(result, out.style()))
for _, file in ipairs(system.list(folder) or {}) do
  local path = folder .. "/" .. file
  if file:match "^[^.]*" == name and not (result.kept and path == result.file) then os.remove(path) end
end
