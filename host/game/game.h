/* A loaded ruleset as C sees it: the board, the names of its parts, and its Rules. */
#ifndef SOWER_GAME_H
#define SOWER_GAME_H

#include "os/lua_tools.h"
#include "rules/rules.h"
#include "sandbox/box.h"

enum { NAME_SIZE = 32 };
enum { FIELD_SWITCH, FIELD_SIDE, FIELD_HOLE, FIELD_NUMBER };

/* A counter, a mark or a word. A cell holds a side or a hole plus one, so that 0 is nil. */
typedef struct Field {
  char name[NAME_SIZE];
  int min, max, kind;
} Field;

/* Rules that run in the interpreter. */
typedef struct Referee {
  Rules rules;
  struct Game *game;
  void (*observe)(Draft *, const Event *);
  void *observer;
} Referee;

typedef struct Game {
  Board board;
  Cell tables[MAX_TABLES];
  Field counters[MAX_COUNTERS], marks[MAX_MARKS], words[MAX_WORDS];
  int counter_count, mark_count;
  bool has_stuck, has_endless;
  char file[MESSAGE_SIZE];
  Box *box;
  Referee interpreted;
  Rules compiled;
  Rules *rules; /* the faster of the two */

  char why[MESSAGE_SIZE];   /* of the last refusal */
  char error[MESSAGE_SIZE]; /* of the last failure; empty once raised */
  Cell failed_at[MAX_SIZE];
  int failed_move;
  bool has_failed; /* since game:last_failure was called */
} Game;

/* User values of a game's userdata. */
enum { GAME_BOX = 1, GAME_PREPARE };

Game *game_check(lua_State *L, int index);

/* Raises whatever made some work on this game return FAILED. */
int game_raise(lua_State *L, Game *game);

/* Adds `game` to the table on top. */
void game_open(lua_State *L);

/* Methods in solving.c and survey.c */
int game_solve(lua_State *L);
int game_survey(lua_State *L);
int game_random_line(lua_State *L);

#endif
