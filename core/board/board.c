/* Turns the plan of a board into the tables that sowing reads. */
#include "board/board.h"

static int round_up(int n, int unit) { return (n + unit - 1) / unit * unit; }

static Cell *table(const Board *b, Cell *tables, int row) {
  return tables + (ptrdiff_t)row * b->stride;
}

static bool belongs_in(int list, int owner) {
  if (list == EVERYBODY) return true;
  if (list < ENEMIES) return owner == list || owner == EVERYBODY;
  return owner != NOBODY && !belongs_in(list - ENEMIES, owner);
}

static void list_holes(Board *b, Cell *tables, const BoardPlan *plan) {
  Cell *counts = table(b, tables, TABLE_HOLE_COUNT);
  for (int pit = 0; pit < b->stride; pit++) table(b, tables, TABLE_OWNER)[pit] = NOBODY;
  for (int hole = 0; hole < b->holes; hole++) {
    int mirrored_row = b->rows - 1 - hole / b->columns, owner = plan->owner[hole];
    table(b, tables, TABLE_OPPOSITE)[hole] = (Cell)(mirrored_row * b->columns + hole % b->columns);
    table(b, tables, TABLE_MISSING)[hole] = plan->missing[hole];
    if (plan->missing[hole]) continue;
    if (owner != EVERYBODY) table(b, tables, TABLE_OWNER)[hole] = (Cell)owner;
    for (int list = 0; list < LISTS; list++) {
      if (list % MAX_SEATS >= b->seats || !belongs_in(list, owner)) continue;
      table(b, tables, TABLE_HOLES + list)[counts[list]++] = (Cell)hole;
      table(b, tables, TABLE_LISTED + list)[hole] = -1;
      uint16_t *bits = (uint16_t *)table(b, tables, TABLE_BITS);
      if (hole < 64) bits[4 * list + hole / 16] |= (uint16_t)(1u << hole % 16);
    }
  }
  b->all_holes = counts[EVERYBODY];
}

static const char *lay_route(Board *b, Cell *tables, const BoardPlan *plan, int side, int way) {
  int route = board_route(side, way), length = plan->track_length[side];
  Cell *place = table(b, tables, TABLE_PLACE + route);
  Cell *reach = table(b, tables, TABLE_REACH + route);
  Cell *ring = table(b, tables, TABLE_RING + 2 * route);
  if (length < 2 || length > b->holes + b->seats)
    return "a track needs two places or more, each once";
  for (int pit = 0; pit < b->stride; pit++) place[pit] = reach[pit] = OFF_TRACK;
  for (int i = 0; i < length; i++) {
    int pit = plan->track[side][way == CCW ? i : length - 1 - i];
    if (pit < 0 || pit >= b->holes + b->seats) return "a track holds only holes and stores";
    if (pit < b->holes && plan->missing[pit]) return "a track runs through a missing hole";
    if (place[pit] != OFF_TRACK) return "a track passes a hole twice";
    place[pit] = (Cell)i;
    ring[i] = ring[i + length] = (Cell)pit;
    if (pit / LANES >= b->vectors) b->vectors = pit / LANES + 1;
  }
  for (int i = 0; i < length; i++)
    for (int steps = length; steps > 0; steps--)
      if (board_lists(b, ENEMIES + side, ring[i + steps])) reach[ring[i]] = (Cell)steps;
  return NULL;
}

static void span_track(Board *b, Cell *tables, int mover) {
  const Cell *place = board_table(b, TABLE_PLACE + board_route(mover, CCW));
  for (int pit = 0, length = 0; pit < b->pits; pit++) {
    if (place[pit] == OFF_TRACK) continue;
    if (length == 0) table(b, tables, TABLE_FIRST)[mover] = (Cell)(pit / LANES);
    table(b, tables, TABLE_LAST)[mover] = (Cell)(pit / LANES);
    table(b, tables, TABLE_LENGTH)[mover] = (Cell)++length;
  }
  int covers = 0;
  for (int list = 0; list < LISTS; list++) {
    bool covered = true;
    for (int i = 0; i < board_hole_count(b, list); i++)
      covered &= place[board_hole(b, list, i)] != OFF_TRACK;
    covers |= covered << list;
  }
  table(b, tables, TABLE_COVERS)[mover] = (Cell)covers;
}

static const char *lay_out_position(Board *b, const BoardPlan *plan) {
  /* Cells written one at a time stay out of the vectors: mixing the two stalls the processor. */
  b->side_at = b->pits > b->vectors * LANES ? b->pits : b->vectors * LANES;
  b->result_at = b->side_at + 1;
  b->counters_at = b->side_at + 2;
  b->marks_at = b->counters_at + plan->counters;
  b->closed_at = plan->closed_mark < 0 ? 0 : board_mark(b, plan->closed_mark, 0);
  b->kinds_at = board_mark(b, plan->marks, 0);
  b->size = round_up(board_kind(b, b->kinds, 0), 4); /* hashed eight bytes at a time */
  return b->size > MAX_SIZE ? "the board is too large for so many marks and kinds of piece" : NULL;
}

const char *board_build(Board *b, Cell tables[MAX_TABLES], const BoardPlan *plan) {
  int holes = plan->rows * plan->columns, seats = plan->players > 2 ? plan->players : 2;
  int pits = holes + seats * (1 + plan->reserves) + plan->discards;
  *b = (Board){.rows = plan->rows,
               .columns = plan->columns,
               .holes = holes,
               .pits = pits,
               .players = plan->players,
               .seats = seats,
               .way = plan->way,
               .vectors = round_up(holes, LANES) / LANES,
               .stride = round_up(pits, LANES),
               .reserves_at = plan->reserves ? holes + seats : 0,
               .out_at = plan->discards ? pits - 1 : 0,
               .counts_quiet = plan->counts_quiet,
               .repeats = plan->repeats,
               .kinds = plan->kinds,
               .words = plan->words,
               .lots = plan->lots,
               .carry_ends = plan->carries ? holes + 1 + plan->reserves : 0,
               .counts = plan->counts,
               .offer_kinds = 5,
               .tables = tables};
  b->pass = (4 + b->counts) * holes + b->words + b->carry_ends * b->carry_ends;
  if (b->pass >= MAX_MOVES) return "the board is too large for its `carries` and `counts`";
  b->offer_words = (b->pass + 63) / 64;
  memset(tables, 0, sizeof(Cell) * TABLE_COUNT * (size_t)b->stride);
  for (int i = 0; i < b->kinds; i++) table(b, tables, TABLE_VALUE)[i] = (Cell)plan->value[i];
  for (int i = 0; i < b->lots; i++)
    table(b, tables, TABLE_WEIGHT)[b->words - b->lots + i] = (Cell)plan->weight[i];
  list_holes(b, tables, plan);
  for (int route = 0; route < 2 * seats; route++) {
    const char *problem = lay_route(b, tables, plan, route / 2, route % 2 ? CW : CCW);
    if (problem) return problem;
  }
  for (int side = 0; side < seats; side++) span_track(b, tables, side);
  return lay_out_position(b, plan);
}
