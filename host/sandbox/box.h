/* The sandbox: a lua_State of its own for one script, with a capped allocator and one hook that
 * serves budgets, Ctrl-C and the debugger. Only plain data crosses its border. What a script may
 * use is chosen in scripts/sandbox/, and what it is for is the business of the Guest. */
#ifndef SOWER_BOX_H
#define SOWER_BOX_H

#include <lauxlib.h>

#include "os/control.h"
#include "sandbox/plain_data.h"

enum {
  CALL_BUDGET = 50000000, /* Lua instructions in a call that has no deadline of its own */
  CALL_SECONDS = 5,       /* of processor time for the same, as single instructions can be slow */
  MESSAGE_SIZE = 1024
};

/* Places in a box's registry. The sandbox's own Lua fills them by name, with `keep`. */
enum { SLOT_SERVICES = LUA_RIDX_LAST + 1, SLOT_TRACER, SLOT_SPARE, SLOT_FAILURE, FIRST_GUEST_SLOT };
#define BOX_SLOT_NAMES "services", "tracer", "spare", "failure"

typedef struct Guest {
  size_t size;                   /* of its own struct, which starts with a Box */
  const char *const *slots;      /* BOX_SLOT_NAMES, its own, then NULL */
  const char *glue;              /* a script of its own, which is never named as a caller */
  void (*furnish)(lua_State *L); /* adds to the services on top */
  Cross *cross;                  /* copies its own userdata into a box */
} Guest;

typedef struct Box {
  lua_State *L;     /* NULL once closed */
  lua_State *spare; /* for a call made while the debugger has L stopped in its hook */
  lua_State *host;  /* the trusted state's main thread */
  const Guest *guest;
  Control *control;
  Watch watch; /* of the call in progress */
  size_t used, cap;
  int depth;      /* calls in progress */
  int ticks;      /* hook calls since the outermost began */
  double started; /* processor time at the second of them */
  bool budgeted, tracing;
  bool halted;     /* the script must stop; nothing inside can catch this */
  bool unwinding;  /* nor this: the guest is leaving the call, by raising nil or an error */
  bool rehearsing; /* the guest says that the lines now running are not for the debugger */
  bool misplaced;  /* the last error named the wrong line; a watched call names the right one */
} Box;

#define BOX_TYPE "sower.sandbox"
enum { HANDLER_VALUE = 1, GUEST_VALUE, GUEST_EXTRA }; /* user values of a box */

static inline Box *box_of(lua_State *L) { return *(Box **)lua_getextraspace(L); }

/* limits.c */

/* The lua_Alloc of a box, whose user data is the Box. */
void *box_allocate(void *data, void *block, size_t old_size, size_t size);
/* Looks at the limits every `count` instructions. */
void box_set_hook(Box *box, int count);
/* Looks at them now, and raises if one has been reached. */
int box_poll(lua_State *L);

/* The thread to push a call onto, with the message handler pushed. Unless it is `watched`, the call
 * may start with no hook. Does not raise. */
lua_State *box_begin(Box *box, bool budgeted, bool watched);
/* Calls the function pushed since box_begin. Leaves its results in their place, or else a message,
 * whose problem is in SLOT_FAILURE. Does not raise. */
int box_run(Box *box, lua_State *L, const Watch *watch, int arguments, int results);

/* blame.c */

/* The message handler: makes the error a problem that names the script's own lines. */
int box_blame(lua_State *L);
/* Pushes onto `to` the problem of the last call that failed. Raises on `to` only. */
void box_push_problem(const Box *box, lua_State *to);

/* border.c */

/* Raises unless the value is a box that is still open. */
Box *box_check(lua_State *L, int index);
/* From inside a box: runs `function` protected in the trusted state, with the box's handler,
 * `data` and its GUEST_VALUE as arguments. The results stay on box->host above the returned index.
 * Raises. */
int box_ask(lua_State *L, lua_CFunction function, void *data);
/* Adds `sandbox` to the table on top. */
void box_open(lua_State *L, const Guest *guest);

#endif
