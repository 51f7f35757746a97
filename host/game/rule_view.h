/* `s`, the position as rule functions see it. Here, and only here, Lua's holes, which count
 * from 1, and its sides, which are names, become the core's, which count from 0. */
#ifndef SOWER_RULE_VIEW_H
#define SOWER_RULE_VIEW_H

#include <lua.h>

/* In a sandbox: make_s(unknown) returns `s` and the table of its methods. `unknown(key)` is
 * called to raise the error for a field that does not exist. */
int rule_view_make(lua_State *L);

/* Pushes the table of primitives, name -> { arguments, result, effect }, for the compiler. */
int rule_view_primitives(lua_State *L);

#endif
