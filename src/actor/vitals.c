#include "actor/vitals.h"

static const foe_field vital_fields[] = {
    {FOE_FIELD(vital_settings, max, FLOAT), .initial = "100", .max = 1e12, .help = "How much it holds."},
    {FOE_FIELD(vital_settings, regen, FLOAT), .initial = "0", .max = 1e12, .help = "How much comes back in a second."},
    {FOE_FIELD(vital_settings, delay, FLOAT), .unit = "s", .initial = "1", .max = 3600,
     .help = "How long after a loss that starts."},
};

const foe_table foe_vital_table = {FOE_TABLE(vital_settings, vital_fields)};

vital* foe_vitals_find(const actors* cast, uint32_t slot, foe_name name)
{
    for (int i = 0; i < FOE_MAX_VITALS; i++) {
        const vital* pool = actor_vital(cast, slot, i);
        if (pool->name == name && pool->max > 0) return actor_edit_vital(cast, slot, i);
    }
    return NULL;
}

float foe_vital_take(actors* cast, uint32_t slot, vital* pool, float amount)
{
    float taken = min_float(amount, pool->value);
    pool->value -= taken;
    pool->mends_from = actor_now(cast, slot) + from_seconds(pool->delay);
    if (pool->regen > 0) actor_mark(cast, slot, BODY_MENDING, true);
    if (taken > 0 && pool->value == 0)
        foe_actors_emit(cast, FOE_EVENT_VITAL_EMPTIED, slot)->vital_emptied.vital = pool->name;
    return taken;
}

float foe_vital_give(vital* pool, float amount)
{
    float given = min_float(amount, pool->max - pool->value);
    pool->value = min_float(pool->value + amount, pool->max);
    return given;
}

bool foe_vital_can_pay(const actors* cast, uint32_t slot, const vital* pool, float amount)
{
    return pool && (pool == actor_vital(cast, slot, VITAL_HEALTH) ? pool->value > amount : pool->value >= amount);
}

void foe_vital_resize(vital* pool, float max)
{
    if (max != pool->max) pool->value = vital_share(pool) * max;
    pool->max = max;
}

void foe_vitals_put(const actors* cast, uint32_t slot, const vital pools[FOE_MAX_VITALS])
{
    for (int place = 0; place < USUAL_VITALS; place++) *actor_edit_vital(cast, slot, place) = pools[place];
    foe_sparse_put(cast->rare_vitals, slot, pools + USUAL_VITALS);
}

void foe_vitals_get(const actors* cast, uint32_t slot, vital pools[FOE_MAX_VITALS])
{
    for (int place = 0; place < FOE_MAX_VITALS; place++) pools[place] = *actor_vital(cast, slot, place);
}

void foe_vitals_mend(actors* cast, uint32_t slot)
{
    micros now = actor_now(cast, slot);
    bool is_mending = false;
    for (int i = 0; i < FOE_MAX_VITALS && !actor_is(cast, slot, BODY_DEAD); i++) {
        const vital* pool = actor_vital(cast, slot, i);
        bool is_the_games = i == VITAL_HEALTH && (pool->value == 0 || actor_is(cast, slot, FOE_GAME_KEEPS_HEALTH));
        if (pool->regen == 0 || pool->value == pool->max || is_the_games) continue;
        is_mending = true;
        if (now <= pool->mends_from) continue;
        vital* mended = actor_edit_vital(cast, slot, i);
        foe_vital_give(mended, pool->regen * to_seconds(now - pool->mends_from));
        mended->mends_from = now;
    }
    actor_mark(cast, slot, BODY_MENDING, is_mending);
}
