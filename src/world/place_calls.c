// The public calls about volumes and spawners.
#include "base/errors.h"
#include "base/sized.h"
#include "world/admissible.h"
#include "world/commands.h"

static const foe_volume_def default_volume = {.visibility = 1, .sense_range = 1, .sense_memory = 1};

void foe_volume_def_init(foe_volume_def* def, size_t size)
{
    foe_sized_init(def, size, &default_volume, sizeof default_volume);
}

/// A sleeper's wake distance follows the range of its senses.
static void wake_those_within(foe_world* world, const volume* place)
{
    if (place->effect.range != 1)
        foe_actors_rouse_near(&world->actors, place->area.centre, area_extent(&place->area), WORD_SENSES_CHANGED);
}

foe_status foe_apply_create_volume(foe_world* world, call* request)
{
    if (request->data_size != sizeof(volume)) return foe_reject_data(world);
    const volume* place = request->data;
    const char* fault = foe_fault_of_volume(place);
    if (fault) return foe_reject(world, fault);

    volumes* all = &world->senses.volumes;
    uint32_t index = foe_slots_take(&all->slots);
    if (index == NO_SLOT)
        return foe_fail(&world->error, FOE_FULL, "the world has %d volumes already; raise its `max_volumes`",
                        world->def.max_volumes);
    all->all[index] = *place;
    wake_those_within(world, place);
    request->result = slot_id(&all->slots, index);
    return FOE_OK;
}

foe_status foe_volume_create(foe_world* world, const foe_volume_def* def, foe_volume* id)
{
    foe_volume_def ours = default_volume;
    foe_status status = foe_read_def(world, &ours, sizeof ours, def, "foe_volume_def");
    if (status == FOE_OK) status = foe_require_known(world, ours.area.reserved, "the volume");
    volume place = {ours.area, {ours.visibility, ours.sense_range, ours.sense_memory}, .weight = ours.weight};
    if (status == FOE_OK && ours.tag && !foe_tag_parse(ours.tag, &place.tag))
        status = foe_reject(world, "a tag is one to six words with dots between them");
    call request = {{.kind = COMMAND_create_volume}, .data = &place, .data_size = sizeof place};
    if (status == FOE_OK) status = foe_dispatch(world, &request);
    if (id) *id = request.result;
    return status;
}

foe_status foe_apply_destroy_volume(foe_world* world, call* request)
{
    volumes* all = &world->senses.volumes;
    uint32_t index = slot_of(&all->slots, request->command.other);
    if (index == NO_SLOT) return foe_fail(&world->error, FOE_STALE_ID, "the volume is null, or has been destroyed");
    wake_those_within(world, &all->all[index]);
    foe_slots_return(&all->slots, index);
    return FOE_OK;
}

foe_status foe_volume_destroy(foe_world* world, foe_volume id)
{
    return foe_submit(world, (command){COMMAND_destroy_volume, .other = id});
}

static const foe_spawner_def default_spawner = {.count = 1, .level = FOE_LEVEL_OF_TYPE};

void foe_spawner_def_init(foe_spawner_def* def, size_t size)
{
    foe_sized_init(def, size, &default_spawner, sizeof default_spawner);
}

foe_status foe_apply_create_spawner(foe_world* world, call* request)
{
    if (request->data_size != sizeof(spawner)) return foe_reject_data(world);
    const spawner* wanted = request->data;
    const char* fault = foe_fault_of_spawner(wanted);
    if (fault) return foe_reject(world, fault);
    uint32_t index = 0;
    foe_status status = FIND_DEFINITION(world, types, wanted->type, "type", &index);
    if (status == FOE_OK && wanted->faction)
        status = FIND_DEFINITION(world, factions, wanted->faction, "faction", &index);
    if (status == FOE_OK && wanted->tier) status = FIND_DEFINITION(world, tiers, wanted->tier, "tier", &index);
    if (status != FOE_OK) return status;
    if (world->is_reloading)
        return foe_fail(&world->error, FOE_IN_CALLBACK, "nothing can be spawned while tasks exit for a reload");
    if (wanted->route && !routes_get(&world->duties.routes, wanted->route))
        return foe_fail(&world->error, FOE_STALE_ID, "the spawner's route has been destroyed");

    index = foe_slots_take(&world->spawners.slots);
    if (index == NO_SLOT)
        return foe_fail(&world->error, FOE_FULL, "the world has %d spawners already; raise its `max_spawners`",
                        world->def.max_spawners);
    spawner* made = &world->spawners.all[index];
    *made = *wanted;
    made->next_at = world->actors.time.now;
    made->spawned = made->alive = made->dice_drawn = made->is_cleared = made->unused = 0;
    foe_spawner_run(world, index);
    request->result = slot_id(&world->spawners.slots, index);
    return FOE_OK;
}

foe_status foe_spawner_create(foe_world* world, const foe_spawner_def* def, foe_spawner* id)
{
    foe_spawner_def ours = default_spawner;
    foe_status status = foe_read_def(world, &ours, sizeof ours, def, "foe_spawner_def");
    if (status == FOE_OK)
        status = foe_require_known(world, ours.area.reserved | (ours.game_parts & ~(uint32_t)BODY_GAME_PARTS),
                                   "the spawner");

    spawner wanted = {
        .area = ours.area,
        .route = ours.route,
        .interval = duration_or_fault(ours.interval),
        .facing = ours.facing,
        .type = ours.type,
        .faction = ours.faction,
        .tier = ours.tier,
        .level = ours.level,
        .flags = ours.game_parts & BODY_GAME_PARTS,
        .start = ours.start,
        .count = (uint32_t)ours.count,
        .max_alive = (uint32_t)(ours.max_alive != 0 && ours.max_alive < ours.count ? ours.max_alive : ours.count),
    };
    call request = {{.kind = COMMAND_create_spawner}, .data = &wanted, .data_size = sizeof wanted};
    if (status == FOE_OK) status = foe_dispatch(world, &request);
    if (id) *id = request.result;
    return status;
}

foe_status foe_apply_destroy_spawner(foe_world* world, call* request)
{
    uint32_t index = slot_of(&world->spawners.slots, request->command.other);
    if (index == NO_SLOT) return foe_fail(&world->error, FOE_STALE_ID, "the spawner is null, or has been destroyed");
    foe_slots_return(&world->spawners.slots, index);
    return FOE_OK;
}

foe_status foe_spawner_destroy(foe_world* world, foe_spawner id)
{
    return foe_submit(world, (command){COMMAND_destroy_spawner, .other = id});
}

foe_status foe_spawner_read(const foe_world* world, foe_spawner id, foe_spawner_info* info, size_t size)
{
    if (!world || !info) return FOE_INVALID_ARGUMENT;
    uint32_t index = slot_of(&world->spawners.slots, id);
    const spawner* source = index != NO_SLOT ? &world->spawners.all[index] : &(spawner){0};
    foe_spawner_info ours = {(int)source->spawned, (int)source->alive, (int)(source->count - source->spawned)};
    foe_sized_write(info, size, &ours, sizeof ours);
    return index != NO_SLOT ? FOE_OK : FOE_STALE_ID;
}
