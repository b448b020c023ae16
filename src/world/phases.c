#include "world/phases.h"

#include "combat/abilities.h"
#include "schema/map.h"
#include "world/life.h"
#include "world/minds.h"
#include "world/reeling.h"

static const phase* phases_of(const foe_world* world, uint32_t slot)
{
    return world_type(world, slot)->phases.items;
}

static void play_transition(foe_world* world, uint32_t slot, foe_name name)
{
    actors* cast = &world->actors;
    foe_reeling_clear(world, slot);

    // The flag keeps a task's exit from starting anything. Ending the transition before this one would clear it.
    foe_abilities_interrupt(&world->combat, slot, true);
    actor_mark(cast, slot, BODY_CHANGING, true);
    foe_life_interrupt(world, slot);
    uint32_t target = world_slot(world, world->senses.perceptions[slot].target);
    bool is_playing =
        foe_abilities_force(&world->combat, slot, (uint32_t)map_find(world->combat.abilities, name), target) != 0;
    actor_mark(cast, slot, BODY_CHANGING, is_playing);
    if (is_playing) foe_actors_set_state(cast, slot, foe_word_name(WORD_TRANSITION), foe_word_name(WORD_NEW_PHASE));
}

foe_name foe_phases_name(const foe_world* world, uint32_t slot)
{
    uint32_t present = world->actors.records[slot].phase;
    return (int)present < world_type(world, slot)->phases.count ? phases_of(world, slot)[present].name : 0;
}

void foe_phases_enter(foe_world* world, uint32_t slot, uint32_t index)
{
    actors* cast = &world->actors;
    uint32_t* present = &cast->records[slot].phase;
    if (index <= *present) return;

    foe_name transition = 0;
    while (*present < index) {
        const phase* entered = &phases_of(world, slot)[++*present];
        foe_actors_emit(cast, FOE_EVENT_PHASE, slot)->phase = (foe_phase_event){(int32_t)*present, entered->name};
        if (entered->cue)
            foe_actors_emit(cast, FOE_EVENT_CUE, slot)->cue =
                (foe_cue_event){world->senses.perceptions[slot].target, .cue = entered->cue};
        if (entered->transition) transition = entered->transition;
    }
    foe_profiles_refresh(world, slot);
    foe_abilities_drop_lost(&world->combat, slot, FOE_ABILITY_INTERRUPTED);
    if (transition) play_transition(world, slot, transition);
    actor_wake(cast, slot);
}

void foe_phases_follow_health(foe_world* world, uint32_t slot)
{
    // The allowance lets 340 of 1000 reach a threshold of 0.34, however each was rounded.
    float share = actor_health_share(&world->actors, slot) - 1e-6F;
    for (uint32_t index = (uint32_t)world_type(world, slot)->phases.count; index-- > 1;) {
        float threshold = phases_of(world, slot)[index].health;
        if (threshold == 0 || threshold < share) continue;
        foe_phases_enter(world, slot, index);
        return;
    }
}

void foe_phases_follow_conditions(foe_world* world, uint32_t slot)
{
    for (uint32_t index = (uint32_t)world_type(world, slot)->phases.count;
         index-- > world->actors.records[slot].phase + 1;) {
        const appraisal* test = phases_of(world, slot)[index].test;
        if (!test) continue;
        mind_session session;
        foe_minds_begin(world, slot, &session);
        session.host.purpose = FOE_CHOICE_PHASE;
        if (foe_appraisal_score(test, &session.run, NULL, NULL) == VETOED) continue;
        foe_phases_enter(world, slot, index);
        return;
    }
}
