/* Lua's tables, for generated C: frozen ones as arrays, and room for those that a call makes. */
#ifndef SOWER_LUA_TABLES_H
#define SOWER_LUA_TABLES_H

#include "rules/lua_numbers.h"

/* The fields of a frozen table whose keys are the integers from `low`. */
typedef struct Row {
  const Value *items;
  int64_t low;
  uint64_t count;
} Row;

INLINE Value row_get(const Row *row, int tag, int64_t key) {
  uint64_t place = (uint64_t)int_sub(key, row->low);
  return tag == INT && place < row->count ? row->items[place] : NOTHING;
}

/* The fields of a made table whose keys are the integers from -1, which is a way, to `top`. */
typedef struct List {
  int64_t top, gaps; /* `gaps` counts the nils from 1 to `top` */
} List;
enum { BEFORE_FIRST = 2 }; /* the items that have the keys -1 and 0 */

INLINE Value list_get(const List *list, const Value *items, int64_t key) {
  return (uint64_t)key + 1 <= (uint64_t)list->top + 1 ? items[key + 1] : NOTHING;
}

/* False if the key is out of range. */
INLINE bool list_set(List *list, Value *items, int room, int64_t key, Value value) {
  if (UNLIKELY((uint64_t)key + 1 > (uint64_t)room + 1)) return false;
  if (key > list->top) {
    list->gaps += key - list->top - 1;
    while (++list->top < key) items[list->top + 1] = NOTHING;
  } else if (key > 0 && items[key + 1].tag == NIL) {
    list->gaps--;
  }
  items[key + 1] = value;
  if (value.tag != NIL || key <= 0) return true;
  for (list->gaps++; list->top > 0 && items[list->top + 1].tag == NIL; list->top--) list->gaps--;
  return true;
}

/* Room for the tables, closures or cells that one instruction makes. A reference to one is the
 * site's number, with which of them it is in the upper half. Where there is only one, the C
 * compiler can keep its fields in registers. */
#define SITE(storage, id, most, named, longest)          \
  enum { count##id = most, room##id = longest };         \
  storage struct {                                       \
    List list;                                           \
    Value fields[named];                                 \
  } made##id[most];                                      \
  storage Value items##id[most][longest + BEFORE_FIRST]; \
  storage int64_t used##id = 0

#define WHICH(id, reference) (count##id > 1 ? (reference) >> 32 : 0)
#define MADE(id, reference) made##id[WHICH(id, reference)]
#define LIST(id, reference) &MADE(id, reference).list, items##id[WHICH(id, reference)]

#define MAKE(id, into)                                                   \
  if (count##id > 1 && UNLIKELY(used##id++ == count##id)) goto bail;     \
  into = VALUE(OBJECT, id + (count##id > 1 ? (used##id - 1) << 32 : 0)); \
  MADE(id, into.n) = (__typeof__(*made##id)){0};                         \
  items##id[WHICH(id, into.n)][0] = items##id[WHICH(id, into.n)][1] = NOTHING

#endif
