/* Making a game from its plan. scripts/sower/game/game.lua wraps it for users. */
#include "game/game.h"

#include <stdio.h>

const char *seat_name(int seats, int side) {
  static const char *const names[MAX_SEATS] = {"south", "east", "north", "west", "centre"};
  return names[seats > 2 ? side : 2 * side];
}

Game *game_check(lua_State *L, int index) { return luaL_checkudata(L, index, GAME_TYPE); }

static int read_fields(lua_State *L, const char *key, Field *fields, int most) {
  lua_getfield(L, 2, key);
  lua_Integer count = luaL_len(L, -1);
  if (count < 0 || count > most) luaL_error(L, "too many %s", key);
  for (int i = 0; i < count; i++) {
    lua_geti(L, -1, i + 1);
    fields[i].min = (int)field_integer(L, -1, "min", 0, -INT16_MAX, INT16_MAX);
    fields[i].max = (int)field_integer(L, -1, "max", INT16_MAX, 0, INT16_MAX);
    fields[i].kind = (int)field_integer(L, -1, "code", FIELD_NUMBER, FIELD_SWITCH, FIELD_NUMBER);
    lua_getfield(L, -1, "name");
    snprintf(fields[i].name, NAME_SIZE, "%s", luaL_checkstring(L, -1));
    lua_pop(L, 2);
  }
  lua_pop(L, 1);
  return (int)count;
}

/* A side or a pit is used as an index, so its range is not taken on trust. */
static void bound(Field *field, const Board *b) {
  if (field->kind == FIELD_NUMBER) return;
  field->min = 0;
  field->max = field->kind == FIELD_SWITCH ? 1 : field->kind == FIELD_SIDE ? b->seats : b->pits;
}

/* game(box, plan, prepare); scripts/sower/game/plan.lua makes the plan. */
static int game_new(lua_State *L) {
  Box *box = box_check(L, 1);
  luaL_checktype(L, 2, LUA_TTABLE);
  luaL_checktype(L, 3, LUA_TFUNCTION);
  Game *game = lua_newuserdatauv(L, sizeof *game, 2);
  memset(game, 0, sizeof *game);
  BoardPlan plan = {.rows = (int)field_integer(L, 2, "rows", 0, 1, MAX_HOLES)};
  plan.columns = (int)field_integer(L, 2, "columns", 0, 1, MAX_HOLES / plan.rows);
  plan.players = (int)field_integer(L, 2, "players", 2, 1, MAX_SEATS);
  plan.way = field_integer(L, 2, "way", CCW, CW, CCW) == CW ? CW : CCW;
  plan.reserves = field_flag(L, 2, "reserves");
  plan.discards = field_flag(L, 2, "discards");
  plan.carries = field_flag(L, 2, "carries");
  plan.counts = (int)field_integer(L, 2, "counts", -1, -1, MAX_SEEDS) + 1;
  plan.counts_quiet = field_flag(L, 2, "quiet");
  plan.repeats = field_flag(L, 2, "repeats");
  plan.counters = game->counter_count = read_fields(L, "counters", game->counters, MAX_COUNTERS);
  plan.marks = game->mark_count = read_fields(L, "marks", game->marks, MAX_MARKS);
  plan.words = read_fields(L, "words", game->words, MAX_WORDS);
  plan.lots = field_numbers(L, 2, "weights", plan.weight, plan.words, 1, INT16_MAX, 0);
  plan.kinds = read_fields(L, "pieces", game->kinds, MAX_KINDS);
  field_numbers(L, 2, "values", plan.value, MAX_KINDS, 0, INT16_MAX, 0);
  plan.closed_mark = (int)field_integer(L, 2, "closed", 0, 0, plan.marks) - 1;
  luaL_argcheck(L, plan.counters > 0, 2, "the first counter must be quiet");
  field_numbers(L, 2, "owners", plan.owner, MAX_HOLES, 0, MAX_SEATS, -1);
  int listed[MAX_HOLES];
  for (int i = field_numbers(L, 2, "shared", listed, MAX_HOLES, 1, MAX_HOLES, -1); i--;)
    plan.owner[listed[i]] = EVERYBODY;
  for (int i = field_numbers(L, 2, "missing", listed, MAX_HOLES, 1, MAX_HOLES, -1); i--;)
    plan.missing[listed[i]] = true;
  for (int side = 0; side < plan.players || side < 2; side++)
    plan.track_length[side] = field_numbers(L, 2, seat_name(plan.players, side), plan.track[side],
                                            MAX_PITS, 1, MAX_PITS, -1);
  const char *problem = board_build(&game->board, game->tables, &plan);
  if (problem) {
    luaL_pushfail(L);
    lua_pushstring(L, problem);
    return 2;
  }

  for (int i = 0; i < plan.counters + plan.marks; i++)
    bound(i < plan.counters ? &game->counters[i] : &game->marks[i - plan.counters], &game->board);
  lua_getfield(L, 2, "file");
  snprintf(game->file, sizeof game->file, "%s", luaL_checkstring(L, -1));
  lua_pop(L, 1);
  game->has_stuck = field_flag(L, 2, "stuck");
  game->has_endless = field_flag(L, 2, "endless");
  game->box = (GameBox *)box;
  lua_pushvalue(L, 1);
  lua_setiuservalue(L, -2, GAME_BOX);
  lua_pushvalue(L, 3);
  lua_setiuservalue(L, -2, GAME_PREPARE);
  luaL_setmetatable(L, GAME_TYPE);
  return 1;
}

/* box:attach(game): the game whose states and positions this box will be shown. */
static int box_attach(lua_State *L) {
  GameBox *box = (GameBox *)box_check(L, 1);
  const Game *game = game_check(L, 2);
  luaL_argcheck(L, !box->game, 1, "already attached");
  lua_settop(L, 2);
  lua_setiuservalue(L, 1, GUEST_VALUE);
  box->game = game;
  return 0;
}

void game_open(lua_State *L) {
  type_register(L, BOX_TYPE, (luaL_Reg[]){{"attach", box_attach}, {NULL, NULL}});
  lua_pushcfunction(L, game_new);
  lua_setfield(L, -2, "game");
}
