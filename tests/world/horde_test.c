// What only a large world does differently, and the profile of a step.
#include "dice.h"
#include "world/scene.h"

enum { HORDE = 3000, PLAYERS = 25 };

static void make_room(foe_world_def* def)
{
    def->max_actors = HORDE + PLAYERS;
}

static foe_profile profile_of(const scene* self)
{
    foe_profile profile;
    assert_ok(foe_world_read_profile(self->world, &profile, sizeof profile));
    return profile;
}

/// In ranks, with their backs to the players, who stand behind a wall.
static scene open_camp(foe_actor* agents, foe_actor* player)
{
    scene self = open_scene((scene_def){"types: {sentry: {hibernation: {enabled: false}, call_out: {range: 0}}}",
                                        BOXES({{0, 0, 90}, {100, 3, 91}}), .adjust = make_room});
    *player = spawn(&self, "dummy", 50, 95);
    for (int i = 0; i < HORDE; i++) {
        int rank = i / 60;
        agents[i] = spawn(&self, "sentry", 5 + 1.5F * (float)(i % 60), 5 + 1.5F * (float)rank);
    }
    assert_ok(foe_world_set_profiling(self.world, true));
    run_for(&self, 0.2);
    return self;
}

TEST(a_horde_thinks_evenly_and_each_once_in_a_tenth_of_a_second)
{
    static foe_actor agents[HORDE];
    foe_actor player = 0;
    scene self = open_camp(agents, &player);
    int thinks = 0;
    for (int i = 0; i < 3; i++) {
        step(&self);
        assert_near(profile_of(&self).thinks, HORDE / 3.0, 0.02 * HORDE);
        thinks += profile_of(&self).thinks;
    }
    assert_int_equal(thinks, HORDE);
    close_scene(&self);
}

TEST(a_horde_that_is_alerted_at_once_answers_within_a_tenth_of_a_second_but_not_in_one_step)
{
    static foe_actor agents[HORDE];
    foe_actor player = 0;
    scene self = open_camp(agents, &player);
    for (int i = 0; i < HORDE; i++)
        assert_ok(foe_actor_alert(self.world, agents[i], FOE_RESPONSE_ENGAGE, player, (foe_vec3){50, 0, 95}));
    for (int i = 0; i < 3; i++) {
        step(&self);
        assert_between(profile_of(&self).thinks, 0.3 * HORDE, 0.45 * HORDE);
    }
    assert_int_equal(foe_actor_hunters(self.world, player, NULL, 0), HORDE);
    close_scene(&self);
}

TEST(a_horde_that_is_hurt_at_once_thinks_at_once)
{
    static foe_actor agents[HORDE];
    foe_actor player = 0;
    scene self = open_camp(agents, &player);
    for (int i = 0; i < HORDE; i++) hurt(&self, agents[i], player, 1);
    step(&self);
    assert_int_equal(foe_actor_hunters(self.world, player, NULL, 0), HORDE);
    close_scene(&self);
}

static void answer_from_level(void* level, const foe_ray* rays, float* fractions, int count)
{
    for (int i = 0; i < count; i++) fractions[i] = foe_level_cast_ray(level, rays[i].from, rays[i].to);
}

static void use_two_threads(foe_world_def* def)
{
    make_room(def);
    def->thread_count = 2;
}

static void ask_the_game(foe_world_def* def)
{
    use_two_threads(def);
    def->cast_rays = answer_from_level;
    def->context = def->level;
}

static uint64_t hash_of_brawl(void (*adjust)(foe_world_def*))
{
    scene self =
        open_scene((scene_def){BOXES({{30, 0, 30}, {32, 3, 32}}, {{60, 0, 20}, {61, 3, 70}}), .adjust = adjust});
    uint64_t dice = 1;
    for (int i = 0; i < HORDE * 2 / 3; i++) {
        float x = 1 + 98 * draw(&dice);
        spawn(&self, i < PLAYERS ? "dummy" : "melee_cultist", x, 1 + 98 * draw(&dice));
    }
    run_for(&self, 1);
    assert_true(count_events(&self, FOE_EVENT_ABILITY_START, 0) > PLAYERS);
    uint64_t hash = foe_world_hash(self.world);
    close_scene(&self);
    return hash;
}

TEST(a_horde_fights_alike_on_two_threads_and_when_the_game_answers_its_rays)
{
    uint64_t alone = hash_of_brawl(make_room);
    assert_int_equal(hash_of_brawl(use_two_threads), alone);
    assert_int_equal(hash_of_brawl(ask_the_game), alone);
}

static void remember_all(foe_world_def* def)
{
    def->max_memories = UINT8_MAX;
}

/// A look has only so many rays, so they are shown a few at a time, and then taken out of sight.
TEST(an_agent_can_fill_the_largest_memory_and_still_see_its_last_entry)
{
    enum { SHOWN = 5, GROUPS = UINT8_MAX / SHOWN };
    const char* yaml = "types: {watcher: {sight: {memory: 600}, targeting: {players_only: false}},"
                       "        prey: {extends: post, faction: players}}";
    scene self = open_scene((scene_def){yaml, .adjust = remember_all});
    foe_actor watcher = spawn(&self, "watcher", 10, 10);
    foe_actor seen[GROUPS][SHOWN];
    for (int group = 0; group < GROUPS; group++) {
        for (int i = 0; i < SHOWN; i++) seen[group][i] = spawn(&self, "prey", 4, 8 + (float)i);
        run_for(&self, 0.2);
        for (int i = 0; i < SHOWN && group + 1 < GROUPS; i++)
            teleport(&self, seen[group][i], 40 + (float)group, 80 + (float)i);
    }
    run_for(&self, 0.5);
    for (int i = 0; i < SHOWN; i++) {
        assert_int_equal(awareness_of(&self, watcher, seen[0][i]), FOE_AWARENESS_LOST);
        assert_int_equal(awareness_of(&self, watcher, seen[GROUPS - 1][i]), FOE_AWARENESS_DETECTED);
    }
    close_scene(&self);
}

static void starve_paths(foe_world_def* def)
{
    def->path_budget = 1;
}

TEST(a_profile_adds_up_counts_what_waits_and_changes_nothing)
{
    uint64_t hashes[2];
    for (int is_on = 0; is_on < 2; is_on++) {
        scene self = open_scene((scene_def){.adjust = starve_paths});
        assert_ok(foe_world_set_profiling(self.world, is_on));
        for (int i = 0; i < 5; i++) order_to(&self, spawn(&self, "sentry", 10, 10 + 2 * (float)i), 50, 50, 2);
        assert_ok(foe_world_step(self.world, 0.2));
        hashes[is_on] = foe_world_hash(self.world);

        foe_profile step;
        assert_int_equal(foe_world_read_profile(self.world, &step, sizeof step), is_on ? FOE_OK : FOE_REFUSED);
        if (is_on) {
            float stages = step.wake + step.sense + step.choose + step.think + step.query + step.path + step.move +
                           step.abilities + step.resolve + step.settle + step.publish;
            assert_true(step.total > 0);
            assert_near(stages / step.total, 1, 1e-4);
            assert_int_equal(step.awake, 5);
            assert_int_equal(step.thinks, 10);
            assert_int_equal(step.paths_waiting, 3);
            assert_int_equal(step.queries_waiting, 0);
        }
        close_scene(&self);
    }
    assert_int_equal(hashes[0], hashes[1]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_horde_thinks_evenly_and_each_once_in_a_tenth_of_a_second),
        cmocka_unit_test(a_horde_that_is_alerted_at_once_answers_within_a_tenth_of_a_second_but_not_in_one_step),
        cmocka_unit_test(a_horde_that_is_hurt_at_once_thinks_at_once),
        cmocka_unit_test(a_horde_fights_alike_on_two_threads_and_when_the_game_answers_its_rays),
        cmocka_unit_test(an_agent_can_fill_the_largest_memory_and_still_see_its_last_entry),
        cmocka_unit_test(a_profile_adds_up_counts_what_waits_and_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
