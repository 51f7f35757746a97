/* Errors as values. A problem is a table, whose fields scripts/sower/base/errors.lua lists. Users'
 * scripts are promised strings, so what is raised is the problem's words; each Lua state keeps its
 * last problem, and those words lead back to it. */
#ifndef SOWER_PROBLEM_H
#define SOWER_PROBLEM_H

#include <lauxlib.h>
#include <stdbool.h>

/* Pushes a new problem. */
void problem_push(lua_State *L, const char *kind, const char *message);
/* Replaces the problem on top with its words, and keeps it as the last. */
void problem_keep(lua_State *L);
/* Raises the problem on top. */
int problem_raise(lua_State *L);
/* Raises the last problem once more. */
int problem_raise_again(lua_State *L);
/* As luaL_error, but a caller that is one of our own scripts is not named: it only passed on what
 * a user typed. */
int problem_fail(lua_State *L, const char *kind, const char *format, ...);
/* If the value at `index` was raised for the last problem, pushes that problem. Never raises. */
bool problem_recall(lua_State *L, int index);
/* Replaces the value on top with the problem that it was raised for, if any, which is then no
 * longer the last. Never raises. */
void problem_take(lua_State *L);

/* For Lua: raise(problem), recall(raised) and words(problem). */
extern const luaL_Reg problem_functions[];

#endif
