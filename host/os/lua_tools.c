#include "os/lua_tools.h"

#include <string.h>

void type_register(lua_State *L, const char *name, const luaL_Reg *functions) {
  luaL_newmetatable(L, name);
  lua_newtable(L);
  for (; functions->name; functions++) {
    lua_pushcfunction(L, functions->func);
    lua_setfield(L, strncmp(functions->name, "__", 2) == 0 ? -3 : -2, functions->name);
  }
  lua_setfield(L, -2, "__index");
  set_string(L, "__metatable", name);
  lua_pop(L, 1);
}

int blame_caller(lua_State *L, const char *format, ...) {
  static const char ours[] = "scripts/sower/";
  luaL_where(L, 1);
  if (strncmp(lua_tostring(L, -1), ours, sizeof ours - 1) == 0) lua_pushliteral(L, "");
  va_list arguments;
  va_start(arguments, format);
  lua_pushvfstring(L, format, arguments);
  va_end(arguments);
  lua_concat(L, 2);
  return lua_error(L);
}

int check_int(lua_State *L, int index, int low, int high) {
  lua_Integer value = luaL_checkinteger(L, index);
  if (value < low || value > high)
    luaL_argerror(L, index, lua_pushfstring(L, "must be from %d to %d", low, high));
  return (int)value;
}

lua_Integer field_integer(lua_State *L, int index, const char *key, lua_Integer fallback,
                          lua_Integer low, lua_Integer high) {
  int is_integer = 1;
  lua_Integer value =
      lua_getfield(L, index, key) == LUA_TNIL ? fallback : lua_tointegerx(L, -1, &is_integer);
  if (!is_integer || value < low || value > high)
    luaL_error(L, "`%s` must be a whole number from %I to %I", key, low, high);
  lua_pop(L, 1);
  return value;
}

double field_number(lua_State *L, int index, const char *key, double fallback) {
  int is_number = 1;
  double value =
      lua_getfield(L, index, key) == LUA_TNIL ? fallback : lua_tonumberx(L, -1, &is_number);
  if (!is_number || !(value >= 0)) luaL_error(L, "`%s` must be a number, 0 or more", key);
  lua_pop(L, 1);
  return value;
}

bool field_flag(lua_State *L, int index, const char *key) {
  lua_getfield(L, index, key);
  bool flag = lua_toboolean(L, -1);
  lua_pop(L, 1);
  return flag;
}

void set_integer(lua_State *L, const char *key, lua_Integer value) {
  lua_pushinteger(L, value);
  lua_setfield(L, -2, key);
}

void set_string(lua_State *L, const char *key, const char *value) {
  lua_pushstring(L, value);
  lua_setfield(L, -2, key);
}

void set_flag(lua_State *L, const char *key, bool value) {
  lua_pushboolean(L, value);
  lua_setfield(L, -2, key);
}
