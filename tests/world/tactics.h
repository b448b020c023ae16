// What the tests of queries, goals and bots share.
#pragma once

#include "world/fighting.h"

foe_query_ticket start_query(scene* self, foe_actor actor, const char* query, foe_actor target, bool reserves);
foe_query_info answer_to(const scene* self, foe_actor actor, foe_query_ticket ticket);

/// Asks, and steps once.
foe_query_info ask(scene* self, foe_actor actor, const char* query, foe_actor target);

void set_goal(scene* self, foe_actor actor, foe_goal goal, foe_actor other, float x, float z);
foe_goal_info goal_of(const scene* self, foe_actor actor);

/// How many times that query has been run for the actor.
int count_queries(const scene* self, foe_actor actor, const char* query);

/// Fails the test if that takes more than `seconds`.
void run_until_it_uses(scene* self, foe_actor actor, const char* ability, double seconds);

bool has_tag(const scene* self, foe_actor actor, const char* tag);

float flat_gap(foe_vec3 a, foe_vec3 b);

/// The next of a seeded series, from `low` to `high`.
float draw(uint64_t* dice, float low, float high);

/// Whether a box lies between the eyes of two who stand at these places. It shares no code with the library.
bool is_screened(const foe_box* boxes, int count, foe_vec3 watcher, foe_vec3 hider);

typedef struct survey {
    foe_query_point points[FOE_MAX_QUERY_POINTS];
    int count;
} survey;

/// The points of its latest query.
survey survey_of(const scene* self, foe_actor actor);

/// Fails the test if there is none.
foe_query_point point_at(const survey* read, float x, float z);

/// Steps once, and says whether the actor turned in that step while standing still.
bool step_turns_on_the_spot(scene* self, foe_actor actor);
