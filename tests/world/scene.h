// A world to test in, through the public API alone, with a log of all its events.
//
// Every scene has these types besides the stock ones and its own:
//   dummy    a player who cannot be killed
//   post     an enemy with no brain
//   sentry   a melee cultist who stands still until it has a target
//   watcher  one who never moves, turns or attacks
//   guard    a warden who stands still until it notices something
#pragma once

#include "testing.h"

#include <foeman/foeman.h>

#include <math.h>
#include <string.h>

typedef struct scene_def {
    const char* yaml;
    const foe_box* boxes; ///< On a floor of 100 by 100 m.
    int box_count;
    foe_level* level; ///< In place of that floor.
    double rate;      ///< Steps in a second. Zero means 30.
    uint64_t seed;
    void (*adjust)(foe_world_def* def);
    const foe_node_def* nodes;
    int node_count;
} scene_def;

typedef struct scene {
    foe_catalogue* catalogue;
    foe_level* level;
    foe_world_def def;
    foe_world* world;
    double rate;
    foe_event* log;
    int log_count, log_capacity;
} scene;

#define BOXES(...)                                                                                                     \
    .boxes = (const foe_box[]){__VA_ARGS__}, .box_count = sizeof((foe_box[]){__VA_ARGS__}) / sizeof(foe_box)

#define assert_ok(call) assert_int_equal(call, FOE_OK)
#define assert_named(name, text) assert_int_equal(name, foe_name_of(text))

/// Fails the test if the definitions do not load.
foe_catalogue* load_definitions(const char* yaml);
foe_catalogue* load_with_nodes(const char* yaml, const foe_node_def* nodes, int node_count);

/// Every error and warning that the definitions draw, a line each. It lasts until the next call.
const char* diagnostics_of(const char* yaml);

#define assert_says(text, part)                                                                                        \
    if (!strstr(text, part)) fail_msg("`%s` is not in: %s", part, text)

scene open_scene(scene_def def);
void close_scene(scene* self);

/// On the floor, facing -X: so towards an actor with a smaller x.
foe_actor spawn(scene* self, const char* type, float x, float z);
foe_actor spawn_at(scene* self, const char* type, foe_vec3 position, foe_vec3 facing);

void step(scene* self);
void run_for(scene* self, double seconds);

/// Steps until the actor has such an event, and returns it. Fails the test if that takes more than `seconds`.
foe_event run_until(scene* self, foe_event_kind kind, foe_actor actor, double seconds);
void run_until_state(scene* self, foe_actor actor, const char* state, double seconds);

/// A null actor matches any.
int count_events(const scene* self, foe_event_kind kind, foe_actor actor);
foe_event last_event(const scene* self, foe_event_kind kind, foe_actor actor);
void clear_log(scene* self);
int count_cues(const scene* self, const char* cue);

double now(const scene* self);
foe_actor_info info(const scene* self, foe_actor actor);
foe_pose pose(const scene* self, foe_actor actor);
foe_intent intent(const scene* self, foe_actor actor);
foe_pool_info pool(const scene* self, foe_actor target, const char* name);

/// Each fails the test on any error but a denial, or an id that is stale.
foe_lease claim_tokens(foe_world* world, foe_actor holder, foe_actor target, const foe_token_cost* costs, int count);
bool release_tokens(foe_world* world, foe_lease lease);
int release_all_tokens(foe_world* world, foe_actor holder);

float distance_to(const scene* self, foe_actor actor, float x, float z);
float distance_between(const scene* self, foe_actor actor, foe_actor other);
float speed_of(const scene* self, foe_actor actor);

void teleport(scene* self, foe_actor actor, float x, float z);
void hurt(scene* self, foe_actor victim, foe_actor source, float amount);
void set_number(scene* self, foe_actor actor, const char* setting, float number);
void crouch(scene* self, foe_actor actor, bool is_crouched);
void make_noise(scene* self, foe_actor source, float x, float z);
void order_to(scene* self, foe_actor actor, float x, float z, float speed);
bool is_in_state(const scene* self, foe_actor actor, const char* state);
foe_awareness awareness_of(const scene* self, foe_actor actor, foe_actor other);

/// What the agent remembers of `other`, or zeros.
foe_memory memory_of(const scene* self, foe_actor actor, foe_actor other);

foe_route add_route(scene* self, const char* name, const foe_stop* stops, int count, bool is_spline);
foe_volume_def volume_at(float x, float z, float radius);
foe_spawner_def spawner_of(const char* type, int count, float x, float z, float radius);

#define STOP(x, z) .area = {.centre = {(x), 0, (z)}}
#define STOPS(...) (const foe_stop[]){__VA_ARGS__}, sizeof((foe_stop[]){__VA_ARGS__}) / sizeof(foe_stop)

foe_value key_of(const scene* self, foe_actor actor, const char* key);
float setting_of(const scene* self, foe_actor actor, const char* setting);

/// Stops the recording of the scene's world, and checks that a replay ends on the same hash.
void assert_replays(scene* self);
