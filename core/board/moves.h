/* Moves as small integers, and sets of them.
 * A move is kind * holes + hole; words follow the four kinds, and the pass comes last. */
#ifndef SOWER_MOVES_H
#define SOWER_MOVES_H

#include "board/board.h"

enum { MOVE_SOW, MOVE_TAKE, MOVE_CCW, MOVE_CW, MOVE_WORD, MOVE_PASS };
enum { MAX_MOVES = 4 * MAX_HOLES + MAX_WORDS + 1, NO_MOVE = -1 };

INLINE int move_make(const Board *b, int kind, int index) { return kind * b->holes + index; }
INLINE int move_pass(const Board *b) { return move_make(b, MOVE_WORD, b->words); }
INLINE int move_kind(const Board *b, int move) {
  if (UNLIKELY(move == move_pass(b))) return MOVE_PASS;
  int kind = 0;
  for (int later = 1; later < b->offer_kinds; later++) kind += move >= later * b->holes;
  return kind;
}
/* The hole, or which word it is. */
INLINE int move_index(const Board *b, int move) {
  if (UNLIKELY(move == move_pass(b))) return 0;
  if (b->offer_kinds <= MOVE_WORD && (b->holes & (b->holes - 1)) == 0) return move & (b->holes - 1);
  return move - move_kind(b, move) * b->holes;
}
INLINE int move_way(const Board *b, int move) {
  int kind = move_kind(b, move);
  return kind == MOVE_SOW ? b->way : 1 - 2 * (kind == MOVE_CW);
}

typedef struct MoveSet {
  uint64_t bits[(MAX_MOVES + 63) / 64];
} MoveSet;

INLINE int moveset_word(const Board *b, int move) { return b->offer_words == 1 ? 0 : move >> 6; }
INLINE void moveset_clear(const Board *b, MoveSet *set) {
  for (int i = 0; i < b->offer_words; i++) set->bits[i] = 0;
}
INLINE void moveset_add_if(const Board *b, MoveSet *set, int move, bool wanted) {
  set->bits[moveset_word(b, move)] |= (uint64_t)wanted << (move & 63);
}
INLINE void moveset_remove(const Board *b, MoveSet *set, int move) {
  set->bits[moveset_word(b, move)] &= ~((uint64_t)1 << (move & 63));
}
INLINE bool moveset_has(const Board *b, const MoveSet *set, int move) {
  return move >> 6 < b->offer_words && (set->bits[move >> 6] >> (move & 63) & 1);
}
INLINE int moveset_count(const Board *b, const MoveSet *set) {
  int count = 0;
  for (int i = 0; i < b->offer_words; i++) count += __builtin_popcountll(set->bits[i]);
  return count;
}

/* Removes and returns the lowest move, or NO_MOVE. */
INLINE int moveset_pop(const Board *b, MoveSet *set) {
  for (int i = 0; i < b->offer_words; i++) {
    uint64_t bits = set->bits[i];
    if (!bits) continue;
    set->bits[i] = bits & (bits - 1);
    return i * 64 + __builtin_ctzll(bits);
  }
  return NO_MOVE;
}

/* The move with `n` lower ones in the set, which must hold more than `n`. */
INLINE int moveset_nth(const Board *b, const MoveSet *set, int n) {
  int i = 0;
  for (; i < b->offer_words - 1 && n >= __builtin_popcountll(set->bits[i]); i++)
    n -= __builtin_popcountll(set->bits[i]);
  uint64_t bits = set->bits[i];
#if defined(__BMI2__) && defined(__x86_64__)
  bits = __builtin_ia32_pdep_di((uint64_t)1 << n, bits);
#else
  while (n--) bits &= bits - 1;
#endif
  return i * 64 + __builtin_ctzll(bits);
}

#endif
