#include "promises.h"

#include "space/polygon_mesh.h"
#include "testing.h"

#include <stdlib.h>

static float tolerance_of(const scene* self)
{
    return foe_tolerance_within(foe_level_bounds(self->level));
}

static void check_is_on_ground(const scene* self, nav_point point)
{
    nav_point found;
    assert_true(self->ground->methods->nearest(self->ground, point.at, 2 * tolerance_of(self) + 0.05F, &found));
    assert_true(self->ground->methods->walk(self->ground, point, point.at, &found));
    assert_near(found.at.y, point.at.y, 1e-6);
}

static void check_leg(const scene* self, nav_point from, nav_point to, nav_point* reached)
{
    if (self->ground->methods->walk(self->ground, from, to.at, reached) && fabsf(reached->at.y - to.at.y) < 1.01F)
        return;
    fail_msg("no walk from (%.9g, %.9g, %.9g) in %u to (%.9g, %.9g, %.9g) in %u", (double)from.at.x, (double)from.at.y,
             (double)from.at.z, from.polygon, (double)to.at.x, (double)to.at.y, (double)to.at.z, to.polygon);
}

void check_paths(scene* self, random_stream dice, int count)
{
    const navigator* ground = self->ground;
    for (int i = 0; i < count; i++) {
        nav_point from = random_stand(self, dice);
        nav_point to = random_stand(self, dice);
        nav_path path =
            ground->methods->find_path(ground, self->scratch, from, to.at, self->corners, MOST_TEST_CORNERS);
        assert_true(path.count > 0 && !path.is_cut_short && ground->methods->reachable(ground, from, path.end));
        if (ground->methods->reachable(ground, from, stand_at(self, to.at)))
            assert_int_equal(path.status, FOE_PATH_COMPLETE);
        if (path.status == FOE_PATH_COMPLETE) assert_near(vec3_distance(path.end.at, to.at), 0, 0.06);
        assert_memory_equal(&self->corners[path.count - 1], &path.end, sizeof path.end);

        float length = 0;
        for (uint32_t corner = 0; corner < path.count; corner++) {
            nav_point reached;
            check_leg(self, from, self->corners[corner], &reached);
            length += vec3_distance(from.at, self->corners[corner].at);
            from = self->corners[corner];
        }
        assert_near(length, path.length, 1e-3);
    }
}

static void check_walk(const scene* self, nav_point from, vec3 to)
{
    const navigator* ground = self->ground;
    float tolerance = tolerance_of(self);
    nav_point reached;
    bool has_arrived = ground->methods->walk(ground, from, to, &reached);
    check_is_on_ground(self, reached);
    assert_true(ground->methods->reachable(ground, from, reached));
    assert_between(sqrtf(plan_gap_squared(from.at, to, reached.at)), 0, 3 * tolerance);

    nav_wall wall;
    if (has_arrived) {
        assert_between(flat_distance(reached.at, to), 0, 2 * tolerance);
    } else {
        assert_int_equal(ground->methods->walls(ground, reached, 4 * tolerance, &wall, 1), 1);
    }
}

static bool crosses(nav_wall wall, vec3 from, vec3 to, float margin)
{
    double wall_margin = (double)(margin * flat_distance(wall.from, wall.to));
    double move_margin = (double)(margin * flat_distance(from, to));
    return plan_turn(wall.from, wall.to, from) > wall_margin && plan_turn(wall.from, wall.to, to) < -wall_margin &&
           plan_turn(from, to, wall.from) < -move_margin && plan_turn(from, to, wall.to) > move_margin;
}

/// Short enough that no wall which is found can belong to another floor.
static void check_step(const scene* self, nav_point from, vec3 to)
{
    nav_wall walls[16];
    uint32_t count = self->ground->methods->walls(self->ground, from, flat_distance(from.at, to), walls, 16);
    bool is_blocked = false;
    for (uint32_t i = 0; i < count; i++) is_blocked |= crosses(walls[i], from.at, to, 3 * tolerance_of(self));
    bool has_arrived = self->ground->methods->walk(self->ground, from, to, NULL);
    assert_false(has_arrived && is_blocked);
    assert_true(has_arrived || count > 0);
}

void check_moves(scene* self, random_stream dice, int count)
{
    const navigator* ground = self->ground;
    for (int i = 0; i < count; i++) {
        nav_point at = random_stand(self, dice);
        vec3 far_off = random_stand(self, dice).at;
        check_walk(self, at, far_off);

        // Multiples of an eighth of a turn run along the walls of boxes, and through their corners.
        float angle = random_chance(dice, 0.5F) ? (float)random_below(dice, 8) * (PI / 4) : random_between(dice, 0, 7);
        vec3 heading = flat_rotate((vec3){1, 0, 0}, foe_rotation(angle));
        check_walk(self, at, vec3_along(at.at, heading, 40));
        for (int step = 0; step < 20; step++) {
            vec3 to = step == 10 ? far_off : vec3_along(at.at, heading, 0.2F);
            if (step != 10) check_step(self, at, to);
            nav_point next = ground->methods->slide(ground, at, to);
            check_is_on_ground(self, next);
            assert_true(ground->methods->reachable(ground, at, next));
            assert_between(flat_distance(next.at, to), 0, flat_distance(at.at, to) + 2 * tolerance_of(self));
            at = next;
        }
    }
}

void check_nearest(const scene* self, random_stream dice, int count)
{
    for (int i = 0; i < count; i++) {
        vec3 point = random_stand(self, dice).at;
        point.x += random_between(dice, -1, 1);
        point.y += random_between(dice, -1, 1);
        point.z += random_between(dice, -1, 1);
        nav_point found = stand_at(self, point);
        check_is_on_ground(self, found);

        float least = INFINITY;
        for (const uint32_t* triangle = self->walkable.indices;
             triangle < self->walkable.indices + 3 * (size_t)self->walkable.triangle_count; triangle += 3) {
            vec3 sample = self->walkable.vertices[triangle[0]];
            for (int corner = 1; corner <= 3; corner++) {
                least = min_float(least, vec3_distance(sample, point));
                sample = vec3_lerp(sample, self->walkable.vertices[triangle[corner % 3]], 0.6F);
            }
        }
        assert_between(vec3_distance(found.at, point), 0, least + 0.02F);
    }
}

static void check_same_answers(scene* first, scene* second, vec3 from, vec3 to)
{
    nav_path paths[2] = {path_between(first, from, to), path_between(second, from, to)};
    assert_int_equal(paths[0].count, paths[1].count);
    assert_memory_equal(first->corners, second->corners, paths[0].count * sizeof(nav_point));

    nav_point slides[2] = {first->ground->methods->slide(first->ground, stand_at(first, from), to),
                           second->ground->methods->slide(second->ground, stand_at(second, from), to)};
    assert_memory_equal(&slides[0], &slides[1], sizeof slides[0]);
    assert_true(foe_level_cast_ray(first->level, vec3_raised(from, 1), to) ==
                foe_level_cast_ray(second->level, vec3_raised(from, 1), to));
}

void check_round_trip(scene* self, float radius, random_stream dice, int count)
{
    size_t size = foe_level_save(self->level, NULL, 0);
    uint8_t* bytes = malloc(2 * size);
    assert_int_equal(foe_level_save(self->level, bytes, size), size);
    foe_level_def def = plain_def();
    foe_level* level = NULL;
    foe_error error;
    if (foe_level_load(&def, bytes, size, &level, &error) != FOE_OK) fail_msg("%s", error.message);
    assert_int_equal(foe_level_save(level, bytes + size, size), size);
    assert_memory_equal(bytes, bytes + size, size);
    free(bytes);

    scene* loaded = scene_of(level, radius);
    for (int i = 0; i < count; i++) {
        vec3 from = random_stand(self, dice).at;
        check_same_answers(self, loaded, from, random_stand(self, dice).at);
    }
    scene_free(loaded);
}
