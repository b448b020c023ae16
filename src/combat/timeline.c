#include "combat/timeline.h"

#include "combat/abilities.h"
#include "combat/beams.h"
#include "combat/guard.h"
#include "combat/projectiles.h"
#include "combat/sockets.h"
#include "combat/stance.h"
#include "combat/sweeps.h"
#include "combat/windows.h"
#include "combat/zones.h"

/// One step of one run.
typedef struct passage {
    ability_run* run;
    micros elapsed; ///< Where it gets to.
    micros waited;  ///< The part of the step that it spent waiting there.
    bool is_given_up;
    sweep_batch* sweeps;
    beam_batch* beams;
} passage;

/// The effects that happen at a moment, and need nothing more of their user.
static void set_off(combat* self, const deed* done)
{
    const effect* part = done->what;
    uint32_t user = id_slot(done->source.actor);
    if (part->cue) {
        foe_actors_emit(self->actors, FOE_EVENT_CUE, user)->cue = (foe_cue_event){done->target, .cue = part->cue};
    } else if (part->burst || part->hazard) {
        foe_zones_add(self, &done->source, part->to == TO_TARGET ? done->aim : done->source.origin, part);
    } else if (part->summon || part->noise || part->die || effect_is_status(part)) {
        foe_buffer_append(&self->deeds, done, sizeof *done);
    }
}

static void swing(combat* self, passage* step, const effect* part)
{
    ability_run* run = step->run;
    uint32_t user = id_slot(run->user);
    if (run->window_from != part->from) {
        hit_window wanted = {
            .actor = run->user,
            .run = combat_run_id(self, run),
            .closes_at = NEVER,
            .rehit = from_seconds(part->sweep->rehit),
            .ability = self->abilities->names[run->ability],
            .damage = foe_abilities_scale(self, user, part->sweep->damage),
            .falloff = part->sweep->falloff,
            .max_targets = (uint16_t)part->sweep->max_targets,
        };
        for (int i = 0; i < part->sweep->sockets.count; i++)
            wanted.sockets[i] = ((const foe_name*)part->sweep->sockets.items)[i];
        run->window = foe_windows_open(self, wanted);
        run->window_from = part->from;
    }
    if (slot_of(&self->window_slots, run->window) == NO_SLOT) return;

    hit_window* window = &self->windows[id_slot(run->window)];
    if (step->elapsed >= part->until && step->elapsed != run->hold_at) window->closes_at = 0;
    if (!actor_is(self->actors, user, FOE_GAME_FINDS_HITS) && !foe_sockets_feed(self, window))
        foe_sweeps_swing(step->sweeps, run, part, step->elapsed);
}

static void shoot(combat* self, const passage* step, const effect* part)
{
    for (int shot = 0; shot < part->projectile->count; shot++) {
        micros moment = part->from + shot * from_seconds(part->projectile->every);
        if (step->run->played < moment && moment <= step->elapsed)
            foe_projectiles_launch(self, step->run, part->projectile, shot);
    }
}

static void play_effect(combat* self, passage* step, const effect* part)
{
    ability_run* run = step->run;
    uint32_t user = id_slot(run->user);
    bool starts = run->played < part->from;
    bool goes_on = starts || run->played < part->until || (run->played == part->from && run->window_from == part->from);
    if (part->projectile) shoot(self, step, part);
    if (part->sweep && goes_on) swing(self, step, part);
    if (part->beam && run->played < part->until) {
        micros duration = earlier(step->elapsed, part->until) - later(run->played, part->from) + step->waited;
        step->is_given_up |= !foe_beams_hold(step->beams, run, part->beam, duration);
    } else if (part->beam && run->beam.length > 0 && !foe_abilities_present_effect(self, user, EFFECT_BEAM)) {
        run->beam = (beam_state){0};
    }
    if (part->guard && starts && foe_guard_is_ready(self, user)) {
        foe_guard_raise(self, user, true);
        run->is_guarding = true;
    }
    if (part->guard && run->is_guarding && step->elapsed >= part->until && step->elapsed != run->hold_at) {
        foe_guard_lower(self, user);
        run->is_guarding = false;
    }
    if (part->dash && starts) foe_stance_take_off(self, run, part, step->elapsed);
    if (starts)
        set_off(self, &(deed){part, run_source(self, run), run->target, combat_run_id(self, run),
                              vec3_raised(run->aim, -run->aim_height)});
}

static void play(combat* self, passage* step)
{
    ability_run* run = step->run;
    uint32_t user = id_slot(run->user);
    const ability* used = combat_ability(self, run->ability);
    micros reached = actor_now(self->actors, user) - run->started;
    if (reached == run->played) return;

    step->elapsed = earlier(reached, run->hold_at);
    step->waited = reached - step->elapsed;
    step->is_given_up = false;
    run->started += step->waited;
    run->waited += step->waited;
    if (run->played < ability_active_until(used) || !used->holds_facing) foe_stance_take_aim(self, run, false);
    for (int i = 0; i < used->effects.count; i++) {
        if (step->elapsed >= ability_effect(used, i)->from) play_effect(self, step, ability_effect(used, i));
    }

    run->played = step->elapsed;
    run->last_position = self->actors->bodies[user].position;
    run->last_facing = self->actors->bodies[user].facing;
    if (ability_blocks(used)) foe_stance_hold(self, run, step->elapsed);
    if (step->is_given_up && !run->is_animated) {
        run->started -= later(ability_active_until(used) - run->played, 0);
        run->played = later(ability_active_until(used), run->played);
        actor_wake(self->actors, user);
    }
}

static bool is_empty(const slot_pool* pool)
{
    return pool->counts.used == pool->counts.free;
}

static void sweep_sockets(combat* self, sweep_batch* sweeps)
{
    for (uint32_t index = 0; index < self->window_slots.counts.used; index++) {
        uint32_t wielder = id_slot(self->windows[index].actor);
        if (!slot_in_use(&self->window_slots, index)) continue;
        if (!actor_is(self->actors, wielder, FOE_GAME_FINDS_HITS)) foe_sweeps_follow_sockets(sweeps, index);
        self->windows[index].is_new = false;
    }
}

void foe_timeline_advance(combat* self)
{
    if (is_empty(&self->run_slots) && is_empty(&self->window_slots) && self->flight.in_flight + self->flight.zones == 0)
        return;
    foe_actors_index_crowd(self->actors);
    foe_projectiles_fly(self);

    sweep_batch sweeps;
    beam_batch beams;
    sweeps.combat = beams.combat = self;
    sweeps.count = beams.count = 0;
    for (uint32_t slot = 0; slot < self->run_slots.counts.used; slot++) {
        if (slot_in_use(&self->run_slots, slot))
            play(self, &(passage){&self->runs[slot], .sweeps = &sweeps, .beams = &beams});
    }
    sweep_sockets(self, &sweeps);
    foe_sweeps_flush(&sweeps);
    foe_beams_flush(&beams);
    foe_sockets_settle(self);
    foe_zones_burn(self);
}

void foe_timeline_finish(combat* self)
{
    for (uint32_t index = 0; index < self->window_slots.counts.used; index++) {
        const hit_window* window = &self->windows[index];
        if (slot_in_use(&self->window_slots, index) &&
            actor_now(self->actors, id_slot(window->actor)) >= window->closes_at)
            foe_windows_close(self, slot_id(&self->window_slots, index));
    }
    for (uint32_t slot = 0; slot < self->run_slots.counts.used; slot++) {
        const ability_run* run = &self->runs[slot];
        if (!slot_in_use(&self->run_slots, slot)) continue;
        const ability* used = combat_ability(self, run->ability);
        if (run->hold_at == NEVER && run->played >= ability_length(used)) {
            foe_abilities_end(self, slot_id(&self->run_slots, slot), FOE_ABILITY_COMPLETED);
        } else if (run->waited > 0 && run->waited + run->played >= from_seconds(used->timeout)) {
            foe_abilities_end(self, slot_id(&self->run_slots, slot), FOE_ABILITY_TIMED_OUT);
        }
    }
}

/// The run's next step plays everything up to `moment`, at least.
static void skip_to(const combat* self, ability_run* run, micros moment)
{
    run->started = earlier(run->started, actor_now(self->actors, id_slot(run->user)) - moment);
}

void foe_timeline_report(combat* self, ability_run* run, foe_report report)
{
    const ability* used = combat_ability(self, run->ability);
    micros from = ability_active_from(used);
    micros until = ability_active_until(used);
    if (report == FOE_REPORT_COMPLETED) {
        // What it has yet to do is still done if it was active, so that an end reported in the same frame loses no
        // shot.
        bool has_more = run->hold_at >= from && run->played < until;
        skip_to(self, run, ability_length(used));
        run->hold_at = NEVER;
        if (!has_more) foe_abilities_end(self, combat_run_id(self, run), FOE_ABILITY_COMPLETED);
        return;
    }
    skip_to(self, run, report == FOE_REPORT_ACTIVE ? from : until);
    if (!run->is_animated) return;

    // Past even a timeline with no recovery, so that nothing that lasts goes on.
    run->hold_at = later(run->hold_at, report == FOE_REPORT_ACTIVE ? later(until - 1, from) : ability_length(used) + 1);
}

void foe_timeline_flash(combat* self, uint32_t slot, foe_name name)
{
    const ability* used = foe_combat_find_ability(self, name);
    hit_source source = foe_abilities_source(self, slot, name);
    for (int i = 0; used && i < used->effects.count; i++)
        set_off(self, &(deed){ability_effect(used, i), source, .aim = source.origin});
}
