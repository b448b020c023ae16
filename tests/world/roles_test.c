#include "world/fighting.h"

#define SOLDIER                                                                                                        \
    "loadouts: {dagger: {tags: [weapon.dagger]}}\n"                                                                    \
    "abilities: {stab: {extends: cultist_slash, weight: 0}, duck: {kind: reaction, active: 0.2}}\n"                    \
    "types:\n"                                                                                                         \
    "  soldier:\n"                                                                                                     \
    "    extends: watcher\n"                                                                                           \
    "    sight: {half_angle: 180}\n"                                                                                   \
    "    roles:\n"                                                                                                     \
    "      attacker: {}\n"                                                                                             \
    "      flanker: {abilities: [stab, duck], loadouts: [dagger], reactions: [{use: duck}], speed: {run: 7},\n"        \
    "                combat: {strafe_side: behind, strafe_radius: 3}}\n"                                               \
    "      supporter: {}\n"                                                                                            \
    "      leader: {tags: [rank.leader]}\n"

typedef struct squad {
    scene scene;
    foe_actor hero, soldiers[9];
} squad;

/// Each stands a metre farther from the hero than the last.
static squad open_squad(const char* yaml)
{
    squad self = {.scene = open_scene((scene_def){.yaml = yaml})};
    self.hero = spawn(&self.scene, "dummy", 50, 50);
    for (int i = 0; i < 9; i++) self.soldiers[i] = spawn(&self.scene, "soldier", 56 + (float)i, 50);
    run_for(&self.scene, 0.5);
    return self;
}

/// The first letter of each one's role, or a dash.
static const char* roles_of(const squad* self)
{
    static char letters[10];
    for (int i = 0; i < 9; i++) {
        foe_name role = info(&self->scene, self->soldiers[i]).role;
        letters[i] = *(role ? foe_catalogue_text(self->scene.catalogue, role) : "-");
    }
    return letters;
}

static int count_of(const char* letters, char role)
{
    int count = 0;
    for (; *letters; letters++) count += *letters == role;
    return count;
}

static void assert_full_cast(const squad* self, int waiters)
{
    const char* letters = roles_of(self);
    if (count_of(letters, 'a') != 3 || count_of(letters, 'f') != 2 || count_of(letters, 's') != 2 ||
        count_of(letters, 'w') != waiters)
        fail_msg("the roles are %s", letters);
}

TEST(a_target_has_three_attackers_two_flankers_and_two_supporters_and_the_rest_wait)
{
    squad q = open_squad(SOLDIER);
    assert_full_cast(&q, 2);
    for (int i = 0; i < 9; i++) assert_int_equal(last_event(&q.scene, FOE_EVENT_ROLE, q.soldiers[i]).role.from, 0);
    close_scene(&q.scene);
}

TEST(roles_are_dealt_again_by_fitness_and_a_holder_is_favoured)
{
    squad q = open_squad(SOLDIER);
    run_for(&q.scene, 40);
    char settled[10];
    memcpy(settled, roles_of(&q), sizeof settled);
    assert_int_equal(settled[0], 'a');

    // A waiter who is a little nearer than every holder takes nothing. One who is much nearer does.
    int waiter = (int)(strchr(settled, 'w') - settled);
    teleport(&q.scene, q.soldiers[waiter], 50, 61);
    run_for(&q.scene, 17);
    assert_string_equal(roles_of(&q), settled);
    teleport(&q.scene, q.soldiers[waiter], 50, 52);
    run_for(&q.scene, 8.2);
    assert_int_equal(roles_of(&q)[waiter], 'a');
    assert_full_cast(&q, 2);
    close_scene(&q.scene);
}

TEST(a_roles_fitness_and_scorers_outweigh_nearness)
{
    squad q = open_squad(SOLDIER "  keen: {extends: soldier, roles: {attacker: {fitness: 10}}}\n"
                                 "  shy: {extends: soldier, roles: {attacker: {scorers: [{factor: 0.1}]}}}\n");
    foe_actor far = spawn(&q.scene, "keen", 50, 68);
    foe_actor near = spawn(&q.scene, "shy", 50, 52);
    run_for(&q.scene, 9);
    assert_named(info(&q.scene, far).role, "attacker");
    assert_named(info(&q.scene, near).role, "flanker");
    close_scene(&q.scene);
}

TEST(the_dead_give_up_their_roles_at_once_and_all_do_when_the_fight_ends)
{
    squad q = open_squad(SOLDIER);
    assert_ok(foe_actor_kill(q.scene.world, q.soldiers[strchr(roles_of(&q), 'a') - roles_of(&q)]));
    run_for(&q.scene, 0.2);
    assert_full_cast(&q, 1);
    assert_ok(foe_actor_despawn(q.scene.world, q.hero));
    run_for(&q.scene, 0.2);
    assert_string_equal(roles_of(&q), "---------");
    close_scene(&q.scene);
}

TEST(a_role_swaps_abilities_reactions_weapon_and_movement)
{
    squad q = open_squad(SOLDIER);
    scene* s = &q.scene;
    foe_actor flanker = q.soldiers[strchr(roles_of(&q), 'f') - roles_of(&q)];
    for (int is_flanker = 1; is_flanker >= 0; is_flanker--) {
        assert_int_equal(foe_actor_has_tag(s->world, flanker, foe_name_of("weapon.dagger")), is_flanker);
        assert_int_equal(foe_ability_ready_in(s->world, flanker, foe_name_of("stab")) >= 0, is_flanker);
        assert_near(setting_of(s, flanker, "speed.run"), is_flanker ? 7 : 4, 0);
        assert_near(setting_of(s, flanker, "combat.strafe_radius"), is_flanker ? 3 : 5, 0);
        clear_log(s);
        assert_ok(foe_actor_telegraph(s->world, q.hero, flanker, NULL, 1));
        run_for(s, 2);
        assert_int_equal(count_starts(s, flanker, "duck"), is_flanker);
        assert_ok(foe_actor_set_role(s->world, flanker, foe_name_of("leader")));
    }
    close_scene(s);
}

TEST(a_local_role_takes_no_slot_and_a_type_without_roles_takes_no_part)
{
    squad q = open_squad(SOLDIER);
    foe_actor outsider = spawn(&q.scene, "watcher", 53, 50);
    assert_ok(foe_actor_set_role(q.scene.world, q.soldiers[0], foe_name_of("attacker")));
    assert_int_equal(foe_actor_set_role(q.scene.world, outsider, foe_name_of("attacker")), FOE_UNKNOWN_NAME);
    run_for(&q.scene, 0.3);
    assert_int_equal(count_of(roles_of(&q), 'a'), 4);
    assert_int_equal(info(&q.scene, outsider).role, 0);
    assert_ok(foe_actor_set_role(q.scene.world, q.soldiers[0], 0));
    run_for(&q.scene, 0.3);
    assert_full_cast(&q, 2);
    close_scene(&q.scene);
}

TEST(a_type_can_name_a_local_role_that_it_always_has)
{
    squad q = open_squad(SOLDIER "  captain: {extends: soldier, role: flanker}\n");
    foe_actor captain = spawn(&q.scene, "captain", 50, 53);
    assert_named(run_until(&q.scene, FOE_EVENT_ROLE, captain, 0.2).role.to, "flanker");
    run_for(&q.scene, 9);
    assert_near(setting_of(&q.scene, captain, "speed.run"), 7, 0);
    assert_full_cast(&q, 2);
    close_scene(&q.scene);
}

TEST(a_setting_on_the_agent_beats_its_role)
{
    squad q = open_squad(SOLDIER);
    foe_actor soldier = q.soldiers[0];
    set_number(&q.scene, soldier, "speed.run", 2);
    assert_ok(foe_actor_set_role(q.scene.world, soldier, foe_name_of("flanker")));
    assert_near(setting_of(&q.scene, soldier, "speed.run"), 2, 0);
    assert_near(setting_of(&q.scene, soldier, "combat.strafe_radius"), 3, 0);
    close_scene(&q.scene);
}

TEST(leaving_a_role_does_not_take_away_a_loadout_of_the_types_own)
{
    scene s = open_scene((scene_def){
        .yaml = "loadouts: {axe: {tags: [weapon.axe]}}\n"
                "types: {axeman: {extends: sentry, loadouts: [axe], roles: {attacker: {loadouts: [axe]}}}}"});
    foe_actor hero = spawn(&s, "dummy", 45, 50);
    foe_actor foe = spawn(&s, "axeman", 50, 50);
    run_until(&s, FOE_EVENT_ROLE, foe, 1);
    assert_ok(foe_actor_despawn(s.world, hero));
    run_until(&s, FOE_EVENT_ROLE, foe, 1);
    assert_true(foe_actor_has_tag(s.world, foe, foe_name_of("weapon.axe")));
    close_scene(&s);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_target_has_three_attackers_two_flankers_and_two_supporters_and_the_rest_wait),
        cmocka_unit_test(roles_are_dealt_again_by_fitness_and_a_holder_is_favoured),
        cmocka_unit_test(a_roles_fitness_and_scorers_outweigh_nearness),
        cmocka_unit_test(the_dead_give_up_their_roles_at_once_and_all_do_when_the_fight_ends),
        cmocka_unit_test(a_role_swaps_abilities_reactions_weapon_and_movement),
        cmocka_unit_test(a_local_role_takes_no_slot_and_a_type_without_roles_takes_no_part),
        cmocka_unit_test(a_type_can_name_a_local_role_that_it_always_has),
        cmocka_unit_test(a_setting_on_the_agent_beats_its_role),
        cmocka_unit_test(leaving_a_role_does_not_take_away_a_loadout_of_the_types_own),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
