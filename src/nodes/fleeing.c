// Fleeing: running from a fright, in short legs that are chosen afresh as the agent learns where its foes are.
#include "nodes/footwork.h"
#include "nodes/roaming.h"
#include "nodes/stock_nodes.h"
#include "tactics/places.h"

enum { HEADINGS = 12 };

#define LEG_LENGTH 8.0F
#define LEG_TIME (500 * MILLISECOND)
#define SHORTEST_LEG 1.0F

/// Of its `fear.distance`. It runs past that, so that it is not frightened again at once.
#define SAFE_SHARE 1.25F

/// A foe whom it has not sensed for this long no longer bars a way.
#define STALE_FOE (3 * SECOND)

/// How far a place is from the nearest of its dangers.
static float safety_of(const agent* self, vec3 place)
{
    const perception* known = &self->senses->perceptions[self->slot];
    const memory* memories = senses_memories(self->senses, self->slot);
    float least =
        self->facts.is_scared ? flat_distance(place, senses_concerns(self->senses, self->slot)->fright) : FLT_MAX;
    for (const memory* foe = memories; foe != memories + known->memory_count; foe++) {
        if (foe->is_foe && foe->was_detected && actor_now(self->actors, self->slot) - foe->sensed_at < STALE_FOE)
            least = min_float(least, flat_distance(place, foe->position));
    }
    return least;
}

/// A leg is as good as its end is safe and far, and the start of the way there clear. Going on as it was counts for a
/// little, so that it does not dither between two ways.
static bool pick_leg(const agent* self, vec3* end)
{
    const body* own = agent_body(self);
    float turn = random_between(agent_dice(self, DICE_MOVE), 0, 1);
    float best = safety_of(self, own->position) * 2;
    bool is_found = false;
    for (int i = 0; i < HEADINGS; i++) {
        rotation bearing = foe_rotation(((float)i + turn) * (2 * PI / HEADINGS));
        vec3 heading = {bearing.cos, 0, bearing.sin};
        vec3 place = foe_places_towards(self->actors, self->slot, vec3_along(own->position, heading, LEG_LENGTH));
        float length = flat_distance(own->position, place);
        if (length < SHORTEST_LEG) continue;

        float merit = safety_of(self, place) + safety_of(self, vec3_lerp(own->position, place, 0.3F)) + 0.3F * length +
                      0.25F * flat_dot(own->velocity, heading);
        if (merit <= best) continue;
        best = merit;
        *end = place;
        is_found = true;
    }
    return is_found;
}

static task_status update(brain_run* run, const void* settings, void* state)
{
    (void)settings;
    const agent* self = run_agent(run);
    roaming* walk = state;
    const concerns* worries = senses_concerns(self->senses, self->slot);
    if (!self->facts.is_scared && !self->facts.has_target) return TASK_SUCCEEDED;
    if (self->facts.is_scared) run_wake_at(run, worries->scared_until);

    bool is_running = agent_move_status(self, walk->ticket) == FOE_MOVE_UNDER_WAY;
    if (run->now < walk->stop_until && (is_running || !walk->ticket)) return TASK_RUNNING;

    vec3 end = {0};
    bool is_safe =
        safety_of(self, self->facts.position) >= SAFE_SHARE * senses_settings(self->senses, self->slot)->fear.distance;
    if (is_safe || !self->facts.can_move || !pick_leg(self, &end)) {
        foe_move_stop(self->motion, self->slot, walk->ticket);
        walk->ticket = 0;
        foe_move_face(self->motion, self->slot, FOE_FACE_POINT,
                      self->facts.is_scared ? worries->fright : self->facts.last_known_position);
    } else if (is_running) {
        foe_move_redirect(self->motion, self->slot, walk->ticket, end);
    } else {
        foe_roaming_go(self, walk, (move_request){end, FOE_GAIT_SPRINT, .within = 0.3F, .patience = SHORT_PATIENCE});
    }
    walk->stop_until = run->now + LEG_TIME;
    return TASK_RUNNING;
}

const node_type foe_node_flee = {
    .name = "flee",
    .doing = "fleeing",
    .help = "Sprints from what frightened it and from its foes. Safe or cornered, it turns to watch. It succeeds when "
            "it is "
            "not scared and has no target.",
    .memory = &foe_roaming_shape,
    .state = "scared",
    .never_fails = true,
    .enter = update,
    .update = update,
    .exit = foe_roaming_exit,
};
