-- The order in which a game's steps run. This is loaded beside every rule file and compiled with
-- it, so the interpreter and compiled rules share one definition of a move.
local game, hand_over = ...

local TAKE, WORD, PASS = 1, 4, 5 -- kinds of move, as in core/board/moves.h

local function end_rules(s)
  game:ending(s)
  if game.quiet and s.quiet >= game.quiet then game:stalled(s) end
end

local function moves(s) return game:moves(s) end

local function play(s, kind, index, way)
  if kind == PASS then
    if game.stuck then game:stuck(s) end
  elseif kind == TAKE then
    game:take(s, index)
  elseif kind == WORD then
    game:choose(s, game.words[index])
  else
    game:play(s, index, way)
  end
  hand_over(s)
  end_rules(s)
end

local function endless(s, _, hole, way)
  game:endless(s, hole, way)
  hand_over(s)
  end_rules(s)
end

local function repeated(s, times)
  if game.repeated then game:repeated(s, times) end
end

local function setup(s) game:setup(s) end

return {
  self = game,
  moves = moves,
  play = play,
  endless = endless,
  repeated = repeated,
  end_rules = end_rules,
  setup = setup,
}
