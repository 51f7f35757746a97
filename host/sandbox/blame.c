/* Turning what a script raised into a problem that names the right lines. */
#include <stdlib.h>
#include <string.h>

#include "os/lua_tools.h"
#include "os/problem.h"
#include "sandbox/box.h"

enum { MOST_CALLERS = 4 };

static void set_place(lua_State *L, const lua_Debug *frame, int line) {
  set_string(L, "file", frame->source + 1);
  set_integer(L, "line", line);
}

/* Lua starts its own messages with a place, in which a long path is shortened. */
static void push_raised(lua_State *L) {
  const char *message = lua_type(L, 1) == LUA_TSTRING
                            ? lua_tostring(L, 1)
                            : lua_pushfstring(L, "raised a %s as an error", luaL_typename(L, 1));
  lua_Debug frame;
  long line = 0;
  for (int level = 0; !line && lua_getstack(L, level, &frame); level++) {
    lua_getinfo(L, "S", &frame);
    size_t length = strlen(frame.short_src);
    char *end;
    if (strncmp(message, frame.short_src, length) != 0 || message[length] != ':') continue;
    line = strtol(message + length + 1, &end, 10);
    if (line) message = end + strspn(end, ": ");
  }
  /* Lua 5.4.4 does not note where it is before it divides, unless a hook is set. */
  box_of(L)->misplaced = !lua_gethookmask(L) && (strstr(message, "divide by zero") ||
                                                 strstr(message, "attempt to perform 'n"));
  problem_push(L, "script", lua_pushlstring(L, message, strnlen(message, MESSAGE_SIZE)));
  if (line && frame.source[0] == '@') set_place(L, &frame, (int)line);
}

/* The innermost line of a script is the place, unless there is one already; the rest are callers.
 */
static void add_places(lua_State *L, const Box *box) {
  int problem = lua_gettop(L), found = 0;
  bool placed = lua_getfield(L, problem, "file") != LUA_TNIL;
  lua_newtable(L);
  lua_Debug frame;
  for (int level = 0; found <= MOST_CALLERS && lua_getstack(L, level, &frame); level++) {
    lua_getinfo(L, "Sl", &frame);
    if (frame.source[0] != '@' || strcmp(frame.source + 1, box->guest->glue) == 0) continue;
    if (found++ > 0) {
      lua_newtable(L);
      set_place(L, &frame, frame.currentline);
      lua_rawseti(L, -2, found - 1);
    } else if (!placed) {
      lua_pushvalue(L, problem);
      set_place(L, &frame, frame.currentline);
      lua_pop(L, 1);
    }
  }
  lua_setfield(L, problem, "callers");
  lua_settop(L, problem);
}

int box_blame(lua_State *L) {
  Box *box = box_of(L);
  if (box->unwinding && lua_isnil(L, 1)) return 1;
  if (!problem_recall(L, 1)) push_raised(L);
  int problem = lua_gettop(L);
  if (lua_getfield(L, problem, "callers") == LUA_TNIL) {
    lua_pop(L, 1);
    add_places(L, box);
    if (box->tracing && !box->halted && L == box->L) {
      lua_rawgeti(L, LUA_REGISTRYINDEX, SLOT_TRACER);
      lua_getfield(L, problem, "message");
      lua_pcall(L, 1, 0, 0);
    }
  }
  lua_settop(L, problem);
  problem_keep(L);
  return 1;
}

void box_push_problem(const Box *box, lua_State *to) {
  lua_State *L = box->spare;
  int top = lua_gettop(L);
  if (!lua_checkstack(L, 2)) problem_fail(to, "memory", "not enough memory");
  if (lua_rawgeti(L, LUA_REGISTRYINDEX, SLOT_FAILURE) == LUA_TTABLE)
    plain_copy(L, top + 1, top + 1, to, NULL);
  else /* Lua had no room to run the handler */
    problem_push(to, "memory", lua_type(L, -1) == LUA_TSTRING ? lua_tostring(L, -1) : "error");
  lua_settop(L, top);
}
