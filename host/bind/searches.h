/* The bindings of the searches in core/search/search.h. */
#ifndef SOWER_SEARCHING_H
#define SOWER_SEARCHING_H

#include "game/game.h"

/* Adds `search` to the table on top. */
void search_open(lua_State *L, bool in_sandbox);

/* box:evaluate_with(other, path): alpha-beta in this box uses the `evaluate` of the other, in its
 * compiled form if a path is given. */
int search_evaluate_with(lua_State *L);

#endif
