// Settings of a type that are at odds with each other, or with what its brain does.
#include "defs/design_review.h"
#include "nodes/stock_nodes.h"
#include "schema/tables.h"

#include <string.h>

static void note_gait(review* self, const leaf_use* use)
{
    foe_field gait;
    if (!foe_table_find(use->type->settings, "gait", strlen("gait"), &gait)) return;
    const speed_settings* speed = &self->type->speed;
    // The gait may be what comes from a key, and then only a type with no speed at all is sure to stand still.
    if (use->has_unknowns && speed->walk + speed->run + speed->sprint > 0) return;
    int32_t index = 0;
    memcpy(&index, (const uint8_t*)use->settings + gait.offset, sizeof index);
    self->needs_gait[index] = true;
}

static void note_leaf(void* context, const leaf_use* use)
{
    review* self = context;
    const node_type* type = use->type;
    self->flees |= type == &foe_node_flee || type == &foe_node_take_spot;
    if (type == &foe_node_move_to || type == &foe_node_take_spot) note_gait(self, use);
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
    if (self->attacks && style->attack_range > sight->radius * sight_boost(self->type)) {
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
        {&type->speed.walk, wanders || (is_free && (self->strafes || self->needs_gait[0])), "speed.walk",
         "it stands still when it should walk, wander or strafe"},
        {&type->speed.run, is_free && (self->approaches || self->retreats || self->needs_gait[1]), "speed.run",
         "it stands still when it should run, approach or retreat"},
        {&type->speed.sprint, is_free && (self->chases || self->needs_gait[2]), "speed.sprint",
         "it stands still when it should sprint or chase"},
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
    if (!self->flees && (own->fear.health_below > 0 || own->responses.sight == FOE_RESPONSE_FLEE)) {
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

void foe_review_settings(review* self)
{
    check_footsteps(self);
    if (!self->type->compiled_brain) return;
    foe_brain_each_leaf(self->type->compiled_brain, &self->type->combat, note_leaf, self);
    check_ranges(self);
    check_speeds(self);
    check_senses(self);
}
