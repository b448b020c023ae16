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
    MOST_TRANSITIONS = 8192,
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

/// A key that can be found by name while the brain runs.
typedef struct named_key {
    foe_name name;
    operand at;
    bool is_writable;
    bool is_private;            ///< To one use of a subtree.
    const char* const* choices; ///< If it is a choice.
} named_key;

typedef struct key_list {
    const named_key* items;
    int count;
} key_list;

/// One use of a task, condition, service or scorer.
typedef struct leaf_call {
    const node_type* type;
    const void* settings;
    const binding* bindings;
    int binding_count;
    const key_list*
        scope; ///< The keys that its brain declares, by the names that they have there. Null in an appraisal.
} leaf_call;

typedef struct placed_leaf {
    leaf_call call;
    foe_file_place place;
    bool is_run_once;
} placed_leaf;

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

/// A factor of a score.
typedef struct scorer {
    leaf_call call;
    test_target condition; ///< Unless it holds, the factor is 1.
    foe_name label;
} scorer;

/// What a child of `random` or `utility` is worth.
typedef struct option {
    quantity weight;
    const scorer* scorers;
    int scorer_count;
} option;

/// Where a transition leads, if not to a state.
enum { TO_SUCCESS = UINT16_MAX - 1, TO_FAILURE = UINT16_MAX };

typedef struct transition {
    foe_name event; ///< Or zero.
    uint8_t after;  ///< A bit for each ending of the state's body that it waits for, or zero.
    test_target condition;
    uint16_t to; ///< A state's node, counted from the machine's.
    foe_name to_name, reason;
    foe_file_place place;
} transition;

typedef struct machine_details {
    /// Those from any state come first, and then each state's own.
    const transition* transitions;
    int shared_count;
    uint16_t initial;
    uint16_t bookmark; ///< Where the state that it was interrupted in is kept.
} machine_details;

/// A state's children are its `enter` nodes, its body if it has one, and its `exit` nodes.
typedef struct state_details {
    foe_name name;
    int first_transition, transition_count;
    uint16_t body, exits; ///< Counted from the state. They are equal if it has no body.
} state_details;

/// Most premises are a single test with nothing depending on it, and carry that test themselves.
typedef enum premise_form { PREMISE_BOOL, PREMISE_FLOAT_LESS, PREMISE_GENERAL } premise_form;

/// One of the answers that keep a task running: see shortcuts.c.
typedef struct premise {
    test_target condition;
    uint16_t ready_at;  ///< Of a cooldown that must be over too, or zero.
    uint16_t answer_at; ///< The byte of memory that is not zero if the answer was yes.
    bool is_inverted;   ///< That byte says the opposite.
    uint8_t span;       ///< With the premises after it that matter only while its answer is yes.
    uint8_t form;
    operand left, right; ///< Unless its form is general.
} premise;

typedef struct shortcut {
    const premise* premises;
    uint16_t premise_count;
    uint16_t node; ///< One more than the task's index, or zero if it has no shortcut.
} shortcut;

typedef struct node_kind node_kind;

typedef struct brain_node {
    const node_kind* kind;
    uint16_t span; ///< How many nodes it and its descendants take up.
    uint16_t memory, memory_size;
    uint16_t to_parent; ///< How far back the node that ticks it lies, or zero for the root.
    foe_name state, reason;
    union {
        struct {
            leaf_call task;
            shortcut shortcut;
        };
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
            const option* options;
            int option_count;
            quantity margin, every; ///< Of `utility` alone.
        } choice;
        machine_details machine;
        state_details machine_state;
        bool waits_for_background;
        bool forces_success;
    };
} brain_node;

/// What only people need to know of a node.
typedef struct node_source {
    foe_file_place place;
    foe_file_place
        used_at;           ///< For a parent's child: where it stands in the parent, even if it is another brain's root.
    const char* name;      ///< Its label, or null.
    const char* condition; ///< Its `if` in words, or null.
} node_source;

typedef enum root_status { ROOT_IDLE, ROOT_RUNNING, ROOT_INTERRUPTED } root_status;

/// An agent's memory starts with what outlives a branch: this, the blackboard, cooldowns, events and bookmarks.
/// The nodes' own memory follows, and is zero wherever no node is running.
typedef struct root_memory {
    uint8_t status;    ///< A root_status.
    uint16_t shortcut; ///< The `node` of the running task's shortcut.
} root_memory;

struct brain {
    const brain_node* nodes;
    const condition_test* tests;
    const uint8_t* literals;
    const name_table* names;

    foe_name name;
    uint32_t memory_size, lasting_size;
    const uint8_t* initial_memory; ///< `lasting_size` bytes.
    uint32_t inbox;                ///< Where its event_inbox is, or zero if it has none.
    uint32_t bookmarks;            ///< Where the machines' bookmarks start. They run to `lasting_size`.
    foe_list events;               ///< The foe_name of each that it listens for.

    /// Named as declared, or "brain/N/key" for a private key of the Nth subtree that was inlined.
    key_list keys;
    key_list built_in_keys;

    const node_source* sources; ///< One for each node.
    const placed_leaf* leaves;
    int node_count, leaf_count;
    foe_list mentions;
    uint64_t fingerprint;
};

static inline const brain_node* next_sibling(const brain_node* node)
{
    return node + node->span;
}
