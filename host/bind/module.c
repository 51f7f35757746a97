#include "bind/module.h"

#include "bind/searches.h"
#include "game/referee.h"
#include "os/assets.h"
#include "os/modules.h"

const Asset *asset_find(const char *path) {
  for (const Asset *asset = assets; asset->path; asset++)
    if (strcmp(asset->path, path) == 0) return asset;
  return NULL;
}

/* asset(path): the text of a built-in file, or nil. */
static int core_asset(lua_State *L) {
  const Asset *asset = asset_find(luaL_checkstring(L, 1));
  if (!asset) {
    luaL_pushfail(L);
    return 1;
  }
  lua_pushlstring(L, asset->text, asset->size);
  return 1;
}

/* assets(): the paths of all built-in files. */
static int core_assets(lua_State *L) {
  lua_newtable(L);
  for (int i = 0; assets[i].path; i++) {
    lua_pushstring(L, assets[i].path);
    lua_rawseti(L, -2, i + 1);
  }
  return 1;
}

/* hash(text): 64 bits, the same that compiled rules report for a reason. */
static int core_hash(lua_State *L) {
  size_t length;
  const char *text = luaL_checklstring(L, 1, &length);
  lua_pushinteger(L, (lua_Integer)hash_text(text, length));
  return 1;
}

static int core_open(lua_State *L) {
  static const luaL_Reg functions[] = {{"asset", core_asset},
                                       {"assets", core_assets},
                                       {"hash", core_hash},
                                       {"primitives", referee_push_primitives},
                                       {NULL, NULL}};
  luaL_newlib(L, functions);
  lua_newtable(L);
  set_integer(L, "holes", MAX_HOLES);
  set_integer(L, "seeds", MAX_SEEDS);
  set_integer(L, "counters", MAX_COUNTERS - 1);
  set_integer(L, "marks", MAX_MARKS);
  set_integer(L, "words", MAX_WORDS);
  set_integer(L, "value", INT16_MAX);
  set_integer(L, "laps", LAP_LIMIT);
  set_integer(L, "budget", RULE_BUDGET);
  lua_setfield(L, -2, "limits");
  state_open(L);
  box_open(L);
  game_open(L);
  search_open(L, false);
  return 1;
}

/* The loader of a built-in script, whose Asset is the upvalue. */
static int load_script(lua_State *L) {
  const Asset *asset = lua_touserdata(L, lua_upvalueindex(1));
  const char *chunk = lua_pushfstring(L, "@%s", asset->path);
  if (luaL_loadbufferx(L, asset->text, asset->size, chunk, "t") != LUA_OK) return lua_error(L);
  lua_call(L, 0, 1);
  return 1;
}

int luaopen_sower(lua_State *L) {
  static const char folder[] = "scripts/sower/";
  luaL_getsubtable(L, LUA_REGISTRYINDEX, LUA_PRELOAD_TABLE);
  int preload = lua_gettop(L);
  lua_pushcfunction(L, core_open);
  lua_setfield(L, preload, "sower.core");
  lua_pushcfunction(L, system_open);
  lua_setfield(L, preload, "sower.system");
  lua_pushcfunction(L, unicode_open);
  lua_setfield(L, preload, "sower.unicode");
  for (const Asset *asset = assets; asset->path; asset++) {
    if (strncmp(asset->path, folder, sizeof folder - 1) != 0) continue;
    const char *path = asset->path + strlen("scripts/");
    luaL_gsub(L, lua_pushlstring(L, path, strlen(path) - strlen(".lua")), "/", ".");
    lua_pushlightuserdata(L, (void *)asset);
    lua_pushcclosure(L, load_script, 1);
    lua_settable(L, preload);
    lua_pop(L, 1);
  }
  lua_getfield(L, preload, "sower.faces.library");
  lua_call(L, 0, 1);
  return 1;
}
