// How the stock brain chooses among an agent's abilities.
#include "world/scene.h"

#define FIGHTER(abilities)                                                                                             \
    "types: {fighter: {abilities: [a, b], idle: {mode: stationary},\n"                                                 \
    "                  combat: {movement: stationary, attack_range: 15, attack_probability: 1, cooldown: 0.2}}}\n"     \
    "abilities: " abilities

typedef struct duel {
    scene scene;
    foe_actor hero, agent;
} duel;

static duel open_duel(const char* yaml, float distance)
{
    duel self = {open_scene((scene_def){.yaml = yaml}), 0, 0};
    self.hero = spawn(&self.scene, "dummy", 50 - distance, 50);
    self.agent = spawn(&self.scene, "fighter", 50, 50);
    return self;
}

/// The letters of the next few abilities that it uses.
static const char* next_uses(duel* self, int count)
{
    static char letters[256];
    for (int i = 0; i < count; i++) {
        foe_name used = run_until(&self->scene, FOE_EVENT_ABILITY_START, self->agent, 5).ability_start.ability;
        letters[i] = foe_catalogue_text(self->scene.catalogue, used)[0];
    }
    letters[count] = 0;
    return letters;
}

static void assert_uses(const char* yaml, float distance, const char* expected)
{
    duel d = open_duel(yaml, distance);
    assert_string_equal(next_uses(&d, (int)strlen(expected)), expected);
    close_scene(&d.scene);
}

TEST(a_type_with_no_brain_named_takes_its_heaviest_ability_that_is_ready_and_in_range)
{
    assert_uses(FIGHTER("{a: {}, b: {weight: 2}}"), 5, "bbb");
    assert_uses(FIGHTER("{a: {}, b: {weight: 2, cooldown: 60}}"), 5, "baa");
    assert_uses(FIGHTER("{a: {}, b: {weight: 2, range: [8, 12]}}"), 5, "aa");
    assert_uses(FIGHTER("{a: {}, b: {weight: 2, range: [8, 12]}}"), 10, "bb");
}

TEST(a_curve_over_distance_changes_the_choice)
{
    static const char yaml[] = FIGHTER("{a: {}, b: {scorers: [{curve: {of: $distance, points: [[0, 0], [10, 2]]}}]}}");
    assert_uses(yaml, 4.9F, "aa");
    assert_uses(yaml, 5.1F, "bb");
}

TEST(repetition_wears_an_ability_out_and_a_follow_up_makes_a_combo)
{
    assert_uses(FIGHTER("{a: {weight: 3, scorers: [repetition]}, b: {}}"), 5, "aabaab");
    assert_uses(FIGHTER("{a: {}, b: {scorers: [{follow_up: {after: a, otherwise: 0}}]}}"), 5, "abab");
    assert_uses(FIGHTER("{a: {}, b: {scorers: [{follow_up: {after: a, within: 0.1, otherwise: 0}}]}}"), 5, "aaa");
}

TEST(an_attack_that_is_cut_short_has_no_follow_up)
{
    duel d = open_duel(FIGHTER("{a: {active: 1}, b: {scorers: [{follow_up: {after: a, otherwise: 0}}]}}"), 5);
    assert_string_equal(next_uses(&d, 1), "a");
    assert_ok(foe_ability_cancel(d.scene.world, info(&d.scene, d.agent).ability_run));
    assert_string_equal(next_uses(&d, 2), "ab");
    close_scene(&d.scene);
}

TEST(a_whim_varies_the_choice_and_holds_until_the_next_start)
{
    duel d = open_duel(FIGHTER("{a: {scorers: [whim]}, b: {scorers: [whim]}}"), 5);
    int first_choices = 0;
    for (const char* letter = next_uses(&d, 200); *letter; letter++) first_choices += *letter == 'a';
    assert_in_range(first_choices, 80, 120);

    foe_score_term before[4];
    foe_score_term after[4];
    assert_ok(foe_actor_score_abilities(d.scene.world, d.agent, before, 4, NULL));
    step(&d.scene);
    assert_ok(foe_actor_score_abilities(d.scene.world, d.agent, after, 4, NULL));
    assert_memory_equal(before, after, sizeof before);
    close_scene(&d.scene);
}

TEST(any_gate_vetoes_and_the_verdict_says_so)
{
    duel d = open_duel(FIGHTER("{a: {gates: [target_visible, {has_tag: enraged}]}, b: {gates: health < 0.5}}"), 5);
    run_for(&d.scene, 2);
    assert_int_equal(info(&d.scene, d.agent).attack_verdict, FOE_ATTACK_VETOED);
    hurt(&d.scene, d.agent, 0, 60);
    assert_string_equal(next_uses(&d, 1), "b");
    assert_ok(foe_actor_add_tag(d.scene.world, d.agent, "enraged", 0));
    assert_string_equal(next_uses(&d, 1), "a");
    close_scene(&d.scene);
}

TEST(a_gate_can_ask_for_a_tag_on_the_target)
{
    duel d = open_duel(FIGHTER("{a: {}, b: {weight: 2, gates: {target_has_tag: marked}}}"), 5);
    assert_ok(foe_actor_add_tag(d.scene.world, d.agent, "marked", 0));
    assert_string_equal(next_uses(&d, 2), "aa");
    assert_ok(foe_actor_add_tag(d.scene.world, d.hero, "marked", 0));
    assert_string_equal(next_uses(&d, 2), "bb");
    close_scene(&d.scene);
}

/// The product of the terms of one ability's score.
static float score_of(duel* self, const char* ability)
{
    foe_score_term terms[8];
    int count = 0;
    assert_ok(foe_actor_score_abilities(self->scene.world, self->agent, terms, 8, &count));
    float score = 1;
    for (int i = 0; i < count; i++) score *= terms[i].ability == foe_name_of(ability) ? terms[i].value : 1;
    return score;
}

TEST(a_gate_on_sight_closes_when_the_target_is_hidden_though_not_lost)
{
    duel d = open_duel(FIGHTER("{a: {}, b: {weight: 2, gates: target_visible}}"), 5);
    assert_string_equal(next_uses(&d, 1), "b");
    assert_near(score_of(&d, "b"), 2, 0);

    foe_blocker_def smoke;
    foe_blocker_def_init(&smoke, sizeof smoke);
    smoke.area = (foe_area){.centre = {47.5F, 0, 50}, .radius = 2};
    assert_ok(foe_blocker_create(d.scene.world, &smoke, NULL));
    run_for(&d.scene, 0.5);
    assert_int_equal(info(&d.scene, d.agent).target, d.hero);
    assert_near(score_of(&d, "b"), 0, 0);
    close_scene(&d.scene);
}

TEST(a_curve_over_attention_changes_the_choice_of_one_who_is_watched)
{
    duel d = open_duel(FIGHTER("{a: {}, b: {scorers: [{curve: {of: $attention, points: [[0, 0], [1, 2]]}}]}}"), 5);
    assert_string_equal(next_uses(&d, 2), "aa");
    assert_ok(foe_actor_set_camera(d.scene.world, d.hero, (foe_vec3){45, 1.26F, 50}, (foe_vec3){1, 0, 0}));
    run_for(&d.scene, 2);
    assert_string_equal(next_uses(&d, 2), "bb");
    close_scene(&d.scene);
}

TEST(an_inverted_token_gate_claims_nothing)
{
    duel d = open_duel(FIGHTER("{a: {tokens: {melee: 1}}, b: {weight: 2, gates: {not: {tokens_free: melee}}}}"), 5);
    assert_string_equal(next_uses(&d, 1), "a");
    run_for(&d.scene, 0.1);
    foe_actor rival = spawn(&d.scene, "post", 20, 20);
    foe_token_cost all = {foe_name_of("melee"), 3};
    while (!claim_tokens(d.scene.world, rival, d.hero, &all, 1)) step(&d.scene);
    assert_string_equal(next_uses(&d, 2), "bb");
    assert_int_equal(last_event(&d.scene, FOE_EVENT_ABILITY_START, d.agent).ability_start.token_count, 0);
    assert_int_equal(pool(&d.scene, d.hero, "melee").waiting, 0);
    close_scene(&d.scene);
}

TEST(each_term_of_a_score_has_a_name)
{
    duel d = open_duel(
        FIGHTER("{a: {weight: 3, scorers: [{factor: 0.5, name: too easy}]}, b: {gates: {has_tag: enraged}}}"), 5);
    foe_score_term terms[8];
    int count = 0;
    assert_ok(foe_actor_score_abilities(d.scene.world, d.agent, terms, 8, &count));
    assert_int_equal(count, 4);
    assert_named(terms[0].label, "weight");
    assert_near(terms[0].value * terms[1].value, 1.5, 0);
    assert_string_equal(foe_catalogue_text(d.scene.catalogue, terms[1].label), "too easy");
    assert_named(terms[3].ability, "b");
    assert_says(foe_catalogue_text(d.scene.catalogue, terms[3].label), "has_tag");
    assert_near(terms[3].value, 0, 0);
    close_scene(&d.scene);
}

TEST(a_whim_differs_for_each_option_and_entry_and_holds_in_between)
{
    scene s =
        open_scene((scene_def){.yaml = "brains: {b: {utility: {margin: 0, options: [\n"
                                       "  {scorers: [whim], sequence: [{cue: left}, {wait: 0.5}, {cue: done}]},\n"
                                       "  {scorers: [whim], sequence: [{cue: right}, {wait: 0.5}, {cue: done}]}]}}}\n"
                                       "types: {fickle: {brain: b}}"});
    spawn(&s, "fickle", 50, 50);
    run_for(&s, 50);
    assert_in_range(count_cues(&s, "left"), 30, 70);
    assert_in_range(count_cues(&s, "right"), 30, 70);
    assert_int_equal(count_cues(&s, "left") + count_cues(&s, "right"), count_cues(&s, "done") + 1);
    close_scene(&s);
}

TEST(curves_over_the_targets_speed_and_angle_change_the_choice)
{
    duel d = open_duel(FIGHTER("{a: {}, b: {scorers: [{curve: {of: $target_speed, points: [[0, 0], [2, 2]]}}]}}"), 5);
    assert_string_equal(next_uses(&d, 2), "aa");
    order_to(&d.scene, d.hero, 45, 60, 2);
    run_for(&d.scene, 1);
    assert_string_equal(next_uses(&d, 2), "bb");
    close_scene(&d.scene);

    d = open_duel(FIGHTER("{a: {}, b: {scorers: [{curve: {of: $angle, points: [[0, 0], [60, 2]]}}]}}"), 5);
    assert_ok(foe_actor_lock_facing(d.scene.world, d.agent, 0));
    assert_string_equal(next_uses(&d, 2), "aa");
    teleport(&d.scene, d.hero, 46, 54);
    run_for(&d.scene, 0.3);
    assert_string_equal(next_uses(&d, 2), "bb");
    close_scene(&d.scene);
}

static float keep_first_choice(void* context, foe_node_call* call)
{
    foe_choice* kept = context;
    if (!kept->target) *kept = *call->choice;
    return 1;
}

TEST(a_scorer_is_told_of_the_target_both_healths_and_the_event_behind_the_choice)
{
    foe_choice told = {0};
    foe_node_def probe = {sizeof probe, FOE_NODE_SCORER, "probe", .context = &told, .score = keep_first_choice};
    scene s = open_scene(
        (scene_def){"brains: {ponder: {machine: {states: {\n"
                    "  idle: {do: {wait: forever}, transitions: [{on: poke, to: choosing}]},\n"
                    "  choosing: {do: {utility: {options: [{scorers: [probe], wait: forever}, {wait: forever}]}}}}}}}\n"
                    "types: {watcher: {brain: ponder}}",
                    .nodes = &probe, .node_count = 1});
    foe_actor hero = spawn(&s, "player", 45, 53);
    foe_actor agent = spawn(&s, "watcher", 50, 50);
    assert_ok(foe_actor_lock_facing(s.world, agent, 0));
    assert_ok(foe_actor_set_vital(s.world, hero, foe_name_of("health"), 25));
    assert_ok(foe_actor_set_vital(s.world, agent, foe_name_of("health"), 75));
    order_to(&s, hero, 45, 90, 2);
    run_for(&s, 1);
    assert_ok(foe_actor_send_event(s.world, agent, &(foe_brain_event){.name = foe_name_of("poke")}));
    step(&s);

    assert_int_equal(told.target, hero);
    assert_near(told.distance, hypot(5, 5), 0.2);
    assert_near(told.angle, 45, 2);
    assert_near(told.target_speed, 2, 0.05);
    assert_near(told.target_health, 0.25, 0.01);
    assert_near(told.health, 0.75, 0.01);
    assert_named(told.event, "poke");
    close_scene(&s);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_type_with_no_brain_named_takes_its_heaviest_ability_that_is_ready_and_in_range),
        cmocka_unit_test(a_curve_over_distance_changes_the_choice),
        cmocka_unit_test(repetition_wears_an_ability_out_and_a_follow_up_makes_a_combo),
        cmocka_unit_test(an_attack_that_is_cut_short_has_no_follow_up),
        cmocka_unit_test(a_whim_varies_the_choice_and_holds_until_the_next_start),
        cmocka_unit_test(any_gate_vetoes_and_the_verdict_says_so),
        cmocka_unit_test(a_gate_can_ask_for_a_tag_on_the_target),
        cmocka_unit_test(a_gate_on_sight_closes_when_the_target_is_hidden_though_not_lost),
        cmocka_unit_test(a_curve_over_attention_changes_the_choice_of_one_who_is_watched),
        cmocka_unit_test(an_inverted_token_gate_claims_nothing),
        cmocka_unit_test(each_term_of_a_score_has_a_name),
        cmocka_unit_test(a_whim_differs_for_each_option_and_entry_and_holds_in_between),
        cmocka_unit_test(curves_over_the_targets_speed_and_angle_change_the_choice),
        cmocka_unit_test(a_scorer_is_told_of_the_target_both_healths_and_the_event_behind_the_choice),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
