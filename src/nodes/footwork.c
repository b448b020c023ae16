#include "nodes/footwork.h"

#include "tactics/places.h"

#define SHORTEST_SIDESTEP 0.5F
#define CREEP_CHANCE 0.25F

/// How often it takes the more crowded side anyway, so that it cannot be read.
#define WHIM 0.2F

enum { MOST_RIVALS = 12 };

int8_t foe_footwork_open_side(const agent* self, const memory* foe)
{
    const senses* known = self->senses;
    vec3 here = agent_body(self)->position;
    vec3 bearing = agent_bearing(self, foe);
    float crowding = 0;

    // The list is walked from its own place, so that in a horde each looks at a different few.
    uint32_t rival = self->slot;
    for (int i = 0; i < MOST_RIVALS; i++) {
        rival = chain_next(known->hunter_links, rival);
        if (rival == NO_SLOT) rival = chain_first(&known->hunters[id_slot(foe->actor)]);
        if (rival == self->slot) break;
        vec3 offset = vec3_sub(self->actors->bodies[rival].position, here);
        crowding += flat_cross(bearing, offset) / (0.25F + flat_dot(offset, offset));
    }
    bool goes_positive = random_chance(agent_dice(self, DICE_MOVE), crowding == 0 ? 0.5F : WHIM) != (crowding < 0);
    return goes_positive ? 1 : -1;
}

move_ticket foe_footwork_sidestep(const agent* self, const memory* foe)
{
    random_stream dice = agent_dice(self, DICE_MOVE);
    vec3 here = agent_body(self)->position;
    vec3 towards = vec3_scale(agent_bearing(self, foe), -1);

    // From the line to the target: under 90 degrees creeps in, and over it gives ground.
    bool creeps = random_chance(dice, CREEP_CHANCE);
    float angle = creeps ? random_between(dice, 50, 75) : random_between(dice, 85, 130);
    float length = random_between(dice, 0.9F, 1.5F);
    float side = (float)-foe_footwork_open_side(self, foe); // Angles here are from the opposite direction.

    // With its back to a wall, or in a passage, it takes whichever of the extremes has room; in a corner, it steps out.
    const float angles[] = {angle, -angle, 50, -50, 130, -130, 15, -15};
    for (size_t i = 0; i < COUNT_OF(angles); i++) {
        vec3 step = flat_rotate(towards, foe_rotation(radians(side * angles[i])));
        vec3 goal = foe_places_towards(self->actors, self->slot, vec3_along(here, step, length));
        if (flat_distance(here, goal) < SHORTEST_SIDESTEP) continue;
        return agent_move(self, (move_request){goal, FOE_GAIT_WALK, .within = 0.15F, .patience = SHORT_PATIENCE});
    }
    return 0;
}

micros foe_footwork_glance(const agent* self, micros now)
{
    random_stream dice = agent_dice(self, DICE_IDLE);
    float angle = random_between(dice, 40, 110);
    if (random_chance(dice, 0.5F)) angle = -angle;
    vec3 direction = flat_rotate(agent_body(self)->facing, foe_rotation(radians(angle)));
    foe_move_face(self->motion, self->slot, FOE_FACE_POINT, vec3_along(agent_body(self)->position, direction, 10));
    return now + random_duration(dice, (foe_range){0.8F, 1.4F});
}
