/* The trusted handle on a game. scripts/sower/game/game.lua wraps it for users. */
#include "game/game.h"

#include <stdio.h>

#include "game/compiled_code.h"
#include "game/notation.h"
#include "game/referee.h"
#include "rules/watch.h"

#define GAME_TYPE "sower.game"

Game *game_check(lua_State *L, int index) { return luaL_checkudata(L, index, GAME_TYPE); }

int game_raise(lua_State *L, Game *game) {
  char error[MESSAGE_SIZE], move[NAME_SIZE];
  memcpy(error, game->error, sizeof error);
  game->error[0] = '\0';
  if (watch_interrupted) {
    lua_pushliteral(L, "interrupted");
    return lua_error(L);
  }
  if (!error[0] || watch_expired()) return luaL_error(L, "ran out of time");
  /* An error with no line of its own still names the file. */
  bool placed = box_names_a_line(error);
  lua_pushfstring(L, "%s%s%s\n  position: ", placed ? "" : game->file, placed ? "" : ": ", error);
  position_push(L, game, game->failed_at);
  if (game->failed_move < 0)
    lua_pushliteral(L, "");
  else
    lua_pushfstring(L, "\n  move: %s", move_name(game, game->failed_move, move));
  lua_concat(L, 3);
  return lua_error(L);
}

/* Reads the list in field `key` of the table at 2, adding `shift` to each number. */
static int read_numbers(lua_State *L, const char *key, int *numbers, int most, int low, int high,
                        int shift) {
  lua_getfield(L, 2, key);
  lua_Integer count = luaL_len(L, -1);
  if (count < 0 || count > most) luaL_error(L, "`%s` is too long", key);
  for (int i = 0; i < count; i++) {
    lua_geti(L, -1, i + 1);
    numbers[i] = check_int(L, -1, low, high) + shift;
    lua_pop(L, 1);
  }
  lua_pop(L, 1);
  return (int)count;
}

static int read_fields(lua_State *L, const char *key, Field *fields, int most, int holes) {
  lua_getfield(L, 2, key);
  lua_Integer count = luaL_len(L, -1);
  if (count < 0 || count > most) luaL_error(L, "too many %s", key);
  for (int i = 0; i < count; i++) {
    lua_geti(L, -1, i + 1);
    fields[i].min = (int)field_integer(L, -1, "min", 0, -INT16_MAX, 0);
    fields[i].max = (int)field_integer(L, -1, "max", INT16_MAX, 0, INT16_MAX);
    fields[i].kind = (int)field_integer(L, -1, "code", FIELD_NUMBER, FIELD_SWITCH, FIELD_NUMBER);
    if (fields[i].kind != FIELD_NUMBER) {
      fields[i].min = 0;
      fields[i].max =
          (int[]){[FIELD_SWITCH] = 1, [FIELD_SIDE] = 2, [FIELD_HOLE] = holes}[fields[i].kind];
    }
    lua_getfield(L, -1, "name");
    snprintf(fields[i].name, NAME_SIZE, "%s", luaL_checkstring(L, -1));
    lua_pop(L, 2);
  }
  lua_pop(L, 1);
  return (int)count;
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
  int holes = plan.rows * plan.columns;
  plan.players = (int)field_integer(L, 2, "players", 2, 1, 2);
  plan.way = field_integer(L, 2, "way", CCW, CW, CCW) == CW ? CW : CCW;
  plan.reserves = field_flag(L, 2, "reserves");
  plan.counts_quiet = field_flag(L, 2, "quiet");
  plan.repeats = field_flag(L, 2, "repeats");
  plan.counters = game->counter_count =
      read_fields(L, "counters", game->counters, MAX_COUNTERS, holes);
  plan.marks = game->mark_count = read_fields(L, "marks", game->marks, MAX_MARKS, holes);
  plan.words = read_fields(L, "words", game->words, MAX_WORDS, holes);
  plan.closed_mark = (int)field_integer(L, 2, "closed", 0, 0, plan.marks) - 1;
  luaL_argcheck(L, plan.counters > 0, 2, "the first counter must be quiet");
  read_numbers(L, "owners", plan.owner, MAX_HOLES, 0, 2, -1);
  int missing[MAX_HOLES];
  for (int i = read_numbers(L, "missing", missing, MAX_HOLES, 1, MAX_HOLES, -1); i--;)
    plan.missing[missing[i]] = true;
  for (int side = SOUTH; side <= NORTH; side++)
    plan.track_length[side] =
        read_numbers(L, side_names[side], plan.track[side], MAX_PITS, 1, MAX_PITS, -1);
  const char *problem = board_build(&game->board, game->tables, &plan);
  if (problem) {
    luaL_pushfail(L);
    lua_pushstring(L, problem);
    return 2;
  }

  lua_getfield(L, 2, "file");
  snprintf(game->file, sizeof game->file, "%s", luaL_checkstring(L, -1));
  lua_pop(L, 1);
  game->has_stuck = field_flag(L, 2, "stuck");
  game->has_endless = field_flag(L, 2, "endless");
  game->box = box;
  game->interpreted = referee_make(game, NULL, NULL);
  game->rules = &game->interpreted.rules;
  lua_pushvalue(L, 1);
  lua_setiuservalue(L, -2, GAME_BOX);
  lua_pushvalue(L, 3);
  lua_setiuservalue(L, -2, GAME_PREPARE);
  luaL_setmetatable(L, GAME_TYPE);
  return 1;
}

/* An event on its way to the box's handler, as handler("event", table). */
typedef struct Delivery {
  const Draft *draft;
  const Event *event;
} Delivery;

static int deliver_event(lua_State *L) {
#define X(name) #name,
  static const char *const kinds[] = {EVENT_KINDS(X)};
#undef X
  enum { HANDLER = 1, DELIVERY, GAME };
  const Delivery *delivery = lua_touserdata(L, DELIVERY);
  const Draft *d = delivery->draft;
  const Event *event = delivery->event;
  Game *game = game_check(L, GAME);
  char name[NAME_SIZE];
  lua_pushvalue(L, HANDLER);
  lua_pushliteral(L, "event");
  lua_newtable(L);
  set_string(L, "kind", kinds[event->kind]);
  if (event->from >= 0) set_string(L, "from", pit_name(d->board, event->from, name));
  if (event->to >= 0) set_string(L, "to", pit_name(d->board, event->to, name));
  if (event->kind == EVENT_lap) set_integer(L, "way", event->detail);
  if (event->kind == EVENT_mark) set_string(L, "mark", game->marks[event->detail].name);
  set_string(L, "side", side_names[event->kind == EVENT_turn ? event->detail : d->side]);
  set_string(L, "why", d->why);
  set_integer(L, "count", event->count);
  set_integer(L, "lap", d->laps);
  set_integer(L, "hand", d->hand);
  state_push(L, game, d->at, GAME);
  lua_setfield(L, -2, "state");
  lua_call(L, 2, 0);
  return 0;
}

static void tell_handler(Draft *d, const Event *event) {
  Box *box = d->observer;
  if (event->kind != EVENT_forbid)
    box_ask(box->depth > 1 ? box->spare : box->L, deliver_event, &(Delivery){d, event});
}

/* game:tell(state, move): plays the move in the interpreter, with its events. */
static int game_tell(lua_State *L) {
  Game *game = game_check(L, 1);
  luaL_argcheck(L, state_check(L, 2)->game == game, 2, "a state of another game");
  lua_settop(L, 3);
  lua_rotate(L, 1, -1); /* state, move, game */
  Referee referee = referee_make(game, tell_handler, game->box);
  state_play_with(L, 2, &referee.rules);
  return 0;
}

/* Pushes a state for `at`, after the end rules. */
static int push_settled(lua_State *L, Game *game, Cell *at) {
  Referee referee = referee_make(game, tell_handler, game->box);
  if (!at[game->board.result_at] && referee_adjust(&referee, SLOT_END_RULES, at) == FAILED)
    return game_raise(L, game);
  if (state_settle(game, &referee.rules, at) == FAILED) return game_raise(L, game);
  state_push(L, game, at, 1);
  return 1;
}

/* game:position(fields, is_start): `fields` has the lists pits, counters and marks (one after
 * another), and the numbers side and result. A start goes through the rules' setup. */
static int game_position(lua_State *L) {
  Game *game = game_check(L, 1);
  const Board *b = &game->board;
  luaL_checktype(L, 2, LUA_TTABLE);
  int numbers[MAX_SIZE] = {0}, total = 0;
  read_numbers(L, "pits", numbers, b->pits, 0, MAX_SEEDS, 0);
  read_numbers(L, "counters", numbers + b->counters_at, game->counter_count, -INT16_MAX, INT16_MAX,
               0);
  read_numbers(L, "marks", numbers + b->marks_at, game->mark_count * b->holes, -INT16_MAX,
               INT16_MAX, 0);
  numbers[b->side_at] = (int)field_integer(L, 2, "side", 1, 1, b->players) - 1;
  numbers[b->result_at] = (int)field_integer(L, 2, "result", PLAYING, PLAYING, DRAWN);
  for (int pit = 0; pit < b->pits; pit++) total += numbers[pit];
  luaL_argcheck(L, total <= MAX_SEEDS, 2, "too many seeds");
  for (int i = b->counters_at; i < board_mark(b, game->mark_count, 0); i++) {
    const Field *field = i < b->marks_at ? &game->counters[i - b->counters_at]
                                         : &game->marks[(i - b->marks_at) / b->holes];
    luaL_argcheck(L, numbers[i] >= field->min && numbers[i] <= field->max, 2, "out of range");
  }
  Cell at[MAX_SIZE];
  for (int i = 0; i < MAX_SIZE; i++) at[i] = (Cell)numbers[i];
  if (lua_toboolean(L, 3) && referee_adjust(&game->interpreted, SLOT_SETUP, at) == FAILED)
    return game_raise(L, game);
  return push_settled(L, game, at);
}

/* game:now(): the position that the rule function stopped in the debugger is working on. */
static int game_now(lua_State *L) {
  Game *game = game_check(L, 1);
  if (!game->box->draft) return 0;
  state_push(L, game, game->box->draft->at, 1);
  lua_pushinteger(L, game->box->draft->hand);
  return 2;
}

/* game:last_failure(): the position line and the move, if any, at which a call was last cut short.
 */
static int game_last_failure(lua_State *L) {
  Game *game = game_check(L, 1);
  char move[NAME_SIZE];
  if (!game->has_failed) return 0;
  game->has_failed = false;
  position_push(L, game, game->failed_at);
  lua_pushstring(L, game->failed_move < 0 ? NULL : move_name(game, game->failed_move, move));
  return 2;
}

/* game:owns(value): whether it is a state of this game. */
static int game_owns(lua_State *L) {
  const State *state = state_test(L, 2);
  lua_pushboolean(L, state && state->game == game_check(L, 1));
  return 1;
}

void game_open(lua_State *L) {
  static const luaL_Reg methods[] = {{"position", game_position},
                                     {"tell", game_tell},
                                     {"now", game_now},
                                     {"owns", game_owns},
                                     {"last_failure", game_last_failure},
                                     {"layout", native_layout},
                                     {"adopt", native_adopt},
                                     {"solve", game_solve},
                                     {"survey", game_survey},
                                     {"random_line", game_random_line},
                                     {NULL, NULL}};
  type_register(L, GAME_TYPE, methods);
  lua_pushcfunction(L, game_new);
  lua_setfield(L, -2, "game");
}
