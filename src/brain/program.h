// A compiled brain: what the compiler writes and the executor reads.
//
// Nodes lie in one array, each followed by its descendants. Subtrees are inlined and every decorator is a node of its
// own, so the executor meets only a few small kinds. Whatever can be known at load is settled there: where each node's
// memory lies, where each key is read from, and the state and reason that each leaf reports.
#pragma once

#include "brain/brain.h"

enum {
    MOST_NODES = 4096, ///< With subtrees inlined, and counting each decorator and service.
    MOST_DEPTH = 128,  ///< Counted in the same way, plus one for each subtree. It bounds all recursion.
    MOST_TESTS = 8192,
    MOST_KEYS = 1024,
    MOST_MEMORY = 32 * 1024,
    MOST_BOUND_SETTINGS = 512, ///< The largest record, in bytes, that can have a setting bound to a key.
};

/// What a number holds where `forever` was written.
enum { FOREVER = -1 };

typedef enum bank { BANK_BLACKBOARD, BANK_FACTS, BANK_SETTINGS, BANK_LITERALS, BANK_COUNT } bank;

/// Where a value is, and its type.
typedef struct operand {
    uint32_t offset;
    uint8_t bank;
    uint8_t kind; ///< A foe_field_kind.
} operand;

/// A setting that takes its value from a key.
typedef struct binding {
    operand from;
    const foe_field* field;
} binding;

/// A decorator's number.
typedef struct quantity {
    const binding* bound; ///< Null if it is constant.
    float constant;
} quantity;

/// One use of a task, condition or service.
typedef struct leaf_call {
    const node_type* type;
    const void* settings;
    const binding* bindings;
    int binding_count;
} leaf_call;

typedef enum test_operation {
    TEST_BOOL,
    TEST_FLOAT_LESS,
    TEST_FLOAT_AT_MOST,
    TEST_NUMBER_LESS, ///< For any mix of floats and integers.
    TEST_NUMBER_AT_MOST,
    TEST_NUMBER_EQUAL,
    TEST_BOOL_EQUAL,
    TEST_WORD_EQUAL, ///< Names and choices.
    TEST_ACTOR_EQUAL,
    TEST_RANGE_EQUAL,
    TEST_VECTOR_EQUAL,
    TEST_NAME_WITHIN,
    TEST_CALL,
} test_operation;

/// The index of the test to make next, or one of the two answers.
typedef uint16_t test_target;
enum { ANSWER_FALSE = UINT16_MAX - 1, ANSWER_TRUE = UINT16_MAX };

/// A row of the jump table. `all`, `any` and `not` exist only as the targets.
typedef struct condition_test {
    uint8_t operation;
    test_target if_true, if_false;
    union {
        struct {
            operand left, right;
        };
        const leaf_call* call;
    };
} condition_test;

typedef enum ending { ENDING_SUCCESS, ENDING_FAILURE, ENDING_ABORT } ending;

/// A node's `if` and `cooldown`, which together say whether it is open.
typedef struct guard_details {
    test_target condition;
    bool aborts_self, aborts_lower_priority;
    uint8_t cooldown_after; ///< A bit for each ending.
    uint16_t ready_at;      ///< Where the cooldown's deadline is kept. Zero if there is no cooldown.
    quantity cooldown;
} guard_details;

/// A guard that a selector tests while a later child runs: one that aborts lower priorities, or that stands above one.
typedef struct watch {
    uint16_t guard, child; ///< Counted from the selector.
    uint16_t end;          ///< The first watch that is not beneath this one.
    // Copied from the guard, since a selector reads these on every think.
    test_target condition;
    uint16_t ready_at;
    bool aborts;
} watch;

typedef struct node_kind node_kind;

typedef struct brain_node {
    const node_kind* kind;
    uint16_t span; ///< How many nodes it and its descendants take up.
    uint16_t memory, memory_size;
    foe_name state, reason;
    union {
        leaf_call task;
        struct {
            leaf_call call;
            quantity every, jitter;
        } service;
        guard_details guard;
        quantity amount; ///< Of a chance, time limit, repeat or retry.
        struct {
            const watch* watches;
            int watch_count;
        } selector;
        struct {
            const quantity* weights;
            int child_count;
        } random;
        bool waits_for_background;
        bool forces_success;
    };
} brain_node;

/// What only people need to know of a node.
typedef struct node_source {
    foe_place place;
    const char* name;      ///< Its label, or null.
    const char* condition; ///< Its `if` in words, or null.
} node_source;

typedef struct blackboard_key {
    foe_name name; ///< As declared, or "subtree/N/key" for a private key of the Nth subtree that was inlined.
    operand at;
} blackboard_key;

/// An agent's memory starts with what outlives a branch: this flag, the blackboard and the cooldowns.
/// The nodes' own memory follows, and is zero wherever no node is running.
enum { ROOT_IS_RUNNING = 0 };

struct brain {
    const brain_node* nodes;
    const condition_test* tests;
    const uint8_t* literals;
    const name_table* names;

    foe_name name;
    uint32_t memory_size, lasting_size;
    const uint8_t* initial_memory; ///< `lasting_size` bytes.
    const blackboard_key* keys;
    const node_source* sources; ///< One for each node.
    int key_count, node_count;
};

static inline const brain_node* next_sibling(const brain_node* node)
{
    return node + node->span;
}
