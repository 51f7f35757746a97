/* The parts of `sower.core`. Each adds its methods to their types, and its functions to the table
 * on top. scripts/types/core.lua lists them. */
#ifndef SOWER_BINDINGS_H
#define SOWER_BINDINGS_H

#include <lua.h>

#include "rules/rules.h"

void positions_open(lua_State *L);
void counts_open(lua_State *L);
void tallies_open(lua_State *L);
void endgames_open(lua_State *L);
void solver_open(lua_State *L);
void searches_open(lua_State *L, bool in_sandbox);
void learning_open(lua_State *L, bool in_sandbox);

/* Raises unless the value is a net for that board. */
const Evaluator *net_check(lua_State *L, int index, const Board *board);

#endif
