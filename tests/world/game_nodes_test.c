// A game's own tasks, conditions, services, scorers and gates.
#include "world/scene.h"

typedef struct probe_settings {
    float time;
} probe_settings;

typedef struct probe_state {
    float started;
    int32_t updates;
} probe_state;

static const foe_field settings_fields[] = {
    {FOE_FIELD(probe_settings, time, FLOAT), .unit = "s", .initial = "1000", .max = 1000, .help = "How long."}};
static const foe_table settings_table = {FOE_TABLE(probe_settings, settings_fields)};
static const foe_field state_fields[] = {{FOE_FIELD(probe_state, started, FLOAT)},
                                         {FOE_FIELD(probe_state, updates, INT)}};
static const foe_table state_table = {FOE_TABLE(probe_state, state_fields)};

/// What the nodes saw, and what the test wants them to do.
static struct {
    void (*deed)(foe_node_call* call); ///< Done by whichever node is called.
    int entries, exits, stale_exits, calls, most_updates, wind_downs;
    foe_exit_reason reason;
    foe_status status;
    foe_choice choice;
    foe_actor other;
} seen;

static void do_deed(foe_node_call* call)
{
    seen.calls++;
    if (seen.deed) seen.deed(call);
}

static foe_task_result enter(void* context, foe_node_call* call)
{
    (void)context;
    seen.entries++;
    ((probe_state*)call->state)->started = (float)call->now;
    do_deed(call);
    return FOE_TASK_RUNNING;
}

static foe_task_result update(void* context, foe_node_call* call)
{
    (void)context;
    probe_state* state = call->state;
    seen.most_updates = ++state->updates;
    call->wake_in = state->started + ((const probe_settings*)call->settings)->time - (float)call->now;
    return call->wake_in > 0.001F ? FOE_TASK_RUNNING : FOE_TASK_SUCCEEDED;
}

static bool wind_down(void* context, foe_node_call* call)
{
    (void)context, (void)call;
    return ++seen.wind_downs >= 3;
}

static void leave(void* context, foe_node_call* call, foe_exit_reason reason)
{
    (void)context;
    seen.exits++;
    seen.stale_exits += !foe_actor_exists(call->world, call->agent);
    seen.reason = reason;
}

static bool say_yes(void* context, foe_node_call* call)
{
    (void)context;
    do_deed(call);
    return true;
}

static void serve(void* context, foe_node_call* call)
{
    (void)context;
    seen.most_updates = ++((probe_state*)call->state)->updates;
    do_deed(call);
}

static float score(void* context, foe_node_call* call)
{
    (void)context;
    seen.choice = *call->choice;
    do_deed(call);
    return ((const probe_settings*)call->settings)->time;
}

static bool is_far(void* context, foe_node_call* call)
{
    (void)context;
    return call->choice->distance > 10;
}

#define NODE(kind, text) .size = sizeof(foe_node_def), .role = FOE_NODE_##kind, .name = (text)

static const foe_node_def nodes[] = {
    {NODE(TASK, "probe"), .settings = &settings_table, .state = &state_table, .enter = enter, .update = update,
     .wind_down = wind_down, .exit = leave},
    {NODE(CONDITION, "yes"), .test = say_yes},
    {NODE(SERVICE, "tick"), .state = &state_table, .serve = serve},
    {NODE(SCORER, "worth"), .settings = &settings_table, .score = score},
    {NODE(GATE, "is_far"), .test = is_far},
};

#define WITH_BRAIN(brain) "brains: {own: " brain "}\ntypes: {own: {extends: melee_cultist, brain: own}}\n"

static scene open_with(const char* yaml, void (*deed)(foe_node_call* call))
{
    memset(&seen, 0, sizeof seen);
    seen.deed = deed;
    return open_scene((scene_def){yaml, .nodes = nodes, .node_count = sizeof nodes / sizeof *nodes});
}

static void write_bool(foe_world* world, foe_actor agent, const char* key, bool value)
{
    seen.status = foe_actor_write_key(world, agent, foe_name_of(key), &(foe_value){FOE_VALUE_BOOL, .is_true = value});
}

TEST(a_task_reads_its_settings_from_a_key_and_is_woken_when_it_asks)
{
    scene s =
        open_with(WITH_BRAIN("{keys: {long: 0.55}, sequence: [{probe: $long}, {cue: done}, {wait: forever}]}"), NULL);
    foe_actor agent = spawn(&s, "own", 50, 50);
    while (seen.entries == 0) step(&s);
    double entered = now(&s);
    assert_between(run_until(&s, FOE_EVENT_CUE, agent, 1).time - entered, 0.55, 0.55 + 1.0 / 30);
    run_for(&s, 1);
    assert_int_equal(seen.exits, 1);
    assert_int_equal(seen.reason, FOE_EXIT_SUCCEEDED);
    close_scene(&s);
}

TEST(a_tasks_state_is_held_by_the_world_and_so_is_rewound)
{
    scene s = open_with(WITH_BRAIN("probe"), NULL);
    spawn(&s, "own", 50, 50);
    run_for(&s, 1);
    int updates = seen.most_updates;
    foe_world* saved = NULL;
    assert_ok(foe_world_create(&s.def, &saved, NULL));
    assert_ok(foe_world_copy(saved, s.world));
    run_for(&s, 1);
    assert_ok(foe_world_copy(s.world, saved));
    run_for(&s, 0.1);
    assert_int_equal(seen.most_updates, updates + 1);
    foe_world_destroy(saved);
    close_scene(&s);
}

TEST(an_abort_waits_for_the_wind_down_and_a_stun_does_not)
{
    for (int stuns = 0; stuns < 2; stuns++) {
        scene s = open_with(
            WITH_BRAIN(
                "{keys: {go: true}, selector: [{if: go, abort: self, probe: {}}, {state: next, wait: forever}]}"),
            NULL);
        foe_actor agent = spawn(&s, "own", 50, 50);
        run_for(&s, 0.5);
        write_bool(s.world, agent, "go", false);
        while (seen.wind_downs == 0) step(&s);
        assert_int_equal(seen.exits, 0);
        if (stuns) assert_ok(foe_actor_stun(s.world, agent, 0.1F));
        run_until_state(&s, agent, "next", 0.5);
        assert_int_equal(seen.wind_downs, stuns ? 1 : 3);
        assert_int_equal(seen.exits, 1);
        assert_int_equal(seen.reason, stuns ? FOE_EXIT_INTERRUPTED : FOE_EXIT_ABORTED);
        close_scene(&s);
    }
}

static void claim(foe_node_call* call)
{
    assert_true(claim_tokens(call->world, call->agent, seen.other, &(foe_token_cost){foe_name_of("melee"), 2}, 1));
}

static void claim_and_despawn(foe_node_call* call)
{
    claim(call);
    assert_ok(foe_actor_despawn(call->world, call->agent));
    assert_true(foe_actor_exists(call->world, call->agent));
}

static void claim_and_swap(foe_node_call* call)
{
    claim(call);
    assert_ok(foe_actor_set_brain(call->world, call->agent, foe_name_of("watch")));
}

static void claim_and_die(foe_node_call* call)
{
    claim(call);
    assert_ok(foe_actor_kill(call->world, call->agent));
}

static void claim_and_pause(foe_node_call* call)
{
    claim(call);
    assert_ok(foe_actor_pause(call->world, call->agent, foe_name_of("cutscene")));
}

TEST(a_task_can_remove_kill_pause_or_swap_the_brain_of_its_own_agent)
{
    void (*const deeds[])(foe_node_call*) = {claim_and_despawn, claim_and_swap, claim_and_die, claim_and_pause};
    for (size_t i = 0; i < 4; i++) {
        scene s = open_with(WITH_BRAIN("{parallel: {main: {wait: 9}, background: probe}}"), deeds[i]);
        assert_ok(foe_world_record_to_memory(s.world));
        seen.other = spawn(&s, "dummy", 45, 50);
        foe_actor agent = spawn(&s, "own", 50, 50);
        run_for(&s, 1);
        assert_replays(&s);
        assert_int_equal(seen.entries, 1);
        assert_int_equal(seen.exits, 1);
        assert_int_equal(seen.stale_exits, 0);
        assert_int_equal(seen.reason, FOE_EXIT_INTERRUPTED);
        assert_int_equal(pool(&s, seen.other, "melee").held, 0);
        assert_int_equal(foe_actor_exists(s.world, agent), i != 0);
        if (i == 1) assert_named(info(&s, agent).brain, "watch");
        close_scene(&s);
    }
}

static void claim_and_walk(foe_node_call* call)
{
    claim(call);
    assert_ok(foe_actor_move_to(call->world, call->agent, (foe_vec3){90, 0, 50}, 2));
}

TEST(a_tasks_move_and_leases_end_with_it)
{
    scene s = open_with(WITH_BRAIN("{sequence: [{probe: 1}, {wait: forever}]}"), claim_and_walk);
    seen.other = spawn(&s, "dummy", 45, 50);
    foe_actor agent = spawn(&s, "own", 50, 50);
    run_for(&s, 0.9);
    assert_near(speed_of(&s, agent), 2, 0.01);
    assert_false(info(&s, agent).has_order);
    assert_int_equal(pool(&s, seen.other, "melee").held, 2);
    run_for(&s, 0.4);
    assert_near(speed_of(&s, agent), 0, 0);
    assert_int_equal(pool(&s, seen.other, "melee").held, 0);
    close_scene(&s);
}

static void spawn_and_hurt(foe_node_call* call)
{
    foe_actor_def def;
    foe_actor_def_init(&def, sizeof def);
    def.type = foe_name_of("sentry");
    def.position = (foe_vec3){20, 0, 20};
    assert_ok(foe_actor_spawn(call->world, &def, &seen.other));
    assert_ok(foe_actor_damage(call->world, &(foe_damage_def){sizeof(foe_damage_def), seen.other, .amount = 30}));

    foe_actor_info born;
    assert_ok(foe_actor_read(call->world, seen.other, &born, sizeof born));
    assert_near(born.health, 100, 0);
    assert_int_equal(foe_world_step(call->world, 0.1), FOE_IN_CALLBACK);
    assert_int_equal(foe_world_copy(call->world, call->world), FOE_IN_CALLBACK);
    assert_int_equal(foe_world_record_to_memory(call->world), FOE_IN_CALLBACK);
}

TEST(a_tasks_spawn_has_an_id_at_once_its_damage_waits_and_it_cannot_step)
{
    scene s = open_with(WITH_BRAIN("probe"), spawn_and_hurt);
    spawn(&s, "own", 50, 50);
    while (seen.entries == 0) step(&s);
    assert_near(info(&s, seen.other).health, 70, 0);
    close_scene(&s);
}

static void write_and_kill(foe_node_call* call)
{
    write_bool(call->world, call->agent, "ready", true);
    assert_int_equal(foe_actor_kill(call->world, call->agent), FOE_IN_CALLBACK);
}

TEST(a_condition_can_write_a_key_for_its_task_and_do_nothing_else)
{
    scene s =
        open_with(WITH_BRAIN("{keys: {ready: false}, if: yes, sequence: [{if: ready, cue: ready}, {wait: forever}]}"),
                  write_and_kill);
    run_until(&s, FOE_EVENT_CUE, spawn(&s, "own", 50, 50), 0.11);
    assert_ok(seen.status);
    close_scene(&s);
}

TEST(a_service_runs_at_its_interval_with_its_own_state)
{
    scene s = open_with(WITH_BRAIN("{services: [{tick: {}, every: 0.25}], wait: forever}"), NULL);
    spawn(&s, "own", 50, 50);
    run_for(&s, 5);
    assert_in_range(seen.most_updates, 20, 21);
    close_scene(&s);
}

TEST(scorers_and_gates_choose_an_ability_and_only_read)
{
    scene s = open_with("abilities:\n"
                        "  jab: {windup: 1, scorers: [{worth: 2}]}\n"
                        "  kick: {windup: 1, scorers: [{worth: 3}]}\n"
                        "  lunge: {windup: 1, weight: 9, gates: is_far}\n"
                        "types: {own: {extends: sentry, abilities: [jab, kick, lunge]}}",
                        write_and_kill);
    assert_ok(foe_world_record_to_memory(s.world));
    foe_actor hero = spawn(&s, "dummy", 48, 50);
    foe_actor agent = spawn(&s, "own", 50, 50);
    assert_named(run_until(&s, FOE_EVENT_ABILITY_START, agent, 3).ability_start.ability, "kick");
    assert_int_equal(seen.status, FOE_IN_CALLBACK);
    assert_int_equal(seen.choice.purpose, FOE_CHOICE_ACTION);
    assert_int_equal(seen.choice.target, hero);
    assert_near(seen.choice.distance, distance_between(&s, agent, hero), 0.2);

    int calls = seen.calls;
    assert_replays(&s);
    assert_int_equal(seen.calls, calls);
    close_scene(&s);
}

static const char declared[] = "nodes:\n"
                               "  howl: {settings: {volume: {default: 2}}, stand_in: {result: failure, time: 1}}\n"
                               "  is_night: {role: condition, stand_in: {answer: false}}\n" WITH_BRAIN(
                                   "{selector: [{if: is_night, wait: 9}, {howl: 5}, {cue: howled}]}");

TEST(a_declared_node_stands_in_only_where_that_is_allowed)
{
    assert_says(diagnostics_of(declared), "test.yaml:2: error: the game has not registered `howl`");

    foe_catalogue_def def;
    foe_catalogue_def_init(&def, sizeof def);
    def.text = declared;
    def.allows_stand_ins = true;
    scene s = open_scene((scene_def){0});
    foe_catalogue* catalogue = NULL;
    assert_ok(foe_catalogue_load(&def, &catalogue, NULL));
    assert_ok(foe_world_reload(s.world, catalogue));
    assert_between(run_until(&s, FOE_EVENT_CUE, spawn(&s, "own", 50, 50), 2).time, 1, 1.14);
    foe_catalogue_release(catalogue);
    close_scene(&s);
}

TEST(a_node_that_is_registered_wrongly_is_named)
{
    const foe_node_def faulty[][2] = {
        {nodes[0], {NODE(TASK, "idle")}},
        {nodes[0], {NODE(CONDITION, "idle"), .state = &state_table, .test = say_yes}},
        {{NODE(GATE, "idle"), .test = say_yes}, {NODE(GATE, "idle"), .test = say_yes}},
    };
    for (size_t i = 0; i < 3; i++) {
        foe_catalogue_def def = {sizeof def, .nodes = faulty[i], .node_count = 2};
        foe_catalogue* catalogue = NULL;
        foe_error error;
        assert_int_equal(foe_catalogue_load(&def, &catalogue, &error), FOE_INVALID_ARGUMENT);
        assert_says(error.message, "node 1 (`idle`)");
    }
}

static void claim_and_walk_once(foe_node_call* call)
{
    if (seen.calls == 1) claim_and_walk(call);
}

static void swing_once(foe_node_call* call)
{
    if (seen.calls == 1) assert_ok(foe_ability_start(call->world, call->agent, foe_name_of("attack.melee"), 0, NULL));
}

TEST(a_services_move_leases_and_ability_end_with_its_node)
{
    static const char* const brains[] = {
        WITH_BRAIN("{sequence: [{services: [tick], wait: 0.3}, {wait: forever}]}"),
        WITH_BRAIN("{selector: [{time_limit: 0.3, sequence: [{services: [tick], wait: 9}]}, {wait: forever}]}")};
    for (int i = 0; i < 4; i++) {
        bool walks = i < 2;
        scene s = open_with(brains[i % 2], walks ? claim_and_walk_once : swing_once);
        seen.other = spawn(&s, "dummy", 45, 50);
        foe_actor agent = spawn(&s, "own", 50, 50);
        run_for(&s, 0.25);
        assert_false(info(&s, agent).has_order);
        if (walks) assert_true(speed_of(&s, agent) > 0);
        assert_int_equal(pool(&s, seen.other, "melee").held, walks ? 2 : 0);
        assert_int_equal(info(&s, agent).ability_run != 0, !walks);
        run_for(&s, 0.5);
        assert_near(speed_of(&s, agent), 0, 0);
        assert_int_equal(pool(&s, seen.other, "melee").held, 0);
        if (!walks)
            assert_int_equal(last_event(&s, FOE_EVENT_ABILITY_END, agent).ability_end.reason, FOE_ABILITY_CANCELLED);
        close_scene(&s);
    }
}

static void stop_moving(foe_node_call* call)
{
    assert_ok(foe_actor_cancel_order(call->world, call->agent));
}

TEST(a_task_cannot_cancel_the_games_order)
{
    scene s = open_with(WITH_BRAIN("probe"), stop_moving);
    foe_actor agent = spawn(&s, "own", 50, 50);
    order_to(&s, agent, 90, 50, 2);
    run_for(&s, 1);
    assert_int_equal(seen.entries, 1);
    assert_true(info(&s, agent).has_order);
    close_scene(&s);
}

static void claim_in_vain(foe_node_call* call)
{
    assert_false(claim_tokens(call->world, call->agent, seen.other, &(foe_token_cost){foe_name_of("melee"), 1}, 1));
}

TEST(a_task_that_was_denied_leaves_the_line_when_it_exits)
{
    scene s = open_with(WITH_BRAIN("{sequence: [{probe: 1}, {wait: forever}]}"), NULL);
    seen.other = spawn(&s, "dummy", 48, 50);
    foe_token_cost all = {foe_name_of("melee"), pool(&s, seen.other, "melee").budget};
    assert_true(claim_tokens(s.world, spawn(&s, "post", 20, 20), seen.other, &all, 1));
    seen.deed = claim_in_vain;
    foe_actor agent = spawn(&s, "own", 50, 50);
    assert_ok(foe_actor_pause(s.world, agent, foe_name_of("until seen")));
    run_until(&s, FOE_EVENT_TARGET, agent, 3);
    assert_ok(foe_actor_resume(s.world, agent, foe_name_of("until seen")));
    run_for(&s, 0.5);
    assert_int_equal(pool(&s, seen.other, "melee").waiting, 1);
    run_for(&s, 1);
    assert_int_equal(pool(&s, seen.other, "melee").waiting, 0);
    close_scene(&s);
}

static void assert_warned(scene* s, foe_actor agent, foe_warning code, double seconds)
{
    foe_warning_event warning = run_until(s, FOE_EVENT_WARNING, agent, seconds).warning;
    assert_int_equal(warning.code, code);
    assert_string_equal(foe_catalogue_text(s->catalogue, warning.subject), "probe");
}

static void swap_to_nothing(foe_node_call* call)
{
    assert_ok(foe_actor_set_brain(call->world, call->agent, foe_name_of("misspelt")));
}

TEST(a_deferred_call_that_fails_raises_a_warning)
{
    scene s = open_with(WITH_BRAIN("probe"), swap_to_nothing);
    assert_ok(foe_world_record_to_memory(s.world));
    assert_warned(&s, spawn(&s, "own", 50, 50), FOE_WARNING_CALL_FAILED, 1);
    assert_says(foe_world_error(s.world), "there is no brain");
    assert_replays(&s);
    close_scene(&s);
}

TEST(a_wind_down_that_never_finishes_is_cut_short)
{
    scene s = open_with(WITH_BRAIN("{selector: [{time_limit: 1, probe: {}}, {wait: forever}]}"), NULL);
    seen.wind_downs = INT32_MIN;
    assert_warned(&s, spawn(&s, "own", 50, 50), FOE_WARNING_ENDLESS_WIND_DOWN, 32);
    assert_between(now(&s), 31, 31.3);
    assert_int_equal(seen.exits, 1);
    assert_int_equal(seen.reason, FOE_EXIT_ABORTED);
    close_scene(&s);
}

TEST(asking_for_scores_changes_nothing_even_through_a_condition_or_in_a_sleeper)
{
    for (int sleeps = 0; sleeps < 2; sleeps++) {
        scene s = open_with(
            "abilities: {cultist_slash: {gates: [yes]}}\n" WITH_BRAIN("{keys: {ready: false}, wait: forever}"),
            write_and_kill);
        spawn(&s, "dummy", 1, 1);
        foe_actor agent = spawn(&s, "own", 99, 99);
        set_number(&s, agent, "hibernation.wake_distance", sleeps ? 20 : 500);
        run_for(&s, 10);
        assert_int_equal(foe_actor_locks(s.world, agent, NULL, 0), sleeps);
        uint64_t hash = foe_world_hash(s.world);
        assert_ok(foe_actor_score_abilities(s.world, agent, NULL, 0, NULL));
        assert_int_equal(seen.status, FOE_IN_CALLBACK);
        assert_int_equal(foe_world_hash(s.world), hash);
        close_scene(&s);
    }
}

TEST(one_scorer_serves_a_trigger_rule_and_a_reaction_and_is_told_which_and_why)
{
    static const char* const editions[] = {
        "abilities: {wince: {kind: reaction}}\n"
        "types: {own: {extends: watcher, abilities: [wince], reactions: [{on: damage, use: wince, scorers: [{worth: "
        "1}]}]}}",
        "abilities: {wince: {kind: reaction, scorers: [{worth: 1}]}}\n"
        "types: {own: {extends: watcher, abilities: [wince], reactions: [{on: damage, use: wince}]}}"};
    for (int i = 0; i < 2; i++) {
        scene s = open_with(editions[i], write_and_kill);
        foe_actor hero = spawn(&s, "dummy", 48, 50);
        hurt(&s, spawn(&s, "own", 50, 50), hero, 7);
        assert_int_equal(seen.choice.purpose, i == 0 ? FOE_CHOICE_TRIGGER : FOE_CHOICE_REACTION);
        assert_int_equal(seen.choice.target, hero);
        assert_named(seen.choice.stimulus, "damage");
        assert_near(seen.choice.stimulus_amount, 7, 0);
        close_scene(&s);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_task_reads_its_settings_from_a_key_and_is_woken_when_it_asks),
        cmocka_unit_test(a_tasks_state_is_held_by_the_world_and_so_is_rewound),
        cmocka_unit_test(an_abort_waits_for_the_wind_down_and_a_stun_does_not),
        cmocka_unit_test(a_task_can_remove_kill_pause_or_swap_the_brain_of_its_own_agent),
        cmocka_unit_test(a_tasks_move_and_leases_end_with_it),
        cmocka_unit_test(a_tasks_spawn_has_an_id_at_once_its_damage_waits_and_it_cannot_step),
        cmocka_unit_test(a_condition_can_write_a_key_for_its_task_and_do_nothing_else),
        cmocka_unit_test(a_service_runs_at_its_interval_with_its_own_state),
        cmocka_unit_test(scorers_and_gates_choose_an_ability_and_only_read),
        cmocka_unit_test(a_declared_node_stands_in_only_where_that_is_allowed),
        cmocka_unit_test(a_node_that_is_registered_wrongly_is_named),
        cmocka_unit_test(a_services_move_leases_and_ability_end_with_its_node),
        cmocka_unit_test(a_task_cannot_cancel_the_games_order),
        cmocka_unit_test(a_task_that_was_denied_leaves_the_line_when_it_exits),
        cmocka_unit_test(a_deferred_call_that_fails_raises_a_warning),
        cmocka_unit_test(a_wind_down_that_never_finishes_is_cut_short),
        cmocka_unit_test(asking_for_scores_changes_nothing_even_through_a_condition_or_in_a_sleeper),
        cmocka_unit_test(one_scorer_serves_a_trigger_rule_and_a_reaction_and_is_told_which_and_why),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
