#include "combat/damage.h"

static bool is_gated(const actors* cast, const hit_source* source, uint32_t victim)
{
    if (source->hits_allies || source->actor == actor_id(cast, victim)) return false;
    if (cast->factions.friendly_fire & faction_bit(source->side.faction)) return false;
    return foe_factions_attitude(&cast->factions, &source->side, &cast->bodies[victim].side) == FOE_FRIENDLY;
}

static bool can_be_hurt(const actors* cast, uint32_t victim)
{
    return !actor_is(cast, victim, BODY_DEAD) && cast->records[victim].max_health > 0;
}

bool foe_damage_can_strike(const actors* cast, const hit_source* source, uint32_t victim)
{
    return source->actor != actor_id(cast, victim) && !actor_is(cast, victim, BODY_DEAD) &&
           !is_gated(cast, source, victim);
}

hit_outcome foe_damage_apply(actors* cast, const hit* landed)
{
    if (is_gated(cast, &landed->source, landed->victim) || !can_be_hurt(cast, landed->victim)) return HIT_IGNORED;

    float* health = &cast->records[landed->victim].health;
    float amount = min_float(landed->amount, *health);
    *health -= amount;
    bool is_killed = *health <= 0;
    if (is_killed) actor_mark(cast, landed->victim, BODY_DEAD, true);

    foe_damage_event* event = &foe_actors_emit(cast, FOE_EVENT_DAMAGE, landed->victim)->damage;
    event->source = landed->source.actor;
    event->ability = landed->source.ability;
    event->amount = amount;
    event->point = landed->point;
    event->direction = landed->direction;
    event->killed = is_killed;
    return is_killed ? HIT_KILLED : HIT_WOUNDED;
}
