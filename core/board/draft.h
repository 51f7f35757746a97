/* A position in the making: what one call of the rules has done to it so far, and how it stopped.
 */
#ifndef SOWER_DRAFT_H
#define SOWER_DRAFT_H

#include "board/moves.h"

typedef enum Status {
  FINE,
  SETTLED, /* the game ended with no move played: its rules allow no pass here */
  REFUSED,
  ENDLESS,
  FAILED, /* a script's error, an interrupt or a deadline: give up the whole job */
  DECIDED /* within a Draft only: the rules have named the result */
} Status;

INLINE bool status_illegal(Status status) { return status == REFUSED || status == ENDLESS; }

#define EVENT_KINDS(X) \
  X(lap)               \
  X(lift) X(drop) X(capture) X(seize) X(discard) X(move) X(mark) X(turn) X(say) X(finish) X(forbid)
typedef enum EventKind {
#define X(name) EVENT_##name,
  EVENT_KINDS(X)
#undef X
} EventKind;

typedef struct Event {
  EventKind kind;
  int from, to; /* pits, or -1 */
  int count;    /* seeds */
  int detail;   /* a lap's way, a turn's side, which mark */
} Event;

typedef struct Draft Draft;
struct Draft {
  const Board *board;
  Cell *at;
  MoveSet *offers; /* only while moves are being listed */
  int side, next_side;
  int hand, laps, scored;
  Wide landed, landed_seeds; /* a pit, from 1, whose count is known without reading it; or 0 */
  bool reading;              /* the position must not change */
  bool setting_up;           /* seeds may be created */
  bool lifted;               /* the next seed to fall starts a lap */
  int crossed;               /* as a bool, gcc would not join a test of it to the test before */
  bool quiet_set, handed_over, by_score;
  bool saw_score; /* the rules have looked into a store, or taken from one */
  Status status;
  const char *fault; /* when FAILED */
  const char *why;   /* the reason that came with the primitive now running, or NULL */
  uint64_t reason;   /* hash of why the game ended */
  void (*observe)(Draft *, const Event *);
  void *observer;
};

/* The seeds that are in stores or out of the game. */
INLINE int draft_scored(const Draft *d) {
  const Board *b = d->board;
  int scored = d->at[board_store(b, SOUTH)] + d->at[board_store(b, NORTH)];
  for (int side = 2; side < b->seats; side++) scored += d->at[board_store(b, side)];
  return b->out_at ? scored + d->at[b->out_at] : scored;
}

/* Starts a Draft on `at`, where `side` is to move. */
INLINE Draft draft_begin(const Board *b, Cell *at, int side) {
  Draft d = {.board = b,
             .at = at,
             .side = side,
             .next_side = b->players == 1 ? side : board_follower(b, side)};
  d.scored = draft_scored(&d);
  return d;
}

/* Primitives return this, having set the status; their caller must look at it. */
INLINE int draft_stop(Draft *d, Status status) {
  d->status = status;
  return 0;
}
INLINE int draft_fail(Draft *d, const char *fault) {
  d->fault = fault;
  return draft_stop(d, FAILED);
}

INLINE void draft_tell(Draft *d, EventKind kind, int from, int to, int count, int detail) {
#ifdef SOWER_COMPILED
  (void)d, (void)kind, (void)from, (void)to, (void)count, (void)detail;
#else
  if (d->observe) d->observe(d, &(Event){kind, from, to, count, detail});
#endif
}

INLINE void draft_count_quiet(Draft *d, bool turn_is_over) {
  if (!d->board->counts_quiet || d->quiet_set) return;
  Cell *quiet = &d->at[d->board->counters_at];
  int longer = *quiet + (turn_is_over & (*quiet < INT16_MAX));
  *quiet = (Cell)(longer & -(draft_scored(d) <= d->scored));
}

/* What the finished Draft means to its caller. `passing` says that the move was a pass. */
INLINE Status draft_outcome(Draft *d, bool passing) {
  if (d->status != FINE && d->status != DECIDED) return d->status;
  if (UNLIKELY(d->hand)) {
    d->fault = "the move ended with seeds still in hand: s:scatter or s:drop must put them down";
    return FAILED;
  }
  if (d->status == FINE) return FINE;
  d->at[d->board->side_at] = SOUTH; /* so that equal position lines are equal positions */
  return passing && !d->handed_over ? SETTLED : FINE;
}

#endif
