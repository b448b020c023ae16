// Reading a provider's path, which may have been asked for some steps ago, from somewhere else.
#include "space/geometry.h"
#include "space/provider.h"

/// Metres. Of two legs that are this nearly as close to a body, it is on the later.
#define SAME_GAP 0.004F

/// The corner at the end of the leg that is nearest to `here`, of those that it could have got to since it asked.
static uint32_t first_corner_ahead(vec3 start, const foe_corner* corners, uint32_t count, vec3 here)
{
    float range = 2 * vec3_distance(start, here) + SAME_GAP;
    float least = FLT_MAX;
    uint32_t best = 0;
    for (uint32_t i = 0; i < count && range >= 0; i++) {
        float gap = vec3_distance(here, plan_nearest_on_segment(start, corners[i].position, here));
        if (gap <= least + SAME_GAP) best = i;
        least = min_float(least, gap);
        if (corners[i].link) break;
        range -= flat_distance(start, corners[i].position);
        start = corners[i].position;
    }
    return best;
}

nav_path foe_provider_read_path(const foe_nav_request* request, const foe_path_answer* answer, vec3 here,
                                nav_point* corners, uint32_t capacity, const foe_corner** link)
{
    const foe_corner* given = answer->corners;
    uint32_t count = corners_written(answer);
    bool is_whole = answer->corner_count <= answer->capacity;
    vec3 last = given[count - 1].position;
    vec3 end = is_whole ? last : request->to;
    bool is_complete = answer->status == FOE_PATH_COMPLETE && vec3_distance(end, request->to) <= request->reach;
    nav_path path = {is_complete ? FOE_PATH_COMPLETE : FOE_PATH_PARTIAL, vec3_distance(last, end),
                     .end = {end, PROVIDED_GROUND}, .is_cut_short = !is_whole};

    *link = NULL;
    for (uint32_t i = first_corner_ahead(request->from, given, count, here); i < count; i++) {
        path.length += vec3_distance(here, given[i].position);
        here = given[i].position;
        if (*link) continue;
        if (path.count == capacity) {
            path.is_cut_short = true;
            continue;
        }
        corners[path.count++] = (nav_point){here, PROVIDED_GROUND};
        if (given[i].link && i + 1 < count) *link = &given[i];
    }
    if (*link) path.is_cut_short = false;
    return path;
}
