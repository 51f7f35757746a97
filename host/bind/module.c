#include "bind/module.h"

#include "bind/bindings.h"
#include "game/compiled_code.h"
#include "game/rule_view.h"
#include "game/state.h"
#include "os/assets.h"
#include "os/modules.h"
#include "os/problem.h"

static void furnish_sandbox(lua_State *L) {
  state_open(L);
  counts_open(L);
  searches_open(L, true);
  learning_open(L, true);
  lua_pushcfunction(L, rule_view_make);
  lua_setfield(L, -2, "make_s");
}

static const char *const slots[] = {BOX_SLOT_NAMES, GAME_SLOT_NAMES, NULL};
static const Guest guest = {sizeof(GameBox), slots, "scripts/referee.lua", furnish_sandbox,
                            state_cross};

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
                                       {"primitives", rule_view_primitives},
                                       {NULL, NULL}};
  luaL_newlib(L, functions);
  lua_newtable(L);
  set_integer(L, "holes", MAX_HOLES);
  set_integer(L, "seeds", MAX_SEEDS);
  set_integer(L, "counters", MAX_COUNTERS - 1);
  set_integer(L, "marks", MAX_MARKS);
  set_integer(L, "pieces", MAX_KINDS);
  set_integer(L, "players", MAX_SEATS);
  set_integer(L, "words", MAX_WORDS);
  set_integer(L, "value", INT16_MAX);
  set_integer(L, "laps", LAP_LIMIT);
  set_integer(L, "budget", CALL_BUDGET);
  lua_setfield(L, -2, "limits");
  luaL_setfuncs(L, problem_functions, 0);
  box_open(L, &guest);
  game_open(L);
  compiled_code_open(L);
  state_open(L);
  positions_open(L);
  counts_open(L);
  tallies_open(L);
  endgames_open(L);
  solver_open(L);
  searches_open(L, false);
  learning_open(L, false);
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
  control_of(L);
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
