#include "tactics/leash.h"

#include "sense/targeting.h"

/// Nobody stands exactly on a post, so even a leash of 0 has this much play.
#define SLACK 0.75F

/// Without this, one who settles would take up the same fight again at once.
#define SETTLING_TIME (5 * SECOND)

static const leash_settings* settings_of(const duties* self, uint32_t slot)
{
    return actor_settings(self->actors, slot, self->layout.leash);
}

float foe_leash_radius(const duties* self, uint32_t slot)
{
    const leash_settings* leash = settings_of(self, slot);
    const duty_goal* told = duty_goal_of(self, slot);
    uint32_t leader = duty_leader(self, slot);
    bool is_leashed = leash->enabled || self->modes[slot] == IDLE_DEFEND || leader != NO_SLOT;
    if (!is_leashed || told->kind == FOE_GOAL_ATTACK) return 0;
    float radius = leader != NO_SLOT ? duty_following(self, slot)->leash : leash->radius;
    return max_float(told->radius > 0 ? told->radius : radius, SLACK);
}

static bool is_beyond(const duties* self, uint32_t slot, vec3 place, float allowance)
{
    float radius = foe_leash_radius(self, slot);
    if (radius == 0) return false;
    const duty* own = duty_of(self, slot);
    uint32_t leader = duty_leader(self, slot);
    const route* way = duty_route(self, slot);
    float distance =
        flat_distance(place, leader != NO_SLOT ? self->actors->bodies[leader].position : duty_home(self, slot));
    if (way && self->modes[slot] == IDLE_DEFEND) {
        foe_stop post = foe_route_stop(&self->routes, way, own->stop);
        distance = area_distance(&post.area, place);
    } else if (way) {
        distance = foe_route_distance(&self->routes, way, duty_is_loop(self, slot), place);
    }
    return distance > radius + allowance;
}

bool foe_leash_is_strained(const duties* self, uint32_t slot)
{
    return is_beyond(self, slot, self->actors->bodies[slot].position, 0);
}

bool foe_leash_allows(const duties* self, uint32_t slot, vec3 place, float attack_range)
{
    if (actor_now(self->actors, slot) < duty_of(self, slot)->settled_until) return false;
    return !foe_leash_is_strained(self, slot) && !is_beyond(self, slot, place, attack_range);
}

void foe_leash_review(duties* self, uint32_t slot)
{
    perception* known = &self->senses->perceptions[slot];
    micros now = actor_now(self->actors, slot);
    if (known->lead_kind != LEAD_NONE && (now < duty_of(self, slot)->settled_until ||
                                          is_beyond(self, slot, senses_concerns(self->senses, slot)->lead, 0)))
        known->lead_kind = LEAD_NONE;

    if (!known->target || !foe_leash_is_strained(self, slot)) {
        if (duty_of(self, slot)->strayed_at != 0) duty_edit(self, slot)->strayed_at = 0;
        return;
    }
    duty* own = duty_edit(self, slot);
    const leash_settings* leash = settings_of(self, slot);
    if (own->strayed_at == 0) own->strayed_at = later(now, 1);
    if (now - own->strayed_at < from_seconds(leash->grace)) return;

    own->strayed_at = 0;
    foe_targeting_clear(self->senses, slot, WORD_LEASHED);
    const duty_goal* told = duty_goal_of(self, slot);
    if (leash->then != LEASH_SETTLES || told->kind != FOE_GOAL_NONE || told->leader) return;
    foe_duty_settle(self, slot);
    own->settled_until = now + SETTLING_TIME;
}
