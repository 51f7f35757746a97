#include "game/referee.h"

#include <math.h>

#include "game/notation.h"
#include "os/problem.h"
#include "rules/crew.h"
#include "rules/walk.h"

/* One call of a script: slot(s, kind, index, way), which works on a copy of `from` in `to`. */
typedef struct Call {
  Slot slot;
  Draft *draft;
  const Cell *from;
  Cell *to;
  int move;
  MoveSet *offers;
  GameBox *evaluator;
  double *value;
} Call;

static Status read_value(lua_State *L, Draft *d, double *value) {
  if (lua_type(L, -1) != LUA_TNUMBER) {
    d->fault = "`evaluate` returned no number";
  } else if (isnan(lua_tonumber(L, -1))) {
    d->fault = "`evaluate` returned NaN, which is what 0 / 0 gives";
  } else {
    *value = lua_tonumber(L, -1);
    return FINE;
  }
  return FAILED;
}

/* What a call that raised no error has come to. Its result is on top. */
static Status judge(lua_State *L, Call *call) {
  Draft *d = call->draft;
  Slot slot = call->slot;
  bool passing = slot == SLOT_PLAY && call->move == move_pass(d->board);
  Status status = call->value ? read_value(L, d, call->value) : draft_outcome(d, passing);
  /* A pass is what is left when all else is refused, and the other slots are not moves. */
  if (status_illegal(status) && (passing || (slot != SLOT_PLAY && slot != SLOT_ENDLESS)))
    d->fault = "only a move can be refused or endless: not a pass, nor the end rules";
  else if (slot == SLOT_MOVES && lua_istable(L, -1))
    d->fault = "`moves` returns nothing: it calls s:offer(hole) for each move";
  else
    return status;
  return FAILED;
}

INLINE Draft *begin_draft(const Caller *caller, Call *call) {
  const Board *b = caller->context.board;
  Draft *d = call->draft;
  position_copy(b, call->to, call->from);
  *d = draft_begin(b, call->to, call->from[b->side_at]);
  d->observe = call->evaluator ? NULL : caller->observe;
  d->observer = caller->observer;
  d->offers = call->offers;
  d->reading = call->offers || call->value;
  d->setting_up = call->slot == SLOT_SETUP;
  d->handed_over = d->setting_up || call->slot == SLOT_END_RULES || call->slot == SLOT_REPEATED;
  if (call->offers) moveset_clear(b, call->offers);
  return d;
}

static Status attempt(Caller *caller, GameBox *box, Call *call, bool watched) {
  const Board *b = caller->context.board;
  Draft *outer = box->draft, *d = begin_draft(caller, call);
  lua_State *L = box_begin(&box->box, true, watched);
  int top = lua_gettop(L);
  lua_rawgeti(L, LUA_REGISTRYINDEX, call->slot);
  lua_rawgeti(L, LUA_REGISTRYINDEX, SLOT_S);
  if (call->slot == SLOT_REPEATED) {
    lua_pushinteger(L, -call->move);
  } else if (call->move >= 0) {
    lua_pushinteger(L, move_kind(b, call->move));
    lua_pushinteger(L, move_index(b, call->move) + 1);
    lua_pushinteger(L, move_detail(b, call->move));
  }
  bool outer_rehearsing = box->box.rehearsing;
  box->draft = d;
  box->box.rehearsing = !d->observe;
  box->lift_file = NULL;
  int result = box_run(&box->box, L, &caller->context.watch, lua_gettop(L) - top - 1, 1);
  box->draft = outer;
  box->box.rehearsing = outer_rehearsing;

  bool raised =
      result == LUA_ERRMEM || (result != LUA_OK && (d->status == FINE || d->status == FAILED));
  Status status = raised ? FAILED : judge(L, call);
  if (raised) d->fault = NULL;
  lua_pop(L, 1);
  return status;
}

static Status perform(Context *owner, void *data) {
  Caller *caller = (Caller *)owner;
  Call *call = data;
  GameBox *box = call->evaluator ? call->evaluator : caller->game->box;
  Status status = FAILED;
  call->draft->fault = "the game is closed";
  if (box->box.L) status = attempt(caller, box, call, caller->observe);
  if (status == FAILED && box->box.L && box->box.misplaced)
    status = attempt(caller, box, call, true);
  if (status == ENDLESS && call->slot == SLOT_PLAY && caller->game->has_endless) {
    call->slot = SLOT_ENDLESS;
    return perform(owner, call);
  }
  if (status != FAILED) return status;
  caller->failure.box = box;
  caller->failure.fault = call->draft->fault;
  caller->failure.blames_lift = box->box.L && call->draft->hand && box->lift_file;
  caller->failure.move = call->move;
  position_copy(owner->board, caller->failure.at, call->from);
  return FAILED;
}

static Status offers(Context *context, const Cell *at, MoveSet *out) {
  Cell scratch[MAX_SIZE]; /* s:try plays on it */
  Draft draft;
  Call call = {SLOT_MOVES, &draft, at, scratch, NO_MOVE, .offers = out};
  if (crew_ask(context, perform, &call) == FAILED) return FAILED;
  context->saw_score |= draft.saw_score;
  return FINE;
}

static Status play(Context *context, const Cell *from, Cell *to, int move) {
  Draft draft;
  Call call = {move < 0 ? SLOT_REPEATED : SLOT_PLAY, &draft, from, to, .move = move};
  Status status = crew_ask(context, perform, &call);
  if (status == FAILED) return FAILED;
  /* The `endless` step has a new draft, which does not know what the move before it saw. */
  context->saw_score |= draft.saw_score || call.slot == SLOT_ENDLESS;
  context->laps = draft.laps;
  context->reason = draft.reason;
  context->by_score = draft.by_score;
  return status;
}

static Status evaluate(const Evaluator *evaluator, Context *context, const Cell *at,
                       double *value) {
  Cell scratch[MAX_SIZE];
  Draft draft;
  GameBox *box = ((const ScriptEvaluator *)evaluator)->box;
  return crew_ask(
      context, perform,
      &(Call){SLOT_EVALUATE, &draft, at, scratch, NO_MOVE, .evaluator = box, .value = value});
}

ScriptEvaluator script_evaluator_make(GameBox *box) {
  return (ScriptEvaluator){{evaluate, NULL}, box};
}

void referee_adjust(lua_State *L, Caller *caller, Slot slot, Cell *at) {
  Cell before[MAX_SIZE];
  Draft draft;
  position_copy(caller->context.board, before, at);
  if (perform(&caller->context, &(Call){slot, &draft, before, at, .move = NO_MOVE}) == FAILED)
    caller_raise(L, caller);
}

Context *caller_begin(Caller *caller, lua_State *L, const Game *game, Observe *observe,
                      void *observer) {
  static const Rules interpreted = {offers, play, playout_plain, playout_plain};
  caller->context = (Context){.board = &game->board,
                              .rules = game->compiled && !observe ? game->compiled : &interpreted,
                              .fallback = &interpreted,
                              .watch = *watch_of(L)};
  caller->game = game;
  caller->observe = observe;
  caller->observer = observer;
  caller->failure.box = NULL;
  return &caller->context;
}

int caller_raise(lua_State *L, const Caller *caller) {
  const Game *game = caller->game;
  const GameBox *box = caller->failure.box;
  char move[NAME_SIZE];
  if (caller->context.watch.requests->stop) {
    problem_push(L, "interrupted", "interrupted");
    return problem_raise(L);
  }
  if (!box || watch_expired(&caller->context.watch))
    return problem_fail(L, "time", "ran out of time");

  if (!caller->failure.fault) {
    box_push_problem(&box->box, L);
  } else {
    problem_push(L, "script", caller->failure.fault);
    lua_newtable(L);
    lua_setfield(L, -2, "callers");
    if (caller->failure.blames_lift) set_string(L, "file", box->lift_file);
    if (caller->failure.blames_lift) set_integer(L, "line", box->lift_line);
  }
  if (box == game->box && !field_flag(L, -1, "file")) set_string(L, "file", game->file);
  set_flag(L, box == game->box ? "in_rules" : "in_evaluation", true);
  position_push(L, game, caller->failure.at);
  lua_setfield(L, -2, "position");
  if (caller->failure.move >= 0) set_string(L, "move", move_name(game, caller->failure.move, move));
  return problem_raise(L);
}
