/* The solver as a Lua value, whose user value is its game. scripts/sower/analysis/solve/ drives it.
 */
#include <stdlib.h>

#include "bind/bindings.h"
#include "bind/endgames.h"
#include "game/notation.h"
#include "game/state.h"
#include "os/pages.h"
#include "os/problem.h"
#include "rules/crew.h"
#include "search/solve.h"

#define SOLVER_TYPE "sower.solver"
enum { PROGRESS_ARGUMENT = 4, CACHE_LINE = 64 };

typedef struct Handle {
  const Game *game;
  void *memory;
  Solver solver;
} Handle;

static Handle *check(lua_State *L) {
  Handle *self = luaL_checkudata(L, 1, SOLVER_TYPE);
  luaL_argcheck(L, self->memory, 1, "the solver is closed");
  return self;
}

static size_t record_bytes(const Memo *memo) { return (size_t)(1 + memo->key_words) * 8; }

/* game:solver { memory, total, by_margin, blind, bounded, uses_quiet } */
static int game_solver(lua_State *L) {
  const Game *game = game_check(L, 1);
  const Board *b = &game->board;
  luaL_checktype(L, 2, LUA_TTABLE);
  size_t bytes = (size_t)field_integer(L, 2, "memory", 0, 1, 1 << 20) << 20;
  Handle *self = lua_newuserdatauv(L, sizeof *self, 1);
  Solver *s = &self->solver;
  self->game = game;
  self->memory = NULL;
  luaL_setmetatable(L, SOLVER_TYPE);
  lua_pushvalue(L, 1);
  lua_setiuservalue(L, -2, 1);
  s->board = b;
  s->total = (int)field_integer(L, 2, "total", 0, 0, MAX_SEEDS);
  s->details = board_kind(b, b->kinds, 0) - b->counters_at;
  if (s->details == 1 && !b->counts_quiet && !field_flag(L, 2, "uses_quiet")) s->details = 0;
  s->by_margin = field_flag(L, 2, "by_margin");
  s->blind = s->by_margin && field_flag(L, 2, "blind");
  s->bounded = s->blind && b->pits == b->holes + 2 && !b->kinds && field_flag(L, 2, "bounded");
  solver_prepare(s);

  self->memory = calloc(bytes + CACHE_LINE, 1);
  if (!self->memory)
    return problem_fail(L, "memory", "the system will not give %d MiB for the table",
                        (int)(bytes >> 20));
  prefer_huge_pages(self->memory, bytes);
  s->memo.records = (Word *)((char *)self->memory + (-(uintptr_t)self->memory & (CACHE_LINE - 1)));
  s->memo.buckets = bytes / (MEMO_WAYS * record_bytes(&s->memo));
  if (s->memo.buckets > UINT32_MAX) s->memo.buckets = UINT32_MAX;
  return 1;
}

static int solver_close(lua_State *L) {
  Handle *self = luaL_checkudata(L, 1, SOLVER_TYPE);
  free(self->memory);
  self->memory = NULL;
  return 0;
}

/* An error stays on the stack. */
static bool report_progress(Question *question) {
  lua_State *L = question->listener;
  lua_pushvalue(L, PROGRESS_ARGUMENT);
  lua_pushinteger(L, question->nodes);
  return lua_pcall(L, 1, 0, 0) == LUA_OK;
}

/* solver:ask(state, { beta, threads, tables, guide, nodes, seconds }, progress) */
static int solver_ask_lua(lua_State *L) {
#define X(name) #name,
  static const char *const endings[] = {ENDINGS(X)};
#undef X
  Handle *self = check(L);
  const Game *game = self->game;
  const State *state = state_check(L, 2);
  const Trail *root = &state->node->trail;
  int total = 0;
  for (int pit = 0; pit < state->game->board.pits; pit++) total += root->at[pit];
  luaL_argcheck(
      L, state->game == game && !root->at[game->board.result_at] && total == self->solver.total, 2,
      "not an unfinished state of this game");
  luaL_checktype(L, 3, LUA_TTABLE);
  luaL_checktype(L, PROGRESS_ARGUMENT, LUA_TFUNCTION);
  double seconds = field_number(L, 3, "seconds", 0);
  Question question = {
      .beta = (int)field_integer(L, 3, "beta", 0, -MAX_SEEDS, MAX_SEEDS),
      .threads = game->compiled ? (int)field_integer(L, 3, "threads", 1, 1, MAX_THREADS) : 1,
      .tables = lua_getfield(L, 3, "tables") == LUA_TNIL ? NULL : endgames_check(L, -1, game),
      .guide = lua_getfield(L, 3, "guide") == LUA_TNIL ? NULL : net_check(L, -1, &game->board),
      .most_nodes = field_integer(L, 3, "nodes", 0, 0, LUA_MAXINTEGER),
      .until = seconds > 0 ? watch_now(watch_of(L)) + seconds : 0,
      .progress = report_progress,
      .listener = L};
  int top = lua_gettop(L);
  Caller caller;
  Status status =
      solver_ask(&self->solver, caller_begin(&caller, L, game, NULL, NULL), root, &question);
  if (lua_gettop(L) > top) return lua_error(L);
  if (status == FAILED) return caller_raise(L, &caller);
  if (question.ending == ENDING_no_memory)
    return problem_fail(L, "memory", "not enough memory to solve");

  char name[NAME_SIZE];
  lua_newtable(L);
  set_string(L, "ending", endings[question.ending]);
  set_flag(L, "thins_out", question.thins_out);
  set_integer(L, "nodes", question.nodes);
  set_integer(L, "value", question.value);
  if (!question.ending && question.value >= question.beta)
    set_string(L, "move", move_name(game, question.move, name));
  return 1;
}

/* solver:records(): how many positions it can remember. */
static int solver_records(lua_State *L) {
  lua_pushinteger(L, (lua_Integer)check(L)->solver.memo.buckets * MEMO_WAYS);
  return 1;
}

/* solver:digest(bytes): what it would cost most to find again, for a solver with the same plan. */
static int solver_digest(lua_State *L) {
  const Memo *memo = &check(L)->solver.memo;
  size_t room = (size_t)check_int(L, 2, 0, INT32_MAX) / record_bytes(memo);
  uint64_t *records = lua_newuserdatauv(L, room * record_bytes(memo), 0);
  lua_pushlstring(L, (const char *)records, memo_digest(memo, records, room) * record_bytes(memo));
  return 1;
}

/* solver:absorb(digest) */
static int solver_absorb(lua_State *L) {
  const Memo *memo = &check(L)->solver.memo;
  size_t length, bytes = record_bytes(memo);
  const char *digest = luaL_checklstring(L, 2, &length);
  for (; length >= bytes; length -= bytes, digest += bytes) {
    uint64_t record[2 + MAX_SIZE / 4 + 1];
    memcpy(record, digest, bytes);
    memo_store(memo, memo_bucket(memo, memo_hash(memo, record + 1)), record + 1,
               (Note){.bits = record[0]});
  }
  return 0;
}

void solver_open(lua_State *L) {
  type_register(L, GAME_TYPE, (luaL_Reg[]){{"solver", game_solver}, {NULL, NULL}});
  type_register(L, SOLVER_TYPE,
                (luaL_Reg[]){{"ask", solver_ask_lua},
                             {"records", solver_records},
                             {"digest", solver_digest},
                             {"absorb", solver_absorb},
                             {"close", solver_close},
                             {"__gc", solver_close},
                             {NULL, NULL}});
}
