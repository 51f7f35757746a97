/* Loads compiled rules and evaluations. scripts/sower/compiler/ makes and checks the files. */
#ifndef SOWER_COMPILED_CODE_H
#define SOWER_COMPILED_CODE_H

#include <lua.h>

/* Adds `layout` and `adopt` to games, and `evaluate_with` to sandboxes. */
void compiled_code_open(lua_State *L);

#endif
