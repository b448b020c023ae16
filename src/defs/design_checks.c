#include "defs/design_checks.h"

#include "actor/loadouts.h"
#include "combat/ability.h"
#include "nodes/choice.h"
#include "nodes/game_node.h"
#include "nodes/stock_nodes.h"
#include "schema/map.h"

#include <string.h>

/// One type under review, and what its brain was found to do.
typedef struct review {
    foe_checker* loader;
    const foe_catalogue* catalogue;
    const actor_type* type;
    bool* is_used; ///< For each ability, by any type.
    bool attacks, strafes, approaches, chases, retreats, wanders, flees;
} review;

typedef struct value_at {
    const void* address;
    size_t size;
} value_at;

#define VALUE(lvalue) ((value_at){FOE_VALUE(lvalue)})

static bool is_stock(foe_place place)
{
    return !place.file || strncmp(place.file, "stock/", strlen("stock/")) == 0;
}

static foe_place place_of(const review* self, value_at value)
{
    return foe_origin_place(self->catalogue->origins, value.address, value.size);
}

/// Of two values that clash, the place of one that the designer wrote; or else that of the type.
static foe_place blame(const review* self, value_at first, value_at second)
{
    const value_at values[] = {first, second};
    for (size_t i = 0; i < COUNT_OF(values); i++) {
        bool is_written = foe_checker_is_written(self->loader, values[i].address, values[i].size);
        if (is_written && !is_stock(place_of(self, values[i]))) return place_of(self, values[i]);
    }
    return place_of(self, VALUE(*self->type));
}

#define WARN(self, first, second, ...)                                                                                 \
    foe_loader_report((self)->loader, DIAGNOSTIC_DESIGN_FAULT, blame(self, VALUE(first), VALUE(second)), __VA_ARGS__)

static const ability* ability_at(const foe_catalogue* catalogue, uint32_t index)
{
    return (const ability*)catalogue->root.abilities.items + index;
}

static bool mark_matches(const review* self, const foe_list* indices, foe_name wanted)
{
    bool has_match = false;
    for (int i = 0; i < indices->count; i++) {
        uint32_t index = ((const uint32_t*)indices->items)[i];
        if (!foe_choice_matches(&self->catalogue->root.abilities, index, wanted)) continue;
        self->is_used[index] = has_match = true;
    }
    return has_match;
}

/// Any loadout counts, since the game can hand one to any actor.
static bool could_have(const review* self, foe_name wanted)
{
    bool has_match = mark_matches(self, &self->type->ability_indices, wanted);
    const foe_map* loadouts = &self->catalogue->root.loadouts;
    for (int i = 0; i < loadouts->count; i++) {
        has_match |= mark_matches(self, &((const loadout*)loadouts->items)[i].ability_indices, wanted);
    }
    return has_match;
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

static void check_ability_use(review* self, const leaf_use* use)
{
    foe_name written = *(const foe_name*)use->settings;
    bool is_unknown = use->has_unknowns && written == 0;
    foe_name wanted = is_unknown ? foe_name_of(ANY_ABILITY) : written;
    const actor_type* type = self->type;
    if (could_have(self, wanted) || is_unknown || !ever_engages(type)) return;

    if (wanted == foe_name_of(ANY_ABILITY)) {
        WARN(self, type->abilities, type->brain,
             "this type's brain attacks, but it has no abilities; list some under `abilities`, or give it `brain: "
             "none`");
    } else {
        WARN(self, type->combat.primary_attack, type->abilities,
             "this type's brain uses `%s`, but none of its abilities has that name or tag; add one to `abilities`, or "
             "tag one",
             foe_catalogue_label(self->catalogue, wanted));
    }
}

static void note_leaf(void* context, const leaf_use* use)
{
    review* self = context;
    const node_type* type = use->type;
    self->flees |= type == &foe_node_flee;
    if (type == &foe_node_attack || type == &foe_node_use) check_ability_use(self, use);
    if (foe_is_game_node(type) && type->role != NODE_CONDITION && type->role != NODE_SCORER)
        could_have(self, foe_name_of(ANY_ABILITY));
    self->attacks |= type == &foe_node_attack;
    self->strafes |= type == &foe_node_strafe;
    self->approaches |= type == &foe_node_approach;
    self->chases |= type == &foe_node_chase;
    self->retreats |= type == &foe_node_retreat;
    self->wanders |= type == &foe_node_wander;
}

static void check_ranges(const review* self)
{
    const combat_settings* style = &self->type->combat;
    const sight_settings* sight = &self->type->senses.sight;
    float boost = self->type->lookout ? max_float(self->type->lookout->range, 1) : 1;
    if (self->attacks && style->attack_range > sight->radius * boost) {
        WARN(self, style->attack_range, sight->radius,
             "`attack_range` (%g m) is beyond `sight.radius` (%g m), so it ignores foes whom it could hit; raise the "
             "sight or lower the range",
             (double)style->attack_range, (double)sight->radius);
    }
    if (style->movement == MOVEMENT_STATIONARY) return;
    if (self->strafes && style->preferred_range > style->engagement_range) {
        WARN(self, style->preferred_range, style->engagement_range,
             "`preferred_range` (%g m) is beyond `engagement_range` (%g m), so where it likes to be it neither strafes "
             "nor chases; raise `engagement_range` or lower `preferred_range`",
             (double)style->preferred_range, (double)style->engagement_range);
    }
    if (self->attacks && style->preferred_range > style->attack_range) {
        WARN(self, style->preferred_range, style->attack_range,
             "`preferred_range` (%g m) is beyond `attack_range` (%g m), so it cannot attack from where it likes to be, "
             "and comes nearer instead; raise `attack_range` or lower `preferred_range`",
             (double)style->preferred_range, (double)style->attack_range);
    }
    if (self->retreats && self->attacks && combat_is_ranged(style) &&
        style->min_engagement_range >= style->attack_range) {
        WARN(self, style->min_engagement_range, style->attack_range,
             "`min_engagement_range` (%g m) is not inside `attack_range` (%g m), so it retreats whenever it could "
             "attack; lower `min_engagement_range`",
             (double)style->min_engagement_range, (double)style->attack_range);
    }
}

static void check_speeds(const review* self)
{
    const actor_type* type = self->type;
    bool is_free = type->combat.movement == MOVEMENT_FREE;
    bool wanders = self->wanders && type->idle.mode == IDLE_WANDER;
    bool must_spiral = !combat_is_ranged(&type->combat) && type->combat.engagement_range > type->combat.approach_range;
    const struct {
        const float* speed;
        bool is_needed;
        const char *name, *loss;
    } speeds[] = {
        {&type->speed.walk, wanders || (is_free && self->strafes), "speed.walk",
         "it stands still when it should wander or strafe"},
        {&type->speed.run, is_free && (self->approaches || self->retreats), "speed.run",
         "it stands still when it should approach or retreat"},
        {&type->speed.sprint, is_free && self->chases, "speed.sprint", "it stands still when it should chase"},
        {&type->speed.turn, self->attacks, "speed.turn", "it never turns to face its target"},
        {&type->combat.spiral_speed, is_free && self->strafes && must_spiral, "spiral_speed",
         "it circles for ever without closing in"},
    };
    for (size_t i = 0; i < COUNT_OF(speeds); i++) {
        if (*speeds[i].speed > 0 || !speeds[i].is_needed) continue;
        WARN(self, *speeds[i].speed, *speeds[i].speed, "`%s` is 0, so %s; raise it, or make the type stationary",
             speeds[i].name, speeds[i].loss);
    }
    if (!is_free && wanders) {
        WARN(self, type->combat.movement, type->idle.mode,
             "it is a stationary fighter who wanders, so it will freeze wherever a fight finds it; set `idle: {mode: "
             "stationary}`, or `movement: free`");
    }
}

static void check_senses(const review* self)
{
    const actor_type* type = self->type;
    const sense_settings* own = &type->senses;
    if (!self->flees && (own->fear.health_below > 0 || own->responses.sight == FOE_FLEE)) {
        WARN(self, own->fear.health_below, own->responses.sight,
             "it can be scared, and then takes no target, but its brain has no `flee`; add one under `if: is_scared`");
    }
    if (type->idle.route && type->idle.mode != IDLE_PATH && type->idle.mode != IDLE_DEFEND) {
        WARN(self, type->idle.route, type->idle.mode, "`idle.route` has no effect in `%s` mode; set `mode: path`",
             foe_idle_modes[type->idle.mode]);
    }
    if (type->leash.enabled && type->idle.mode == IDLE_WANDER && type->leash.radius > 0 &&
        type->idle.radius > type->leash.radius) {
        WARN(self, type->leash.radius, type->idle.radius,
             "it wanders (%g m) beyond its leash (%g m), and there ignores its foes; lower `idle.radius` or raise "
             "`leash.radius`",
             (double)type->idle.radius, (double)type->leash.radius);
    }
}

static void check_footsteps(const review* self)
{
    const footstep_settings* steps = &self->type->senses.footsteps;
    if (!steps->enabled || foe_catalogue_hears(self->catalogue, &steps->tag)) return;
    WARN(self, steps->tag, steps->enabled, "no type hears its footsteps; add their tag to a type's `hearing.tags`");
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

static void check_type(review* self)
{
    const actor_type* type = self->type;
    check_footsteps(self);
    if (!type->compiled_brain) {
        could_have(self, foe_name_of(ANY_ABILITY)); // The game, or a script, decides what it does.
        return;
    }
    foe_brain_each_leaf(type->compiled_brain, &type->combat, note_leaf, self);
    check_ranges(self);
    check_speeds(self);
    check_senses(self);

    for (int i = 0; i < type->ability_indices.count; i++)
        check_costs(self, ((const uint32_t*)type->ability_indices.items)[i]);
    for (int i = 0; i < type->loadouts.count; i++) {
        const foe_map* loadouts = &self->catalogue->root.loadouts;
        const foe_list* granted =
            &((const loadout*)loadouts->items)[map_find(loadouts, ((const foe_name*)type->loadouts.items)[i])]
                 .ability_indices;
        for (int a = 0; a < granted->count; a++) check_costs(self, ((const uint32_t*)granted->items)[a]);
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
    foe_place place = place_of(self, VALUE(*checked));
    if (!self->is_used[index] && !is_stock(place)) {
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
        foe_loader_report(
            self->loader, DIAGNOSTIC_DESIGN_FAULT, place_of(self, VALUE(((const int32_t*)checked->tokens.items)[i])),
            "there is no pool `%s`, so this costs nothing; did you mean `%s`?", checked->tokens.keys[i], meant);
    }
}

void foe_check_design(foe_checker* loader, const foe_catalogue* self)
{
    review blank = {loader, self,
                    .is_used =
                        foe_arena_allocate(foe_loader_arena(loader), (size_t)self->root.abilities.count, sizeof(bool))};
    if (!blank.is_used) return;
    for (uint32_t i = 0; i < (uint32_t)self->root.types.count; i++) {
        review of_type = blank;
        of_type.type = catalogue_type(self, i);
        check_type(&of_type);
    }
    mark_parents(self, blank.is_used);
    for (uint32_t i = 0; i < (uint32_t)self->root.abilities.count; i++) check_ability(&blank, i);
}
