#include "motion/surroundings.h"

#include <string.h>

#define ELBOW_ROOM 0.08F       // Metres that steering leaves between bodies.
#define DEEPEST_OVERLAP 128.0F // More than any two radii.

/// A key sorts by gap and then by slot, as one integer: the bits of a positive float are in the order of its value.
static uint64_t key_of(float gap, uint32_t slot)
{
    float positive = gap + DEEPEST_OVERLAP;
    uint32_t bits = 0;
    memcpy(&bits, &positive, sizeof bits);
    return (uint64_t)bits << 32 | slot;
}

/// An insertion with no branch: in a crowd, the processor could not guess one.
static void keep_nearest(uint64_t nearest[MOST_NEARBY], uint64_t key)
{
    for (int i = 0; i < MOST_NEARBY; i++) {
        uint64_t held = nearest[i];
        nearest[i] = key < held ? key : held;
        key = key < held ? held : key;
    }
}

static void list_nearest(const actors* cast, uint32_t slot, float reach, uint64_t nearest[MOST_NEARBY])
{
    const body* own = &cast->bodies[slot];
    const body_settings* size = actor_size(cast, slot);
    for (int i = 0; i < MOST_NEARBY; i++) nearest[i] = UINT64_MAX;

    const neighbour* found[32];
    neighbour_search search =
        foe_neighbours_near(&cast->crowd, own->position, size->radius + cast->largest_radius + reach, 0);
    for (uint32_t count = 0; (count = neighbours_take(&search, found, COUNT_OF(found))) > 0;) {
        for (const neighbour** other = found; other != found + count; other++) {
            const body_settings* other_size = actor_size(cast, (*other)->slot);
            vec3 offset = vec3_sub((*other)->position, own->position);
            float gap = flat_length(offset) - size->radius - other_size->radius;
            if (gap > reach || offset.y >= size->height || -offset.y >= other_size->height) continue;

            // A firm body shoulders through those who can be pushed: a player is never penned in by its enemies.
            if (own->flags & BODY_FIRM && !actor_is(cast, (*other)->slot, BODY_FIRM)) continue;
            if (actor_is(cast, (*other)->slot, BODY_SENSOR | BODY_SLIPPING) || own->flags & BODY_SLIPPING) continue;

            if ((*other)->slot != slot) keep_nearest(nearest, key_of(gap, (*other)->slot));
        }
    }
}

static float squeeze_between(const motion* self, uint32_t slot, uint32_t other)
{
    const body* neighbour_body = &self->actors->bodies[other];
    bool stands_firm =
        neighbour_body->flags & BODY_FIRM && flat_dot(neighbour_body->velocity, neighbour_body->velocity) == 0;
    return stands_firm ? 0 : max_float(self->steerings[slot].squeeze, self->steerings[other].squeeze);
}

void foe_survey(const motion* self, uint32_t slot, float reach, surroundings* around)
{
    const actors* cast = self->actors;
    uint64_t nearest[MOST_NEARBY];
    list_nearest(cast, slot, reach, nearest);

    foe_actor target = self->senses->perceptions[slot].target;
    uint32_t ignored = target && self->movers[slot].is_closing_in ? id_slot(target) : NO_SLOT;
    *around = (surroundings){0};
    for (uint32_t i = 0; i < MOST_NEARBY && nearest[i] != UINT64_MAX; i++, around->count++) {
        uint32_t other = (uint32_t)nearest[i];
        vec3 offset = vec3_sub(cast->bodies[other].position, cast->bodies[slot].position);
        float touching = (actor_size(cast, slot)->radius + actor_size(cast, other)->radius) *
                         (1 - squeeze_between(self, slot, other));
        around->x[i] = offset.x;
        around->z[i] = offset.z;
        around->velocity_x[i] = cast->bodies[other].velocity.x;
        around->velocity_z[i] = cast->bodies[other].velocity.z;
        around->berth[i] = other == ignored ? 0 : square(touching + ELBOW_ROOM);
        around->gap[i] = flat_length(offset) - touching;
        around->slot[i] = other;
    }
}
