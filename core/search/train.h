/* Teaches a net by self-play, for any ruleset of two players. All that changes as training goes on
 * depends on the net's experience alone, so a run may stop at any time and be taken up again. */
#ifndef SOWER_TRAIN_H
#define SOWER_TRAIN_H

#include "search/net.h"
#include "search/tables.h"

typedef struct Trainer Trainer;

/* A run of games, which ends at the first limit that it reaches. */
typedef struct Lesson {
  double until; /* on watch_now's clock; 0 for none */
  int64_t games;
  const Net *rival; /* if set, the net plays this one and learns nothing */
  Tables *tables;   /* if set, self-play takes from them what a capture leads to */
  /* Filled in: */
  int64_t played, lead; /* games, and the net's wins less its losses against the rival */
} Lesson;

size_t trainer_bytes(const Net *net, int threads);

/* Lays out a trainer in zeroed memory. It borrows `net`, and improves it in place. */
Trainer *trainer_make(void *memory, Net *net, int threads, uint64_t seed);

/* `start` is unfinished. After FAILED the net holds what it had learnt a moment before. */
Status trainer_run(Trainer *trainer, Context *context, const Cell *start, Lesson *lesson);

#endif
