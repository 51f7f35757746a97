/* Tallies of random games, for `sower study` and `sower check`. Game `index` of a seed is the same
 * game as in state:playouts, and all tallies are sums, so shares of a run add up exactly. */
#include "bind/bindings.h"
#include "game/notation.h"
#include "game/state.h"
#include "rules/walk.h"

enum { MAX_ENDINGS = 64, SAMPLE_EVERY = 64, GAME_LIMIT = 100000, UNFINISHED = 1 };

typedef struct Ending {
  uint64_t reason;
  lua_Integer games, example, example_moves; /* the shortest */
} Ending;

/* Adds to table[key], for the table at `index`. */
static void tally(lua_State *L, int index, lua_Integer key) {
  lua_rawgeti(L, index, key);
  lua_pushinteger(L, lua_tointeger(L, -1) + 1);
  lua_rawseti(L, index, key);
  lua_pop(L, 1);
}

static Playout push_playout(lua_State *L, const Game *game) {
  return playout_make(&game->board, lua_newuserdatauv(L, playout_bytes(&game->board), 0));
}

/* Counting legal moves means playing them all, so only a sample of the games pays for it. */
static Status count_choices(Context *context, Playout *game, const Trail *start,
                            lua_Integer *positions, lua_Integer *choices) {
  playout_run(context, context->rules->survey, game, start, 0);
  while (!game->now->at[context->board->result_at] && game->moves < GAME_LIMIT) {
    MoveSet legal;
    int64_t moves = game->moves;
    if (walk_legal(context, game->now->at, &legal, false) == FAILED ||
        context->rules->survey(context, game, 1) == FAILED || watch_expired(&context->watch))
      return FAILED;
    int count = moveset_count(context->board, &legal);
    *positions += game->moves - moves;
    *choices += (game->moves - moves) * (count ? count : 1);
  }
  return FINE;
}

/* The move that `game` is about to begin with, found on a copy so that its tallies stay as they
 * are. */
static int first_move(Context *context, Playout game, const Trail *start) {
  Status status = playout_run(context, context->rules->survey, &game, start, 1);
  return status == FAILED || game.moves == 0 ? NO_MOVE : game.last_move;
}

/* A list of { move, winner, games }, from the table at `index` of games by move and result. */
static void push_first_moves(lua_State *L, const Game *game, int index) {
  char name[NAME_SIZE];
  lua_newtable(L);
  lua_pushnil(L);
  for (int count = 1; lua_next(L, index); count++) {
    int key = (int)lua_tointeger(L, -2), result = key % RESULTS;
    lua_newtable(L);
    lua_insert(L, -2);
    lua_setfield(L, -2, "games");
    set_string(L, "move", move_name(game, key / RESULTS, name));
    set_string(L, "winner", result_name(&game->board, result));
    lua_rawseti(L, -3, count);
  }
}

static void push_endings(lua_State *L, const Ending *endings, int count) {
  lua_newtable(L);
  for (int i = 0; i < count; i++) {
    lua_newtable(L);
    set_integer(L, "games", endings[i].games);
    set_integer(L, "reason", (lua_Integer)endings[i].reason);
    set_flag(L, "unfinished", endings[i].reason == UNFINISHED);
    set_integer(L, "example", endings[i].example);
    set_integer(L, "moves", endings[i].example_moves);
    lua_rawseti(L, -2, i + 1);
  }
}

/* game:survey(state, seed, first, count): a table of tallies. If the rules fail it has only
 * `failed`, the index of that game. */
static int game_survey(lua_State *L) {
  const Game *game = game_check(L, 1);
  const State *state = state_check(L, 2);
  lua_Integer seed = luaL_checkinteger(L, 3), first = check_int(L, 4, 0, INT32_MAX),
              count = check_int(L, 5, 0, INT32_MAX);
  luaL_argcheck(L, state->game == game, 2, "a state of another game");
  const Board *b = &game->board;
  Caller caller;
  Context *context = caller_begin(&caller, L, game, NULL, NULL);
  Playout playout = push_playout(L, game);
  lua_newtable(L);
  lua_newtable(L);
  lua_newtable(L);
  int margins = lua_gettop(L), lengths = margins - 1, first_moves = margins - 2, ending_count = 0;
  lua_Integer results[RESULTS] = {0}, positions = 0, choices = 0;
  Ending endings[MAX_ENDINGS];

  for (lua_Integer index = first; index < first + count; index++) {
    playout.random = random_stream((uint64_t)seed, (uint64_t)index);
    int opening = first_move(context, playout, &state->node->trail);
    Status status = index % SAMPLE_EVERY ? playout_run(context, context->rules->survey, &playout,
                                                       &state->node->trail, GAME_LIMIT)
                                         : count_choices(context, &playout, &state->node->trail,
                                                         &positions, &choices);
    if (status == FAILED && watch_expired(&context->watch)) return caller_raise(L, &caller);
    if (status == FAILED) {
      lua_newtable(L);
      set_integer(L, "failed", index);
      return 1;
    }
    const Cell *end = playout.now->at;
    results[end[b->result_at]]++;
    if (opening != NO_MOVE && end[b->result_at])
      tally(L, first_moves, (lua_Integer)opening * RESULTS + end[b->result_at]);
    tally(L, lengths, playout.moves);
    tally(L, margins, position_margin(b, end, SOUTH));

    uint64_t reason = end[b->result_at] ? context->reason : UNFINISHED;
    int i = 0;
    while (i < ending_count && i < MAX_ENDINGS - 1 && endings[i].reason != reason) i++;
    if (i == ending_count) endings[ending_count++] = (Ending){reason, 0, index, playout.moves};
    if (playout.moves < endings[i].example_moves) {
      endings[i].example = index;
      endings[i].example_moves = playout.moves;
    }
    endings[i].games++;
  }

  lua_newtable(L);
  lua_insert(L, lengths);
  lua_setfield(L, lengths, "margins");
  lua_setfield(L, lengths, "lengths");
  for (int result = SOUTH_WON; result <= b->seats + 1; result++)
    set_integer(L, result_name(b, result), results[result]);
  set_integer(L, "unfinished", results[PLAYING]);
  set_integer(L, "laps", playout.laps);
  set_integer(L, "longest", playout.longest);
  set_integer(L, "endless", playout.endless);
  set_integer(L, "positions", positions);
  set_integer(L, "choices", choices);
  push_first_moves(L, game, first_moves);
  lua_setfield(L, -2, "first_moves");
  push_endings(L, endings, ending_count);
  lua_setfield(L, -2, "endings");
  return 1;
}

/* game:random_line(state, seed, index): the moves of that game. If the rules fail, those up to and
 * including the move that failed. */
static int game_random_line(lua_State *L) {
  const Game *game = game_check(L, 1);
  const State *state = state_check(L, 2);
  luaL_argcheck(L, state->game == game, 2, "a state of another game");
  Random random =
      random_stream((uint64_t)luaL_checkinteger(L, 3), (uint64_t)luaL_checkinteger(L, 4));
  Caller caller;
  Context *context = caller_begin(&caller, L, game, NULL, NULL);
  Playout playout = push_playout(L, game);
  playout.random = random;
  playout.now = &state->node->trail;
  lua_newtable(L);
  for (Status status = FINE;
       status == FINE && !playout.now->at[game->board.result_at] && playout.moves < GAME_LIMIT;) {
    char name[NAME_SIZE];
    int64_t played = playout.moves;
    status = context->rules->survey(context, &playout, 1);
    if (watch_expired(&context->watch)) return caller_raise(L, &caller);
    int move = status == FAILED         ? caller.failure.move
               : playout.moves > played ? playout.last_move
                                        : NO_MOVE;
    if (move < 0) continue;
    lua_pushstring(L, move_name(game, move, name));
    lua_rawseti(L, -2, played + 1);
  }
  return 1;
}

/* game:endless_move(state): the first move on offer whose sowing does not end, if there is one. */
static int game_endless_move(lua_State *L) {
  const State *state = state_check(L, 2);
  Caller caller;
  Context *context = caller_begin(&caller, L, state->game, NULL, NULL);
  MoveSet offered;
  Cell after[MAX_SIZE];
  char name[NAME_SIZE];
  Status status = context->rules->offers(context, state->node->at, &offered);
  for (int move; status != FAILED && (move = moveset_pop(context->board, &offered)) != NO_MOVE;) {
    status = context->rules->play(context, state->node->at, after, move);
    if (status == ENDLESS) return lua_pushstring(L, move_name(state->game, move, name)) != NULL;
  }
  return status == FAILED ? caller_raise(L, &caller) : 0;
}

void tallies_open(lua_State *L) {
  type_register(L, GAME_TYPE,
                (luaL_Reg[]){{"survey", game_survey},
                             {"endless_move", game_endless_move},
                             {"random_line", game_random_line},
                             {NULL, NULL}});
}
