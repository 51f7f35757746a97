/* The entry points of the C side. */
#ifndef SOWER_MODULE_H
#define SOWER_MODULE_H

#include <lua.h>

/* `require "sower"` from any Lua 5.4: makes the built-in scripts loadable, and returns the module.
 */
int luaopen_sower(lua_State *L);

/* `sower.system`: files, processes and clocks. */
int system_open(lua_State *L);

/* `sower.terminal`: readline and Ctrl-C. Only the program has it, not the library. */
int terminal_open(lua_State *L);

#endif
