#include "search/net.h"

#include <math.h>
#include <stdlib.h>

enum { CACHE_LINE = 64, MIN_WIDTH = 32, MOST_WORK = 4096, MOST_WEIGHTS = 112 << 10 };

/* The saved form is 16-bit words: these, then the weights. */
enum { SAVED_WIDTH, SAVED_SEEDS, SAVED_HOLES, SAVED_PITS, SAVED_EXPERIENCE, SAVED_WEIGHTS = 7 };

/* Squaring and weighting are loops of their own, as the compiler then finds an instruction for
 * each. */
INLINE int32_t units_output(const Net *net, const uint16_t *rows, int count, int width) {
  Sums sums[MAX_WIDTH / LANES] = {{0}};
  for (int i = 0; i < count; i++) {
    const Sums *row = (const Sums *)(net->weights + (size_t)rows[i] * (size_t)width);
    _Pragma("GCC unroll 8") for (int k = 0; k < width / LANES; k++) sums[k] += row[k];
  }
  int16_t units[MAX_WIDTH];
  _Pragma("GCC unroll 8") for (int k = 0; k < width / LANES; k++)((Sums *)units)[k] = sums[k];
  const int16_t *weights = net->weights + (ptrdiff_t)ROW_OUTPUT * width,
                top = NET_CLIP * NET_ONE - 1;
  for (int j = 0; j < width; j++) {
    int16_t positive = units[j] > 0 ? units[j] : 0, clipped = positive < top ? positive : top;
    uint16_t full = (uint16_t)(clipped * 8);
    units[j] = (int16_t)((uint32_t)full * full >> 16);
  }
  int32_t output = 0;
  for (int j = 0; j < width; j++) output += units[j] * weights[j];
  return output;
}

INLINE int64_t value_of(const Net *net, const Cell *at) {
  const Board *b = net->board;
  _Alignas(CACHE_LINE) uint16_t rows[MAX_INPUTS];
  int count = net_inputs(net, at, rows);
  int64_t output = net->shape.width == 32   ? units_output(net, rows, count, 32)
                   : net->shape.width == 64 ? units_output(net, rows, count, 64)
                                            : units_output(net, rows, count, 128);
  int64_t linear = (int64_t)net->weights[WEIGHT_LEAD] * position_margin(b, at, at[b->side_at]) +
                   (int64_t)net->weights[WEIGHT_SIDE] * net_side_lead(b, at);
  return (linear * 100 * NET_ONE + output * net->unit) / ((int64_t)NET_ONE * NET_ONE);
}

int64_t net_portable_value(const Net *net, const Cell *at) { return value_of(net, at); }

static Status evaluate_portable(const Evaluator *net, Context *context, const Cell *at,
                                double *value) {
  (void)context;
  *value = (double)net_portable_value((const Net *)net, at);
  return FINE;
}

NET_WIDE static Status evaluate_wide(const Evaluator *net, Context *context, const Cell *at,
                                     double *value) {
  (void)context;
  *value = (double)value_of((const Net *)net, at);
  return FINE;
}

/* Fuller holes share the last row. */
static int hole_rows(const Board *b, NetShape shape) {
  return net_clamp(8 * shape.seeds / b->holes, 16, 56);
}

static int row_count(const Board *b, NetShape shape) {
  int numbers = b->pits - b->holes + 1 + b->marks_at - b->counters_at;
  int marks = (b->size - b->marks_at) / b->holes * b->holes;
  return FIRST_INPUT_ROW + b->holes * hole_rows(b, shape) + numbers * NUMBER_ROWS + 4 * marks;
}

static size_t weight_count(const Board *b, NetShape shape) {
  return (size_t)row_count(b, shape) * (size_t)shape.width;
}

/* Wider nets judge better, until the search slows down by more than that is worth: with the sums
 * to be done for each position, and with weights that crowd the processor's cache. */
NetShape net_shape(const Board *b, const Cell *start) {
  NetShape shape = {.width = MAX_WIDTH};
  for (int pit = 0; pit < b->pits; pit++) shape.seeds += start[pit];
  while (shape.width > MIN_WIDTH &&
         (shape.width * b->holes > MOST_WORK || weight_count(b, shape) > MOST_WEIGHTS))
    shape.width /= 2;
  return shape;
}

size_t net_bytes(const Board *b, NetShape shape) {
  return sizeof(Net) + CACHE_LINE + weight_count(b, shape) * sizeof(int16_t);
}

Net *net_make(void *memory, const Board *b, NetShape shape, uint64_t seed) {
  Net *net = memset(memory, 0, net_bytes(b, shape));
  char *after = (char *)(net + 1);
  *net = (Net){.evaluator = {net_has_wide() ? evaluate_wide : evaluate_portable, NULL},
               .board = b,
               .shape = shape,
               .rows = row_count(b, shape),
               .hole_rows = hole_rows(b, shape),
               .unit = (int)(220 * sqrt(shape.seeds + 1)),
               .weights = (int16_t *)(after + (-(uintptr_t)after & (CACHE_LINE - 1)))};
  while (shape.seeds >> net->score_shift > 2 * NUMBER_ROWS) net->score_shift++;

  /* Units must start unlike each other. Rows that are seldom picked would keep their noise, so
   * only those for a few seeds get any. */
  Random random = random_stream(seed, 0);
  int spread = (int)(0.7 * NET_ONE / sqrt(b->holes));
  for (int hole = 0; hole < b->holes; hole++) {
    int first = FIRST_INPUT_ROW + hole * net->hole_rows;
    net->first_row[SOUTH][hole] = net->first_row[NORTH][b->holes - 1 - hole] = (uint16_t)first;
    for (int i = first * shape.width; i < (first + 8) * shape.width; i++)
      net->weights[i] = (int16_t)(random_below(&random, 2 * spread + 1) - spread);
  }
  for (int j = 0; j < shape.width; j++)
    net->weights[ROW_OUTPUT * shape.width + j] = j % 2 ? NET_ONE / 5 : -NET_ONE / 5;
  net->weights[WEIGHT_LEAD] = NET_ONE;
  return net;
}

static int word_at(const unsigned char *saved, size_t index) {
  return saved[2 * index] | saved[2 * index + 1] << 8;
}

static void put_word(unsigned char *saved, size_t index, int64_t word) {
  saved[2 * index] = (unsigned char)word;
  saved[2 * index + 1] = (unsigned char)((uint64_t)word >> 8);
}

size_t net_saved_bytes(const Net *net) {
  return 2 * (SAVED_WEIGHTS + weight_count(net->board, net->shape));
}

void net_save(const Net *net, unsigned char *saved) {
  put_word(saved, SAVED_WIDTH, net->shape.width);
  put_word(saved, SAVED_SEEDS, net->shape.seeds);
  put_word(saved, SAVED_HOLES, net->board->holes);
  put_word(saved, SAVED_PITS, net->board->pits);
  for (size_t i = SAVED_EXPERIENCE; i < SAVED_WEIGHTS; i++)
    put_word(saved, i, net->experience >> 16 * (i - SAVED_EXPERIENCE));
  for (size_t i = 0; i < weight_count(net->board, net->shape); i++)
    put_word(saved, SAVED_WEIGHTS + i, net->weights[i]);
}

bool net_saved_shape(const Board *b, const unsigned char *saved, size_t bytes, NetShape *shape) {
  if (bytes / 2 < SAVED_WEIGHTS) return false;
  *shape = (NetShape){word_at(saved, SAVED_WIDTH), word_at(saved, SAVED_SEEDS)};
  if (shape->width != 32 && shape->width != 64 && shape->width != 128) return false;
  if (word_at(saved, SAVED_HOLES) != b->holes || word_at(saved, SAVED_PITS) != b->pits)
    return false;
  if (bytes != 2 * (SAVED_WEIGHTS + weight_count(b, *shape))) return false;
  /* Larger weights could overflow the output. */
  for (int j = ROW_OUTPUT * shape->width; j < FIRST_INPUT_ROW * shape->width; j++)
    if (abs((int16_t)word_at(saved, SAVED_WEIGHTS + (size_t)j)) > NET_ONE) return false;
  return true;
}

void net_restore(Net *net, const unsigned char *saved) {
  for (size_t i = SAVED_EXPERIENCE; i < SAVED_WEIGHTS; i++)
    net->experience |= (int64_t)word_at(saved, i) << 16 * (i - SAVED_EXPERIENCE);
  for (size_t i = 0; i < weight_count(net->board, net->shape); i++)
    net->weights[i] = (int16_t)word_at(saved, SAVED_WEIGHTS + i);
}
