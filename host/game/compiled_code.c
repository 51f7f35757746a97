#include "game/compiled_code.h"

#include <dlfcn.h>

int native_layout(lua_State *L) {
  const Board *b = &game_check(L, 1)->board;
  lua_newtable(L);
#define X(name) set_integer(L, #name, b->name);
  BOARD_FIELDS(X)
#undef X
  lua_newtable(L);
  for (int i = 0; i < TABLE_COUNT * b->stride; i++) {
    lua_pushinteger(L, b->tables[i]);
    lua_rawseti(L, -2, i + 1);
  }
  return 2;
}

/* Libraries stay loaded: they are small, and searches may outlive the game that asked. */
const void *native_find(lua_State *L, const char *path, const char *symbol) {
  void *library = dlopen(path, RTLD_NOW | RTLD_LOCAL);
  const void *address = library ? dlsym(library, symbol) : NULL;
  if (!address) {
    luaL_pushfail(L);
    lua_pushstring(L, dlerror());
  }
  return address;
}

int native_adopt(lua_State *L) {
  Game *game = game_check(L, 1);
  game->rules = &game->interpreted.rules;
  if (lua_isnoneornil(L, 2)) {
    lua_pushboolean(L, true);
    return 1;
  }
  const Rules *compiled = native_find(L, luaL_checkstring(L, 2), "sower_rules");
  if (!compiled) return 2;
  game->compiled = *compiled;
  game->compiled.board = &game->board;
  game->compiled.fallback = &game->interpreted.rules;
  game->rules = &game->compiled;
  lua_pushboolean(L, true);
  return 1;
}
