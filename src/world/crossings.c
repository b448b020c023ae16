#include "world/crossings.h"

#include "actor/tags.h"
#include "combat/abilities.h"
#include "motion/links.h"
#include "world/commands.h"

/// Seconds that it waits for its ability before the move is blocked, and for the game past the usual time.
#define LONGEST_WAIT 10.0F

static void announce(foe_world* world, uint32_t slot, foe_link_stage stage)
{
    const crossing* way = motion_crossing(&world->motion, slot);
    foe_actors_emit(&world->actors, FOE_EVENT_LINK, slot)->link =
        (foe_link_event){way->link, (foe_link_kind)way->kind, stage, way->from, way->to, .seconds = way->seconds};
}

static void count_user(foe_world* world, const crossing* way, int change)
{
    level_overlay* ground = &world->overlay;
    uint32_t link = slot_of(&ground->link_slots, way->link);
    uint32_t door = slot_of(&ground->blocker_slots, way->door);
    if (link != NO_SLOT) ground->links[link].users += (uint32_t)change;
    if (door != NO_SLOT) ground->blockers[door].users += (uint32_t)change;
}

static uint32_t ability_for(const foe_world* world, uint32_t slot, const nav_link* link)
{
    return link->ability ? foe_abilities_find(&world->combat, slot, link->ability) : NO_SLOT;
}

/// One who is not ready waits away from the start, so that others can go first.
static bool is_ready(const void* context, uint32_t slot, uint32_t link)
{
    const foe_world* world = context;
    uint32_t index = ability_for(world, slot, &world->overlay.links[link]);
    return index == NO_SLOT ||
           (actor_now(&world->actors, slot) >= foe_abilities_ready_at(&world->combat, slot, index) &&
            foe_abilities_can_afford(&world->combat, slot, index));
}

static void wait_for_ability(foe_world* world, uint32_t slot)
{
    crossing* way = motion_edit_crossing(&world->motion, slot);
    way->waited += world->actors.clocks[slot].step;
    if (way->waited > LONGEST_WAIT) {
        way->waited = 0;
        mover_end(&world->motion.movers[slot], FOE_MOVE_BLOCKED);
    }
}

/// False if it must wait.
static bool use_ability(foe_world* world, uint32_t slot, const nav_link* link, foe_ability_run* run)
{
    uint32_t index = ability_for(world, slot, link);
    if (index == NO_SLOT || foe_abilities_start(&world->combat, slot, index, NO_SLOT, run) == START_ALLOWED)
        return true;
    wait_for_ability(world, slot);
    return false;
}

static bool start(foe_world* world, uint32_t slot, const nav_link* link)
{
    foe_ability_run run = 0;
    if (!use_ability(world, slot, link, &run)) return false;
    if (!foe_links_set_out(&world->motion, slot, link)) {
        foe_abilities_end(&world->combat, run, FOE_ABILITY_INTERRUPTED);
        mover_end(&world->motion.movers[slot], FOE_MOVE_BLOCKED);
        return false;
    }

    crossing* way = motion_edit_crossing(&world->motion, slot);
    way->run = run;
    foe_name tag = tag_in_full(&link->tag);
    if (!foe_tags_has(&world->actors, slot, tag) && foe_tags_add(&world->actors, slot, &link->tag, 0)) way->tag = tag;
    count_user(world, way, 1);
    actor_wake(&world->actors, slot);
    announce(world, slot, FOE_LINK_STAGE_STARTED);
    return true;
}

static void start_on_provided_links(foe_world* world)
{
    const slot_list* awake = &world->actors.awake;
    for (uint32_t i = 0; i < awake->count; i++) {
        nav_link link;
        if (foe_links_reach_provided(&world->motion, awake->slots[i], &link)) start(world, awake->slots[i], &link);
    }
}

void foe_crossings_start(foe_world* world)
{
    if (world->hooks.navigates) start_on_provided_links(world);
    if (world->overlay.link_slots.counts.used == 0) return;
    foe_links_give_turns(&world->motion, is_ready, world);
    const slot_list* awake = &world->actors.awake;
    for (uint32_t i = 0; i < awake->count; i++) {
        uint32_t slot = awake->slots[i];
        mover* moving = &world->motion.movers[slot];
        uint32_t index = NO_SLOT;
        link_approach approach = foe_links_approach(&world->motion, slot, &index);
        moving->awaits_link = approach == LINK_TAKEN;
        if (approach == LINK_FAR) {
            if (motion_crossing(&world->motion, slot)->waited != 0)
                motion_edit_crossing(&world->motion, slot)->waited = 0;
        } else if (!is_ready(world, slot, index)) {
            moving->awaits_link = true;
            wait_for_ability(world, slot);
            continue;
        }
        if (approach != LINK_REACHED) continue;

        const nav_link* link = &world->overlay.links[index];
        if (link->needs && !foe_tags_has(&world->actors, slot, link->needs)) {
            foe_move_replan(&world->motion, slot);
        } else {
            moving->awaits_link = !start(world, slot, link);
        }
    }
}

void foe_crossings_advance(foe_world* world)
{
    if (world->overlay.link_slots.counts.used == 0 && !world->hooks.navigates) return;
    const slot_list* awake = &world->actors.awake;
    for (uint32_t i = 0; i < awake->count; i++) {
        uint32_t slot = awake->slots[i];
        if (!actor_is(&world->actors, slot, BODY_ON_LINK) || !foe_links_carry(&world->motion, slot)) continue;
        const crossing* way = motion_crossing(&world->motion, slot);
        if (!actor_is(&world->actors, slot, BODY_MOVED_BY_GAME)) {
            foe_crossings_end(world, slot, FOE_LINK_STAGE_FINISHED);
        } else if (way->elapsed > way->seconds + LONGEST_WAIT) {
            foe_crossings_end(world, slot, FOE_LINK_STAGE_ABANDONED);
        }
    }
}

void foe_crossings_end(foe_world* world, uint32_t slot, foe_link_stage stage)
{
    if (!actor_is(&world->actors, slot, BODY_ON_LINK)) return;
    const crossing* way = motion_crossing(&world->motion, slot);
    announce(world, slot, stage);
    count_user(world, way, -1);
    if (way->tag) foe_tags_remove(&world->actors, slot, way->tag);
    foe_abilities_end(&world->combat, way->run,
                      stage == FOE_LINK_STAGE_FINISHED ? FOE_ABILITY_COMPLETED : FOE_ABILITY_INTERRUPTED);
    foe_links_set_down(&world->motion, slot, stage == FOE_LINK_STAGE_FINISHED);
    actor_wake(&world->actors, slot);
}

foe_status foe_apply_finish_link(foe_world* world, call* request)
{
    foe_crossings_end(world, request->slot, FOE_LINK_STAGE_FINISHED);
    return FOE_OK;
}

foe_status foe_actor_finish_link(foe_world* world, foe_actor actor)
{
    return foe_submit(world, (command){COMMAND_finish_link, .actor = actor});
}
