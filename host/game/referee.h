/* Runs a rule file's functions in its sandbox, behind the Rules interface. */
#ifndef SOWER_REFEREE_H
#define SOWER_REFEREE_H

#include "game/game.h"

typedef void Observe(Draft *, const Event *);

/* A Context on the thread that owns the Lua state, and what last went wrong in it. */
typedef struct Caller {
  Context context;
  const Game *game;
  Observe *observe;
  void *observer;
  struct {
    const GameBox *box; /* NULL if no script has failed */
    const char *fault;  /* what we found wrong; NULL if the script raised an error itself */
    bool blames_lift;
    int move;
    Cell at[MAX_SIZE];
  } failure;
} Caller;

/* With no `observe`, the caller gets the compiled rules if there are any. `observe` runs inside the
 * sandbox's protected call, so it may raise there. */
Context *caller_begin(Caller *caller, lua_State *L, const Game *game, Observe *observe,
                      void *observer);

/* Raises whatever made this caller's work return FAILED. */
int caller_raise(lua_State *L, const Caller *caller);

/* Runs SLOT_SETUP or SLOT_END_RULES on a position, in place. Raises. */
void referee_adjust(lua_State *L, Caller *caller, Slot slot, Cell *at);

/* An Evaluator whose function is the SLOT_EVALUATE of a box attached to a game. */
typedef struct ScriptEvaluator {
  Evaluator evaluator;
  GameBox *box;
} ScriptEvaluator;
ScriptEvaluator script_evaluator_make(GameBox *box);

#endif
