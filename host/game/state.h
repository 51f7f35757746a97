/* The state that players' scripts and bots hold: a pointer into a chain of positions that never
 * change. So copy and undo cost nothing, and a move either happens whole or not at all. */
#ifndef SOWER_STATE_H
#define SOWER_STATE_H

#include "game/game.h"

/* A userdata whose user value is the node before it. */
typedef struct Node {
  Trail trail;
  int move; /* that led here, or NO_MOVE */
  Cell at[];
} Node;

/* User values: the node and, in the trusted state, the game. */
typedef struct State {
  Game *game;
  const Node *node;
} State;
enum { STATE_NODE = 1, STATE_GAME };

/* For any other value, the first gives NULL and the second raises. */
State *state_test(lua_State *L, int index);
State *state_check(lua_State *L, int index);

/* Pushes a state with no past. `owner` is the index of the game's userdata, or 0 in a sandbox. */
void state_push(lua_State *L, Game *game, const Cell *at, int owner);

/* Applies the rule for a player with no legal move, if it ends the game. Does not raise. */
Status state_settle(Game *game, Rules *rules, Cell *at);

/* Plays the move at `index` on the state at 1 with `rules`. Raises, saying why, if it is illegal.
 */
void state_play_with(lua_State *L, int index, Rules *rules);

/* Raises the reason why `move` is illegal; `status` is what playing it gave, if it was offered. */
int refusal_raise(lua_State *L, const State *state, int move, Status status);

/* If the value is a state of the game that the sandbox `to` is attached to, pushes a copy there
 * with as much of its past as repetition needs. */
bool state_cross(lua_State *from, int index, lua_State *to);

/* Registers the type. */
void state_open(lua_State *L);

/* Methods in bulk.c */
int state_perft(lua_State *L);
int state_playouts(lua_State *L);

#endif
