/* libFuzzer's way into tests/fuzz/targets.lua; SOWER_FUZZ names the target. The parsers are Lua,
 * so their lines are counted as coverage too. */
#include <lauxlib.h>
#include <lualib.h>
#include <stdint.h>
#include <stdlib.h>

#include "bind/module.h"

__attribute__((used, section("__libfuzzer_extra_counters"))) static uint8_t line_counts[1 << 16];

static void count_line(lua_State *L, lua_Debug *ar) {
  lua_getinfo(L, "S", ar);
  line_counts[(ar->srclen * 7919 + (size_t)ar->linedefined * 131 + (size_t)ar->currentline) %
              sizeof line_counts]++;
}

static void call(lua_State *L, int arguments, int results) {
  if (lua_pcall(L, arguments, results, 0) == LUA_OK) return;
  fprintf(stderr, "%s\n", lua_tostring(L, -1));
  abort();
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  static lua_State *L;
  if (!L) {
    L = luaL_newstate();
    luaL_openlibs(L);
    luaL_requiref(L, "sower", luaopen_sower, 0);
    luaL_loadfile(L, "tests/fuzz/targets.lua");
    call(L, 0, 1);
    lua_sethook(L, count_line, LUA_MASKLINE, 0);
  }
  lua_pushvalue(L, -1);
  lua_pushlstring(L, (const char *)data, size);
  call(L, 1, 0);
  return 0;
}
