#include "world/minds.h"

#include "actor/words.h"
#include "nodes/agent.h"

#include <string.h>

static uint8_t* mind_of(const foe_world* world, uint32_t slot)
{
    return world->minds + (size_t)slot * world->def.catalogue->brain_memory_size;
}

void foe_minds_reset(foe_world* world, uint32_t slot)
{
    memset(mind_of(world, slot), 0, world->def.catalogue->brain_memory_size);
    const brain* own = world_type(world, slot)->compiled_brain;
    if (own) foe_brain_reset(own, mind_of(world, slot));
}

static agent new_host(foe_world* world)
{
    return (agent){&world->actors, &world->senses, &world->motion, &world->combat,
                   .idle_offset = offsetof(actor_type, idle)};
}

static brain_run begin_run(const foe_world* world, agent* host, uint32_t slot)
{
    foe_agent_attend(host, slot);
    return (brain_run){
        .brain = world_type(world, slot)->compiled_brain,
        .memory = mind_of(world, slot),
        .facts = &host->facts,
        .settings = &world_type(world, slot)->combat,
        .now = actor_now(&world->actors, slot),
        .dice = actor_dice(&world->actors, slot, DICE_BRAIN),
        .host = host,
    };
}

static void think(foe_world* world, agent* host, uint32_t slot)
{
    actors* cast = &world->actors;
    brain_run run = begin_run(world, host, slot);
    foe_brain_think(&run);

    cast->clocks[slot].wake_at = run.wake_at;
    if (run.exhausted) foe_actors_warn(cast, slot, FOE_WARNING_BRAIN_LOOPS, foe_brain_name(run.brain));

    foe_name state = run.state ? run.state : foe_word_name(host->facts.has_target ? WORD_ALERT : WORD_PASSIVE);
    foe_actors_set_state(cast, slot, state, run.reason ? run.reason : foe_word_name(WORD_NOTHING_TO_DO));
}

void foe_minds_think(foe_world* world)
{
    actors* cast = &world->actors;
    agent host = new_host(world);
    for (uint32_t i = 0; i < cast->thinkers.count; i++) {
        uint32_t slot = cast->thinkers.slots[i];
        if (actor_is(cast, slot, BODY_STUNNED)) {
            cast->clocks[slot].wake_at = NEVER;
        } else {
            think(world, &host, slot);
        }
    }
}

void foe_minds_interrupt(foe_world* world, uint32_t slot)
{
    if (!actor_is(&world->actors, slot, BODY_AGENT)) return;
    agent host = new_host(world);
    brain_run run = begin_run(world, &host, slot);
    foe_brain_interrupt(&run);
}
