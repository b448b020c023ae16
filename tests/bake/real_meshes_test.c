// The sample meshes that come with Recast.
#include "space/promises.h"
#include "testing.h"

#include <foeman/bake.h>

#include <stdlib.h>
#include <string.h>

enum { MOST_VERTICES = 8192, MOST_INDICES = 65536 };

/// Adds a face of an OBJ file as a fan, and returns the new count of indices.
static int read_face(char* text, uint32_t* indices, int count)
{
    uint32_t fan[3] = {0};
    for (int corner = 0; *text == ' ' && text[1] > ' '; corner++) {
        fan[1] = fan[2];
        fan[corner == 0 ? 0 : 2] = (uint32_t)strtol(text, &text, 10) - 1;
        text += strcspn(text, " \r\n");
        for (int i = 0; i < 3 && corner >= 2; i++) indices[count++] = fan[i];
    }
    return count;
}

static scene* bake_file(const char* name)
{
    static vec3 vertices[MOST_VERTICES];
    static uint32_t indices[MOST_INDICES];
    foe_bake_def def;
    foe_bake_def_init(&def, sizeof def);
    char* text = read_data(name);
    int index_count = 0;
    for (char* line = text; line; line = strchr(line, '\n')) {
        line += *line == '\n';
        if (strncmp(line, "f ", 2) == 0) index_count = read_face(line + 1, indices, index_count);
        if (strncmp(line, "v ", 2) != 0) continue;
        vec3* vertex = &vertices[def.vertex_count++];
        vertex->x = strtof(line + 1, &line);
        vertex->y = strtof(line, &line);
        vertex->z = strtof(line, &line);
    }
    free(text);

    def.vertices = vertices;
    def.indices = indices;
    def.triangle_count = index_count / 3;
    foe_level* level = NULL;
    foe_error error;
    if (foe_bake(&def, &level, &error) != FOE_OK) fail_msg("%s", error.message);
    return scene_of(level, 0.4F);
}

static void check_fit(const scene* self, random_stream dice)
{
    enum { SAMPLES = 4000 };
    float total_error = 0;
    for (int i = 0; i < SAMPLES; i++) {
        vec3 feet = random_stand(self, dice).at;
        vec3 chest = vec3_raised(feet, 1.2F);
        float error = fabsf(foe_level_cast_ray(self->level, chest, vec3_raised(feet, -1.2F)) - 0.5F) * 2.4F;
        assert_between(error, 0, 0.5);
        total_error += error;
        vec3 arm = flat_rotate((vec3){0.3F, 0, 0}, foe_rotation(random_between(dice, 0, 7)));
        assert_false(foe_level_blocks(self->level, chest, vec3_add(chest, arm)));
    }
    assert_between(total_error / SAMPLES, 0, 0.025);
}

static void check_all(scene* self)
{
    uint32_t drawn = 0;
    random_stream dice = {1, &drawn};
    check_paths(self, dice, 10000);
    check_moves(self, dice, 1500);
    check_nearest(self, dice, 200);
    check_round_trip(self, 0.4F, dice, 200);
    check_fit(self, dice);
    scene_free(self);
}

/// Slides from corner to corner in short steps, as an agent would, and returns where that ends.
static vec3 follow_path(scene* self, vec3 from, vec3 to)
{
    nav_path path = path_between(self, from, to);
    nav_point at = stand_at(self, from);
    for (const nav_point* corner = self->corners; corner < self->corners + path.count; corner++) {
        for (int steps = 1 + (int)(flat_distance(at.at, corner->at) / 0.1F); steps > 0; steps--) {
            nav_point next =
                self->ground->methods->slide(self->ground, at, vec3_lerp(at.at, corner->at, 1 / (float)steps));
            assert_near(next.at.y, at.at.y, 0.5);
            at = next;
        }
    }
    return at.at;
}

TEST(the_stock_body_walks_every_stair_of_the_dungeon)
{
    static const vec3 ends[] = {{-12, 0, 0}, {47, 10, 0}, {20, 15, -70}, {0, 10, -22}};
    scene* dungeon = bake_file("levels/dungeon.obj");
    for (int i = 0; i < 16; i++) {
        vec3 goal = stand_at(dungeon, ends[i % 4]).at;
        assert_near(vec3_distance(follow_path(dungeon, ends[i / 4], goal), goal), 0, 0.01);
    }
    check_all(dungeon);
}

TEST(every_promise_holds_where_floors_overlap)
{
    check_all(bake_file("levels/nav_test.obj"));
}

TEST(every_promise_holds_on_hills_five_kilometres_out)
{
    check_all(bake_file("levels/undulating.obj"));
}

int main(void)
{
    if (!getenv("FOEMAN_DATA")) return TESTS_SKIPPED;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_stock_body_walks_every_stair_of_the_dungeon),
        cmocka_unit_test(every_promise_holds_where_floors_overlap),
        cmocka_unit_test(every_promise_holds_on_hills_five_kilometres_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
