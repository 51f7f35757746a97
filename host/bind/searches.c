/* The bindings of the searches in core/search/search.h. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "bind/bindings.h"
#include "game/notation.h"
#include "game/state.h"
#include "os/pages.h"
#include "os/problem.h"
#include "rules/crew.h"
#include "search/search.h"

#define SEARCH_TYPE "sower.search"

/* A search's memory comes zeroed from the system, which provides pages only as they are used. */
typedef struct Search {
  void *memory;
  size_t bytes, touched;
  Box *box; /* whose cap it counts against, if any */
  bool is_mcts;
  const Game *game;
  Findings findings;
} Search;

static int search_close(lua_State *L) {
  Search *search = luaL_checkudata(L, 1, SEARCH_TYPE);
  if (search->memory && search->box) search->box->used -= search->bytes;
  free(search->memory);
  search->memory = NULL;
  return 0;
}

/* search(kind, mebibytes, state): memory for searching that state's game. The upvalue says whether
 * this is a sandbox. */
static int search_new(lua_State *L) {
  static const char *const kinds[] = {"alphabeta", "mcts", NULL};
  bool is_mcts = luaL_checkoption(L, 1, NULL, kinds);
  size_t bytes = (size_t)check_int(L, 2, 1, 1 << 16) << 20;
  const Game *game = state_check(L, 3)->game;
  if (is_mcts) bytes += playout_bytes(&game->board);
  Box *box = lua_toboolean(L, lua_upvalueindex(1)) ? box_of(L) : NULL;
  Search *search = lua_newuserdatauv(L, sizeof *search, 1);
  search->memory = NULL;
  luaL_setmetatable(L, SEARCH_TYPE);
  lua_pushvalue(L, 3);
  lua_setiuservalue(L, -2, 1);
  if (box && box->used + bytes > box->cap)
    return problem_fail(L, "memory",
                        "uses too much memory: a search of %d MiB does not fit in the bot's %d",
                        (int)(bytes >> 20), (int)(box->cap >> 20));
  search->memory = calloc(bytes, 1);
  if (!search->memory)
    return problem_fail(L, "memory", "not enough memory for a search of %d MiB",
                        (int)(bytes >> 20));
  search->bytes = bytes;
  search->touched = 0;
  search->box = box;
  search->is_mcts = is_mcts;
  search->game = game;
  if (box) box->used += bytes;
  return 1;
}

/* Alpha-beta keeps a fraction as a float. Its shortest decimal form makes 0.1 come back as 0.1. */
static void push_evaluation(lua_State *L, double value) {
  char text[32] = "";
  for (int digits = 1; value != floor(value) && strtof(text, NULL) != (float)value; digits++)
    snprintf(text, sizeof text, "%.*g", digits, value);
  if (text[0])
    lua_pushnumber(L, strtod(text, NULL));
  else
    lua_pushinteger(L, (lua_Integer)value);
}

static void push_root_move(lua_State *L, const Search *search, const RootMove *found) {
  char name[NAME_SIZE];
  lua_newtable(L);
  set_string(L, "move", move_name(search->game, found->move, name));
  set_flag(L, "proven", found->proven);
  if (search->is_mcts) {
    set_integer(L, "visits", found->visits);
    lua_pushnumber(L, found->value);
    lua_setfield(L, -2, "value");
  } else {
    int value = (int)found->value;
    push_evaluation(L, found->value);
    lua_setfield(L, -2, "value");
    if (abs(value) > MAX_EVALUATION && abs(value) < FAR_WIN)
      set_flag(L, value > 0 ? "wins" : "loses", true);
    if (abs(value) >= FAR_WIN) set_integer(L, value > 0 ? "wins_in" : "loses_in", WIN - abs(value));
  }
  line_push(L, search->game, found->line, found->length);
  lua_setfield(L, -2, "line");
}

static void push_findings(lua_State *L, const Search *search, int count) {
  lua_createtable(L, count, 2);
  set_integer(L, "nodes", search->findings.nodes);
  set_integer(L, "depth", search->findings.depth);
  for (int i = 0; i < count; i++) {
    push_root_move(L, search, &search->findings.moves[i]);
    lua_rawseti(L, -2, i + 1);
  }
}

/* A page that is first read and then written stops every thread while the system replaces it, which
 * would make two threads slower than one. So threads get only as much of the table as a search of
 * this length can use, and that much is written to beforehand. Returns its size. */
static size_t touch_for(Search *search, double seconds) {
  enum { PAGE = 4096, BYTES_A_SECOND = 128 << 20 };
  volatile char *memory = search->memory;
  double wanted = fmin(SEARCH_MIN_BYTES + seconds * BYTES_A_SECOND, (double)search->bytes);
  if (wanted < 2 * (double)search->touched)
    return search->touched; /* a new size loses the entries */
  for (size_t at = search->touched; at < (size_t)wanted; at += PAGE) memory[at] = memory[at];
  return search->touched = (size_t)wanted;
}

static int tell_listener(lua_State *L) {
  lua_getfield(L, 2, "progress");
  push_findings(L, lua_touserdata(L, 1), 1);
  lua_call(L, 1, 0);
  return 0;
}

/* Leaves an error on top, for search_run to raise once the search has wound up. */
static bool report_progress(const Budget *budget) {
  lua_State *L = budget->listener;
  lua_pushcfunction(L, tell_listener);
  lua_pushvalue(L, 1);
  lua_pushvalue(L, 3);
  return lua_pcall(L, 2, 0, 0) == LUA_OK;
}

typedef struct Sum {
  Evaluator evaluator;
  const Evaluator *net, *own;
} Sum;

static Status evaluate_sum(const Evaluator *evaluator, Context *context, const Cell *at,
                           double *value) {
  const Sum *sum = (const Sum *)evaluator;
  double learnt;
  sum->net->evaluate(sum->net, context, at, &learnt);
  if (sum->own->evaluate(sum->own, context, at, value) == FAILED) return FAILED;
  *value += learnt;
  return FINE;
}

/* search:run(state, { net, tables, evaluate, time, nodes, depth, all, seed, exploration, threads,
 * progress
 * }): the moves, best first, with the fields nodes and depth. `progress` is given the best so far,
 * in the same form. */
static int search_run(lua_State *L) {
  Search *search = luaL_checkudata(L, 1, SEARCH_TYPE);
  const State *state = state_check(L, 2);
  const Game *game = state->game;
  luaL_checktype(L, 3, LUA_TTABLE);
  double seconds = field_number(L, 3, "time", 0) / 1000,
         exploration = field_number(L, 3, "exploration", 0.6);
  bool timed = lua_getfield(L, 3, "time") != LUA_TNIL;
  Budget budget = {.until = timed ? watch_now(watch_of(L)) + seconds : 0,
                   .nodes = field_integer(L, 3, "nodes", 0, 0, LUA_MAXINTEGER),
                   .depth = (int)field_integer(L, 3, "depth", 0, 0, MAX_PLY),
                   .every_move = field_flag(L, 3, "all"),
                   .seed =
                       (uint64_t)field_integer(L, 3, "seed", 0, LUA_MININTEGER, LUA_MAXINTEGER)};
  budget.progress = field_flag(L, 3, "progress") ? report_progress : NULL;
  budget.listener = L;
  budget.tables = field_flag(L, 3, "tables") ? game->endgames : NULL;
  lua_getiuservalue(L, 2, STATE_NODE);
  const Trail *root = &state->node->trail;
  if (!search->memory || search->game != game)
    return luaL_error(L, "this search is for another game");
  if (root->at[game->board.result_at])
    return luaL_error(L, "there is nothing to search: the game is over");

  if (!search->is_mcts && game->board.seats > 2)
    return luaL_error(L, "alpha-beta is for two players, and this game has %d; MCTS can play it",
                      game->board.seats);

  bool is_long = timed ? seconds >= 0.25 && !budget.nodes : budget.nodes >= 1000000;
  if (is_long && !search->is_mcts) prefer_huge_pages(search->memory, search->bytes);
  Findings *findings = &search->findings;
  bool with_own = lua_getfield(L, 3, "evaluate") == LUA_TNIL || lua_toboolean(L, -1);
  const Evaluator *own = search->box && with_own ? game_box_of(L)->evaluator : NULL;
  const Evaluator *net =
      field_flag(L, 3, "net") && lua_getfield(L, 3, "net") ? net_check(L, -1, &game->board) : NULL;
  Sum sum = {{evaluate_sum, NULL}, net, own};
  const Evaluator *evaluator = net && own ? &sum.evaluator : net ? net : own;
  budget.threads = (int)field_integer(L, 3, "threads", 1, 1, MAX_THREADS);
  if (!game->compiled || (own && !own->fallback)) budget.threads = 1; /* Lua has only one */
  size_t table_bytes =
      budget.threads > 1 && !search->is_mcts && timed ? touch_for(search, seconds) : search->bytes;
  int top = lua_gettop(L);
  Caller caller;
  Context *context = caller_begin(&caller, L, game, NULL, NULL);
  findings->count = 0;
  Status status = budget.tables && !budget.every_move
                      ? search_tables(budget.tables, context, root, findings)
                      : FINE;
  if (findings->count && search->is_mcts)
    findings->moves[0].value = (1 + sign_of((int)findings->moves[0].value)) / 2.0;
  if (status == FINE && !findings->count)
    status = search->is_mcts ? mcts_search(search->memory, search->bytes, context, root, &budget,
                                           exploration, findings)
                             : alphabeta_search(search->memory, table_bytes, context, evaluator,
                                                root, &budget, findings);
  if (lua_gettop(L) > top) return lua_error(L);
  if (status == FAILED) return caller_raise(L, &caller);
  push_findings(L, search, findings->count);
  return 1;
}

void searches_open(lua_State *L, bool in_sandbox) {
  static const luaL_Reg methods[] = {
      {"run", search_run}, {"close", search_close}, {"__gc", search_close}, {NULL, NULL}};
  type_register(L, SEARCH_TYPE, methods);
  lua_pushboolean(L, in_sandbox);
  lua_pushcclosure(L, search_new, 1);
  lua_setfield(L, -2, "search");
}
