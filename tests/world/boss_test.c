// The stock boss: its phases, and the transitions between them.
#include "world/scene.h"

enum { SEEDS = 6 };

typedef struct duel {
    scene s;
    foe_actor hero, lord;
} duel;

/// Each seed is at another moment of the fight: closing in, winding up, striking or recovering.
static duel open_duel(int seed)
{
    duel self = {open_scene((scene_def){.seed = (uint64_t)seed}), 0, 0};
    self.hero = spawn(&self.s, "dummy", 45, 50);
    self.lord = spawn(&self.s, "cult_lord", 50, 50);
    run_for(&self.s, 0.45 * seed);
    clear_log(&self.s);
    return self;
}

static int count_starts(const scene* s, const char* ability)
{
    int count = 0;
    for (int i = 0; i < s->log_count; i++)
        count += s->log[i].kind == FOE_EVENT_ABILITY_START && s->log[i].ability_start.ability == foe_name_of(ability);
    return count;
}

TEST(one_hit_from_full_health_to_a_tenth_enters_both_later_phases_in_order_and_plays_one_transition)
{
    for (int seed = 1; seed <= SEEDS; seed++) {
        duel d = open_duel(seed);
        assert_near(info(&d.s, d.lord).health, 1000, 0);
        hurt(&d.s, d.lord, d.hero, 900);
        step(&d.s);
        assert_named(info(&d.s, d.lord).state, "transition");
        run_for(&d.s, 10);

        int entered = 0;
        for (int i = 0; i < d.s.log_count; i++) {
            if (d.s.log[i].kind != FOE_EVENT_PHASE) continue;
            assert_int_equal(d.s.log[i].phase.index, ++entered);
            assert_named(d.s.log[i].phase.name, entered == 1 ? "burning" : "frenzied");
        }
        assert_int_equal(entered, 2);
        assert_int_equal(count_starts(&d.s, "lord_roar"), 1);
        assert_int_equal(count_cues(&d.s, "bark.roar"), 1);
        assert_true(count_events(&d.s, FOE_EVENT_DAMAGE, d.hero) > 0);
        if (seed == 1)
            print_message("1000 to 100: %d phases, %d transition\n", entered, count_starts(&d.s, "lord_roar"));
        close_scene(&d.s);
    }
}

TEST(a_killing_hit_enters_no_phase)
{
    for (int seed = 1; seed <= SEEDS; seed++) {
        duel d = open_duel(seed);
        hurt(&d.s, d.lord, d.hero, 1000);
        run_for(&d.s, 3);
        assert_int_equal(count_events(&d.s, FOE_EVENT_DEATH, d.lord), 1);
        assert_int_equal(count_events(&d.s, FOE_EVENT_PHASE, 0), 0);
        assert_int_equal(count_events(&d.s, FOE_EVENT_ABILITY_START, 0), 0);
        assert_int_equal(info(&d.s, d.lord).phase, 0);
        close_scene(&d.s);
    }
}

TEST(the_phases_begin_at_their_thresholds_and_no_blow_lands_during_a_transition)
{
    duel d = open_duel(1);
    for (int phase = 1; phase <= 2; phase++) {
        float threshold = phase == 1 ? 660 : 330;
        hurt(&d.s, d.lord, d.hero, info(&d.s, d.lord).health - threshold - 1);
        assert_int_equal(info(&d.s, d.lord).phase, phase - 1);
        hurt(&d.s, d.lord, d.hero, 1);
        assert_int_equal(info(&d.s, d.lord).phase, phase);

        double began = now(&d.s);
        for (; info(&d.s, d.lord).ability == foe_name_of("lord_roar") && now(&d.s) < began + 5; step(&d.s))
            hurt(&d.s, d.lord, d.hero, 50);
        assert_near(now(&d.s) - began, 2, 0.1);
        assert_near(info(&d.s, d.lord).health, threshold, 0);
        assert_false(info(&d.s, d.lord).is_invulnerable);
    }
    close_scene(&d.s);
}

TEST(a_death_during_a_transition_leaves_nothing_behind)
{
    for (int seed = 1; seed <= SEEDS; seed++) {
        duel d = open_duel(seed);
        hurt(&d.s, d.lord, d.hero, 400);
        run_for(&d.s, 0.35 * (seed - 1));
        assert_named(info(&d.s, d.lord).state, "transition");
        assert_ok(seed % 2 ? foe_actor_kill(d.s.world, d.lord)
                           : foe_actor_set_vital(d.s.world, d.lord, foe_name_of("health"), 0));
        run_for(&d.s, 5);

        foe_actor_info body = info(&d.s, d.lord);
        assert_named(body.state, "dead");
        assert_false(body.is_invulnerable || body.is_facing_locked);
        assert_int_equal(body.phase, 1);
        assert_int_equal(foe_actor_runs(d.s.world, d.lord, NULL, 0), 0);
        assert_int_equal(foe_actor_windows(d.s.world, d.lord, NULL, 0), 0);
        assert_int_equal(count_events(&d.s, FOE_EVENT_DEATH, d.lord), 1);
        assert_int_equal(count_events(&d.s, FOE_EVENT_ABILITY_START, d.lord), 1);
        assert_int_equal(last_event(&d.s, FOE_EVENT_ABILITY_END, d.lord).ability_end.reason, FOE_ABILITY_INTERRUPTED);

        assert_ok(foe_actor_revive(d.s.world, d.lord, NULL));
        assert_int_equal(info(&d.s, d.lord).phase, 0);
        run_until(&d.s, FOE_EVENT_DAMAGE, d.hero, 8);
        close_scene(&d.s);
    }
}

/// The mean time from the end of one attack to the start of the next.
static double mean_pause(const scene* s, foe_actor actor)
{
    double total = 0;
    double ended = -1;
    int count = 0;
    for (int i = 0; i < s->log_count; i++) {
        const foe_event* event = &s->log[i];
        if (event->actor == actor && event->kind == FOE_EVENT_ABILITY_END) ended = event->time;
        if (event->actor != actor || event->kind != FOE_EVENT_ABILITY_START || ended < 0) continue;
        total += event->time - ended;
        count++;
    }
    return total / count;
}

TEST(each_phase_has_new_abilities_and_a_bolder_temper)
{
    static const struct {
        const char* name;
        bool is_used[3];
    } moves[] = {{"lord_cleave", {1, 1, 1}}, {"lord_slam", {1, 1, 1}}, {"lord_flames", {0, 1, 1}},
                 {"lord_pyre", {0, 1, 0}},   {"lord_leap", {0, 0, 1}}, {"lord_whirlwind", {0, 0, 1}}};
    for (int seed = 1; seed <= 3; seed++) {
        duel d = open_duel(seed);
        double pauses[3];
        for (int phase = 0; phase < 3; phase++) {
            clear_log(&d.s);
            for (int bout = 0; bout < 10; bout++) {
                order_to(&d.s, d.hero, bout % 2 ? 40 : 60, 50, 6);
                run_for(&d.s, 12);
            }
            for (size_t i = 0; i < sizeof moves / sizeof *moves; i++)
                assert_int_equal(count_starts(&d.s, moves[i].name) > 0, moves[i].is_used[phase]);
            pauses[phase] = mean_pause(&d.s, d.lord);
            assert_int_equal(count_events(&d.s, FOE_EVENT_TOKENS, d.hero), 0);
            hurt(&d.s, d.lord, d.hero, 345);
        }
        print_message("mean pause by phase: %.2f, %.2f, %.2f s\n", pauses[0], pauses[1], pauses[2]);
        assert_true(pauses[1] < 0.85 * pauses[0] && pauses[2] < 0.85 * pauses[1]);
        close_scene(&d.s);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            one_hit_from_full_health_to_a_tenth_enters_both_later_phases_in_order_and_plays_one_transition),
        cmocka_unit_test(a_killing_hit_enters_no_phase),
        cmocka_unit_test(the_phases_begin_at_their_thresholds_and_no_blow_lands_during_a_transition),
        cmocka_unit_test(a_death_during_a_transition_leaves_nothing_behind),
        cmocka_unit_test(each_phase_has_new_abilities_and_a_bolder_temper),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
