// What a fighting pilot has before it for one step: its skill, its own body, and what a player could see.
//
// Others are known only through `sighting`, which holds what shows on a screen. It has no state, target, token or
// cooldown, and there is none for an actor behind a wall.
#pragma once

#include "pilots/headings.h"
#include "pilots/state.h"
#include "simulation/simulation.h"

/// The fighters all play alike, and differ only in these.
typedef struct skill {
    float reaction_time; ///< Seconds from seeing something to acting on it.
    float aim_error;     ///< The most that its aim is out, in metres for each metre.
    float reach_error;   ///< The most by which it misjudges the reach of a swing, in metres.
    float anticipation;  ///< The share of a foe's movement that it allows for.
    float notice_chance; ///< That it reads a wind-up in view.
    float timing_error;  ///< The most by which it misjudges when that lands, in seconds.
} skill;

typedef struct cockpit {
    const simulation* run;
    const skill* skill;
    fight_state* mind;
    dice* rolls;
    foe_actor actor;
    const foe_type_info* type;
    foe_pose pose;
    foe_actor_info info;
    double now;
} cockpit;

typedef struct sighting {
    foe_actor actor;
    foe_vec3 position, velocity, facing;
    foe_vec3 eyes;
    foe_ability_run run; ///< What it is seen to be doing.
    float radius;
    float distance; ///< From the pilot, as seen from above.
    bool is_invulnerable;
} sighting;

/// False, with nothing written, unless the actor is alive, hostile and in view.
bool cockpit_see(const cockpit* self, foe_actor actor, sighting* seen);

/// The same for the nearest such actor.
bool cockpit_see_nearest(const cockpit* self, sighting* seen);

/// Finds a hazard, or a foe's blast that is about to go off, that would catch the pilot at `point`.
bool cockpit_see_zone(const cockpit* self, foe_vec3 point, foe_zone* zone);

/// Finds a beam that is on the pilot.
bool cockpit_feel_beam(const cockpit* self, foe_beam* beam);

/// What one who has met the ability before knows of it. All zero for a name that is none.
foe_ability_info cockpit_recall(const cockpit* self, foe_name ability);

/// When it could act on what it sees now. It varies by a quarter either way.
double cockpit_react(const cockpit* self);

/// Whether the pilot has an ability with that tag, cooling down or not.
bool cockpit_has(const cockpit* self, const char* tag);

/// Returns the ability that started, or zero.
foe_name cockpit_use(const cockpit* self, const char* tag, foe_actor target);

/// Runs in that direction or, if there is no room, in the opposite one.
void cockpit_step_aside(const cockpit* self, foe_vec3 direction);
