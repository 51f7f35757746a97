/* state:perft and state:playouts: work big enough to be worth threads, and compiling the rules. */
#include "bind/bindings.h"
#include "game/notation.h"
#include "game/state.h"
#include "os/problem.h"
#include "rules/crew.h"
#include "rules/walk.h"

static const double PATIENCE = 0.05; /* seconds in the interpreter before we call the compiler */

typedef struct Job {
  int threads, depth;
  lua_Integer games, seed;
  void *memory; /* NULL for perft */
  Count count;
} Job;

/* Calls the game's prepare(wait), which says whether waiting could still bring compiled rules. */
static bool prepare(lua_State *L, bool wait) {
  int top = lua_gettop(L);
  bool pending = false;
  if (lua_getiuservalue(L, 1, STATE_GAME) == LUA_TUSERDATA) {
    lua_getiuservalue(L, -1, GAME_PREPARE);
    lua_pushboolean(L, wait);
    lua_call(L, 1, 1);
    pending = lua_toboolean(L, -1);
  }
  lua_settop(L, top);
  return pending;
}

static void run_job(lua_State *L, Job *job) {
  const State *state = state_check(L, 1);
  lua_getiuservalue(L, 1, STATE_NODE);
  const Trail *start = &state->node->trail;
  for (bool impatient = !state->game->compiled && prepare(L, false);; impatient = false) {
    Caller caller;
    Context *context = caller_begin(&caller, L, state->game, NULL, NULL);
    if (impatient) context->watch.deadline = watch_now(&context->watch) + PATIENCE;
    int threads = state->game->compiled ? job->threads : 1; /* the interpreter has only one */
    job->count = (Count){0};
    Status status = job->memory ? walk_playouts(context, threads, start, job->games,
                                                (uint64_t)job->seed, job->memory, &job->count)
                                : walk_perft(context, threads, start, job->depth, &job->count);
    if (status != FAILED) return;
    if (impatient && watch_expired(&context->watch) && !watch_expired(watch_of(L)))
      prepare(L, true);
    else if (threads > 1 && caller.failure.box)
      job->threads = 1; /* again, to report the failure that one thread would meet first */
    else
      caller_raise(L, &caller);
  }
}

static int check_threads(lua_State *L, int index) {
  return lua_isnoneornil(L, index) ? 1 : check_int(L, index, 1, MAX_THREADS);
}

/* state:perft(depth, threads) */
static int state_perft(lua_State *L) {
  Job job = {.depth = check_int(L, 2, 0, MAX_PERFT_DEPTH), .threads = check_threads(L, 3)};
  run_job(L, &job);
  lua_pushinteger(L, job.count.moves);
  return 1;
}

/* state:playouts(games, seed, threads) */
static int state_playouts(lua_State *L) {
  const Game *game = state_check(L, 1)->game;
  Job job = {.games = luaL_checkinteger(L, 2),
             .seed = luaL_optinteger(L, 3, 0),
             .threads = check_threads(L, 4)};
  luaL_argcheck(L, job.games >= 0, 2, "must be 0 or more");
  job.memory =
      lua_newuserdatauv(L, (size_t)job.threads * PLAYOUTS_AT_ONCE * playout_bytes(&game->board), 0);
  run_job(L, &job);
  if (job.count.results[PLAYING])
    return problem_fail(
        L, "script",
        "a random game had not ended after %d moves; do the rules need a `quiet` limit?",
        MAX_GAME_MOVES);
  lua_newtable(L);
  for (int result = SOUTH_WON; result <= game->board.seats + 1; result++)
    set_integer(L, result_name(&game->board, result), job.count.results[result]);
  set_integer(L, "moves", job.count.moves);
  return 1;
}

void counts_open(lua_State *L) {
  type_register(L, STATE_TYPE,
                (luaL_Reg[]){{"perft", state_perft}, {"playouts", state_playouts}, {NULL, NULL}});
}
