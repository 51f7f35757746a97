/* The sower program: one Lua state, one protected call, and scripts/sower/faces/cli.lua does the
 * rest. */
#include <lauxlib.h>
#include <lualib.h>
#include <signal.h>
#include <stdio.h>

#include "bind/module.h"
#include "os/control.h"
#include "os/modules.h"

static void push_function(lua_State *L, const char *module, const char *name) {
  lua_getglobal(L, "require");
  lua_pushstring(L, module);
  lua_call(L, 1, 1);
  lua_getfield(L, -1, name);
}

static int describe(lua_State *L) {
  luaL_tolstring(L, 1, NULL);
  return 1;
}

static int run(lua_State *L) {
  char **argv = lua_touserdata(L, 1);
  luaL_openlibs(L);
  control_use_timer(control_of(L), true);
  luaL_requiref(L, "sower.terminal", terminal_open, 0);
  luaL_requiref(L, "sower.http", http_open, 0);
  luaL_requiref(L, "sower", luaopen_sower, 0);
  push_function(L, "sower.base.libraries", "check");
  lua_call(L, 0, 0);
  push_function(L, "sower.faces.cli", "main");
  lua_newtable(L);
  for (int i = 0; argv[i]; i++) {
    lua_pushstring(L, argv[i]);
    lua_rawseti(L, -2, i);
  }
  lua_call(L, 1, 1);
  return 1;
}

int main(int argc, char **argv) {
  (void)argc;
  signal(SIGXFSZ, SIG_IGN); /* a write past a size limit is then an error that we can report */
  lua_State *L = luaL_newstate();
  if (!L) {
    fputs("sower: not enough memory\n", stderr);
    return 1;
  }
  lua_pushcfunction(L, describe);
  lua_pushcfunction(L, run);
  lua_pushlightuserdata(L, argv);
  int failed = lua_pcall(L, 1, 1, 1) != LUA_OK;
  if (failed) fprintf(stderr, "sower: %s\n", lua_tostring(L, -1));
  int status = failed ? 1 : (int)lua_tointeger(L, -1);
  lua_close(L);
  if (fflush(stdout) != 0 || ferror(stdout)) {
    perror("sower: standard output");
    return 1;
  }
  return status;
}
