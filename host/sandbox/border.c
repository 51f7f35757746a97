/* Making a box, and the calls that cross its border in each direction. */
#include <lualib.h>

#include "bind/searches.h"
#include "game/notation.h"
#include "game/referee.h"
#include "os/assets.h"
#include "rules/watch.h"
#include "sandbox/box.h"

#define BOX_TYPE "sower.sandbox"
static const char boxes_key = 0; /* registry: Box* -> its userdata, weakly */

static int enter_host(lua_State *host) {
  lua_rawgetp(host, LUA_REGISTRYINDEX, &boxes_key);
  lua_rawgetp(host, -1, lua_touserdata(host, 1));
  if (lua_isnil(host, -1)) return luaL_error(host, "the sandbox is gone");
  lua_getiuservalue(host, -1, HANDLER_VALUE);
  lua_replace(host, 1);
  lua_getiuservalue(host, -1, GAME_VALUE);
  lua_replace(host, 4);
  lua_settop(host, 4);
  lua_pushvalue(host, 3);
  lua_remove(host, 3);
  lua_insert(host, 1); /* function, handler, data, game */
  lua_call(host, 3, LUA_MULTRET);
  return lua_gettop(host);
}

int box_ask(lua_State *L, lua_CFunction function, void *data) {
  Box *box = box_of(L);
  lua_State *host = box->host;
  int top = lua_gettop(host);
  if (!lua_checkstack(host, 4)) return luaL_error(L, "not enough memory");
  lua_pushcfunction(host, enter_host);
  lua_pushlightuserdata(host, box);
  lua_pushlightuserdata(host, data);
  lua_pushcfunction(host, function);
  if (lua_pcall(host, 3, LUA_MULTRET, 0) == LUA_OK) return top;
  char message[MESSAGE_SIZE];
  snprintf(message, sizeof message, "%s",
           lua_type(host, -1) == LUA_TSTRING ? lua_tostring(host, -1) : "stopped");
  lua_settop(host, top);
  box->halt = "stopped";
  box->blamed = true;
  box_set_hook(box, 1);
  lua_pushstring(L, message);
  return lua_error(L);
}

/* What the sandbox's own Lua gets from C, and keeps from scripts */

static int forward_to_handler(lua_State *host) {
  lua_State *L = lua_touserdata(host, 2);
  int count = lua_gettop(L);
  lua_settop(host, 1);
  plain_copy(L, 1, count, host);
  lua_call(host, count, LUA_MULTRET);
  return lua_gettop(host);
}

static int receive(lua_State *L) {
  lua_State *host = box_of(L)->host;
  plain_copy(host, (int)lua_tointeger(L, 1) + 1, lua_gettop(host), L);
  return lua_gettop(L) - 1;
}

/* ask(...): calls the box's handler in the trusted state. */
static int inner_ask(lua_State *L) {
  int top = box_ask(L, forward_to_handler, L);
  lua_settop(L, 0);
  lua_pushcfunction(L, receive);
  lua_pushinteger(L, top);
  int status = lua_pcall(L, 1, LUA_MULTRET, 0);
  lua_settop(box_of(L)->host, top);
  return status == LUA_OK ? lua_gettop(L) : lua_error(L);
}

/* pcall, but for a halt, a refusal or the end of the game. */
static int inner_pcall(lua_State *L) {
  Box *box = box_of(L);
  luaL_checkany(L, 1);
  int status = lua_pcall(L, lua_gettop(L) - 1, LUA_MULTRET, 0);
  if (status != LUA_OK && (status == LUA_ERRMEM || box->halt || (box->draft && box->draft->status)))
    return lua_error(L);
  luaL_checkstack(L, 1, NULL);
  lua_pushboolean(L, status == LUA_OK);
  lua_insert(L, 1);
  return lua_gettop(L);
}

/* keep(slot, value) */
static int inner_keep(lua_State *L) {
  static const char *const names[] = {"services", "tracer",   "-",        "self",    "-",
                                      "moves",    "play",     "repeated", "endless", "end_rules",
                                      "setup",    "evaluate", NULL};
  int slot = SLOT_SERVICES + luaL_checkoption(L, 1, NULL, names);
  lua_settop(L, 2);
  lua_rawseti(L, LUA_REGISTRYINDEX, slot);
  return 0;
}

static int inner_load(lua_State *L) {
  lua_pushfstring(L, "scripts/sandbox/%s.lua", luaL_checkstring(L, 1));
  const Asset *asset = asset_find(lua_tostring(L, -1));
  if (!asset) return luaL_error(L, "no %s", lua_tostring(L, -1));
  if (luaL_loadbufferx(L, asset->text, asset->size, "=sower", "t") != LUA_OK) return lua_error(L);
  return 1;
}

static int inner_now(lua_State *L) {
  lua_pushnumber(L, watch_now());
  return 1;
}

static int furnish(lua_State *L) {
  static const luaL_Reg libraries[] = {{LUA_GNAME, luaopen_base}, {"string", luaopen_string},
                                       {"table", luaopen_table},  {"math", luaopen_math},
                                       {"debug", luaopen_debug},  {NULL, NULL}};
  static const luaL_Reg services[] = {
      {"ask", inner_ask}, {"pcall", inner_pcall}, {"keep", inner_keep},       {"load", inner_load},
      {"poll", box_poll}, {"now", inner_now},     {"make_s", referee_make_s}, {NULL, NULL}};
  for (int slot = SLOT_SERVICES; slot <= SLOT_EVALUATE; slot++) {
    lua_pushboolean(L, false);
    lua_rawseti(L, LUA_REGISTRYINDEX, slot);
  }
  for (int side = SOUTH; side <= NORTH; side++) {
    box_of(L)->sides[side] = lua_pushstring(L, side_names[side]);
    lua_rawseti(L, LUA_REGISTRYINDEX, SLOT_SOUTH + side);
  }
  box_of(L)->spare = lua_newthread(L);
  lua_rawseti(L, LUA_REGISTRYINDEX, SLOT_SPARE_THREAD);
  for (const luaL_Reg *library = libraries; library->name; library++)
    luaL_requiref(L, library->name, library->func, true);
  state_open(L);
  lua_pushcfunction(L, inner_load);
  lua_pushliteral(L, "init");
  lua_call(L, 1, 1);
  luaL_newlib(L, services);
  search_open(L, true);
  lua_call(L, 1, 0);
  return 0;
}

/* The trusted side */

Box *box_check(lua_State *L, int index) {
  Box *box = luaL_checkudata(L, index, BOX_TYPE);
  luaL_argcheck(L, box->L, index, "the sandbox is closed");
  return box;
}

static int box_close(lua_State *L) {
  Box *box = luaL_checkudata(L, 1, BOX_TYPE);
  if (box->depth > 0) return 0;
  if (box->L) lua_close(box->L);
  box->L = NULL;
  return 0;
}

/* sandbox(bytes, handler) */
static int box_new(lua_State *L) {
  lua_Integer cap = luaL_checkinteger(L, 1);
  luaL_argcheck(L, cap > 0 && cap <= (lua_Integer)1 << 40, 1, "out of range");
  luaL_checktype(L, 2, LUA_TFUNCTION);
  Box *box = lua_newuserdatauv(L, sizeof *box, EVALUATOR_VALUE);
  *box = (Box){.cap = (size_t)cap};
  luaL_setmetatable(L, BOX_TYPE);
  lua_pushvalue(L, 2);
  lua_setiuservalue(L, -2, HANDLER_VALUE);
  lua_rawgetp(L, LUA_REGISTRYINDEX, &boxes_key);
  lua_pushvalue(L, -2);
  lua_rawsetp(L, -2, box);
  lua_rawgeti(L, LUA_REGISTRYINDEX, LUA_RIDX_MAINTHREAD);
  box->host = lua_tothread(L, -1);
  lua_pop(L, 2);

  box->L = lua_newstate(box_allocate, box);
  if (!box->L) return luaL_error(L, "not enough memory");
  *(Box **)lua_getextraspace(box->L) = box;
  lua_pushcfunction(box->L, furnish);
  if (lua_pcall(box->L, 0, 0, 0) != LUA_OK) return luaL_error(L, "%s", lua_tostring(box->L, -1));
  box_set_hook(box, TICK);
  return 1;
}

static int call_service(lua_State *L) {
  lua_State *caller = lua_touserdata(L, 1);
  lua_settop(L, 0);
  plain_copy(caller, 3, lua_gettop(caller), L);
  lua_rawgeti(L, LUA_REGISTRYINDEX, SLOT_SERVICES);
  lua_pushvalue(L, 1);
  lua_gettable(L, -2);
  lua_replace(L, 1);
  lua_pop(L, 1);
  lua_call(L, lua_gettop(L) - 1, LUA_MULTRET);
  return lua_gettop(L);
}

static int fetch_results(lua_State *L) {
  lua_State *inner = lua_touserdata(L, 1);
  plain_copy(inner, (int)lua_tointeger(L, 2) + 1, lua_gettop(inner), L);
  return lua_gettop(L) - 2;
}

/* box:call(seconds, service, ...): true and the results, or false and a message.
 * The limit is `seconds` on the clock or, if that is nil, the budget of a rule. */
static int box_call(lua_State *L) {
  Box *box = box_check(L, 1);
  double seconds = luaL_optnumber(L, 2, 0), deadline = watch_deadline;
  luaL_checkstring(L, 3);
  lua_State *inner = box_begin(box, seconds == 0);
  int top = lua_gettop(inner) - 1;
  if (seconds != 0) watch_deadline = watch_now() + seconds;
  lua_pushcfunction(inner, call_service);
  lua_pushlightuserdata(inner, L);
  int status = box_run(box, inner, 1, LUA_MULTRET);
  watch_deadline = deadline;

  lua_settop(L, 1);
  lua_pushboolean(L, status == LUA_OK);
  lua_pushcfunction(L, fetch_results);
  lua_pushlightuserdata(L, inner);
  lua_pushinteger(L, top);
  if (lua_pcall(L, 2, LUA_MULTRET, 0) != LUA_OK) {
    lua_pushboolean(L, false);
    lua_replace(L, 2);
  }
  lua_settop(inner, top);
  return lua_gettop(L) - 1;
}

/* box:attach(game): the game whose states and positions this box will be shown. */
static int box_attach(lua_State *L) {
  Box *box = box_check(L, 1);
  Game *game = game_check(L, 2);
  luaL_argcheck(L, !box->game, 1, "already attached");
  lua_settop(L, 2);
  lua_setiuservalue(L, 1, GAME_VALUE);
  box->game = game;
  return 0;
}

/* box:trace(on): whether the tracer sees each line. */
static int box_trace(lua_State *L) {
  Box *box = box_check(L, 1);
  box->tracing = lua_toboolean(L, 2);
  box_set_hook(box, TICK);
  return 0;
}

void box_open(lua_State *L) {
  static const luaL_Reg methods[] = {{"call", box_call},   {"attach", box_attach},
                                     {"trace", box_trace}, {"close", box_close},
                                     {"__gc", box_close},  {"evaluate_with", search_evaluate_with},
                                     {NULL, NULL}};
  type_register(L, BOX_TYPE, methods);
  lua_newtable(L);
  lua_newtable(L);
  lua_pushliteral(L, "v");
  lua_setfield(L, -2, "__mode");
  lua_setmetatable(L, -2);
  lua_rawsetp(L, LUA_REGISTRYINDEX, &boxes_key);
  lua_pushcfunction(L, box_new);
  lua_setfield(L, -2, "sandbox");
}
