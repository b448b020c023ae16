#include "pilots/offence.h"

/// It shoots between these distances; and nearer, at a foe that it has chased for `patience` seconds.
static const float shortest_shot = 6, longest_shot = 20;
static const double patience = 1.5;
/// Another foe must be this much nearer to take its attention.
static const float switch_margin = 0.75F;
/// What it expects of a weapon that it has yet to swing.
static const float usual_reach = 2;
/// It swings when it judges that this much of the blade will land.
static const float bite = 0.3F;

bool choose_foe(const cockpit* self, sighting* foe)
{
    fight_state* mind = self->mind;
    bool has_foe = cockpit_see(self, mind->foe, foe);
    if (!has_foe) mind->foe = 0;
    sighting nearest;
    if (self->now >= mind->look_at && !self->info.ability_run) {
        mind->look_at = cockpit_react(self);
        if (cockpit_see_nearest(self, &nearest) && (!has_foe || nearest.distance < foe->distance - switch_margin)) {
            if (!has_foe) mind->attack_at = cockpit_react(self);
            *foe = nearest;
            mind->foe = nearest.actor;
            mind->chasing_since = self->now;
        }
    }
    return mind->foe != 0;
}

static foe_vec3 foresee(const cockpit* self, const sighting* foe, float seconds)
{
    return point_along(foe->eyes, foe->velocity, seconds * self->skill->anticipation);
}

static void take_aim(const cockpit* self, const sighting* foe)
{
    float speed = cockpit_recall(self, self->info.ability).shot_speed;
    foe_vec3 point = foresee(self, foe, speed > 0 ? foe->distance / speed : 0);
    foe_vec3 line = flat_direction(self->pose.position, point, self->pose.facing);
    float error = self->mind->slip * self->skill->aim_error * foe->distance;
    point = point_along(point, across(line, 1), error);
    foe_actor_set_focus(self->run->world, self->actor, &point);
}

static bool seems_in_reach(const cockpit* self, const sighting* foe)
{
    foe_ability_info weapon = cockpit_recall(self, self->mind->melee);
    float reach = (weapon.sweep_reach > 0 ? weapon.sweep_reach : usual_reach) + foe->radius - bite;
    float judged = fmaxf(reach + self->mind->slip * self->skill->reach_error, self->type->radius + foe->radius + bite);
    return distance_between(self->pose.position, at_height(foresee(self, foe, weapon.windup), foe->position.y)) <=
           judged;
}

static void attack(const cockpit* self, const sighting* foe, const char* tag)
{
    fight_state* mind = self->mind;
    foe_actor_cancel_order(self->run->world, self->actor);
    foe_name used = self->now >= mind->attack_at && !foe->is_invulnerable ? cockpit_use(self, tag, foe->actor) : 0;
    if (!used) return;
    foe_ability_info move = cockpit_recall(self, used);
    if (move.sweep_reach > 0) mind->melee = used;
    // It sees what the blow did before it begins another.
    mind->attack_at = cockpit_react(self) + (double)(move.windup + move.active);
    mind->chasing_since = self->now;
    mind->slip = dice_signed(self->rolls);
}

void press_attack(const cockpit* self, const sighting* foe, bool is_wary)
{
    take_aim(self, foe);
    if (self->info.ability_run) return;

    bool has_blade = cockpit_has(self, "attack.melee");
    foe_zone zone;
    foe_vec3 line = flat_direction(self->pose.position, foe->position, self->pose.facing);
    bool is_barred = self->mind->escapes_at == 0 &&
                     cockpit_see_zone(self, point_along(self->pose.position, line, self->type->radius), &zone);
    bool cannot_close = !has_blade || is_barred || self->now - self->mind->chasing_since >= patience;
    bool wants_shot = foe->distance <= longest_shot && (foe->distance >= shortest_shot || cannot_close);

    if (has_blade && seems_in_reach(self, foe)) {
        attack(self, foe, "attack.melee");
    } else if (wants_shot && !is_wary && cockpit_has(self, "attack.ranged")) {
        attack(self, foe, "attack.ranged");
    } else if (is_barred) {
        foe_actor_cancel_order(self->run->world, self->actor);
    } else {
        foe_actor_move_to(self->run->world, self->actor, foe->position, 0);
    }
}
