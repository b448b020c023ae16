// How brains are written: a table for every map that has fixed keys. A FOE_FIELD_DATA row holds nodes, a condition or
// keys, and the compiler reads it.
#pragma once

#include <foeman/fields.h>

/// In seconds.
#define LONGEST_TIME 1e6

/// As the `choices` of a number or range, it lets `forever` be written there.
extern const char* const foe_or_forever[];

typedef enum abort_mode { ABORT_NONE, ABORT_SELF, ABORT_LOWER_PRIORITY, ABORT_BOTH } abort_mode;
typedef enum forced_result { FORCE_SUCCESS, FORCE_FAILURE } forced_result;
typedef enum parallel_finish { FINISH_ABORT, FINISH_WAIT } parallel_finish;
typedef enum awaited_result { AFTER_SUCCESS, AFTER_FAILURE, AFTER_ANY } awaited_result;

/// What a node can be, other than a task. It has one of these.
typedef struct written_body {
    const foe_data *selector, *sequence, *random, *parallel, *subtree, *machine, *utility;
} written_body;

/// What can be written beside that.
typedef struct written_decorators {
    const foe_data *condition, *cooldown, *services, *scorers;
    const char *state, *name, *tag;
    int32_t abort, force, repeat, retry;
    float chance, time_limit, weight;
    bool invert;
} written_decorators;

/// What a brain has beside its root node.
typedef struct written_brain {
    const foe_data *keys, *data;
} written_brain;

typedef struct written_cooldown {
    float time;
    foe_list after; ///< Of endings, as int32_t.
} written_cooldown;

/// What is written beside a service's name.
typedef struct written_service {
    float every, jitter;
} written_service;

typedef struct written_parallel {
    const foe_data *main, *background;
    int32_t finish;
} written_parallel;

typedef struct written_subtree {
    const char* brain;
    const foe_data* keys;
} written_subtree;

typedef struct written_transition {
    const foe_data* condition;
    const char *to, *name;
    const int32_t *after, *end; ///< An awaited_result and a forced_result, or null.
    foe_name on;
} written_transition;

typedef struct written_state {
    const foe_data *enter, *body, *exit;
    const char* state;
    foe_list transitions;
} written_state;

typedef struct written_machine {
    foe_map states;
    const char* initial;
    foe_list transitions;
} written_machine;

typedef struct written_utility {
    const foe_data* options;
    float margin, every;
} written_utility;

/// What is written beside a scorer's name, or around a gate.
typedef struct written_term {
    const foe_data* condition;
    const char* name;
} written_term;

typedef struct written_key {
    int32_t type;
    const foe_data* initial;
} written_key;

extern const foe_table foe_body_table, foe_decorators_table, foe_brain_table, foe_cooldown_table, foe_service_table;
extern const foe_table foe_parallel_table, foe_subtree_table, foe_key_table;
extern const foe_table foe_machine_table, foe_state_table, foe_transition_table;
extern const foe_table foe_utility_table, foe_scorer_table, foe_gate_table;

/// The kind of each choice of a key's `type`.
foe_field_kind foe_key_type_kind(int32_t type);

/// Such as "float", for any kind that a key can have; otherwise null.
const char* foe_key_kind_word(foe_field_kind kind);
