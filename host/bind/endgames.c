#include "bind/endgames.h"

#include "bind/bindings.h"
#include "game/notation.h"
#include "game/state.h"
#include "os/pages.h"
#include "rules/crew.h"
#include "search/table_builder.h"

#define TABLES_TYPE "sower.tables"

typedef struct Endgames {
  Game *game;
  Builder builder;
  Tables tables;
} Endgames;

static Endgames *check(lua_State *L) { return luaL_checkudata(L, 1, TABLES_TYPE); }

Tables *endgames_check(lua_State *L, int index, const Game *game) {
  Endgames *self = luaL_checkudata(L, index, TABLES_TYPE);
  luaL_argcheck(L, self->game == game, index, "tables of another game");
  return &self->tables;
}

/* game:tables { rules, total, quiet, uses_quiet }: with no layers yet. */
static int game_tables(lua_State *L) {
  Game *game = game_check(L, 1);
  luaL_checktype(L, 2, LUA_TTABLE);
  luaL_argcheck(
      L, game->board.pits == game->board.holes + 2 && !game->board.kinds && !game->board.lots, 1,
      "a game that cannot have tables");
  Endgames *self = lua_newuserdatauv(L, sizeof *self, 1);
  Tables *t = &self->tables;
  memset(self, 0, offsetof(Endgames, tables.ranking));
  self->game = game;
  self->builder = (Builder){.tables = t, .on_allocate = prefer_huge_pages};
  t->board = &game->board;
  t->rules = (uint64_t)field_integer(L, 2, "rules", 0, LUA_MININTEGER, LUA_MAXINTEGER);
  t->total = (int)field_integer(L, 2, "total", 0, 0, MAX_SEEDS);
  t->quiet = (int)field_integer(L, 2, "quiet", 0, 0, INT16_MAX);
  for (int i = 0; i < game->counter_count; i++)
    t->blank[i] = (Cell)(game->counters[i].min > 0 ? game->counters[i].min : 0);
  tables_begin_shape(t, game->board.players == 2, t->quiet && !field_flag(L, 2, "uses_quiet"));
  ranking_make(&t->ranking, t->board);
  luaL_setmetatable(L, TABLES_TYPE);
  lua_pushvalue(L, 1);
  lua_setiuservalue(L, -2, 1);
  return 1;
}

static int endgames_close(lua_State *L) {
  Endgames *self = check(L);
  builder_abandon(&self->builder);
  tables_keep(&self->tables, 0);
  if (self->game->endgames == &self->tables) self->game->endgames = NULL;
  return 0;
}

/* tables:serve(): lets the game's searches and training use them, until they are closed. */
static int endgames_serve(lua_State *L) {
  Endgames *self = check(L);
  self->game->endgames = &self->tables;
  return 0;
}

/* tables:map(path) */
static int endgames_map(lua_State *L) {
  static const char *const names[] = {"mapped", "absent", "foreign", "damaged"};
  Endgames *self = check(L);
  builder_abandon(&self->builder);
  lua_pushstring(L, names[tables_map(&self->tables, luaL_checkstring(L, 2))]);
  return 1;
}

static int endgames_verify(lua_State *L) {
  Endgames *self = check(L);
  builder_abandon(&self->builder);
  tables_verify(&self->tables);
  return 0;
}

/* tables:work(threads, seconds): how far the layer has come, or what stands in its way. Mapped
 * layers must have been verified. */
static int endgames_work(lua_State *L) {
#define X(name) #name,
  static const char *const obstacles[] = {OBSTACLES(X)};
#undef X
  Endgames *self = check(L);
  Builder *builder = &self->builder;
  int threads = check_int(L, 2, 1, MAX_THREADS);
  double until = watch_now(watch_of(L)) + luaL_checknumber(L, 3);
  Caller caller;
  Context *context = caller_begin(&caller, L, self->game, NULL, NULL);
  if (builder_work(builder, context, self->game->compiled ? threads : 1, until) == FAILED)
    return caller_raise(L, &caller);
  lua_newtable(L);
  set_integer(L, "percent", builder->percent);
  set_integer(L, "sweeps", builder->sweeps);
  set_integer(L, "scratch", (lua_Integer)builder->scratch);
  if (builder->obstacle) set_string(L, "obstacle", obstacles[builder->obstacle]);
  if (builder->obstacle == OBSTACLE_score || builder->obstacle == OBSTACLE_refill) {
    char move[NAME_SIZE];
    if (builder->move >= 0) set_string(L, "move", move_name(self->game, builder->move, move));
    position_push(L, self->game, builder->at);
    lua_setfield(L, -2, "position");
  }
  return 1;
}

/* tables:info(): what the layers so far hold. */
static int endgames_info(lua_State *L) {
  const Tables *t = &check(L)->tables;
  uint64_t positions = 0, exact = 0, bytes = 0;
  for (int seeds = 0; seeds < t->count; seeds++) {
    positions += tables_entries(t, seeds);
    exact += t->layers[seeds].header->exact;
    bytes += t->layers[seeds].bytes;
  }
  const Header *top = t->count ? t->layers[t->count - 1].header : NULL;
  lua_newtable(L);
  set_integer(L, "seeds", t->count - 1);
  set_integer(L, "positions", (lua_Integer)positions);
  set_integer(L, "exact", (lua_Integer)exact);
  set_integer(L, "bytes", (lua_Integer)bytes);
  set_integer(L, "shape", (lua_Integer)hash_text((const char *)&t->shape, sizeof t->shape));
  set_flag(L, "by_score", t->shape.by_score);
  set_flag(L, "sees_score", top && top->scores != SCORES_UNSEEN);
  set_flag(L, "stops_early", top && top->scores == SCORES_STOP);
  if (t->damaged) set_integer(L, "damaged", t->damaged - 1);
  return 1;
}

/* tables:size(seeds): the positions and bytes of a layer, if it turns out like the last so far. */
static int endgames_size(lua_State *L) {
  const Tables *t = &check(L)->tables;
  int seeds = check_int(L, 2, 0, MAX_RANKED_SEEDS);
  bool plain = t->count && t->layers[seeds < t->count ? seeds : t->count - 1].header->plain;
  lua_pushinteger(L, (lua_Integer)tables_entries(t, seeds));
  lua_pushinteger(L, (lua_Integer)tables_layer_bytes(t, seeds, plain));
  return 2;
}

/* tables:bytes(seeds): a layer's file. */
static int endgames_bytes(lua_State *L) {
  const Tables *t = &check(L)->tables;
  const Layer *layer = &t->layers[check_int(L, 2, 0, t->count - 1)];
  lua_pushlstring(L, (const char *)layer->header, layer->bytes);
  return 1;
}

/* tables:probe(state): nil, or the Verdict and a best move. */
static int endgames_probe(lua_State *L) {
  Endgames *self = check(L);
  const State *state = state_check(L, 2);
  luaL_argcheck(L, state->game == self->game, 2, "a state of another game");
  const Trail *trail = &state->node->trail;
  const Board *b = &self->game->board;
  Verdict verdict;
  if (trail->at[b->result_at] || !tables_probe(&self->tables, trail, &verdict)) return 0;
  Caller caller;
  int move;
  char name[NAME_SIZE];
  Context *context = caller_begin(&caller, L, self->game, NULL, NULL);
  if (tables_choose(&self->tables, context, trail, &verdict, &move) == FAILED)
    return caller_raise(L, &caller);
  lua_newtable(L);
  set_integer(L, "worst", verdict.worst);
  set_integer(L, "best", verdict.best);
  if (verdict.margins) set_integer(L, "low", verdict.entry.low);
  if (verdict.margins) set_integer(L, "high", verdict.entry.high);
  if (verdict.ends_in) set_integer(L, "ends_in", verdict.ends_in);
  if (move != NO_MOVE) set_string(L, "move", move_name(self->game, move, name));
  return 1;
}

void endgames_open(lua_State *L) {
  type_register(L, GAME_TYPE, (luaL_Reg[]){{"tables", game_tables}, {NULL, NULL}});
  type_register(L, TABLES_TYPE,
                (luaL_Reg[]){{"map", endgames_map},
                             {"verify", endgames_verify},
                             {"work", endgames_work},
                             {"info", endgames_info},
                             {"size", endgames_size},
                             {"bytes", endgames_bytes},
                             {"probe", endgames_probe},
                             {"serve", endgames_serve},
                             {"close", endgames_close},
                             {"__close", endgames_close},
                             {"__gc", endgames_close},
                             {NULL, NULL}});
}
