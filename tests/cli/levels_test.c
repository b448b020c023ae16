#include "sandbox.h"

/// A wall with a way round its foot, and an island in the last column.
static const char grid[] = "type octile\nheight 3\nwidth 7\nmap\n..@..@.\n..@..@.\n.....@.\n";

static const char square[] = "v 0 0 0\nv 0 0 10\nv 10 0 10\nv 10 0 0\nf 1 2 3 4\n";

static const char* answers(const char* arguments, const char* questions)
{
    write_text("questions", questions);
    outcome result = foeman(arguments);
    assert_string_equal(result.err, "");
    assert_int_equal(result.status, 0);
    return result.out;
}

TEST(each_line_is_answered_complete_partial_or_none)
{
    write_text("a.map", grid);
    const char* out = answers("path a.map --radius 0 <questions", "0 0 0.5  5 0 0.5\r\n\n"
                                                                  "3.5 0 1 6.5 0 1\n"
                                                                  "50 0 50 1 0 1");
    assert_string_equal(out, "complete 6.0000\npartial 1.5000\nnone\n");
}

TEST(a_wider_body_takes_a_longer_way)
{
    write_text("a.map", grid);
    assert_between(number_after(answers("path a.map <questions", "0.5 0 0.5 4.5 0 0.5\n"), "complete"), 5.8, 6.6);
}

TEST(a_bad_line_is_cited_and_ends_the_answers)
{
    write_text("a.map", grid);
    write_text("questions", "1 0 1 1 0 1\n1 0 x 1 0 1\n1 0 1 1 0 1\n");
    outcome result = foeman("path a.map <questions");
    assert_int_equal(result.status, 2);
    assert_string_equal(result.out, "complete 0.0000\n");
    assert_contains(result.err, "<stdin>:2:5: error: `x` is not a finite number");

    write_text("questions", "1 0 1 1 0\n");
    assert_refused("path a.map <questions", "too few numbers");
    write_text("questions", "1 0 1 1 0 1 7\n");
    assert_refused("path a.map <questions", "<stdin>:1:13: error: too many numbers");
    write_text("questions", "1 0 1 1 0 inf\n");
    assert_refused("path a.map <questions", "not a finite number");
}

TEST(a_baked_level_answers_as_its_source_does_and_can_be_fought_on)
{
    write_text("a.obj", square);
    assert_contains(foeman("bake a.obj -o a.level").out, "a.level: 10.0 by 10.0 m");
    const char* direct = answers("path a.obj <questions", "2 0 2 5 0 6\n");
    assert_near(number_after(direct, "complete"), 5, 0.05);
    assert_string_equal(answers("path a.level <questions", "2 0 2 5 0 6\n"), direct);
    assert_contains(
        events_of("  {duration: 1, level: {baked: a.level}, actors: [{name: a, type: dummy, at: [0, 0, 5]}]}"),
        "spawn");
}

TEST(a_mesh_can_be_scaled_and_stood_upright)
{
    write_text("a.obj", "v 0 0 300\nv 1000 0 300\nv 1000 1000 300\nv 0 1000 300\nf 1 2 3 4\n");
    const char* out = answers("path a.obj --scale 0.01 --up z <questions", "2 3 -2 5 3 -6\n");
    assert_near(number_after(out, "complete"), 5, 0.05);
    const char* events = events_of("  duration: 1\n"
                                   "  level: {mesh: a.obj, scale: 0.01, up: z}\n"
                                   "  actors: [{name: a, type: dummy, at: [5, 3, -5]}]\n");
    assert_near(position_at(events, "a", "1").y, 3, 0.2);
}

TEST(the_nodes_of_a_gltf_scene_move_its_meshes)
{
    // One triangle, (0, 0, 0) (0, 0, 16) (16, 0, 0), under a node that is 100 m along X.
    write_text("a.gltf",
               "{\"asset\": {\"version\": \"2.0\"}, \"scene\": 0, \"scenes\": [{\"nodes\": [0]}],"
               "\"nodes\": [{\"mesh\": 0, \"translation\": [100, 0, 0]}],"
               "\"meshes\": [{\"primitives\": [{\"attributes\": {\"POSITION\": 0}}]}],"
               "\"accessors\": [{\"bufferView\": 0, \"componentType\": 5126, \"count\": 3, \"type\": \"VEC3\"}],"
               "\"bufferViews\": [{\"buffer\": 0, \"byteLength\": 36}],"
               "\"buffers\": [{\"byteLength\": 36, \"uri\": \"data:application/octet-stream;base64,"
               "AAAAAAAAAAAAAAAAAAAAAAAAAAAAAIBBAACAQQAAAAAAAAAA\"}]}");
    assert_near(number_after(answers("path a.gltf <questions", "102 0 2 105 0 6\n"), "complete"), 5, 0.05);
}

TEST(each_usual_fault_of_a_mesh_works_or_names_its_flag)
{
    write_text("messy.obj", "v 0 0 0\nv 0 0 10\nv 10 0 10\nv 10 0 0\nv 5 0 5\nf 1 2 3\nf 1 4 3\nf 1 1 2\nf 1 5 3\n");
    assert_near(number_after(answers("path messy.obj <questions", "2 0 5 8 0 5\n"), "complete"), 6, 0.05);

    write_text("large.obj", "v 0 0 0\nv 0 0 3000\nv 3000 0 3000\nv 3000 0 0\nf 1 2 3 4\n");
    assert_refused("bake large.obj -o out", "--scale 0.01");
    assert_contains(foeman("bake large.obj --scale 0.01 -o out").out, "30.0 by 30.0 m");

    write_text("side.obj", "v 0 0 0\nv 0 10 0\nv 10 10 0\nv 10 0 0\nf 1 2 3 4\n");
    assert_refused("bake side.obj -o out", "--up z");
    assert_refused("bake side.obj --up y -o out", "no walkable ground");
    assert_contains(foeman("bake side.obj --up z -o out").out, "10.0 by 10.0 m");

    write_text("post.obj", "v 0 0 0\nv 0 0 20\nv 20 0 20\nv 20 0 0\nv 0 250 0\nf 1 2 3 4\nf 1 2 5\n");
    outcome result = foeman("bake post.obj -o out");
    assert_int_equal(result.status, 0);
    assert_contains(result.err, "warning: the mesh is 250 m tall; if it is in centimetres");
}

TEST(a_bad_level_is_refused_and_nothing_is_written)
{
    write_text("ragged.map", "type octile\nheight 2\nwidth 3\nmap\n...\n..\n");
    write_text("noise.glb", "This is not a mesh.\n");
    write_text("wall.obj", "v 0 0 0\nv 0 5 0\nv 5 5 0\nf 1 2 3\n");
    assert_refused("bake ragged.map -o out", "ragged.map:6:3: error: ");
    assert_refused("bake noise.glb -o out", "noise.glb: error: this is not a usable");
    assert_refused("bake wall.obj -o out", "wall.obj: error: ");
    assert_refused("bake absent.obj -o out", "cannot read this file");
    assert_refused("bake notes.txt -o out", "takes a mesh");
    assert_refused("bake wall.obj -o wall.obj", "NAME.level");
    assert_refused("path ragged.map --up z", "turns only a mesh");
    assert_string_equal(listing(), "noise.glb ragged.map wall.obj ");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SANDBOXED(each_line_is_answered_complete_partial_or_none),
        SANDBOXED(a_wider_body_takes_a_longer_way),
        SANDBOXED(a_bad_line_is_cited_and_ends_the_answers),
        SANDBOXED(a_baked_level_answers_as_its_source_does_and_can_be_fought_on),
        SANDBOXED(a_mesh_can_be_scaled_and_stood_upright),
        SANDBOXED(the_nodes_of_a_gltf_scene_move_its_meshes),
        SANDBOXED(each_usual_fault_of_a_mesh_works_or_names_its_flag),
        SANDBOXED(a_bad_level_is_refused_and_nothing_is_written),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
