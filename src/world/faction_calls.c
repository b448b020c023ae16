// The public calls about factions.
#include "base/errors.h"
#include "world/commands.h"

static foe_status find_faction(foe_world* world, foe_name name, uint32_t* index)
{
    return FIND_DEFINITION(world, factions, name, "faction", index);
}

foe_status foe_apply_set_attitude(foe_world* world, call* request)
{
    const command* change = &request->command;
    if (change->option > FOE_ATTITUDE_FRIENDLY) return foe_reject(world, "that is not a foe_attitude");
    uint32_t faction = 0;
    uint32_t towards = 0;
    foe_status status = find_faction(world, change->name, &faction);
    if (status == FOE_OK) status = find_faction(world, change->other_name, &towards);
    if (status == FOE_OK) foe_factions_set(&world->actors.factions, faction, towards, (foe_attitude)change->option);
    return status;
}

foe_status foe_faction_set_attitude(foe_world* world, foe_name faction, foe_name towards, foe_attitude attitude)
{
    return foe_submit(world,
                      (command){COMMAND_set_attitude, .option = attitude, .name = faction, .other_name = towards});
}

foe_status foe_apply_set_faction(foe_world* world, call* request)
{
    uint32_t faction = 0;
    foe_status status = find_faction(world, request->command.name, &faction);
    if (status == FOE_OK) world->actors.bodies[request->slot].side.faction = (uint8_t)faction;
    return status;
}

foe_status foe_actor_set_faction(foe_world* world, foe_actor actor, foe_name faction)
{
    return foe_submit(world, (command){COMMAND_set_faction, .actor = actor, .name = faction});
}

foe_status foe_apply_set_free_for_all(foe_world* world, call* request)
{
    world->actors.bodies[request->slot].side.free_for_all = request->command.option != 0;
    return FOE_OK;
}

foe_status foe_actor_set_free_for_all(foe_world* world, foe_actor actor, bool free_for_all)
{
    return foe_submit(world, (command){COMMAND_set_free_for_all, .option = free_for_all, .actor = actor});
}

foe_status foe_apply_exclude_faction(foe_world* world, call* request)
{
    uint32_t faction = 0;
    foe_status status = find_faction(world, request->command.name, &faction);
    if (status != FOE_OK) return status;
    if (foe_allegiance_exclude(&world->actors.bodies[request->slot].side, faction, request->command.option != 0))
        return FOE_OK;
    return foe_fail(&world->error, FOE_FULL, "an actor can exclude at most %d factions", FOE_MAX_EXCLUSIONS);
}

foe_status foe_actor_exclude_faction(foe_world* world, foe_actor actor, foe_name faction, bool excluded)
{
    return foe_submit(world, (command){COMMAND_exclude_faction, .option = excluded, .actor = actor, .name = faction});
}

foe_attitude foe_actor_attitude(const foe_world* world, foe_actor actor, foe_actor other)
{
    uint32_t of = world_slot(world, actor);
    uint32_t towards = world_slot(world, other);
    return of == NO_SLOT || towards == NO_SLOT ? FOE_ATTITUDE_NEUTRAL : actor_attitude(&world->actors, of, towards);
}
