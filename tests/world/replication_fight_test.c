// Whole fights over a bad network.
#include "world/brawl.h"
#include "world/replication_rig.h"

#include <stdio.h>

enum { HEROES = 4, FOES = 48, FIGHTERS = HEROES + FOES };

typedef struct battle {
    scene scene;
    foe_actor actors[FIGHTERS]; ///< The heroes come first.
    uint64_t dice;
    int steps;
} battle;

static uint32_t roll(battle* self, uint32_t sides)
{
    self->dice = self->dice * 6364136223846793005U + 1442695040888963407U;
    return (uint32_t)(self->dice >> 33) % sides;
}

static foe_vec3 somewhere(battle* self)
{
    float x = 32 + (float)roll(self, 144) / 4;
    return (foe_vec3){x, 0, 32 + (float)roll(self, 144) / 4};
}

/// Four players against the stock bestiary, among walls and steps, at 60 steps a second.
static battle open_battle(uint64_t seed)
{
    static const char* const foes[] = {"melee_cultist", "ranged_cultist", "shield_cultist", "melee_cultist",
                                       "raid_grunt",    "warden",         "duelist",        "summoner"};
    battle self = {open_scene((scene_def){
                       "types: {hero: {extends: dummy, vitals: {stamina: {max: 50, regen: 10}}},\n"
                       "        warden: {idle: {mode: wander}, death: {removes: false}}}",
                       BOXES({{44, 0, 40}, {45, 3, 48}}, {{52, 0, 56}, {60, 3, 57}}, {{55, 0, 38}, {64, 0.3F, 46}}),
                       .rate = 60, .seed = seed}),
                   .dice = seed};
    for (int i = 0; i < FIGHTERS; i++) {
        const char* type = i < HEROES ? "hero" : foes[i % 8];
        self.actors[i] = spawn_at(&self.scene, i == HEROES ? "cult_lord" : type, somewhere(&self), (foe_vec3){1, 0, 0});
    }
    step(&self.scene);
    return self;
}

static void play_hero(battle* self, foe_actor hero)
{
    static const char* const moves[] = {"sword", "sword", "sword", "bow", "block", "dodge"};
    foe_world* world = self->scene.world;
    foe_actor hunters[8];
    int count = foe_actor_hunters(world, hero, hunters, 8);
    if (roll(self, 6) == 0) foe_actor_move_to(world, hero, somewhere(self), 0);
    if (count == 0 || roll(self, 2) == 0) return;
    foe_actor foe = hunters[roll(self, count < 8 ? (uint32_t)count : 8)];
    if (foe_ability_start(world, hero, foe_name_of(moves[roll(self, 6)]), foe, NULL) == FOE_OK)
        foe_actor_spend(world, hero, foe_name_of("stamina"), 10);
}

/// The heroes run about and fight, the boss is worn down, and the fallen rise again.
static void battle_step(battle* self)
{
    int number = ++self->steps;
    if (number % 30 < HEROES) play_hero(self, self->actors[number % 30]);
    if (number % 60 == 0) hurt(&self->scene, self->actors[HEROES], self->actors[0], 50);
    if (number % 10 == 0) foe_actor_revive(self->scene.world, self->actors[number / 10 % FIGHTERS], NULL);
    step(&self->scene);
}

typedef struct snapshot {
    foe_pose poses[128];
    int count;
} snapshot;

static snapshot take_snapshot(const scene* from)
{
    foe_actor actors[128];
    snapshot taken = {.count = foe_world_actors(from->world, actors, 128)};
    assert_in_range(taken.count, 1, 128);
    for (int i = 0; i < taken.count; i++) taken.poses[i] = pose(from, actors[i]);
    return taken;
}

static float gap(foe_vec3 a, foe_vec3 b)
{
    return hypotf(hypotf(a.x - b.x, a.y - b.y), a.z - b.z);
}

/// Agents that the client is shown, and that have gone over a centimetre since the last update.
static int count_moving(const client* watcher, const snapshot* before, const snapshot* after)
{
    int count = 0;
    for (const foe_pose* now = after->poses; now != after->poses + after->count; now++) {
        if (!info(watcher->authority, now->actor).is_agent || !foe_actor_exists(watcher->mirror.world, now->actor))
            continue;
        for (const foe_pose* then = before->poses; then != before->poses + before->count; then++)
            count += then->actor == now->actor && gap(then->position, now->position) > 0.01F;
    }
    return count;
}

static float largest_error(const client* watcher, const snapshot* truth)
{
    float largest = 0;
    for (const foe_pose* each = truth->poses; each != truth->poses + truth->count; each++) {
        if (foe_actor_exists(watcher->mirror.world, each->actor))
            largest = fmaxf(largest, gap(pose(&watcher->mirror, each->actor).position, each->position));
    }
    return largest;
}

/// Returns the bytes of all packets, lost or not, for each moving agent in an update.
static double measure(int rate, network link)
{
    enum { KEPT = 16, SECONDS = 30 };
    static snapshot history[KEPT];
    battle fight = open_battle(link.seed);
    int first_event = fight.scene.log_count;
    client watcher = open_client(&fight.scene, fight.actors[0], feed_within(150, 10), link);
    exchange(&watcher);
    history[watcher.exchanges] = take_snapshot(&fight.scene);

    int moving = 0;
    float error = 0;
    while (watcher.exchanges <= SECONDS * rate) {
        for (int i = 0; i < 60 / rate; i++) battle_step(&fight);
        exchange(&watcher);
        int update = watcher.exchanges;
        history[update % KEPT] = take_snapshot(&fight.scene);
        moving += count_moving(&watcher, &history[(update - 1) % KEPT], &history[update % KEPT]);

        // The first packets are full of the actors' arrival. After that, each brings the mirror wholly up to date.
        assert_true(update - watcher.latest < KEPT);
        if (watcher.latest > 2 * rate) error = fmaxf(error, largest_error(&watcher, &history[watcher.latest % KEPT]));
    }
    double each = (double)watcher.packet_bytes / moving;
    printf("%d Hz, %d to %d ms each way: %.1f bytes for each moving agent (%.1f moving; packets of %.0f bytes, acks of "
           "%.0f); %.0f%% lost, %.0f%% overtaken; %d events; off by at most %.2f cm\n",
           rate, link.delay * 1000 / rate, (link.delay + link.jitter) * 1000 / rate, each,
           (double)moving / watcher.exchanges, (double)watcher.packet_bytes / watcher.exchanges,
           (double)watcher.ack_bytes / watcher.exchanges, 100.0 * watcher.lost / watcher.exchanges,
           100.0 * watcher.overtaken / watcher.exchanges, watcher.mirror.log_count, 100 * (double)error);
    assert_between(error, 0, 0.01);
    assert_between(watcher.lost, 0.15 * watcher.exchanges, 0.25 * watcher.exchanges);
    assert_true(watcher.overtaken > watcher.exchanges / 20);

    settle(&watcher, 20);
    assert_all_mirrored(&watcher);
    assert_same_events(&watcher, first_event);
    assert_true(count_events(&watcher.mirror, FOE_EVENT_DAMAGE, 0) > 100);
    assert_true(count_events(&watcher.mirror, FOE_EVENT_DEATH, 0) > 0);
    assert_true(count_events(&watcher.mirror, FOE_EVENT_PHASE, 0) >= 2);
    close_client(&watcher);
    close_scene(&fight.scene);
    return each;
}

TEST(with_a_fifth_lost_clients_are_within_a_centimetre_for_16_bytes_a_moving_agent)
{
    for (uint64_t seed = 1; seed <= 2; seed++) {
        network link = {.lost = 20, .repeated = 5, .delay = 1, .jitter = 2, .packet_size = 1200, .seed = seed};
        assert_between(measure(20, link), 0, 16);
        assert_between(measure(30, link), 0, 16);
        link.delay = 3;
        link.jitter = 4;
        assert_between(measure(60, link), 0, 16);
    }
}

TEST(any_packet_that_arrives_brings_every_field_up_to_date)
{
    battle fight = open_battle(7);
    client watcher = open_client(&fight.scene, 0, feed_within(0, 0), (network){.lost = 20, .seed = 7});
    int beams = 0;
    int projectiles = 0;
    int zones = 0;
    int roles = 0;
    while (fight.steps < 1500) {
        for (int i = 0; i < 4; i++) battle_step(&fight);
        int missed = watcher.exchanges - watcher.latest;
        exchange(&watcher);
        if (watcher.latest != watcher.exchanges || missed >= 3) continue; // Then events are asked for again.
        assert_all_mirrored(&watcher);
        beams += foe_world_beams(watcher.mirror.world, NULL, 0);
        projectiles += foe_world_projectiles(watcher.mirror.world, NULL, 0);
        zones += foe_world_zones(watcher.mirror.world, NULL, 0);
        for (int i = HEROES; i < FIGHTERS; i++)
            roles +=
                foe_actor_exists(watcher.mirror.world, fight.actors[i]) && info(&watcher.mirror, fight.actors[i]).role;
    }
    assert_true(beams > 0 && projectiles > 0 && zones > 0 && roles > 0);
    close_client(&watcher);
    close_scene(&fight.scene);
}

TEST(events_come_in_order_and_once_each_through_the_smallest_packets_and_the_worst_network)
{
    brawl fight = open_brawl(3, NULL);
    step(&fight.scene);
    int first_event = fight.scene.log_count;
    network link = {.lost = 35, .repeated = 30, .delay = 2, .jitter = 3, .packet_size = FOE_MIN_PACKET_SIZE, .seed = 3};
    client watcher = open_client(&fight.scene, 0, feed_within(0, 0), link);
    for (int i = 0; i < BRAWL_STEPS; i++) {
        settle(&watcher, 3);
        brawl_step(&fight, i);
    }
    settle(&watcher, 300);
    assert_same_events(&watcher, first_event);
    assert_all_mirrored(&watcher);
    assert_true(count_events(&fight.scene, FOE_EVENT_NOISE, 0) > 0);
    assert_true(count_events(&watcher.mirror, FOE_EVENT_DESPAWN, 0) > 10);
    close_client(&watcher);
    close_scene(&fight.scene);
}

TEST(feeds_leave_the_world_as_it_would_have_been)
{
    brawl plain = open_brawl(5, NULL);
    brawl watched = open_brawl(5, NULL);
    client watcher = open_client(&watched.scene, watched.actors[1], feed_within(20, 3), (network){.lost = 20});
    for (int i = 0; i < 150; i++) {
        brawl_step(&plain, i);
        brawl_step(&watched, i);
        exchange(&watcher);
        assert_ok(foe_actor_suspicion_arcs(watched.scene.world, watched.actors[0], NULL, 0, NULL));
        assert_int_equal(foe_world_hash(watched.scene.world), foe_world_hash(plain.scene.world));
    }
    close_client(&watcher);
    close_scene(&plain.scene);
    close_scene(&watched.scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(with_a_fifth_lost_clients_are_within_a_centimetre_for_16_bytes_a_moving_agent),
        cmocka_unit_test(any_packet_that_arrives_brings_every_field_up_to_date),
        cmocka_unit_test(events_come_in_order_and_once_each_through_the_smallest_packets_and_the_worst_network),
        cmocka_unit_test(feeds_leave_the_world_as_it_would_have_been),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
