#include "combat/beams.h"

#include "combat/abilities.h"
#include "combat/damage.h"
#include "combat/lines.h"
#include "combat/stance.h"
#include "sense/memories.h"

/// How long an agent keeps firing at a target that is gone, hidden or beyond the beam.
#define PATIENCE (500 * MILLISECOND)

static vec3 muzzle_of(const actors* cast, const ability_run* run)
{
    return body_eyes(&cast->bodies[id_slot(run->user)], actor_size(cast, id_slot(run->user)));
}

static bool is_aimless(const combat* self, const ability_run* run, const beam_effect* beam)
{
    uint32_t user = id_slot(run->user);
    if (!run->target || !actor_is(self->actors, user, BODY_AGENT)) return false;
    uint32_t target = actor_slot(self->actors, run->target);
    const memory* remembered = target != NO_SLOT ? foe_memories_find(self->senses, user, target) : NULL;
    return !remembered || !memory_in_sight(remembered) ||
           vec3_distance(muzzle_of(self->actors, run), run->aim) > beam->range;
}

bool foe_beams_hold(beam_batch* batch, ability_run* run, const beam_effect* beam, micros duration)
{
    const actors* cast = batch->combat->actors;
    beam_state* state = &run->beam;
    state->aimless = is_aimless(batch->combat, run, beam) ? state->aimless + duration : 0;
    if (state->aimless > PATIENCE) return false;

    vec3 wanted =
        vec3_direction(foe_stance_line_of_aim(batch->combat, run, 0), cast->bodies[id_slot(run->user)].facing);
    float gap = vec3_distance(state->direction, wanted);
    float most = radians(beam->turn) * to_seconds(duration);
    bool is_new = vec3_length(state->direction) == 0;
    state->direction =
        is_new || gap <= most ? wanted : vec3_direction(vec3_lerp(state->direction, wanted, most / gap), wanted);
    state->radius = beam->radius;

    if (batch->count == RAY_BATCH) foe_beams_flush(batch);
    batch->beams[batch->count++] = (held_beam){beam, run, duration};
    return true;
}

static void burn(combat* self, const held_beam* held, const foe_ray* path, float share)
{
    beam_state* state = &held->run->beam;
    hit_source source = run_source(self, held->run);
    uint32_t victim = foe_line_first_body(self->actors, &source, path, held->effect->radius, 0, &share);
    if (actor_id(self->actors, victim) != state->victim) state->contact = 0;
    state->victim = actor_id(self->actors, victim);
    state->length = share * held->effect->range;
    if (victim == NO_SLOT) return;

    float damage = foe_abilities_scale(self, id_slot(held->run->user), held->effect->damage);
    micros period = from_seconds(held->effect->every);
    for (state->contact += held->duration; state->contact >= period; state->contact -= period)
        foe_damage_deal(self, &source, victim, damage, vec3_lerp(path->from, path->to, share), state->direction);
}

void foe_beams_flush(beam_batch* batch)
{
    foe_ray paths[RAY_BATCH];
    float fractions[RAY_BATCH];
    uint32_t count = batch->count;
    if (count == 0) return;
    batch->count = 0;
    for (uint32_t i = 0; i < count; i++) {
        const ability_run* run = batch->beams[i].run;
        vec3 muzzle = muzzle_of(batch->combat->actors, run);
        paths[i] = (foe_ray){muzzle,       vec3_along(muzzle, run->beam.direction, batch->beams[i].effect->range),
                             run->user,    run->target,
                             FOE_RAY_BEAM, 0};
    }
    foe_rays_cast(batch->combat->rays, paths, fractions, count);
    for (uint32_t i = 0; i < count; i++) burn(batch->combat, &batch->beams[i], &paths[i], fractions[i]);
}
