// Why an agent does what it does: the sentences, the brain's outline, the scores and the overlays.
#include "saves.h"

#include <stdio.h>

static foe_actor hero;

static const char* name_hero(void* context, foe_actor actor)
{
    (void)context;
    return actor == hero ? "hero" : NULL;
}

static const char* why(const scene* s, foe_actor actor)
{
    static char text[512];
    assert_ok(foe_actor_explain(s->world, actor, name_hero, NULL, text, sizeof text));
    return text;
}

static scene inspect(scene_def def, float x, float z)
{
    scene s = open_scene(def);
    assert_ok(foe_world_set_inspection(s.world, true));
    hero = spawn(&s, "dummy", x, z);
    return s;
}

static const char* run_until_it_says(scene* s, foe_actor actor, const char* part)
{
    for (double end = now(s) + 30; now(s) < end && !strstr(why(s, actor), part);) step(s);
    assert_says(why(s, actor), part);
    print_message("%s\n", why(s, actor));
    return why(s, actor);
}

TEST(a_waiter_says_when_it_was_denied_and_who_held_the_tokens)
{
    scene s = inspect((scene_def){.yaml = "tokens: {pools: {melee: {budget: 2}}}"}, 50, 50);
    foe_actor first = spawn(&s, "post", 40, 40);
    foe_actor second = spawn(&s, "post", 40, 42);
    foe_token_cost cost = {foe_name_of("melee"), 1};
    assert_true(claim_tokens(s.world, first, hero, &cost, 1));
    run_for(&s, 0.5);
    assert_true(claim_tokens(s.world, second, hero, &cost, 1));
    foe_actor waiter = spawn(&s, "sentry", 54, 50);
    const char* said = run_until_it_says(&s, waiter, "circling hero at 4.");
    assert_says(said, "sentry.3 is circling");
    assert_says(said, " m. It last tried to attack at ");
    assert_says(said, " s: no melee token was free (held by post.1, post.2).");
    close_scene(&s);
}

TEST(it_names_range_a_pause_a_failed_roll_and_an_unseen_target)
{
    scene s =
        inspect((scene_def){"types: {timid: {extends: sentry, combat: {movement: stationary, attack_probability: 0}}}",
                            BOXES({{49, 0, 60}, {50, 3, 70}})},
                44, 50);
    foe_actor timid = spawn(&s, "timid", 50, 50);
    assert_says(run_until_it_says(&s, timid, "It is out of range: `"), "within 2.5 m.");
    teleport(&s, hero, 47.55F, 50);
    assert_says(run_until_it_says(&s, timid, "failed its roll to attack"), "(a 2% chance)");
    teleport(&s, hero, 49, 50);
    run_until_it_says(&s, timid, "is winding up `");
    run_until_it_says(&s, timid, "It is pausing between attacks, for ");
    teleport(&s, hero, 49.5F, 72);
    assert_says(run_until_it_says(&s, timid, "It cannot see hero"), "last saw at");
    close_scene(&s);
}

TEST(it_names_hibernation_locks_stuns_death_and_no_path)
{
    scene s = inspect((scene_def){BOXES({{9.5F, 0, 0}, {10.5F, 1, 100}})}, 5, 5);
    foe_actor sleeper = spawn(&s, "sentry", 99, 99);
    foe_actor chaser = spawn(&s, "sentry", 16, 5);
    assert_says(run_until_it_says(&s, sleeper, "hibernating since"), "no player is within");
    assert_says(run_until_it_says(&s, chaser, "It has no path to where it wants to be"), "no nearer than 5.9 m");
    assert_ok(foe_actor_pause(s.world, chaser, foe_name_of("dummy")));
    run_until_it_says(&s, chaser, "is paused, so its brain is not running. It is held by the lock `dummy`.");
    assert_ok(foe_actor_stun(s.world, chaser, 2));
    run_until_it_says(&s, chaser, "is stunned for 2.0 s more");
    hurt(&s, chaser, hero, 1e6F);
    run_until_it_says(&s, chaser, "has been dead since");
    assert_string_equal(why(&s, hero), "hero has no brain, and does only what the game tells it.");

    char small[8];
    assert_ok(foe_actor_explain(s.world, hero, name_hero, NULL, small, sizeof small));
    assert_string_equal(small, "hero ha");
    assert_int_equal(foe_actor_explain(s.world, 0, NULL, NULL, small, sizeof small), FOE_STALE_ID);
    close_scene(&s);
}

TEST(it_says_why_it_has_no_target)
{
    scene s = inspect((scene_def){BOXES({{44, 0, 48}, {45, 3, 52}})}, 20, 50);
    foe_actor guard = spawn(&s, "guard", 50, 50);
    run_for(&s, 0.5);
    run_until_it_says(&s, guard, "the nearest foe, hero, is 30.0 m away, and it sees to 22.0 m.");
    teleport(&s, hero, 60, 50);
    run_until_it_says(&s, guard, "is outside its view, which is 65 degrees to each side.");
    teleport(&s, hero, 40, 50);
    run_until_it_says(&s, guard, "is hidden or too hard to see");
    teleport(&s, hero, 40, 60);
    run_until_it_says(&s, guard, "is only suspected (");
    close_scene(&s);
}

TEST(it_does_not_call_a_foe_hidden_before_it_has_looked)
{
    scene s = inspect((scene_def){BOXES({{44, 0, 48}, {45, 3, 52}})}, 40, 50);
    foe_actor guard = spawn(&s, "guard", 50, 50);
    assert_says(why(&s, guard), "the nearest foe, hero, is 10.0 m away, but it has yet to look.");
    for (int i = 0; i < 60 && strstr(why(&s, guard), "is doing nothing"); i++) step(&s);
    assert_says(why(&s, guard), "is hidden or too hard to see");
    close_scene(&s);
}

TEST(it_says_when_a_crouch_is_what_hides_a_foe)
{
    scene s = inspect((scene_def){.yaml = "types: {dim: {extends: guard, sight: {crouched_radius: 6}}}"}, 40, 50);
    foe_pose pose = {.actor = hero};
    assert_ok(foe_world_read_poses(s.world, &pose, 1));
    pose.flags |= FOE_POSE_CROUCHED;
    assert_ok(foe_world_write_poses(s.world, &pose, 1));
    foe_actor guard = spawn(&s, "dim", 50, 50);
    run_for(&s, 0.5);
    assert_says(why(&s, guard), "hero, is crouching 10.0 m away, and it sees one who crouches to 6.0 m.");
    close_scene(&s);
}

static const char* outline_of(const scene* s, foe_actor actor)
{
    static char text[1024];
    foe_node_info rows[32];
    int count = foe_actor_nodes(s->world, actor, rows, 32);
    for (int i = 0, length = 0; i < count; i++) {
        length += snprintf(
            text + length, sizeof text - (size_t)length, "%d%s%s%s%s ", rows[i].depth, rows[i].is_running ? "*" : "-",
            rows[i].kind, (const char*[]){"", ":no", ":yes"}[rows[i].answer], rows[i].cooldown_left > 0 ? ":cool" : "");
    }
    return text;
}

TEST(the_outline_lights_the_running_branch_and_keeps_each_last_answer)
{
    scene s = inspect(
        (scene_def){.yaml = "brains:\n"
                            "  moody:\n"
                            "    keys: {angry: false, tired: false}\n"
                            "    selector:\n"
                            "      - {if: angry, abort: both, cooldown: {time: 5, after: [abort]}, wait: forever}\n"
                            "      - machine:\n"
                            "          states:\n"
                            "            up: {do: {wait: forever}, transitions: [{if: tired, to: down}]}\n"
                            "            down: {do: {wait: forever}}\n"
                            "types: {moody: {brain: moody}}"},
        45, 50);
    foe_actor moody = spawn(&s, "moody", 50, 50);
    run_for(&s, 0.3);
    assert_string_equal(outline_of(&s, moody),
                        "0*selector 1-guard:no 2-wait 1*machine 2*state 3-transition:no 3*wait 2-state 3-wait ");
    foe_value yes = {.kind = FOE_VALUE_BOOL, .is_true = 1};
    assert_ok(foe_actor_write_key(s.world, moody, foe_name_of("angry"), &yes));
    run_for(&s, 0.3);
    assert_string_equal(outline_of(&s, moody),
                        "0*selector 1*guard:yes 2*wait 1-machine 2-state 3-transition:no 3-wait 2-state 3-wait ");
    assert_ok(foe_actor_write_key(s.world, moody, foe_name_of("tired"), &yes));
    assert_ok(foe_actor_write_key(s.world, moody, foe_name_of("angry"), &(foe_value){.kind = FOE_VALUE_BOOL}));
    run_for(&s, 0.3);
    assert_string_equal(outline_of(&s, moody),
                        "0*selector 1-guard:no:cool 2-wait 1*machine 2-state 3-transition:yes 3-wait 2*state 3*wait ");

    foe_name names[4];
    foe_name built_in[256];
    int count = foe_actor_keys(s.world, moody, true, built_in, 256);
    assert_in_range(count, 1, 256);
    for (int i = 0; i < count; i++) assert_non_null(foe_catalogue_text(foe_world_catalogue(s.world), built_in[i]));
    assert_int_equal(foe_actor_keys(s.world, moody, false, names, 4), 2);
    assert_named(names[1], "tired");
    assert_ok(foe_actor_add_tag(s.world, moody, "wet.soaked", 1));
    assert_int_equal(foe_actor_tags(s.world, moody, names, 4), 1);
    assert_named(names[0], "wet.soaked");
    close_scene(&s);
}

static float total_of(const foe_option* option)
{
    float total = 0;
    for (const foe_option_term* term = option->terms; term < option->terms + option->term_count; term++)
        total = term->kind == FOE_TERM_ADDS ? total + term->value : total * term->value;
    return total;
}

TEST(the_terms_of_a_score_come_to_the_score)
{
    scene s = inspect((scene_def){0}, 48, 50);
    foe_actor other = spawn(&s, "dummy", 42, 50);
    foe_actor duelist = spawn(&s, "duelist", 50, 50);
    run_until(&s, FOE_EVENT_ABILITY_START, duelist, 10);
    foe_option options[16];
    assert_int_equal(foe_actor_target_options(s.world, duelist, options, 16), 2);
    for (int i = 0; i < 2; i++) {
        assert_int_equal(options[i].is_chosen, options[i].target != other);
        assert_between(total_of(&options[i]) / options[i].score, 0.9999, 1.0001);
    }

    int count = foe_actor_ability_options(s.world, duelist, options, 16);
    const foe_option* best = options;
    for (int i = 0; i < count; i++) {
        assert_between(total_of(&options[i]) - options[i].score, -1e-4, 1e-4);
        if (options[i].time >= best->time && options[i].score > best->score) best = &options[i];
    }
    assert_true(best->is_chosen && best->term_count > 1 && best->ability == info(&s, duelist).ability);
    close_scene(&s);
}

static void note_layer(void* context, const foe_vec3* from, const foe_vec3* to, const foe_pen* pen)
{
    assert_true(isfinite(from->x + from->y + from->z + to->x + to->y + to->z));
    *(uint32_t*)context |= pen->layer;
}

TEST(inspecting_and_drawing_everything_changes_no_hash_and_works_on_a_replay)
{
    scene plain = open_scene((scene_def){PILLARS});
    scene s = open_scene((scene_def){PILLARS});
    assert_ok(foe_world_record_to_memory(plain.world));
    assert_ok(foe_world_set_inspection(s.world, true));
    uint32_t layers = 0;
    foe_draw_def def;
    foe_draw_def_init(&def, sizeof def);
    def.line = note_layer;
    def.context = &layers;
    for (scene* each = &s; each; each = each == &s ? &plain : NULL) {
        hero = start_melee(each);
        add_route(each, "round", STOPS({STOP(5, 5)}, {STOP(9, 5)}, {STOP(9, 9)}), true);
        foe_volume_def grass = volume_at(20, 20, 3);
        assert_ok(foe_volume_create(each->world, &grass, NULL));
        make_noise(each, hero, 50, 50);
    }
    foe_actor ids[64];
    for (int i = 0; i < 600; i++) {
        step(&s);
        step(&plain);
        assert_int_equal(foe_world_hash(s.world), foe_world_hash(plain.world));
        assert_ok(foe_world_draw(s.world, &def));
        for (int j = foe_world_actors(s.world, ids, 64); j-- > 0;) assert_null(strstr(why(&s, ids[j]), "the task `"));
    }
    assert_int_equal(layers, 2 * FOE_LAYER_PROJECTILES - 1);

    foe_recording* recording = NULL;
    scene replay = {0};
    assert_ok(foe_world_stop_recording(plain.world, &recording));
    assert_ok(foe_replay_create(recording, &replay.world, NULL));
    assert_ok(foe_world_set_inspection(replay.world, true));
    while (foe_replay_step(replay.world) == FOE_OK) continue;
    for (int j = foe_world_actors(s.world, ids, 64); j-- > 0;) {
        char live[512];
        (void)snprintf(live, sizeof live, "%s", why(&s, ids[j]));
        assert_string_equal(why(&replay, ids[j]), live);
        print_message("%s\n", live);
    }
    foe_world_destroy(replay.world);
    foe_recording_destroy(recording);
    close_scene(&s);
    close_scene(&plain);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_waiter_says_when_it_was_denied_and_who_held_the_tokens),
        cmocka_unit_test(it_names_range_a_pause_a_failed_roll_and_an_unseen_target),
        cmocka_unit_test(it_names_hibernation_locks_stuns_death_and_no_path),
        cmocka_unit_test(it_says_why_it_has_no_target),
        cmocka_unit_test(it_does_not_call_a_foe_hidden_before_it_has_looked),
        cmocka_unit_test(it_says_when_a_crouch_is_what_hides_a_foe),
        cmocka_unit_test(the_outline_lights_the_running_branch_and_keeps_each_last_answer),
        cmocka_unit_test(the_terms_of_a_score_come_to_the_score),
        cmocka_unit_test(inspecting_and_drawing_everything_changes_no_hash_and_works_on_a_replay),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
