/* Making a box, and the calls that cross its border in each direction. */
#include <lualib.h>
#include <math.h>
#include <string.h>

#include "os/assets.h"
#include "os/lua_tools.h"
#include "os/problem.h"
#include "sandbox/box.h"

static const char boxes_key = 0; /* registry: Box* -> its userdata, weakly */

static int enter_host(lua_State *host) {
  lua_rawgetp(host, LUA_REGISTRYINDEX, &boxes_key);
  lua_rawgetp(host, -1, lua_touserdata(host, 1));
  if (lua_isnil(host, -1)) return luaL_error(host, "the sandbox is gone");
  lua_getiuservalue(host, -1, HANDLER_VALUE);
  lua_replace(host, 1);
  lua_getiuservalue(host, -1, GUEST_VALUE);
  lua_replace(host, 4);
  lua_settop(host, 4);
  lua_pushvalue(host, 3);
  lua_remove(host, 3);
  lua_insert(host, 1); /* function, handler, data, guest value */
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
  box->halted = true;
  box_set_hook(box, 1);
  if (lua_istable(host, -1) || problem_recall(host, -1))
    plain_copy(host, lua_gettop(host), lua_gettop(host), L, NULL);
  else
    problem_push(L, "internal",
                 lua_type(host, -1) == LUA_TSTRING ? lua_tostring(host, -1) : "stopped");
  lua_settop(host, top);
  lua_newtable(L);
  lua_setfield(L, -2, "callers"); /* the script is not to blame */
  return problem_raise(L);
}

/* What the sandbox's own Lua gets from C, and keeps from scripts */

static int forward_to_handler(lua_State *host) {
  lua_State *L = lua_touserdata(host, 2);
  int count = lua_gettop(L);
  lua_settop(host, 1);
  plain_copy(L, 1, count, host, NULL);
  lua_call(host, count, LUA_MULTRET);
  return lua_gettop(host);
}

static int receive(lua_State *L) {
  lua_State *host = box_of(L)->host;
  plain_copy(host, (int)lua_tointeger(L, 1) + 1, lua_gettop(host), L, NULL);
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

/* pcall, but for a halt or the guest's leaving. */
static int inner_pcall(lua_State *L) {
  Box *box = box_of(L);
  luaL_checkany(L, 1);
  int status = lua_pcall(L, lua_gettop(L) - 1, LUA_MULTRET, 0);
  if (status != LUA_OK && (status == LUA_ERRMEM || box->halted || box->unwinding))
    return lua_error(L);
  luaL_checkstack(L, 1, NULL);
  lua_pushboolean(L, status == LUA_OK);
  lua_insert(L, 1);
  return lua_gettop(L);
}

/* keep(slot, value) */
static int inner_keep(lua_State *L) {
  int slot = SLOT_SERVICES + luaL_checkoption(L, 1, NULL, box_of(L)->guest->slots);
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

/* now(): the time, and whether the script has been asked to hurry. */
static int inner_now(lua_State *L) {
  lua_pushnumber(L, watch_now(watch_of(L)));
  lua_pushboolean(L, watch_due(watch_of(L), 0));
  return 2;
}

static int call_upvalue(lua_State *L) {
  lua_pushvalue(L, lua_upvalueindex(1));
  lua_insert(L, 1);
  lua_call(L, lua_gettop(L) - 1, LUA_MULTRET);
  return lua_gettop(L);
}

/* framed(f): f as a C function. A tail call of a Lua function would drop the caller's line. */
static int inner_framed(lua_State *L) {
  lua_settop(L, 1);
  lua_pushcclosure(L, call_upvalue, 1);
  return 1;
}

static int furnish(lua_State *L) {
  static const luaL_Reg libraries[] = {{LUA_GNAME, luaopen_base}, {"string", luaopen_string},
                                       {"table", luaopen_table},  {"math", luaopen_math},
                                       {"debug", luaopen_debug},  {NULL, NULL}};
  static const luaL_Reg services[] = {
      {"ask", inner_ask}, {"pcall", inner_pcall}, {"keep", inner_keep},     {"load", inner_load},
      {"poll", box_poll}, {"now", inner_now},     {"framed", inner_framed},

      {NULL, NULL}};
  Box *box = box_of(L);
  for (int i = 0; box->guest->slots[i]; i++) {
    lua_pushboolean(L, false);
    lua_rawseti(L, LUA_REGISTRYINDEX, SLOT_SERVICES + i);
  }
  watch_lend(L, &box->watch);
  box->spare = lua_newthread(L);
  lua_rawseti(L, LUA_REGISTRYINDEX, SLOT_SPARE);
  for (const luaL_Reg *library = libraries; library->name; library++)
    luaL_requiref(L, library->name, library->func, true);
  lua_pushcfunction(L, inner_load);
  lua_pushliteral(L, "init");
  lua_call(L, 1, 1);
  luaL_newlib(L, services);
  luaL_setfuncs(L, problem_functions, 0);
  box->guest->furnish(L);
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

/* sandbox(bytes, handler); the upvalue is the Guest. */
static int box_new(lua_State *L) {
  lua_Integer cap = luaL_checkinteger(L, 1);
  luaL_argcheck(L, cap > 0 && cap <= (lua_Integer)1 << 40, 1, "out of range");
  luaL_checktype(L, 2, LUA_TFUNCTION);
  const Guest *guest = lua_touserdata(L, lua_upvalueindex(1));
  Box *box = memset(lua_newuserdatauv(L, guest->size, GUEST_EXTRA), 0, guest->size);
  *box = (Box){.cap = (size_t)cap, .guest = guest, .control = control_of(L), .watch = *watch_of(L)};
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
  return 1;
}

static int call_service(lua_State *L) {
  lua_State *caller = lua_touserdata(L, 1);
  lua_settop(L, 0);
  plain_copy(caller, 3, lua_gettop(caller), L, box_of(L)->guest->cross);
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
  if (lua_toboolean(L, 3))
    plain_copy(inner, (int)lua_tointeger(L, 2) + 1, lua_gettop(inner), L, NULL);
  else
    box_push_problem(box_of(inner), L);
  return lua_gettop(L) - 3;
}

/* box:call(seconds, service, ...): true and the results, or false and a problem. The limit is
 * `seconds` on the clock or, if that is nil, the budget. */
static int box_call(lua_State *L) {
  Box *box = box_check(L, 1);
  double seconds = luaL_optnumber(L, 2, 0);
  luaL_checkstring(L, 3);
  Watch watch = *watch_of(L);
  if (seconds != 0) watch.deadline = watch_now(&watch) + seconds;
  lua_State *inner = box_begin(box, seconds == 0, seconds != HUGE_VAL);
  int top = lua_gettop(inner) - 1;
  lua_pushcfunction(inner, call_service);
  lua_pushlightuserdata(inner, L);
  bool ok = box_run(box, inner, &watch, 1, LUA_MULTRET) == LUA_OK;

  lua_settop(L, 1);
  lua_pushboolean(L, ok);
  lua_pushcfunction(L, fetch_results);
  lua_pushlightuserdata(L, inner);
  lua_pushinteger(L, top);
  lua_pushboolean(L, ok);
  ok = lua_pcall(L, 3, LUA_MULTRET, 0) == LUA_OK;
  lua_settop(inner, top);
  if (ok) return lua_gettop(L) - 1;
  lua_pushboolean(L, false);
  problem_push(L, "script", lua_tostring(L, -2));
  return 2;
}

/* box:trace(on): whether the tracer sees each line. */
static int box_trace(lua_State *L) {
  Box *box = box_check(L, 1);
  box->tracing = lua_toboolean(L, 2);
  box_set_hook(box, TICK);
  return 0;
}

void box_open(lua_State *L, const Guest *guest) {
  static const luaL_Reg methods[] = {{"call", box_call},
                                     {"trace", box_trace},
                                     {"close", box_close},
                                     {"__gc", box_close},
                                     {NULL, NULL}};
  type_register(L, BOX_TYPE, methods);
  lua_newtable(L);
  lua_newtable(L);
  lua_pushliteral(L, "v");
  lua_setfield(L, -2, "__mode");
  lua_setmetatable(L, -2);
  lua_rawsetp(L, LUA_REGISTRYINDEX, &boxes_key);
  lua_pushlightuserdata(L, (void *)guest);
  lua_pushcclosure(L, box_new, 1);
  lua_setfield(L, -2, "sandbox");
}
