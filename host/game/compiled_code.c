#include "game/compiled_code.h"

#include <dlfcn.h>

#include "game/referee.h"
#include "rules/weighted.h"

/* game:layout(): the Board's fields by name, and its tables as a list. */
static int game_layout(lua_State *L) {
  const Board *b = &game_check(L, 1)->board;
  lua_newtable(L);
#define X(name) set_integer(L, #name, b->name);
  BOARD_FIELDS(X)
#undef X
  lua_newtable(L);
  for (int i = 0; i < TABLE_COUNT * b->stride; i++) {
    lua_pushinteger(L, b->tables[i]);
    lua_rawseti(L, -2, i + 1);
  }
  return 2;
}

/* The address of `symbol` in the shared object whose path is at `index`; NULL if there is no path.
 * Pushes whether all is well, and a message or nil. Libraries stay loaded: they are small, and
 * searches may outlive the game that asked. */
static const void *find_symbol(lua_State *L, int index, const char *symbol) {
  const char *path = luaL_optstring(L, index, NULL);
  void *library = path ? dlopen(path, RTLD_NOW | RTLD_LOCAL) : NULL;
  const void *address = library ? dlsym(library, symbol) : NULL;
  lua_pushboolean(L, address || !path);
  lua_pushstring(L, address || !path ? NULL : dlerror());
  return address;
}

/* game:adopt(path): with no path, goes back to the interpreter. */
static int game_adopt(lua_State *L) {
  Game *game = game_check(L, 1);
  game->compiled = find_symbol(L, 2, "sower_rules");
  return 2;
}

/* box:evaluate_with(other, path, weights): alpha-beta in this box uses the `evaluate` of the
 * other, in its compiled form if a path is given. */
static int box_evaluate_with(lua_State *L) {
  GameBox *bot = (GameBox *)box_check(L, 1), *other = (GameBox *)box_check(L, 2);
  luaL_argcheck(L, bot->game && bot->game == other->game, 2, "attached to another game");
  luaL_argcheck(L, bot->box.depth == 0, 1, "the bot is thinking");
  lua_settop(L, 4);
  size_t count = lua_istable(L, 4) ? lua_rawlen(L, 4) : 0;
  struct {
    ScriptEvaluator interpreted;
    Weighted compiled;
    Weight weights[];
  } *both = lua_newuserdatauv(L, sizeof *both + count * sizeof(Weight), 1);
  for (size_t i = 0; i < count; i++, lua_pop(L, 1)) {
    lua_rawgeti(L, 4, (lua_Integer)i + 1);
    both->weights[i] = lua_isinteger(L, -1) ? (Weight){.n = lua_tointeger(L, -1)}
                                            : (Weight){.f = lua_tonumber(L, -1)};
  }
  lua_pushvalue(L, 2);
  lua_setiuservalue(L, -2, 1);
  both->interpreted = script_evaluator_make(other);
  bot->evaluator = &both->interpreted.evaluator;
  lua_setiuservalue(L, 1, GUEST_EXTRA);
  const Evaluator *compiled = find_symbol(L, 3, "sower_evaluator");
  if (compiled) {
    both->compiled = (Weighted){{compiled->evaluate, bot->evaluator}, both->weights};
    bot->evaluator = &both->compiled.evaluator;
  }
  return 2;
}

void compiled_code_open(lua_State *L) {
  type_register(L, GAME_TYPE,
                (luaL_Reg[]){{"layout", game_layout}, {"adopt", game_adopt}, {NULL, NULL}});
  type_register(L, BOX_TYPE, (luaL_Reg[]){{"evaluate_with", box_evaluate_with}, {NULL, NULL}});
}
