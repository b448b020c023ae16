#include "world/commands.h"

#include "base/errors.h"
#include "base/sized.h"
#include "schema/map.h"

static const struct {
    const char* name;
    command_subject subject;
    foe_status (*apply)(foe_world* world, call* request);
} handlers[] = {
#define X(name, subject) {#name, subject, foe_apply_##name},
    COMMANDS(X)
#undef X
};

foe_status foe_dispatch_recorded(foe_world* world, call* request)
{
    uint32_t kind = request->command.kind;
    if (handlers[kind].subject == ABOUT_ACTOR) {
        request->slot = world_slot(world, request->command.actor);
        if (request->slot == NO_SLOT) {
            return foe_fail(&world->error, FOE_STALE_ID, "%s: the actor is null, or has been despawned",
                            handlers[kind].name);
        }
    }

    foe_journal_write_command(&world->journal, request);
    world->is_busy = true;
    world->caller_mode = foe_float_mode_enter();
    foe_status status = handlers[kind].apply(world, request);
    foe_float_mode_restore(world->caller_mode);
    world->is_busy = false;
    return status;
}

foe_status foe_dispatch(foe_world* world, call* request)
{
    if (!world) return FOE_INVALID_ARGUMENT;
    const char* name = handlers[request->command.kind].name;
    if (world->is_busy) {
        return foe_fail(&world->error, FOE_IN_CALLBACK,
                        "%s: this callback may only read the world; make the call after the step", name);
    }
    if (world->journal.reading) {
        return foe_fail(&world->error, FOE_REFUSED,
                        "%s: only foe_replay_step can change a replay; copy it into another world first", name);
    }
    return foe_dispatch_recorded(world, request);
}

foe_status foe_submit(foe_world* world, command plain)
{
    return foe_dispatch(world, &(call){.command = plain});
}

foe_status foe_reject(foe_world* world, const char* message)
{
    return foe_fail(world ? &world->error : NULL, FOE_INVALID_ARGUMENT, "%s", message);
}

foe_status foe_read_def(foe_world* world, void* ours, size_t our_size, const void* def, const char* name)
{
    return world ? foe_sized_read(ours, our_size, def, name, &world->error) : FOE_INVALID_ARGUMENT;
}

foe_status foe_find_optional(foe_world* world, foe_actor actor, const char* role, uint32_t* slot)
{
    *slot = world_slot(world, actor);
    if (!actor || *slot != NO_SLOT) return FOE_OK;
    return foe_fail(&world->error, FOE_STALE_ID, "the %s has been despawned", role);
}

foe_status foe_find_definition(foe_world* world, const foe_map* section, foe_name name, const char* what,
                               uint32_t* index)
{
    int found = map_find(section, name);
    *index = (uint32_t)found;
    if (found >= 0) return FOE_OK;
    const char* text = foe_catalogue_text(world->def.catalogue, name);
    if (text) return foe_fail(&world->error, FOE_UNKNOWN_NAME, "there is no %s `%s`", what, text);
    return foe_fail(&world->error, FOE_UNKNOWN_NAME,
                    "there is no %s with that name; check what was passed to foe_name_of", what);
}

foe_status foe_require_ground(foe_world* world, const navigator* ways, vec3 point)
{
    nav_point ground;
    if (ways->methods->nearest(ways, point, NAV_REACH, &ground)) return FOE_OK;
    return foe_fail(&world->error, FOE_OFF_LEVEL, "there is no walkable ground within 2 m of [%g, %g, %g]",
                    (double)point.x, (double)point.y, (double)point.z);
}
