// Abilities that a brain asks for and cannot have, choose, afford or land; and those that nothing asks for.
#include "actor/loadouts.h"
#include "defs/design_review.h"
#include "nodes/choice.h"
#include "nodes/game_node.h"
#include "nodes/stock_nodes.h"
#include "schema/map.h"
#include "schema/paths.h"

/// The radius allowed for a target, whose size is not known here.
#define WIDE_TARGET 1.0F

/// What an actor of the type has that answers to a name.
typedef struct matches {
    foe_name wanted;
    bool is_attack;
    bool has_any, has_choosable;
} matches;

static const loadout* loadout_at(const review* self, int index)
{
    return (const loadout*)self->catalogue->root.loadouts.items + index;
}

/// How far from its user's starting place it can hit; or zero unless all that it does is sweep.
static float sweep_reach(const ability* used)
{
    float reach = 0;
    for (int i = 0; i < used->effects.count; i++) {
        const effect* each = ability_effect(used, i);
        if (!each->sweep && !each->cue) return 0;
        if (each->sweep) reach = max_float(reach, each->sweep->reach + each->sweep->radius);
    }
    return reach > 0 && !used->can_move ? reach + used->advance * used->windup : 0;
}

static void check_least_range(const review* self, uint32_t index)
{
    const ability* used = ability_at(self->catalogue, index);
    const char* name = self->catalogue->root.abilities.keys[index];
    const sight_settings* sight = &self->type->senses.sight;
    const float* least = used->range ? &used->range->min : &self->type->combat.min_attack_range;
    if (used->range && used->range->min >= used->range->max) return;

    float farthest = max_float(sight->radius, sight->lose_radius) * sight_boost(self->type);
    float reach = sweep_reach(used);
    if (used->range && *least > farthest) {
        WARN(self, *used->range, sight->radius,
             "`%s` starts no nearer than %g m, but its user sees only %g m; lower its `range`, or raise the sight",
             name, (double)*least, (double)farthest);
    } else if (reach > 0 && *least > reach + WIDE_TARGET) {
        value_at written = used->range ? VALUE(*used->range) : VALUE(*least);
        WARN_AT(self->loader, foe_review_blame(self, written, VALUE(self->type->abilities)),
                "`%s` starts no nearer than %g m, but reaches only %g m; lower `%s`, or raise its `reach` or `advance`",
                name, (double)*least, (double)reach, used->range ? "range" : "min_attack_range");
    }
}

static void find_matches(const review* self, const foe_list* indices, bool is_held, matches* found)
{
    const foe_map* abilities = &self->catalogue->root.abilities;
    for (int i = 0; i < indices->count; i++) {
        uint32_t index = ((const uint32_t*)indices->items)[i];
        if (!foe_choice_matches(abilities, index, found->wanted)) continue;
        self->is_used[index] = true;
        if (!is_held) continue;
        found->has_any = true;
        if (ability_at(self->catalogue, index)->weight == 0 && abilities->names[index] != found->wanted) continue;
        found->has_choosable = true;
        if (found->is_attack) check_least_range(self, index);
    }
}

/// What lies in any loadout counts as used, since the game can hand that to any actor.
static matches ask_for(const review* self, foe_name wanted, bool is_attack)
{
    matches found = {.wanted = wanted, .is_attack = is_attack};
    find_matches(self, &self->type->ability_indices, true, &found);
    for (int i = 0; i < self->catalogue->root.loadouts.count; i++)
        find_matches(self, &loadout_at(self, i)->ability_indices, self->may_hold[i], &found);
    return found;
}

static void mark_all_as_used(const review* self)
{
    ask_for(self, foe_name_of(ANY_ABILITY), false);
}

static bool ever_engages(const actor_type* type)
{
    const response_settings* to = &type->senses.responses;
    bool engages = to->sight == FOE_ENGAGE || to->noise == FOE_ENGAGE || to->damage == FOE_ENGAGE ||
                   to->ally_attacked == FOE_ENGAGE || to->call == FOE_ENGAGE;
    for (int i = 0; i < type->senses.own.count; i++)
        engages |= ((const own_sense*)type->senses.own.items)[i].response == FOE_ENGAGE;
    return engages;
}

static void check_ability_use(void* context, const leaf_use* use)
{
    const review* self = context;
    const actor_type* type = self->type;
    if (foe_is_game_node(use->type) && (use->type->role == NODE_TASK || use->type->role == NODE_SERVICE))
        mark_all_as_used(self);
    if (use->type != &foe_node_attack && use->type != &foe_node_use) return;
    foe_name wanted = *(const foe_name*)use->settings;
    if (use->has_unknowns && wanted == 0) {
        mark_all_as_used(self);
        return;
    }

    matches found = ask_for(self, wanted, use->type == &foe_node_attack && ever_engages(type));
    if (found.has_choosable || !ever_engages(type)) return;
    if (found.has_any) {
        WARN(self, type->abilities, type->combat.primary_attack,
             "this type's brain uses `%s`, but each ability that matches has a `weight` of 0, and is never chosen; "
             "raise one, or ask for it by name",
             foe_catalogue_label(self->catalogue, wanted));
    } else if (wanted == foe_name_of(ANY_ABILITY)) {
        WARN(self, type->abilities, type->brain,
             "this type's brain attacks, but it has no abilities; list some under `abilities` or `loadouts`, or give "
             "it `brain: none`");
    } else {
        WARN(self, type->combat.primary_attack, type->abilities,
             "this type's brain uses `%s`, but none of its abilities has that name or tag; add one to `abilities` or "
             "`loadouts`, or tag one",
             foe_catalogue_label(self->catalogue, wanted));
    }
}

/// A brain that asks whether it holds something expects the game to hand it over.
static void note_expected_loadouts(void* context, const leaf_use* use)
{
    const review* self = context;
    for (int i = 0; use->type == &foe_node_has_tag && i < self->catalogue->root.loadouts.count; i++) {
        const foe_list* tags = &loadout_at(self, i)->tags;
        for (int t = 0; t < tags->count; t++)
            self->may_hold[i] |= foe_tag_matches((const foe_tag*)tags->items + t, *(const foe_name*)use->settings);
    }
}

static void check_costs(const review* self, uint32_t index)
{
    const foe_map* pools = &self->catalogue->root.tokens.pools;
    const foe_map* tokens = &ability_at(self->catalogue, index)->tokens;
    const combat_settings* style = &self->type->combat;
    for (int i = 0; i < tokens->count && !style->ignores_budget; i++) {
        int pool = map_find(pools, tokens->names[i]);
        if (pool < 0) continue;
        const int32_t* budget = &((const pool_settings*)pools->items)[pool].budget;
        const int32_t* listed = (const int32_t*)tokens->items + i;
        const int32_t* cost = style->attack_weight > *listed ? &style->attack_weight : listed;
        if (*cost <= *budget) continue;
        WARN(self, *cost, *budget,
             "`%s` costs %d of the `%s` pool, whose budget is %d, so it can never be used on a player; lower the cost "
             "or raise the budget",
             self->catalogue->root.abilities.keys[index], *cost, tokens->keys[i], *budget);
    }
}

static void check_all_costs(const review* self, const foe_list* indices)
{
    for (int i = 0; i < indices->count; i++) check_costs(self, ((const uint32_t*)indices->items)[i]);
}

void foe_review_arsenal(review* self)
{
    const actor_type* type = self->type;
    const foe_map* loadouts = &self->catalogue->root.loadouts;
    for (int i = 0; i < loadouts->count; i++) self->may_hold[i] = false;
    if (!type->compiled_brain) {
        mark_all_as_used(self); // The game, or a script, decides what it does.
        return;
    }
    check_all_costs(self, &type->ability_indices);
    for (int i = 0; i < type->loadouts.count; i++) {
        int index = map_find(loadouts, ((const foe_name*)type->loadouts.items)[i]);
        self->may_hold[index] = true;
        check_all_costs(self, &loadout_at(self, index)->ability_indices);
    }
    foe_brain_each_leaf(type->compiled_brain, &type->combat, note_expected_loadouts, self);
    foe_brain_each_leaf(type->compiled_brain, &type->combat, check_ability_use, self);
}

/// One that others extend earns its keep.
static void mark_parents(const foe_catalogue* self, bool* is_used)
{
    const foe_data* written = foe_data_find(self->document, "abilities");
    for (int i = 0; i < foe_data_count(written); i++) {
        int parent = map_find(&self->root.abilities,
                              foe_name_of(foe_data_text(foe_data_find(foe_data_item(written, i), "extends"))));
        if (parent >= 0) is_used[parent] = true;
    }
}

static void check_ability(const review* self, uint32_t index)
{
    const foe_map* pools = &self->catalogue->root.tokens.pools;
    const ability* checked = ability_at(self->catalogue, index);
    foe_place place = review_place(self, VALUE(*checked));
    if (!self->is_used[index] && !foe_path_is_builtin(place.file)) {
        foe_loader_report(self->loader, DIAGNOSTIC_DESIGN_FAULT, place,
                          "nothing uses the ability `%s`; list it in the `abilities` of a type whose brain asks for "
                          "its name or one of its tags, or remove it",
                          self->catalogue->root.abilities.keys[index]);
    }
    for (int i = 0; i < checked->tokens.count; i++) {
        const char* meant = map_find(pools, checked->tokens.names[i]) < 0
                                ? foe_closest_word(checked->tokens.keys[i], pools->keys, pools->count)
                                : NULL;
        if (!meant) continue;
        foe_loader_report(self->loader, DIAGNOSTIC_DESIGN_FAULT,
                          review_place(self, VALUE(((const int32_t*)checked->tokens.items)[i])),
                          "there is no pool `%s`, so this costs nothing; did you mean `%s`?", checked->tokens.keys[i],
                          meant);
    }
}

void foe_review_abilities(const review* self)
{
    mark_parents(self->catalogue, self->is_used);
    for (uint32_t i = 0; i < (uint32_t)self->catalogue->root.abilities.count; i++) check_ability(self, i);
}
