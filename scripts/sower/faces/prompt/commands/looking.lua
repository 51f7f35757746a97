-- Commands that show the game, or judge it.
local Game = require "sower.game.game"
local Group = require "sower.faces.prompt.group"
local about = require "sower.view.about"
local errors = require "sower.base.errors"
local out = require "sower.faces.out"
local text = require "sower.base.text"

local group = Group.new "Looking"

local RULES_HEIGHT = 50 -- a shorter screen gets the gist

group:add("board", "show the board", function(screen) screen.unshown = true end, "show", "score")

group:add("flip", "turn the board round", function(screen)
  screen.flipped, screen.unshown = not screen.flipped, true
end)

group:add("rules [GAME]", "the rules, readings and options; `rules 6` is one rule", function(screen, rest)
  local game, number = screen.session.game, rest:find "^%d+$" and math.tointeger(tonumber(rest))
  if number then return out.say(about.rule(game, number, out.style())) end
  if rest ~= "" or out.fits(RULES_HEIGHT) then
    return out.say(about.page(rest == "" and game or Game.load(rest), out.style()))
  end
  out.say(about.rules(game, out.style()))
  out.say("`learn` teaches the game; `rules %s` adds its source and options.", text.line(game.id))
end)

group:add("history", "the moves so far", function(screen)
  local saved = screen.session:record()
  if #saved.moves == 0 then return out.say "No move has been played yet." end
  out.say(require("sower.records.record").movetext(saved, screen.notation))
end)

group:add("analyse [MS]", "every legal move, with its value and line", function(screen, rest)
  local time = rest == "" and 1000 or tonumber(rest)
  if not time or time <= 0 then errors.fail "write `analyse`, or `analyse 5000` to think for 5000 milliseconds" end
  local found = screen:await { kind = "analyse", time = time }
  for _, choice in ipairs(found.choices) do
    choice.move, choice.line = screen:spell(choice.move), screen:spell_line(choice.line)
  end
  out.say(require("sower.view.judgement").analysis(screen.session.game, screen.now.board, found))
end, "analyze")

return group
