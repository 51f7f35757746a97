/* Turns the plan of a board into the tables that sowing reads. */
#include "board/board.h"

static int round_up(int n, int unit) { return (n + unit - 1) / unit * unit; }

static Cell *table(const Board *b, Cell *tables, int row) {
  return tables + (ptrdiff_t)row * b->stride;
}

static void list_holes(Board *b, Cell *tables, const BoardPlan *plan) {
  int counts[3] = {0};
  for (int pit = 0; pit < b->stride; pit++) {
    table(b, tables, TABLE_INDEX)[pit] = (Cell)pit;
    table(b, tables, TABLE_OWNER)[pit] = NOBODY;
  }
  for (int hole = 0; hole < b->holes; hole++) {
    int mirrored_row = b->rows - 1 - hole / b->columns, owner = plan->owner[hole];
    table(b, tables, TABLE_OPPOSITE)[hole] = (Cell)(mirrored_row * b->columns + hole % b->columns);
    table(b, tables, TABLE_MISSING)[hole] = plan->missing[hole];
    if (plan->missing[hole]) continue;
    table(b, tables, TABLE_OWNER)[hole] = (Cell)owner;
    table(b, tables, TABLE_HOLES + EVERYBODY)[counts[EVERYBODY]++] = (Cell)hole;
    if (owner != NOBODY) table(b, tables, TABLE_HOLES + owner)[counts[owner]++] = (Cell)hole;
  }
  b->south_holes = counts[SOUTH];
  b->north_holes = counts[NORTH];
  b->all_holes = counts[EVERYBODY];
}

static const char *lay_route(Board *b, Cell *tables, const BoardPlan *plan, int side, int way) {
  int route = board_route(side, way), length = plan->track_length[side];
  Cell *place = table(b, tables, TABLE_PLACE + route);
  Cell *reach = table(b, tables, TABLE_REACH + route);
  Cell *ring = table(b, tables, TABLE_RING + 2 * route);
  if (length < 2 || length > b->holes + 2) return "a track needs two places or more, each once";
  for (int pit = 0; pit < b->stride; pit++) place[pit] = reach[pit] = OFF_TRACK;
  for (int i = 0; i < length; i++) {
    int pit = plan->track[side][way == CCW ? i : length - 1 - i];
    if (pit < 0 || pit >= b->holes + 2) return "a track holds only holes and stores";
    if (pit < b->holes && plan->missing[pit]) return "a track runs through a missing hole";
    if (place[pit] != OFF_TRACK) return "a track passes a hole twice";
    place[pit] = (Cell)i;
    ring[i] = ring[i + length] = (Cell)pit;
    if (pit / LANES >= b->vectors) b->vectors = pit / LANES + 1;
  }
  for (int i = 0; i < length; i++)
    for (int steps = length; steps > 0; steps--)
      if (board_owner(b, ring[i + steps]) == !side) reach[ring[i]] = (Cell)steps;
  return NULL;
}

static void span_track(Board *b, int mover, int *first, int *last) {
  const Cell *place = board_table(b, TABLE_PLACE + board_route(mover, CCW));
  *first = b->vectors;
  for (int pit = 0; pit < b->pits; pit++) {
    if (place[pit] == OFF_TRACK) continue;
    if (pit / LANES < *first) *first = pit / LANES;
    *last = pit / LANES;
  }
  for (int side = SOUTH; side <= EVERYBODY; side++) {
    bool covered = true;
    for (int i = 0; i < board_hole_count(b, side); i++)
      covered &= place[board_hole(b, side, i)] != OFF_TRACK;
    b->tracks_cover |= covered << (3 * mover + side);
  }
}

const char *board_build(Board *b, Cell tables[MAX_TABLES], const BoardPlan *plan) {
  int holes = plan->rows * plan->columns;
  *b = (Board){.rows = plan->rows,
               .columns = plan->columns,
               .holes = holes,
               .pits = holes + (plan->reserves ? 4 : 2),
               .players = plan->players,
               .way = plan->way,
               .counts_quiet = plan->counts_quiet,
               .repeats = plan->repeats,
               .words = plan->words,
               .offer_kinds = 5,
               .offer_words = (4 * holes + plan->words + 63) / 64,
               .south_track = plan->track_length[SOUTH],
               .north_track = plan->track_length[NORTH],
               .tables = tables};
  b->stride = round_up(b->pits, LANES);
  memset(tables, 0, sizeof(Cell) * MAX_TABLES);
  b->vectors = round_up(holes, LANES) / LANES;
  list_holes(b, tables, plan);
  for (int route = 0; route < 4; route++) {
    const char *problem = lay_route(b, tables, plan, route / 2, route % 2 ? CW : CCW);
    if (problem) return problem;
  }
  span_track(b, SOUTH, &b->south_first, &b->south_last);
  span_track(b, NORTH, &b->north_first, &b->north_last);
  /* Cells written one at a time stay out of the vectors: mixing the two stalls the processor. */
  b->side_at = b->pits > b->vectors * LANES ? b->pits : b->vectors * LANES;
  b->result_at = b->side_at + 1;
  b->counters_at = b->side_at + 2;
  b->marks_at = b->counters_at + plan->counters;
  b->closed_at = plan->closed_mark < 0 ? 0 : board_mark(b, plan->closed_mark, 0);
  b->size = round_up(board_mark(b, plan->marks, 0), 4); /* hashed eight bytes at a time */
  return NULL;
}
