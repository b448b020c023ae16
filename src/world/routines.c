#include "world/routines.h"

#include "combat/abilities.h"
#include "world/minds.h"

#include <string.h>

void foe_routines_init(foe_world* world)
{
    const slot_pool* slots = &world->actors.slots;
    world->routines.all = foe_state_add_sparse(&world->state, "brain.routines", sizeof(routine), slots->capacity,
                                               &slots->counts.used, NULL);
    world->routines.memories =
        foe_state_add_sparse(&world->state, "brain.routine_memories", world->def.catalogue->routine_memory_size,
                             slots->capacity, &slots->counts.used, NULL);
}

uint8_t* foe_routines_memory(const foe_world* world, uint32_t slot)
{
    return sparse_find(world->routines.memories, slot);
}

const brain* foe_routines_brain(const foe_world* world, uint32_t slot)
{
    const routine* own = routine_of(&world->routines, slot);
    return own->run ? combat_ability(&world->combat, own->ability)->routine : NULL;
}

static void begin(foe_world* world, uint32_t slot, mind_session* session)
{
    foe_minds_begin(world, slot, session);
    session->run.brain = foe_routines_brain(world, slot);
    session->run.memory = foe_routines_memory(world, slot);
    session->run.runs_once = true;
}

void foe_routines_interrupt(foe_world* world, uint32_t slot)
{
    if (routine_of(&world->routines, slot)->run) {
        mind_session session;
        begin(world, slot, &session);
        foe_brain_interrupt(&session.run);
    }
    foe_sparse_clear(world->routines.all, slot);
    foe_sparse_clear(world->routines.memories, slot);
}

static void think(foe_world* world, uint32_t slot)
{
    routine* own = sparse_find(world->routines.all, slot);
    mind_session session;
    begin(world, slot, &session);
    foe_brain_think(&session.run);
    own->wake_at = earlier(session.run.wake_at, session.run.now + THINK_PERIOD);
    if (session.run.exhausted)
        foe_actors_warn(&world->actors, slot, FOE_WARNING_BRAIN_LOOPS, foe_brain_name(session.run.brain));

    ability_run* run = combat_run(&world->combat, own->run);
    if (session.run.result == TASK_RUNNING || !run) return;
    if (session.run.result == TASK_SUCCEEDED) {
        run->hold_at = NEVER;
    } else {
        foe_abilities_end(&world->combat, own->run, FOE_ABILITY_FAILED);
    }
    foe_routines_interrupt(world, slot);
}

void foe_routines_think(foe_world* world)
{
    if (world->def.catalogue->routine_memory_size == 0) return;
    actors* cast = &world->actors;
    for (uint32_t i = 0; i < cast->unusual.count; i++) {
        uint32_t slot = cast->unusual.slots[i];
        if (!actor_is(cast, slot, BODY_SCRIPTED)) continue;
        foe_ability_run last = routine_of(&world->routines, slot)->run;
        if (last && last != world->combat.fighters[slot].action) foe_routines_interrupt(world, slot);

        const ability_run* run = combat_action(&world->combat, slot);
        const ability* used = run ? combat_ability(&world->combat, run->ability) : NULL;
        actor_mark(cast, slot, BODY_SCRIPTED, used && used->routine);
        if (!used || !used->routine || run->hold_at == NEVER || run->played < ability_active_from(used) ||
            cast->clocks[slot].step == 0)
            continue;
        routine* own = foe_sparse_claim(world->routines.all, slot);
        if (!own || !foe_sparse_claim(world->routines.memories, slot)) continue;
        if (!own->run) {
            *own = (routine){world->combat.fighters[slot].action, .ability = run->ability};
            foe_brain_reset(used->routine, foe_routines_memory(world, slot));
        }
        if (actor_now(cast, slot) >= own->wake_at || cast->clocks[slot].wake_at <= actor_now(cast, slot))
            think(world, slot);
        if (!actor_is(cast, slot, BODY_AGENT)) cast->clocks[slot].wake_at = NEVER;
    }
}
