// The weapon is a capsule from its wielder's chest to its tip, pitched towards the aim so that it works on stairs.
// A step of the swing is cut into slices short enough that nothing fits between two, and the wielder and each victim
// are placed where they were at each slice. So whether a swing hits does not depend on the step rate.
#include "combat/sweeps.h"

#include "combat/abilities.h"
#include "combat/damage.h"

enum { MOST_SLICES = 256, MOST_VICTIMS = 32 };

#define SLICE_LENGTH 0.15F // Metres that the tip or a body moves in a slice.
#define STEEPEST_PITCH 1.0F

/// One step's part of a swing. Shares run from 0, at the end of the last step, to 1, now.
typedef struct stroke {
    const sweep_effect* weapon;
    vec3 chest_before, chest_now;
    vec3 facing_before, facing_now;
    float first_share, last_share;
    float first_angle, last_angle;
    float pitch; ///< Rise for each metre of reach.
    float seconds;
    float travel; ///< Of the tip.
} stroke;

static float share_of(micros moment, micros start, micros end)
{
    return end > start ? clamp((float)(moment - start) / (float)(end - start), 0, 1) : 1;
}

static stroke plan_stroke(const combat* self, const ability_run* run, const sweep_effect* weapon, micros from,
                          micros until)
{
    uint32_t user = id_slot(run->user);
    const body* wielder = &self->actors->bodies[user];
    micros now = actor_now(self->actors, user) - run->started;
    micros first = later(run->played, from);
    micros last = earlier(now, until);
    bool has_jumped = wielder->flags & BODY_TELEPORTED;

    vec3 chest = body_chest(wielder, actor_size(self->actors, user));
    stroke planned = {
        .weapon = weapon,
        .chest_before = has_jumped ? chest : vec3_add(chest, vec3_sub(run->last_position, wielder->position)),
        .chest_now = chest,
        .facing_before = has_jumped ? wielder->facing : run->last_facing,
        .facing_now = wielder->facing,
        .first_share = share_of(first, run->played, now),
        .last_share = share_of(last, run->played, now),
        .first_angle = radians(lerp(weapon->from, weapon->to, first > from ? share_of(first, from, until) : 0)),
        .last_angle = radians(lerp(weapon->from, weapon->to, share_of(last, from, until))),
        .pitch = clamp((run->aim.y - body_eyes(wielder, actor_size(self->actors, user)).y) /
                           max_float(flat_distance(chest, run->aim), 0.5F),
                       -STEEPEST_PITCH, STEEPEST_PITCH),
        .seconds = to_seconds(now - later(run->played, 0)),
    };
    float turn =
        fabsf(planned.last_angle - planned.first_angle) + 2 * vec3_distance(planned.facing_before, planned.facing_now);
    planned.travel = turn * weapon->reach + vec3_distance(planned.chest_before, planned.chest_now);
    return planned;
}

/// How far through the stroke the weapon first touches the body, or -1.
static float first_touch(const stroke* swung, const body* victim, const body_settings* size, contact* touch)
{
    const sweep_effect* weapon = swung->weapon;
    vec3 moved = victim->flags & BODY_TELEPORTED ? (vec3){0} : vec3_scale(victim->velocity, swung->seconds);
    int slices = 1 + (int)min_float((swung->travel + vec3_length(moved)) / SLICE_LENGTH, MOST_SLICES);
    for (int slice = 0; slice <= slices; slice++) {
        float progress = (float)slice / (float)slices;
        float share = lerp(swung->first_share, swung->last_share, progress);
        vec3 hilt = vec3_lerp(swung->chest_before, swung->chest_now, share);
        vec3 facing = vec3_direction(vec3_lerp(swung->facing_before, swung->facing_now, share), swung->facing_now);
        vec3 blade = flat_rotate(facing, foe_rotation(lerp(swung->first_angle, swung->last_angle, progress)));
        vec3 feet = vec3_along(victim->position, moved, share - 1);

        float along = flat_dot(vec3_sub(feet, hilt), blade);
        vec3 point = vec3_along(hilt, (vec3){blade.x, swung->pitch, blade.z}, min_float(along, weapon->reach));
        if (along < 0 || flat_distance(point, feet) > weapon->radius + size->radius) continue;
        if (point.y < feet.y - weapon->radius || point.y > feet.y + body_height(victim, size) + weapon->radius)
            continue;

        touch->point = point;
        touch->direction = flat_direction(hilt, feet, facing);
        return progress;
    }
    return -1;
}

static foe_actor* hit_list(const combat* self, uint32_t run_slot)
{
    return &self->hit_lists[(size_t)run_slot * self->limits.hits];
}

static bool can_still_hit(const combat* self, uint32_t run_slot, const sweep_effect* weapon, uint32_t victim)
{
    uint32_t count = self->runs[run_slot].hit_count;
    if (count == self->limits.hits || count >= (uint32_t)weapon->max_targets) return false;
    for (uint32_t i = 0; i < count; i++) {
        if (hit_list(self, run_slot)[i] == actor_id(self->actors, victim)) return false;
    }
    return true;
}

void foe_sweeps_begin(sweep_batch* batch, combat* owner)
{
    batch->combat = owner;
    batch->count = 0;
}

void foe_sweeps_swing(sweep_batch* batch, uint32_t run_slot, const sweep_effect* weapon, micros from, micros until)
{
    if (batch->count + MOST_VICTIMS > RAY_BATCH) foe_sweeps_flush(batch);
    const combat* self = batch->combat;
    const actors* cast = self->actors;
    ability_run* run = &self->runs[run_slot];
    if (run->window != from) {
        foe_sweeps_flush(batch);
        run->window = from;
        run->hit_count = 0;
    }
    stroke swung = plan_stroke(self, run, weapon, from, until);
    hit_source source = foe_abilities_source(self, run);

    // Kept in the order in which the weapon meets them, so that a cap on targets spares the last.
    contact* touched = &batch->contacts[batch->count];
    float moments[MOST_VICTIMS];
    uint32_t count = 0;

    float reach = weapon->reach + weapon->radius + cast->largest_radius + 2 * cast->fastest_speed * swung.seconds;
    neighbour_search search = foe_neighbours_near(&cast->crowd, swung.chest_now, reach, 0);
    for (const neighbour* near = neighbours_next(&search); near && count < MOST_VICTIMS;
         near = neighbours_next(&search)) {
        contact touch = {.weapon = weapon, .run = run_slot, .victim = near->slot};
        if (!foe_damage_can_strike(cast, &source, touch.victim)) continue;
        if (!can_still_hit(self, run_slot, weapon, touch.victim)) continue;
        float moment = first_touch(&swung, &cast->bodies[touch.victim], actor_size(cast, touch.victim), &touch);
        if (moment < 0) continue;

        uint32_t place = count++;
        for (; place > 0 && moments[place - 1] > moment; place--) {
            moments[place] = moments[place - 1];
            touched[place] = touched[place - 1];
        }
        moments[place] = moment;
        touched[place] = touch;
    }
    batch->count += count;
}

void foe_sweeps_flush(sweep_batch* batch)
{
    combat* self = batch->combat;
    const actors* cast = self->actors;
    uint32_t count = batch->count;
    if (count == 0) return;
    batch->count = 0;

    foe_ray rays[RAY_BATCH];
    float fractions[RAY_BATCH];
    for (uint32_t i = 0; i < count; i++) {
        uint32_t user = id_slot(self->runs[batch->contacts[i].run].user);
        uint32_t victim = batch->contacts[i].victim;
        rays[i] = (foe_ray){
            .from = body_eyes(&cast->bodies[user], actor_size(cast, user)),
            .to = body_eyes(&cast->bodies[victim], actor_size(cast, victim)),
            .source = actor_id(cast, user),
            .target = actor_id(cast, victim),
            .purpose = FOE_RAY_MELEE,
        };
    }
    foe_rays_cast(self->rays, rays, fractions, count);

    for (uint32_t i = 0; i < count; i++) {
        const contact* touch = &batch->contacts[i];
        if (fractions[i] < 1 || !can_still_hit(self, touch->run, touch->weapon, touch->victim)) continue;
        ability_run* run = &self->runs[touch->run];
        hit_list(self, touch->run)[run->hit_count++] = rays[i].target;
        hit landed = {foe_abilities_source(self, run), touch->victim, touch->weapon->damage, touch->point,
                      touch->direction};
        foe_buffer_append(&self->hits, &landed, sizeof landed);
    }
}
