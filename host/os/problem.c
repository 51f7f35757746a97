#include "os/problem.h"

#include <string.h>

#include "os/lua_tools.h"

static const char problem_key = 0, words_key = 0;

void problem_push(lua_State *L, const char *kind, const char *message) {
  lua_newtable(L);
  set_string(L, "kind", kind);
  set_string(L, "message", message);
}

/* Appends a field of the table at `index`, if it has one, to the string on top. */
static void add_field(lua_State *L, int index, const char *format, const char *key) {
  lua_getfield(L, index, key);
  lua_pushfstring(L, lua_isstring(L, -1) ? format : "", lua_tostring(L, -1));
  lua_remove(L, -2);
  lua_concat(L, 2);
}

static void push_words(lua_State *L, int problem) {
  luaL_checkstack(L, 8, NULL);
  bool listed = lua_getfield(L, problem, "callers") == LUA_TTABLE;
  int callers = lua_gettop(L);
  lua_pushliteral(L, "");
  add_field(L, problem, "%s:", "file");
  add_field(L, problem, "%s:", "line");
  add_field(L, problem, lua_rawlen(L, -1) ? " %s" : "%s", "message");
  for (lua_Integer i = 1; listed && i <= luaL_len(L, callers); i++) {
    lua_geti(L, callers, i);
    lua_insert(L, -2);
    add_field(L, callers + 1, "\n  called from %s", "file");
    add_field(L, callers + 1, ":%s", "line");
    lua_remove(L, -2);
  }
  add_field(L, problem, "\n  position: %s", "position");
  add_field(L, problem, "\n  move: %s", "move");
  add_field(L, problem, "\n%s", "advice");
  lua_remove(L, callers);
}

void problem_keep(lua_State *L) {
  push_words(L, lua_gettop(L));
  lua_insert(L, -2);
  lua_rawsetp(L, LUA_REGISTRYINDEX, &problem_key);
  lua_pushvalue(L, -1);
  lua_rawsetp(L, LUA_REGISTRYINDEX, &words_key);
}

int problem_raise(lua_State *L) {
  problem_keep(L);
  return lua_error(L);
}

int problem_raise_again(lua_State *L) {
  lua_rawgetp(L, LUA_REGISTRYINDEX, &words_key);
  return lua_error(L);
}

int problem_fail(lua_State *L, const char *kind, const char *format, ...) {
  static const char ours[] = "@scripts/sower/";
  va_list arguments;
  va_start(arguments, format);
  const char *message = lua_pushvfstring(L, format, arguments);
  va_end(arguments);
  problem_push(L, kind, message);
  lua_Debug caller;
  if (lua_getstack(L, 1, &caller) && lua_getinfo(L, "Sl", &caller) && caller.currentline > 0 &&
      strncmp(caller.source, ours, sizeof ours - 1) != 0 && strcmp(caller.source, "=sower") != 0) {
    set_string(L, "file", caller.source[0] == '@' ? caller.source + 1 : caller.short_src);
    set_integer(L, "line", caller.currentline);
  }
  return problem_raise(L);
}

bool problem_recall(lua_State *L, int index) {
  index = lua_absindex(L, index);
  bool known =
      lua_rawgetp(L, LUA_REGISTRYINDEX, &words_key) != LUA_TNIL && lua_rawequal(L, index, -1);
  lua_pop(L, 1);
  if (known) lua_rawgetp(L, LUA_REGISTRYINDEX, &problem_key);
  return known;
}

void problem_take(lua_State *L) {
  if (!problem_recall(L, -1)) return;
  lua_remove(L, -2);
  lua_pushnil(L);
  lua_rawsetp(L, LUA_REGISTRYINDEX, &words_key);
}

static int raise_given(lua_State *L) {
  luaL_checktype(L, 1, LUA_TTABLE);
  lua_settop(L, 1);
  return problem_raise(L);
}

static int recall(lua_State *L) {
  lua_settop(L, 1);
  return problem_recall(L, 1);
}

static int words(lua_State *L) {
  luaL_checktype(L, 1, LUA_TTABLE);
  push_words(L, 1);
  return 1;
}

const luaL_Reg problem_functions[] = {
    {"raise", raise_given}, {"recall", recall}, {"words", words}, {NULL, NULL}};
