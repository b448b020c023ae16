#include "sandbox.h"

#include <stdio.h>

#define PACKS FOEMAN_SOURCE_DIR "/examples/scenarios/pilots/"

enum { NOVICE, AVERAGE, EXPERT, PILOTS };
static const char* const pilots[PILOTS] = {"novice", "average", "expert"};

/// The first actor of the file gets the pilot.
static outcome fly(const char* file, int pilot, const char* more)
{
    char arguments[1024];
    snprintf(arguments, sizeof(arguments), "run '%s' --set scenario.actors.0.pilot=%s %s", file, pilots[pilot], more);
    outcome result = foeman(arguments);
    if (result.status > 1) fail_msg("%s", result.err);
    return result;
}

/// The pilots' figures were chosen on seeds 1 to 30.
static void assert_skill_tells(const char* file)
{
    int wins[PILOTS] = {0};
    for (int seed = 101; seed <= 120; seed++) {
        char option[32];
        snprintf(option, sizeof(option), "--seed %d", seed);
        for (int pilot = 0; pilot < PILOTS; pilot++) wins[pilot] += fly(file, pilot, option).status == 0;
    }
    if (wins[NOVICE] >= wins[AVERAGE] || wins[AVERAGE] >= wins[EXPERT])
        fail_msg("of 20, a novice won %d, an average pilot %d and an expert %d", wins[0], wins[1], wins[2]);
}

TEST(a_better_pilot_beats_a_melee_pack_more_often)
{
    assert_skill_tells(PACKS "melee_pack.yaml");
}

TEST(a_better_pilot_beats_a_mixed_pack_more_often)
{
    assert_skill_tells(PACKS "mixed_pack.yaml");
}

TEST(a_fight_repeats_exactly_on_any_number_of_threads)
{
    assert_string_equal(fly(PACKS "mixed_pack.yaml", AVERAGE, "--events -").out,
                        fly(PACKS "mixed_pack.yaml", AVERAGE, "--events - --threads 3").out);
}

TEST(an_expert_wins_at_any_step_rate)
{
    assert_int_equal(fly(PACKS "melee_pack.yaml", EXPERT, "--set scenario.tick_rate=10").status, 0);
    assert_int_equal(fly(PACKS "melee_pack.yaml", EXPERT, "--set scenario.tick_rate=144").status, 0);
}

/// A hero who cannot die, and a foe who cannot die or move, and uses `blow` every three seconds.
static const char* spar(int pilot, const char* abilities, const char* blow)
{
    char text[2048];
    snprintf(text, sizeof(text),
             "foeman: 1\n"
             "types:\n"
             "  pupil: {extends: player, health: 100000, abilities: [%s]}\n"
             "  post: {extends: tower_archer, health: 100000, abilities: [blow], flinch: {enabled: false},\n"
             "         poise: {max: 0}, combat: {min_attack_range: 0, attack_probability: 1, cooldown: 3}}\n"
             "abilities: {blow: {%s}}\n"
             "scenario:\n"
             "  duration: 200\n"
             "  actors:\n"
             "    - {name: hero, type: pupil, at: [0, 0, 0]}\n"
             "    - {name: post, type: post, at: [0, 0, 18], facing: [0, 0, -1]}\n",
             abilities, blow);
    write_text("s.yaml", text);
    return fly("s.yaml", pilot, "--events -").out;
}

#define SWING(windup) "range: 3, windup: " windup ", active: 0.1, effects: [{sweep: {damage: 10, reach: 2.5}}]"
#define HERO_HIT "\"damage\",\"actor\":\"hero\""

static double share_that_hurt(const char* events)
{
    int blows = count_lines_with(events, "\"ability_start\"", "\"blow\"");
    assert_true(blows >= 40);
    return (double)count_lines_with(events, HERO_HIT, "\"amount\":10,") / blows;
}

TEST(a_better_pilot_dodges_more_slow_blows)
{
    assert_between(share_that_hurt(spar(NOVICE, "sword, dodge", SWING("1.2"))), 0.75, 1);
    assert_between(share_that_hurt(spar(AVERAGE, "sword, dodge", SWING("1.2"))), 0.35, 0.7);
    assert_between(share_that_hurt(spar(EXPERT, "sword, dodge", SWING("1.2"))), 0, 0.15);
}

TEST(nobody_answers_a_blow_that_is_quicker_than_its_reactions)
{
    assert_near(share_that_hurt(spar(EXPERT, "sword, dodge, block", SWING("0.05"))), 1, 0.02);
    assert_near(share_that_hurt(spar(AVERAGE, "sword, dodge, block", SWING("0.25"))), 1, 0.02);
    assert_between(share_that_hurt(spar(EXPERT, "sword, dodge, block", SWING("0.25"))), 0, 0.25);
}

TEST(one_who_cannot_dodge_blocks_what_can_be_blocked)
{
    assert_true(count_lines_with(spar(EXPERT, "sword, block", SWING("0.8")), HERO_HIT, "\"blocked\":true") >= 40);
    assert_lacks(spar(EXPERT, "sword, block", SWING("0.8") ", hit: {unblockable: true}"), "\"ability\":\"block\"");
}

TEST(an_expert_steps_out_of_a_blast_that_catches_a_novice)
{
    const char* blast = "windup: 0.5, effects: [{burst: {damage: 10, radius: 1.5, delay: 1}, to: target}]";
    assert_between(share_that_hurt(spar(EXPERT, "sword", blast)), 0, 0.1);
    assert_between(share_that_hurt(spar(NOVICE, "sword", blast)), 0.3, 1);
}

static double accuracy(int pilot)
{
    const char* events = spar(pilot, "bow", SWING("1"));
    int shots = count_lines_with(events, "\"shot\"", "\"hero\"");
    assert_true(shots >= 100);
    return (double)count_lines_with(events, "\"damage\",\"actor\"", "\"bow\"") / shots;
}

TEST(a_better_pilot_shoots_straighter)
{
    assert_between(accuracy(NOVICE), 0.1, 0.3);
    assert_between(accuracy(AVERAGE), 0.3, 0.55);
    assert_between(accuracy(EXPERT), 0.9, 1);
}

#define ROOMS                                                                                                          \
    "  duration: 20\n"                                                                                                 \
    "  level: {size: [30, 10], boxes: [{min: [14, 0, 0], max: [15, 9, 10]}]}\n"                                        \
    "  actors:\n"                                                                                                      \
    "    - {name: hero, type: player, at: [12, 0, 5], facing: [1, 0, 0], pilot: expert}\n"

TEST(a_pilot_knows_nothing_of_a_foe_behind_a_wall_and_spares_a_friend)
{
    point alone = position_at(events_of(ROOMS), "hero", "20");
    const char* events = events_of(ROOMS "    - {name: foe, type: dummy, faction: enemies, at: [16, 0, 5]}\n"
                                         "    - {name: friend, type: dummy, at: [0.5, 0, 0.5]}\n");
    assert_lacks(events, "ability_start");
    assert_near(distance_from(position_at(events, "hero", "20"), alone.x, alone.z), 0, 0);
}

TEST(a_pilot_goes_to_find_who_shot_it_in_the_back)
{
    const char* events = events_of("  duration: 5\n"
                                   "  actors:\n"
                                   "    - {name: hero, type: player, at: [0, 0, 0], pilot: expert}\n"
                                   "    - {name: foe, type: dummy, faction: enemies, at: [0, 0, -47]}\n"
                                   "  script: [{time: 0.5, actor: hero, damage: 5, source: foe}]\n");
    assert_true(position_at(events, "hero", "5").z < -12);
}

TEST(a_pilot_obeys_an_order_and_then_fights_on_even_after_a_revival)
{
    events_of("  duration: 14\n"
              "  actors:\n"
              "    - {name: hero, type: player, at: [0, 0, 0], pilot: average}\n"
              "    - {name: foe, type: dummy, faction: enemies, at: [0, 0, 2]}\n"
              "  script:\n"
              "    - {time: 2, actor: hero, move_to: [6, 0, 0], speed: 2}\n"
              "    - {time: 10, actor: hero, do: kill}\n"
              "    - {time: 11, actor: hero, do: revive}\n"
              "  expect:\n"
              "    - {happens: {event: damage, ability: sword}, before: 2}\n"
              "    - {never: ability_start, after: 2.1, before: {event: move, status: arrived, at: [6, 0, 0]}}\n"
              "    - {happens: {event: damage, source: hero}, after: 6, before: 10}\n"
              "    - {happens: {event: damage, source: hero}, after: revive}\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SANDBOXED(a_better_pilot_beats_a_melee_pack_more_often),
        SANDBOXED(a_better_pilot_beats_a_mixed_pack_more_often),
        SANDBOXED(a_fight_repeats_exactly_on_any_number_of_threads),
        SANDBOXED(an_expert_wins_at_any_step_rate),
        SANDBOXED(a_better_pilot_dodges_more_slow_blows),
        SANDBOXED(nobody_answers_a_blow_that_is_quicker_than_its_reactions),
        SANDBOXED(one_who_cannot_dodge_blocks_what_can_be_blocked),
        SANDBOXED(an_expert_steps_out_of_a_blast_that_catches_a_novice),
        SANDBOXED(a_better_pilot_shoots_straighter),
        SANDBOXED(a_pilot_knows_nothing_of_a_foe_behind_a_wall_and_spares_a_friend),
        SANDBOXED(a_pilot_goes_to_find_who_shot_it_in_the_back),
        SANDBOXED(a_pilot_obeys_an_order_and_then_fights_on_even_after_a_revival),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
