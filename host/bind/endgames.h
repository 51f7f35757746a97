/* Endgame tables as a Lua value, whose user value is their game. */
#ifndef SOWER_ENDGAMES_H
#define SOWER_ENDGAMES_H

#include "game/game.h"
#include "search/tables.h"

/* Raises unless the value is a set of tables for this game. */
Tables *endgames_check(lua_State *L, int index, const Game *game);

#endif
