/* Words the reason why a move is illegal, by running the rules again with an observer. */
#ifndef SOWER_REFUSAL_H
#define SOWER_REFUSAL_H

#include "game/game.h"

/* `status` is what playing the move gave, if it was offered. */
int refusal_raise(lua_State *L, const Game *game, const Cell *at, int move, Status status);

#endif
