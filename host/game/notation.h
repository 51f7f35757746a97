/* Holes, moves and positions as text. Whole position lines are read in
 * scripts/sower/game/position.lua.
 */
#ifndef SOWER_NOTATION_H
#define SOWER_NOTATION_H

#include "game/game.h"

static inline const char *side_name(const Board *b, int side) { return seat_name(b->seats, side); }
/* The winner's name, "draw", or NULL while the game goes on. */
const char *result_name(const Board *board, int result);

/* These write into `text` and return it. A store is "south store", and so on. */
const char *pit_name(const Board *board, int pit, char text[NAME_SIZE]);
const char *move_name(const Game *game, int move, char text[NAME_SIZE]);

/* -1 unless the text is exactly one hole, or one move, of this game. Case does not matter. */
int hole_read(const Board *board, const char *text, size_t length);
int move_read(const Game *game, const char *text, size_t length);

/* These push a list of the moves' names, and the position line. They can raise. */
void line_push(lua_State *L, const Game *game, const int16_t *moves, int count);
const char *position_push(lua_State *L, const Game *game, const Cell *at);

#endif
