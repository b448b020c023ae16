// Filling in a mirror's world from its sheets: the reverse of portraits.c.
//
// Slots are the authority's, so they are claimed by number, and their pools' lists of free ones stay empty. An id in a
// sheet may name an actor that the mirror does not have, as a stale one would.
#include "actor/vitals.h"
#include "schema/map.h"
#include "sense/attention.h"
#include "world/life.h"
#include "world/minds.h"
#include "world/mirror.h"

static float unstepped(uint32_t field, float steps)
{
    return clamp((float)field_signed(field) / steps, -FARTHEST_POSITION, FARTHEST_POSITION);
}

static vec3 vector_in(const uint32_t* fields, float steps)
{
    return (vec3){unstepped(fields[0], steps), unstepped(fields[2], steps), unstepped(fields[1], steps)};
}

static vec3 turned(vec3 from, uint32_t field, uint32_t steps)
{
    return flat_rotate(from, foe_rotation(2 * PI * (float)(field % steps) / (float)steps));
}

static foe_actor actor_in(const uint32_t* fields)
{
    return fields[0] != 0 ? id_make(ID_ACTOR, (fields[0] - 1) % MOST_SLOTS, fields[1]) : 0;
}

/// From now until the time in a field.
static micros time_to(const foe_world* world, uint32_t field)
{
    return field_signed(field - (uint32_t)(world->actors.time.now / MILLISECOND)) * MILLISECOND;
}

static void claim(slot_pool* pool, uint32_t slot, uint32_t generation)
{
    pool->generations[slot] = generation;
    if (slot >= pool->counts.used) pool->counts.used = slot + 1;
}

static void remove_actor(foe_world* world, uint32_t slot)
{
    foe_attention_set_camera(&world->senses, slot, (vec3){0}, (vec3){0});
    world->actors.slots.generations[slot] = 0;
}

static void enter(foe_world* world, const foe_event* event)
{
    actors* cast = &world->actors;
    uint32_t slot = id_slot(event->actor);
    if (slot_in_use(&cast->slots, slot)) remove_actor(world, slot);
    claim(&cast->slots, slot, (uint32_t)(event->actor >> 32));

    uint32_t type = (uint32_t)map_find(&world->def.catalogue->root.types, event->spawn.type);
    cast->bodies[slot] = (body){
        .position = event->spawn.position,
        .facing = {0, 0, 1},
        .side = {.faction = (uint8_t)catalogue_type(world->def.catalogue, type)->faction_index},
    };
    cast->records[slot] = (actor_record){.type = (uint16_t)type, .state = foe_word_name(WORD_PASSIVE)};
    foe_sparse_clear(cast->extras, slot);
    foe_profiles_refresh(world, slot);
    foe_actors_start_clock(cast, slot);
    foe_motion_clear(&world->motion, slot);
    foe_senses_clear(&world->senses, slot);
    foe_duty_clear(&world->duties, slot);
    foe_ledger_enrol(&world->combat.ledger, slot, false);
    foe_life_begin(world, slot);
}

void foe_reflect_event(foe_world* world, foe_event event)
{
    if (event.kind == FOE_EVENT_SPAWN) enter(world, &event);
    uint32_t slot = world_slot(world, event.actor);
    if (slot != NO_SLOT) event.user_data = world->actors.records[slot].user_data;
    if (slot != NO_SLOT && event.kind == FOE_EVENT_DESPAWN) remove_actor(world, slot);
    *foe_event_log_add(&world->actors.events) = event;
}

static void reflect_nature(foe_world* world, uint32_t slot, const uint32_t* values)
{
    actors* cast = &world->actors;
    actor_record* record = &cast->records[slot];
    if (record->phase != values[ACTOR_PHASE] || record->role != values[ACTOR_ROLE]) {
        record->phase = values[ACTOR_PHASE];
        record->role = values[ACTOR_ROLE];
        foe_profiles_refresh(world, slot);
        foe_minds_reset(world, slot);
    }
    record->tier = values[ACTOR_TIER];
    record->state = sheet_state(values);
    actor_extras extras = {0};
    memcpy(extras.loadouts, &values[ACTOR_LOADOUTS], sizeof extras.loadouts);
    foe_sparse_put(cast->extras, slot, &extras);
    cast->bodies[slot].side.faction = (uint8_t)values[ACTOR_FACTION];
    cast->bodies[slot].side.free_for_all = values[ACTOR_FLAGS] & SHOWN_FREE_FOR_ALL;
    cast->records[slot].level = (uint16_t)values[ACTOR_LEVEL];
    cast->clocks[slot].scale = float_of_bits(values[ACTOR_TIME_SCALE]);
    vital pools[FOE_MAX_VITALS];
    foe_vitals_get(cast, slot, pools);
    for (int place = 0; place < FOE_MAX_VITALS; place++) {
        vital* pool = &pools[place];
        uint32_t held = values[ACTOR_VITALS + place];
        pool->max = float_of_bits(values[ACTOR_VITAL_MAXES + place]);
        pool->value = place == VITAL_HEALTH ? float_of_bits(held) : (float)held / POOL_STEPS * pool->max;
    }
    if (pools[VITAL_GUARD].max > 0) pools[VITAL_GUARD].name = foe_word_name(WORD_GUARD);
    foe_vitals_put(cast, slot, pools);

    defender defence = {.guard_until = values[ACTOR_FLAGS] & SHOWN_GUARDING ? NEVER : 0,
                        .armour = float_of_bits(values[ACTOR_ARMOUR]),
                        .reeling = (uint8_t)values[ACTOR_REELING]};
    foe_sparse_put(world->combat.defenders, slot, &defence);
    world->combat.fighters[slot].damage = float_of_bits(values[ACTOR_DAMAGE]);
    world->combat.fighters[slot].power = 1;
}

static void reflect_body(foe_world* world, uint32_t slot, const uint32_t* values)
{
    static const uint32_t body_flags[] = {SHOWN_BODY_FLAGS};
    uint32_t flags = values[ACTOR_FLAGS];
    for (unsigned i = 0; i < COUNT_OF(body_flags); i++)
        actor_mark(&world->actors, slot, body_flags[i], flags & (uint32_t)SHOWN_BODY << i);

    body* own = &world->actors.bodies[slot];
    if (own->flags & BODY_ASLEEP) sleepers_edit_bed(&world->actors.sleepers, slot)->since = world->actors.time.now;
    own->position = vector_in((uint32_t[]){values[ACTOR_X], values[ACTOR_Z], values[ACTOR_Y]}, POINT_STEPS);
    own->facing = turned((vec3){1, 0, 0}, values[ACTOR_FACING], FACING_STEPS);
    own->velocity = vec3_scale(turned(own->facing, values[ACTOR_BEARING], BEARING_STEPS),
                               unstepped(values[ACTOR_SPEED], SPEED_STEPS));
    own->velocity.y = unstepped(values[ACTOR_VELOCITY_Y], SPEED_STEPS);

    // Its intent is worked out from these: a path that leads to where it is gives it its gait.
    bool is_standing = values[ACTOR_GAIT] == FOE_GAIT_STAND;
    world->motion.steerings[slot] =
        (steering){.velocity = is_standing ? (vec3){0} : own->velocity, .facing = own->facing};
    world->motion.only_corners[slot].at = own->position;
    world->motion.movers[slot] = (mover){
        .end = own->position,
        .look_point = vector_in(&values[ACTOR_LOOK_POINT], POINT_STEPS),
        .claim = {.owns_legs = values[ACTOR_GAIT] == FOE_GAIT_RUN},
        .pace = 1,
        .counted_locks = (flags & SHOWN_FACING_LOCKED) != 0,
        .status = (uint8_t)values[ACTOR_MOVE_STATUS],
        .gait = (uint8_t)values[ACTOR_GAIT],
        .facing_mode = (uint8_t)values[ACTOR_FACING_MODE],
        .corner_count = 1,
        .is_ordered = flags & SHOWN_ORDERED,
    };
}

static memory* recall(foe_world* world, uint32_t slot, foe_actor other, foe_awareness awareness, vec3 place)
{
    memory* added = &senses_memories(&world->senses, slot)[world->senses.perceptions[slot].memory_count++];
    *added = (memory){.actor = other, .position = place, .awareness = (uint8_t)awareness, .is_foe = true};
    added->sensed_at = actor_now(&world->actors, slot);
    added->seen_at = sight_stamp(added->sensed_at);
    added->suspicion = awareness == FOE_AWARENESS_DETECTED ? 1 : 0;
    return added;
}

static vec3 place_of(const foe_world* world, foe_actor actor, vec3 otherwise)
{
    uint32_t slot = world_slot(world, actor);
    return slot != NO_SLOT ? world->actors.bodies[slot].position : otherwise;
}

/// It remembers its target and the one whom its arc is for, and nobody else.
static void reflect_mind(foe_world* world, uint32_t slot, const uint32_t* values)
{
    senses* minds = &world->senses;
    uint32_t flags = values[ACTOR_FLAGS];
    foe_actor target = actor_in(&values[ACTOR_TARGET]);
    minds->perceptions[slot] =
        (perception){.target = target, .suspicion = (float)values[ACTOR_SUSPICION] / METER_STEPS};
    if (target) {
        vec3 place = vector_in(&values[ACTOR_LAST_KNOWN], POINT_STEPS);
        recall(world, slot, target, flags & SHOWN_SEES_TARGET ? FOE_AWARENESS_DETECTED : FOE_AWARENESS_LOST,
               flags & SHOWN_TRACKING ? place_of(world, target, place) : place);
    }
    actor_mark(&world->actors, slot, BODY_ENGAGED, target != 0);
    motion_watch_target(&world->motion, slot);
    uint32_t hunted = world_slot(world, target);
    if (hunted != NO_SLOT) chain_append(&minds->hunters[hunted], minds->hunter_links, slot);

    foe_actor suspect = actor_in(&values[ACTOR_SUSPECT]);
    if (values[ACTOR_ARC] == 0 || !suspect) return;
    memory* watched =
        suspect == target
            ? senses_target(minds, slot)
            : recall(world, slot, suspect, flags & SHOWN_LOST_SUSPECT ? FOE_AWARENESS_LOST : FOE_AWARENESS_SUSPICIOUS,
                     place_of(world, suspect, world->actors.bodies[slot].position));
    watched->suspicion = (float)values[ACTOR_ARC] / METER_STEPS;
}

/// Null if the slot is empty, or its sheet is of another actor: one whose spawn is still on its way, say.
static const uint32_t* sheet_of(const foe_world* world, uint32_t slot)
{
    const uint32_t* values = mirror_sheet(world->mirror, SHEET_ACTOR, slot);
    bool is_its_own = slot_in_use(&world->actors.slots, slot) &&
                      values[SHEET_MARK] == world->actors.slots.generations[slot] &&
                      values[ACTOR_TYPE] == world->actors.records[slot].type;
    return is_its_own ? values : NULL;
}

static void reflect_actors(foe_world* world)
{
    uint32_t used = world->actors.slots.counts.used;
    for (uint32_t slot = 0; slot < used; slot++) {
        world->actors.clocks[slot].now = world->actors.time.now;
        world->senses.hunters[slot] = world->combat.fighters[slot].runs = (chain){0};
        world->combat.fighters[slot].action = 0;
        const uint32_t* values = sheet_of(world, slot);
        if (!values) continue;
        reflect_nature(world, slot, values);
        reflect_body(world, slot, values);
    }
    for (uint32_t slot = 0; slot < used; slot++) {
        const uint32_t* values = sheet_of(world, slot);
        if (values) reflect_mind(world, slot, values);
    }
}

/// Its part is the authority's, even if a late sheet or rounding would put its time in another.
static void set_progress(ability_run* run, const ability* used, micros played, foe_ability_part part)
{
    const micros starts[] = {0, ability_active_from(used), ability_active_until(used)};
    run->played = later(played, starts[part]);
    if (part == FOE_PART_WINDUP) run->played = earlier(run->played, starts[FOE_PART_ACTIVE] - 1);
    run->hold_at = part == FOE_PART_RECOVERY ? NEVER : 0;
}

static void reflect_run(foe_world* world, uint32_t slot, const uint32_t* values)
{
    combat* fights = &world->combat;
    uint32_t user = world_slot(world, actor_in(&values[RUN_USER]));
    claim(&fights->run_slots, slot, user != NO_SLOT ? values[SHEET_MARK] : 0);
    if (!slot_in_use(&fights->run_slots, slot)) return;

    vec3 beam = vector_in(&values[RUN_BEAM], POINT_STEPS);
    ability_run* run = &fights->runs[slot];
    *run = (ability_run){
        .user = actor_id(&world->actors, user),
        .target = actor_in(&values[RUN_TARGET]),
        .beam = {.victim = actor_in(&values[RUN_BEAM_VICTIM]),
                 .direction = vec3_direction(beam, (vec3){0}),
                 .length = vec3_length(beam),
                 .radius = float_of_bits(values[RUN_BEAM_RADIUS])},
        .aim = vector_in(&values[RUN_AIM], POINT_STEPS),
        .ability = values[RUN_ABILITY],
    };
    const ability* used = combat_ability(fights, run->ability);
    set_progress(run, used, -time_to(world, values[RUN_STARTED]), (foe_ability_part)values[RUN_PART]);
    chain_append(&fights->fighters[user].runs, fights->run_links, slot);
    if (ability_blocks(used)) fights->fighters[user].action = combat_run_id(fights, run);
}

static projectile shot_in(const uint32_t* values)
{
    return (projectile){
        .source = {.actor = actor_in(&values[SHOT_SOURCE]), .ability = values[SHOT_ABILITY]},
        .position = vector_in(&values[SHOT_POSITION], POINT_STEPS),
        .velocity = vector_in(&values[SHOT_VELOCITY], SPEED_STEPS),
        .radius = float_of_bits(values[SHOT_RADIUS]),
        .serial = values[SHEET_MARK],
    };
}

static zone zone_in(const foe_world* world, const uint32_t* values)
{
    return (zone){
        .source = {.actor = actor_in(&values[ZONE_SOURCE]), .ability = values[ZONE_ABILITY]},
        .until = world->actors.time.now + time_to(world, values[ZONE_ENDS]),
        .period = values[ZONE_IS_HAZARD] != 0,
        .position = vector_in(&values[ZONE_POSITION], POINT_STEPS),
        .radius = float_of_bits(values[ZONE_RADIUS]),
    };
}

void foe_reflect_sheets(foe_world* world)
{
    const mirror* self = world->mirror;
    combat* fights = &world->combat;
    reflect_actors(world);
    growth* runs = &fights->run_slots.growth;
    foe_growth_reserve(runs, self->extents[SHEET_RUN]); // Those for which there is no memory are not shown.
    for (uint32_t slot = 0; slot < self->extents[SHEET_RUN] && slot < runs->room; slot++)
        reflect_run(world, slot, mirror_sheet(self, SHEET_RUN, slot));

    fights->flight = (flight_counts){0};
    for (uint32_t i = 0; i < self->extents[SHEET_SHOT]; i++) {
        const uint32_t* values = mirror_sheet(self, SHEET_SHOT, i);
        if (values[SHEET_MARK] != 0) fights->projectiles[fights->flight.in_flight++] = shot_in(values);
    }
    for (uint32_t i = 0; i < self->extents[SHEET_ZONE]; i++) {
        const uint32_t* values = mirror_sheet(self, SHEET_ZONE, i);
        if (values[SHEET_MARK] != 0) fights->zones[fights->flight.zones++] = zone_in(world, values);
    }
}
