// No cheating: where a silent player goes, unseen, changes nothing that any enemy does.
#include "world/scene.h"

enum { ENEMIES = 36 };

static uint32_t draw(uint64_t* state, uint32_t limit)
{
    *state = *state * 6364136223846793005U + 1442695040888963407U;
    return (uint32_t)(*state >> 33) % limit;
}

static void forbid_hibernation(foe_world_def* def)
{
    def->hibernates = false;
}

typedef struct town {
    scene scene;
    foe_actor hero, others[ENEMIES];
} town;

/// North of z = 60 is a maze of walls, whose way in is far to the east. The enemies and their prey start south of it.
static town open_town(uint64_t seed, void (*adjust)(foe_world_def* def))
{
    static const char* const types[] = {"melee_cultist", "ranged_cultist", "warden",   "ghoul",       "civilian",
                                        "civilian",      "deer",           "civilian", "tower_archer"};
    town self = {open_scene((scene_def){
                     "types: {ghost: {extends: dummy, footsteps: {enabled: false}}, civilian: {health: 200},\n"
                     "        warden: {call_out: {range: 20}, death: {removes: false}}}",
                     BOXES({{0, 0, 60}, {85, 3, 61}}, {{20, 0, 61}, {21, 3, 90}}, {{50, 0, 70}, {51, 3, 100}},
                           {{35, 0, 40}, {36, 3, 52}}, {{50, 0, 45}, {60, 3, 46}}),
                     .seed = seed, .adjust = adjust}),
                 .hero = 0};
    self.hero = spawn(&self.scene, "ghost", 45, 50);
    for (int i = 0; i < ENEMIES; i++) {
        float x = 25 + (float)draw(&seed, 400) / 10;
        self.others[i] = spawn(&self.scene, types[i % 9], x, 32 + (float)draw(&seed, 270) / 10);
    }
    return self;
}

static bool is_noticed(const town* self)
{
    for (int i = 0; i < ENEMIES; i++) {
        foe_awareness awareness = awareness_of(&self->scene, self->others[i], self->hero);
        if (awareness == FOE_AWARENESS_SUSPICIOUS || awareness == FOE_AWARENESS_DETECTED) return true;
        if (distance_between(&self->scene, self->others[i], self->hero) < 2.7F) return true; // It has to avoid him.
    }
    return false;
}

static void assert_alike(const town* one, const town* other)
{
    for (int i = 0; i < ENEMIES; i++) {
        foe_pose poses[] = {pose(&one->scene, one->others[i]), pose(&other->scene, other->others[i])};
        assert_memory_equal(&poses[0], &poses[1], sizeof poses[0]);
        foe_actor_info infos[] = {info(&one->scene, one->others[i]), info(&other->scene, other->others[i])};
        assert_true(infos[0].state == infos[1].state && infos[0].target == infos[1].target &&
                    infos[0].health == infos[1].health && infos[0].ability_run == infos[1].ability_run);
    }
}

TEST(where_a_silent_unseen_player_goes_changes_nothing)
{
    int compared = 0;
    for (uint64_t seed = 1; seed <= 12; seed++) {
        town towns[] = {open_town(seed, forbid_hibernation), open_town(seed, forbid_hibernation)};
        uint64_t dice = seed;
        for (int t = 0; t < 2; t++) {
            // He is seen and hunted first, so that there is something to cheat for.
            run_for(&towns[t].scene, 3);
            teleport(&towns[t].scene, towns[t].hero, 40, 65);
            run_for(&towns[t].scene, 0.2);
        }
        for (int n = 0; n < 25 * 30 && !is_noticed(&towns[0]) && !is_noticed(&towns[1]); n++, compared++) {
            assert_alike(&towns[0], &towns[1]);
            for (int t = 0; t < 2; t++) {
                float x = 22 + (float)draw(&dice, 28);
                float z = 63.5F + (float)draw(&dice, 20);
                if (n % 45 == 0 && draw(&dice, 3) == 0) teleport(&towns[t].scene, towns[t].hero, x, z);
                if (n % 45 == 0) crouch(&towns[t].scene, towns[t].hero, draw(&dice, 2));
                if (n % 45 == 1) order_to(&towns[t].scene, towns[t].hero, x, z, 1 + (float)draw(&dice, 20));
                step(&towns[t].scene);
            }
        }
        for (int t = 0; t < 2; t++) close_scene(&towns[t].scene);
    }
    print_message("%d steps compared\n", compared);
    assert_in_range(compared, 7000, 9000);
}

static void cast_on_level(void* level, const foe_ray* rays, float* fractions, int count)
{
    for (int i = 0; i < count; i++) fractions[i] = foe_level_cast_ray(level, rays[i].from, rays[i].to);
}

static void let_the_game_cast(foe_world_def* def)
{
    def->cast_rays = cast_on_level;
    def->context = def->level;
}

TEST(a_games_rays_and_the_levels_give_the_same_fight)
{
    for (uint64_t seed = 1; seed <= 4; seed++) {
        town towns[] = {open_town(seed, NULL), open_town(seed, let_the_game_cast)};
        for (int t = 0; t < 2; t++) {
            spawn(&towns[t].scene, "artillery", 20, 30);
            order_to(&towns[t].scene, spawn(&towns[t].scene, "dummy", 30, 45), 70, 50, 2);
            run_for(&towns[t].scene, 20);
        }
        assert_in_range(count_events(&towns[0].scene, FOE_EVENT_DAMAGE, 0), 30, 1000);
        assert_int_equal(foe_world_hash(towns[0].scene.world), foe_world_hash(towns[1].scene.world));
        for (int t = 0; t < 2; t++) close_scene(&towns[t].scene);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(where_a_silent_unseen_player_goes_changes_nothing),
        cmocka_unit_test(a_games_rays_and_the_levels_give_the_same_fight),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
