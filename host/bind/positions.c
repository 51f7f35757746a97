/* A game's methods that make states, and tell the events on the way to them. */
#include "bind/bindings.h"
#include "game/notation.h"
#include "game/state.h"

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
  const Game *game = game_check(L, GAME);
  char name[NAME_SIZE];
  lua_pushvalue(L, HANDLER);
  lua_pushliteral(L, "event");
  lua_newtable(L);
  set_string(L, "kind", kinds[event->kind]);
  if (event->from >= 0) set_string(L, "from", pit_name(d->board, event->from, name));
  if (event->to >= 0) set_string(L, "to", pit_name(d->board, event->to, name));
  if (event->kind == EVENT_lap) set_integer(L, "way", event->detail);
  if (event->kind == EVENT_lift && event->detail)
    set_string(L, "piece", game->kinds[event->detail - 1].name);
  if (event->kind == EVENT_mark) set_string(L, "mark", game->marks[event->detail].name);
  set_string(L, "side", side_name(d->board, event->kind == EVENT_turn ? event->detail : d->side));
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
  const Game *game = game_check(L, 1);
  luaL_argcheck(L, state_check(L, 2)->game == game, 2, "a state of another game");
  lua_settop(L, 3);
  lua_rotate(L, 1, -1); /* state, move, game */
  state_play_with(L, 2, tell_handler, game->box);
  return 0;
}

/* game:position(fields, is_start): `fields` has the lists pits, counters, marks and kinds (one
 * after another), and the numbers side and winner, which is 0 for a draw. A start goes through the
 * rules' setup. */
static int game_position(lua_State *L) {
  const Game *game = game_check(L, 1);
  const Board *b = &game->board;
  luaL_checktype(L, 2, LUA_TTABLE);
  int numbers[MAX_SIZE] = {0}, total = 0;
  field_numbers(L, 2, "pits", numbers, b->pits, 0, MAX_SEEDS, 0);
  field_numbers(L, 2, "counters", numbers + b->counters_at, game->counter_count, -INT16_MAX,
                INT16_MAX, 0);
  field_numbers(L, 2, "marks", numbers + b->marks_at, game->mark_count * b->holes, -INT16_MAX,
                INT16_MAX, 0);
  numbers[b->side_at] = (int)field_integer(L, 2, "side", 1, 1, b->players) - 1;
  int winner = (int)field_integer(L, 2, "winner", -1, -1, b->seats);
  numbers[b->result_at] = winner < 0 ? PLAYING : winner ? result_won_by(winner - 1) : DRAWN;
  int kinds[MAX_SIZE] = {0};
  field_numbers(L, 2, "kinds", kinds, b->kinds * b->pits, 0, MAX_SEEDS, 0);
  for (int pit = 0; pit < b->pits; pit++) {
    int plain = numbers[pit];
    for (int kind = 0; kind < b->kinds; kind++)
      plain -= numbers[board_kind(b, kind, pit)] = kinds[kind * b->pits + pit];
    luaL_argcheck(L, plain >= 0, 2, "more pieces of some kinds than in all");
    total += numbers[pit];
  }
  luaL_argcheck(L, total <= MAX_SEEDS, 2, "too many seeds");
  for (int i = b->counters_at; i < board_mark(b, game->mark_count, 0); i++) {
    const Field *field = i < b->marks_at ? &game->counters[i - b->counters_at]
                                         : &game->marks[(i - b->marks_at) / b->holes];
    luaL_argcheck(L, numbers[i] >= field->min && numbers[i] <= field->max, 2, "out of range");
  }
  Cell at[MAX_SIZE];
  for (int i = 0; i < MAX_SIZE; i++) at[i] = (Cell)numbers[i];
  Caller quiet, telling;
  caller_begin(&quiet, L, game, NULL, NULL);
  caller_begin(&telling, L, game, tell_handler, game->box);
  if (lua_toboolean(L, 3)) referee_adjust(L, &quiet, SLOT_SETUP, at);
  if (!at[b->result_at]) referee_adjust(L, &telling, SLOT_END_RULES, at);
  state_settle(L, &quiet, &telling, at);
  state_push(L, game, at, 1);
  return 1;
}

/* game:now(): the position that the rule function stopped in the debugger is working on. */
static int game_now(lua_State *L) {
  const Game *game = game_check(L, 1);
  if (!game->box->draft) return 0;
  state_push(L, game, game->box->draft->at, 1);
  lua_pushinteger(L, game->box->draft->hand);
  return 2;
}

/* game:owns(value): whether it is a state of this game. */
static int game_owns(lua_State *L) {
  const State *state = state_test(L, 2);
  lua_pushboolean(L, state && state->game == game_check(L, 1));
  return 1;
}

void positions_open(lua_State *L) {
  static const luaL_Reg methods[] = {{"position", game_position},
                                     {"tell", game_tell},
                                     {"now", game_now},
                                     {"owns", game_owns},
                                     {NULL, NULL}};
  type_register(L, GAME_TYPE, methods);
}
