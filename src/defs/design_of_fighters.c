// Phases never fought in, roles never dealt, pools that cannot empty or never fill, and last acts never played.
#include "defs/design_review.h"
#include "schema/map.h"

// The steady light attacks that must be able to break a guard.
#define LIGHT_BLOW 10.0F
#define LIGHT_BLOW_PERIOD 1.0F

static void check_phases(const review* self)
{
    const phase* phases = self->type->phases.items;
    const phase* lowest = NULL;
    for (int i = 1; i < self->type->phases.count; i++) {
        if (phases[i].health == 0) continue;
        if (lowest && phases[i].health >= lowest->health) {
            WARN(self, phases[i].health, lowest->health,
                 "the phases are out of order: one that begins at %g of health follows one at %g, which is therefore "
                 "skipped; list them from the most health to the least",
                 (double)phases[i].health, (double)lowest->health);
        } else {
            lowest = &phases[i];
        }
    }
    if (self->type->phases.count == 0) return;
    if ((phases->health > 0 && phases->health < 1) || phases->when || phases->transition) {
        WARN(self, *phases, *phases,
             "it starts in its first phase, so that one's `health`, `when` and `transition` have no effect; put an "
             "opening phase before it, such as `{name: opening}`");
    }
}

static void check_roles(const review* self)
{
    const foe_map* roles = &self->type->roles;
    const foe_map* slots = &self->catalogue->root.roles.slots;
    for (int i = 0; i < roles->count; i++) {
        bool is_dealt = map_find(slots, roles->names[i]) >= 0 || roles->names[i] == foe_word_name(WORD_WAITER);
        // Any other name may be a local role, which the game gives.
        const char* meant = is_dealt ? NULL : foe_closest_word(roles->keys[i], slots->keys, slots->count);
        if (!meant || roles->names[i] == self->type->role) continue;
        const role_def* never = (const role_def*)roles->items + i;
        WARN(self, *never, *never, "`roles.slots` has no `%s`, so it is never dealt; did you mean `%s`?",
             roles->keys[i], meant);
    }
}

static float full_health(const review* self)
{
    return foe_catalogue_stat(self->catalogue, self->type, STAT_HEALTH, (uint32_t)self->type->level, self->type->tier);
}

static void check_defences(const review* self)
{
    const actor_type* type = self->type;
    const guard_settings* guard = &type->fighter.guard;
    const poise_settings* poise = &type->fighter.poise;
    if (poise->max > 0 && poise->regen_share == 0) {
        WARN(self, poise->regen_share, poise->max,
             "`poise.regen_share` is 0, so scratches far apart add up to a stagger; raise it, or set `poise.max` to 0");
    }
    if (!guard->enabled) return;
    float health = guard->scales ? full_health(self) : foe_catalogue_base(self->catalogue, type, STAT_HEALTH);
    if (guard->regen_share == 0) {
        WARN(self, guard->regen_share, guard->enabled,
             "`guard.regen_share` is 0, so its guard never recovers; raise it");
    } else if (guard->regen_share * guard->share * health * (LIGHT_BLOW_PERIOD - guard->delay) >= LIGHT_BLOW) {
        WARN(self, guard->delay, guard->regen_share,
             "its guard cannot break: it recovers faster than a blow of %g in each second wears it down; raise "
             "`guard.delay`, or lower `guard.regen_share`",
             (double)LIGHT_BLOW);
    }
    if (guard->share * guard->leak >= 1) {
        WARN(self, guard->share, guard->leak,
             "its guard cannot break: what leaks through kills it first; lower `guard.share` or `guard.leak`");
    }
}

static bool is_ever_filled(const foe_catalogue* self, foe_name pool)
{
    for (uint32_t index = 0; index < (uint32_t)self->root.abilities.count; index++) {
        const ability* each = ability_at(self, index);
        const foe_list* lists[] = {&each->effects, &each->hit.effects};
        for (size_t list = 0; list < COUNT_OF(lists); list++) {
            for (int i = 0; i < lists[list]->count; i++) {
                const heal_effect* cure = ((const effect*)lists[list]->items)[i].heal;
                if (cure && cure->vital == pool) return true;
            }
        }
    }
    return false;
}

/// One grenade that is never replaced is a design. A pool that every attack drains for good is a fault.
static void check_recovery(const review* self, int place)
{
    const foe_map* vitals = &self->type->vitals;
    const vital_settings* pool = (const vital_settings*)vitals->items + place;
    int attacks = 0;
    for (uint32_t i = 0; i < (uint32_t)self->catalogue->root.abilities.count; i++) {
        const ability* held = ability_at(self->catalogue, i);
        if (self->holdings[i] != HELD_BY_DESIGN || held->threat_reach == 0) continue;
        if (map_find(&held->costs, vitals->names[place]) < 0) return;
        attacks++;
    }
    if (attacks == 0 || pool->regen > 0 || is_ever_filled(self->catalogue, vitals->names[place])) return;
    WARN(self, pool->regen, *pool,
         "every attack of its costs `%s`, which never recovers, so it ends up standing still; raise its `regen`, or "
         "add an ability that heals it",
         vitals->keys[place]);
}

static void check_vital_costs(const review* self, uint32_t index)
{
    const foe_map* vitals = &self->type->vitals;
    const foe_map* costs = &ability_at(self->catalogue, index)->costs;
    const char* name = self->catalogue->root.abilities.keys[index];
    for (int i = 0; i < costs->count; i++) {
        foe_name wanted = costs->names[i];
        const float* cost = (const float*)costs->items + i;
        if (wanted == foe_word_name(WORD_HEALTH) && *cost > 0 && *cost >= full_health(self)) {
            WARN(self, self->type->abilities, *cost,
                 "`%s` costs all of this type's health, and the last of that cannot be spent; lower the cost, or give "
                 "it the effect `die: true`",
                 name);
        }
        if (wanted == foe_word_name(WORD_HEALTH) || wanted == foe_word_name(WORD_POISE) ||
            wanted == foe_word_name(WORD_GUARD))
            continue;
        int place = map_find(vitals, wanted);
        if (place < 0) {
            WARN(self, self->type->abilities, *cost,
                 "`%s` costs `%s`, but this type has no such vital, so it can never be used; add it under `vitals`",
                 name, costs->keys[i]);
            continue;
        }
        const float* most = &((const vital_settings*)vitals->items)[place].max;
        if (*cost <= *most) continue;
        WARN(
            self, *cost, *most,
            "`%s` costs %g `%s`, of which this type holds at most %g, so it can never be used; lower the cost or raise "
            "the `max`",
            name, (double)*cost, costs->keys[i], (double)*most);
    }
}

static bool happens_at_death(const effect* part)
{
    return part->burst || part->hazard || part->summon || part->noise || part->cue ||
           (effect_is_status(part) && part->to == TO_ALLIES);
}

static bool is_transition(const actor_type* type, foe_name name)
{
    for (int i = 0; i < type->phases.count; i++) {
        if (((const phase*)type->phases.items)[i].transition == name) return true;
    }
    return false;
}

/// One that it also uses in life is let be.
static void check_last_act(const review* self)
{
    const foe_name* name = &self->type->death.ability;
    int index = map_find(&self->catalogue->root.abilities, *name);
    if (index < 0 || self->holdings[index] == HELD_BY_DESIGN || is_transition(self->type, *name)) return;
    const ability* act = ability_at(self->catalogue, (uint32_t)index);
    for (int i = 0; i < act->effects.count; i++) {
        if (happens_at_death(ability_effect(act, i))) continue;
        WARN(self, *name, *ability_effect(act, i),
             "effect %d of `%s` does not happen at a death; use a burst, a hazard, a summon, a noise, a cue or a "
             "status for allies",
             i + 1, self->catalogue->root.abilities.keys[index]);
        return;
    }
    if (act->windup == 0) return;
    WARN(self, *name, act->windup, "a death skips the wind-up of `%s`; for a fuse, give its burst a `delay` instead",
         self->catalogue->root.abilities.keys[index]);
}

void foe_review_fighter(const review* self)
{
    check_phases(self);
    check_roles(self);
    check_defences(self);
    check_last_act(self);
    for (uint32_t i = 0; i < (uint32_t)self->catalogue->root.abilities.count; i++) {
        if (self->holdings[i] == HELD_BY_DESIGN) check_vital_costs(self, i);
    }
    for (int i = 0; self->type->compiled_brain && i < self->type->vitals.count; i++) check_recovery(self, i);
}
