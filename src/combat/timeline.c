#include "combat/timeline.h"

#include "combat/abilities.h"
#include "combat/beams.h"
#include "combat/projectiles.h"
#include "combat/sweeps.h"

static micros start_of(const ability* used, const effect* part)
{
    micros offset = part->at < 0 ? -from_seconds(-part->at) : from_seconds(part->at);
    return earlier(later(ability_active_from(used) + offset, 0), ability_active_until(used));
}

/// A sweep lasts until the next one starts, or else until the active time ends.
static micros end_of_sweep(const ability* used, micros from)
{
    micros until = ability_active_until(used);
    for (int i = 0; i < used->effects.count; i++) {
        micros other = start_of(used, ability_effect(used, i));
        if (ability_effect(used, i)->sweep && other > from) until = earlier(until, other);
    }
    return until;
}

static void play(combat* self, sweep_batch* sweeps, beam_batch* beams, uint32_t run_slot)
{
    ability_run* run = &self->runs[run_slot];
    uint32_t user = id_slot(run->user);
    const ability* used = combat_ability(self, run->ability);
    micros elapsed = actor_now(self->actors, user) - run->started;
    if (elapsed == run->played) return;
    foe_abilities_steer(self, run);

    micros active_until = ability_active_until(used);
    bool is_given_up = false;
    if (run->played >= active_until) run->beam = (beam_state){0};
    for (int i = 0; i < used->effects.count; i++) {
        const effect* part = ability_effect(used, i);
        micros from = start_of(used, part);
        if (elapsed < from) continue;
        if (part->projectile && run->played < from) foe_projectiles_launch(self, run, part->projectile);
        if (part->cue && run->played < from)
            foe_actors_emit(self->actors, FOE_EVENT_CUE, user)->cue = (foe_cue_event){run->target, part->cue};
        micros until = part->sweep ? end_of_sweep(used, from) : 0;
        if (part->sweep && run->played < until) foe_sweeps_swing(sweeps, run_slot, part->sweep, from, until);
        if (part->beam && run->played < active_until)
            is_given_up |=
                !foe_beams_hold(beams, run, part->beam, earlier(elapsed, active_until) - later(run->played, from));
    }

    if (is_given_up && elapsed < active_until) {
        run->started -= active_until - elapsed;
        elapsed = active_until;
        actor_wake(self->actors, user);
    }
    run->played = elapsed;
    run->last_position = self->actors->bodies[user].position;
    run->last_facing = self->actors->bodies[user].facing;
}

void foe_timeline_advance(combat* self)
{
    if (self->run_slots.counts.used == self->run_slots.counts.free && self->flight.in_flight == 0) return;
    foe_actors_index_crowd(self->actors);
    foe_projectiles_fly(self);

    sweep_batch sweeps;
    foe_sweeps_begin(&sweeps, self);
    beam_batch beams;
    beams.combat = self;
    beams.count = 0;
    for (uint32_t slot = 0; slot < self->run_slots.counts.used; slot++) {
        if (slot_in_use(&self->run_slots, slot)) play(self, &sweeps, &beams, slot);
    }
    foe_sweeps_flush(&sweeps);
    foe_beams_flush(&beams);
}

void foe_timeline_finish(combat* self)
{
    for (uint32_t slot = 0; slot < self->run_slots.counts.used; slot++) {
        const ability_run* run = &self->runs[slot];
        if (slot_in_use(&self->run_slots, slot) && run->played >= ability_length(combat_ability(self, run->ability))) {
            foe_abilities_end(self, id_slot(run->user), FOE_ABILITY_COMPLETED);
        }
    }
}
