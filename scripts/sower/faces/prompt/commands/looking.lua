-- Commands that show the game, or judge it.
local Game = require "sower.game.game"
local Group = require "sower.faces.prompt.group"
local about = require "sower.view.about"
local errors = require "sower.base.errors"
local judge = require "sower.analysis.judge"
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
  out.say("`rules %s` adds the source, our readings and the options.", text.line(game.id))
end)

group:add("history", "the moves so far", function(screen)
  if #screen.now.moves == 0 then return out.say "No move has been played yet." end
  out.say(require("sower.records.record").movetext(screen.session))
end)

group:add("analyse [MS]", "every legal move, with its value and line", function(screen, rest)
  local game, state = screen.session:unfinished()
  local time = rest == "" and 1000 or tonumber(rest)
  if not time or time <= 0 then errors.fail "write `analyse`, or `analyse 5000` to think for 5000 milliseconds" end
  local bench <close> = judge.open(game)
  out.say(require("sower.view.judgement").analysis(game, screen.now.board, bench.weigh(state, { time = time })))
end, "analyze")

group:add("review", "go through the game and mark the mistakes", function(screen)
  if #screen.now.moves == 0 then errors.fail "no move has been played yet" end
  local progress = out.progress()
  local remarks = require("sower.analysis.review").run(screen.session, function(share) progress(share, "reviewing") end)
  progress()
  out.say(require("sower.view.judgement").review(remarks, #screen.now.moves))
end)

return group
