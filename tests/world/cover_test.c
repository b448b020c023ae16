// Agents who take cover: a bot under fire, one who peeks, and the scared.
#include "world/tactics.h"

#ifdef NDEBUG
enum { LAYOUTS = 200 };
#else
enum { LAYOUTS = 20 };
#endif
enum { MOST_BOXES = 6 };

#define BOT "types: {bot: {extends: arena_bot, idle: {mode: stationary}}}\n"
#define BODY_RADIUS 0.4F

static const foe_vec3 shooter_at = {50, 0, 50};

typedef struct layout {
    foe_box boxes[MOST_BOXES];
    int count;
    foe_vec3 bot;
} layout;

static bool has_room(const layout* self, foe_vec3 point)
{
    for (const foe_box* box = self->boxes; box != self->boxes + self->count; box++) {
        float x = fmaxf(box->min.x - point.x, point.x - box->max.x);
        if (fmaxf(x, fmaxf(box->min.z - point.z, point.z - box->max.z)) < BODY_RADIUS + 0.1F) return false;
    }
    return true;
}

/// Walls and blocks, one in four too low to hide behind, with the bot in plain sight of the shooter.
static layout draw_layout(uint64_t dice)
{
    layout drawn;
    do {
        drawn.count = (int)draw(&dice, 1, MOST_BOXES + 1);
        for (foe_box* box = drawn.boxes; box != drawn.boxes + drawn.count; box++) {
            box->min = (foe_vec3){draw(&dice, 34, 62), 0, 0};
            box->min.z = draw(&dice, 34, 62);
            box->max.x = box->min.x + draw(&dice, 0.4F, 5);
            box->max.z = box->min.z + draw(&dice, 0.4F, 5);
            box->max.y = draw(&dice, 0, 4) < 1 ? 1.1F : 3;
        }
        float bearing = draw(&dice, 0, 6.28F);
        float distance = draw(&dice, 4, 18);
        drawn.bot = (foe_vec3){50 + distance * cosf(bearing), 0, 50 + distance * sinf(bearing)};
    } while (!has_room(&drawn, shooter_at) || !has_room(&drawn, drawn.bot) ||
             is_screened(drawn.boxes, drawn.count, shooter_at, drawn.bot));
    return drawn;
}

/// Whether `cover` has a point that passes, as it is specified.
static bool grid_holds_cover(const foe_level* level, const layout* drawn)
{
    foe_vec3 bot = drawn->bot;
    for (int z = -3; z <= 3; z++) {
        for (int x = -3; x <= 3; x++) {
            foe_vec3 point = {50 + 2.5F * (float)x, 0, 50 + 2.5F * (float)z};
            if (has_room(drawn, point) && flat_gap(point, bot) >= 3.5F && flat_gap(point, shooter_at) >= 3 &&
                is_screened(drawn->boxes, drawn->count, shooter_at, point) &&
                foe_level_reachable(level, BODY_RADIUS, bot, point))
                return true;
        }
    }
    return false;
}

/// It is shot at for as long as it can be seen.
static void hide_heal_and_return(scene* s, const layout* drawn, foe_actor bot, foe_actor shooter)
{
    double start = now(s);
    while (info(s, bot).health < 0.8F * info(s, bot).max_health) {
        float before = info(s, bot).health;
        bool is_hidden = is_screened(drawn->boxes, drawn->count, shooter_at, pose(s, bot).position);
        if (!is_hidden) hurt(s, bot, shooter, 0.05F);
        step(s);
        if (info(s, bot).health > before && !is_hidden) fail_msg("with seed %d it heals in the open", (int)s->def.seed);
        if (now(s) > start + 20) fail_msg("with seed %d it does not heal", (int)s->def.seed);
    }
    assert_true(is_screened(drawn->boxes, drawn->count, shooter_at, pose(s, bot).position));
    assert_near(speed_of(s, bot), 0, 0);

    clear_log(s);
    for (start = now(s); damage_taken(s, shooter) == 0; step(s)) {
        if (now(s) > start + 12) fail_msg("with seed %d it does not return", (int)s->def.seed);
    }
}

TEST(a_bot_under_fire_hides_whenever_the_grid_holds_cover_heals_there_and_returns)
{
    int hidden = 0;
    for (int seed = 0; seed < LAYOUTS; seed++) {
        layout drawn = draw_layout((uint64_t)seed * 7919);
        foe_level_def def;
        foe_level_def_init(&def, sizeof def);
        foe_level* level = NULL;
        assert_ok(foe_level_from_boxes(&def, 100, 100, drawn.boxes, drawn.count, &level, NULL));
        if (grid_holds_cover(level, &drawn)) {
            const char* yaml = seed % 2 ? BOT : "types: {bot: {extends: arena_bot, loadouts: [marksman_kit]}}";
            scene s = open_scene((scene_def){yaml, .level = level, .seed = (uint64_t)seed});
            foe_actor shooter = spawn(&s, "dummy", 50, 50);
            foe_actor bot = spawn(&s, "bot", drawn.bot.x, drawn.bot.z);
            hurt(&s, bot, shooter, 0.7F * info(&s, bot).max_health);
            hide_heal_and_return(&s, &drawn, bot, shooter);
            close_scene(&s);
            hidden++;
        }
        foe_level_release(level);
    }
    print_message("%d of %d layouts held cover\n", hidden, LAYOUTS);
    assert_true(hidden > LAYOUTS / 5);
}

TEST(four_bots_take_four_spots)
{
    const foe_box wall[] = {{{53, 0, 44}, {54, 3, 56}}};
    for (uint64_t seed = 0; seed < 10; seed++) {
        scene s = open_scene((scene_def){BOT, wall, 1, .seed = seed});
        foe_actor shooter = spawn(&s, "dummy", 50, 50);
        foe_actor bots[4];
        for (int i = 0; i < 4; i++) {
            bots[i] = spawn(&s, "bot", 46 + (float)i, 55 + 0.7F * (float)seed);
            assert_ok(foe_actor_equip(s.world, bots[i], foe_name_of("self_heal_power"), false));
            assert_ok(foe_actor_equip(s.world, bots[i], foe_name_of("team_heal_power"), false));
            hurt(&s, bots[i], shooter, 130);
        }
        run_for(&s, 7);
        foe_vec3 spots[4];
        for (int i = 0; i < 4; i++) {
            assert_true(foe_spot_read(s.world, bots[i], &spots[i]));
            assert_between(flat_gap(spots[i], pose(&s, bots[i]).position), 0, 0.5);
            assert_true(is_screened(wall, 1, shooter_at, pose(&s, bots[i]).position));
            for (int j = 0; j < i; j++) assert_between(flat_gap(spots[i], spots[j]), 1.5, 100);
        }
        close_scene(&s);
    }
}

TEST(a_body_on_or_beside_its_spot_does_not_keep_an_agent_shuffling)
{
    scene s = open_scene((scene_def){
        .yaml = "queries: {here: {points: {ring: {radius: 0, count: 1}, around: place}}}\n"
                "types: {walker: {brain: walk}}\n"
                "brains: {walk: {sequence: [{force: success, take_spot: {query: here, place: [50, 0, 50]}}, "
                "{cue: done}, {wait: forever}]}}"});
    for (int i = 0; i < 40; i++) {
        foe_actor post =
            spawn(&s, "post", 50 + 0.025F * (float)i * cosf((float)i), 50 + 0.025F * (float)i * sinf((float)i));
        foe_actor walker = spawn(&s, "walker", 54, 50);
        run_until(&s, FOE_EVENT_CUE, walker, 3.5);
        assert_ok(foe_actor_despawn(s.world, post));
        assert_ok(foe_actor_despawn(s.world, walker));
    }
    close_scene(&s);
}

TEST(a_bot_with_no_cover_fights_on)
{
    scene s = open_scene((scene_def){.yaml = BOT});
    foe_actor shooter = spawn(&s, "dummy", 50, 50);
    foe_actor bot = spawn(&s, "bot", 58, 50);
    hurt(&s, bot, shooter, 100);
    run_for(&s, 4);
    assert_in_range(count_queries(&s, bot, "cover"), 1, 2);
    assert_true(damage_taken(&s, shooter) > 30);
    close_scene(&s);
}

TEST(an_agent_peeks_from_cover_on_a_timer_and_keeps_its_spot_meanwhile)
{
    const foe_box pillar[] = {{{55, 0, 49}, {56, 3, 51}}};
    scene s = open_scene((scene_def){"types: {peeker: {extends: ranged_cultist, subtrees: {fight: peeker}}}\n"
                                     "brains: {peeker: {subtree: {brain: peek_from_cover, "
                                     "keys: {hide_time: 2, peek_time: 1, peeks: 9}}}}",
                                     pillar, 1, .seed = 0});
    spawn(&s, "dummy", 50, 50);
    foe_actor agent = spawn(&s, "peeker", 60, 55);
    run_for(&s, 2);
    foe_vec3 spot;
    assert_true(foe_spot_read(s.world, agent, &spot));
    int peeks = 0;
    int hidden_steps = 0;
    bool was_hidden = true;
    for (int i = 0; i < 600; i++, step(&s)) {
        bool is_hidden = is_screened(pillar, 1, shooter_at, pose(&s, agent).position);
        peeks += was_hidden && !is_hidden;
        hidden_steps += was_hidden = is_hidden;
        assert_true(foe_spot_read(s.world, agent, NULL));
        assert_between(distance_to(&s, agent, spot.x, spot.z), 0, 3.1);
    }
    assert_in_range(peeks, 4, 6);
    assert_in_range(hidden_steps, 330, 460);
    close_scene(&s);
}

TEST(the_scared_run_for_cover_when_told_or_badly_hurt_and_again_when_they_are_found)
{
    const foe_box walls[] = {{{60, 0, 52}, {61, 3, 56}}, {{56, 0, 44}, {60, 3, 45}}};
    for (int is_told = 0; is_told < 2; is_told++) {
        scene s =
            open_scene((scene_def){"types: {sentry: {fear: {health_below: 0.3, time: 20}}}", walls, 2, .seed = 0});
        foe_actor hero = spawn(&s, "dummy", 50, 50);
        foe_actor agent = spawn(&s, "sentry", 56, 50);
        if (is_told) assert_ok(foe_actor_scare(s.world, agent, shooter_at, 20));
        if (!is_told) hurt(&s, agent, hero, 75);
        run_for(&s, 4);
        assert_named(info(&s, agent).state, "scared");
        assert_near(speed_of(&s, agent), 0, 0);
        foe_vec3 first = pose(&s, agent).position;
        assert_true(is_screened(walls, 2, shooter_at, first));

        teleport(&s, hero, first.x + 4, first.z);
        run_for(&s, 5);
        assert_true(is_screened(walls, 2, pose(&s, hero).position, pose(&s, agent).position));
        assert_int_equal(count_events(&s, FOE_EVENT_ABILITY_START, agent), 0);
        close_scene(&s);
    }
}

TEST(stock_brains_ask_nothing_while_they_are_calm)
{
    scene s = open_scene((scene_def){0});
    foe_volume_def totem = volume_at(60, 60, 2);
    totem.weight = 1;
    totem.tag = "totem.damage";
    assert_ok(foe_volume_create(s.world, &totem, NULL));
    const char* const types[] = {"arena_bot", "healer_companion", "auto_turret", "healing_turret", "melee_cultist"};
    for (int i = 0; i < 5; i++) spawn(&s, types[i], 50, 44 + 3 * (float)i);
    run_for(&s, 30);
    assert_int_equal(count_events(&s, FOE_EVENT_QUERY, 0), 0);
    close_scene(&s);
}

TEST(a_bot_that_sees_its_target_from_few_places_takes_cover)
{
    scene s = open_scene((scene_def){BOT, BOXES({{42, 0, 0}, {43, 3, 49}}, {{42, 0, 51}, {43, 3, 100}})});
    spawn(&s, "dummy", 38, 50);
    foe_actor bot = spawn(&s, "bot", 49, 50);
    foe_query_event engage = run_until(&s, FOE_EVENT_QUERY, bot, 2).query;
    assert_named(engage.query, "engage");
    assert_false(engage.is_found);
    run_for(&s, 0.5);
    assert_int_equal(count_queries(&s, bot, "cover") + count_queries(&s, bot, "refuge"), 1);
    assert_true(foe_spot_read(s.world, bot, NULL));
    close_scene(&s);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bot_under_fire_hides_whenever_the_grid_holds_cover_heals_there_and_returns),
        cmocka_unit_test(four_bots_take_four_spots),
        cmocka_unit_test(a_body_on_or_beside_its_spot_does_not_keep_an_agent_shuffling),
        cmocka_unit_test(a_bot_with_no_cover_fights_on),
        cmocka_unit_test(an_agent_peeks_from_cover_on_a_timer_and_keeps_its_spot_meanwhile),
        cmocka_unit_test(the_scared_run_for_cover_when_told_or_badly_hurt_and_again_when_they_are_found),
        cmocka_unit_test(stock_brains_ask_nothing_while_they_are_calm),
        cmocka_unit_test(a_bot_that_sees_its_target_from_few_places_takes_cover),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
