#include "bind/searches.h"

#include <stdlib.h>

#include "game/compiled_code.h"
#include "game/notation.h"
#include "game/referee.h"
#include "os/pages.h"
#include "rules/watch.h"
#include "search/search.h"

#define SEARCH_TYPE "sower.search"

/* A search's memory comes zeroed from the system, which provides pages only as they are used. */
typedef struct Search {
  void *memory;
  size_t bytes;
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
    return luaL_error(L, "uses too much memory: a search of %d MiB does not fit in the bot's %d",
                      (int)(bytes >> 20), (int)(box->cap >> 20));
  search->memory = calloc(bytes, 1);
  if (!search->memory) return luaL_error(L, "not enough memory");
  search->bytes = bytes;
  search->box = box;
  search->is_mcts = is_mcts;
  search->game = game;
  if (box) box->used += bytes;
  return 1;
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
    set_integer(L, "value", value);
    if (abs(value) > MAX_EVALUATION)
      set_integer(L, value > 0 ? "wins_in" : "loses_in", WIN - abs(value));
  }
  line_push(L, search->game, found->line, found->length);
  lua_setfield(L, -2, "line");
}

/* search:run(state, { time, nodes, depth, all, seed, exploration }): the moves, best first, with
 * the fields nodes and depth. */
static int search_run(lua_State *L) {
  Search *search = luaL_checkudata(L, 1, SEARCH_TYPE);
  const State *state = state_check(L, 2);
  Game *game = state->game;
  luaL_checktype(L, 3, LUA_TTABLE);
  double seconds = field_number(L, 3, "time", 0) / 1000,
         exploration = field_number(L, 3, "exploration", 0.6);
  bool timed = lua_getfield(L, 3, "time") != LUA_TNIL;
  Budget budget = {.until = timed ? watch_now() + seconds : 0,
                   .nodes = field_integer(L, 3, "nodes", 0, 0, LUA_MAXINTEGER),
                   .depth = (int)field_integer(L, 3, "depth", 0, 0, MAX_PLY),
                   .every_move = field_flag(L, 3, "all"),
                   .seed =
                       (uint64_t)field_integer(L, 3, "seed", 0, LUA_MININTEGER, LUA_MAXINTEGER)};
  lua_getiuservalue(L, 2, STATE_NODE);
  const Trail *root = &state->node->trail;
  if (!search->memory || search->game != game)
    return luaL_error(L, "this search is for another game");
  if (root->at[game->board.result_at])
    return luaL_error(L, "there is nothing to search: the game is over");

  bool is_long = timed ? seconds >= 0.25 && !budget.nodes : budget.nodes >= 1000000;
  if (is_long && !search->is_mcts) prefer_huge_pages(search->memory, search->bytes);
  Findings *findings = &search->findings;
  Evaluator *evaluator = search->box ? search->box->evaluator : NULL;
  Status status = search->is_mcts ? mcts_search(search->memory, search->bytes, game->rules, root,
                                                &budget, exploration, findings)
                                  : alphabeta_search(search->memory, search->bytes, game->rules,
                                                     evaluator, root, &budget, findings);
  if (status == FAILED) return game_raise(L, game);
  lua_createtable(L, findings->count, 2);
  set_integer(L, "nodes", findings->nodes);
  set_integer(L, "depth", findings->depth);
  for (int i = 0; i < findings->count; i++) {
    push_root_move(L, search, &findings->moves[i]);
    lua_rawseti(L, -2, i + 1);
  }
  return 1;
}

void search_open(lua_State *L, bool in_sandbox) {
  static const luaL_Reg methods[] = {
      {"run", search_run}, {"close", search_close}, {"__gc", search_close}, {NULL, NULL}};
  type_register(L, SEARCH_TYPE, methods);
  lua_pushboolean(L, in_sandbox);
  lua_pushcclosure(L, search_new, 1);
  lua_setfield(L, -2, "search");
}

int search_evaluate_with(lua_State *L) {
  Box *bot = box_check(L, 1), *other = box_check(L, 2);
  luaL_argcheck(L, bot->game && bot->game == other->game, 2, "attached to another game");
  const Evaluator *compiled =
      lua_isnoneornil(L, 3) ? NULL : native_find(L, luaL_checkstring(L, 3), "sower_evaluator");
  if (!compiled && lua_type(L, 3) == LUA_TSTRING) return 2;
  struct {
    ScriptEvaluator interpreted;
    Evaluator compiled;
  } *both = lua_newuserdatauv(L, sizeof *both, 1);
  both->interpreted = script_evaluator_make(other);
  both->compiled = (Evaluator){compiled ? compiled->evaluate : NULL, &both->interpreted.evaluator};
  lua_pushvalue(L, 2);
  lua_setiuservalue(L, -2, 1);
  luaL_argcheck(L, bot->depth == 0, 1, "the bot is thinking");
  lua_setiuservalue(L, 1, EVALUATOR_VALUE);
  bot->evaluator = compiled ? &both->compiled : &both->interpreted.evaluator;
  lua_pushboolean(L, true);
  return 1;
}
