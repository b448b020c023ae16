// Sockets, windows, contacts, and the game's hooks into them.
#include "world/fighting.h"

static foe_status add_socket(scene* s, foe_actor actor, const char* name, uint64_t owner, const char* only_tag)
{
    foe_socket_def def;
    foe_socket_def_init(&def, sizeof def);
    def.name = foe_name_of(name);
    def.owner = owner;
    def.only_tag = foe_name_of(only_tag);
    return foe_socket_add(s->world, actor, &def);
}

/// Puts a socket, as a sphere at chest height, and steps.
static void move_socket(scene* s, foe_actor actor, const char* name, float x, float z)
{
    foe_socket_pose placed = {actor, foe_name_of(name), {x, 1.2F, z}, {x, 1.2F, z}, 0};
    assert_ok(foe_world_write_sockets(s->world, &placed, 1));
    step(s);
}

static foe_window_def window_of(foe_actor actor, float damage)
{
    foe_window_def def;
    foe_window_def_init(&def, sizeof def);
    def.actor = actor;
    def.damage = damage;
    return def;
}

static foe_window open_window(scene* s, foe_window_def def)
{
    foe_window id = 0;
    assert_ok(foe_window_open(s->world, &def, &id));
    return id;
}

/// A hero at (50, 50) with a socket `fist`, and a row of bodies at x = 48, from z = 48 in steps of 1.
typedef struct lineup {
    scene scene;
    foe_actor hero, row[5];
} lineup;

static lineup open_lineup(scene_def def, const char* middle_type)
{
    lineup self = {.scene = open_scene(def)};
    self.hero = spawn(&self.scene, "player", 50, 50);
    for (int i = 0; i < 5; i++) self.row[i] = spawn(&self.scene, i == 2 ? middle_type : "post", 48, 48 + (float)i);
    assert_ok(add_socket(&self.scene, self.hero, "fist", 0, NULL));
    return self;
}

/// One pass along the whole row, in a single step.
static void slash(lineup* self)
{
    move_socket(&self->scene, self->hero, "fist", 48, 47);
    move_socket(&self->scene, self->hero, "fist", 48, 53);
}

static void assert_row_lost(lineup* self, const float* amounts)
{
    for (int i = 0; i < 5; i++) assert_near(damage_taken(&self->scene, self->row[i]), amounts[i], 1e-4);
}

#define ROW_LOST(self, ...) assert_row_lost(self, (const float[]){__VA_ARGS__})

TEST(sockets_are_registered_by_name_listed_and_removed_singly_by_owner_or_all)
{
    scene s = open_scene((scene_def){0});
    foe_actor hero = spawn(&s, "player", 50, 50);
    static const char* const names[] = {"hilt", "tip", "fist", "foot", "head"};
    for (int i = 0; i < 5; i++) assert_ok(add_socket(&s, hero, names[i], i < 2 ? 77 : 0, NULL));
    assert_refused(add_socket(&s, hero, "tip", 0, NULL));
    assert_ok(add_socket(&s, spawn(&s, "post", 10, 10), "tip", 77, NULL));

    assert_ok(foe_socket_remove(s.world, hero, foe_name_of("fist")));
    assert_int_equal(foe_actor_sockets(s.world, hero, NULL, 0), 4);
    assert_ok(foe_socket_remove_owned(s.world, hero, 77));
    foe_name left[4];
    assert_int_equal(foe_actor_sockets(s.world, hero, left, 4), 2);
    assert_named(left[0], "foot");
    foe_socket_pose bad[] = {{hero, .socket = foe_name_of("tip")}, {hero, left[0], .base = {NAN, 0, 0}}};
    assert_int_equal(foe_world_write_sockets(s.world, &bad[0], 1), FOE_UNKNOWN_NAME);
    assert_invalid(foe_world_write_sockets(s.world, &bad[1], 1));
    assert_invalid(foe_socket_remove(s.world, hero, 0));
    assert_invalid(foe_socket_remove_owned(s.world, hero, 0));
    assert_ok(foe_socket_remove_all(s.world, hero));
    assert_int_equal(foe_actor_sockets(s.world, hero, NULL, 0), 0);
    assert_int_equal(foe_socket_remove_all(s.world, 0), FOE_STALE_ID);
    close_scene(&s);
}

TEST(a_fast_socket_passes_through_nobody_and_hits_each_once_in_order)
{
    lineup l = open_lineup((scene_def){0}, "post");
    foe_window window = open_window(&l.scene, window_of(l.hero, 7));
    slash(&l);
    slash(&l);
    ROW_LOST(&l, 7, 7, 7, 7, 7);
    foe_actor touched[5];
    assert_int_equal(foe_window_touched(l.scene.world, window, touched, 5), 5);
    assert_memory_equal(touched, l.row, sizeof touched);
    assert_ok(foe_window_close(l.scene.world, window));
    assert_stale(foe_window_close(l.scene.world, window));
    close_scene(&l.scene);
}

TEST(a_window_has_a_cap_an_ignore_list_and_falloff_and_negative_damage_is_the_base)
{
    lineup l = open_lineup((scene_def){.yaml = "types: {player: {damage: 16}}"}, "post");
    foe_window_def def = window_of(l.hero, -1);
    def.max_targets = 3;
    def.falloff = 0.5F;
    def.ignored[0] = l.row[1];
    open_window(&l.scene, def);
    slash(&l);
    ROW_LOST(&l, 16, 0, 8, 4, 0);
    close_scene(&l.scene);
}

TEST(a_body_is_hit_again_only_after_the_rehit_interval)
{
    lineup l = open_lineup((scene_def){0}, "post");
    foe_window_def def = window_of(l.hero, 1);
    def.rehit = 0.5F;
    open_window(&l.scene, def);
    for (int i = 0; i < 59; i++) move_socket(&l.scene, l.hero, "fist", 48, 50);
    ROW_LOST(&l, 0, 0, 4, 0, 0);
    close_scene(&l.scene);
}

TEST(a_new_window_or_a_teleport_forgets_where_the_sockets_were)
{
    lineup l = open_lineup((scene_def){0}, "post");
    foe_window first = open_window(&l.scene, window_of(l.hero, 7));
    move_socket(&l.scene, l.hero, "fist", 48, 45);
    assert_ok(foe_window_close(l.scene.world, first));
    open_window(&l.scene, window_of(l.hero, 7));
    move_socket(&l.scene, l.hero, "fist", 48, 55);
    teleport(&l.scene, l.hero, 50, 45);
    move_socket(&l.scene, l.hero, "fist", 48, 45);
    ROW_LOST(&l, 0, 0, 0, 0, 0);
    close_scene(&l.scene);
}

TEST(a_window_sweeps_only_its_sockets_and_each_socket_has_its_filter)
{
    lineup l = open_lineup((scene_def){0}, "post");
    assert_ok(add_socket(&l.scene, l.hero, "silver", 77, "undead"));
    assert_ok(foe_actor_add_tag(l.scene.world, l.row[3], "undead.ghost", 0));
    foe_window_def def = window_of(l.hero, 7);
    def.sockets[0] = foe_name_of("silver");
    def.payload = 1234;
    open_window(&l.scene, def);
    slash(&l);
    move_socket(&l.scene, l.hero, "silver", 48, 47);
    move_socket(&l.scene, l.hero, "silver", 48, 53);
    ROW_LOST(&l, 0, 0, 0, 7, 0);

    foe_hit result = last_event(&l.scene, FOE_EVENT_DAMAGE, 0).damage;
    assert_int_equal(result.source, l.hero);
    assert_int_equal(result.causer, 77);
    assert_int_equal(result.payload, 1234);
    assert_named(result.socket, "silver");
    assert_near(result.point.z, 50.6, 0.2);
    close_scene(&l.scene);
}

TEST(a_socket_passes_through_those_with_the_tag_that_it_spares)
{
    lineup l = open_lineup((scene_def){0}, "post");
    foe_socket_def steel;
    foe_socket_def_init(&steel, sizeof steel);
    steel.name = foe_name_of("steel");
    steel.never_tag = foe_name_of("undead");
    assert_ok(foe_socket_add(l.scene.world, l.hero, &steel));
    assert_ok(foe_actor_add_tag(l.scene.world, l.row[3], "undead.ghost", 0));
    open_window(&l.scene, window_of(l.hero, 7));
    move_socket(&l.scene, l.hero, "steel", 48, 47);
    move_socket(&l.scene, l.hero, "steel", 48, 53);
    ROW_LOST(&l, 7, 7, 7, 0, 7);
    close_scene(&l.scene);
}

TEST(a_window_that_names_an_ability_hits_with_its_type_and_poise)
{
    lineup l = open_lineup((scene_def){.yaml = "abilities: {brand: {hit: {type: fire, poise: 3}}}"}, "post");
    foe_window_def def = window_of(l.hero, 7);
    def.ability = foe_name_of("brand");
    open_window(&l.scene, def);
    slash(&l);
    foe_hit result = last_event(&l.scene, FOE_EVENT_DAMAGE, l.row[0]).damage;
    assert_named(result.type, "fire");
    assert_near(result.poise, 21, 1e-4);
    close_scene(&l.scene);
}

TEST(a_blade_is_a_capsule_that_replaces_an_abilitys_arc_and_walls_shield_from_it)
{
    scene s = open_scene((scene_def){BOXES({{46.4F, 0, 40}, {46.6F, 3, 60}})});
    foe_actor hero = spawn(&s, "player", 50, 50);
    foe_actor in_arc = spawn(&s, "post", 49, 51.2F);
    foe_actor on_blade = spawn(&s, "post", 47.3F, 50);
    foe_actor shielded = spawn(&s, "post", 45.7F, 50);
    assert_ok(add_socket(&s, hero, "pike", 0, NULL));
    foe_socket_pose pike = {hero, foe_name_of("pike"), {49, 1, 50}, {45, 1, 50}, 0};
    assert_ok(foe_world_write_sockets(s.world, &pike, 1));
    use(&s, hero, "sword", 0);
    run_for(&s, 1);
    assert_near(damage_taken(&s, on_blade), 25, 0);
    assert_near(damage_taken(&s, in_arc) + damage_taken(&s, shielded), 0, 0);
    close_scene(&s);
}

TEST(a_sensor_spends_nothing_an_inert_body_counts_and_scenery_stops_the_swing)
{
    static const struct {
        const char* yaml;
        foe_contact_kind kind;
        float lost[5];
    } cases[] = {
        {"types: {odd: {extends: post, body: {contact: sensor}}}", FOE_CONTACT_SENSOR, {7, 7, 0, 7, 7}},
        {"types: {odd: {extends: post, body: {contact: inert}}}", FOE_CONTACT_INERT, {7, 7, 0, 7, 0}},
        {"types: {odd: {extends: post, body: {contact: scenery}}}", FOE_CONTACT_SCENERY, {7, 7, 0, 0, 0}},
    };
    for (int i = 0; i < 3; i++) {
        lineup l = open_lineup((scene_def){.yaml = cases[i].yaml}, "odd");
        foe_window_def def = window_of(l.hero, 7);
        def.max_targets = 4;
        open_window(&l.scene, def);
        slash(&l);
        assert_row_lost(&l, cases[i].lost);
        assert_int_equal(count_events(&l.scene, FOE_EVENT_CONTACT, l.hero), 1);
        assert_int_equal(last_event(&l.scene, FOE_EVENT_CONTACT, l.hero).contact.kind, cases[i].kind);
        close_scene(&l.scene);
    }
}

TEST(a_named_part_multiplies_the_damage_and_gives_the_surface)
{
    scene s = open_scene((scene_def){.yaml = "types: {post: {body: {surface: flesh, parts: {\n"
                                             "  head: {height: [0.85, 1], multiplier: 3, surface: bone},\n"
                                             "  back: {side: back, multiplier: 2}}}}}"});
    foe_actor victim = spawn(&s, "post", 50, 50);
    foe_damage_def def = blow(victim, 0, 5);
    def.direction = (foe_vec3){1, 0, 0};
    def.point = (foe_vec3){50, 1.7F, 50};
    foe_hit result = strike(&s, def);
    assert_named(result.part, "head");
    assert_named(result.surface, "bone");
    assert_near(result.amount, 15, 1e-4);
    def.point.y = 1;
    assert_near(strike(&s, def).amount, 5, 1e-4);
    def.direction.x = -1;
    result = strike(&s, def);
    assert_named(result.surface, "flesh");
    assert_near(result.amount, 10, 1e-4);
    close_scene(&s);
}

static void ignore_the_first(void* context, foe_contact* contact)
{
    (void)context;
    if (contact->point.z < 48.45F) contact->kind = FOE_CONTACT_IGNORED;
    contact->surface = foe_name_of("mud");
}

static void double_in_mud(void* context, foe_actor victim, foe_hit* hit)
{
    (void)context, (void)victim;
    if (hit->surface == foe_name_of("mud")) hit->amount *= 2;
}

static bool spend_unless_it_killed(void* context, foe_actor victim, const foe_hit* result)
{
    (void)context, (void)victim;
    return !(result->flags & FOE_HIT_KILLED);
}

static void add_hooks(foe_world_def* def)
{
    def->classify_contact = ignore_the_first;
    def->adjust_hit = double_in_mud;
    def->spends_swing = spend_unless_it_killed;
}

TEST(hooks_filter_a_contact_change_its_damage_and_spare_the_swing_and_replay_without_the_game)
{
    lineup l =
        open_lineup((scene_def){.yaml = "types: {frail: {extends: post, health: 5}}", .adjust = add_hooks}, "frail");
    assert_ok(foe_world_record_to_memory(l.scene.world));
    foe_window_def def = window_of(l.hero, 7);
    def.max_targets = 2;
    open_window(&l.scene, def);
    for (int i = 0; i <= 4; i++) move_socket(&l.scene, l.hero, "fist", 48, 47.9F + (float)i);
    ROW_LOST(&l, 0, 14, 5, 14, 0);
    assert_replays(&l.scene);
    close_scene(&l.scene);
}

TEST(with_detection_off_only_the_games_contacts_count_and_each_once)
{
    scene s = open_scene((scene_def){0});
    foe_actor hero = spawn_for_game(&s, "player", 50, 50, FOE_GAME_FINDS_HITS);
    foe_actor near = spawn(&s, "post", 48.5F, 50);
    foe_actor far = spawn(&s, "post", 40, 50);
    foe_actor friend = spawn(&s, "player", 50, 52);
    use(&s, hero, "sword", near);
    foe_contact contact = {run_until(&s, FOE_EVENT_WINDOW, hero, 1).window.window, .victim = far};
    for (int i = 0; i < 2; i++) assert_ok(foe_window_report(s.world, &contact));
    contact.victim = friend;
    assert_ok(foe_window_report(s.world, &contact));
    run_for(&s, 1);
    contact.victim = near;
    assert_stale(foe_window_report(s.world, &contact));
    use(&s, hero, "bow", near);
    assert_near(run_until(&s, FOE_EVENT_SHOT, hero, 1).shot.damage, 20, 0);
    run_for(&s, 1);
    assert_near(damage_taken(&s, far), 25, 0);
    assert_near(damage_taken(&s, near) + damage_taken(&s, friend), 0, 0);
    close_scene(&s);
}

TEST(with_detection_off_a_socket_hits_nobody)
{
    lineup l = open_lineup((scene_def){0}, "post");
    assert_ok(foe_actor_attach(l.scene.world, l.hero, 0, FOE_GAME_FINDS_HITS));
    open_window(&l.scene, window_of(l.hero, 7));
    slash(&l);
    ROW_LOST(&l, 0, 0, 0, 0, 0);
    close_scene(&l.scene);
}

TEST(a_window_opened_by_hand_closes_by_itself)
{
    scene s = open_scene((scene_def){0});
    foe_actor hero = spawn(&s, "player", 50, 50);
    foe_window_def def = window_of(hero, 7);
    open_window(&s, def);
    run_for(&s, 30.1);
    assert_int_equal(foe_actor_windows(s.world, hero, NULL, 0), 0);
    open_window(&s, def);
    assert_ok(foe_actor_stun(s.world, hero, 1));
    assert_int_equal(foe_actor_windows(s.world, hero, NULL, 0), 0);
    assert_refused(foe_window_open(s.world, &def, NULL));
    def.damage = NAN;
    assert_invalid(foe_window_open(s.world, &def, NULL));
    close_scene(&s);
}

TEST(a_swing_at_nobody_hits_a_low_body_but_not_one_on_the_floor_below)
{
    static const struct {
        float height, lost;
    } cases[] = {{0, 25}, {-1.5F, 0}};
    for (int i = 0; i < 2; i++) {
        scene s = open_scene((scene_def){.yaml = "types: {rat: {extends: post, body: {height: 0.4}}}"});
        foe_actor hero = spawn_for_game(&s, "player", 50, 50, FOE_GAME_MOVES);
        foe_actor rat = spawn_for_game(&s, "rat", 50, 51.3F, FOE_GAME_MOVES);
        foe_pose poses[] = {{hero, .position = {50, 0, 50}, .facing = {0, 0, 1}},
                            {rat, .position = {50, cases[i].height, 51.3F}, .facing = {0, 0, 1}}};
        assert_ok(foe_world_write_poses(s.world, poses, 2));
        step(&s);
        use(&s, hero, "sword", 0);
        run_for(&s, 1);
        assert_near(damage_taken(&s, rat), cases[i].lost, 1e-4);
        close_scene(&s);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sockets_are_registered_by_name_listed_and_removed_singly_by_owner_or_all),
        cmocka_unit_test(a_fast_socket_passes_through_nobody_and_hits_each_once_in_order),
        cmocka_unit_test(a_window_has_a_cap_an_ignore_list_and_falloff_and_negative_damage_is_the_base),
        cmocka_unit_test(a_body_is_hit_again_only_after_the_rehit_interval),
        cmocka_unit_test(a_new_window_or_a_teleport_forgets_where_the_sockets_were),
        cmocka_unit_test(a_window_sweeps_only_its_sockets_and_each_socket_has_its_filter),
        cmocka_unit_test(a_socket_passes_through_those_with_the_tag_that_it_spares),
        cmocka_unit_test(a_window_that_names_an_ability_hits_with_its_type_and_poise),
        cmocka_unit_test(a_blade_is_a_capsule_that_replaces_an_abilitys_arc_and_walls_shield_from_it),
        cmocka_unit_test(a_sensor_spends_nothing_an_inert_body_counts_and_scenery_stops_the_swing),
        cmocka_unit_test(a_named_part_multiplies_the_damage_and_gives_the_surface),
        cmocka_unit_test(hooks_filter_a_contact_change_its_damage_and_spare_the_swing_and_replay_without_the_game),
        cmocka_unit_test(with_detection_off_only_the_games_contacts_count_and_each_once),
        cmocka_unit_test(with_detection_off_a_socket_hits_nobody),
        cmocka_unit_test(a_window_opened_by_hand_closes_by_itself),
        cmocka_unit_test(a_swing_at_nobody_hits_a_low_body_but_not_one_on_the_floor_below),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
