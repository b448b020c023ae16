// One agent with a small vocabulary of leaves that write down what happens to them.
//
// Tasks:      act: x      runs for `thinks` updates (or for ever), then succeeds unless it `fails`; an abort takes
//                         `linger` more thinks. It reports the state `shows`, if given.
//             win: x, lose: x   end at once.
//             walk: x     is `act` with the state "walking".
//             probe       keeps the settings of its latest call in `seen`, and runs for ever.
// Conditions: pick: key   writes 7 to the key, and holds if the fact `a` does.
//             above: n    holds if the fact `distance` is more than n.
// Services:   note: x, and bracket: x, which also notes its exit as -x
//
// In the trace, `+x` is an entry, `x:ok`, `x:failed`, `x:aborted` and `x:interrupted` are exits, `~x` is a service,
// and `x>y` is a transition.
#pragma once

#include "brain/brain.h"
#include "failing_allocator.h"
#include "testing.h"

typedef struct rig_facts {
    bool a, b, c, d;
    float distance;
    int32_t count;
    foe_vec3 position;
    foe_actor target;
    foe_name state;
} rig_facts;

typedef struct rig_settings {
    float attack_range;
    int32_t movement; ///< mobile or stationary
    foe_range pause;
} rig_settings;

typedef struct probe_settings {
    float radius; ///< From 0 to 10; "$attack_range" by default.
    int32_t steps;
    foe_range time;
    foe_vec3 spot;
    foe_actor whom;
    foe_name mood;
    bool quietly;
    int32_t movement;
    foe_tag tag;
} probe_settings;

typedef struct rig {
    allocation_log allocations;
    arena arena;
    name_table names;
    const brain* brain;
    char errors[8192]; ///< A line for each: "line:column code: message".
    int error_count;

    rig_facts facts;
    rig_settings settings;
    brain_run run;
    uint32_t drawn;

    char trace[4096];
    probe_settings seen;
    int asked; ///< Calls of `pick` and `above`.
    int entries, exits;
    foe_name transition_reason; ///< The latest.
} rig;

typedef struct rig_options {
    int fail_at;                   ///< An allocation to refuse, or 0.
    const node_type* const* types; ///< Up to four more.
    int type_count;
    const char* replace; ///< Entries of `tag: brain`, for the first brain.
} rig_options;

/// Compiles every brain in `yaml`, a map of brains, and keeps the first. `fail_at` is an allocation to refuse, or 0.
foe_status rig_load(rig* self, const char* yaml, int fail_at);
foe_status rig_load_with(rig* self, const char* yaml, rig_options options);

/// The same, but fails the test on any error.
void rig_start(rig* self, const char* yaml);
void rig_start_with(rig* self, const char* yaml, rig_options options);

/// Fails the test if memory leaked.
void rig_free(rig* self);

/// Each returns the trace of that call alone.
const char* rig_think(rig* self);
const char* rig_think_at(rig* self, double seconds);
const char* rig_interrupt(rig* self);

/// False if the brain does not listen for it.
bool rig_send(rig* self, const char* event, float number);

/// The text of a name, or "".
const char* rig_text(const rig* self, foe_name name);

#define assert_think(rig, expected) assert_string_equal(rig_think(rig), expected)
#define assert_think_at(rig, seconds, expected) assert_string_equal(rig_think_at(rig, seconds), expected)
