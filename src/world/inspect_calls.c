// The public calls that show an agent's brain, keys, tags and scores.
#include "actor/loadouts.h"
#include "actor/tags.h"
#include "base/errors.h"
#include "brain/outline.h"
#include "combat/abilities.h"
#include "combat/attack_gate.h"
#include "sense/scoring.h"
#include "world/minds.h"

foe_status foe_world_set_inspection(foe_world* world, bool is_on)
{
    foe_status status = foe_require_idle(world, "inspection cannot change");
    if (status != FOE_OK) return status;
    if (!is_on) foe_traces_close(&world->actors.traces);
    if (!is_on || foe_traces_open(&world->actors.traces, &world->def.allocator, (uint32_t)world->def.max_actors))
        return FOE_OK;
    return foe_fail_memory(&world->error);
}

int foe_actor_nodes(const foe_world* world, foe_actor actor, foe_node_info* nodes, int capacity)
{
    uint32_t slot = world_slot(world, actor);
    // In the middle of a think, a memory does not say what is running.
    if (slot == NO_SLOT || !world->brains[slot] || world->is_busy) return 0;
    const agent_trace* trace = foe_traces_read(&world->actors.traces, actor);
    return foe_brain_outline(world->brains[slot], world_mind(world, slot),
                             trace->brain == world->brains[slot] ? trace->answers : NULL,
                             actor_present(&world->actors, slot), nodes, capacity);
}

int foe_actor_keys(const foe_world* world, foe_actor actor, bool built_in, foe_name* keys, int capacity)
{
    uint32_t slot = world_slot(world, actor);
    return slot != NO_SLOT && world->brains[slot] ? foe_brain_key_names(world->brains[slot], built_in, keys, capacity)
                                                  : 0;
}

typedef struct tag_listing {
    foe_name* names;
    int count, capacity;
} tag_listing;

static void add_tags(tag_listing* self, const foe_tag* tags, int count)
{
    for (int i = 0; i < count; i++, self->count++) {
        if (self->names && self->count < self->capacity) self->names[self->count] = tag_in_full(&tags[i]);
    }
}

int foe_actor_tags(const foe_world* world, foe_actor actor, foe_name* tags, int capacity)
{
    uint32_t slot = world_slot(world, actor);
    if (slot == NO_SLOT) return 0;
    const actors* cast = &world->actors;
    tag_listing listed = {.capacity = capacity};
    listed.names = tags;
    add_tags(&listed, world_type(world, slot)->tags.items, world_type(world, slot)->tags.count);
    for (uint32_t place = 0; place < FOE_MAX_LOADOUTS; place++) {
        const loadout* held = actor_loadout(cast, slot, place);
        if (held) add_tags(&listed, held->tags.items, held->tags.count);
    }
    for (uint32_t i = 0; i < cast->tag_capacity; i++) {
        const held_tag* held = (const held_tag*)sparse_read(cast->tags, slot) + i;
        add_tags(&listed, &held->tag, held->until > actor_present(cast, slot));
    }
    return listed.count;
}

static foe_option describe_target(const foe_world* world, uint32_t slot, const memory* foe)
{
    const senses* known = &world->senses;
    const score_settings* weights = &senses_settings(known, slot)->targeting.score;
    score_terms terms = foe_scoring_terms(known, slot, weights, foe);
    const char* unseen = memory_in_sight(foe) ? NULL : "out of sight";
    return (foe_option){
        .target = foe->actor,
        .score = foe_scoring_score(known, slot, weights, foe),
        .time = foe_world_time(world),
        .hitch = foe->out_of_reach ? "out of reach" : unseen,
        .is_chosen = foe->actor == known->perceptions[slot].target,
        .term_count = 6,
        .terms = {{"distance", FOE_TERM_ADDS, terms.nearness},
                  {"visibility", FOE_TERM_ADDS, terms.visibility},
                  {"threat", FOE_TERM_ADDS, terms.threat},
                  {"hurt", FOE_TERM_ADDS, terms.hurt},
                  {"prefers", FOE_TERM_MULTIPLIES, terms.preference},
                  {"spread", FOE_TERM_MULTIPLIES, terms.liking}},
    };
}

int foe_actor_target_options(const foe_world* world, foe_actor actor, foe_option* options, int capacity)
{
    uint32_t slot = world_slot(world, actor);
    int count = 0;
    float_mode mode = foe_float_mode_enter();
    for (uint32_t i = 0; slot != NO_SLOT && i < world->senses.perceptions[slot].memory_count; i++) {
        const memory* foe = &senses_memories(&world->senses, slot)[i];
        if (!foe->is_foe || world_slot(world, foe->actor) == NO_SLOT) continue;
        if (options && count < capacity) options[count] = describe_target(world, slot, foe);
        count++;
    }
    foe_float_mode_restore(mode);
    return count;
}

static const char* hitch_of(const foe_world* world, uint32_t slot, uint32_t index)
{
    const combat* fights = &world->combat;
    if (foe_abilities_ready_at(fights, slot, index) > actor_present(&world->actors, slot)) return "cooling down";
    if (!foe_abilities_can_afford(fights, slot, index)) return "cannot pay";
    if (combat_ability(fights, index)->kind == KIND_REACTION) return "only as a reaction";
    const memory* target = senses_target(&world->senses, slot);
    if (!target) return NULL;
    foe_range range = foe_gate_range(fights, slot, index);
    if (combat_distance(fights, slot, target) > range.max) return "too far";
    return combat_distance(fights, slot, target) < range.min ? "too close" : NULL;
}

static foe_option describe_ability(const foe_world* world, uint32_t slot, uint32_t index)
{
    const ability_run* action = combat_action(&world->combat, slot);
    foe_option option = {.ability = world->combat.abilities->names[index],
                         .is_chosen = action && action->ability == index};
    option.hitch = option.is_chosen ? NULL : hitch_of(world, slot, index);

    const agent_trace* trace = foe_traces_read(&world->actors.traces, actor_id(&world->actors, slot));
    for (const scoring_trace* noted = trace->scorings; noted < trace->scorings + TRACED_ABILITIES; noted++) {
        if (noted->ability != option.ability) continue;
        option.score = noted->score;
        option.time = (double)noted->at / SECOND;
        option.term_count = 1 + noted->terms.count;
        option.terms[0] = (foe_option_term){"weight", FOE_TERM_ADDS, combat_ability(&world->combat, index)->weight};
        for (int i = 0; i < noted->terms.count; i++) {
            option.terms[i + 1] = (foe_option_term){foe_catalogue_label(world->def.catalogue, noted->terms.labels[i]),
                                                    i < noted->terms.gate_count ? FOE_TERM_GATE : FOE_TERM_MULTIPLIES,
                                                    noted->terms.values[i]};
        }
    }
    return option;
}

int foe_actor_ability_options(const foe_world* world, foe_actor actor, foe_option* options, int capacity)
{
    uint32_t slot = world_slot(world, actor);
    if (slot == NO_SLOT) return 0;
    int count = 0;
    float_mode mode = foe_float_mode_enter();
    ability_walk walk = {&world->combat, slot, 0, 0};
    for (uint32_t index = foe_abilities_next(&walk); index != NO_SLOT; index = foe_abilities_next(&walk), count++) {
        if (options && count < capacity) options[count] = describe_ability(world, slot, index);
    }
    foe_float_mode_restore(mode);
    return count;
}
