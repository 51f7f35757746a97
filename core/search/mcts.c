/* Monte Carlo tree search (UCT) that proves wins and losses, and keeps its tree between moves.
 * Nodes hold no positions: each descent plays its moves again. Each player plays for their own
 * win, and lots are drawn by their weights.
 *
 * With more than two seats no other search will do, and who wins a long random game says little. So
 * a playout then stops after a few turns if anyone has scored, and is judged by the gains. */
#include <math.h>
#include <stdlib.h>

#include "search/search.h"

enum { SHORT_PLAYOUT = 4 /* turns a seat */, TELLING_GAIN = 8 /* seeds */, FINE_POINTS = 32 };
enum { PLAYOUT_LIMIT = 2000, REUSE_STEPS = 4096, REUSE_PLIES = 8, FIRST_REPORT = 1024 };

typedef struct Node {
  uint32_t children, visits; /* the first child's index, or 0 before expansion */
  uint32_t points; /* for `mover`: the tree's `draw` for a draw, and twice that for a win */
  int16_t move, count;
  int8_t mover;  /* who played `move` */
  int8_t proven; /* the result under best play, or PLAYING */
  bool settled;  /* the game ended without `move` being played */
  bool is_lot;
} Node;

/* The nodes lie in one of two halves; keeping a subtree copies it to the other. */
typedef struct Memory {
  uint32_t used, half;
  Cell root[MAX_SIZE];
  Cell path[MAX_PLY][MAX_SIZE];
} Memory;

typedef struct Tree {
  Memory *memory;
  Node *nodes, *spare;
  uint32_t capacity;
  Context *context;
  Playout playout;
  Random random;
  float exploration;
  unsigned draw; /* points */
  int steps_left;
  MoveSet onward; /* root moves that do not go round in circles */
} Tree;

/* The node below `index` that stands for `wanted`, or 0. */
static uint32_t find_position(Tree *tree, uint32_t index, int ply, const Cell *at,
                              const Cell *wanted) {
  const Node *node = &tree->nodes[index];
  Cell *after = tree->memory->path[ply];
  for (uint32_t child = node->children; child < node->children + (uint32_t)node->count; child++) {
    if (!tree->nodes[child].children || tree->steps_left-- <= 0) continue;
    if (tree->context->rules->play(tree->context, at, after, tree->nodes[child].move) != FINE)
      continue;
    if (position_equal(tree->context->board, after, wanted)) return child;
    /* Our turn, then theirs: a move of ours after one of theirs has gone too far. */
    const Board *b = tree->context->board;
    bool past = after[b->side_at] != wanted[b->side_at] && ply > 0 &&
                node->mover != wanted[b->side_at] && at[b->side_at] == wanted[b->side_at];
    uint32_t found =
        past || ply + 1 == REUSE_PLIES ? 0 : find_position(tree, child, ply + 1, after, wanted);
    if (found) return found;
  }
  return 0;
}

static void move_root(Tree *tree, const Cell *root) {
  Memory *memory = tree->memory;
  uint32_t found = memory->used ? find_position(tree, 0, 0, memory->root, root) : 0, used = 1;
  tree->spare[0] = found ? tree->nodes[found] : (Node){0};
  for (uint32_t i = 0; i < used; i++) {
    Node *node = &tree->spare[i];
    if (!node->children) continue;
    memcpy(tree->spare + used, tree->nodes + node->children, (size_t)node->count * sizeof(Node));
    node->children = used;
    used += (uint32_t)node->count;
  }
  tree->nodes = tree->spare;
  memory->half = !memory->half;
  memory->used = used;
  position_copy(tree->context->board, memory->root, root);
}

static Status expand(Tree *tree, Node *node, const Cell *at) {
  const Board *b = tree->context->board;
  Cell after[MAX_SIZE];
  MoveSet offered;
  if (tree->context->rules->offers(tree->context, at, &offered) == FAILED) return FAILED;
  int left = moveset_count(b, &offered), count = 0;
  bool is_lot = moveset_weight(b, &offered);
  if (tree->memory->used + (uint32_t)left + 1 > tree->capacity) return FINE;
  Node *children = tree->nodes + tree->memory->used;
  for (; left > 0 || count == 0; left--) {
    int move =
        left > 0 ? moveset_nth(b, &offered, random_below(&tree->random, left)) : move_pass(b);
    if (left > 0) moveset_remove(b, &offered, move);
    Status status = tree->context->rules->play(tree->context, at, after, move);
    if (status == FAILED) return FAILED;
    if (!status_illegal(status))
      children[count++] = (Node){.move = (int16_t)move,
                                 .mover = (int8_t)at[b->side_at],
                                 .proven = (int8_t)after[b->result_at],
                                 .settled = status == SETTLED,
                                 .is_lot = is_lot && left > 0};
  }
  node->children = tree->memory->used;
  node->count = (int16_t)count;
  tree->memory->used += (uint32_t)count;
  return FINE;
}

static unsigned points_for(int side, int result) {
  return result == DRAWN ? 1 : 2 * (result == result_won_by(side));
}

static bool is_lost(const Node *node) {
  return node->proven && !points_for(node->mover, node->proven);
}

/* A node is proven once the mover has a winning child, or all children are proven and the mover's
 * best ones agree. Chance has no wishes, so all of its children must agree. */
static void prove(const Tree *tree, Node *node) {
  const Node *children = tree->nodes + node->children;
  int win = result_won_by(children->mover);
  unsigned results = 0;
  for (int i = 0; i < node->count; i++) results |= 1u << children[i].proven;
  if (!children->is_lot && results >> win & 1) results = 1u << win;
  if (!children->is_lot && results >> DRAWN & 1) results &= 1u << DRAWN | 1u << PLAYING;
  node->proven = (int8_t)(results & (results - 1) ? PLAYING : __builtin_ctz(results));
}

static Node *draw_child(Tree *tree, const Node *node) {
  const Board *b = tree->context->board;
  Node *child = tree->nodes + node->children;
  MoveSet lots;
  moveset_clear(b, &lots);
  for (int i = 0; i < node->count; i++) moveset_add_if(b, &lots, child[i].move, true);
  int move = moveset_draw(b, &lots, node->count, &tree->random);
  while (child->move != move) child++;
  return child;
}

static Node *select_child(Tree *tree, const Node *node) {
  Node *children = tree->nodes + node->children, *best = children;
  if (children->is_lot) return draw_child(tree, node);
  float reach = tree->exploration * sqrtf(logf((float)node->visits + 1)), best_score = -1;
  for (Node *child = children; child < children + node->count; child++) {
    /* Where all moves lose, but to different players, each gets its turn. */
    if (is_lost(child) && best_score < 0 && child->visits < best->visits) best = child;
    if (is_lost(child)) continue;
    if (child->visits == 0) return child;
    float share = 1 / (float)child->visits,
          score = (float)child->points * share / (float)(2 * tree->draw) + reach * sqrtf(share);
    if (score > best_score) {
      best_score = score;
      best = child;
    }
  }
  return best;
}

static int gain_of(const Board *b, const Cell *from, const Cell *to, int side) {
  return position_score(b, to, side) - position_score(b, from, side);
}

/* More than a draw's points if `side` has gained more than the others have on average. */
static unsigned points_for_gain(const Board *b, const Cell *from, const Cell *to, int side) {
  int lead = 0, scale = TELLING_GAIN * (b->seats - 1);
  for (int other = 0; other < b->seats; other++)
    lead += gain_of(b, from, to, side) - gain_of(b, from, to, other);
  return (unsigned)(FINE_POINTS + (int64_t)FINE_POINTS * lead / (abs(lead) + scale));
}

static bool has_anyone_gained(const Board *b, const Cell *from, const Cell *to) {
  for (int side = 0; side < b->seats; side++)
    if (gain_of(b, from, to, side)) return true;
  return false;
}

static Status play_out(Tree *tree, const Cell *root, const Trail *start) {
  Context *context = tree->context;
  const Board *b = context->board;
  Playout *game = &tree->playout;
  if (b->seats == 2)
    return playout_run(context, context->rules->playout, game, start, PLAYOUT_LIMIT);
  Status status = playout_run(context, context->rules->playout, game, start, 0);
  for (int turns = 0;
       status == FINE && !game->now->at[b->result_at] && game->moves < PLAYOUT_LIMIT;) {
    int side = game->now->at[b->side_at];
    if (turns >= SHORT_PLAYOUT * b->seats && has_anyone_gained(b, root, game->now->at)) break;
    status = context->rules->playout(context, game, 1);
    turns += game->now->at[b->side_at] != side;
  }
  return status;
}

/* One descent, one playout, and the result carried back up. */
static Status simulate(Tree *tree, const Trail *root) {
  Context *context = tree->context;
  const Board *b = context->board;
  Trail trails[MAX_PLY];
  Node *path[MAX_PLY + 1] = {tree->nodes};
  const Trail *trail = root;
  int ply = 0;
  /* An end by repetition is played out like any position, so it never becomes a proof. */
  while (ply < MAX_PLY && !path[ply]->proven && !trail->at[b->result_at]) {
    Node *node = path[ply];
    if (!node->children && (node->visits > 1 || ply == 0)) {
      if (expand(tree, node, trail->at) == FAILED) return FAILED;
      if (node->children) prove(tree, node);
    }
    if (!node->children || node->proven) break;
    path[ply + 1] = select_child(tree, node);
    if (rules_step(context, trail, tree->memory->path[ply], path[ply + 1]->move) == FAILED)
      return FAILED;
    trails[ply] = (Trail){tree->memory->path[ply], trail};
    trail = &trails[ply++];
  }

  int result = path[ply]->proven;
  const Cell *end = NULL;
  if (!result) {
    if (play_out(tree, root->at, trail) == FAILED) return FAILED;
    end = tree->playout.now->at;
    result = end[b->result_at] || b->seats > 2 ? end[b->result_at] : DRAWN;
  }
  for (int i = ply; i >= 0; i--) {
    path[i]->visits++;
    path[i]->points += result ? tree->draw * points_for(path[i]->mover, result)
                              : points_for_gain(b, root->at, end, path[i]->mover);
    if (i < ply && path[i + 1]->proven) prove(tree, path[i]);
  }
  return FINE;
}

/* A proven win first, a proven loss last, and otherwise the most visited. */
static int64_t rank(const Node *node) {
  int proof = node->proven ? (int)points_for(node->mover, node->proven) - 1 : 0;
  return proof * ((int64_t)1 << 40) + node->visits;
}

static RootMove root_move_of(const Tree *tree, const Node *node) {
  RootMove found = {.move = node->move, .visits = node->visits, .proven = node->proven};
  found.value = node->proven   ? points_for(node->mover, node->proven) / 2.0
                : node->visits ? node->points / 2.0 / tree->draw / node->visits
                               : 0.5;
  for (;;) {
    found.line[found.length++] = node->move;
    if (!node->children || tree->nodes[node->children].settled || found.length == 12) return found;
    const Node *children = tree->nodes + node->children;
    int count = node->count;
    node = children;
    for (int i = 1; i < count; i++)
      if (rank(children + i) > rank(node)) node = children + i;
  }
}

static void rank_moves(const Tree *tree, Findings *out) {
  const Node *children = tree->nodes + tree->nodes->children;
  int64_t ranks[MAX_MOVES];
  for (out->count = 0; out->count < tree->nodes->count; out->count++) {
    int place = out->count;
    const Node *child = children + out->count;
    int64_t its =
        moveset_has(tree->context->board, &tree->onward, child->move) ? rank(child) : INT64_MIN;
    for (; place > 0 && ranks[place - 1] < its; place--) {
      out->moves[place] = out->moves[place - 1];
      ranks[place] = ranks[place - 1];
    }
    out->moves[place] = root_move_of(tree, child);
    ranks[place] = its;
  }
  out->depth = out->moves[0].length;
}

Status mcts_search(void *memory, size_t bytes, Context *context, const Trail *root,
                   const Budget *budget, double exploration, Findings *out) {
  size_t fixed = (sizeof(Memory) + playout_bytes(context->board) + 7) / 8 * 8;
  size_t capacity = (bytes - fixed) / 2 / sizeof(Node);
  Tree tree = {.memory = memory,
               .capacity = capacity < INT32_MAX ? (uint32_t)capacity : INT32_MAX,
               .context = context,
               .exploration = (float)exploration,
               .draw = context->board->seats > 2 ? FINE_POINTS : 1,
               .steps_left = REUSE_STEPS};
  Node *halves = (Node *)((char *)memory + fixed);
  tree.nodes = halves + (size_t)tree.memory->half * tree.capacity;
  tree.spare = halves + (size_t)!tree.memory->half * tree.capacity;
  tree.playout = playout_make(context->board, tree.memory + 1);
  tree.random = random_stream(budget->seed, hash_position(context->board, root->at));
  tree.playout.random = random_stream(tree.random.state, 1);
  if (context->board->seats > 2)
    tree.memory->used = 0; /* its gains were counted from the last root */
  move_root(&tree, root->at);
  if (walk_legal(context, root->at, &tree.onward, false) == FAILED ||
      walk_onward(context, root, &tree.onward) == FAILED)
    return FAILED;

  const Watch *watch = &context->watch;
  out->nodes = 0;
  do {
    if (simulate(&tree, root) == FAILED || watch_expired(watch)) return FAILED;
    out->nodes++;
    if (budget->progress && out->nodes >= FIRST_REPORT && (out->nodes & (out->nodes - 1)) == 0) {
      rank_moves(&tree, out);
      if (!budget->progress(budget)) return FAILED;
    }
  } while (!tree.nodes->proven && (tree.nodes->count > 1 || budget->every_move) &&
           out->nodes != budget->nodes && tree.nodes->visits < INT32_MAX / tree.draw &&
           !watch_due(watch, budget->until));
  rank_moves(&tree, out);
  if (!budget->every_move) out->count = 1;
  return FINE;
}
