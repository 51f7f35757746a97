/* game:solve(state, { memory, time, by_margin, scores_only_count, mirrors }, progress) */
#include <stdlib.h>

#include "bind/bindings.h"
#include "game/notation.h"
#include "game/state.h"
#include "os/pages.h"
#include "os/problem.h"
#include "search/solve.h"

enum { PROGRESS_ARGUMENT = 4 };

static bool report_progress(Solution *solution) {
  lua_State *L = solution->listener;
  lua_pushvalue(L, PROGRESS_ARGUMENT);
  lua_pushinteger(L, solution->nodes);
  lua_pushinteger(L, solution->low);
  lua_pushinteger(L, solution->high);
  if (lua_pcall(L, 3, 0, 0) == LUA_OK) return true;
  lua_pop(L, 1);
  return false;
}

static int game_solve(lua_State *L) {
  const Game *game = game_check(L, 1);
  const State *state = state_check(L, 2);
  luaL_checktype(L, 3, LUA_TTABLE);
  luaL_checktype(L, PROGRESS_ARGUMENT, LUA_TFUNCTION);
  size_t bytes = (size_t)field_integer(L, 3, "memory", 0, SOLVE_MIN_BYTES >> 20, 1 << 20) << 20;
  double seconds = field_number(L, 3, "time", 0);
  Solution solution = {.by_margin = field_flag(L, 3, "by_margin"),
                       .scores_only_count =
                           field_flag(L, 3, "scores_only_count") && game->mark_count == 0,
                       .mirrors = field_flag(L, 3, "mirrors"),
                       .until = seconds > 0 ? watch_now(watch_of(L)) + seconds : 0,
                       .progress = report_progress,
                       .listener = L};
  lua_getiuservalue(L, 2, STATE_NODE);
  const Trail *root = &state->node->trail;
  luaL_argcheck(L, state->game == game && !root->at[game->board.result_at], 2,
                "not an unfinished state of this game");
  luaL_checkstack(L, 8, NULL);

  /* Nothing between here and free can raise. */
  void *memory = calloc(bytes, 1);
  if (!memory)
    return problem_fail(L, "memory", "the system will not give %d MiB for the table",
                        (int)(bytes >> 20));
  prefer_huge_pages(memory, bytes);
  Caller caller;
  Status status = solve(memory, bytes, caller_begin(&caller, L, game, NULL, NULL), root, &solution);
  free(memory);
  if (status == FAILED) return caller_raise(L, &caller);

  /* Ctrl-C has done its work: the bounds so far are the answer. */
  bool interrupted = atomic_exchange(&control_of(L)->requests.stop, false);
  lua_newtable(L);
  set_flag(L, "interrupted", interrupted);
  set_flag(L, "too_deep", solution.too_deep);
  set_flag(L, "not_by_score", solution.not_by_score);
  set_integer(L, "low", solution.low);
  set_integer(L, "high", solution.high);
  set_integer(L, "nodes", solution.nodes);
  line_push(L, game, solution.line, solution.length);
  lua_setfield(L, -2, "line");
  return 1;
}

void solver_open(lua_State *L) {
  type_register(L, GAME_TYPE, (luaL_Reg[]){{"solve", game_solve}, {NULL, NULL}});
}
