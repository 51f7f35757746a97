#include "game/refusal.h"

#include <stdio.h>

#include "game/notation.h"
#include "game/referee.h"
#include "os/problem.h"

typedef struct Objection {
  int hole;
  char why[MESSAGE_SIZE];
} Objection;

static void hear_objection(Draft *d, const Event *event) {
  Objection *objection = d->observer;
  if (event->kind == EVENT_forbid && event->from == objection->hole && d->why && !objection->why[0])
    snprintf(objection->why, sizeof objection->why, "%s", d->why);
}

/* Each lap is compared with the first, and with one kept at doubling intervals (Brent's method). */
typedef struct Cycle {
  struct {
    Cell at[MAX_SIZE];
    Event event;
    int lap;
  } kept[2];
  int period;
} Cycle;

static void look_for_cycle(Draft *d, const Event *event) {
  if (event->kind != EVENT_lap) return;
  Cycle *cycle = d->observer;
  for (int i = 0; i < 2 && !cycle->period; i++) {
    int lap = cycle->kept[i].lap;
    if (lap && memcmp(&cycle->kept[i].event, event, sizeof *event) == 0 &&
        position_equal(d->board, cycle->kept[i].at, d->at))
      cycle->period = d->laps - lap;
    if (lap == 0 || (i == 1 && d->laps >= 2 * lap)) {
      position_copy(d->board, cycle->kept[i].at, d->at);
      cycle->kept[i].event = *event;
      cycle->kept[i].lap = d->laps;
    }
  }
}

static const char *why_played_wrong(lua_State *L, const Game *game, const Cell *at, int move) {
  Cell after[MAX_SIZE];
  Cycle cycle = {.period = 0};
  Caller caller;
  Context *context = caller_begin(&caller, L, game, look_for_cycle, &cycle);
  Status status = context->rules->play(context, at, after, move);
  if (status == FAILED) caller_raise(L, &caller);
  if (status == REFUSED) return game->box->why;
  if (cycle.period)
    return lua_pushfstring(L, "its sowing is endless: the board repeats after %d laps",
                           cycle.period);
  return "its sowing has not ended after 10,000 laps, and so counts as endless";
}

static const char *push_title(lua_State *L, const Board *b, int side) {
  const char *name = side_name(b, side);
  return lua_pushfstring(L, "%c%s", name[0] - 'a' + 'A', name + 1);
}

static const char *why_not_offered(lua_State *L, const Game *game, const Cell *at, int move) {
  const Board *b = &game->board;
  int kind = move_kind(b, move), hole = move_index(b, move), side = at[b->side_at];
  if (kind == MOVE_PASS) return "a player may pass only with no other move";

  MoveSet offered;
  Objection objection = {.hole = kind == MOVE_WORD || hole >= b->holes ? -1 : hole};
  Caller caller;
  Context *context = caller_begin(&caller, L, game, hear_objection, &objection);
  if (context->rules->offers(context, at, &offered) == FAILED) caller_raise(L, &caller);
  if (objection.why[0]) return lua_pushstring(L, objection.why);

  bool on_offer[MOVE_KINDS] = {false}, here[MOVE_KINDS] = {false};
  for (int other; (other = moveset_pop(b, &offered)) != NO_MOVE;) {
    on_offer[move_kind(b, other)] = true;
    here[move_kind(b, other)] |= move_index(b, other) == hole;
  }
  bool may_sow = on_offer[MOVE_SOW] || on_offer[MOVE_CCW] || on_offer[MOVE_CW];
  if (kind == MOVE_WORD) return "that choice is not open now";
  if (kind == MOVE_CARRY)
    return here[kind] ? "seeds cannot be carried there" : "no seeds can be carried from there now";
  if (kind == MOVE_COUNT)
    return here[kind] ? "that count is not open now" : "that hole takes no count now";
  if (!may_sow && here[MOVE_COUNT]) return "it needs a count, after an = sign";
  if (!may_sow && here[MOVE_CARRY]) return "it needs a place to go to, after a > sign";
  if (kind == MOVE_TAKE && !on_offer[MOVE_TAKE]) return "there is no hole to take now";
  if (kind != MOVE_TAKE && !may_sow && on_offer[MOVE_TAKE]) return "a hole must be taken first";
  if (kind != MOVE_TAKE && !may_sow && on_offer[MOVE_WORD]) return "a choice must be made first";
  if (board_table(b, TABLE_MISSING)[hole]) return "that hole is out of the game";
  if (kind == MOVE_SOW && (here[MOVE_CCW] || here[MOVE_CW]))
    return "it needs a direction: + for counterclockwise, - for clockwise";
  if (kind != MOVE_TAKE && here[MOVE_SOW]) return "there is no choice of direction";
  if (kind != MOVE_TAKE && (here[MOVE_CCW] || here[MOVE_CW]))
    return "it can be sown only the other way";
  if (kind == MOVE_TAKE ? board_owner(b, hole) == side : board_lists(b, ENEMIES + side, hole))
    return lua_pushfstring(L, "that hole is %s's, and %s is to %s",
                           push_title(L, b, board_owner(b, hole)), push_title(L, b, side),
                           kind == MOVE_TAKE ? "take an enemy hole" : "move");
  if (b->closed_at && at[b->closed_at + hole]) return "that hole is closed";
  return at[hole] == 0 ? "that hole is empty" : "the rules do not offer it here";
}

int refusal_raise(lua_State *L, const Game *game, const Cell *at, int move, Status status) {
  char name[NAME_SIZE];
  const char *why = status_illegal(status) ? why_played_wrong(L, game, at, move)
                                           : why_not_offered(L, game, at, move);
  return problem_fail(L, "illegal", "%s is illegal: %s", move_name(game, move, name), why);
}
