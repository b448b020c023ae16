#include "world/triggers.h"

#include "combat/abilities.h"
#include "nodes/choice.h"
#include "schema/map.h"
#include "sense/memories.h"
#include "world/minds.h"

/// How long a reaction waits for its user to be able to act. After that, the moment has passed.
#define LONGEST_DELAY (500 * MILLISECOND)

/// The answer to a telegraph waits only until the blow lands; but at least this long, which is the longest step.
#define LEAST_DELAY (100 * MILLISECOND)

/// Metres beyond an attack's reach within which it is still taken as a threat.
#define THREAT_MARGIN 1.0F

enum { MOST_THREATENED = 32 };

void foe_triggers_init(foe_world* world)
{
    const slot_pool* slots = &world->actors.slots;
    world->triggers = foe_state_add_sparse(&world->state, "world.triggers", sizeof(trigger_state), slots->capacity,
                                           &slots->counts.used, NULL);
}

typedef struct provocation {
    trigger_cause cause;
    uint32_t attacker; ///< May be NO_SLOT.
    foe_name ability;
    foe_tag tag;
    float amount;
} provocation;

static bool applies(const foe_world* world, const trigger_rule* rule, const provocation* cause)
{
    if (rule->on != (int32_t)cause->cause) return false;
    if (!rule->against || foe_tag_matches(&cause->tag, rule->against)) return true;
    int index = map_find(world->combat.abilities, cause->ability);
    return index >= 0 && foe_ability_is_called(world->combat.abilities, (uint32_t)index, rule->against);
}

/// The ability that the rule answers with, or NO_SLOT if it does not fire.
static uint32_t try_rule(foe_world* world, uint32_t slot, const trigger_rule* rule, const provocation* cause)
{
    mind_session session;
    foe_minds_begin(world, slot, &session);
    agent* self = &session.host;
    const memory* attacker =
        cause->attacker != NO_SLOT ? foe_memories_find(&world->senses, slot, cause->attacker) : NULL;
    if (attacker) foe_agent_regard(self, attacker);
    self->facts.stimulus = foe_name_of(foe_trigger_causes[cause->cause]);
    self->facts.stimulus_ability = cause->ability;
    self->facts.stimulus_amount = cause->amount;

    self->purpose = FOE_CHOICE_TRIGGER;
    float factor = rule->test ? foe_appraisal_score(rule->test, &session.run, NULL, NULL) : 1;
    if (factor == VETOED) return NO_SLOT;
    self->purpose = FOE_CHOICE_REACTION;
    uint32_t index = foe_choice_to_use(&session.run, rule->use);
    return index != NO_SLOT && random_chance(agent_dice(self, DICE_REACTION), rule->chance * factor) ? index : NO_SLOT;
}

/// The first of the highest priority among those that are left, of which there is one.
static int next_rule(const foe_list* reactions, const bool* is_tried)
{
    const trigger_rule* rules = reactions->items;
    int best = 0;
    for (int i = 1; i < reactions->count; i++) {
        if (!is_tried[i] && (is_tried[best] || rules[i].priority > rules[best].priority)) best = i;
    }
    return best;
}

static void provoke(foe_world* world, uint32_t slot, const provocation* cause)
{
    const actors* cast = &world->actors;
    const actor_type* type = world_type(world, slot);
    const trigger_rule* rules = type->reactions.items;
    micros now = actor_now(cast, slot);
    if (type->reactions.count == 0 || !actor_is(cast, slot, BODY_AGENT) ||
        actor_is(cast, slot, BODY_DEAD | BODY_ASLEEP) || actor_extras_of(cast, slot)->locks[0])
        return;

    trigger_state* own = sparse_edit(world->triggers, slot);
    bool is_tried[MOST_TRIGGERS] = {0};
    for (int tries = 0; tries < type->reactions.count; tries++) {
        int best = next_rule(&type->reactions, is_tried);
        is_tried[best] = true;
        const trigger_rule* rule = &rules[best];
        if (now < own->ready_at[best] || (own->ability && rule->priority <= own->priority) ||
            !applies(world, rule, cause))
            continue;
        uint32_t index = try_rule(world, slot, rule, cause);
        if (index == NO_SLOT) continue;

        float delay = type->combat.reaction_time * world->combat.tone.scales.reaction_time;
        if (cause->cause == ON_TELEGRAPH && rule->lead > 0) delay = max_float(delay, cause->amount - rule->lead);
        own->ready_at[best] = now + from_seconds(rule->interval);
        own->due_at = now + from_seconds(delay);
        own->over_at = own->due_at + LONGEST_DELAY;
        if (cause->cause == ON_TELEGRAPH)
            own->over_at = earlier(own->over_at, later(now + from_seconds(cause->amount), own->due_at + LEAST_DELAY));
        own->attacker = actor_id(cast, cause->attacker);
        own->ability = world->combat.abilities->names[index];
        own->priority = rule->priority;
        cast->clocks[slot].wake_at = earlier(cast->clocks[slot].wake_at, own->due_at);
        return;
    }
}

/// It is no cheat: only one who sees the attacker can answer it.
static void warn(foe_world* world, uint32_t slot, const telegraph* attack, bool is_aimed_at)
{
    uint32_t attacker = id_slot(attack->attacker);
    const memory* seen =
        world_type(world, slot)->reactions.count > 0 ? foe_memories_find(&world->senses, slot, attacker) : NULL;
    if (!seen || !memory_in_sight(seen) || !seen->is_foe) return;
    const body* own = &world->actors.bodies[slot];
    vec3 offset = vec3_sub(own->position, seen->position);
    bool is_near = vec3_length(offset) <= attack->reach + actor_size(&world->actors, slot)->radius + THREAT_MARGIN;
    if (!is_near || (!is_aimed_at && flat_dot(offset, world->actors.bodies[attacker].facing) < 0)) return;
    provoke(world, slot, &(provocation){ON_TELEGRAPH, attacker, attack->ability, attack->tag, attack->seconds});
}

void foe_triggers_answer_telegraphs(foe_world* world)
{
    buffer* queue = &world->combat.telegraphs;
    for (size_t i = 0; i < queue->size / sizeof(telegraph); i++) {
        telegraph attack = ((const telegraph*)(const void*)queue->bytes)[i];
        uint32_t attacker = world_slot(world, attack.attacker);
        uint32_t target = world_slot(world, attack.target);
        if (attacker != NO_SLOT && target != NO_SLOT) warn(world, target, &attack, true);
        if (attacker == NO_SLOT || attack.target) continue;

        uint32_t hunter = chain_first(&world->senses.hunters[attacker]);
        for (int n = 0; n < MOST_THREATENED && hunter != NO_SLOT;
             n++, hunter = chain_next(world->senses.hunter_links, hunter))
            warn(world, hunter, &attack, false);
    }
    queue->size = 0;
}

void foe_triggers_feel_hit(foe_world* world, uint32_t slot, const foe_hit* result)
{
    if (world_type(world, slot)->reactions.count == 0) return;
    trigger_cause cause = result->flags & FOE_HIT_BLOCKED ? ON_BLOCKED : ON_DAMAGE;
    if (result->flags & FOE_HIT_PARRIED) cause = ON_PARRIED;
    if (result->flags & FOE_HIT_DODGED) cause = ON_DODGED;
    provoke(world, slot,
            &(provocation){cause, world_slot(world, result->source), result->ability, {{result->tag}}, result->amount});
}

micros foe_triggers_react(foe_world* world, uint32_t slot)
{
    trigger_state* own = sparse_find(world->triggers, slot);
    micros now = actor_now(&world->actors, slot);
    if (!own || !own->ability) return NEVER;
    if (now < own->due_at) return own->due_at;

    uint32_t index = foe_abilities_find(&world->combat, slot, own->ability);
    foe_ability_run started = 0;
    bool is_over = index == NO_SLOT || now > own->over_at || actor_extras_of(&world->actors, slot)->locks[0];
    if (!is_over) foe_abilities_start(&world->combat, slot, index, world_slot(world, own->attacker), &started);
    if (started || is_over) own->ability = 0;
    return NEVER;
}
