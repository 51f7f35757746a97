/* The bindings of nets and their training, in core/search/net.h and train.h. */
#include <stdlib.h>

#include "bind/bindings.h"
#include "game/state.h"
#include "os/problem.h"
#include "rules/crew.h"
#include "rules/walk.h"
#include "search/train.h"

#define NET_TYPE "sower.net"
#define TRAINER_TYPE "sower.trainer"

enum { TRAINER_MEMORY = 400 << 20, HABIT_MOVES = 3000, HABIT_GAME = 300 };

const Evaluator *net_check(lua_State *L, int index, const Board *board) {
  const Net *net = luaL_testudata(L, index, NET_TYPE);
  if (!net || net->board != board)
    luaL_error(L, "`net` must be what sower.net() gives for this game");
  return &net->evaluator;
}

/* The net keeps the value at `owner`, through which its board lives. */
static Net *push_net(lua_State *L, const Board *board, NetShape shape, uint64_t seed, int owner) {
  Net *net = net_make(lua_newuserdatauv(L, net_bytes(board, shape), 1), board, shape, seed);
  luaL_setmetatable(L, NET_TYPE);
  lua_pushvalue(L, owner);
  lua_setiuservalue(L, -2, 1);
  return net;
}

static int push_saved_net(lua_State *L, const Board *board, int index) {
  size_t bytes;
  const unsigned char *saved = (const unsigned char *)luaL_checklstring(L, index, &bytes);
  NetShape shape;
  if (!net_saved_shape(board, saved, bytes, &shape)) return 0;
  net_restore(push_net(L, board, shape, 0, 1), saved);
  return 1;
}

/* game:net(saved) and, in a sandbox, net(saved): nothing unless it fits the board. */
static int game_net(lua_State *L) { return push_saved_net(L, &game_check(L, 1)->board, 2); }
static int sandbox_net(lua_State *L) { return push_saved_net(L, &game_box_of(L)->game->board, 1); }

static const Trail *check_start(lua_State *L, int index, const Game *game) {
  const State *state = state_check(L, index);
  luaL_argcheck(L, state->game == game, index, "a state of another game");
  return &state->node->trail;
}

/* game:new_net(start, seed) */
static int game_new_net(lua_State *L) {
  const Game *game = game_check(L, 1);
  NetShape shape = net_shape(&game->board, check_start(L, 2, game)->at);
  push_net(L, &game->board, shape, (uint64_t)luaL_checkinteger(L, 3), 1);
  return 1;
}

/* game:habits(start): a hash of where some random games lead, which stands for how the rules
 * behave rather than for how they are written. */
static int game_habits(lua_State *L) {
  const Game *game = game_check(L, 1);
  const Board *b = &game->board;
  const Trail *start = check_start(L, 2, game);
  Playout playout = playout_make(b, lua_newuserdatauv(L, playout_bytes(b), 0));
  Caller caller;
  Context *context = caller_begin(&caller, L, game, NULL, NULL);
  uint64_t hash = 0;
  for (int64_t moves = 0; moves < HABIT_MOVES; moves += playout.moves + 1) {
    playout.random = random_stream(0, (uint64_t)moves);
    if (playout_run(context, context->rules->playout, &playout, start, HABIT_GAME) == FAILED)
      return caller_raise(L, &caller);
    const Cell *at = playout.now->at;
    for (int pit = 0; pit < b->pits; pit++) hash = hash_mix(hash + (uint64_t)at[pit] + 1);
    hash = hash_mix(hash + (uint64_t)playout.moves * 4 + (uint64_t)at[b->result_at]);
  }
  lua_pushinteger(L, (lua_Integer)hash);
  return 1;
}

/* net:evaluate(state, portable): for the side to move. */
static int net_evaluate(lua_State *L) {
  const Net *net = luaL_checkudata(L, 1, NET_TYPE);
  const State *state = state_check(L, 2);
  const Cell *at = state->node->at;
  luaL_argcheck(L, &state->game->board == net->board, 2, "a state of another game");
  if (at[net->board->result_at])
    return luaL_error(L, "there is nothing to evaluate: the game is over");
  double value;
  if (lua_toboolean(L, 3))
    value = (double)net_portable_value(net, at);
  else
    net->evaluator.evaluate(&net->evaluator, NULL, at, &value);
  lua_pushinteger(L, (lua_Integer)value);
  return 1;
}

static int net_saved(lua_State *L) {
  const Net *net = luaL_checkudata(L, 1, NET_TYPE);
  luaL_Buffer buffer;
  net_save(net, (unsigned char *)luaL_buffinitsize(L, &buffer, net_saved_bytes(net)));
  luaL_pushresultsize(&buffer, net_saved_bytes(net));
  return 1;
}

static int net_facts(lua_State *L) {
  const Net *net = luaL_checkudata(L, 1, NET_TYPE);
  lua_newtable(L);
  set_integer(L, "width", net->shape.width);
  set_integer(L, "seeds", net->shape.seeds);
  set_integer(L, "experience", net->experience);
  return 1;
}

/* Its memory comes zeroed from the system. Its user value is the net. */
typedef struct Held {
  void *memory;
  Trainer *trainer;
  const Game *game;
} Held;

static int trainer_close(lua_State *L) {
  Held *held = luaL_checkudata(L, 1, TRAINER_TYPE);
  free(held->memory);
  held->memory = NULL;
  return 0;
}

/* game:trainer(net, threads, seed, most_experience): a trainer, and how many threads it has. */
static int game_trainer(lua_State *L) {
  const Game *game = game_check(L, 1);
  Net *net = (Net *)net_check(L, 2, &game->board);
  int threads = game->compiled ? check_int(L, 3, 1, MAX_THREADS) : 1;
  uint64_t seed = (uint64_t)luaL_checkinteger(L, 4);
  lua_Integer most_experience = luaL_optinteger(L, 5, LUA_MAXINTEGER);
  if (net->experience > most_experience) net->experience = most_experience;
  while (threads > 1 && trainer_bytes(net, threads) > TRAINER_MEMORY) threads--;
  Held *held = lua_newuserdatauv(L, sizeof *held, 1);
  *held = (Held){.game = game};
  luaL_setmetatable(L, TRAINER_TYPE);
  lua_pushvalue(L, 2);
  lua_setiuservalue(L, -2, 1);
  held->memory = calloc(trainer_bytes(net, threads), 1);
  if (!held->memory) return problem_fail(L, "memory", "not enough memory to train");
  held->trainer = trainer_make(held->memory, net, threads, seed);
  lua_pushinteger(L, threads);
  return 2;
}

/* trainer:run(start, seconds, games, rival): the games played, and the net's wins less its losses
 * if it played a rival. */
static int trainer_play(lua_State *L) {
  const Held *held = luaL_checkudata(L, 1, TRAINER_TYPE);
  const Board *b = &held->game->board;
  const Cell *start = check_start(L, 2, held->game)->at;
  luaL_argcheck(L, held->memory, 1, "closed");
  luaL_argcheck(L, !start[b->result_at], 2, "the game is over");
  Lesson lesson = {.until = lua_isnil(L, 3) ? 0 : watch_now(watch_of(L)) + luaL_checknumber(L, 3),
                   .games = luaL_optinteger(L, 4, LUA_MAXINTEGER),
                   .tables = held->game->endgames,
                   .rival = lua_isnoneornil(L, 5) ? NULL : (const Net *)net_check(L, 5, b)};
  Caller caller;
  Context *context = caller_begin(&caller, L, held->game, NULL, NULL);
  if (trainer_run(held->trainer, context, start, &lesson) == FAILED)
    return caller_raise(L, &caller);
  lua_pushinteger(L, lesson.played);
  lua_pushinteger(L, lesson.lead);
  return 2;
}

void learning_open(lua_State *L, bool in_sandbox) {
  type_register(L, NET_TYPE, (luaL_Reg[]){{"evaluate", net_evaluate}, {NULL, NULL}});
  if (in_sandbox) {
    lua_pushcfunction(L, sandbox_net);
    lua_setfield(L, -2, "net");
    return;
  }
  type_register(L, NET_TYPE, (luaL_Reg[]){{"save", net_saved}, {"facts", net_facts}, {NULL, NULL}});
  type_register(L, GAME_TYPE,
                (luaL_Reg[]){{"net", game_net},
                             {"new_net", game_new_net},
                             {"habits", game_habits},
                             {"trainer", game_trainer},
                             {NULL, NULL}});
  type_register(
      L, TRAINER_TYPE,
      (luaL_Reg[]){
          {"run", trainer_play}, {"close", trainer_close}, {"__gc", trainer_close}, {NULL, NULL}});
}
