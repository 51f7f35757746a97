/* Running code in a box: its allocator, its hook and its limits. */
#include <stdlib.h>
#include <time.h>

#include "os/problem.h"
#include "sandbox/box.h"

static void hook(lua_State *L, lua_Debug *ar);

void box_set_hook(Box *box, int count) {
  lua_sethook(box->L, hook, LUA_MASKCOUNT | (box->tracing ? LUA_MASKLINE : 0), count);
  if (box->spare) lua_sethook(box->spare, hook, LUA_MASKCOUNT, count);
}

/* Past the cap the hook collects and then stops the script, which names its line. Allocation
 * itself fails only at twice the cap. */
void *box_allocate(void *data, void *block, size_t old_size, size_t size) {
  Box *box = data;
  if (!block) old_size = 0;
  if (size == 0) {
    free(block);
    box->used -= old_size;
    return NULL;
  }
  if (size > old_size && size - old_size > 2 * box->cap - box->used) return NULL;
  block = realloc(block, size);
  if (!block) return NULL;
  box->used += size - old_size;
  if (size > old_size && box->used > box->cap && box->depth > 0) box_set_hook(box, 1);
  return block;
}

/* Once halted, every instruction raises again, so no handler inside can carry on. */
static void halt(lua_State *L, const char *kind, const char *message) {
  Box *box = box_of(L);
  box->halted = true;
  box_set_hook(box, 1);
  problem_push(L, kind, message);
  problem_raise(L);
}

int box_poll(lua_State *L) {
  Box *box = box_of(L);
  if (box->halted) return problem_raise_again(L);
  if (lua_gethookcount(L) != TICK) box_set_hook(box, TICK);
  if (box->watch.requests->stop) halt(L, "interrupted", "interrupted");
  if (watch_expired(&box->watch)) halt(L, "time", "ran out of time");
  if (box->used > box->cap) lua_gc(L, LUA_GCCOLLECT);
  if (box->used > box->cap) halt(L, "memory", "uses too much memory");
  if (!box->budgeted || box->ticks < 2) return 0;
  if (box->ticks > CALL_BUDGET / TICK)
    halt(L, "budget", "does not stop (the budget is 50 million instructions)");
  double now = (double)clock() / CLOCKS_PER_SEC;
  if (box->started == 0 || box->tracing) box->started = now;
  if (now - box->started > CALL_SECONDS)
    halt(L, "budget", "does not stop (the budget is 5 seconds)");
  return 0;
}

static void hook(lua_State *L, lua_Debug *ar) {
  Box *box = box_of(L);
  if (ar->event == LUA_HOOKCOUNT) {
    box->ticks++;
    box_poll(L);
  } else {
    lua_rawgeti(L, LUA_REGISTRYINDEX, SLOT_TRACER);
    lua_pushinteger(L, ar->currentline);
    lua_pushboolean(L, !box->rehearsing);
    lua_call(L, 2, 0);
  }
}

/* A count hook slows every instruction, and nearly every call is over in microseconds. So where
 * there is a timer, a call gets its hook only if a tick finds it running. */
lua_State *box_begin(Box *box, bool budgeted, bool watched) {
  lua_State *L = box->depth == 0 ? box->L : box->spare;
  if (box->depth == 0) {
    box->ticks = 0;
    box->started = 0;
    box->budgeted = budgeted;
    box->misplaced = false;
    box->control->hook = hook;
    if (watched || box->tracing || !box->control->timer_is_on)
      box_set_hook(box, TICK);
    else if (lua_gethookmask(L))
      lua_sethook(L, NULL, 0, 0);
  }
  lua_pushcfunction(L, box_blame);
  return L;
}

int box_run(Box *box, lua_State *L, const Watch *watch, int arguments, int results) {
  int handler = lua_gettop(L) - arguments - 1;
  lua_State *outer = box->control->running;
  Watch outer_watch = box->watch;
  box->watch = *watch;
  box->depth++;
  box->control->running = box->L;
  int status = lua_pcall(L, arguments, results, handler);
  box->control->running = outer;
  box->depth--;
  box->watch = outer_watch;
  lua_remove(L, handler);
  if (status != LUA_OK) {
    if (box->halted) box_set_hook(box, TICK);
    box->halted = box->unwinding = false;
    lua_pushvalue(L, -1);
    problem_take(L);
    lua_rawseti(L, LUA_REGISTRYINDEX, SLOT_FAILURE);
  }
  return status;
}
