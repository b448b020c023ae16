#include "simulation/passages.h"

#include "levels/geometry.h"
#include "simulation/places.h"

const char* blocker_create(const simulation* run, int index, foe_blocker* id)
{
    const blocker_settings* blocker = blocker_at(run->scene->settings, index);
    foe_blocker_def def;
    foe_blocker_def_init(&def, sizeof(def));
    def.area = blocker->area.shape;
    def.facing = blocker->facing;
    def.stops = blocker->stop_flags;
    def.cost = blocker->cost;
    def.is_open = blocker->open;
    return refusal_of(run, foe_blocker_create(run->world, &def, id));
}

const char* link_create(const simulation* run, int index, foe_link* id)
{
    const scenario* scene = run->scene;
    const link_settings* link = link_at(scene->settings, index);
    foe_link_def def;
    foe_link_def_init(&def, sizeof(def));
    def.kind = (foe_link_kind)link->kind;
    def.from = link->from;
    def.to = link->to;
    def.tag = foe_catalogue_text(scene->catalogue, tag_name(&link->tag));
    def.needs = tag_name(&link->needs);
    def.ability = foe_name_of(link->ability);
    def.cost = link->cost;
    def.speed = link->speed;
    def.capacity = link->capacity;
    def.is_one_way = link->one_way;
    def.is_open = link->open;
    if (link->door) def.door = run->places[PLACE_BLOCKER][index_in_map(&scene->settings->blockers, link->door)];
    if (link->door && !def.door) return "its door is not in the world; `create` that first";
    return refusal_of(run, foe_link_create(run->world, &def, id));
}

static const char* const absent = "it is not in the world; `create` it first";

const char* passage_set_open(const simulation* run, place_id place, bool is_open)
{
    uint64_t id = run->places[place.kind][place.index];
    if (!id) return absent;
    return refusal_of(run, place.kind == PLACE_LINK ? foe_link_set_open(run->world, id, is_open)
                                                    : foe_blocker_set_open(run->world, id, is_open));
}

const char* passage_set_cost(const simulation* run, place_id place, float cost)
{
    uint64_t id = run->places[place.kind][place.index];
    if (!id) return absent;
    return refusal_of(run, place.kind == PLACE_LINK ? foe_link_set_cost(run->world, id, cost)
                                                    : foe_blocker_set_cost(run->world, id, cost));
}

/// Narrows `inside`, a part of the line from `from` to `to`, to what is within `half` of zero.
static void clip(foe_range* inside, float from, float to, float half)
{
    if (from == to) {
        if (fabsf(from) > half) inside->max = -1;
        return;
    }
    float first = (-half - from) / (to - from);
    float second = (half - from) / (to - from);
    *inside = (foe_range){fmaxf(inside->min, fminf(first, second)), fminf(inside->max, fmaxf(first, second))};
}

static foe_vec3 in_frame_of(const blocker_settings* blocker, foe_vec3 point)
{
    foe_vec3 centre = blocker->area.shape.centre;
    float length = flat_distance_between(blocker->facing, (foe_vec3){0});
    foe_vec3 ahead = {blocker->facing.x / length, 0, blocker->facing.z / length};
    foe_vec3 offset = {point.x - centre.x, point.y - centre.y, point.z - centre.z};
    return (foe_vec3){offset.x * ahead.z - offset.z * ahead.x, offset.y, offset.x * ahead.x + offset.z * ahead.z};
}

/// Its rounded parts count as an octagon, as they do for agents.
static bool crosses(const blocker_settings* blocker, foe_vec3 from, foe_vec3 to)
{
    static const foe_vec3 axes[] = {
        {1, 0, 0}, {0, 0, 1}, {0.70710678F, 0, 0.70710678F}, {0.70710678F, 0, -0.70710678F}};
    const foe_area* area = &blocker->area.shape;
    foe_vec3 start = in_frame_of(blocker, from);
    foe_vec3 end = in_frame_of(blocker, to);
    foe_range inside = {0, 1};
    if (area->half_size.y > 0) clip(&inside, start.y, end.y, area->half_size.y);
    for (const foe_vec3* axis = axes; axis < axes + COUNT_OF(axes); axis++) {
        clip(&inside, start.x * axis->x + start.z * axis->z, end.x * axis->x + end.z * axis->z,
             area->half_size.x * axis->x + area->half_size.z * fabsf(axis->z) + area->radius);
    }
    return inside.min <= inside.max;
}

bool blockers_hide(const simulation* run, foe_vec3 from, foe_vec3 to)
{
    for (int i = 0; i < run->scene->settings->blockers.count; i++) {
        const blocker_settings* blocker = blocker_at(run->scene->settings, i);
        foe_passage_info info;
        if (!(blocker->stop_flags & FOE_STOPS_SIGHT) ||
            foe_blocker_read(run->world, run->places[PLACE_BLOCKER][i], &info, sizeof(info)) != FOE_OK)
            continue;
        if (!info.is_open && info.users == 0 && crosses(blocker, from, to)) return true;
    }
    return false;
}
