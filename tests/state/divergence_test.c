// What a replay says when state has changed behind the dispatcher's back.
#include "../world/scene.h"
#include "world/world.h"

TEST(a_difference_is_named_by_its_first_step_and_its_system)
{
    scene s = open_scene((scene_def){0});
    foe_actor walker = spawn(&s, "post", 10, 10);
    assert_ok(foe_world_record_to_memory(s.world));
    run_for(&s, 1);
    senses_edit_presence(&s.world->senses, id_slot(walker))->visibility = 0.5F;
    run_for(&s, 1);

    foe_recording* recording = NULL;
    foe_world* replay = NULL;
    assert_ok(foe_world_stop_recording(s.world, &recording));
    assert_ok(foe_replay_create(recording, &replay, NULL));
    for (int i = 0; i < 30; i++) assert_ok(foe_replay_step(replay));
    for (int i = 0; i < 2; i++) assert_int_equal(foe_replay_step(replay), FOE_DIVERGED);
    assert_string_equal(foe_world_error(replay),
                        "step 31 of the replay, at 1.03333 s, differs from its recording in: sense");
    foe_world_destroy(replay);
    foe_recording_destroy(recording);
    close_scene(&s);
}

TEST(every_array_belongs_to_a_system)
{
    scene s = open_scene((scene_def){0});
    for (const state_array* array = s.world->state.arrays; array < s.world->state.arrays + s.world->state.count;
         array++) {
        int systems = 0;
        for (int i = 0; i < HASHED_SYSTEMS; i++)
            systems += strncmp(array->name, foe_hashed_systems[i], strlen(foe_hashed_systems[i])) == 0;
        if (!array->is_cache && systems != 1) fail_msg("%s is in %d systems", array->name, systems);
    }
    close_scene(&s);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_difference_is_named_by_its_first_step_and_its_system),
        cmocka_unit_test(every_array_belongs_to_a_system),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
