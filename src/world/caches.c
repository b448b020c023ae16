#include "world/caches.h"

#include "world/world.h"

#include <string.h>

foe_status foe_world_flush_caches(foe_world* world)
{
    foe_status status = foe_require_idle(world, "caches cannot be flushed");
    if (status != FOE_OK) return status;
    float_mode mode = foe_float_mode_enter();
    foe_state_spoil_caches(&world->state);
    memset(world->overlay.ground.block, 0xa5, world->overlay.ground.block_size);
    foe_overlay_refresh(&world->overlay);
    foe_profiles_bind_all(world);
    foe_actors_file_sleepers(&world->actors);
    foe_float_mode_restore(mode);
    return FOE_OK;
}
