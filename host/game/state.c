#include "game/state.h"

#include "game/notation.h"
#include "game/refusal.h"
#include "os/problem.h"
#include "rules/walk.h"

static const char metatable_key = 0; /* the same metatable, found without making a string */

State *state_test(lua_State *L, int index) { return luaL_testudata(L, index, STATE_TYPE); }

State *state_check(lua_State *L, int index) {
  State *state = state_test(L, index);
  if (!state)
    luaL_argerror(L, index,
                  "a state is expected; call its methods with a colon, as in state:moves()");
  return state;
}

/* Pops the node before, or nil, and pushes a new one. */
static Node *push_node(lua_State *L, const Board *b, const Cell *at, int move) {
  Node *node = lua_newuserdatauv(L, sizeof *node + position_bytes(b), 1);
  const Node *before = lua_touserdata(L, -2);
  node->trail = (Trail){node->at, before ? &before->trail : NULL};
  node->move = move;
  position_copy(b, node->at, at);
  lua_insert(L, -2);
  lua_setiuservalue(L, -2, 1);
  return node;
}

/* Pops a node and pushes a state that points at it. */
static void wrap_node(lua_State *L, const Game *game) {
  State *state = lua_newuserdatauv(L, sizeof *state, 2);
  *state = (State){game, lua_touserdata(L, -2)};
  lua_insert(L, -2);
  lua_setiuservalue(L, -2, STATE_NODE);
  luaL_setmetatable(L, STATE_TYPE);
}

void state_push(lua_State *L, const Game *game, const Cell *at, int owner) {
  lua_pushnil(L);
  push_node(L, &game->board, at, NO_MOVE);
  wrap_node(L, game);
  if (!owner) return;
  lua_pushvalue(L, owner);
  lua_setiuservalue(L, -2, STATE_GAME);
}

bool state_cross(lua_State *from, int index, lua_State *to) {
  if (lua_type(from, index) != LUA_TUSERDATA || !lua_getmetatable(from, index)) return false;
  lua_rawgetp(from, LUA_REGISTRYINDEX, &metatable_key);
  bool is_state = lua_rawequal(from, -1, -2);
  lua_pop(from, 2);
  const State *state = lua_touserdata(from, index);
  if (!is_state || game_box_of(to)->game != state->game) return false;

  const Board *b = &state->game->board;
  const Node *past[REPEAT_WINDOW];
  int count = 0;
  for (const Trail *trail = &state->node->trail;
       trail && count < (b->repeats ? REPEAT_WINDOW : IDLE_MOVES); trail = trail->before)
    past[count++] = (const Node *)trail;
  lua_pushnil(to);
  while (count--) push_node(to, b, past[count]->at, past[count]->move);
  wrap_node(to, state->game);
  return true;
}

/* Pops a node and makes it the current one of the state at 1. */
static void set_node(lua_State *L, State *state) {
  state->node = lua_touserdata(L, -1);
  lua_setiuservalue(L, 1, STATE_NODE);
}

void state_settle(lua_State *L, Caller *quiet, Caller *telling, Cell *at) {
  const Board *b = quiet->context.board;
  if (!quiet->game->has_stuck || at[b->result_at]) return;
  MoveSet legal;
  Cell after[MAX_SIZE];
  if (walk_legal(&quiet->context, at, &legal, true) == FAILED) caller_raise(L, quiet);
  if (moveset_count(b, &legal) > 0) return;
  Status status = quiet->context.rules->play(&quiet->context, at, after, move_pass(b));
  if (status == FAILED) caller_raise(L, quiet);
  if (status == SETTLED && telling != quiet)
    status = telling->context.rules->play(&telling->context, at, after, move_pass(b));
  if (status == FAILED) caller_raise(L, telling);
  if (status == SETTLED) position_copy(b, at, after);
}

void state_play_with(lua_State *L, int index, Observe *observe, void *observer) {
  State *state = state_check(L, 1);
  const Game *game = state->game;
  const Board *b = &game->board;
  size_t length;
  const char *text = luaL_checklstring(L, index, &length);
  int move = move_read(game, text, length);
  lua_getiuservalue(L, 1, STATE_NODE); /* an observer may move the state while we hold its node */
  const Node *node = state->node;
  if (node->at[b->result_at])
    problem_fail(L, "illegal", "%s cannot be played: the game is over", text);
  if (move < 0) problem_fail(L, "illegal", "%s is not a move on this board", text);

  Caller quiet, observed, *telling = observe ? &observed : &quiet;
  Context *context = caller_begin(telling, L, game, observe, observer);
  if (observe) caller_begin(&quiet, L, game, NULL, NULL);
  MoveSet set;
  Cell after[MAX_SIZE];
  bool passing = move == move_pass(b);
  if (passing && walk_legal(&quiet.context, node->at, &set, true) == FAILED)
    caller_raise(L, &quiet);
  if (!passing && context->rules->offers(context, node->at, &set) == FAILED)
    caller_raise(L, telling);
  if (passing ? moveset_count(b, &set) > 0 : !moveset_has(b, &set, move))
    refusal_raise(L, game, node->at, move, FINE);
  Status status = rules_step(context, &node->trail, after, move);
  if (status_illegal(status)) refusal_raise(L, game, node->at, move, status);
  if (status == FAILED) caller_raise(L, telling);
  state_settle(L, &quiet, telling, after);
  push_node(L, b, after, move);
  set_node(L, state);
}

static int state_play(lua_State *L) {
  state_play_with(L, 2, NULL, NULL);
  lua_settop(L, 1);
  return 1;
}

static int state_undo(lua_State *L) {
  State *state = state_check(L, 1);
  if (!state->node->trail.before) return luaL_error(L, "there is no move to take back");
  lua_getiuservalue(L, 1, STATE_NODE);
  lua_getiuservalue(L, -1, 1);
  set_node(L, state);
  lua_settop(L, 1);
  return 1;
}

static int state_copy(lua_State *L) {
  const Game *game = state_check(L, 1)->game;
  lua_getiuservalue(L, 1, STATE_NODE);
  wrap_node(L, game);
  lua_getiuservalue(L, 1, STATE_GAME);
  lua_setiuservalue(L, -2, STATE_GAME);
  return 1;
}

static void append_move(lua_State *L, const Game *game, int move) {
  char name[NAME_SIZE];
  lua_pushstring(L, move_name(game, move, name));
  lua_rawseti(L, -2, (lua_Integer)lua_rawlen(L, -2) + 1);
}

static int state_moves(lua_State *L) {
  const State *state = state_check(L, 1);
  const Game *game = state->game;
  const Board *b = &game->board;
  MoveSet legal;
  if (state->node->at[b->result_at]) {
    lua_newtable(L);
    return 1;
  }
  Caller caller;
  if (walk_legal(caller_begin(&caller, L, game, NULL, NULL), state->node->at, &legal, false) ==
      FAILED)
    return caller_raise(L, &caller);
  int count = moveset_count(b, &legal);
  lua_createtable(L, count, 0);
  if (count == 0) append_move(L, game, move_pass(b));
  for (int hole = 0; hole < b->holes; hole++)
    for (int kind = 0; kind < MOVE_WORD; kind++)
      if (moveset_has(b, &legal, move_make(b, kind, hole)))
        append_move(L, game, move_make(b, kind, hole));
  for (int move = move_make(b, MOVE_WORD, 0); move < move_pass(b); move++)
    if (moveset_has(b, &legal, move)) append_move(L, game, move);
  return 1;
}

/* Looking at a state */

static int cell(const State *state, int index) { return state->node->at[index]; }
static int result_of(const State *state) { return cell(state, state->game->board.result_at); }

static int check_hole(lua_State *L, const State *state, int index) {
  size_t length;
  const char *text = luaL_checklstring(L, index, &length);
  int hole = hole_read(&state->game->board, text, length);
  return hole >= 0 ? hole : luaL_error(L, "there is no hole %s on this board", text);
}

static int check_side(lua_State *L, const State *state, int index) {
  const Board *b = &state->game->board;
  const char *names[MAX_SEATS + 1] = {NULL};
  for (int side = 0; side < b->seats; side++) names[side] = side_name(b, side);
  luaL_argcheck(L, lua_isstring(L, index), index,
                "a side is expected: \"south\" or \"north\", as state:turn() gives");
  return luaL_checkoption(L, index, NULL, names);
}

/* Fills `legal`, and returns its weight, if chance is to move. Otherwise returns 0. */
static int weigh_lots(lua_State *L, const State *state, MoveSet *legal) {
  const Board *b = &state->game->board;
  if (!b->lots || result_of(state)) return 0;
  Caller caller;
  Context *context = caller_begin(&caller, L, state->game, NULL, NULL);
  if (context->rules->offers(context, state->node->at, legal) == FAILED) caller_raise(L, &caller);
  if (!moveset_weight(b, legal)) return 0;
  if (walk_legal(context, state->node->at, legal, false) == FAILED) caller_raise(L, &caller);
  return moveset_weight(b, legal);
}

static int state_turn(lua_State *L) {
  const State *state = state_check(L, 1);
  const Board *b = &state->game->board;
  MoveSet legal;
  const char *mover =
      weigh_lots(L, state, &legal) ? "chance" : side_name(b, cell(state, b->side_at));
  lua_pushstring(L, result_of(state) ? NULL : mover);
  return 1;
}

static int state_odds(lua_State *L) {
  const State *state = state_check(L, 1);
  const Board *b = &state->game->board;
  MoveSet legal;
  int weight = weigh_lots(L, state, &legal);
  if (!weight) return 0;
  lua_newtable(L);
  for (int move; (move = moveset_pop(b, &legal)) != NO_MOVE;) {
    lua_pushnumber(L, (lua_Number)move_weight(b, move) / weight);
    lua_setfield(L, -2, state->game->words[move_index(b, move)].name);
  }
  return 1;
}

static int state_sides(lua_State *L) {
  const Board *b = &state_check(L, 1)->game->board;
  lua_newtable(L);
  for (int side = 0; side < b->seats; side++) {
    lua_pushstring(L, side_name(b, side));
    lua_rawseti(L, -2, side + 1);
  }
  return 1;
}

static int state_over(lua_State *L) {
  lua_pushboolean(L, result_of(state_check(L, 1)));
  return 1;
}

static int state_winner(lua_State *L) {
  const State *state = state_check(L, 1);
  lua_pushstring(L, result_name(&state->game->board, result_of(state)));
  return 1;
}

static int state_score(lua_State *L) {
  const State *state = state_check(L, 1);
  lua_pushinteger(L, position_score(&state->game->board, state->node->at, check_side(L, state, 2)));
  return 1;
}

static int state_reserve(lua_State *L) {
  const State *state = state_check(L, 1);
  const Board *b = &state->game->board;
  int side = check_side(L, state, 2);
  lua_pushinteger(L, b->reserves_at ? cell(state, b->reserves_at + side) : 0);
  return 1;
}

static int state_out(lua_State *L) {
  const State *state = state_check(L, 1);
  int out = state->game->board.out_at;
  lua_pushinteger(L, out ? cell(state, out) : 0);
  return 1;
}

static int state_pieces(lua_State *L) {
  const State *state = state_check(L, 1);
  const Board *b = &state->game->board;
  const char *text = luaL_checkstring(L, 2);
  int pit = strpbrk(text, "0123456789") ? check_hole(L, state, 2)
                                        : board_store(b, check_side(L, state, 2));
  lua_newtable(L);
  for (int kind = 0; kind < b->kinds; kind++)
    set_integer(L, state->game->kinds[kind].name, cell(state, board_kind(b, kind, pit)));
  return 1;
}

static int state_seeds(lua_State *L) {
  const State *state = state_check(L, 1);
  lua_pushinteger(L, cell(state, check_hole(L, state, 2)));
  return 1;
}

static int state_owner(lua_State *L) {
  const State *state = state_check(L, 1);
  int owner = board_owner(&state->game->board, check_hole(L, state, 2));
  lua_pushstring(L, owner == NOBODY ? NULL : side_name(&state->game->board, owner));
  return 1;
}

static int state_shape(lua_State *L) {
  const Board *b = &state_check(L, 1)->game->board;
  lua_pushinteger(L, b->rows);
  lua_pushinteger(L, b->columns);
  return 2;
}

static int state_holes(lua_State *L) {
  const State *state = state_check(L, 1);
  const Board *b = &state->game->board;
  int side = lua_isnoneornil(L, 2) ? EVERYBODY : check_side(L, state, 2);
  lua_createtable(L, board_hole_count(b, side), 0);
  for (int i = 0; i < board_hole_count(b, side); i++) {
    char name[NAME_SIZE];
    lua_pushstring(L, pit_name(b, board_hole(b, side, i), name));
    lua_rawseti(L, -2, i + 1);
  }
  return 1;
}

static void set_field(lua_State *L, const Board *b, const Field *field, int value) {
  char name[NAME_SIZE];
  if (field->kind == FIELD_SWITCH) set_flag(L, field->name, value);
  if (field->kind == FIELD_SIDE && value) set_string(L, field->name, side_name(b, value - 1));
  if (field->kind == FIELD_HOLE && value) set_string(L, field->name, pit_name(b, value - 1, name));
  if (field->kind == FIELD_NUMBER) set_integer(L, field->name, value);
}

static int state_counters(lua_State *L) {
  const State *state = state_check(L, 1);
  const Game *game = state->game;
  lua_newtable(L);
  for (int i = !game->board.counts_quiet; i < game->counter_count; i++)
    set_field(L, &game->board, &game->counters[i], cell(state, game->board.counters_at + i));
  return 1;
}

static int state_marks(lua_State *L) {
  const State *state = state_check(L, 1);
  const Game *game = state->game;
  int hole = check_hole(L, state, 2);
  lua_newtable(L);
  for (int i = 0; i < game->mark_count; i++) {
    int value = cell(state, board_mark(&game->board, i, hole));
    if (value) set_field(L, &game->board, &game->marks[i], value);
  }
  return 1;
}

static int state_key(lua_State *L) {
  const State *state = state_check(L, 1);
  lua_pushinteger(L, (lua_Integer)hash_position(&state->game->board, state->node->at));
  return 1;
}

static int state_last_move(lua_State *L) {
  const State *state = state_check(L, 1);
  char name[NAME_SIZE];
  int move = state->node->move;
  lua_pushstring(L, move == NO_MOVE ? NULL : move_name(state->game, move, name));
  return 1;
}

static int state_tostring(lua_State *L) {
  const State *state = state_check(L, 1);
  lua_getiuservalue(L, 1, STATE_NODE);
  position_push(L, state->game, state->node->at);
  return 1;
}

void state_open(lua_State *L) {
  static const luaL_Reg methods[] = {{"moves", state_moves},
                                     {"play", state_play},
                                     {"undo", state_undo},
                                     {"copy", state_copy},
                                     {"turn", state_turn},
                                     {"odds", state_odds},
                                     {"sides", state_sides},
                                     {"over", state_over},
                                     {"winner", state_winner},
                                     {"score", state_score},
                                     {"reserve", state_reserve},
                                     {"seeds", state_seeds},
                                     {"pieces", state_pieces},
                                     {"out", state_out},
                                     {"owner", state_owner},
                                     {"shape", state_shape},
                                     {"holes", state_holes},
                                     {"counters", state_counters},
                                     {"marks", state_marks},
                                     {"key", state_key},
                                     {"last_move", state_last_move},
                                     {"__tostring", state_tostring},
                                     {NULL, NULL}};
  type_register(L, STATE_TYPE, methods);
  luaL_getmetatable(L, STATE_TYPE);
  lua_rawsetp(L, LUA_REGISTRYINDEX, &metatable_key);
}
