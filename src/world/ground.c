#include "world/ground.h"

#include "base/wire.h"
#include "motion/walking.h"
#include "space/level_parts.h"

void foe_ground_adapt(foe_world* world, bool is_new)
{
    actors* cast = &world->actors;
    for (uint32_t slot = 0; slot < cast->slots.counts.used; slot++) {
        if (!slot_in_use(&cast->slots, slot)) continue;
        if (is_new) foe_profiles_bind(world, slot);
        if (world->mirror) continue;
        nav_point ground = cast->bodies[slot].ground;
        if (is_new || (ground.polygon != 0 && is_closed(cast->navigators[slot]->marks, polygon_of(ground)))) {
            foe_walking_find_ground(&world->motion, slot);
            foe_hibernation_check_bed(world, slot);
        }
        foe_move_replan(&world->motion, slot);
    }
}

void foe_ground_adopt(foe_world* world, const groundwork* plan)
{
    const groundwork* old = &world->overlay.ground;
    bool is_new = plan->level != old->level || plan->carved != old->carved;
    foe_overlay_adopt(&world->overlay, plan);
    foe_ground_adapt(world, is_new);
}

bool foe_ground_rebuild(foe_world* world)
{
    level_overlay* ground = &world->overlay;
    groundwork plan;
    if (!foe_overlay_plan(ground, ground->ground.level, ground->blockers, ground->blocker_slots.counts.used,
                          overlay_has_links(ground), &plan))
        return false;
    foe_overlay_adopt(ground, &plan);
    return true;
}

uint64_t foe_ground_digest(const foe_level* level)
{
    uint64_t parts[2] = {0};
    for (uint32_t i = 0; level && i < level->navmesh_count; i++) {
        const buffer* edges = &level->navmeshes[i].ground.edges;
        parts[1] = foe_wire_checksum(edges->bytes, edges->size);
        parts[0] = foe_wire_checksum(parts, sizeof parts);
    }
    return parts[0];
}
