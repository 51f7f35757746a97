/* Runs a rule file's functions in its sandbox, behind the Rules interface. */
#ifndef SOWER_REFEREE_H
#define SOWER_REFEREE_H

#include "game/game.h"
#include "game/state.h"

/* `observe` may be NULL. It runs inside the sandbox's protected call, so it may raise there. */
Referee referee_make(Game *game, void (*observe)(Draft *, const Event *), void *observer);

/* Runs SLOT_SETUP or SLOT_END_RULES on a position, in place. None of these functions raises. */
Status referee_adjust(Referee *referee, Slot slot, Cell *at);

/* An Evaluator whose function is the SLOT_EVALUATE of a box attached to a game. */
typedef struct ScriptEvaluator {
  Evaluator evaluator;
  Box *box;
} ScriptEvaluator;
ScriptEvaluator script_evaluator_make(Box *box);

/* In a sandbox: make_s(unknown) returns `s` and the table of its methods. `unknown(key)` is
 * called to raise the error for a field that does not exist. */
int referee_make_s(lua_State *L);

/* Pushes the table of primitives, name -> { arguments, result, effect }, for the compiler. */
int referee_push_primitives(lua_State *L);

#endif
