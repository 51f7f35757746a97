/* Builds the next layer of endgame tables, by playing every move of every position forward.
 *
 * If each move leads to a lower layer or a lower rank, one pass fills a plain layer. Otherwise the
 * pass notes the moves that stay in the layer, and sweeps over them follow. After k sweeps an entry
 * holds what can be forced in k moves, and the sweeps end at the quiet limit or when nothing
 * changes.
 */
#ifndef SOWER_TABLE_BUILDER_H
#define SOWER_TABLE_BUILDER_H

#include "search/tables.h"

/* Why a game cannot have tables, or not these. */
#define OBSTACLES(X) X(none) X(score) X(refill) X(details) X(size) X(memory)
typedef enum Obstacle {
#define X(name) OBSTACLE_##name,
  OBSTACLES(X)
#undef X
} Obstacle;

typedef struct Builder {
  Tables *tables;
  void (*on_allocate)(void *memory, size_t bytes); /* is told of each large array */
  struct Job *job;                                 /* the layer in progress, or NULL */
  int percent;                                     /* of its first pass */
  int sweeps;
  size_t scratch; /* bytes that it has needed besides its own */

  Obstacle obstacle;
  int move; /* that showed the obstacle, or a negative number, and the position before it */
  Cell at[MAX_SIZE];
} Builder;

/* Works until a layer is added, an obstacle is met, or the clock says `until`. A move that
 * contradicts the tables' shape changes it, and all layers are then dropped, to be built again. */
Status builder_work(Builder *builder, Context *context, int threads, double until);

/* Gives up the layer in progress. */
void builder_abandon(Builder *builder);

#endif
