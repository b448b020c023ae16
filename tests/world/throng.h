// Many walkers in one scene, each under a single order, and measures of how they got on.
#pragma once

#include "dice.h"
#include "world/scene.h"

enum { MOST_WALKERS = 128 };

/// A type, and the size that its definition gives it.
typedef struct walker_kind {
    const char* type;
    float radius, height;
} walker_kind;

#define STOCK_WALKER ((walker_kind){"sentry", 0.4F, 1.8F})

typedef struct walker {
    foe_actor actor;
    foe_vec3 goal;
    float radius, height;
    foe_move_status outcome; ///< Of its order, the first time that it ended. Zero until then.
} walker;

typedef struct throng {
    scene scene;
    walker walkers[MOST_WALKERS];
    int count;
} throng;

typedef struct tally {
    int runs, walkers, arrivals;
    long steps;                       ///< Of each walker, until all were at rest.
    long overlaps;                    ///< Steps in which a walker was more than a quarter of its radius into another.
    long worst_steps, worst_overlaps; ///< Those two, for the run in which their ratio was highest.
    double seconds, longest;          ///< Until all were at rest: the sum over the runs, and the most.
} tally;

/// Spawns a walker and orders it to its goal, at its running speed.
void throng_send(throng* self, walker_kind kind, foe_vec3 from, foe_vec3 goal);

/// Steps until all are at rest, and adds the run to the tally. An arrival counts only if no move of that walker ended
/// in any other way, and it is still at its goal. Fails the test if one leaves the navmesh or time runs out.
void throng_run(throng* self, double seconds, tally* total);

/// Prints the tally, and fails the test unless all arrived and fewer than 0.1% of the steps of each run overlapped.
void assert_all_went_well(const char* name, const tally* total);

typedef struct seed_range {
    uint64_t first, end;
} seed_range;

/// `count` seeds from 1, or only the first under a sanitizer. FOEMAN_SEEDS=FIRST-LAST replaces them.
seed_range seeds_to_try(int count);
