#include "combat/guard.h"

#include "actor/vitals.h"
#include "combat/buffs.h"

static const guard_settings* settings_of(const combat* self, uint32_t slot)
{
    return &fighter_settings_of(self, slot)->guard;
}

bool foe_guard_is_ready(const combat* self, uint32_t slot)
{
    return guard_is_up(self, slot) || (actor_vital(self->actors, slot, VITAL_GUARD)->max > 0 &&
                                       actor_now(self->actors, slot) >= combat_defender(self, slot)->raise_at);
}

bool foe_guard_can_raise(const combat* self, uint32_t slot)
{
    return foe_guard_is_ready(self, slot) && !self->fighters[slot].action &&
           !actor_is(self->actors, slot, BODY_DEAD | BODY_REELING | BODY_DOWNED);
}

void foe_guard_raise(combat* self, uint32_t slot, bool is_held)
{
    defender* own = combat_edit_defender(self, slot);
    if (is_held && own->guard_until) own->guard_until = NEVER;
    if (own->guard_until) return;

    random_stream dice = actor_dice(self->actors, slot, DICE_REACTION);
    own->guard_until =
        is_held ? NEVER : actor_now(self->actors, slot) + random_duration(dice, settings_of(self, slot)->up_time) + 1;
    foe_buffs_set_pace(self, slot);
    foe_actors_emit(self->actors, FOE_EVENT_GUARD, slot)->guard.is_raised = true;
}

static void drop(combat* self, uint32_t slot, float wait, bool is_broken)
{
    defender* own = combat_edit_defender(self, slot);
    own->guard_until = 0;
    own->raise_at = actor_now(self->actors, slot) + from_seconds(max_float(wait, settings_of(self, slot)->raise_wait));
    foe_buffs_set_pace(self, slot);
    foe_actors_emit(self->actors, FOE_EVENT_GUARD, slot)->guard.is_broken = is_broken;
}

void foe_guard_lower(combat* self, uint32_t slot)
{
    if (guard_is_up(self, slot)) drop(self, slot, 0, false);
}

void foe_guard_tire(combat* self, uint32_t slot)
{
    if (actor_now(self->actors, slot) < combat_defender(self, slot)->guard_until) return;
    foe_range rest = settings_of(self, slot)->down_time;
    drop(self, slot, random_between(actor_dice(self->actors, slot, DICE_REACTION), rest.min, rest.max), false);
}

void foe_guard_meet(combat* self, uint32_t slot, foe_hit* blow)
{
    const guard_settings* settings = settings_of(self, slot);
    if (actor_vital(self->actors, slot, VITAL_GUARD)->max == 0) return;
    vital* pool = actor_edit_vital(self->actors, slot, VITAL_GUARD);
    bool is_blocked = guard_is_up(self, slot) && !(blow->flags & (FOE_HIT_UNBLOCKABLE | FOE_HIT_EXACT)) &&
                      body_faces_blow(&self->actors->bodies[slot], blow->direction, settings->half_angle);
    blow->guard = foe_vital_take(self->actors, slot, pool, is_blocked ? blow->amount : 0);
    if (!is_blocked) return;

    blow->flags |= FOE_HIT_BLOCKED;
    blow->amount *= settings->leak;
    blow->poise = 0;
    if (pool->value > 0) return;
    blow->flags |= FOE_HIT_BROKE_GUARD;
    pool->value = 0.5F * pool->max;
    drop(self, slot, settings->break_wait, true);
}
