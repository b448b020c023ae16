#include "defs/link_conduct.h"

#include "combat/ability.h"
#include "schema/checks.h"
#include "schema/map.h"

static const appraisal* compile(foe_checker* loader, const foe_catalogue* self, const foe_data* gates,
                                const foe_data* scorers)
{
    return gates || scorers ? foe_appraisal_compile(loader, &self->vocabulary, gates, scorers) : NULL;
}

static const ability* ability_named(const foe_catalogue* self, foe_name name)
{
    int index = map_find(&self->root.abilities, name);
    return index >= 0 ? (const ability*)self->root.abilities.items + index : NULL;
}

static void link_reactions(foe_checker* loader, const foe_catalogue* self, const foe_list* reactions)
{
    if (reactions->count > MOST_TRIGGERS)
        FAULT(loader, *reactions, "there can be at most %d trigger rules; let one `use` a tag", MOST_TRIGGERS);
    for (int i = 0; i < reactions->count; i++) {
        trigger_rule* rule = (trigger_rule*)reactions->items + i;
        rule->test = compile(loader, self, rule->condition, rule->scorers);
    }
}

static void refuse_empty(foe_checker* loader, const foe_list* names)
{
    for (int i = 0; i < names->count; i++) {
        const foe_name* name = (const foe_name*)names->items + i;
        if (*name == 0 && foe_checker_is_sound(loader, FOE_AT(*name)))
            FAULT(loader, *name, "the name is empty; give one, or leave it out");
    }
}

static uint32_t link_overlay(foe_checker* loader, const foe_catalogue* self, const overlay* changes)
{
    link_reactions(loader, self, &changes->reactions);
    refuse_empty(loader, &changes->abilities);
    uint32_t cooldowns = 0;
    for (int i = 0; i < changes->abilities.count; i++) {
        const ability* granted = ability_named(self, ((const foe_name*)changes->abilities.items)[i]);
        cooldowns += granted && granted->cooldown > 0;
    }
    return cooldowns;
}

uint32_t foe_link_conduct(foe_checker* loader, foe_catalogue* self, actor_type* type)
{
    uint32_t cooldowns = 0;
    link_reactions(loader, self, &type->reactions);
    for (int i = 0; i < type->phases.count; i++) {
        phase* each = (phase*)type->phases.items + i;
        each->test = compile(loader, self, each->when, NULL);
        cooldowns += link_overlay(loader, self, &each->changes);
        const ability* transition = ability_named(self, each->transition);
        if (transition && !ability_blocks(transition))
            FAULT(loader, each->transition, "a transition must be a `blocking` ability; change its `kind`");
    }
    for (int i = 0; i < type->roles.count; i++) {
        role_def* each = (role_def*)type->roles.items + i;
        each->test = compile(loader, self, each->condition, each->scorers);
        cooldowns += link_overlay(loader, self, &each->changes);
        refuse_empty(loader, &each->loadouts);
    }
    return cooldowns;
}

void foe_link_routines(foe_catalogue* self)
{
    for (int i = 0; i < self->root.abilities.count; i++) {
        ability* each = (ability*)self->root.abilities.items + i;
        int index = each->subtree ? map_find(&self->root.brains, each->subtree) : -1;
        each->routine = index >= 0 ? self->brains[index] : NULL;
        uint32_t size = each->routine ? foe_brain_memory_size(each->routine) : 0;
        if (size > self->routine_memory_size) self->routine_memory_size = size;
    }
}
