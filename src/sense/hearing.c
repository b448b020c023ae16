#include "sense/hearing.h"

#include "base/names.h"
#include "sense/responses.h"

/// A ray from the very floor would be blocked by the floor.
#define NOISE_LIFT 0.3F

/// In one step. More than this is a jump that the game did not mark as a teleport.
#define MOST_STRIDES 4.0F

typedef struct sound {
    const noise* noise; ///< Null for an ally's cry.
    uint32_t maker;
    vec3 from;
    float reach;
    stimulus sign;
} sound;

static void announce(senses* self, const noise* made)
{
    foe_actors_emit(self->actors, FOE_EVENT_NOISE, actor_slot(self->actors, made->source))->noise =
        (foe_noise_event){made->position, made->loudness, made->max_range, foe_tag_name(&made->tag)};
}

bool foe_hearing_add(senses* self, const noise* made)
{
    if (self->noise_count == MOST_NOISES) return false;
    self->noises[self->noise_count++] = *made;
    announce(self, made);
    return true;
}

bool foe_hearing_admits(const hearing_settings* hearing, const foe_tag* tag)
{
    for (int i = 0; i < hearing->tags.count; i++) {
        if (foe_tag_matches(tag, ((const foe_name*)hearing->tags.items)[i])) return true;
    }
    return false;
}

static stimulus sign_for(const senses* self, uint32_t listener, const sound* made)
{
    const response_settings* responses = &senses_settings(self, listener)->responses;
    stimulus sign = made->sign;
    sign.response = (foe_response)(made->noise ? responses->noise : responses->ally_attacked);

    // One who only goes to look goes to the ally, since it cannot know where the blow came from.
    if (!made->noise && sign.response == FOE_RESPONSE_INVESTIGATE) sign.place = made->from;
    return sign;
}

static bool is_in_earshot(const senses* self, uint32_t listener, const sound* made)
{
    if (!actor_is(self->actors, listener, BODY_AGENT) || listener == made->maker) return false;
    const hearing_settings* hearing = &senses_settings(self, listener)->hearing;
    float range = made->noise ? hearing->range * made->noise->loudness : hearing->ally_range;
    range = min_float(range * senses_range_scale(self, listener), made->reach);
    if (range == 0 || vec3_distance(self->actors->bodies[listener].position, made->from) > range) return false;

    stimulus sign = sign_for(self, listener, made);
    if (!foe_responses_would_matter(self, listener, &sign)) return false;
    return made->noise ? foe_hearing_admits(hearing, &made->noise->tag)
                       : actor_attitude(self->actors, listener, made->maker) == FOE_ATTITUDE_FRIENDLY;
}

static void hear(senses* self, uint32_t listener, const sound* made)
{
    stimulus sign = sign_for(self, listener, made);
    foe_responses_respond(self, listener, &sign);
}

static void spread(senses* self, const sound* made)
{
    const actors* cast = self->actors;
    neighbour_search search = foe_neighbours_near(&cast->crowd, made->from, made->reach, 0);
    foe_ray rays[RAY_BATCH];
    float fractions[RAY_BATCH];
    for (const neighbour* found = neighbours_next(&search); found;) {
        uint32_t count = 0;
        for (; found && count < RAY_BATCH; found = neighbours_next(&search)) {
            uint32_t listener = found->slot;
            if (!is_in_earshot(self, listener, made)) continue;
            if (senses_settings(self, listener)->hearing.through_walls) {
                hear(self, listener, made);
                continue;
            }
            rays[count++] = (foe_ray){
                .from = vec3_raised(made->from, NOISE_LIFT),
                .to = body_eyes(&cast->bodies[listener], actor_size(cast, listener)),
                .source = actor_id(cast, made->maker),
                .target = actor_id(cast, listener),
                .purpose = FOE_RAY_SOUND,
            };
        }
        foe_rays_cast(self->rays, rays, fractions, count);
        for (uint32_t i = 0; i < count; i++) {
            if (fractions[i] >= 1) hear(self, id_slot(rays[i].target), made);
        }
    }
}

static void spread_noise(senses* self, const noise* made)
{
    uint32_t source = actor_slot(self->actors, made->source);
    stimulus sign = {foe_word_name(WORD_NOISE), .source = source, .place = made->position};
    spread(self, &(sound){made, source, made->position, made->max_range, sign});
}

/// Each footstep is placed where its stride ended, so where they fall does not depend on the step rate.
static void tread(senses* self, uint32_t slot)
{
    const body* own = &self->actors->bodies[slot];
    const footstep_settings* settings = &senses_settings(self, slot)->footsteps;
    presence* shown = senses_edit_presence(self, slot);
    vec3 from = shown->last_position;
    shown->last_position = own->position;
    float distance = flat_distance(from, own->position);
    if (distance == 0 || own->flags & (BODY_TELEPORTED | BODY_AIRBORNE | BODY_DEAD)) return;

    // A game that reports no velocity is taken to have moved the body in this step.
    float speed = flat_length(own->velocity);
    if (speed == 0 && self->actors->step > 0) speed = distance / self->actors->step;
    bool is_crouched = own->flags & BODY_CROUCHED;
    float stride = is_crouched ? settings->crouched_stride : settings->stride;
    noise step = {.source = actor_id(self->actors, slot),
                  .tag = settings->tag,
                  .loudness = is_crouched ? settings->crouched_loudness : settings->loudness,
                  .max_range = settings->max_range * min_float(speed / settings->full_speed, 1)};

    for (shown->walked = min_float(shown->walked + distance, MOST_STRIDES * stride); shown->walked >= stride;) {
        shown->walked -= stride;
        step.position = vec3_lerp(own->position, from, min_float(shown->walked / distance, 1));
        announce(self, &step);
        spread_noise(self, &step);
    }
}

static float longest_ally_range(const senses* self)
{
    float longest = 0;
    for (uint32_t i = 0; i < self->actors->awake.count; i++) {
        uint32_t slot = self->actors->awake.slots[i];
        longest = max_float(longest, senses_settings(self, slot)->hearing.ally_range * senses_range_scale(self, slot));
    }
    return longest;
}

static void cry(senses* self, uint32_t slot, float reach)
{
    presence* shown = senses_edit_presence(self, slot);
    stimulus sign = {foe_word_name(WORD_ALLY_ATTACKED), .source = actor_slot(self->actors, shown->attacker),
                     .place = shown->attacker_position};
    shown->attacker = 0;
    spread(self, &(sound){NULL, slot, self->actors->bodies[slot].position, reach, sign});
}

/// The range of the call that the agent is about to make, or 0. One who is silenced in time makes none.
static float call_range(const senses* self, uint32_t slot)
{
    bool can_call = senses_presence(self, slot)->is_calling && self->perceptions[slot].target &&
                    !actor_is(self->actors, slot, BODY_REELING | BODY_DOWNED);
    return can_call ? senses_settings(self, slot)->call_out.range : 0;
}

void foe_hearing_rouse_for_calls(senses* self)
{
    actors* cast = self->actors;
    for (uint32_t i = 0; i < cast->unusual.count; i++) {
        uint32_t slot = cast->unusual.slots[i];
        float range = actor_is(cast, slot, BODY_TELLING) ? call_range(self, slot) : 0;
        if (range > 0) foe_actors_rouse_near(cast, cast->bodies[slot].position, range, WORD_CALL);
    }
}

static void call(senses* self, uint32_t slot)
{
    const actors* cast = self->actors;
    float range = call_range(self, slot);
    senses_edit_presence(self, slot)->is_calling = false;
    if (range == 0) return;

    const memory* target = senses_target(self, slot);
    stimulus sign = {foe_word_name(WORD_CALL), .source = id_slot(target->actor), .place = target->position};
    neighbour_search search = foe_neighbours_near(&cast->crowd, cast->bodies[slot].position, range, 0);
    for (const neighbour* found = neighbours_next(&search); found; found = neighbours_next(&search)) {
        uint32_t ally = found->slot;
        if (ally == slot || !actor_is(cast, ally, BODY_AGENT) ||
            actor_attitude(cast, slot, ally) != FOE_ATTITUDE_FRIENDLY)
            continue;
        sign.response = (foe_response)senses_settings(self, ally)->responses.call;
        if (vec3_distance(found->position, cast->bodies[slot].position) <= range)
            foe_responses_respond(self, ally, &sign);
    }
}

void foe_hearing_listen(senses* self)
{
    for (uint32_t i = 0; i < self->noise_count; i++) spread_noise(self, &self->noises[i]);
    self->noise_count = 0;

    float ally_range = -1;
    for (uint32_t i = 0; i < self->actors->unusual.count; i++) {
        uint32_t slot = self->actors->unusual.slots[i];
        if (actor_is(self->actors, slot, BODY_TREADS)) tread(self, slot);
        if (!actor_is(self->actors, slot, BODY_TELLING)) continue;
        actor_mark(self->actors, slot, BODY_TELLING, false);
        if (senses_presence(self, slot)->is_calling) call(self, slot);
        if (!senses_presence(self, slot)->attacker) continue;
        if (ally_range < 0) ally_range = longest_ally_range(self);
        cry(self, slot, ally_range);
    }
}
