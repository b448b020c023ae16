// Foeman's questions, put to Detour. Nothing is kept from one to the next, so tiles may come and go between any two.
#include "provider.h"

#include <DetourCommon.h>

#include <algorithm>

namespace
{

constexpr int most_corners = 512;

// In metres.
constexpr float underfoot = 0.05F;
constexpr float off_the_edge = 0.001F;
constexpr float farthest_goal = 1024; ///< From the ground, for a path to lead towards it.

struct place {
    float at[3];
    dtPolyRef polygon;
};

place place_of(foe_vec3 point)
{
    return {{point.x, point.y, point.z}, 0};
}

foe_vec3 point_of(const float* at)
{
    return {at[0], at[1], at[2]};
}

/// Its polygon is zero if there is none within a cube of that reach.
place ground_within(const foe_detour& self, foe_vec3 point, float reach)
{
    const float half_size[] = {reach, reach, reach};
    place found = place_of(point);
    self.query.findNearestPoly(place_of(point).at, half_size, self.def.filter, &found.polygon, found.at);
    return found;
}

/// Most points are on the ground already, and a small cube holds fewer polygons.
place ground_at(const foe_detour& self, foe_vec3 point, float reach)
{
    const place found = ground_within(self, point, underfoot);
    const bool is_there = found.polygon != 0 && dtVdist(found.at, place_of(point).at) <= underfoot;
    return is_there ? found : ground_within(self, point, reach);
}

foe_nav_answer answer_on(const foe_detour& self, dtPolyRef polygon, const float* at)
{
    float ground[3];
    const dtStatus status = self.query.closestPointOnPoly(polygon, at, ground, nullptr);
    return dtStatusSucceed(status) ? foe_nav_answer{{at[0], ground[1], at[2]}, 1, {}} : foe_nav_answer{};
}

foe_nav_answer nearest(foe_detour& self, const foe_nav_request& request)
{
    const place found = ground_at(self, request.from, request.reach);
    return {point_of(found.at), found.polygon != 0 ? 1U : 0U, {}};
}

/// A ray that starts on an edge or a corner may leave through the wall that it only touches.
void step_inside(const foe_detour& self, place& start)
{
    const dtMeshTile* tile = nullptr;
    const dtPoly* polygon = nullptr;
    self.def.navmesh->getTileAndPolyByRefUnsafe(start.polygon, &tile, &polygon);
    float centre[3];
    dtCalcPolyCenter(centre, polygon->verts, polygon->vertCount, tile->verts);
    dtVlerp(start.at, start.at, centre, off_the_edge / std::max(dtVdist(start.at, centre), off_the_edge));
}

foe_nav_answer walk(foe_detour& self, const foe_nav_request& request)
{
    place start = ground_at(self, request.from, request.reach);
    if (start.polygon == 0) return {};
    step_inside(self, start);
    place end = place_of(request.to);
    float share = 0;
    float normal[3];
    int count = 0;
    self.query.raycast(start.polygon, start.at, end.at, self.def.filter, &share, normal, self.corridor, &count,
                       longest_corridor);
    if (count == 0) return {point_of(start.at), 1, {}};
    if (share < 1) dtVlerp(end.at, start.at, end.at, share);
    return answer_on(self, self.corridor[count - 1], end.at);
}

foe_nav_answer slide(foe_detour& self, const foe_nav_request& request)
{
    const place start = ground_at(self, request.from, request.reach);
    if (start.polygon == 0) return {};
    float end[3];
    int count = 0;
    self.query.moveAlongSurface(start.polygon, start.at, place_of(request.to).at, self.def.filter, end, self.corridor,
                                &count, longest_corridor);
    return count > 0 ? answer_on(self, self.corridor[count - 1], end) : foe_nav_answer{};
}

/// Detour has no islands, and must search. A place that a short search cannot rule out is taken to be in reach.
foe_nav_answer reachable(foe_detour& self, const foe_nav_request& request)
{
    const place start = ground_at(self, request.from, request.reach);
    const place end = ground_at(self, request.to, request.reach);
    if (start.polygon == 0 || end.polygon == 0) return {};
    int count = 0;
    const dtStatus status = self.short_query.findPath(start.polygon, end.polygon, start.at, end.at, self.def.filter,
                                                      self.corridor, &count, longest_corridor);
    const bool is_ruled_out = dtStatusFailed(status) ||
                              (dtStatusDetail(status, DT_PARTIAL_RESULT) && !dtStatusDetail(status, DT_OUT_OF_NODES));
    return {request.to, is_ruled_out ? 0U : 1U, {}};
}

const dtPoly* polygon_of(const foe_detour& self, dtPolyRef reference)
{
    const dtMeshTile* tile = nullptr;
    const dtPoly* polygon = nullptr;
    self.def.navmesh->getTileAndPolyByRefUnsafe(reference, &tile, &polygon);
    return polygon;
}

/// Returns how many polygons of the corridor lead from `start` to `end`, which is moved to the last of them.
int find_corridor(foe_detour& self, const place& start, place& end, dtStatus& status)
{
    int count = 0;
    status = self.query.findPath(start.polygon, end.polygon, start.at, end.at, self.def.filter, self.corridor, &count,
                                 longest_corridor);
    if (dtStatusFailed(status)) return 0;

    // The far end of a connection may be in a tile that is not there.
    while (count > 1 && polygon_of(self, self.corridor[count - 1])->getType() != DT_POLYTYPE_GROUND) count--;
    const place goal = end;
    if (count > 0) self.query.closestPointOnPoly(self.corridor[count - 1], goal.at, end.at, nullptr);
    return count;
}

void find_path(foe_detour& self, const foe_nav_request& request, foe_path_answer& answer)
{
    const place start = ground_at(self, request.from, request.reach);
    if (start.polygon == 0) return;
    float reach = request.reach;
    place end = ground_at(self, request.to, reach);
    const bool has_goal = end.polygon != 0;
    while (end.polygon == 0 && reach < farthest_goal) {
        reach = 2 * reach + 1;
        end = ground_within(self, request.to, reach);
    }

    dtStatus status = 0;
    const int length = end.polygon != 0 ? find_corridor(self, start, end, status) : 0;
    float corners[most_corners][3];
    unsigned char flags[most_corners];
    dtPolyRef polygons[most_corners];
    int count = 0;
    if (length == 0 || dtStatusFailed(self.query.findStraightPath(start.at, end.at, self.corridor, length, corners[0],
                                                                  flags, polygons, &count, most_corners)))
        return;

    const bool is_complete = has_goal && !dtStatusDetail(status, DT_PARTIAL_RESULT);
    answer.status = is_complete ? FOE_PATH_COMPLETE : FOE_PATH_PARTIAL;
    answer.corner_count = count;
    for (int i = 0; i < std::min(count, answer.capacity); i++) {
        foe_corner& corner = answer.corners[i];
        corner.position = point_of(corners[i]);
        if ((flags[i] & DT_STRAIGHTPATH_OFFMESH_CONNECTION) == 0) continue;
        corner.link = polygons[i];
        corner.link_kind = self.def.link_kinds[polygon_of(self, polygons[i])->getArea()];
    }
}

void find_paths(void* context, const foe_nav_request* requests, foe_path_answer* answers, int count)
{
    for (int i = 0; i < count; i++) find_path(*static_cast<foe_detour*>(context), requests[i], answers[i]);
}

template <foe_nav_answer (*answer)(foe_detour&, const foe_nav_request&)>
void answer_each(void* context, const foe_nav_request* requests, foe_nav_answer* answers, int count)
{
    for (int i = 0; i < count; i++) answers[i] = answer(*static_cast<foe_detour*>(context), requests[i]);
}

} // namespace

void foe_detour_connect(foe_detour* self)
{
    foe_navigation_def& ways = self->navigation;
    foe_navigation_def_init(&ways, sizeof ways);
    ways.nearest = answer_each<nearest>;
    ways.find_paths = find_paths;
    ways.walk = answer_each<walk>;
    ways.slide = answer_each<slide>;
    ways.reachable = answer_each<reachable>;
    ways.context = self;
}
