/* Small helpers that every binding uses. All of them can raise. */
#ifndef SOWER_LUA_TOOLS_H
#define SOWER_LUA_TOOLS_H

#include <lauxlib.h>
#include <lua.h>
#include <stdbool.h>

#if LUA_VERSION_NUM != 504
#error "Sower needs Lua 5.4. Point LUA_CFLAGS and LUA_LIBS at it, as docs/installing.md shows."
#endif

/* Makes a userdata type, or adds to one. Names that start with "__" are metamethods; the rest are
 * methods. The metatable is hidden, so that no script can call a finalizer or swap a method. */
void type_register(lua_State *L, const char *name, const luaL_Reg *functions);

/* An argument that must be an integer from `low` to `high`. */
int check_int(lua_State *L, int index, int low, int high);

/* Fields of the table at `index`; `fallback` stands for nil. */
lua_Integer field_integer(lua_State *L, int index, const char *key, lua_Integer fallback,
                          lua_Integer low, lua_Integer high);
double field_number(lua_State *L, int index, const char *key, double fallback);
bool field_flag(lua_State *L, int index, const char *key);
/* Reads a list, adding `shift` to each number, and returns its length. */
int field_numbers(lua_State *L, int index, const char *key, int *numbers, int most, int low,
                  int high, int shift);

/* Set a field of the table on top. */
void set_integer(lua_State *L, const char *key, lua_Integer value);
void set_string(lua_State *L, const char *key, const char *value);
void set_flag(lua_State *L, const char *key, bool value);

#endif
