#include "sandbox/plain_data.h"

enum { MAX_NESTING = 32, VALUE_COST = 16, ALLOWANCE = 32 << 20 };

typedef struct Crossing {
  lua_State *from, *to;
  Cross *cross;
  size_t spent; /* a small table can name one big string a million times */
} Crossing;

static void copy_value(Crossing *c, int index, int nesting) {
  lua_State *from = c->from, *to = c->to;
  int type = lua_type(from, index);
  c->spent += VALUE_COST + (type == LUA_TSTRING ? lua_rawlen(from, index) : 0);
  if (c->spent > ALLOWANCE) luaL_error(to, "too much data (the limit is 32 MiB)");
  if (nesting > MAX_NESTING) luaL_error(to, "tables nest too deeply, or hold themselves");
  if (!lua_checkstack(from, 4) || !lua_checkstack(to, 8)) luaL_error(to, "not enough memory");

  if (type == LUA_TBOOLEAN) {
    lua_pushboolean(to, lua_toboolean(from, index));
  } else if (lua_isinteger(from, index)) {
    lua_pushinteger(to, lua_tointeger(from, index));
  } else if (type == LUA_TNUMBER) {
    lua_pushnumber(to, lua_tonumber(from, index));
  } else if (type == LUA_TSTRING) {
    lua_pushlstring(to, lua_tostring(from, index), lua_rawlen(from, index));
  } else if (type == LUA_TTABLE) {
    lua_newtable(to);
    for (lua_pushnil(from); lua_next(from, index); lua_pop(from, 1)) {
      copy_value(c, lua_absindex(from, -2), nesting + 1);
      copy_value(c, lua_absindex(from, -1), nesting + 1);
      if (lua_isnil(to, -2))
        lua_pop(to, 2);
      else
        lua_rawset(to, -3);
    }
  } else if (!c->cross || !c->cross(from, index, to)) {
    lua_pushnil(to);
  }
}

void plain_copy(lua_State *from, int first, int last, lua_State *to, Cross *cross) {
  Crossing crossing = {from, to, cross, 0};
  for (int index = first; index <= last; index++) copy_value(&crossing, index, 0);
}
