/* Loads compiled rules and evaluations. Lua makes and checks the files: see
 * scripts/sower/compiler/.
 */
#ifndef SOWER_NATIVE_H
#define SOWER_NATIVE_H

#include "game/game.h"

/* game:layout(): the Board's fields by name, and its tables as a list. */
int native_layout(lua_State *L);

/* game:adopt(path): true, or nil and a message. With no path, goes back to the interpreter. */
int native_adopt(lua_State *L);

/* The address of `symbol` in a shared object, or NULL with nil and a message pushed. */
const void *native_find(lua_State *L, const char *path, const char *symbol);

#endif
