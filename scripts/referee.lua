-- The order in which a game's steps run. This is loaded beside every rule file and compiled with
-- it, so the interpreter and compiled rules share one definition of a move.
local game, hand_over, plan = ...

local TAKE, WORD, PASS, CARRY, COUNT = 1, 4, 5, 6, 7 -- kinds of move, as in core/board/moves.h

local function end_rules(s)
  game:ending(s)
  if game.quiet and s.quiet >= game.quiet then game:stalled(s) end
end

local function moves(s) return game:moves(s) end

local function end_of_carry(s, index)
  if index < plan.store then return index end
  return index == plan.store and s:store() or s:reserve()
end

local function play(s, kind, index, detail)
  if kind == PASS then
    if game.stuck then game:stuck(s) end
  elseif kind == TAKE then
    game:take(s, index)
  elseif kind == WORD then
    game:choose(s, plan.words[index])
  elseif plan.store and kind == CARRY then
    game:carry(s, end_of_carry(s, index), end_of_carry(s, detail))
  elseif plan.counts and kind == COUNT then
    game:place(s, index, detail)
  else
    game:play(s, index, detail)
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
