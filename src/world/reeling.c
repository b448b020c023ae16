#include "world/reeling.h"

#include "combat/buffs.h"
#include "combat/guard.h"
#include "sense/targeting.h"
#include "world/life.h"

/// How much longer than its definition says an actor reels, if the game's animation never reports.
#define ANIMATION_GRACE (2 * SECOND)

static void throw_body(foe_world* world, uint32_t slot, vec3 velocity, float seconds)
{
    actors* cast = &world->actors;
    bool is_rooted =
        actor_is(cast, slot, BODY_AGENT) && world_type(world, slot)->combat.movement == MOVEMENT_STATIONARY;
    vec3 pace = is_rooted ? (vec3){0} : flat(velocity);
    world->motion.movers[slot].claim =
        (body_claim){pace, .destination = vec3_along(cast->bodies[slot].position, pace, seconds), .owns_legs = true,
                     .is_dashing = true};
    if (!actor_is(cast, slot, BODY_MOVED_BY_GAME)) actor_mark(cast, slot, BODY_AIRBORNE, true);
}

void foe_reeling_begin(foe_world* world, uint32_t slot, reel order)
{
    static const word states[] = {[FOE_REELING_FLINCHING] = WORD_FLINCH,
                                  [FOE_REELING_STAGGERED] = WORD_STAGGER,
                                  [FOE_REELING_STUNNED] = WORD_STUNNED,
                                  [FOE_REELING_LAUNCHED] = WORD_LAUNCHED};
    actors* cast = &world->actors;
    if (actor_is(cast, slot, BODY_DEAD | BODY_CHANGING)) return;
    defender* own = foe_sparse_claim(world->combat.defenders, slot);
    if (!own) return;
    micros until = actor_now(cast, slot) + from_seconds(order.seconds);
    if (order.kind == FOE_REELING_STUNNED) own->stunned_until = later(own->stunned_until, until);
    if (order.kind != FOE_REELING_STUNNED && actor_is(cast, slot, FOE_GAME_ANIMATES)) until += ANIMATION_GRACE;
    if (order.kind == FOE_REELING_LAUNCHED) own->launched_until = until;
    own->reels_until = later(own->reels_until, until);
    actor_mark(cast, slot, BODY_REELING, true);
    foe_life_interrupt(world, slot);

    foe_actors_emit(cast, FOE_EVENT_REELING, slot)->reeling =
        (foe_reeling_event){order.kind, ++own->reeling_serial, order.seconds, order.direction};
    if (order.kind < own->reeling) return;
    own->reeling = (uint8_t)order.kind;
    if (order.kind == FOE_REELING_LAUNCHED) throw_body(world, slot, order.direction, order.seconds);
    foe_actors_set_state(cast, slot, foe_word_name(states[order.kind]), foe_word_name(order.reason));
}

static void land(foe_world* world, uint32_t slot)
{
    world->motion.movers[slot].claim = (body_claim){0};
    if (!actor_is(&world->actors, slot, BODY_MOVED_BY_GAME)) actor_mark(&world->actors, slot, BODY_AIRBORNE, false);
}

/// One who has been thrown comes down on time, even if a stun or a stagger has longer to run.
static void end_flight(foe_world* world, uint32_t slot)
{
    defender* own = combat_edit_defender(&world->combat, slot);
    micros now = actor_now(&world->actors, slot);
    if (own->reeling != FOE_REELING_LAUNCHED || now < own->launched_until) return;
    land(world, slot);
    bool is_stunned = now < own->stunned_until;
    own->reeling = is_stunned ? FOE_REELING_STUNNED : FOE_REELING_STAGGERED;
    foe_actors_set_state(&world->actors, slot, foe_word_name(is_stunned ? WORD_STUNNED : WORD_STAGGER),
                         foe_word_name(WORD_LANDED));
}

void foe_reeling_clear(foe_world* world, uint32_t slot)
{
    actor_mark(&world->actors, slot, BODY_REELING, false);
    defender* own = sparse_find(world->combat.defenders, slot);
    if (!own) return;
    if (own->reeling == FOE_REELING_LAUNCHED) land(world, slot);
    own->reeling = FOE_REELING_STEADY;
    own->reels_until = own->stunned_until = own->launched_until = 0;
}

/// Gives its state back to whatever has the next claim on it.
static void resume(foe_world* world, uint32_t slot)
{
    actors* cast = &world->actors;
    if (actor_is(cast, slot, BODY_DEAD | BODY_REELING | BODY_CHANGING)) return;
    if (actor_is(cast, slot, BODY_DOWNED)) {
        foe_actors_set_state(cast, slot, foe_word_name(WORD_DOWN), foe_word_name(WORD_DOWNED));
    } else if (actor_is(cast, slot, BODY_AGENT)) {
        actor_wake(cast, slot);
    } else {
        foe_actors_set_state(cast, slot, foe_word_name(WORD_PASSIVE), foe_word_name(WORD_RECOVERED));
    }
}

void foe_reeling_recover(foe_world* world)
{
    actors* cast = &world->actors;
    for (uint32_t i = 0; i < cast->unusual.count; i++) {
        uint32_t slot = cast->unusual.slots[i];
        uint32_t flags = cast->bodies[slot].flags;
        if (flags & BODY_MENDING) foe_vitals_mend(cast, slot);
        if (flags & BODY_PACED) foe_buffs_expire(&world->combat, slot);
        if (flags & BODY_PACED && guard_is_up(&world->combat, slot)) foe_guard_tire(&world->combat, slot);
        if (flags & BODY_REELING && actor_now(cast, slot) >= combat_defender(&world->combat, slot)->reels_until) {
            foe_reeling_clear(world, slot);
            resume(world, slot);
        } else if (flags & BODY_REELING) {
            end_flight(world, slot);
        } else if (!(flags & BODY_AGENT) && cast->records[slot].phase > 0) {
            resume(world, slot); // No brain will replace the state that a transition leaves.
        }
    }
}

void foe_reeling_set_downed(foe_world* world, uint32_t slot, bool is_down)
{
    if (actor_is(&world->actors, slot, BODY_DOWNED) == is_down) return;
    actor_mark(&world->actors, slot, BODY_DOWNED, is_down);
    if (is_down) {
        foe_life_interrupt(world, slot);
        foe_targeting_release(&world->senses, slot, WORD_TARGET_DOWNED);
    }
    resume(world, slot);
}
