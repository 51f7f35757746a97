#include "game/referee.h"

#include <math.h>
#include <stdio.h>

#include "rules/walk.h"

static Status fail(Game *game, const char *message, const Cell *at, int move) {
  snprintf(game->error, sizeof game->error, "%s", message);
  position_copy(&game->board, game->failed_at, at);
  game->failed_move = move;
  game->has_failed = true;
  return FAILED;
}

/* Rounding would quietly turn an evaluation from -1 to 1 into none at all. */
static Status read_value(lua_State *L, Draft *d, int64_t *value) {
  int is_whole = 0;
  if (lua_type(L, -1) != LUA_TNUMBER) {
    d->fault = "`evaluate` returned no number";
    return FAILED;
  }
  *value = lua_tointegerx(L, -1, &is_whole);
  if (is_whole) return FINE;
  lua_Number number = lua_tonumber(L, -1);
  *value = number > 0 ? INT64_MAX : INT64_MIN;
  if (fabs(number) > (lua_Number)INT32_MAX) return FINE; /* such as math.huge */
  d->fault = "`evaluate` returned a fraction, and must return a whole number; scale it up, and "
             "divide with //";
  return FAILED;
}

/* Calls slot(s, kind, index, way). `from` and `move` are for the report of a failure. */
static Status call(Box *box, Slot slot, Draft *d, const Cell *from, int move, int64_t *value) {
  Game *game = box->game;
  const Board *b = &game->board;
  if (!box->L) return fail(game, "the game is closed", from, NO_MOVE);
  lua_State *L = box_begin(box, true);
  lua_rawgeti(L, LUA_REGISTRYINDEX, slot);
  lua_rawgeti(L, LUA_REGISTRYINDEX, SLOT_S);
  int arguments = 1;
  if (slot == SLOT_REPEATED) {
    lua_pushinteger(L, -move);
    arguments++;
  } else if (move >= 0) {
    lua_pushinteger(L, move_kind(b, move));
    lua_pushinteger(L, move_index(b, move) + 1);
    lua_pushinteger(L, move_way(b, move));
    arguments += 3;
  }
  Draft *outer = box->draft;
  box->draft = d;
  box->lift_file = NULL;
  int result = box_run(box, L, arguments, 1);
  box->draft = outer;

  Status status;
  if (result == LUA_ERRMEM || (result != LUA_OK && (d->status == FINE || d->status == FAILED))) {
    status = fail(game, lua_type(L, -1) == LUA_TSTRING ? lua_tostring(L, -1) : "error", from, move);
  } else {
    bool passing = slot == SLOT_PLAY && move == move_pass(b);
    status = value ? read_value(L, d, value) : draft_outcome(d, passing);
    /* A pass is what is left when all else is refused, and the other slots are not moves. */
    if (status_illegal(status) && (passing || (slot != SLOT_PLAY && slot != SLOT_ENDLESS))) {
      d->fault = "only a move can be refused or endless: not a pass, nor the end rules";
      status = FAILED;
    }
    if (slot == SLOT_MOVES && lua_istable(L, -1)) {
      d->fault = "`moves` returns nothing: it calls s:offer(hole) for each move";
      status = FAILED;
    }
    if (status == FAILED) fail(game, d->fault, from, move);
    if (status == FAILED && d->hand && box->lift_file)
      snprintf(game->error, sizeof game->error, "%s:%d: %s", box->lift_file, box->lift_line,
               d->fault);
  }
  lua_pop(L, 1);
  return status;
}

static Draft begin(const Referee *referee, Cell *at) {
  const Board *b = referee->rules.board;
  Draft d = draft_begin(b, at, at[b->side_at]);
  d.observe = referee->observe;
  d.observer = referee->observer;
  return d;
}

static Status offers(Rules *rules, const Cell *at, MoveSet *out) {
  Referee *referee = (Referee *)rules;
  Cell scratch[MAX_SIZE]; /* s:try plays on it */
  position_copy(rules->board, scratch, at);
  Draft d = begin(referee, scratch);
  d.reading = true;
  d.offers = out;
  moveset_clear(rules->board, out);
  return call(referee->game->box, SLOT_MOVES, &d, at, NO_MOVE, NULL);
}

static Status play_slot(Referee *referee, Slot slot, const Cell *from, Cell *to, int move) {
  position_copy(referee->rules.board, to, from);
  Draft d = begin(referee, to);
  d.handed_over = slot == SLOT_REPEATED;
  Status status = call(referee->game->box, slot, &d, from, move, NULL);
  referee->rules.laps = d.laps;
  referee->rules.reason = d.reason;
  referee->rules.by_score = d.by_score;
  return status;
}

static Status play(Rules *rules, const Cell *from, Cell *to, int move) {
  Referee *referee = (Referee *)rules;
  Status status = play_slot(referee, move < 0 ? SLOT_REPEATED : SLOT_PLAY, from, to, move);
  if (status != ENDLESS || !referee->game->has_endless) return status;
  return play_slot(referee, SLOT_ENDLESS, from, to, move);
}

Referee referee_make(Game *game, void (*observe)(Draft *, const Event *), void *observer) {
  Rules rules = {.board = &game->board,
                 .offers = offers,
                 .play = play,
                 .playout = playout_plain,
                 .survey = playout_plain};
  return (Referee){rules, game, observe, observer};
}

Status referee_adjust(Referee *referee, Slot slot, Cell *at) {
  Draft d = begin(referee, at);
  d.handed_over = true;
  d.setting_up = slot == SLOT_SETUP;
  return call(referee->game->box, slot, &d, at, NO_MOVE, NULL);
}

static Status evaluate(Evaluator *evaluator, const Cell *at, int64_t *value) {
  Box *box = ((ScriptEvaluator *)evaluator)->box;
  const Board *b = &box->game->board;
  Cell scratch[MAX_SIZE];
  position_copy(b, scratch, at);
  Draft d = draft_begin(b, scratch, at[b->side_at]);
  d.reading = true;
  return call(box, SLOT_EVALUATE, &d, at, NO_MOVE, value);
}

ScriptEvaluator script_evaluator_make(Box *box) { return (ScriptEvaluator){{evaluate, NULL}, box}; }
