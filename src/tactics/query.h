// The definition of a position query: which points to try, how to test them, and which to pick.
#pragma once

#include "brain/appraisal.h"
#include "brain/curve.h"

#include <foeman/queries.h>

#include <math.h>

enum { MOST_QUERY_TESTS = 12 };

/// What a query measures from. Those before CONTEXT_FOES are one place each.
typedef enum query_context {
    CONTEXT_SELF,
    CONTEXT_TARGET,
    CONTEXT_FRIEND,
    CONTEXT_LEADER,
    CONTEXT_HOME,
    CONTEXT_SPOT,
    CONTEXT_PLACE,
    CONTEXT_FOES,
    CONTEXT_ALLY_SPOTS,
} query_context;

typedef struct grid_points {
    float half_width, spacing;
} grid_points;

typedef struct ring_points {
    foe_range radius;
    int32_t rings, count;
} ring_points;

typedef struct path_points {
    int32_t to; ///< A query_context.
    int32_t count;
} path_points;

/// Exactly one of the first five is set.
typedef struct generator {
    const grid_points* grid;
    const ring_points* ring;
    const path_points* path;
    foe_name route, tagged;
    int32_t around; ///< A query_context.
    float within, snap;
} generator;

/// Cheapest first, which is the order in which they run. The last is measured as the point is picked, so that it
/// knows of the spots that were taken earlier in the step.
typedef enum test_kind {
    TEST_NOTHING, ///< An inherited test that has been set to null.
    TEST_HEIGHT,
    TEST_DISTANCE,
    TEST_ANGLE,
    TEST_REACHABLE,
    TEST_VISIBLE,
    TEST_HIDDEN,
    TEST_PATH,
    TEST_OWN,
    TEST_ALLY_SPOTS,
} test_kind;

typedef struct query_test {
    // Each pointer is to a query_context.
    bool reachable;
    const int32_t *visible_from, *hidden_from, *distance_to, *angle_at, *height_above, *path_from;
    const foe_data *gates, *scorers;
    const int32_t* from;
    float margin, eye_height;

    const float *at_least, *at_most;
    float needs;
    float weight;
    foe_map with_tags; ///< Of float.
    const foe_range* clamp;
    bool up_to_weapon_range;
    curve shape;

    // Found once it has been read.
    test_kind kind;
    query_context context;
    bool filters;
    foe_range passing;
    const appraisal* appraisal; ///< Its gates and scorers, compiled.
} query_test;

typedef enum query_pick { QUERY_PICKS_BEST, QUERY_PICKS_DRAW, QUERY_PICKS_ALL } query_pick;

typedef struct query_fallback {
    foe_name query;
    float aggression, lasts;
} query_fallback;

typedef struct query {
    generator points;
    foe_map tests; ///< Of query_test.
    int32_t pick;  ///< A query_pick.
    float share;
    const query_fallback* fallback;

    // Found once it has been read.
    uint8_t order[MOST_QUERY_TESTS]; ///< Of its tests: filters first, and then by kind.
    uint32_t contexts;               ///< A bit for each that it needs.
} query;

extern const foe_table foe_query_table;
extern const foe_table foe_query_test_table;

static inline const query_test* query_test_at(const query* self, int index)
{
    return (const query_test*)self->tests.items + index;
}

/// How many points a grid has on each side of its centre. The allowance keeps 0.3 / 0.1 from being 2.
static inline float grid_steps(const grid_points* self)
{
    return floorf(self->half_width / self->spacing + 1e-4F);
}
