// The public calls that create, remove, tag and describe actors.
#include "actor/loadouts.h"
#include "actor/words.h"
#include "base/errors.h"
#include "base/sized.h"
#include "motion/walking.h"
#include "schema/map.h"
#include "space/level.h"
#include "world/commands.h"
#include "world/life.h"

#define FASTEST_CLOCK 16.0F

static const foe_actor_def default_def = {.facing = {0, 0, 1}};

void foe_actor_def_init(foe_actor_def* def, size_t size)
{
    foe_sized_init(def, size, &default_def, sizeof default_def);
}

static foe_status check_room(foe_world* world, const actor_type* type, const command* spawn)
{
    if (!vec3_is_sane(spawn->position) || !vec3_is_sane(spawn->direction)) {
        return foe_reject(world, "spawn: the position or the facing is not a number, or is beyond 1,000 km");
    }
    if (world->is_reloading)
        return foe_fail(&world->error, FOE_IN_CALLBACK, "nothing can be spawned while tasks exit for a reload");
    if (!slots_have_room(&world->actors.slots)) {
        return foe_fail(&world->error, FOE_FULL, "the world has %d actors already; raise its `max_actors`",
                        world->def.max_actors);
    }
    if (type->player && !foe_ledger_has_room_for_account(&world->combat.ledger)) {
        return foe_fail(&world->error, FOE_FULL, "the world has %d players already; raise its `max_token_targets`",
                        world->def.max_token_targets);
    }
    const navigator* ways = foe_level_navigator(world->def.level, type->body.radius, type->body.height);
    return spawn->option & BODY_MOVED_BY_GAME ? FOE_OK : foe_require_ground(world, ways, spawn->position);
}

foe_status foe_apply_spawn(foe_world* world, call* request)
{
    const command* spawn = &request->command;
    const definitions* root = &world->def.catalogue->root;
    uint32_t index = 0;
    foe_status status = foe_find_definition(world, &root->types, spawn->name, "type", &index);
    if (status != FOE_OK) return status;

    const actor_type* type = catalogue_type(world->def.catalogue, index);
    uint32_t faction = type->faction_index;
    if (spawn->other_name) status = foe_find_definition(world, &root->factions, spawn->other_name, "faction", &faction);
    if (status == FOE_OK) status = check_room(world, type, spawn);
    if (status != FOE_OK) return status;

    actors* cast = &world->actors;
    uint32_t slot = foe_slots_take(&cast->slots);
    body* born = &cast->bodies[slot];
    *born = (body){
        .facing = vec3_direction(flat(spawn->direction), default_def.facing),
        .side = {.faction = (uint8_t)faction},
        .type = (uint16_t)index,
        .flags = (uint16_t)(spawn->option | BODY_TELEPORTED),
    };
    actor_record* record = &cast->records[slot];
    *record =
        (actor_record){.user_data = spawn->other, .home_facing = born->facing, .state = foe_word_name(WORD_PASSIVE)};
    for (int i = 0; i < type->loadouts.count; i++) {
        foe_loadouts_equip(record, (uint32_t)map_find(&root->loadouts, ((const foe_name*)type->loadouts.items)[i]),
                           true);
    }
    foe_profiles_refresh(world, slot);
    foe_actors_start_clock(cast, slot);
    foe_senses_clear(&world->senses, slot);
    foe_motion_clear(&world->motion, slot);
    foe_walking_place(&world->motion, slot, spawn->position, true);
    foe_ledger_enrol(&world->combat.ledger, slot, type->player);
    record->home = born->position;
    foe_life_begin(world, slot);

    foe_actors_emit(cast, FOE_EVENT_SPAWN, slot)->spawn = (foe_spawn_event){spawn->name, born->position};
    request->result = actor_id(cast, slot);
    return FOE_OK;
}

foe_status foe_actor_spawn(foe_world* world, const foe_actor_def* def, foe_actor* actor)
{
    foe_actor_def ours = default_def;
    foe_status status = foe_read_def(world, &ours, sizeof ours, def, "foe_actor_def");
    call request = {.command = {
                        COMMAND_spawn,
                        .option = (ours.moved_by_game ? BODY_MOVED_BY_GAME : 0U) | (ours.crouched ? BODY_CROUCHED : 0U),
                        .other = ours.user_data,
                        .position = ours.position,
                        .direction = ours.facing,
                        .name = ours.type,
                        .other_name = ours.faction,
                    }};
    if (status == FOE_OK) status = foe_dispatch(world, &request);
    if (actor) *actor = request.result;
    return status;
}

foe_status foe_apply_despawn(foe_world* world, call* request)
{
    foe_life_remove(world, request->slot);
    return FOE_OK;
}

foe_status foe_actor_despawn(foe_world* world, foe_actor actor)
{
    return foe_submit(world, (command){COMMAND_despawn, .actor = actor});
}

foe_status foe_apply_set_time_scale(foe_world* world, call* request)
{
    float scale = request->command.amount;
    if (!(scale >= 0 && scale <= FASTEST_CLOCK)) return foe_reject(world, "a time scale is from 0 to 16");
    world->actors.clocks[request->slot].scale = scale;
    return FOE_OK;
}

foe_status foe_actor_set_time_scale(foe_world* world, foe_actor actor, float scale)
{
    return foe_submit(world, (command){COMMAND_set_time_scale, .actor = actor, .amount = scale});
}

bool foe_actor_exists(const foe_world* world, foe_actor actor)
{
    return world_slot(world, actor) != NO_SLOT;
}

int foe_world_actors(const foe_world* world, foe_actor* ids, int capacity)
{
    int count = 0;
    for (uint32_t slot = 0; world && slot < world->actors.slots.counts.used; slot++) {
        if (!slot_in_use(&world->actors.slots, slot)) continue;
        if (ids && count < capacity) ids[count] = actor_id(&world->actors, slot);
        count++;
    }
    return count;
}

foe_status foe_actor_read(const foe_world* world, foe_actor actor, foe_actor_info* info, size_t size)
{
    if (!world || !info) return FOE_INVALID_ARGUMENT;
    uint32_t slot = world_slot(world, actor);
    if (slot == NO_SLOT) {
        foe_sized_write(info, size, &(foe_actor_info){0}, sizeof(foe_actor_info));
        return FOE_STALE_ID;
    }

    const definitions* root = &world->def.catalogue->root;
    const body* own = &world->actors.bodies[slot];
    const actor_record* record = &world->actors.records[slot];
    const memory* target = senses_target(&world->senses, slot);
    const ability_run* action = combat_action(&world->combat, slot);
    foe_actor_info ours = {
        .user_data = record->user_data,
        .target = target ? target->actor : 0,
        .ability_run = world->combat.fighters[slot].action,
        .ability = action ? root->abilities.names[action->ability] : 0,
        .type = root->types.names[own->type],
        .faction = root->factions.names[own->side.faction],
        .state = record->state,
        .brain = world->brains[slot] ? foe_brain_name(world->brains[slot]) : 0,
        .paused_by = record->locks[0],
        .health = record->health,
        .max_health = record->max_health,
        .time_scale = world->actors.clocks[slot].scale,
        .move_status = (foe_move_status)world->motion.movers[slot].status,
        .attack_verdict = (foe_attack_verdict)world->combat.fighters[slot].verdict,
        .last_known_position = target ? target->position : (vec3){0},
        .target_visible = target && memory_in_sight(target),
        .dead = (own->flags & BODY_DEAD) != 0,
        .is_agent = (own->flags & BODY_AGENT) != 0,
        .has_order = world->motion.movers[slot].is_ordered,
        .waiting_for_token = ledger_is_waiting(&world->combat.ledger, slot),
    };
    foe_sized_write(info, size, &ours, sizeof ours);
    return FOE_OK;
}
