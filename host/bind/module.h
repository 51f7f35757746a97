/* The entry point of the C side. */
#ifndef SOWER_MODULE_H
#define SOWER_MODULE_H

#include <lua.h>

/* `require "sower"` from any Lua 5.4: makes the built-in scripts loadable, and returns the module.
 */
int luaopen_sower(lua_State *L);

#endif
