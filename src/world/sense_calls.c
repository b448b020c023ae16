// The public calls about factions, awareness and noise.
#include "base/errors.h"
#include "base/names.h"
#include "base/sized.h"
#include "sense/hearing.h"
#include "sense/memories.h"
#include "world/commands.h"

static foe_status find_faction(foe_world* world, foe_name name, uint32_t* index)
{
    return foe_find_definition(world, &world->def.catalogue->root.factions, name, "faction", index);
}

foe_status foe_apply_set_attitude(foe_world* world, call* request)
{
    const command* change = &request->command;
    if (change->option > FOE_FRIENDLY) return foe_reject(world, "that is not a foe_attitude");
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
    return of == NO_SLOT || towards == NO_SLOT ? FOE_NEUTRAL : actor_attitude(&world->actors, of, towards);
}

foe_awareness foe_actor_awareness(const foe_world* world, foe_actor actor, foe_actor other,
                                  foe_vec3* last_known_position)
{
    uint32_t of = world_slot(world, actor);
    uint32_t towards = world_slot(world, other);
    const memory* remembered =
        of == NO_SLOT || towards == NO_SLOT ? NULL : foe_memories_find(&world->senses, of, towards);
    if (!remembered) return FOE_UNKNOWN;
    if (last_known_position) *last_known_position = remembered->position;
    return (foe_awareness)remembered->awareness;
}

static const foe_noise_def default_noise = {.loudness = 1, .max_range = 25, .tag = "impact"};

void foe_noise_def_init(foe_noise_def* def, size_t size)
{
    foe_sized_init(def, size, &default_noise, sizeof default_noise);
}

static bool could_anyone_hear(const foe_catalogue* catalogue, const foe_tag* tag)
{
    for (uint32_t i = 0; i < (uint32_t)catalogue->root.types.count; i++) {
        const actor_type* type = catalogue_type(catalogue, i);
        if (type->compiled_brain && foe_hearing_admits(&type->senses.hearing, tag)) return true;
    }
    return false;
}

foe_status foe_apply_make_noise(foe_world* world, call* request)
{
    const command* made = &request->command;
    if (!vec3_is_sane(made->position) || !(made->amount >= 0 && made->amount <= FARTHEST_POSITION) ||
        !(made->range >= 0 && made->range <= FARTHEST_POSITION)) {
        return foe_reject(world, "a noise needs a finite position, and a loudness and a range from 0 to a million");
    }
    uint32_t source = NO_SLOT;
    foe_status status = foe_find_optional(world, made->actor, "source of the noise", &source);
    if (status != FOE_OK) return status;

    const foe_tag* tag = request->data;
    if (!foe_hearing_add(&world->senses, &(noise){made->actor, *tag, made->position, made->amount, made->range, 0})) {
        return foe_fail(&world->error, FOE_FULL, "at most %d noises can be made between two steps", MOST_NOISES);
    }
    if (!could_anyone_hear(world->def.catalogue, tag)) {
        foe_actors_warn(&world->actors, source, FOE_WARNING_NOISE_UNHEARD, foe_tag_name(tag));
    }
    return FOE_OK;
}

foe_status foe_world_make_noise(foe_world* world, const foe_noise_def* def)
{
    foe_noise_def ours = default_noise;
    foe_status status = foe_read_def(world, &ours, sizeof ours, def, "foe_noise_def");
    if (status != FOE_OK) return status;
    foe_tag tag;
    if (!foe_tag_parse(ours.tag, &tag))
        return foe_reject(world, "a noise's tag is one to six words with dots between them");

    command made = {COMMAND_make_noise, .actor = ours.source, .position = ours.position, .amount = ours.loudness,
                    .range = ours.max_range};
    return foe_dispatch(world, &(call){made, .data = &tag, .data_size = sizeof tag});
}
