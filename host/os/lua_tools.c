#include "os/lua_tools.h"

#include <string.h>

void type_register(lua_State *L, const char *name, const luaL_Reg *functions) {
  luaL_newmetatable(L, name);
  luaL_getsubtable(L, -1, "__index");
  for (; functions->name; functions++) {
    lua_pushcfunction(L, functions->func);
    lua_setfield(L, strncmp(functions->name, "__", 2) == 0 ? -3 : -2, functions->name);
  }
  lua_pop(L, 1);
  set_string(L, "__metatable", name);
  lua_pop(L, 1);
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

int field_numbers(lua_State *L, int index, const char *key, int *numbers, int most, int low,
                  int high, int shift) {
  lua_getfield(L, index, key);
  lua_Integer count = luaL_len(L, -1);
  if (count < 0 || count > most) luaL_error(L, "`%s` is too long", key);
  for (int i = 0; i < count; i++) {
    lua_geti(L, -1, i + 1);
    numbers[i] = check_int(L, -1, low, high) + shift;
    lua_pop(L, 1);
  }
  lua_pop(L, 1);
  return (int)count;
}
