// Attacks that start from where their user cannot get, or from where they cannot land.
#include "defs/design_review.h"

// The radii allowed for a target, whose size is not known here.
#define WIDE_TARGET 1.0F
#define NARROW_TARGET 0.3F

/// The ranges from which it starts an ability, over all the phases and roles in which it has that.
typedef struct starting_ranges {
    float least;
    foe_range most;
    bool can_be_between_edges;
} starting_ranges;

static bool lists_ability(const actor_type* variant, uint32_t index)
{
    for (int i = 0; i < variant->ability_indices.count; i++) {
        if (((const uint32_t*)variant->ability_indices.items)[i] == index) return true;
    }
    return false;
}

static starting_ranges ranges_of(const review* self, uint32_t index)
{
    const actor_type* type = self->type;
    const actor_type* first = &self->catalogue->variants[type->first_variant];
    const actor_type* end = &self->catalogue->variants[type_variant(type, type_phase_count(type), -1)];
    bool is_listed = false; // Otherwise it is in a loadout, which any of them may hold.
    for (const actor_type* each = first; each != end; each++) is_listed |= lists_ability(each, index);

    const foe_range* own = ability_at(self->catalogue, index)->range;
    starting_ranges found = {FLT_MAX, {FLT_MAX, 0}, false};
    for (const actor_type* each = first; each != end; each++) {
        if (is_listed && !lists_ability(each, index)) continue;
        foe_range range = own ? *own : (foe_range){each->combat.min_attack_range, each->combat.attack_range};
        found.least = min_float(found.least, range.min);
        found.most = (foe_range){min_float(found.most.min, range.max), max_float(found.most.max, range.max)};
        found.can_be_between_edges |= each->combat.edge_to_edge;
    }
    return found;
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

static void check_least_range(const review* self, uint32_t index, float least)
{
    const ability* used = ability_at(self->catalogue, index);
    const char* name = self->catalogue->root.abilities.keys[index];
    const sight_settings* sight = &self->type->senses.sight;
    if (used->range && used->range->min >= used->range->max) return;

    float farthest = max_float(sight->radius, sight->lose_radius) * sight_boost(self->type);
    float reach = sweep_reach(used);
    if (used->range && least > farthest) {
        WARN(self, *used->range, sight->radius,
             "`%s` starts no nearer than %g m, but its user sees only %g m; lower its `range`, or raise the sight",
             name, (double)least, (double)farthest);
    } else if (reach > 0 && least > reach + WIDE_TARGET) {
        value_at written = used->range ? VALUE(*used->range) : VALUE(self->type->combat.min_attack_range);
        WARN_AT(self->loader, foe_review_blame(self, written, VALUE(self->type->abilities)),
                "`%s` starts no nearer than %g m, but reaches only %g m; lower `%s`, or raise its `reach` or `advance`",
                name, (double)least, (double)reach, used->range ? "range" : "min_attack_range");
    }
}

/// How far its shots and beams go; or zero unless they are all the harm that it does.
static float shot_reach(const ability* used)
{
    for (int i = 0; i < used->effects.count; i++) {
        const effect* each = ability_effect(used, i);
        if (effect_does_harm(each) && !each->projectile && !each->beam) return 0;
    }
    return used->can_move ? 0 : used->threat_reach;
}

static void check_most_range(const review* self, uint32_t index, const starting_ranges* ranges)
{
    const ability* used = ability_at(self->catalogue, index);
    const char* name = self->catalogue->root.abilities.keys[index];
    const float* radius = &self->type->body.radius;
    value_at written = used->range ? VALUE(*used->range) : VALUE(self->type->combat.attack_range);
    const char* key = used->range ? "range" : "attack_range";

    float reach = shot_reach(used);
    if (!ranges->can_be_between_edges && ranges->most.max < *radius + NARROW_TARGET) {
        WARN_AT(self->loader, foe_review_blame(self, VALUE(*radius), written),
                "`%s` starts within %g m, between centres, and a body of radius %g m never gets so near; raise `%s`, "
                "or set `combat.edge_to_edge`",
                name, (double)ranges->most.max, (double)*radius, key);
    } else if (reach > 0 && !used->gates && ranges->most.min > reach + *radius + WIDE_TARGET) {
        WARN_AT(self->loader, foe_review_blame(self, written, VALUE(self->type->abilities)),
                "`%s` starts from as far as %g m, but its shots go only %g m; lower `%s`, or raise their `range`", name,
                (double)ranges->most.min, (double)reach, key);
    }
}

void foe_review_ranges(const review* self, uint32_t index)
{
    starting_ranges ranges = ranges_of(self, index);
    check_least_range(self, index, ranges.least);
    check_most_range(self, index, &ranges);
}
