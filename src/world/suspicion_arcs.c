#include "world/suspicion_arcs.h"

#include "base/errors.h"
#include "world/commands.h"

#include <foeman/replication.h>

_Static_assert(sizeof(foe_suspicion_arc) == 32, "the size of an arc is part of the ABI");

const memory* foe_arcs_meter(const foe_world* world, uint32_t slot, foe_actor player)
{
    const memory* memories = senses_memories(&world->senses, slot);
    const memory* fullest = NULL;
    for (const memory* each = memories; each != memories + world->senses.perceptions[slot].memory_count; each++) {
        if (!each->is_foe || each->suspicion <= 0 || each->suspicion >= 1) continue;
        if (each->actor == player) return each;
        if (!fullest || each->suspicion > fullest->suspicion) fullest = each;
    }
    return fullest;
}

/// Its own camera, or else one at its eyes that has no direction.
static camera view_of(const foe_world* world, uint32_t slot)
{
    foe_actor player = actor_id(&world->actors, slot);
    for (uint32_t i = 0; i < world->senses.camera_count; i++) {
        if (world->senses.cameras[i].actor == player) return world->senses.cameras[i];
    }
    return (camera){.actor = player,
                    .position = body_eyes(&world->actors.bodies[slot], actor_size(&world->actors, slot))};
}

/// Lists rays to the next agents that have an arc and are in front, and leaves `slot` past them.
static uint32_t list_rays(const foe_world* world, const camera* view, uint32_t* slot, foe_ray* rays)
{
    const actors* cast = &world->actors;
    uint32_t count = 0;
    for (; *slot < cast->slots.counts.used && count < RAY_BATCH; ++*slot) {
        if (!slot_in_use(&cast->slots, *slot) || actor_id(cast, *slot) == view->actor) continue;
        if (!foe_arcs_meter(world, *slot, view->actor)) continue;
        vec3 eyes = body_eyes(&cast->bodies[*slot], actor_size(cast, *slot));
        if (vec3_dot(vec3_sub(eyes, view->position), view->direction) >= 0)
            rays[count++] = (foe_ray){view->position, eyes, view->actor, actor_id(cast, *slot), FOE_RAY_SIGHT, 0};
    }
    return count;
}

// It changes nothing, and is a command only so that a recording holds the answers to its rays.
foe_status foe_apply_list_arcs(foe_world* world, call* request)
{
    uint32_t player = world_slot(world, request->command.actor);
    if (player == NO_SLOT) return foe_fail(&world->error, FOE_STALE_ID, "the player is null, or has been despawned");

    camera view = view_of(world, player);
    foe_suspicion_arc* arcs = request->output;
    for (uint32_t slot = 0; slot < world->actors.slots.counts.used;) {
        foe_ray rays[RAY_BATCH];
        float fractions[RAY_BATCH];
        uint32_t count = list_rays(world, &view, &slot, rays);
        foe_rays_cast(&world->rays, rays, fractions, count);
        for (uint32_t i = 0; i < count; i++) {
            if (fractions[i] < 1) continue;
            const memory* meter = foe_arcs_meter(world, id_slot(rays[i].target), view.actor);
            if (arcs && request->result < request->command.option)
                arcs[request->result] = (foe_suspicion_arc){rays[i].target, meter->actor, meter->suspicion, {0}};
            request->result++;
        }
    }
    return FOE_OK;
}

foe_status foe_actor_suspicion_arcs(foe_world* world, foe_actor player, foe_suspicion_arc* arcs, int capacity,
                                    int* count)
{
    call request = {{COMMAND_list_arcs, capacity > 0 ? (uint32_t)capacity : 0, .actor = player}, .output = arcs};
    foe_status status = foe_dispatch(world, &request);
    if (count) *count = (int)request.result;
    return status;
}
