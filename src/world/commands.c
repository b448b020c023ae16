#include "world/commands.h"

#include "base/errors.h"
#include "base/sized.h"
#include "schema/map.h"
#include "world/mirror.h"

#include <string.h>

static const struct {
    const char* name;
    command_subject subject;
    command_timing timing;
    foe_status (*apply)(foe_world* world, call* request);
} handlers[] = {
#define X(name, subject, timing) {#name, subject, timing, foe_apply_##name},
    COMMANDS(X)
#undef X
};

static foe_status find_subject(foe_world* world, call* request)
{
    uint32_t kind = request->command.kind;
    request->slot = handlers[kind].subject == ABOUT_ACTOR ? world_slot(world, request->command.actor) : NO_SLOT;
    if (request->slot != NO_SLOT || handlers[kind].subject == ABOUT_WORLD) return FOE_OK;
    return foe_fail(&world->error, FOE_STALE_ID, "%s: the actor is null, or has been despawned", handlers[kind].name);
}

/// A sleeper is woken first, since a handler reads its clock. A call that is refused, or only asks, leaves it as it
/// was.
static foe_status apply(foe_world* world, call* request)
{
    actors* cast = &world->actors;
    uint32_t slot = request->slot;
    uint32_t kind = request->command.kind;
    if (world->mirror) return foe_mirror_apply(world, request, handlers[kind].apply);
    if (slot == NO_SLOT || !actor_is(cast, slot, BODY_ASLEEP) || kind == COMMAND_despawn)
        return handlers[kind].apply(world, request);

    actor_clock clock = cast->clocks[slot];
    bed place = *sleepers_bed(&cast->sleepers, slot);
    size_t events = cast->events.pending.size;
    foe_actors_rouse(cast, slot, BRIEF_WAKING, WORD_GAME);
    foe_status status = handlers[kind].apply(world, request);
    if (status == FOE_OK && kind != COMMAND_score_abilities) return status;
    if (kind == COMMAND_claim_tokens) return status; // A denial puts it in line.

    foe_actors_lay_in_bed(cast, slot, place);
    cast->clocks[slot] = clock;
    cast->events.pending.size = events;
    return status;
}

/// Its data follows it, padded to a multiple of 8.
typedef struct deferred_command {
    command command;
    uint64_t data_size;
    foe_actor issuer;
    foe_name node;
} deferred_command;

static size_t deferred_size(size_t data_size)
{
    return sizeof(deferred_command) + (data_size + 7) / 8 * 8;
}

static foe_status defer(foe_world* world, const call* request)
{
    deferred_command* kept = foe_buffer_extend(&world->deferred, deferred_size(request->data_size));
    if (!kept) return foe_fail_memory(&world->error);
    const brain_run* run = world->scope.run;
    *kept = (deferred_command){request->command, request->data_size, actor_id(&world->actors, run_agent(run)->slot),
                               foe_name_of(run->node->name)};
    if (request->data_size > 0) memcpy(kept + 1, request->data, request->data_size);
    return FOE_OK;
}

/// That an actor has gone or died since the call was made is no fault of the caller's.
static void apply_kept(foe_world* world, const deferred_command* kept)
{
    call request = {kept->command, .data = kept + 1, .data_size = (size_t)kept->data_size};
    foe_status status = find_subject(world, &request);
    if (status == FOE_OK) status = apply(world, &request);
    if (status != FOE_OK && status != FOE_STALE_ID && status != FOE_REFUSED)
        foe_actors_warn(&world->actors, world_slot(world, kept->issuer), FOE_WARNING_CALL_FAILED, kept->node);
}

void foe_apply_deferred(foe_world* world)
{
    foe_triggers_answer_telegraphs(world);
    if (world->deferred.size == 0) return;

    // A command can make a task exit and so issue more, which must not move the list that is being read.
    while (world->deferred.size > 0) {
        buffer batch = world->deferred;
        world->deferred = world->spare_deferred;
        for (size_t next = 0; next < batch.size;) {
            const deferred_command* kept = (const void*)(batch.bytes + next);
            next += deferred_size((size_t)kept->data_size);
            apply_kept(world, kept);
        }
        foe_buffer_clear(&batch);
        world->spare_deferred = batch;
        foe_triggers_answer_telegraphs(world);
    }
    foe_actors_list_awake(&world->actors);
}

static foe_status dispatch_in_callback(foe_world* world, call* request)
{
    uint32_t kind = request->command.kind;
    command_timing timing = handlers[kind].timing;
    access needed = timing == EVEN_IN_CONDITIONS ? ACCESS_KEYS : ACCESS_ACT;
    if (timing == BETWEEN_STEPS || world->scope.allowed < needed) {
        return foe_fail(&world->error, FOE_IN_CALLBACK,
                        "%s: this callback may not do that; make the call after the step", handlers[kind].name);
    }
    foe_journal_write_command(&world->journal, request);
    if (timing == AFTER_STAGE) return defer(world, request);

    float_mode mode = foe_float_mode_enter();
    foe_status status = apply(world, request);
    foe_float_mode_restore(mode);
    return status;
}

static foe_status dispatch(foe_world* world, call* request)
{
    foe_status status = find_subject(world, request);
    if (status != FOE_OK) return status;
    if (world->is_busy) return dispatch_in_callback(world, request);

    shortage* room = &world->state.shortage;
    if (room->is_short && !foe_state_make_room(&world->state, NULL)) return foe_fail_memory(&world->error);
    *room = (shortage){0};

    foe_journal_write_command(&world->journal, request);
    world->is_busy = true;
    world->caller_mode = foe_float_mode_enter();
    status = apply(world, request);
    foe_apply_deferred(world);
    foe_float_mode_restore(world->caller_mode);
    world->is_busy = false;
    return room->has_lost ? foe_fail_memory(&world->error) : status;
}

foe_status foe_dispatch(foe_world* world, call* request)
{
    if (!world) return FOE_INVALID_ARGUMENT;
    if (!world->journal.reading) return dispatch(world, request);
    return foe_fail(&world->error, FOE_REFUSED,
                    "%s: only foe_replay_step can change a replay; save it, and load that into another world",
                    handlers[request->command.kind].name);
}

// A call that failed when it was recorded fails again, and changes as little.
foe_status foe_replay_commands(foe_world* world)
{
    foe_status status = FOE_OK;
    while (!world->journal.has_diverged && foe_journal_peek(&world->journal) == ENTRY_COMMAND) {
        call request;
        foe_status result = foe_journal_read_command(&world->journal, &request);
        world->journal.has_diverged |= result != FOE_OK;
        if (result == FOE_OK) result = dispatch(world, &request);
        if (result == FOE_OUT_OF_MEMORY) status = foe_fail_memory(&world->error);
        foe_catalogue_release(request.catalogue);
        foe_level_release(request.level);
    }
    return status;
}

foe_status foe_submit(foe_world* world, command plain)
{
    return foe_dispatch(world, &(call){.command = plain});
}

foe_status foe_reject(foe_world* world, const char* message)
{
    return foe_fail(world ? &world->error : NULL, FOE_INVALID_ARGUMENT, "%s", message);
}

foe_status foe_require_known(foe_world* world, uint32_t unknown, const char* what)
{
    if (unknown == 0) return FOE_OK;
    return foe_fail(world ? &world->error : NULL, FOE_UNSUPPORTED,
                    "%s sets a flag or a reserved member that Foeman %s does not have; is it zeroed first?", what,
                    FOE_VERSION);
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

foe_status foe_find_definition(const foe_catalogue* catalogue, const foe_map* section, foe_name name, const char* what,
                               uint32_t* index, foe_error* error)
{
    int found = map_find(section, name);
    *index = (uint32_t)found;
    if (found >= 0) return FOE_OK;
    const char* text = foe_catalogue_text(catalogue, name);
    if (text) return foe_fail(error, FOE_UNKNOWN_NAME, "there is no %s `%s`", what, text);
    return foe_fail(error, FOE_UNKNOWN_NAME, "there is no %s with that name; check what was passed to foe_name_of",
                    what);
}

foe_status foe_require_ground(const navigator* ways, vec3 point, foe_error* error)
{
    nav_point ground;
    if (ways->methods->nearest(ways, point, NAV_REACH, &ground)) return FOE_OK;
    return foe_fail(error, FOE_OFF_LEVEL, "there is no walkable ground within 2 m of [%g, %g, %g]", (double)point.x,
                    (double)point.y, (double)point.z);
}

int foe_list_chain(const chain* list, const chain_link* links, const slot_pool* pool, uint64_t* ids, int capacity)
{
    int count = 0;
    for (uint32_t slot = chain_first(list); slot != NO_SLOT; slot = chain_next(links, slot), count++) {
        if (ids && count < capacity) ids[count] = slot_id(pool, slot);
    }
    return count;
}
