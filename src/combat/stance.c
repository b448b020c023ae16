#include "combat/stance.h"

#include "combat/guard.h"
#include "sense/memories.h"

/// With no target, an ability is aimed this far ahead.
#define AIM_AHEAD 10.0F

void foe_stance_take_aim(const combat* self, ability_run* run, bool is_first)
{
    const actors* cast = self->actors;
    uint32_t user = id_slot(run->user);
    uint32_t target = actor_slot(cast, run->target);
    const body* own = &cast->bodies[user];
    const mover* moving = &self->motion->movers[user];
    bool is_agent = own->flags & BODY_AGENT;
    const memory* remembered = target != NO_SLOT && is_agent ? foe_memories_find(self->senses, user, target) : NULL;

    float feet = own->position.y;
    if (remembered) {
        run->aim = vec3_raised(remembered->position, likeness_eye_height(&remembered->looks));
        run->aim_velocity = memory_in_sight(remembered) ? likeness_velocity(&remembered->looks) : (vec3){0};
        feet = remembered->position.y;
    } else if (moving->has_focus && !is_agent) {
        run->aim = motion_focus(self->motion, id_slot(run->user));
        feet = run->aim.y;
    } else if (target != NO_SLOT && (!is_agent || is_first)) {
        run->aim = body_eyes(&cast->bodies[target], actor_size(cast, target));
        feet = cast->bodies[target].position.y;
    } else if (!run->target) {
        run->aim = vec3_along(body_eyes(own, actor_size(cast, user)), own->facing, AIM_AHEAD);
    } else {
        return;
    }
    run->aim_height = run->aim.y - feet;
}

vec3 foe_stance_line_of_aim(const combat* self, const ability_run* run, uint32_t shot)
{
    const actors* cast = self->actors;
    uint32_t user = id_slot(run->user);
    vec3 line = vec3_sub(run->aim, body_eyes(&cast->bodies[user], actor_size(cast, user)));
    if (!actor_is(cast, user, BODY_AGENT)) return line;

    const aim_settings* aim = &fighter_settings_of(self, user)->aim;
    float scale = self->tone.scales.aim;
    line = vec3_along(line, run->aim_velocity, -aim->lag * (aim->lag > 0 ? scale : 1));

    micros now = actor_now(cast, user);
    micros settling = now - later(self->fighters[user].unseen_at, self->senses->perceptions[user].target_since);
    float unsettled = max_float(1 - to_seconds(settling) / max_float(aim->settle_time, 1e-6F), 0);
    uint64_t key = hash_pair(cast->time.seed, run->user);
    uint32_t drawn = self->fighters[user].starts * 128 + shot;
    float error = aim->error * unsettled * random_between((random_stream){key, &drawn}, -1, 1);

    micros period = later(from_seconds(aim->sway_time), 1);
    float phase = (float)(((uint64_t)now + (key >> 8)) % (uint64_t)period) / (float)period;
    return flat_rotate(line, foe_rotation(radians(scale * (error + aim->sway * foe_rotation(2 * PI * phase).sin))));
}

static vec3 dash_end(const actors* cast, uint32_t user, vec3 heading, float distance)
{
    const navigator* ways = cast->navigators[user];
    nav_point reached = cast->bodies[user].ground;
    vec3 goal = vec3_along(cast->bodies[user].position, heading, distance);
    if (reached.polygon == 0) return goal;
    ways->methods->walk(ways, reached, goal, &reached);
    return reached.at;
}

void foe_stance_take_off(const combat* self, ability_run* run, const effect* part, micros elapsed)
{
    const actors* cast = self->actors;
    uint32_t user = id_slot(run->user);
    const body* own = &cast->bodies[user];
    const mover* moving = &self->motion->movers[user];
    vec3 ahead = flat_direction(own->position, run->aim, own->facing);
    vec3 heading = vec3_scale(ahead, -1);
    float distance = part->dash->distance;

    if (part->dash->towards == DASH_TARGET) {
        heading = ahead;
        distance = clamp(flat_distance(own->position, run->aim) - part->dash->stop_short, 0, distance);
    } else if (part->dash->towards == DASH_MOVE) {
        heading = moving->status == FOE_MOVE_UNDER_WAY ? flat_direction(own->position, moving->goal, heading)
                                                       : vec3_direction(flat(own->velocity), heading);
    } else if (part->dash->towards == DASH_SIDE) {
        heading = vec3_scale((vec3){ahead.z, 0, -ahead.x},
                             random_chance(actor_dice(cast, user, DICE_MOVE), 0.5F) ? 1.0F : -1.0F);
        float room = flat_distance(own->position, dash_end(cast, user, heading, distance));
        if (room + 0.5F < flat_distance(own->position, dash_end(cast, user, heading, -distance)))
            heading = vec3_scale(heading, -1);
    }
    run->dash_end = dash_end(cast, user, heading, distance);

    // Bodies have already moved in this step, so it has only what is left of its time.
    run->dash_velocity = vec3_scale(flat(vec3_sub(run->dash_end, own->position)),
                                    1 / to_seconds(later(part->until - elapsed, MILLISECOND)));
}

static vec3 advance_velocity(const combat* self, const ability_run* run)
{
    uint32_t user = id_slot(run->user);
    const ability* used = combat_ability(self, run->ability);
    bool is_rooted =
        combat_settings_of(self, user)->movement == MOVEMENT_STATIONARY || self->motion->movers[user].is_ordered;
    if (is_rooted || used->advance == 0) return (vec3){0};

    // It slows over the last tenth of a second, which is the longest step, so that it never overshoots.
    vec3 here = self->actors->bodies[user].position;
    float speed = clamp((flat_distance(here, run->aim) - used->advance_to) * 10, 0, used->advance);
    return vec3_scale(flat_direction(here, run->aim, (vec3){0}), speed * self->motion->movers[user].pace);
}

static const effect* present_dash(const ability* used, micros elapsed)
{
    for (int i = 0; i < used->effects.count; i++) {
        const effect* part = ability_effect(used, i);
        if (part->dash && elapsed >= part->from && elapsed < part->until) return part;
    }
    return NULL;
}

static void set_leaping(combat* self, ability_run* run, bool is_leaping)
{
    uint32_t user = id_slot(run->user);
    if (is_leaping != run->is_leaping && !actor_is(self->actors, user, BODY_MOVED_BY_GAME))
        actor_mark(self->actors, user, BODY_AIRBORNE, is_leaping);
    run->is_leaping = is_leaping;
}

void foe_stance_hold(combat* self, ability_run* run, micros elapsed)
{
    uint32_t user = id_slot(run->user);
    const ability* used = combat_ability(self, run->ability);
    bool is_winding_up = elapsed < ability_active_from(used);
    bool is_rooted = !used->can_move;
    const effect* dash = run->played >= 0 || elapsed > 0 ? present_dash(used, elapsed) : NULL;
    bool holds_facing = (dash || (!is_winding_up && is_rooted)) && used->holds_facing;
    set_leaping(self, run, dash && dash->dash->leaps);

    body_claim* claim = &self->motion->movers[user].claim;
    *claim = (body_claim){
        .owns_legs = is_rooted || dash,
        .velocity = is_winding_up && is_rooted ? advance_velocity(self, run) : (vec3){0},
        .owns_facing = (is_winding_up || is_rooted) && run->target,
        .look_point = run->aim,
        .is_facing_locked = holds_facing && !run->is_unlocked,
        .is_dashing = dash != NULL,
    };
    if (!dash) return;
    claim->destination = run->dash_end;
    claim->velocity = run->dash_velocity;
}

void foe_stance_release(combat* self, const ability_run* run)
{
    uint32_t user = id_slot(run->user);
    mover* moving = &self->motion->movers[user];
    if (run->owns_lock) moving->owned_locks--;
    if (run->is_guarding) foe_guard_lower(self, user);
    if (run->is_leaping && !actor_is(self->actors, user, BODY_MOVED_BY_GAME))
        actor_mark(self->actors, user, BODY_AIRBORNE, false);
    if (self->fighters[user].action == combat_run_id(self, run)) moving->claim = (body_claim){0};
}
