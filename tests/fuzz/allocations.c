/* Runs tests/fuzz/allocations.lua with starve(n), after which the nth allocation and all that
 * follow it fail, in the trusted state and the sandboxes alike. Link with --wrap for realloc and
 * calloc, and build with ASan to see leaks. */
#include <lauxlib.h>
#include <lualib.h>
#include <stdlib.h>

#include "bind/module.h"

static long long allowed = -1;

/* NOLINTBEGIN(bugprone-reserved-identifier): the linker chooses these names */
void *__real_realloc(void *block, size_t size);
void *__real_calloc(size_t count, size_t size);

static int refused(void) { return allowed == 0 || (allowed > 0 && --allowed == 0); }
void *__wrap_realloc(void *block, size_t size) {
  return refused() ? NULL : __real_realloc(block, size);
}
void *__wrap_calloc(size_t count, size_t size) {
  return refused() ? NULL : __real_calloc(count, size);
}
/* NOLINTEND(bugprone-reserved-identifier) */

static void *allocate(void *data, void *block, size_t old_size, size_t size) {
  (void)data, (void)old_size;
  if (size) return realloc(block, size);
  free(block);
  return NULL;
}

/* starve(n, f, ...): whether f succeeded, and whether any allocation failed. */
static int starve(lua_State *L) {
  allowed = luaL_checkinteger(L, 1);
  int status = lua_pcall(L, lua_gettop(L) - 2, 0, 0);
  int starved = allowed == 0;
  allowed = -1;
  lua_pushboolean(L, status == LUA_OK);
  lua_pushboolean(L, starved);
  return 2;
}

int main(void) {
  lua_State *L = lua_newstate(allocate, NULL);
  luaL_openlibs(L);
  luaL_requiref(L, "sower", luaopen_sower, 0);
  lua_register(L, "starve", starve);
  int failed = luaL_dofile(L, "tests/fuzz/allocations.lua");
  if (failed) fprintf(stderr, "%s\n", lua_tostring(L, -1));
  lua_close(L);
  return failed;
}
