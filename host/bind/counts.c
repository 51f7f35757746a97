/* state:perft and state:playouts: work big enough to be worth compiling the rules for. */
#include "game/state.h"
#include "rules/walk.h"
#include "rules/watch.h"

static const double PATIENCE = 0.05; /* seconds in the interpreter before we call the compiler */

typedef struct Job {
  Status (*run)(struct Job *, Rules *);
  const Trail *start;
  int depth;
  lua_Integer games, seed;
  void *memory;
  int64_t count, results[DRAWN + 1];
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
  Game *game = state->game;
  lua_getiuservalue(L, 1, STATE_NODE);
  job->start = &state->node->trail;
  if (game->rules != &game->compiled && watch_deadline == 0 && prepare(L, false)) {
    Job attempt = *job;
    watch_deadline = watch_now() + PATIENCE;
    Status status = job->run(&attempt, game->rules);
    bool too_slow = watch_expired() && !watch_interrupted;
    watch_deadline = 0;
    if (status == FINE) *job = attempt;
    if (status == FINE) return;
    if (!too_slow) game_raise(L, game);
    game->error[0] = '\0';
    prepare(L, true);
  }
  if (job->run(job, game->rules) == FAILED) game_raise(L, game);
}

static Status run_perft(Job *job, Rules *rules) {
  return walk_perft(rules, job->start, job->depth, &job->count);
}

int state_perft(lua_State *L) {
  Job job = {.run = run_perft, .depth = check_int(L, 2, 0, MAX_PERFT_DEPTH)};
  run_job(L, &job);
  lua_pushinteger(L, job.count);
  return 1;
}

static Status run_playouts(Job *job, Rules *rules) {
  Playout game = playout_make(rules->board, job->memory);
  for (lua_Integer i = 0; i < job->games && job->results[PLAYING] == 0; i++) {
    if (i % 32 == 0 && watch_expired()) return FAILED;
    game.random = random_stream((uint64_t)job->seed, (uint64_t)i);
    if (playout_run(rules, rules->playout, &game, job->start, MAX_GAME_MOVES) == FAILED)
      return FAILED;
    job->results[game.now->at[rules->board->result_at]]++;
    job->count += game.moves;
  }
  return FINE;
}

int state_playouts(lua_State *L) {
  const Game *game = state_check(L, 1)->game;
  Job job = {
      .run = run_playouts, .games = luaL_checkinteger(L, 2), .seed = luaL_optinteger(L, 3, 0)};
  luaL_argcheck(L, job.games >= 0, 2, "must be 0 or more");
  job.memory = lua_newuserdatauv(L, playout_bytes(&game->board), 0);
  run_job(L, &job);
  if (job.results[PLAYING])
    return blame_caller(
        L, "a random game had not ended after %d moves; do the rules need a `quiet` limit?",
        MAX_GAME_MOVES);
  lua_newtable(L);
  set_integer(L, "south", job.results[SOUTH_WON]);
  set_integer(L, "north", job.results[NORTH_WON]);
  set_integer(L, "draw", job.results[DRAWN]);
  set_integer(L, "moves", job.count);
  return 1;
}
