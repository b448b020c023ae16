#include "world/portraits.h"

#include "combat/guard.h"
#include "world/suspicion_arcs.h"

/// About eleven days, which leaves the mirror in no doubt about a time that wraps.
#define LONGEST_SPAN (1000000 * SECOND)

static uint32_t stepped(float value, float steps)
{
    return (uint32_t)(int32_t)floorf(clamp(value, -FARTHEST_POSITION, FARTHEST_POSITION) * steps + 0.5F);
}

static uint32_t amount(float value)
{
    return value > 0 ? bits_of_float(min_float(value, FLT_MAX)) : 0;
}

/// Rounding makes nothing empty or full.
static uint32_t share_of(float share, uint32_t steps)
{
    if (share >= 1) return steps;
    return share > 0 ? (uint32_t)clamp(share * (float)steps + 0.5F, 1, (float)steps - 1) : 0;
}

static uint32_t milliseconds(micros time)
{
    return (uint32_t)(time / MILLISECOND);
}

static void put_vector(uint32_t* fields, vec3 vector, float steps)
{
    fields[0] = stepped(vector.x, steps);
    fields[1] = stepped(vector.z, steps);
    fields[2] = stepped(vector.y, steps);
}

static void put_actor(uint32_t* fields, foe_actor actor)
{
    fields[0] = actor ? id_slot(actor) + 1 : 0;
    if (actor) fields[1] = (uint32_t)(actor >> 32);
}

static void put_state(uint32_t* values, foe_name state)
{
    if (sheet_state(values) == state) return;
    values[ACTOR_STATE] = 0;
    while (values[ACTOR_STATE] < OWN_STATE && sheet_state(values) != state) values[ACTOR_STATE]++;
    if (values[ACTOR_STATE] == OWN_STATE) values[ACTOR_OWN_STATE] = state;
}

/// It takes the nearest way round from what the field holds, and so never jumps by a whole turn.
static void put_angle(uint32_t* field, vec3 direction, vec3 from, uint32_t steps)
{
    uint32_t angle =
        stepped(foe_atan2(flat_cross(from, direction), flat_dot(from, direction)), (float)steps / (2 * PI));
    *field += (angle - *field + steps / 2) % steps - steps / 2;
}

static void portray_nature(const foe_world* world, uint32_t slot, uint32_t* values)
{
    const actors* cast = &world->actors;
    const actor_record* record = &cast->records[slot];
    const fighter* attacker = &world->combat.fighters[slot];
    values[SHEET_MARK] = cast->slots.generations[slot];
    values[ACTOR_TYPE] = cast->records[slot].type;
    values[ACTOR_FACTION] = cast->bodies[slot].side.faction;
    values[ACTOR_LEVEL] = cast->records[slot].level;
    values[ACTOR_TIER] = record->tier;
    values[ACTOR_PHASE] = record->phase;
    values[ACTOR_ROLE] = record->role;
    put_state(values, record->state);
    values[ACTOR_REELING] = combat_defender(&world->combat, slot)->reeling;
    values[ACTOR_ARMOUR] = amount(combat_defender(&world->combat, slot)->armour);
    values[ACTOR_DAMAGE] = amount(attacker->damage * attacker->power);
    values[ACTOR_TIME_SCALE] = amount(cast->clocks[slot].scale);
    memcpy(&values[ACTOR_LOADOUTS], actor_extras_of(cast, slot)->loadouts, FOE_MAX_LOADOUTS * sizeof *values);
    for (int place = 0; place < FOE_MAX_VITALS; place++) {
        const vital* pool = actor_vital(cast, slot, place);
        values[ACTOR_VITAL_MAXES + place] = amount(pool->max);
        if (pool->max > 0)
            values[ACTOR_VITALS + place] =
                place == VITAL_HEALTH ? amount(pool->value) : share_of(vital_share(pool), POOL_STEPS);
    }
}

static void portray_body(const foe_world* world, uint32_t slot, uint32_t* values)
{
    const body* own = &world->actors.bodies[slot];
    values[ACTOR_X] = stepped(own->position.x, POINT_STEPS);
    values[ACTOR_Y] = stepped(own->position.y, POINT_STEPS);
    values[ACTOR_Z] = stepped(own->position.z, POINT_STEPS);
    values[ACTOR_SPEED] = stepped(flat_length(own->velocity), SPEED_STEPS);
    values[ACTOR_VELOCITY_Y] = stepped(own->velocity.y, SPEED_STEPS);
    put_angle(&values[ACTOR_FACING], own->facing, (vec3){1, 0, 0}, FACING_STEPS);
    if (values[ACTOR_SPEED] != 0) put_angle(&values[ACTOR_BEARING], own->velocity, own->facing, BEARING_STEPS);

    foe_intent intent = foe_move_intent(&world->motion, slot);
    values[ACTOR_GAIT] = intent.gait;
    values[ACTOR_FACING_MODE] = intent.facing_mode;
    values[ACTOR_MOVE_STATUS] = world->motion.movers[slot].status;
    if (intent.facing_mode == FOE_FACE_POINT) put_vector(&values[ACTOR_LOOK_POINT], intent.look_point, POINT_STEPS);
}

/// Returns its flags.
static uint32_t portray_mind(const foe_world* world, const audience* client, uint32_t slot, uint32_t* values)
{
    uint32_t flags = 0;
    const memory* target = senses_target(&world->senses, slot);
    put_actor(&values[ACTOR_TARGET], target ? target->actor : 0);
    if (target && memory_in_sight(target))
        flags |= SHOWN_SEES_TARGET | (audience_shows(client, target->actor) ? SHOWN_TRACKING : 0U);
    if (target && !(flags & SHOWN_TRACKING)) put_vector(&values[ACTOR_LAST_KNOWN], target->position, POINT_STEPS);

    const memory* suspect = foe_arcs_meter(world, slot, client->viewer);
    values[ACTOR_SUSPICION] = share_of(world->senses.perceptions[slot].suspicion, METER_STEPS);
    values[ACTOR_ARC] = suspect ? share_of(suspect->suspicion, METER_STEPS) : 0;
    if (suspect) put_actor(&values[ACTOR_SUSPECT], suspect->actor);
    return flags | (suspect && suspect->awareness != FOE_AWARENESS_SUSPICIOUS ? SHOWN_LOST_SUSPECT : 0U);
}

void foe_portray_actor(const foe_world* world, const audience* client, uint32_t slot, uint32_t* values)
{
    static const uint32_t body_flags[] = {SHOWN_BODY_FLAGS};
    portray_nature(world, slot, values);
    portray_body(world, slot, values);
    uint32_t flags = portray_mind(world, client, slot, values);
    if (mover_is_facing_locked(&world->motion.movers[slot])) flags |= SHOWN_FACING_LOCKED;
    if (guard_is_up(&world->combat, slot)) flags |= SHOWN_GUARDING;
    if (world->motion.movers[slot].is_ordered) flags |= SHOWN_ORDERED;
    if (world->actors.bodies[slot].side.free_for_all) flags |= SHOWN_FREE_FOR_ALL;
    for (unsigned i = 0; i < COUNT_OF(body_flags); i++) {
        if (actor_is(&world->actors, slot, body_flags[i])) flags |= (uint32_t)SHOWN_BODY << i;
    }
    values[ACTOR_FLAGS] = flags;
}

void foe_portray_run(const foe_world* world, uint32_t slot, uint32_t* values)
{
    const ability_run* run = &world->combat.runs[slot];
    foe_ability_run_info info;
    foe_ability_read_run(world, slot_id(&world->combat.run_slots, slot), &info, sizeof info);
    values[SHEET_MARK] = world->combat.run_slots.generations[slot];
    values[RUN_ABILITY] = run->ability;
    values[RUN_PART] = info.part;
    values[RUN_STARTED] = milliseconds(world->actors.time.now - earlier(later(run->played, 0), LONGEST_SPAN));
    put_actor(&values[RUN_USER], run->user);
    put_actor(&values[RUN_TARGET], run->target);
    put_vector(&values[RUN_AIM], run->aim, POINT_STEPS);
    put_vector(&values[RUN_BEAM], vec3_scale(run->beam.direction, run->beam.length), POINT_STEPS);
    if (run->beam.length == 0) return;
    values[RUN_BEAM_RADIUS] = amount(run->beam.radius);
    put_actor(&values[RUN_BEAM_VICTIM], run->beam.victim);
}

void foe_portray_shot(const projectile* shot, uint32_t* values)
{
    values[SHEET_MARK] = shot->serial;
    values[SHOT_ABILITY] = shot->source.ability;
    values[SHOT_RADIUS] = amount(shot->radius);
    put_actor(&values[SHOT_SOURCE], shot->source.actor);
    put_vector(&values[SHOT_POSITION], shot->position, POINT_STEPS);
    put_vector(&values[SHOT_VELOCITY], shot->velocity, SPEED_STEPS);
}

void foe_portray_zone(const foe_world* world, const zone* area, uint32_t* values)
{
    values[SHEET_MARK] = 1;
    values[ZONE_ABILITY] = area->source.ability;
    values[ZONE_RADIUS] = amount(area->radius);
    values[ZONE_IS_HAZARD] = area->period > 0;
    values[ZONE_ENDS] = milliseconds(earlier(area->until, world->actors.time.now + LONGEST_SPAN));
    put_actor(&values[ZONE_SOURCE], area->source.actor);
    put_vector(&values[ZONE_POSITION], area->position, POINT_STEPS);
}
