#include "world/stats.h"

#include "combat/guard.h"
#include "schema/map.h"

#include <string.h>

static float scaled(const foe_world* world, uint32_t slot, stat which)
{
    return foe_catalogue_stat(world->def.catalogue, world_type(world, slot), which, world->actors.records[slot].level,
                              world_tier(world, slot));
}

static void fit(vital* pool, foe_name name, float max, float regen, float delay)
{
    foe_vital_resize(pool, max);
    pool->name = name;
    pool->regen = regen;
    pool->delay = delay;
}

static void fit_poise(foe_world* world, uint32_t slot)
{
    const actor_type* type = world_type(world, slot);
    const poise_settings* poise = &type->fighter.poise;
    float most =
        poise->scales ? scaled(world, slot, STAT_POISE) : foe_catalogue_base(world->def.catalogue, type, STAT_POISE);
    fit(actor_edit_vital(&world->actors, slot, VITAL_POISE), foe_word_name(WORD_POISE), most, poise->regen_share * most,
        poise->delay);
    actor_mark(&world->actors, slot, BODY_MENDING, true);
}

static void fit_guard(foe_world* world, uint32_t slot)
{
    actors* cast = &world->actors;
    const actor_type* type = world_type(world, slot);
    const guard_settings* guard = &type->fighter.guard;
    float health =
        guard->scales ? actor_max_health(cast, slot) : foe_catalogue_base(world->def.catalogue, type, STAT_HEALTH);
    float most = guard->enabled ? guard->share * health : 0;
    if (most > 0 || actor_vital(cast, slot, VITAL_GUARD)->max > 0)
        fit(actor_edit_vital(cast, slot, VITAL_GUARD), foe_word_name(WORD_GUARD), most, guard->regen_share * most,
            guard->delay);
    if (most == 0) foe_guard_lower(&world->combat, slot);
    actor_mark(cast, slot, BODY_MENDING, true);
}

void foe_stats_follow_setting(foe_world* world, uint32_t slot, size_t offset)
{
    if (offset - offsetof(actor_type, fighter.poise) < sizeof(poise_settings)) fit_poise(world, slot);
    if (offset - offsetof(actor_type, fighter.guard) < sizeof(guard_settings)) fit_guard(world, slot);
}

void foe_stats_resize(foe_world* world, uint32_t slot, vital* pool, float max)
{
    const fighter_settings* settings = &world_type(world, slot)->fighter;
    foe_vital_resize(pool, max);
    if (pool == actor_vital(&world->actors, slot, VITAL_POISE)) pool->regen = settings->poise.regen_share * max;
    if (pool == actor_vital(&world->actors, slot, VITAL_GUARD)) pool->regen = settings->guard.regen_share * max;
    if (pool == actor_vital(&world->actors, slot, VITAL_HEALTH) && settings->guard.scales) fit_guard(world, slot);
}

void foe_stats_fit(foe_world* world, uint32_t slot, bool is_fresh)
{
    actors* cast = &world->actors;
    const foe_catalogue* catalogue = world->def.catalogue;
    const actor_type* type = world_type(world, slot);
    vital old[FOE_MAX_VITALS] = {0};
    if (!is_fresh) foe_vitals_get(cast, slot, old);
    vital pools[FOE_MAX_VITALS] = {0};
    memcpy(pools, old, FIRST_OWN_VITAL * sizeof *pools);

    fit(&pools[VITAL_HEALTH], foe_word_name(WORD_HEALTH), scaled(world, slot, STAT_HEALTH), 0, 0);
    for (int i = 0, place = FIRST_OWN_VITAL; i < type->vitals.count; i++) {
        const vital_settings* settings = (const vital_settings*)type->vitals.items + i;
        foe_name name = type->vitals.names[i];
        vital* pool = name == pools[VITAL_HEALTH].name ? &pools[VITAL_HEALTH] : &pools[place++];
        for (int before = FIRST_OWN_VITAL; before < FOE_MAX_VITALS; before++)
            *pool = old[before].name == name ? old[before] : *pool;
        fit(pool, name, pool == pools ? pool->max : settings->max, settings->regen, settings->delay);
    }
    foe_vitals_put(cast, slot, pools);
    fit_poise(world, slot);
    fit_guard(world, slot);

    int tier = map_find(&catalogue->root.tiers, world_tier(world, slot));
    actor_mark(cast, slot, BODY_UNBUDGETED,
               tier >= 0 && ((const stat_table*)catalogue->root.tiers.items)[tier].ignores_budget);
    float armour = scaled(world, slot, STAT_ARMOUR);
    if (armour != combat_defender(&world->combat, slot)->armour)
        combat_edit_defender(&world->combat, slot)->armour = armour;
    world->combat.fighters[slot].damage = foe_catalogue_base(catalogue, type, STAT_DAMAGE);
    world->combat.fighters[slot].power = min_float(
        foe_catalogue_scale(catalogue, type, STAT_DAMAGE, cast->records[slot].level, world_tier(world, slot)), 1e30F);
}
