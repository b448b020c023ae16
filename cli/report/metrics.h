// Measuring a fight. Everything is counted from outside, from events and poses, so it checks the library's own rules.
#pragma once

#include "io/archive.h"
#include "simulation/simulation.h"

/// What one actor did, or several together.
typedef struct tally {
    int64_t attacks; ///< Abilities started.
    int64_t hits;    ///< Damage that its abilities dealt, counted for each victim.
    int64_t deaths;
    double damage_dealt, damage_taken;
} tally;

typedef struct actor_metrics {
    tally total;
    double stuck_at; ///< When it was first found stuck, or 0.

    foe_vec3 anchor; ///< Where it has been standing, and since when.
    double anchored_at;
    double last_budgeted_start;      ///< Of any attack on this actor, or negative.
    foe_ability_start_event holding; ///< Its budgeted attack that is under way, or all zero.
} actor_metrics;

typedef struct state_metrics {
    foe_name name;
    bool is_combat;
    int64_t* ticks; ///< For each actor.
} state_metrics;

typedef struct pool_metrics {
    foe_name name;
    int most_at_once; ///< Attacks on one target.
    int* under_way;   ///< For each target.
} pool_metrics;

typedef struct metrics {
    actor_metrics* actors;
    int count, capacity; ///< Of `actors`, and of the arrays in `states` and `pools`.
    ARRAY(state_metrics) states;
    ARRAY(pool_metrics) pools; ///< By name, so that runs can be compared.
    double first_attack_at;    ///< INFINITY if there was none.
    double smallest_start_gap; ///< Between budgeted attacks on one target. INFINITY if there were never two.
    double damage_to_allies;
} metrics;

metrics* metrics_create(const simulation* run);
void metrics_destroy(metrics* fight);

/// Call it after every step.
void metrics_observe(metrics* fight, const simulation* run);

void metrics_save(const metrics* fight, const simulation* run, archive* out);

/// In place of metrics_create, once the run has been restored.
metrics* metrics_restore(const simulation* run, const archive_node* saved);

tally metrics_tally(const metrics* fight, member_list members);

/// The fraction of their time in the world that the members spent in the state at that index.
double metrics_state_share(const metrics* fight, member_list members, int state);

/// A question about one member, for listing those of whom it is true.
typedef bool member_test(const metrics* fight, const simulation* run, int member);

/// An agent that has an ability, and started none.
bool never_attacked(const metrics* fight, const simulation* run, int member);

/// An agent that, while fighting and free to move, stayed within 0.5 m of one point and started nothing for 5 s.
bool was_stuck(const metrics* fight, const simulation* run, int member);
