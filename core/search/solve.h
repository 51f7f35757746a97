/* Perfect play for any ruleset. One call asks whether a position is worth at least so much, by a
 * zero-width alpha-beta search to the end of the game or to the endgame tables. */
#ifndef SOWER_SOLVE_H
#define SOWER_SOLVE_H

#include "search/memo.h"
#include "search/tables.h"

enum { MAX_SOLVE_PLY = 2000 };

/* What the questions about one game share. Each assumption is checked at every move played. */
typedef struct Solver {
  const Board *board;
  int total;      /* seeds in the game */
  int details;    /* cells of counters, marks and kinds of piece, from the quiet count on, in use */
  bool by_margin; /* values are final margins; otherwise 1, 0 or -1 for a win, draw or loss */
  bool blind;     /* the rules never look at the score, so the memo holds what is still to be won */
  bool bounded;   /* and that is no more than the seeds on the board */
  bool ranked;    /* a key's first word is the rank of the holes */
  int spans[3][2]; /* the other cells of a key: where they start, and how many */
  Memo memo;
  Ranking ranking;
} Solver;

/* Chooses the keys, once the fields before `ranked` are set. The caller then provides the memo's
 * records, zeroed. */
void solver_prepare(Solver *solver);

#define ENDINGS(X) X(answered) X(stopped) X(too_deep) X(not_by_score) X(saw_score) X(no_memory)
typedef enum Ending {
#define X(name) ENDING_##name,
  ENDINGS(X)
#undef X
} Ending;

typedef struct Question {
  int beta, threads;
  Tables *tables;                      /* verified, or NULL */
  const Evaluator *guide;              /* a net to order moves by, or NULL */
  int64_t most_nodes;                  /* or 0 */
  double until;                        /* on watch_now's clock, or 0 */
  bool (*progress)(struct Question *); /* called now and then; false stops the work */
  void *listener;

  Ending ending;
  int value; /* for the mover: a lower bound if it is at least `beta`, and otherwise an upper bound
              */
  int move;  /* that reaches a lower bound */
  _Atomic int64_t nodes;
  atomic_bool thins_out; /* some position had fewer seeds on the board than the first */
} Question;

/* FAILED if the rules fail or the watch expires. Reaching a limit of the question is FINE. */
Status solver_ask(Solver *solver, Context *context, const Trail *root, Question *question);

#endif
