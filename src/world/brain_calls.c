// The public calls about brains: keys, events, locks, swaps and scores.
#include "actor/words.h"
#include "base/errors.h"
#include "base/short_set.h"
#include "combat/abilities.h"
#include "nodes/choice.h"
#include "world/admissible.h"
#include "world/commands.h"
#include "world/minds.h"

#include <string.h>

/// From inside one of its own nodes, an agent's keys are those that the node sees.
static brain_run* run_of(foe_world* world, uint32_t slot, mind_session* session)
{
    brain_run* running = world->scope.run;
    if (running && run_agent(running)->slot == slot)
        return running->brain == world->brains[slot] ? running : run_agent(running)->run;
    foe_minds_begin(world, slot, session);
    return &session->run;
}

foe_status foe_actor_read_key(const foe_world* world, foe_actor actor, foe_name key, foe_value* value)
{
    if (!world || !value) return FOE_INVALID_ARGUMENT;
    *value = (foe_value){0};
    uint32_t slot = world_slot(world, actor);
    if (slot == NO_SLOT) return FOE_STALE_ID;
    if (!world->brains[slot]) return FOE_UNKNOWN_NAME;

    // Gathering an agent's facts writes nothing to the world.
    mind_session session;
    float_mode mode = foe_float_mode_enter();
    bool is_found = foe_brain_get(run_of((foe_world*)world, slot, &session), key, value);
    foe_float_mode_restore(mode);
    return is_found ? FOE_OK : FOE_UNKNOWN_NAME;
}

foe_status foe_apply_write_key(foe_world* world, call* request)
{
    if (request->data_size != sizeof(foe_value)) return foe_reject_data(world);
    const foe_value* value = request->data;
    if (value->kind == FOE_VALUE_VECTOR && !vec3_is_sane(value->vector))
        return foe_reject(world, "the vector is not a number, or is beyond 1,000 km");
    const char* label = foe_catalogue_label(world->def.catalogue, request->command.name);
    if (!world->brains[request->slot])
        return foe_fail(&world->error, FOE_UNKNOWN_NAME, "the actor has no brain, and so no key `%s`", label);

    mind_session session;
    foe_status status = foe_brain_put(run_of(world, request->slot, &session), request->command.name, value);
    if (status == FOE_UNKNOWN_NAME)
        return foe_fail(&world->error, status, "the agent's brain declares no key `%s`", label);
    return status == FOE_OK
               ? FOE_OK
               : foe_fail(&world->error, status, "the value is not finite, or not of the kind that `%s` holds", label);
}

foe_status foe_actor_write_key(foe_world* world, foe_actor actor, foe_name key, const foe_value* value)
{
    if (!value) return foe_reject(world, "the value is null");
    if (value->reserved) return foe_require_known(world, value->reserved, "the value");
    return foe_dispatch(
        world, &(call){{COMMAND_write_key, .actor = actor, .name = key}, .data = value, .data_size = sizeof *value});
}

foe_status foe_apply_send_event(foe_world* world, call* request)
{
    const command* sent = &request->command;
    if (!sent->name || !vec3_is_sane(sent->position) || !(fabsf(sent->amount) <= FLT_MAX)) {
        return foe_reject(world, "an event needs a name, and its numbers must be finite");
    }
    foe_minds_send(world, request->slot, &(foe_brain_event){sent->name, sent->amount, sent->other, sent->position, 0});
    return FOE_OK;
}

foe_status foe_actor_send_event(foe_world* world, foe_actor actor, const foe_brain_event* event)
{
    if (!event) return foe_reject(world, "the event is null");
    if (event->reserved) return foe_require_known(world, event->reserved, "the event");
    return foe_submit(world, (command){COMMAND_send_event, .actor = actor, .other = event->actor,
                                       .position = event->vector, .name = event->name, .amount = event->number});
}

foe_status foe_apply_set_brain(foe_world* world, call* request)
{
    const foe_catalogue* catalogue = world->def.catalogue;
    uint32_t slot = request->slot;
    foe_name name = request->command.name;
    uint32_t index = 0;
    foe_status status = name ? FIND_DEFINITION(world, brains, name, "brain", &index) : FOE_OK;
    if (status != FOE_OK) return status;

    const brain* old = world->brains[slot];
    const brain* chosen = foe_catalogue_brain(catalogue, world_type(world, slot), name);
    actor_extras* extras = foe_sparse_claim(world->actors.extras, slot);
    if (!extras || !foe_minds_make_room(world, slot, chosen)) return foe_fail_memory(&world->error);
    if (chosen != old) foe_minds_interrupt(world, slot);
    extras->given_brain = name;
    if (chosen == old) return FOE_OK;

    if (old) memcpy(world->spare_mind, world_mind(world, slot), foe_brain_memory_size(old));
    foe_profiles_refresh(world, slot);
    foe_minds_reset(world, slot);
    if (chosen && old) foe_brain_inherit(chosen, world_mind(world, slot), old, world->spare_mind);
    if (!chosen) foe_minds_vacate(world, slot);
    actor_wake(&world->actors, slot);
    return FOE_OK;
}

foe_status foe_actor_set_brain(foe_world* world, foe_actor actor, foe_name brain_name)
{
    return foe_submit(world, (command){COMMAND_set_brain, .actor = actor, .name = brain_name});
}

foe_status foe_apply_set_lock(foe_world* world, call* request)
{
    if (!request->command.name) return foe_reject(world, "a lock needs a name");
    foe_name* locks = actor_edit_extras(&world->actors, request->slot)->locks;
    bool was_free = locks[0] == 0;
    if (!short_set_put(locks, FOE_MAX_LOCKS, request->command.name, request->command.option != 0)) {
        return foe_fail(&world->error, FOE_FULL, "an agent can hold at most %d locks", FOE_MAX_LOCKS);
    }
    if (was_free == (locks[0] == 0)) return FOE_OK;
    if (was_free) foe_minds_interrupt(world, request->slot);
    actor_wake(&world->actors, request->slot);
    return FOE_OK;
}

foe_status foe_actor_pause(foe_world* world, foe_actor actor, foe_name lock)
{
    return foe_submit(world, (command){COMMAND_set_lock, true, .actor = actor, .name = lock});
}

foe_status foe_actor_resume(foe_world* world, foe_actor actor, foe_name lock)
{
    return foe_submit(world, (command){COMMAND_set_lock, false, .actor = actor, .name = lock});
}

int foe_actor_locks(const foe_world* world, foe_actor actor, foe_name* locks, int capacity)
{
    uint32_t slot = world_slot(world, actor);
    if (slot == NO_SLOT) return 0;
    foe_name held[FOE_MAX_LOCKS + 1];
    int count = 0;
    const foe_name* own = actor_extras_of(&world->actors, slot)->locks;
    for (; count < FOE_MAX_LOCKS && own[count]; count++) held[count] = own[count];
    if (actor_is(&world->actors, slot, BODY_ASLEEP)) held[count++] = foe_word_name(WORD_HIBERNATION);
    for (int i = 0; locks && i < count && i < capacity; i++) locks[i] = held[i];
    return count;
}

foe_status foe_apply_wake(foe_world* world, call* request)
{
    float seconds = request->command.amount;
    if (!(seconds >= 0)) return foe_reject(world, "the time to stay awake cannot be negative, and must be a number");
    foe_actors_rouse(&world->actors, request->slot, from_seconds(seconds), WORD_GAME);
    return FOE_OK;
}

foe_status foe_actor_wake(foe_world* world, foe_actor actor, float seconds)
{
    return foe_submit(world, (command){COMMAND_wake, .actor = actor, .amount = seconds});
}

typedef struct breakdown {
    foe_score_term* terms;
    uint32_t capacity, count;
    foe_name ability;
} breakdown;

static void add_term(void* context, foe_name label, float value)
{
    breakdown* self = context;
    if (self->count < self->capacity) self->terms[self->count] = (foe_score_term){self->ability, label, value, 0};
    self->count++;
}

// It is a command only because the game's scorers may be called, and a replay must expect their answers.
foe_status foe_apply_score_abilities(foe_world* world, call* request)
{
    mind_session session;
    foe_minds_begin(world, request->slot, &session);
    breakdown listed = {request->output, request->output ? request->command.option : 0, 0, 0};
    world->scope.is_inquiry = true;
    ability_walk walk = {&world->combat, request->slot, 0, 0};
    for (uint32_t index = foe_abilities_next(&walk); index != NO_SLOT; index = foe_abilities_next(&walk)) {
        listed.ability = world->combat.abilities->names[index];
        add_term(&listed, foe_word_name(WORD_WEIGHT), combat_ability(&world->combat, index)->weight);
        foe_choice_score(&session.run, index, add_term, &listed);
    }
    world->scope.is_inquiry = false;
    request->result = listed.count;
    return FOE_OK;
}

foe_status foe_actor_score_abilities(foe_world* world, foe_actor actor, foe_score_term* terms, int capacity, int* count)
{
    if (capacity < 0 || (capacity > 0 && !terms))
        return foe_reject(world, "the terms are null, or their capacity is negative");
    call request = {{COMMAND_score_abilities, (uint32_t)capacity, .actor = actor}, .output = terms};
    foe_status status = foe_dispatch(world, &request);
    if (count) *count = (int)request.result;
    return status;
}
