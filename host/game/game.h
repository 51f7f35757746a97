/* A loaded ruleset as C sees it: the board, the names of its parts, and the sandboxes that it is
 * shown in. */
#ifndef SOWER_GAME_H
#define SOWER_GAME_H

#include "os/lua_tools.h"
#include "rules/rules.h"
#include "sandbox/box.h"

enum { NAME_SIZE = 32 };
enum { FIELD_SWITCH, FIELD_SIDE, FIELD_HOLE, FIELD_NUMBER };

/* A counter, a mark, a word or a kind of piece. A cell holds a side or a pit plus one, so that 0 is
 * nil. */
typedef struct Field {
  char name[NAME_SIZE];
  int min, max, kind;
} Field;

/* Once its rules and tables are chosen, nothing in a game changes. */
typedef struct Game {
  Board board;
  Cell tables[MAX_TABLES];
  Field counters[MAX_COUNTERS], marks[MAX_MARKS], words[MAX_WORDS], kinds[MAX_KINDS];
  int counter_count, mark_count;
  bool has_stuck, has_endless;
  char file[MESSAGE_SIZE];
  struct GameBox *box;     /* that its rule file runs in */
  const Rules *compiled;   /* NULL while it is interpreted */
  struct Tables *endgames; /* that its bots may use, or NULL */
} Game;

#define GAME_TYPE "sower.game"
enum { GAME_BOX = 1, GAME_PREPARE }; /* user values of a game */

/* The sandbox of a rule file or a bot. Its GUEST_VALUE is the game, and its GUEST_EXTRA holds the
 * evaluator. */
typedef struct GameBox {
  Box box;
  const Game *game;
  const Evaluator *evaluator; /* for a bot's alpha-beta */
  const char
      *sides[MAX_SEATS]; /* Lua keeps one copy of a short string, so these compare by address */
  Draft *draft;          /* of the call in progress */
  const char *lift_file; /* where seeds were last lifted, to blame if they stay in hand */
  int lift_line;
  char why[MESSAGE_SIZE]; /* of the last refusal */
} GameBox;

static inline GameBox *game_box_of(lua_State *L) { return (GameBox *)box_of(L); }

typedef enum Slot {
  SLOT_SELF = FIRST_GUEST_SLOT, /* the game's table */
  SLOT_S,
  SLOT_MOVES,
  SLOT_PLAY,
  SLOT_REPEATED,
  SLOT_ENDLESS,
  SLOT_END_RULES,
  SLOT_SETUP,
  SLOT_EVALUATE,
  SLOT_SEAT /* the first of MAX_SEATS, which hold their names */
} Slot;
#define GAME_SLOT_NAMES                                                                           \
  "self", "s", "moves", "play", "repeated", "endless", "end_rules", "setup", "evaluate", "seat1", \
      "seat2", "seat3", "seat4", "seat5"

Game *game_check(lua_State *L, int index);

/* "south" and so on, in a game of so many seats. */
const char *seat_name(int seats, int side);

/* Adds `game` to the table on top, and `attach` to sandboxes. */
void game_open(lua_State *L);

#endif
