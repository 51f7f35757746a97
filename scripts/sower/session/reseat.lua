-- Seats the players that a record names. A record may come from anyone, so its tags choose only among
-- people and the bundled bots at their levels: they never start a program or load a file.
local Bot = require "sower.players.bot"
local catalogue = require "sower.game.catalogue"
local errors = require "sower.base.errors"
local files = require "sower.os.files"
local judge = require "sower.analysis.judge"
local text = require "sower.base.text"

local function player_for(tag, game)
  local name = tag:match "^@?(%l+)$" or tag:match "^@?(%l+):"
  if name and catalogue.locate("bots", "@" .. name) then
    local spec = catalogue.bundled_name("bots", name) .. (tag:match "[:,]level=%d+" or ""):gsub("^,", ":")
    if errors.try(function() Bot.load(spec, game, 0):close() end) then return spec end
  end
  local is_program = tag:find "^@?[%l_-]+:" or tag:find "/" or files.is_script(tag:match "^[^:]*")
  return is_program and judge.opponent() or "human"
end

---@param session sower.Session
return function(session)
  for side in pairs(session.seats) do
    -- What another program calls a player is only a name, even if a bot has it too.
    local tag = (session.tags.White or session.tags.P1) and "human" or session.tags[text.capital(side)]
    if tag then
      session.seats[side], session.chosen = player_for(tag, session.game), true
    end
  end
end
