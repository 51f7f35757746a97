#include "game/notation.h"

#include <stdio.h>
#include <stdlib.h>
#include <strings.h>

const char *result_name(const Board *b, int result) {
  return result == PLAYING ? NULL : result == DRAWN ? "draw" : side_name(b, result_winner(result));
}

const char *pit_name(const Board *b, int pit, char text[NAME_SIZE]) {
  int column = pit % b->columns, row = pit / b->columns + 1, extra = pit - b->holes;
  if (extra >= 0 && pit == b->out_at)
    snprintf(text, NAME_SIZE, "out");
  else if (extra >= 0)
    snprintf(text, NAME_SIZE, "%s %s", side_name(b, extra % b->seats),
             extra < b->seats ? "store" : "reserve");
  else if (column < 26)
    snprintf(text, NAME_SIZE, "%c%d", 'a' + column, row);
  else
    snprintf(text, NAME_SIZE, "%c%c%d", 'a' + column / 26 - 1, 'a' + column % 26, row);
  return text;
}

static const char *const own_pits[] = {"store", "reserve"};

static const char *end_name(const Board *b, int end, char text[NAME_SIZE]) {
  return end < b->holes ? pit_name(b, end, text) : own_pits[end - b->holes];
}

const char *move_name(const Game *game, int move, char text[NAME_SIZE]) {
  static const char *const endings[] = {"", "", "+", "-"};
  const Board *b = &game->board;
  int kind = move_kind(b, move), index = move_index(b, move), detail = move_detail(b, move);
  char hole[NAME_SIZE], to[NAME_SIZE];
  if (kind == MOVE_CARRY)
    snprintf(text, NAME_SIZE, "%.8s>%.8s", end_name(b, index, hole), end_name(b, detail - 1, to));
  else if (kind == MOVE_COUNT)
    snprintf(text, NAME_SIZE, "%.8s=%d", pit_name(b, index, hole), detail);
  else if (kind >= MOVE_WORD)
    snprintf(text, NAME_SIZE, "%s", kind == MOVE_PASS ? "pass" : game->words[index].name);
  else
    snprintf(text, NAME_SIZE, "%s%.16s%s", kind == MOVE_TAKE ? "x" : "", pit_name(b, index, hole),
             endings[kind]);
  return text;
}

void line_push(lua_State *L, const Game *game, const int16_t *moves, int count) {
  char name[NAME_SIZE];
  lua_createtable(L, count, 0);
  for (int i = 0; i < count; i++) {
    lua_pushstring(L, move_name(game, moves[i], name));
    lua_rawseti(L, -2, i + 1);
  }
}

static int letter_number(char c) {
  return c >= 'a' && c <= 'z' ? c - 'a' + 1 : c >= 'A' && c <= 'Z' ? c - 'A' + 1 : 0;
}

int hole_read(const Board *b, const char *text, size_t length) {
  int column = 0, row = 0;
  size_t i = 0;
  for (; i < length && i < 2 && letter_number(text[i]); i++)
    column = column * 26 + letter_number(text[i]);
  for (; i < length && i < 5 && text[i] >= '0' && text[i] <= '9'; i++)
    row = row * 10 + text[i] - '0';
  if (i < length || column < 1 || column > b->columns || row < 1 || row > b->rows) return -1;
  return (row - 1) * b->columns + column - 1;
}

static int end_read(const Board *b, const char *text, size_t length) {
  for (int end = b->holes; end < b->carry_ends; end++) {
    const char *name = own_pits[end - b->holes];
    if (length == strlen(name) && strncasecmp(text, name, length) == 0) return end;
  }
  return hole_read(b, text, length);
}

/* a1>c2 or c1=3, where `sign` points at the > or the =. */
static int pair_read(const Board *b, const char *text, const char *sign) {
  int from = end_read(b, text, (size_t)(sign - text));
  size_t rest = strlen(sign + 1);
  if (*sign == '>') {
    int to = end_read(b, sign + 1, rest);
    return b->carry_ends && from >= 0 && to >= 0 ? move_carry(b, from, to) : -1;
  }
  if (from < 0 || from >= b->holes || !rest || strspn(sign + 1, "0123456789") != rest) return -1;
  long count = strtol(sign + 1, NULL, 10);
  return count < b->counts ? move_counted(b, from, (int)count) : -1;
}

int move_read(const Game *game, const char *text, size_t length) {
  const Board *b = &game->board;
  if (length == 0 || length != strlen(text)) return -1;
  const char *sign = strpbrk(text, ">=");
  if (sign) return pair_read(b, text, sign);
  char last = text[length - 1];
  int kind = last == '+' ? MOVE_CCW : last == '-' ? MOVE_CW : MOVE_SOW;
  /* No board is wide enough for a column "xa", so x1 is a hole and xa1 a take. */
  int hole = hole_read(b, text, length - (kind != MOVE_SOW));
  if (hole >= 0) return move_make(b, kind, hole);
  if ((text[0] == 'x' || text[0] == 'X') && (hole = hole_read(b, text + 1, length - 1)) >= 0)
    return move_make(b, MOVE_TAKE, hole);
  for (int word = 0; word < b->words; word++)
    if (strcasecmp(text, game->words[word].name) == 0) return move_make(b, MOVE_WORD, word);
  return strcasecmp(text, "pass") == 0 ? move_pass(b) : -1;
}

static void add_number(luaL_Buffer *line, const char *before, int number) {
  char digits[NAME_SIZE];
  snprintf(digits, sizeof digits, "%d", number);
  luaL_addstring(line, before);
  luaL_addstring(line, digits);
}

static void add_key(luaL_Buffer *line, const char *key) {
  luaL_addchar(line, ' ');
  luaL_addstring(line, key);
  luaL_addchar(line, '=');
}

/* A pit in one word: c1, store_s, reserve_n or out. */
static const char *pit_word(const Board *b, int pit, char text[NAME_SIZE]) {
  int extra = pit - b->holes;
  if (extra < 0 || pit == b->out_at) return pit_name(b, pit, text);
  snprintf(text, NAME_SIZE, "%s_%c", own_pits[extra / b->seats], *side_name(b, extra % b->seats));
  return text;
}

static void add_value(luaL_Buffer *line, const Board *b, int kind, int cell) {
  char name[NAME_SIZE];
  if (kind == FIELD_SIDE)
    luaL_addchar(line, *side_name(b, cell - 1));
  else if (kind == FIELD_HOLE)
    luaL_addstring(line, pit_word(b, cell - 1, name));
  else
    add_number(line, "", cell);
}

static void add_counter(luaL_Buffer *line, const Board *b, const char *key, int kind, int cell) {
  if (cell == 0) return;
  add_key(line, key);
  add_value(line, b, kind, cell);
}

static void add_mark(luaL_Buffer *line, const Board *b, const Field *mark, const Cell *values,
                     int count) {
  bool first = true;
  for (int hole = 0; hole < count; hole++) {
    char name[NAME_SIZE];
    if (!values[hole]) continue;
    if (first) add_key(line, mark->name);
    if (!first) luaL_addchar(line, ',');
    first = false;
    luaL_addstring(line, pit_word(b, hole, name));
    if (mark->kind == FIELD_SWITCH) continue;
    luaL_addchar(line, ':');
    add_value(line, b, mark->kind, values[hole]);
  }
}

const char *position_push(lua_State *L, const Game *game, const Cell *at) {
  const Board *b = &game->board;
  int result = at[b->result_at];
  char name[NAME_SIZE];
  luaL_Buffer line;
  luaL_buffinit(L, &line);
  for (int row = b->rows - 1; row >= 0; row--) {
    for (int column = 0; column < b->columns; column++)
      add_number(&line, column > 0 ? "," : "", at[row * b->columns + column]);
    if (row > 0) luaL_addchar(&line, '/');
  }
  for (int side = 0; side < b->seats; side++)
    add_number(&line, side ? "," : " ", position_score(b, at, side));
  luaL_addchar(&line, ' ');
  luaL_addchar(&line, result ? '-' : *side_name(b, at[b->side_at]));
  for (int i = 1; i <= game->counter_count; i++) {
    int counter = i % game->counter_count; /* quiet comes last */
    add_counter(&line, b, game->counters[counter].name, game->counters[counter].kind,
                at[b->counters_at + counter]);
  }
  for (int pit = b->holes + b->seats; pit < b->pits; pit++)
    add_counter(&line, b, pit_word(b, pit, name), FIELD_NUMBER, at[pit]);
  for (int mark = 0; mark < game->mark_count; mark++)
    add_mark(&line, b, &game->marks[mark], at + board_mark(b, mark, 0), b->holes);
  for (int kind = 0; kind < b->kinds; kind++)
    add_mark(&line, b, &game->kinds[kind], at + board_kind(b, kind, 0), b->pits);
  if (result == DRAWN)
    luaL_addstring(&line, " result=draw");
  else
    add_counter(&line, b, "result", FIELD_SIDE, result_winner(result) + 1);
  luaL_pushresult(&line);
  return lua_tostring(L, -1);
}
