// Blockers and links, and those who move among them.
#include "motion/links.h"
#include "motion/traffic.h"
#include "world/admissible.h"
#include "world/soundness_parts.h"

static bool is_prism_sound(const prism* shape)
{
    // One with no height of its own is as tall as the world.
    foe_area area = {shape->centre, shape->half_size, shape->radius, 0};
    area.half_size.y /= 2;
    return area_is_sane(&area) && shape->facing.y == 0 && fabsf(flat_length(shape->facing) - 1) < 1e-3F;
}

/// The overlay reads every slot, whether it is in use or not.
const char* foe_soundness_of_ground(const foe_world* world)
{
    const level_overlay* ground = &world->overlay;
    for (uint32_t index = 0; index < ground->blocker_slots.counts.used; index++) {
        const blocker* each = &ground->blockers[index];
        if (slot_in_use(&ground->blocker_slots, index)) {
            REQUIRE(is_prism_sound(&each->shape), "a blocker's shape is out of range");
            REQUIRE_NO(foe_fault_of_blocker(each));
        } else {
            REQUIRE(!each->is_cut && each->stops == 0, "a blocker that was destroyed still blocks");
        }
    }
    for (uint32_t index = 0; index < ground->link_slots.counts.used; index++) {
        if (slot_in_use(&ground->link_slots, index)) {
            REQUIRE_NO(foe_fault_of_link(&ground->links[index]));
        } else {
            REQUIRE(!ground->links[index].is_open, "a link that was destroyed is still open");
        }
    }
    return NULL;
}

static const char* fault_of_mover(const motion* self, uint32_t slot)
{
    const mover* moving = &self->movers[slot];
    REQUIRE(moving->corner_count <= self->corner_capacity && moving->corner <= moving->corner_count &&
                moving->bypass_left <= BYPASS_POINTS,
            "a path has more corners than there is room for");
    REQUIRE(moving->status <= FOE_MOVE_NO_PATH && moving->gait <= FOE_GAIT_SPRINT &&
                moving->facing_mode <= FOE_FACE_LOCKED && moving->side >= -1 && moving->side <= 1 &&
                self->signals[slot].role <= TRAFFIC_STOPPED && self->traffic[slot].signal.role <= TRAFFIC_STOPPED,
            "a kind of move is unknown");
    REQUIRE(foe_links_usual_tag((foe_link_kind)motion_crossing(self, slot)->kind) &&
                (!self->provider || foe_links_usual_tag((foe_link_kind)self->provided[slot].link_kind)),
            "a kind of link is unknown");
    return NULL;
}

static uint32_t queue_of(const foe_world* world, uint32_t slot)
{
    return slot_in_use(&world->actors.slots, slot) && world->motion.movers[slot].is_queued ? 0 : NO_SLOT;
}

const char* foe_soundness_of_motion(const foe_world* world)
{
    const motion* self = &world->motion;
    EACH_IN_USE (slot, &world->actors.slots) REQUIRE_NO(fault_of_mover(self, slot));
    chain_family queue = {self->queue_links, world->actors.slots.counts.used, queue_of, .first = &self->queue};
    REQUIRE(foe_soundness_of_chains(world, queue), "the queue for paths disagrees with those who wait");
    return NULL;
}
