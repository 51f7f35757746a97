/* Running code in a box: its allocator, its hook and its limits, and blaming the right line. */
#include "sandbox/box.h"

#include <stdlib.h>
#include <sys/time.h>
#include <time.h>

#include "rules/watch.h"

static void hook(lua_State *L, lua_Debug *ar);

void box_set_hook(Box *box, int count) {
  lua_sethook(box->L, hook, LUA_MASKCOUNT | (box->tracing ? LUA_MASKLINE : 0), count);
  if (box->spare) lua_sethook(box->spare, hook, LUA_MASKCOUNT, count);
}

/* A count hook slows every instruction, and nearly every call of the rules is over in microseconds.
 * So where a timer may be used, such a call gets its hook only if a tick finds it running. */
static bool timer_is_on;
static Box *volatile running;

static void on_tick(int signal_number) {
  (void)signal_number;
  Box *box = running;
  /* NOLINTNEXTLINE(bugprone-signal-handler): Lua's manual allows these calls */
  if (box && !lua_gethookmask(box->L)) lua_sethook(box->L, hook, LUA_MASKCOUNT, TICK);
}

void box_use_timer(bool wanted) {
  struct sigaction action = {.sa_handler = on_tick, .sa_flags = SA_RESTART};
  struct timeval period = {.tv_usec = wanted ? 10000 : 0};
  sigset_t tick;
  sigemptyset(&tick);
  sigaddset(&tick, SIGVTALRM);
  timer_is_on = sigaction(SIGVTALRM, &action, NULL) == 0 &&
                sigprocmask(SIG_UNBLOCK, &tick, NULL) == 0 &&
                setitimer(ITIMER_VIRTUAL, &(struct itimerval){period, period}, NULL) == 0 && wanted;
}

bool box_uses_timer(void) { return timer_is_on; }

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

static const char *limit_reached(lua_State *L, Box *box) {
  if (watch_interrupted) return "interrupted";
  if (watch_expired()) return "ran out of time";
  if (box->used > box->cap) lua_gc(L, LUA_GCCOLLECT);
  if (box->used > box->cap) return "uses too much memory";
  if (!box->budgeted || box->ticks < 2) return NULL;
  if (box->ticks > RULE_BUDGET / TICK)
    return "does not stop (the budget is 50 million instructions)";
  double now = (double)clock() / CLOCKS_PER_SEC;
  if (box->started == 0 || box->tracing) box->started = now;
  return now - box->started > RULE_SECONDS ? "does not stop (the budget is 5 seconds)" : NULL;
}

/* Once halted, every instruction raises again, so no handler inside can carry on. */
int box_poll(lua_State *L) {
  Box *box = box_of(L);
  if (!box->halt) box->halt = limit_reached(L, box);
  int count = box->halt ? 1 : TICK;
  if (lua_gethookcount(L) != count) box_set_hook(box, count);
  if (!box->halt) return 0;
  lua_pushstring(L, box->halt);
  return lua_error(L);
}

/* A move that is only being tried has no observer. */
static bool is_real(const Box *box) { return !box->draft || box->draft->observe; }

static void hook(lua_State *L, lua_Debug *ar) {
  Box *box = box_of(L);
  if (ar->event == LUA_HOOKCOUNT) {
    box->ticks++;
    box_poll(L);
    return;
  }
  lua_rawgeti(L, LUA_REGISTRYINDEX, SLOT_TRACER);
  lua_pushinteger(L, ar->currentline);
  lua_pushboolean(L, is_real(box));
  lua_call(L, 2, 0);
}

bool box_names_a_line(const char *message) {
  const char *colon = strchr(message, ':');
  return colon && colon[1] >= '0' && colon[1] <= '9';
}

/* Appends the script's own lines that led to the innermost one, to the message on top. */
static void add_callers(lua_State *L) {
  enum { MOST = 4 };
  lua_Debug ar;
  for (int level = 0, found = 0; found <= MOST && lua_getstack(L, level, &ar); level++) {
    if (!lua_getinfo(L, "Sl", &ar) || ar.source[0] != '@' ||
        strcmp(ar.source, "@scripts/referee.lua") == 0)
      continue;
    if (found++ == 0) continue;
    lua_pushfstring(L, "\n  called from %s:%d", ar.source + 1, ar.currentline);
    lua_concat(L, 2);
  }
}

int box_blame(lua_State *L) {
  Box *box = box_of(L);
  Draft *draft = box->draft;
  if (box->blamed || (draft && draft->status != FINE && draft->status != FAILED)) return 1;
  const char *message = lua_type(L, 1) == LUA_TSTRING
                            ? lua_tostring(L, 1)
                            : lua_pushfstring(L, "raised a %s as an error", luaL_typename(L, 1));
  if (strncmp(message, "sower:", 6) == 0 && strchr(message, ' '))
    message = strchr(message, ' ') + 1;
  lua_Debug ar;
  const char *place = "";
  for (int level = 0; !*place && !box_names_a_line(message) && lua_getstack(L, level, &ar); level++)
    if (lua_getinfo(L, "Sl", &ar) && ar.source[0] == '@' && ar.currentline > 0)
      place = lua_pushfstring(L, "%s:%d: ", ar.source + 1, ar.currentline);
  /* Lua shortens a long path to "...tail"; users need all of it. */
  for (int level = 0; strncmp(message, "...", 3) == 0 && lua_getstack(L, level, &ar); level++)
    if (lua_getinfo(L, "S", &ar) && strncmp(message, ar.short_src, strlen(ar.short_src)) == 0)
      message = lua_pushfstring(L, "%s%s", ar.source + 1, message + strlen(ar.short_src));
  lua_pushfstring(L, "%s%s", place, message);
  box->blamed = true;
  if (box->tracing && !box->halt && L == box->L) {
    lua_rawgeti(L, LUA_REGISTRYINDEX, SLOT_TRACER);
    lua_pushvalue(L, -2);
    lua_pushboolean(L, true);
    if (lua_pcall(L, 2, 0, 0) != LUA_OK) lua_pop(L, 1);
  }
  if (L == box->L) add_callers(L);
  return 1;
}

lua_State *box_begin(Box *box, bool budgeted) {
  lua_State *L = box->depth == 0 ? box->L : box->spare;
  if (box->depth == 0) {
    box->ticks = 0;
    box->started = 0;
    box->budgeted = budgeted;
    bool needs_hook = !timer_is_on || !budgeted || box->tracing;
    if (needs_hook && !lua_gethookmask(L)) box_set_hook(box, TICK);
    if (!needs_hook && lua_gethookmask(L)) lua_sethook(L, NULL, 0, 0);
  }
  lua_pushcfunction(L, box_blame);
  return L;
}

int box_run(Box *box, lua_State *L, int arguments, int results) {
  int handler = lua_gettop(L) - arguments - 1;
  Box *outer = running;
  box->depth++;
  running = box;
  int status = lua_pcall(L, arguments, results, handler);
  running = outer;
  box->depth--;
  lua_remove(L, handler);
  if (status != LUA_OK) {
    if (box->halt) box_set_hook(box, TICK);
    box->halt = NULL;
    box->blamed = false;
  }
  return status;
}
