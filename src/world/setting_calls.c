// The public calls that make one actor differ from its type: settings, loadouts and tags.
#include "actor/loadouts.h"
#include "actor/tags.h"
#include "base/errors.h"
#include "combat/abilities.h"
#include "defs/setting_index.h"
#include "world/admissible.h"
#include "world/commands.h"
#include "world/stats.h"

foe_status foe_apply_set_setting(foe_world* world, call* request)
{
    if (request->data_size != 0 && request->data_size != sizeof(foe_value)) return foe_reject_data(world);
    foe_name path = request->command.name;
    const char* label = foe_catalogue_label(world->def.catalogue, path);
    const setting* changed = foe_setting_find(world->def.catalogue, path);
    if (!changed)
        return foe_fail(&world->error, FOE_UNKNOWN_NAME,
                        "`%s` is not the path of a setting that an actor can have of its own", label);

    uint8_t value[LARGEST_SETTING];
    bool is_set = request->data_size > 0;
    foe_value given = is_set ? *(const foe_value*)request->data : (foe_value){0};
    if (changed->field->flags & FOE_FIELD_FLAG_FORGIVING && given.kind == FOE_VALUE_NUMBER && !(given.number >= 0)) {
        given.number = 0;
        foe_actors_warn(&world->actors, request->slot, FOE_WARNING_BAD_LEASH, world_type_name(world, request->slot));
    }
    if (is_set && !foe_setting_encode(changed, &given, value)) {
        return foe_fail(&world->error, FOE_INVALID_ARGUMENT, "the value is out of range for `%s`, or not of its kind",
                        label);
    }
    if (is_set && !foe_sparse_claim(world->actors.extras, request->slot)) return foe_fail_memory(&world->error);
    if (foe_profiles_tune(world, request->slot, path, is_set ? value : NULL)) {
        foe_stats_follow_setting(world, request->slot, changed->offset);
        return FOE_OK;
    }
    return foe_fail(&world->error, FOE_FULL,
                    "an actor can have %d settings of its own, and `max_tuned_actors` lets %d actors have any",
                    FOE_MAX_OWN_SETTINGS, world->def.max_tuned_actors);
}

foe_status foe_actor_set_setting(foe_world* world, foe_actor actor, foe_name path, const foe_value* value)
{
    if (value && value->reserved) return foe_require_known(world, value->reserved, "the value");
    return foe_dispatch(world, &(call){{COMMAND_set_setting, .actor = actor, .name = path},
                                       .data = value,
                                       .data_size = value ? sizeof *value : 0});
}

foe_status foe_actor_read_setting(const foe_world* world, foe_actor actor, foe_name path, foe_value* value)
{
    if (!world || !value) return FOE_INVALID_ARGUMENT;
    uint32_t slot = world_slot(world, actor);
    const setting* found = foe_setting_find(world->def.catalogue, path);
    *value = slot != NO_SLOT && found ? foe_setting_decode(found, world_type(world, slot)) : (foe_value){0};
    if (slot == NO_SLOT) return FOE_STALE_ID;
    return found ? FOE_OK : FOE_UNKNOWN_NAME;
}

foe_status foe_apply_equip(foe_world* world, call* request)
{
    uint32_t index = 0;
    foe_status status = FIND_DEFINITION(world, loadouts, request->command.name, "loadout", &index);
    if (status != FOE_OK) return status;
    if (!foe_loadouts_equip(&world->actors, request->slot, index, request->command.option != 0)) {
        return foe_fail(&world->error, FOE_FULL, "an actor can hold at most %d loadouts; take one away first",
                        FOE_MAX_LOADOUTS);
    }
    foe_abilities_drop_lost(&world->combat, request->slot, FOE_ABILITY_CANCELLED);
    actor_wake(&world->actors, request->slot);
    return FOE_OK;
}

foe_status foe_actor_equip(foe_world* world, foe_actor actor, foe_name loadout_name, bool equipped)
{
    return foe_submit(world, (command){COMMAND_equip, equipped, .actor = actor, .name = loadout_name});
}

foe_status foe_apply_add_tag(foe_world* world, call* request)
{
    if (request->data_size != sizeof(foe_tag)) return foe_reject_data(world);
    float seconds = request->command.amount;
    if (!(seconds >= 0)) return foe_reject(world, "a tag's time cannot be negative, and must be a number");
    if (foe_tags_add(&world->actors, request->slot, request->data, seconds > 0 ? later(from_seconds(seconds), 1) : 0))
        return FOE_OK;
    return foe_fail(&world->error, FOE_FULL, "it has %d permanent tags already; raise the world's `max_tags`",
                    world->def.max_tags);
}

foe_status foe_apply_remove_tag(foe_world* world, call* request)
{
    foe_tags_remove(&world->actors, request->slot, request->command.name);
    return FOE_OK;
}

foe_status foe_apply_add_world_tag(foe_world* world, call* request)
{
    return foe_apply_add_tag(world, request);
}

foe_status foe_apply_remove_world_tag(foe_world* world, call* request)
{
    return foe_apply_remove_tag(world, request);
}

static foe_status submit_tag(foe_world* world, command plain, const char* tag)
{
    foe_tag parsed;
    if (!foe_tag_parse(tag, &parsed)) return foe_reject(world, "a tag is one to six words with dots between them");
    return foe_dispatch(world, &(call){plain, .data = &parsed, .data_size = sizeof parsed});
}

foe_status foe_actor_add_tag(foe_world* world, foe_actor actor, const char* tag, float seconds)
{
    return submit_tag(world, (command){COMMAND_add_tag, .actor = actor, .amount = seconds}, tag);
}

foe_status foe_world_add_tag(foe_world* world, const char* tag, float seconds)
{
    return submit_tag(world, (command){COMMAND_add_world_tag, .amount = seconds}, tag);
}

foe_status foe_actor_remove_tag(foe_world* world, foe_actor actor, foe_name tag)
{
    return foe_submit(world, (command){COMMAND_remove_tag, .actor = actor, .name = tag});
}

foe_status foe_world_remove_tag(foe_world* world, foe_name tag)
{
    return foe_submit(world, (command){COMMAND_remove_world_tag, .name = tag});
}

bool foe_actor_has_tag(const foe_world* world, foe_actor actor, foe_name tag)
{
    uint32_t slot = world_slot(world, actor);
    return slot != NO_SLOT && foe_tags_has(&world->actors, slot, tag);
}

bool foe_world_has_tag(const foe_world* world, foe_name tag)
{
    return world && foe_tags_has(&world->actors, NO_SLOT, tag);
}
