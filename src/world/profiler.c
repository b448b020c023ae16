#include "base/errors.h"
#include "base/sized.h"
#include "world/world.h"

static int32_t length_of(const chain* line, const chain_link* links)
{
    int32_t length = 0;
    for (uint32_t slot = chain_first(line); slot != NO_SLOT; slot = chain_next(links, slot)) length++;
    return length;
}

void foe_profiler_finish(foe_world* world)
{
    foe_profile* latest = &world->profiler.latest;
    latest->awake = (int32_t)world->actors.awake.count;
    latest->paths_waiting = length_of(&world->motion.queue, world->motion.queue_links);
    latest->queries_waiting = length_of(&world->queries.queue, world->queries.queue_links);
    profiler_lap(&world->profiler, &latest->publish);
}

foe_status foe_world_set_profiling(foe_world* world, bool is_on)
{
    foe_status status = foe_require_idle(world, "profiling cannot change");
    if (status != FOE_OK) return status;
    if (is_on != world->profiler.is_on) world->profiler = (profiler){.is_on = is_on};
    return FOE_OK;
}

foe_status foe_world_read_profile(const foe_world* world, foe_profile* profile, size_t size)
{
    if (!world || !profile) return FOE_INVALID_ARGUMENT;
    if (!world->profiler.is_on) return FOE_REFUSED;
    foe_sized_write(profile, size, &world->profiler.latest, sizeof world->profiler.latest);
    return FOE_OK;
}
