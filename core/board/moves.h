/* Moves as small integers, and sets of them. A move is kind * holes + hole for the first four
 * kinds. Then come the words, the carries from pit to pit, the moves with a count, and the pass. */
#ifndef SOWER_MOVES_H
#define SOWER_MOVES_H

#include "board/hash.h"

enum { MOVE_SOW, MOVE_TAKE, MOVE_CCW, MOVE_CW, MOVE_WORD, MOVE_PASS, MOVE_CARRY, MOVE_COUNT };
enum { MOVE_KINDS = MOVE_COUNT + 1, NO_MOVE = -1 };

INLINE int move_make(const Board *b, int kind, int index) { return kind * b->holes + index; }
/* After the holes, the ends of a carry are the mover's store and the mover's reserve. */
INLINE int move_carry(const Board *b, int from, int to) {
  return move_make(b, MOVE_WORD, b->words) + from * b->carry_ends + to;
}
INLINE int move_counted(const Board *b, int hole, int count) {
  return move_carry(b, b->carry_ends, 0) + hole * b->counts + count;
}
INLINE int move_pass(const Board *b) { return b->pass; }
INLINE int move_kind(const Board *b, int move) {
  if (UNLIKELY(move == move_pass(b))) return MOVE_PASS;
  if (b->counts && move >= move_counted(b, 0, 0)) return MOVE_COUNT;
  if (b->carry_ends && move >= move_carry(b, 0, 0)) return MOVE_CARRY;
  if (b->offer_kinds > MOVE_WORD && move >= move_make(b, MOVE_WORD, 0)) return MOVE_WORD;
  if (b->offer_kinds > MOVE_CCW && move >= move_make(b, MOVE_CCW, 0))
    return MOVE_CCW + (move >= move_make(b, MOVE_CW, 0));
  return b->offer_kinds > MOVE_TAKE && move >= b->holes ? MOVE_TAKE : MOVE_SOW;
}
/* The hole, which word it is, or where a carry starts. */
INLINE int move_index(const Board *b, int move) {
  int kind = move_kind(b, move);
  if (UNLIKELY(move == move_pass(b))) return 0;
  if (b->counts && kind == MOVE_COUNT) return (move - move_counted(b, 0, 0)) / b->counts;
  if (b->carry_ends && kind == MOVE_CARRY) return (move - move_carry(b, 0, 0)) / b->carry_ends;
  if (b->offer_kinds <= MOVE_WORD && (b->holes & (b->holes - 1)) == 0) return move & (b->holes - 1);
  int index = move - kind * b->holes;
  ASSUME(index >= 0 && (index < b->holes || b->words > b->holes));
  return index;
}
/* The way of a sowing, a move's count, or where a carry ends, counted from 1. */
INLINE int move_detail(const Board *b, int move) {
  int kind = move_kind(b, move);
  if (b->counts && kind == MOVE_COUNT) return (move - move_counted(b, 0, 0)) % b->counts;
  if (b->carry_ends && kind == MOVE_CARRY) return (move - move_carry(b, 0, 0)) % b->carry_ends + 1;
  if (b->offer_kinds <= MOVE_CCW) return b->way;
  if (b->offer_kinds > MOVE_WORD && kind > MOVE_CW) return CCW;
  Wide sign = (move_make(b, MOVE_CW, 0) - 1 - move) | (b->way == CW ? move - b->holes : 0);
  return (int)(opaque(sign) >> 63) | 1; /* a branch on the way is one that no processor can guess */
}
/* 0 unless the move is a lot. */
INLINE int move_weight(const Board *b, int move) {
  int word = move - move_make(b, MOVE_WORD, 0);
  return word >= 0 && word < b->words ? board_table(b, TABLE_WEIGHT)[word] : 0;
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

/* Chance moves when all the moves on offer are lots. This is then their whole weight, else 0. */
INLINE int moveset_weight(const Board *b, const MoveSet *set) {
  if (!UNLIKELY(b->lots)) return 0;
  int weight = 0, lots = 0;
  for (int word = b->words - b->lots; word < b->words; word++) {
    int move = move_make(b, MOVE_WORD, word), is_offered = moveset_has(b, set, move);
    weight += is_offered * move_weight(b, move);
    lots += is_offered;
  }
  return lots == moveset_count(b, set) ? weight : 0;
}

/* One of the set's `count` moves at random: lots by their weights, and other moves equally. */
INLINE int moveset_draw(const Board *b, const MoveSet *set, int count, Random *random) {
  int weight = moveset_weight(b, set);
  if (!weight) return moveset_nth(b, set, random_below(random, count));
  int move = move_make(b, MOVE_WORD, 0) - 1;
  for (int ticket = random_below(random, weight); ticket >= 0;)
    if (moveset_has(b, set, ++move)) ticket -= move_weight(b, move);
  return move;
}

#endif
