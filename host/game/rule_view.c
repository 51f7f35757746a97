#include "game/rule_view.h"

#include <stdio.h>

#include "board/hash.h"
#include "board/primitives.h"
#include "game/notation.h"

static Draft *current_draft(lua_State *L) {
  Draft *d = game_box_of(L)->draft;
  if (UNLIKELY(!d || d->status))
    luaL_error(L, "`s` can be used only while its move is being played");
  return d;
}

INLINE Draft *method_draft(lua_State *L, const char *name, int effect) {
  if (UNLIKELY(lua_type(L, 1) != LUA_TUSERDATA))
    luaL_error(L, "write s:%s(...), with a colon", name);
  Draft *d = current_draft(L);
  if (UNLIKELY(effect == OFFERS && !d->offers)) luaL_error(L, "s:%s belongs in `moves`", name);
  if (UNLIKELY(effect >= CHANGES && d->reading))
    luaL_error(L, "s:%s would change the position, which can only be looked at here", name);
  return d;
}

static int wrong_value(lua_State *L, int index, const char *name, const char *wanted) {
  int type = lua_type(L, index);
  const char *found = "nil";
  if (type == LUA_TSTRING)
    found = lua_pushfstring(L, "\"%s\"", lua_tostring(L, index));
  else if (type == LUA_TBOOLEAN || type == LUA_TNUMBER)
    found = luaL_tolstring(L, index, NULL);
  else if (type > LUA_TNIL)
    found = lua_pushfstring(L, "a %s", luaL_typename(L, index));
  return luaL_error(L, "`%s` needs %s, not %s", name, wanted, found);
}

INLINE int ranged(lua_State *L, int index, int low, int high, const char *name, const char *what) {
  lua_Integer value = lua_isinteger(L, index) ? lua_tointeger(L, index) : LUA_MININTEGER;
  if (UNLIKELY(value < low || value > high))
    wrong_value(L, index, name, lua_pushfstring(L, "%s from %d to %d", what, low, high));
  return (int)value;
}

/* What is not a pit's number may yet be a hole's name. */
static int named_hole(lua_State *L, int index, const char *name) {
  const Board *b = &game_box_of(L)->game->board;
  lua_Integer pit = lua_isinteger(L, index) ? lua_tointeger(L, index) : 0;
  char text[NAME_SIZE];
  if (pit > b->holes && pit <= b->pits)
    return luaL_error(L, "`%s` needs a hole, not the %s", name, pit_name(b, (int)pit - 1, text));
  if (lua_type(L, index) == LUA_TSTRING) {
    int hole = hole_read(b, lua_tostring(L, index), lua_rawlen(L, index));
    return hole >= 0 ? hole : wrong_value(L, index, name, "a hole of this board");
  }
  return wrong_value(L, index, name, lua_pushfstring(L, "a hole from 1 to %d", b->holes));
}

/* One of the first `count` pits. */
INLINE int pit_at(lua_State *L, int index, int count, const char *name) {
  lua_Integer pit = lua_isinteger(L, index) ? lua_tointeger(L, index) : 0;
  return UNLIKELY(pit < 1 || pit > count) ? named_hole(L, index, name) : (int)pit - 1;
}

static int side_at(lua_State *L, int index, const char *name) {
  const GameBox *box = game_box_of(L);
  const char *given = lua_type(L, index) == LUA_TSTRING ? lua_tostring(L, index) : NULL;
  int seats = box->game->board.seats;
  for (int side = 0; side < seats; side++)
    if (given == box->sides[side]) return side;
  return wrong_value(L, index, name, seats == 2 ? "SOUTH or NORTH" : "one of the SIDES");
}

/* Which of these words or kinds the string at `index` is. */
static int field_at(lua_State *L, int index, const Field *fields, int count, const char *name,
                    const char *wanted) {
  for (int i = 0; i < count && lua_type(L, index) == LUA_TSTRING; i++)
    if (strlen(fields[i].name) == lua_rawlen(L, index) &&
        strcmp(fields[i].name, lua_tostring(L, index)) == 0)
      return i;
  return wrong_value(L, index, name, wanted);
}

static int kind_at(lua_State *L, int index, const char *name) {
  const Game *game = game_box_of(L)->game;
  /* Files written for 0.1.0 may pass s:put a reason, which it has never used. */
  if (lua_isnoneornil(L, index) || (!game->board.kinds && strcmp(name, "put") == 0)) return -1;
  return field_at(L, index, game->kinds, game->board.kinds, name, "one of the board's `pieces`");
}

static int way_at(lua_State *L, int index, const char *name) {
  lua_Integer way = lua_isinteger(L, index) ? lua_tointeger(L, index) : 0;
  return way == CCW || way == CW ? (int)way : wrong_value(L, index, name, "CCW or CW");
}

/* The letters are explained in primitives.h. */
INLINE int argument(lua_State *L, Draft *d, const char *name, const char *kinds, size_t i) {
  int index = (int)i + 2, pits = d->board->pits;
  switch (i < strlen(kinds) ? kinds[i] : 0) {
  case 'C': return lua_isnoneornil(L, index) ? -1 : pit_at(L, index, pits, name);
  case 'c': return pit_at(L, index, pits, name);
  case 'h': return pit_at(L, index, d->board->holes, name);
  case 'w': return lua_isnoneornil(L, index) ? d->board->way : way_at(L, index, name);
  case 'W': return lua_isnoneornil(L, index) ? 0 : way_at(L, index, name);
  case 'p': return lua_isnoneornil(L, index) ? d->side : side_at(L, index, name);
  case 'P': return side_at(L, index, name);
  case 'k': return kind_at(L, index, name);
  case 'N': return lua_isnoneornil(L, index) ? -1 : ranged(L, index, 0, MAX_SEEDS, name, "a count");
  case 'n': return ranged(L, index, 0, MAX_SEEDS, name, "a count");
  case 'r':
    if (!lua_isnoneornil(L, index) && lua_type(L, index) != LUA_TSTRING)
      wrong_value(L, index, name, "a reason in quotes");
    d->why = lua_tostring(L, index);
    return 0;
  default: return 0;
  }
}

/* Leaves the rule function: for a fault, a refusal, an endless move or the end of the game. */
static int leave(lua_State *L, Draft *d, const char *name) {
  GameBox *box = game_box_of(L);
  box->box.unwinding = true;
  if (d->status == FAILED) return luaL_error(L, "s:%s: %s", name, d->fault);
  if (d->status == REFUSED)
    snprintf(box->why, sizeof box->why, "%s", d->why ? d->why : "the rules refuse it");
  if (d->status == DECIDED) d->reason = d->why ? hash_text(d->why, lua_rawlen(L, -1)) : 0;
  lua_pushnil(L);
  return lua_error(L);
}

INLINE int push_result(lua_State *L, char kind, int value) {
  if (kind == '-') return 0;
  if (kind == 'b')
    lua_pushboolean(L, value);
  else if (kind != 'i' && value < 0)
    lua_pushnil(L);
  else if (kind == 'P')
    lua_rawgeti(L, LUA_REGISTRYINDEX, SLOT_SEAT + value);
  else
    lua_pushinteger(L, value + (kind != 'i'));
  return 1;
}

static void note_lift(lua_State *L) {
  lua_Debug caller;
  if (!lua_getstack(L, 1, &caller) || !lua_getinfo(L, "Sl", &caller)) return;
  game_box_of(L)->lift_file = caller.source[0] == '@' ? caller.source + 1 : NULL;
  game_box_of(L)->lift_line = caller.currentline;
}

#define X(name, kinds, result, effect, parameters)                                       \
  static int s_##name(lua_State *L) {                                                    \
    Draft *d = method_draft(L, #name, effect);                                           \
    d->why = NULL;                                                                       \
    if (effect == ENDS) lua_settop(L, (int)sizeof kinds); /* the reason is now on top */ \
    int a = argument(L, d, #name, kinds, 0), b = argument(L, d, #name, kinds, 1),        \
        c = argument(L, d, #name, kinds, 2);                                             \
    argument(L, d, #name, kinds, 3);                                                     \
    (void)a, (void)b, (void)c;                                                           \
    int held = d->hand;                                                                  \
    int value = (int)do_##name parameters;                                               \
    if (effect == CHANGES && d->hand > held) note_lift(L);                               \
    return UNLIKELY(d->status) ? leave(L, d, #name) : push_result(L, result, value);     \
  }
PRIMITIVES(X)
#undef X

static int s_offer_word(lua_State *L) {
  Draft *d = method_draft(L, "offer_word", OFFERS);
  return do_offer_word(d, field_at(L, 2, game_box_of(L)->game->words, d->board->words, "offer_word",
                                   "one of the game's `words`"));
}

/* The iterators behind s:holes. Their state is the list, and they go on from the last hole. */
INLINE int next_holding(lua_State *L, int least) {
  const Draft *d = current_draft(L);
  const Board *b = d->board;
  lua_Integer list = lua_tointeger(L, 1), hole = lua_tointeger(L, 2);
  if (list < 0 || list >= LISTS) return 0;
  if (hole == 0) hole = board_hole(b, (int)list, 0);
  for (; hole >= 0 && hole < b->holes; hole++) {
    if (board_lists(b, (int)list, (int)hole) && d->at[hole] >= least) {
      lua_pushinteger(L, hole + 1);
      lua_pushinteger(L, d->at[hole]);
      return 2;
    }
  }
  return 0;
}
static int next_hole(lua_State *L) { return next_holding(L, 0); }
static int next_filled(lua_State *L) { return next_holding(L, 1); }

static int push_holes(lua_State *L, int side) {
  lua_pushcfunction(L, next_hole);
  lua_pushinteger(L, side);
  return 2;
}

static int s_filled_holes(lua_State *L) {
  int side = argument(L, method_draft(L, "filled_holes", READS), "filled_holes", "p", 0);
  lua_pushcfunction(L, next_filled);
  lua_pushinteger(L, side);
  return 2;
}

static int s_holes(lua_State *L) {
  method_draft(L, "holes", READS);
  return push_holes(L, lua_isnoneornil(L, 2) ? EVERYBODY : side_at(L, 2, "holes"));
}
static int s_own_holes(lua_State *L) {
  return push_holes(L, method_draft(L, "own_holes", READS)->side);
}
static int s_enemy_holes(lua_State *L) {
  return push_holes(L, ENEMIES + method_draft(L, "enemy_holes", READS)->side);
}

/* s:try(step, ...) runs step(game, s, ...) and takes it all back. */
static int s_try(lua_State *L) {
  Draft *d = method_draft(L, "try", READS), before = *d;
  Cell saved[MAX_SIZE];
  if (!lua_isfunction(L, 2)) return wrong_value(L, 2, "try", "a step, such as self.play");
  lua_rawgeti(L, LUA_REGISTRYINDEX, SLOT_SELF);
  lua_pushvalue(L, 1);
  lua_rotate(L, 3, 2);
  lua_pushcfunction(L, box_blame);
  lua_replace(L, 1);

  position_copy(d->board, saved, d->at);
  d->reading = false;
  d->offers = NULL;
  d->observe = NULL;
  Box *box = box_of(L);
  bool rehearsing = box->rehearsing;
  box->rehearsing = true;
  int result = lua_pcall(L, lua_gettop(L) - 2, 1, 1);
  box->rehearsing = rehearsing;
  Status status = d->status;
  int gain =
      position_score(d->board, d->at, before.side) - position_score(d->board, saved, before.side);
  before.saw_score = d->saw_score;
  position_copy(d->board, d->at, saved);
  *d = before;
  box->unwinding = result == LUA_ERRMEM || box->halted ||
                   (result != LUA_OK && (status == FINE || status == FAILED));
  if (box->unwinding) {
    d->status = FAILED;
    return lua_error(L);
  }
  lua_pushboolean(L, !status_illegal(status));
  lua_pushinteger(L, status_illegal(status) ? 0 : gain);
  lua_pushvalue(L, -3); /* nil if the step was left early */
  return 3;
}

/* Fields. Upvalue 1 maps a name to its counter, or to one of these; upvalue 2 raises. */
enum { KEY_MOVER = -1, KEY_OPPONENT = -2 };

static int key_at(lua_State *L) {
  lua_pushvalue(L, 2);
  if (lua_rawget(L, lua_upvalueindex(1)) != LUA_TNIL) return (int)lua_tointeger(L, -1);
  lua_pushvalue(L, lua_upvalueindex(2));
  lua_pushvalue(L, 2);
  lua_call(L, 1, 0);
  return luaL_error(L, "no such field");
}

/* A counter or a mark, from the cell that holds it. */
static int push_field(lua_State *L, const Field *field, int cell) {
  if (field->kind == FIELD_SIDE) return push_result(L, 'P', cell - 1);
  if (field->kind == FIELD_HOLE) return push_result(L, 'C', cell - 1);
  return push_result(L, field->kind == FIELD_SWITCH ? 'b' : 'i', cell);
}

/* The cell for the value being assigned to a counter or a mark. */
static int assigned(lua_State *L, const Draft *d, const Field *field) {
  enum { VALUE = 3 };
  const char *name = field->name;
  if (d->reading)
    luaL_error(L, "s.%s cannot be set here: the position can only be looked at", name);
  switch (field->kind) {
  case FIELD_SIDE: return lua_isnil(L, VALUE) ? 0 : side_at(L, VALUE, name) + 1;
  case FIELD_HOLE: return lua_isnil(L, VALUE) ? 0 : pit_at(L, VALUE, d->board->pits, name) + 1;
  case FIELD_SWITCH:
    if (!lua_isboolean(L, VALUE)) wrong_value(L, VALUE, name, "true or false");
    return lua_toboolean(L, VALUE);
  default: return ranged(L, VALUE, field->min, field->max, name, "a whole number");
  }
}

static int s_get(lua_State *L) {
  Draft *d = current_draft(L);
  int key = key_at(L);
  if (key < 0) return push_result(L, 'P', key == KEY_MOVER ? d->side : do_after(d, d->side));
  return push_field(L, &game_box_of(L)->game->counters[key], d->at[d->board->counters_at + key]);
}

static int s_set(lua_State *L) {
  Draft *d = current_draft(L);
  int key = key_at(L);
  if (key < 0) return luaL_error(L, "use s:turn_to(side) to say who moves");
  do_set_counter(d, key, assigned(L, d, &game_box_of(L)->game->counters[key]));
  return 0;
}

/* s.MARK is a userdata that holds the mark's number. */
static int mark_get(lua_State *L) {
  Draft *d = current_draft(L);
  int index = *(int *)lua_touserdata(L, 1);
  const Field *mark = &game_box_of(L)->game->marks[index];
  int pit = pit_at(L, 2, d->board->pits, mark->name);
  return push_field(L, mark, pit < d->board->holes ? d->at[board_mark(d->board, index, pit)] : 0);
}

static int mark_set(lua_State *L) {
  Draft *d = current_draft(L);
  int index = *(int *)lua_touserdata(L, 1);
  const Field *mark = &game_box_of(L)->game->marks[index];
  int hole = pit_at(L, 2, d->board->holes, mark->name);
  int cell = assigned(L, d, mark);
  d->why = NULL;
  do_set_mark(d, index, hole, cell);
  return 0;
}

/* Pushes a userdata whose metatable has the two values on top as __index and __newindex. */
static int *push_proxy(lua_State *L) {
  lua_createtable(L, 0, 3);
  lua_insert(L, -3);
  lua_setfield(L, -3, "__newindex");
  lua_setfield(L, -2, "__index");
  set_string(L, "__metatable", "s");
  int *payload = lua_newuserdatauv(L, sizeof *payload, 0);
  lua_insert(L, -2);
  lua_setmetatable(L, -2);
  return payload;
}

int rule_view_make(lua_State *L) {
#define X(name, ...) {#name, s_##name},
  static const luaL_Reg methods[] = {PRIMITIVES(X){"offer_word", s_offer_word},
                                     {"holes", s_holes},
                                     {"own_holes", s_own_holes},
                                     {"enemy_holes", s_enemy_holes},
                                     {"filled_holes", s_filled_holes},
                                     {"try", s_try},
                                     {NULL, NULL}};
#undef X
  enum { UNKNOWN = 1, FIELDS, METHODS };
  const Game *game = game_box_of(L)->game;
  if (!game) return luaL_error(L, "no game is attached");
  lua_settop(L, UNKNOWN);
  for (int side = 0; side < game->board.seats; side++) {
    game_box_of(L)->sides[side] = lua_pushstring(L, side_name(&game->board, side));
    lua_rawseti(L, LUA_REGISTRYINDEX, SLOT_SEAT + side);
  }
  lua_newtable(L);
  set_integer(L, "mover", KEY_MOVER);
  set_integer(L, "opponent", KEY_OPPONENT);
  for (int i = 0; i < game->counter_count; i++) set_integer(L, game->counters[i].name, i);

  luaL_newlib(L, methods);
  /* A counter or a mark may be older than the primitive of its name, which it then hides. */
  for (int i = 0; i < game->counter_count; i++) set_string(L, game->counters[i].name, NULL);
  for (int i = 0; i < game->mark_count; i++) {
    lua_pushcfunction(L, mark_get);
    lua_pushcfunction(L, mark_set);
    *push_proxy(L) = i;
    lua_setfield(L, METHODS, game->marks[i].name);
  }
  /* Methods are found in a plain table, so only fields cost a call. */
  lua_newtable(L);
  lua_pushvalue(L, FIELDS);
  lua_pushvalue(L, UNKNOWN);
  lua_pushcclosure(L, s_get, 2);
  lua_setfield(L, -2, "__index");
  lua_setmetatable(L, METHODS);

  lua_pushvalue(L, METHODS);
  lua_pushvalue(L, FIELDS);
  lua_pushvalue(L, UNKNOWN);
  lua_pushcclosure(L, s_set, 2);
  push_proxy(L);
  lua_pushvalue(L, -1);
  lua_rawseti(L, LUA_REGISTRYINDEX, SLOT_S);
  lua_pushvalue(L, METHODS);
  lua_pushvalue(L, FIELDS);
  return 3;
}

int rule_view_primitives(lua_State *L) {
  lua_newtable(L);
#define X(name, kinds, result, effect, parameters) \
  lua_newtable(L);                                 \
  set_string(L, "arguments", kinds);               \
  set_string(L, "result", (char[]){result, 0});    \
  set_string(L, "effect", #effect);                \
  lua_setfield(L, -2, #name);
  PRIMITIVES(X)
#undef X
  return 1;
}
