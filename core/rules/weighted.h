/* A compiled evaluation reads its bot's numeric options as data, so bots can share one file. */
#ifndef SOWER_WEIGHTED_H
#define SOWER_WEIGHTED_H

#include "rules/rules.h"

/* The compiled code knows which of the two each is. */
typedef union Weight {
  int64_t n;
  double f;
} Weight;

typedef struct Weighted {
  Evaluator evaluator;
  const Weight *weights;
} Weighted;

#endif
