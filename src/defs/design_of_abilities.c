// Abilities that a brain asks for and cannot have, choose or afford; and those that nothing asks for.
#include "actor/loadouts.h"
#include "defs/design_review.h"
#include "nodes/choice.h"
#include "nodes/game_node.h"
#include "nodes/stock_nodes.h"
#include "schema/map.h"
#include "schema/paths.h"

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

static void try_match(const review* self, uint32_t index, bool is_held, matches* found)
{
    const foe_map* abilities = &self->catalogue->root.abilities;
    if (!foe_choice_matches(abilities, index, found->wanted)) return;
    self->is_used[index] = true;
    if (!is_held) return;
    found->has_any = true;
    if (ability_at(self->catalogue, index)->weight == 0 && abilities->names[index] != found->wanted) return;
    found->has_choosable = true;
    if (found->is_attack) foe_review_ranges(self, index);
}

/// What lies in any loadout counts as used, since the game can hand that to any actor.
static matches ask_for(const review* self, foe_name wanted, bool is_attack)
{
    matches found = {.wanted = wanted, .is_attack = is_attack};
    for (uint32_t i = 0; i < (uint32_t)self->catalogue->root.abilities.count; i++) {
        if (self->holdings[i] != HELD_NEVER) try_match(self, i, self->holdings[i] == HELD_BY_DESIGN, &found);
    }
    return found;
}

static void mark_all_as_used(const review* self)
{
    for (int i = 0; i < self->catalogue->root.abilities.count; i++) self->is_used[i] |= self->holdings[i] != HELD_NEVER;
}

static bool ever_engages(const actor_type* type)
{
    const response_settings* to = &type->senses.responses;
    bool engages = to->sight == FOE_RESPONSE_ENGAGE || to->noise == FOE_RESPONSE_ENGAGE ||
                   to->damage == FOE_RESPONSE_ENGAGE || to->ally_attacked == FOE_RESPONSE_ENGAGE ||
                   to->call == FOE_RESPONSE_ENGAGE;
    for (int i = 0; i < type->senses.own.count; i++)
        engages |= ((const own_sense*)type->senses.own.items)[i].response == FOE_RESPONSE_ENGAGE;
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
    } else if (wanted == ANY_ABILITY) {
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

/// A brain that asks whether it holds something expects the game to hand it over, though not a stock one,
/// which its author may never have seen. It may also take one up itself.
static void note_expected_loadouts(void* context, const leaf_use* use)
{
    const review* self = context;
    int taken =
        use->type == &foe_node_equip ? map_find(&self->catalogue->root.loadouts, *(const foe_name*)use->settings) : -1;
    if (taken >= 0) self->may_hold[taken] = true;
    for (int i = 0; use->type == &foe_node_has_tag && i < self->catalogue->root.loadouts.count; i++) {
        if (foe_path_is_builtin(review_place(self, VALUE(*loadout_at(self, i))).file)) continue;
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
    int tier = map_find(&self->catalogue->root.tiers, self->type->tier);
    bool is_free = style->ignores_budget || ability_at(self->catalogue, index)->kind == KIND_REACTION ||
                   (tier >= 0 && ((const stat_table*)self->catalogue->root.tiers.items)[tier].ignores_budget);
    for (int i = 0; i < tokens->count && !is_free; i++) {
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

static void hold_loadouts(const review* self, const foe_list* names)
{
    for (int i = 0; i < names->count; i++)
        self->may_hold[map_find(&self->catalogue->root.loadouts, ((const foe_name*)names->items)[i])] = true;
}

static void hold_abilities(const review* self, const foe_list* names)
{
    for (int i = 0; i < names->count; i++)
        self->holdings[map_find(&self->catalogue->root.abilities, ((const foe_name*)names->items)[i])] = HELD_BY_DESIGN;
}

static void find_holdings(review* self)
{
    const actor_type* type = self->type;
    const definitions* root = &self->catalogue->root;
    for (int i = 0; i < root->loadouts.count; i++) self->may_hold[i] = false;
    for (int i = 0; i < root->abilities.count; i++) self->holdings[i] = HELD_NEVER;
    hold_loadouts(self, &type->loadouts);
    for (int i = 0; i < type->roles.count; i++) hold_loadouts(self, &((const role_def*)type->roles.items)[i].loadouts);
    if (type->compiled_brain) foe_brain_each_leaf(type->compiled_brain, &type->combat, note_expected_loadouts, self);

    for (int i = 0; i < root->loadouts.count; i++) {
        const foe_list* indices = &loadout_at(self, i)->ability_indices;
        for (int item = 0; item < indices->count; item++) {
            holding* held = &self->holdings[((const uint32_t*)indices->items)[item]];
            if (*held != HELD_BY_DESIGN) *held = self->may_hold[i] ? HELD_BY_DESIGN : HELD_IF_GIVEN;
        }
    }
    hold_abilities(self, &type->abilities);
    for (int i = 0; i < overlay_count(type); i++) hold_abilities(self, &overlay_at(type, i)->abilities);
}

static void check_reactions(const review* self, const foe_list* reactions)
{
    for (int i = 0; i < reactions->count; i++) {
        const trigger_rule* rule = (const trigger_rule*)reactions->items + i;
        if (ask_for(self, rule->use, false).has_choosable) continue;
        WARN(self, rule->use, self->type->abilities,
             "a trigger rule uses `%s`, but no ability that this type can choose has that name or tag; add one to "
             "`abilities`",
             foe_catalogue_label(self->catalogue, rule->use));
    }
}

static void mark_as_used(const review* self, foe_name name)
{
    int index = map_find(&self->catalogue->root.abilities, name);
    if (index >= 0) self->is_used[index] = true;
}

void foe_review_arsenal(review* self)
{
    const actor_type* type = self->type;
    find_holdings(self);
    mark_as_used(self, type->death.ability);
    for (int i = 0; i < type->phases.count; i++) mark_as_used(self, ((const phase*)type->phases.items)[i].transition);
    if (!type->compiled_brain) {
        mark_all_as_used(self); // The game, or a script, decides what it does.
        return;
    }

    check_reactions(self, &type->reactions);
    foe_brain_each_leaf(type->compiled_brain, &type->combat, check_ability_use, self);
    for (int i = 0; i < overlay_count(type); i++) {
        check_reactions(self, &overlay_at(type, i)->reactions);
        foe_name attack = overlay_at(type, i)->combat.primary_attack;
        if (attack != ANY_ABILITY) ask_for(self, attack, false);
    }
    for (uint32_t i = 0; i < (uint32_t)self->catalogue->root.abilities.count; i++) {
        if (self->holdings[i] != HELD_BY_DESIGN) continue;
        check_costs(self, i);
        const brain* subtree = ability_at(self->catalogue, i)->routine;
        if (subtree) foe_brain_each_leaf(subtree, &type->combat, check_ability_use, self);
    }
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
    foe_file_place place = review_place(self, VALUE(*checked));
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
