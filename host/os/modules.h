/* The Lua modules that speak to the system. scripts/types/ lists their functions. */
#ifndef SOWER_MODULES_H
#define SOWER_MODULES_H

#include <lua.h>

/* `sower.system`: files, processes and clocks. */
int system_open(lua_State *L);

/* `sower.unicode`: encodings, widths and folding. */
int unicode_open(lua_State *L);

/* `sower.terminal`: readline and Ctrl-C. Only the program has it, not the library. */
int terminal_open(lua_State *L);

/* `sower.http`: a server, by libmicrohttpd. Only the program has this, too. */
int http_open(lua_State *L);

#endif
