/* What generated C is written in: the position as rules see it, and the frame of each function.
 * The generated file defines `board` and the upper-case settings, then includes this.
 * Any call that goes wrong jumps to `bail`, which hands it to the interpreter from the start. */
#include "rules/lua_tables.h"
#include "rules/playout.h"
#include "rules/weighted.h"

/* Lua names a side by a string, which is its hash here. -1 is nil. */
static const int64_t side_words[MAX_SEATS] = {SIDE_WORDS};
INLINE int64_t side_word(int side) {
  if (side < 0) return 0;
  return board.seats > 2 ? side_words[side] : side == SOUTH ? side_words[SOUTH] : side_words[NORTH];
}
INLINE int side_of(int64_t word) {
  for (int side = 2; side < board.seats; side++)
    if (word == side_words[side]) return side;
  return word == side_words[1];
}
INLINE bool is_side(int tag, int64_t word) {
  return tag == STRING && (word == side_words[0] || side_of(word) > 0);
}

/* `joined` is the object that stands for every string made as the game runs. */
INLINE bool is_reason(int tag, int64_t n, int64_t joined) {
  return tag == NIL || tag == STRING || (tag == OBJECT && n == joined);
}

static __attribute__((constructor)) void on_load(void) { laps_fill(&board); }

/* Each round of a loop burns as much fuel as the loop has instructions. The fuel is well within the
 * interpreter's budget, so it is always the interpreter that finds a call too long. */
#define BURN(span) \
  if (UNLIKELY((fuel -= (span)) < 0)) goto bail

INLINE bool all_on_track(const Draft *d, int list) {
  return board_entry(&board, TABLE_COVERS, d->side) >> list & 1;
}

/* One bit for each lane of vector `i` whose next pit holds from `low` to `high` seeds. The track is
 * a constant, so this folds to a few shifts. */
INLINE unsigned next_in_range(const Draft *d, int i, Cell low, Cell high) {
  int route = board_route(d->side, board.way);
  unsigned here = lanes_bits((LANES_AT(d->at, i) >= low) & (LANES_AT(d->at, i) <= high));
  unsigned rightward = 0, leftward = 0, bits = 0;
  _Pragma("GCC unroll 16") for (int lane = 0; lane < LANES; lane++) {
    int place = board_table(&board, TABLE_PLACE + route)[i * LANES + lane];
    if (place == OFF_TRACK) continue;
    int next = board_table(&board, TABLE_RING + 2 * route)[place + 1], next_lane = next - i * LANES;
    if (next / LANES != i)
      bits |= (unsigned)((d->at[next] >= low) & (d->at[next] <= high)) << lane;
    else if (next_lane == lane + 1)
      rightward |= 1u << lane;
    else if (next_lane == lane - 1)
      leftward |= 1u << lane;
    else
      bits |= (here >> next_lane & 1) << lane;
  }
  return bits | (here >> 1 & rightward) | (here << 1 & leftward);
}

/* Offers a move of this kind from each of a side's holes that holds from `low` to `high` seeds,
 * and whose next pit holds from `next_low` to `next_high`. */
INLINE void offer_range(Draft *d, int side, int kind, Cell low, Cell high, Cell next_low,
                        Cell next_high) {
  FOR_VECTORS_OF(&board, side, i) {
    Lanes seeds = LANES_AT(d->at, i);
    uint64_t bits = lanes_bits((seeds >= low) & (seeds <= high) & lanes_of_side(&board, side, i));
    if (next_low > 0 || next_high < INT16_MAX) bits &= next_in_range(d, i, next_low, next_high);
    int first = move_make(&board, kind, i * LANES), word = moveset_word(&board, first);
    d->offers->bits[word] |= bits << (first & 63);
    if ((first & 63) > 64 - LANES && word + 1 < board.offer_words)
      d->offers->bits[word + 1] |= bits >> (64 - (first & 63));
  }
}

typedef struct Tried {
  Draft draft;
  Cell at[POSITION_SIZE];
} Tried;

INLINE void try_begin(Tried *tried, const Draft *d) {
  tried->draft = *d;
  sow_copy(&board, tried->at, d->at);
}

INLINE void try_end(const Tried *tried, Draft *d, int *legal, int *gain) {
  int side = tried->draft.side;
  *legal = !status_illegal(d->status);
  *gain =
      *legal ? position_score(&board, d->at, side) - position_score(&board, tried->at, side) : 0;
  sow_copy(&board, d->at, tried->at);
  bool saw_score = d->saw_score;
  *d = tried->draft;
  d->saw_score = saw_score;
}

#define LOCALS(at)                         \
  Draft d = draft_begin(&board, at, side); \
  Value scratch = {0};                     \
  const Weight *weights = NULL;            \
  int fuel = FUEL, depth = 0, legal, gain

/* A routine is a function that is not inlined. It gets a copy of the Draft, so that its caller's
 * can stay in registers. It bails out by failing, and does so too if calls nest deeply. */
typedef struct Call {
  Draft draft;
  const Weight *weights;
  int fuel, depth;
} Call;
enum { MAX_NESTING = 100, BYTES_A_LEVEL = 16 << 10 };

INLINE void resume(Draft *d, const Call *call) {
  Draft after = call->draft;
  after.board = &board;
  after.at = d->at;
  after.offers = d->offers;
  *d = after;
}

#define ROUTINE(id) \
  static __attribute__((noinline)) void routine##id(Call *outer, const Value *in, Value *out)

#define CALL(id, in, out)                \
  Call call = {d, weights, fuel, depth}; \
  routine##id(&call, in, out);           \
  resume(&d, &call);                     \
  fuel = call.fuel

#define BEGIN_ROUTINE(id, size)                                    \
  ROUTINE(id) {                                                    \
    Draft d = outer->draft;                                        \
    d.board = &board;                                              \
    Value scratch = {0};                                           \
    const Weight *weights = outer->weights;                        \
    int fuel = outer->fuel, depth = outer->depth + 1, legal, gain; \
    BURN(size);                                                    \
    if (UNLIKELY(depth > MAX_NESTING)) goto bail;

#define END_ROUTINE   \
  goto leave;         \
  bail:               \
  d.status = FAILED;  \
  leave:              \
  outer->draft = d;   \
  outer->fuel = fuel; \
  }

/* Only s:try writes to a position that is being looked at. */
#define LOOK_AT(at)                            \
  Cell copy[POSITION_SIZE];                    \
  if (TRIES_MOVES) sow_copy(&board, copy, at); \
  LOCALS(TRIES_MOVES ? copy : (Cell *)at)

#define BEGIN_MOVES                                                                  \
  INLINE Status moves_as(int side, Context *context, const Cell *at, MoveSet *out) { \
    MoveSet offered;                                                                 \
    LOOK_AT(at);                                                                     \
    d.offers = &offered;                                                             \
    moveset_clear(&board, &offered);

#define END_MOVES                                                             \
  for (int i = 0; i < board.offer_words; i++) out->bits[i] = offered.bits[i]; \
  if (d.saw_score) context->saw_score = true;                                 \
  return FINE;                                                                \
  leave:                                                                      \
  bail:                                                                       \
  return moves_again(context, at, out);                                       \
  }

/* A playout has made `to` a copy of `from` already, and asks for nothing but the status. */
#define BEGIN_CHANGE(name)                                                                    \
  INLINE Status name(int side, bool in_playout, Context *context, const Cell *from, Cell *to, \
                     int move) {                                                              \
    if (!in_playout) sow_copy(&board, to, from);                                              \
    LOCALS(to);                                                                               \
    d.handed_over = move < 0;

#define END_CHANGE                                                                 \
  leave:;                                                                          \
  bool passing = move == move_pass(&board);                                        \
  Status status = draft_outcome(&d, passing);                                      \
  if (UNLIKELY(status == FAILED || (status == ENDLESS && HAS_ENDLESS))) goto bail; \
  if (UNLIKELY(status_illegal(status) && (passing || move < 0))) goto bail;        \
  if (in_playout) return status;                                                   \
  if (d.saw_score) context->saw_score = true;                                      \
  context->laps = d.laps;                                                          \
  context->reason = d.reason;                                                      \
  context->by_score = d.by_score;                                                  \
  return status;                                                                   \
  bail:                                                                            \
  return play_again(context, from, to, move);                                      \
  }

#define BEGIN_PLAY BEGIN_CHANGE(play_as) ASSUME(move >= 0);
#define END_PLAY END_CHANGE
#define BEGIN_REPEATED BEGIN_CHANGE(repeated_as)
#define END_REPEATED END_CHANGE

#define BEGIN_EVALUATE                                                              \
  INLINE Status evaluate_as(int side, const Evaluator *evaluator, Context *context, \
                            const Cell *at, double *value) {                        \
    LOOK_AT(at);                                                                    \
    weights = ((const Weighted *)evaluator)->weights;

#define END_EVALUATE                                                             \
  if (!is_number(scratch.tag) || scratch.f != scratch.f) goto bail;              \
  *value = scratch.tag == INT ? (double)scratch.n : scratch.f;                   \
  return FINE;                                                                   \
  leave:                                                                         \
  bail:                                                                          \
  return evaluator->fallback->evaluate(evaluator->fallback, context, at, value); \
  }

INLINE Status moves_again(Context *context, const Cell *at, MoveSet *out) {
  MoveSet whole; /* so that `out` does not escape, and can live in registers */
  Status status = context->fallback->offers(context, at, &whole);
  for (int i = 0; i < board.offer_words; i++) out->bits[i] = whole.bits[i];
  return status;
}

static __attribute__((cold, noinline)) Status play_again(Context *context, const Cell *from,
                                                         Cell *to, int move) {
  return context->fallback->play(context, from, to, move);
}

/* A copy for each side makes its holes and track constants. */
#define COPY_A_SIDE (SMALL_RULES && board.seats == 2)
#define BY_SIDE(function, at, ...)                                                   \
  (!COPY_A_SIDE                   ? function(position_side(&board, at), __VA_ARGS__) \
   : (at)[board.side_at] == SOUTH ? function(SOUTH, __VA_ARGS__)                     \
                                  : function(NORTH, __VA_ARGS__))

#define EXPORT_EVALUATOR                                                               \
  static Status evaluate(const Evaluator *evaluator, Context *context, const Cell *at, \
                         double *value) {                                              \
    return BY_SIDE(evaluate_as, at, evaluator, context, at, value);                    \
  }                                                                                    \
  const Evaluator sower_evaluator = {.evaluate = evaluate};

#define EXPORT_RULES                                                                              \
  static __attribute__((noinline)) Status moves(Context *context, const Cell *at, MoveSet *out) { \
    for (int i = board.offer_words; i < context->board->offer_words; i++)                         \
      ((volatile uint64_t *)out->bits)[i] = 0;                                                    \
    return BY_SIDE(moves_as, at, context, at, out);                                               \
  }                                                                                               \
  static __attribute__((noinline)) Status play(Context *context, const Cell *from, Cell *to,      \
                                               int move) {                                        \
    if (board.repeats && UNLIKELY(move < 0))                                                      \
      return repeated_as(position_side(&board, from), false, context, from, to, move);            \
    return BY_SIDE(play_as, from, false, context, from, to, move);                                \
  }                                                                                               \
  static Status survey(Context *context, Playout *game, int limit) {                              \
    return playout_survey(&board, context, game, limit);                                          \
  }                                                                                               \
  INLINE Status play_on(int side, Context *context, const Cell *from, Cell *to, int move) {       \
    return play_as(side, true, context, from, to, move);                                          \
  }                                                                                               \
  static Status playout(Context *context, Playout *game, int limit) {                             \
    if (!SMALL_RULES) return survey(context, game, limit);                                        \
    return playout_loop(&board, moves_as, play_on, COPY_A_SIDE, context, game, limit, false);     \
  }                                                                                               \
  const Rules sower_rules = {.offers = moves, .play = play, .playout = playout, .survey = survey};
