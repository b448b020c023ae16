#include "pilots/defence.h"

// Seconds before a blow lands at which it stops starting shots, steps out of a shot's path, and dodges or blocks.
static const float wary_time = 0.7F, sidestep_time = 0.4F, answer_time = 0.14F;
/// Seconds after it lands for which a blow is still feared.
static const float follow_through = 0.2F;
/// The reach that it grants to a blast or a beam, and how much it adds to any reach.
static const float unknown_reach = 3, reach_margin = 0.4F;
/// The cosine of the angle within which a shooter seems to be aiming at it.
static const float aimed_at = 0.9F;

void notice_telegraph(const cockpit* self, const foe_event* event)
{
    sighting source;
    if (!cockpit_see(self, event->actor, &source) || !dice_chance(self->rolls, self->skill->notice_chance)) return;
    threat noticed = {.source = source.actor, .run = source.run, .ability = event->telegraph.ability};
    noticed.known_at = cockpit_react(self);
    noticed.lands_at =
        event->time + (double)(event->telegraph.seconds + self->skill->timing_error * dice_signed(self->rolls));
    noticed.side = dice_chance(self->rolls, 0.5F) ? 1 : -1;

    // With too many to watch, it drops the one that is farthest off.
    threat* place = &self->mind->threats[0];
    for (threat* other = place + 1; other < self->mind->threats + MOST_THREATS && place->source; other++) {
        if (!other->source || other->lands_at > place->lands_at) place = other;
    }
    if (!place->source || noticed.lands_at < place->lands_at) *place = noticed;
}

/// A threat as it looks in this step.
typedef struct danger {
    sighting source;
    foe_vec3 aside;
    float time_left;
    bool is_shot, is_unblockable;
} danger;

static bool would_reach(const cockpit* self, const danger* blow, float reach)
{
    const sighting* source = &blow->source;
    foe_vec3 there = point_along(source->position, source->velocity, fmaxf(blow->time_left, 0));
    float distance = fminf(flat_distance_between(there, self->pose.position), source->distance);
    return distance <= (reach > 0 ? reach : unknown_reach) + self->type->radius + reach_margin;
}

/// Whether it seems about to hit. One that is over, called off or out of view is forgotten.
static bool weigh(const cockpit* self, threat* watched, danger* blow)
{
    if (!watched->source || self->now < watched->known_at) return false;
    foe_ability_info move = cockpit_recall(self, watched->ability);
    *blow = (danger){.is_shot = move.shot_speed > 0, .is_unblockable = move.is_unblockable};
    bool is_seen = cockpit_see(self, watched->source, &blow->source);
    blow->time_left = (float)(watched->lands_at - self->now);
    bool is_in_flight = blow->is_shot && blow->time_left < 0;
    if (blow->is_shot) blow->time_left += blow->source.distance / move.shot_speed;
    if (!is_seen || blow->time_left < -follow_through || (blow->source.run != watched->run && !is_in_flight)) {
        *watched = (threat){0};
        return false;
    }
    foe_vec3 line = flat_direction(blow->source.position, self->pose.position, blow->source.facing);
    blow->aside = across(line, watched->side);
    float squareness = flat_dot(line, blow->source.facing);
    if (blow->is_shot) return blow->time_left > 0 && (is_in_flight || squareness >= aimed_at);
    return squareness >= 0 && would_reach(self, blow, move.sweep_reach);
}

static bool find_soonest(const cockpit* self, danger* soonest)
{
    bool is_found = false;
    for (int i = 0; i < MOST_THREATS; i++) {
        danger blow;
        if (!weigh(self, &self->mind->threats[i], &blow)) continue;
        if (!is_found || blow.time_left < soonest->time_left) *soonest = blow;
        is_found = true;
    }
    return is_found;
}

/// A dodge goes the way that the actor is moving, so the step comes first.
static bool dodge(const cockpit* self, foe_vec3 direction)
{
    if (foe_ability_ready_in(self->run->world, self->actor, foe_name_of("defence.dodge")) != 0) return false;
    cockpit_step_aside(self, direction);
    return cockpit_use(self, "defence.dodge", 0) != 0;
}

static bool block(const cockpit* self, const danger* blow)
{
    if (blow->is_unblockable || (self->mind->blocks_until == 0 && !cockpit_use(self, "defence.block", 0))) return false;
    self->mind->blocks_until = self->now + (double)(blow->time_left + follow_through);
    foe_actor_set_focus(self->run->world, self->actor, &blow->source.eyes);
    foe_actor_cancel_order(self->run->world, self->actor);
    return true;
}

static void release_block(const cockpit* self)
{
    if (self->info.is_guarding) foe_ability_cancel(self->run->world, self->info.ability_run);
    self->mind->blocks_until = 0;
}

static bool answer(const cockpit* self, const danger* blow)
{
    bool is_free = !self->info.ability_run;
    if (blow->is_shot && is_free && blow->time_left <= sidestep_time) {
        cockpit_step_aside(self, blow->aside);
        return true;
    }
    if (blow->time_left > answer_time) return false;
    if (self->mind->blocks_until > 0) return block(self, blow);
    return self->info.is_invulnerable || dodge(self, blow->aside) || block(self, blow);
}

/// Steps out of a zone or a beam.
static bool escape(const cockpit* self)
{
    foe_zone zone = {0};
    foe_beam beam;
    bool is_beamed = cockpit_feel_beam(self, &beam);
    if (!is_beamed && !cockpit_see_zone(self, self->pose.position, &zone)) {
        self->mind->escapes_at = 0;
        return false;
    }
    if (self->mind->escapes_at == 0) self->mind->escapes_at = cockpit_react(self);
    if (self->now < self->mind->escapes_at) return false;
    foe_vec3 away = flat_direction(is_beamed ? beam.from : zone.position, self->pose.position, self->pose.facing);
    if (is_beamed) away = across(away, 1);
    bool is_urgent = is_beamed || (!zone.is_hazard && zone.time_left <= sidestep_time);
    if (!is_urgent || !dodge(self, away)) cockpit_step_aside(self, away);
    return true;
}

peril defend(const cockpit* self)
{
    danger blow;
    bool is_threatened = find_soonest(self, &blow);
    if (is_threatened && answer(self, &blow)) return PERIL_PRESENT;
    if (self->mind->blocks_until > 0) {
        if (self->now >= self->mind->blocks_until) release_block(self);
        return PERIL_PRESENT;
    }
    if (escape(self)) return PERIL_PRESENT;
    return is_threatened && blow.time_left <= wary_time ? PERIL_COMING : PERIL_NONE;
}
