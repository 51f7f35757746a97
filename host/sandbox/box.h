/* The sandbox: a lua_State of its own for one rule file or bot, with a capped allocator and one
 * hook that serves budgets, Ctrl-C and the debugger. Only plain data crosses its border.
 * The libraries that a script sees are chosen in scripts/sandbox/. */
#ifndef SOWER_BOX_H
#define SOWER_BOX_H

#include <lauxlib.h>
#include <lua.h>

#include "rules/rules.h"

enum {
  RULE_BUDGET = 50000000, /* Lua instructions in one call of the rules, or in loading a file */
  RULE_SECONDS = 5,       /* of processor time for the same, as single instructions can be slow */
  TICK = 1000,            /* instructions between looks at the limits */
  MESSAGE_SIZE = 1024
};

/* Functions that the sandbox's own Lua leaves in its registry. */
typedef enum Slot {
  SLOT_SERVICES = LUA_RIDX_LAST + 1, /* the table behind box:call */
  SLOT_TRACER,
  SLOT_SPARE_THREAD,
  SLOT_SELF, /* the game's table */
  SLOT_S,
  SLOT_MOVES,
  SLOT_PLAY,
  SLOT_REPEATED,
  SLOT_ENDLESS,
  SLOT_END_RULES,
  SLOT_SETUP,
  SLOT_EVALUATE,
  SLOT_SOUTH, /* the names of the sides */
  SLOT_NORTH
} Slot;

typedef struct Box {
  lua_State *L;     /* NULL once closed */
  lua_State *spare; /* for a call made while the debugger has L stopped in its hook */
  lua_State *host;  /* the trusted state's main thread */
  size_t used, cap;
  int depth;      /* calls in progress */
  int ticks;      /* hook calls since the outermost began */
  double started; /* processor time at the second of them */
  bool budgeted, tracing, blamed;
  const char *halt;      /* why the script must stop; nothing inside can catch this */
  const char *sides[2];  /* Lua keeps one copy of a short string, so these compare by address */
  const char *lift_file; /* where seeds were last lifted, to blame if they stay in hand */
  int lift_line;
  struct Game *game;
  Draft *draft;
  Evaluator *evaluator; /* for a bot's alpha-beta */
} Box;

enum { HANDLER_VALUE = 1, GAME_VALUE, EVALUATOR_VALUE }; /* user values of a box */

static inline Box *box_of(lua_State *L) { return *(Box **)lua_getextraspace(L); }

/* Lets sandboxes use the process's ITIMER_VIRTUAL, which makes rules faster. A library must not
 * take it from its host, so it is off to begin with. fork stops the timer, and exec does not. */
void box_use_timer(bool wanted);
bool box_uses_timer(void);

/* The lua_Alloc of a box, whose user data is the Box. */
void *box_allocate(void *data, void *block, size_t old_size, size_t size);
/* Looks at the limits every `count` instructions. */
void box_set_hook(Box *box, int count);
/* Looks at them now, and raises if one has been reached. */
int box_poll(lua_State *L);

/* Raises unless the value is a box that is still open. */
Box *box_check(lua_State *L, int index);

/* The thread to push a call onto, with the message handler pushed. Does not raise. */
lua_State *box_begin(Box *box, bool budgeted);
/* Calls the function pushed since box_begin. Leaves its results, or a message, in their place.
 * Does not raise. */
int box_run(Box *box, lua_State *L, int arguments, int results);

/* Whether `message` starts with "file:line". */
bool box_names_a_line(const char *message);

/* The message handler: blames the script's own line. */
int box_blame(lua_State *L);

/* From inside a box: runs `function` protected in the trusted state, with the box's handler,
 * `data` and the attached game as its arguments. Its results stay on box->host above the returned
 * index. Raises. */
int box_ask(lua_State *L, lua_CFunction function, void *data);

/* Pushes onto `to` a copy of the values from `first` to `last` of `from`. Tables are copied raw;
 * functions become nil. Raises on `to` only, and may then leave junk on `from`. */
void plain_copy(lua_State *from, int first, int last, lua_State *to);

/* Adds `sandbox` to the table on top. */
void box_open(lua_State *L);

#endif
