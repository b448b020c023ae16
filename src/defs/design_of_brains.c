// What a brain, a gate or a scorer says of the stock nodes, facts and events, which its compiler cannot judge.
#include "actor/words.h"
#include "brain/own_types.h"
#include "defs/design_review.h"
#include "nodes/choice.h"
#include "nodes/game_node.h"
#include "nodes/stock_nodes.h"

#include <string.h>

static bool is_share(const foe_field* key)
{
    static const size_t shares[] = {offsetof(agent_facts, health), offsetof(agent_facts, target_health),
                                    offsetof(agent_facts, supported_health), offsetof(agent_facts, suspicion),
                                    offsetof(agent_facts, attention)};
    for (int i = 0; i < foe_agent_facts_table.field_count; i++) {
        if (key != &foe_agent_facts_table.fields[i]) continue;
        for (size_t s = 0; s < COUNT_OF(shares); s++) {
            if (key->offset == shares[s]) return true;
        }
    }
    return false;
}

static void check_threshold(const review* self, const brain_mention* mention)
{
    if (mention->number <= 1 || !is_share(mention->key)) return;
    WARN_AT(self->loader, mention->place,
            "`%s` is a share from 0 to 1, so comparing it with %g always gives the same answer; if that is a "
            "percentage, write %g",
            mention->key->name, mention->number, mention->number / 100);
}

/// The game can send any event, so only what looks like a slip for the world's own is doubted.
static void check_event(const review* self, const brain_mention* mention)
{
    const char* known = foe_word_text(WORD_DAMAGED);
    const char* heard = foe_catalogue_label(self->catalogue, mention->event);
    if (strcmp(heard, known) == 0 || strlen(heard) > strlen(known) || !foe_closest_word(heard, &known, 1)) return;
    WARN_AT(self->loader, mention->place,
            "the world sends `%s`, not `%s`; write that, or give an event of your own a name less like it", known,
            heard);
}

static void check_follow_up(const review* self, const leaf_use* use)
{
    foe_name after = *(const foe_name*)use->settings;
    const foe_map* abilities = &self->catalogue->root.abilities;
    if (after == 0) return;
    for (uint32_t i = 0; i < (uint32_t)abilities->count; i++) {
        if (foe_choice_matches(abilities, i, after)) return;
    }
    WARN_AT(self->loader, use->place, "no ability has the name or tag `%s`, so nothing follows it; check its spelling",
            foe_catalogue_label(self->catalogue, after));
}

/// A game's task may well end at once, whatever callbacks it has.
static bool takes_time(const leaf_use* use)
{
    if (use->type == &foe_wait_task) return ((const wait_settings*)use->settings)->time.max != 0;
    return use->type->role == NODE_TASK && use->type->update && !foe_is_game_node(use->type);
}

static void check_leaf(void* context, const leaf_use* use)
{
    const review* self = context;
    if (use->type == &foe_node_follow_up) check_follow_up(self, use);
    if (!use->is_run_once || !takes_time(use)) return;
    WARN_AT(self->loader, use->place,
            "`%s` takes time, and a state's `enter` and `exit` cut it off at once; put it in a `sequence` under `do`",
            use->type->name);
}

/// These two weigh abilities, so one that asked them would be weighed without end.
static void refuse_circles(void* context, const leaf_use* use)
{
    if (use->type != &foe_node_can_attack && use->type != &foe_node_can_use) return;
    foe_loader_report(((const review*)context)->loader, DIAGNOSTIC_BAD_CONDITION, use->place,
                      "an ability's gates and scorers cannot ask `%s`, which asks them; remove it", use->type->name);
}

static void check_program(review* self, const brain* program)
{
    foe_brain_each_leaf(program, NULL, check_leaf, self);
    foe_list mentions = foe_brain_mentions(program);
    for (int i = 0; i < mentions.count; i++) {
        const brain_mention* mention = (const brain_mention*)mentions.items + i;
        (mention->key ? check_threshold : check_event)(self, mention);
    }
}

void foe_review_brains(review* self)
{
    const definitions* root = &self->catalogue->root;
    for (int i = 0; i < root->brains.count; i++) check_program(self, self->catalogue->brains[i]);
    for (uint32_t i = 0; i < (uint32_t)root->abilities.count; i++) {
        const appraisal* terms = ability_at(self->catalogue, i)->appraisal;
        if (!terms) continue;
        check_program(self, foe_appraisal_program(terms));
        foe_brain_each_leaf(foe_appraisal_program(terms), NULL, refuse_circles, self);
    }
    for (uint32_t i = 0; i < (uint32_t)root->types.count; i++) {
        const foe_map* own = &catalogue_type(self->catalogue, i)->senses.own;
        for (int s = 0; s < own->count; s++) {
            const appraisal* test = ((const own_sense*)own->items)[s].test;
            if (test) check_program(self, foe_appraisal_program(test));
        }
    }
}
