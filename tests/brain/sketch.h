// A random brain, both as YAML for the compiler and as a plain tree for the reference interpreter.
//
// In the tree each decorator is a node above the one that it decorates, and each use of a subtree has its own copy.
#pragma once

#include "base/clock.h"
#include "base/random.h"

enum { SKETCH_NODES = 400, SKETCH_DEPTH = 80, SKETCH_CHILDREN = 6, SKETCH_TEXT = 32768, SKETCH_PARTS = 2 };
enum { FACT_COUNT = 4, EVENT_COUNT = 3, KEYS_IN_A_BRAIN = 2, SKETCH_USES = 16 };

/// Key `k` of the `use`th subtree is number `use * KEYS_IN_A_BRAIN + k`. The root is use 0.
enum { SKETCH_KEYS = SKETCH_USES * KEYS_IN_A_BRAIN, NONE = -1 };

/// The ways to end, as bits.
enum { ON_SUCCESS = 1, ON_FAILURE = 2, ON_ABORT = 4 };

typedef enum formula_kind { IS_FACT, IS_KEY, IS_NEARER, IS_ABOVE, IS_EVENT, IS_NOT, IS_ALL, IS_ANY } formula_kind;

/// Null always holds.
typedef struct formula {
    formula_kind kind;
    int value;
    const struct formula *left, *right;
} formula;

enum { TO_END_IN_SUCCESS = -1, TO_END_IN_FAILURE = -2 };

typedef struct way_out {
    int event; ///< Or NONE.
    unsigned after;
    const formula* condition;
    int to;
} way_out;

typedef enum sketch_kind {
    STEP,
    WAIT,
    SET,
    SEND,
    SELECTOR,
    SEQUENCE,
    RANDOM,
    PARALLEL,
    UTILITY,
    MACHINE,
    STATE,
    GUARD,
    CHANCE,
    SERVICE,
    FORCE,
    INVERT,
    TIME_LIMIT,
    REPEAT,
    RETRY,
} sketch_kind;

/// When a step flips its key and sends its event.
typedef enum moment { AT_NO_TIME, AT_ENTRY, AT_UPDATE, AT_EXIT } moment;

typedef struct sketch_node {
    sketch_kind kind;
    int index, depth;
    const struct sketch_node* parent;
    const struct sketch_node* children[SKETCH_CHILDREN];
    int child_count;

    int label;       ///< The innermost `state:` at or above it, or NONE.
    int use, number; ///< Which use of a subtree it is in, and which node of that brain it is.

    const formula* condition; ///< Of a guard, or the value of a set.
    bool aborts_self, aborts_lower_priority;
    unsigned cooldown_after;
    float seconds, spread; ///< A cooldown, wait, time limit or interval, and what is random in it.
    int amount;            ///< Rounds (NONE is for ever), a step's updates, or a percentage: a chance or a margin.
    bool flag;             ///< A step fails, a force succeeds, a parallel waits.

    int linger, key, event; ///< The last two may be NONE.
    moment acts_at;
    bool reads_payload;

    int weight, factor; ///< The factor counts while `favoured` holds.
    const formula* favoured;

    way_out ways[3]; ///< A state's own, or those that a machine's states share.
    int way_count, initial;
    int enter_count; ///< A state's children are its `enter` nodes, then its body, if any, then its `exit` nodes.
    bool has_body;
    bool is_marked; ///< A state whose first and last children are steps that do nothing but show where it stands.
} sketch_node;

typedef struct sketch {
    sketch_node nodes[SKETCH_NODES]; ///< The first is the root.
    formula formulas[4 * SKETCH_NODES];
    int node_count, formula_count;
    bool listens_for[EVENT_COUNT];
    int key_owners[SKETCH_KEYS]; ///< The brain that declares each, or NONE.
    bool initial_keys[SKETCH_KEYS];
    char yaml[(SKETCH_PARTS + 1) * SKETCH_TEXT];
} sketch;

void sketch_draw(sketch* self, uint64_t seed);
