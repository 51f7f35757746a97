/* The state that players' scripts and bots hold: a pointer into a chain of positions that never
 * change. So copy and undo cost nothing, and a move either happens whole or not at all. */
#ifndef SOWER_STATE_H
#define SOWER_STATE_H

#include "game/referee.h"

/* A userdata whose user value is the node before it. */
typedef struct Node {
  Trail trail;
  int move; /* that led here, or NO_MOVE */
  Cell at[];
} Node;

/* User values: the node and, in the trusted state, the game. */
typedef struct State {
  const Game *game;
  const Node *node;
} State;
#define STATE_TYPE "sower.state"
enum { STATE_NODE = 1, STATE_GAME };

/* For any other value, the first gives NULL and the second raises. */
State *state_test(lua_State *L, int index);
State *state_check(lua_State *L, int index);

/* Pushes a state with no past. `owner` is the index of the game's userdata, or 0 in a sandbox. */
void state_push(lua_State *L, const Game *game, const Cell *at, int owner);

/* Applies the rule for a player with no legal move, if it ends the game. Only `telling`, which may
 * be the same caller as `quiet`, sees what really happens. Raises. */
void state_settle(lua_State *L, Caller *quiet, Caller *telling, Cell *at);

/* Plays the move at `index` on the state at 1. Raises, saying why, if it is illegal. */
void state_play_with(lua_State *L, int index, Observe *observe, void *observer);

/* If the value is a state of the game that the sandbox `to` is attached to, pushes a copy there
 * with as much of its past as repetition and walk_onward need. */
bool state_cross(lua_State *from, int index, lua_State *to);

/* Registers the type. */
void state_open(lua_State *L);

#endif
