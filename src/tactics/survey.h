// A survey is one query being answered. Several are run side by side, in rounds: in each, every survey measures its
// next test on the points that it has left. So the questions of a round, for the level or for the game, form one batch.
#pragma once

#include "tactics/queries.h"

enum { MOST_SURVEYS = 16, BATCH_POINTS = 1024, MOST_SURVEYED_FOES = 6, SURVEY_CORNERS = 32 };

/// What `path_from` measures with no way there, and `distance_to` with nothing to measure to.
#define NO_WAY_THERE 10000.0F

typedef struct survey_point {
    nav_point ground;
    foe_name dropped_by;
    uint32_t survey;
    float measures[MOST_QUERY_TESTS];
    float score;
} survey_point;

typedef struct survey {
    const query* asked; ///< Null if it is no longer defined.
    query_request* request;
    uint32_t slot;
    navigator ways;
    viewpoint places[CONTEXT_FOES];
    viewpoint foes[MOST_SURVEYED_FOES];
    uint32_t foe_count;
    survey_point* points;
    uint32_t count;
    const query_test* test; ///< That of this round, or null.
    int test_index;
    bool has_failed;
    nav_point corners[SURVEY_CORNERS]; ///< For a `path` generator.
} survey;

typedef enum way_question_kind { ASK_GROUND, ASK_REACHABLE, ASK_PATH } way_question_kind;

/// Something that a survey needs to know from its actor's navigator.
typedef struct way_question {
    way_question_kind kind;
    survey* asked_by;
    survey_point* point; ///< Null for a generator's path, whose corners are wanted.
    nav_point from, to;  ///< With no polygon, each is only a position.

    bool is_yes; ///< There is ground near `to`, which has been moved to it; or there is a way all the way there.
    float length;
    uint32_t corner_count;
} way_question;

struct survey_batch {
    survey surveys[MOST_SURVEYS];
    survey_point points[BATCH_POINTS];
    way_question questions[BATCH_POINTS];
    uint32_t survey_count, point_count, question_count;
};

/// The step's stage: answers the oldest requests, as far as the budget goes.
void foe_surveys_run(queries* self);

// survey_points.c

/// Finds its contexts and lays out its points, of which there is room for FOE_MAX_QUERY_POINTS. It has none if it
/// lacks a context. Those of a `path` are placed later.
void foe_survey_lay_out(const queries* self, survey* own);

/// Spreads its points along the path from its centre through its corners.
void foe_survey_lay_along_path(survey* own, uint32_t corner_count);

// survey_ways.c, which alone uses a navigator

/// What one path to one of its points is expected to cost, in the budget's units.
uint32_t foe_survey_path_cost(const queries* self, const survey* own, query_context from);

/// Puts every survey's points on the ground, or drops them.
void foe_surveys_ground(const queries* self);

/// Measures this round's tests of reach and of paths.
void foe_surveys_measure_ways(const queries* self);

// survey_rays.c

uint32_t foe_survey_rays_per_point(const survey* own, const query_test* test);

/// Measures this round's tests of sight.
void foe_surveys_measure_sight(const queries* self);

// survey_scores.c

/// Measures its test, if that needs neither rays nor a navigator.
void foe_survey_measure(const queries* self, survey* own);

/// Drops the points that fail its test.
void foe_survey_filter(survey* own);

/// Scores the points that are left, keeps them all for the game to read, and fills in the request's answer.
void foe_survey_pick(queries* self, survey* own);

/// Where a context is, and how many places that is.
static inline const viewpoint* survey_context(const survey* own, query_context context, uint32_t* count)
{
    *count = context == CONTEXT_FOES ? own->foe_count : 1;
    return context == CONTEXT_FOES ? own->foes : &own->places[context];
}

static inline void survey_turn_to(survey* own, int test_index)
{
    own->test_index = test_index;
    own->test = query_test_at(own->asked, test_index);
}
