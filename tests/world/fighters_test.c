// What makes each of the stock fighters itself.
#include "world/scene.h"

enum { SEEDS = 8 };

#define COUNT(array) (sizeof(array) / sizeof *(array))

typedef struct duel {
    scene s;
    foe_actor hero, foe;
} duel;

static duel open_duel(const char* type, float distance, int seed)
{
    duel self = {open_scene((scene_def){.seed = (uint64_t)seed}), 0, 0};
    self.hero = spawn_at(&self.s, "dummy", (foe_vec3){50, 0, 50}, (foe_vec3){1, 0, 0});
    self.foe = spawn(&self.s, type, 50 + distance, 50);
    return self;
}

static bool is_start_of(const foe_event* event, const char* ability)
{
    return event->kind == FOE_EVENT_ABILITY_START && event->ability_start.ability == foe_name_of(ability);
}

static int count_starts(const scene* s, const char* ability)
{
    int count = 0;
    for (int i = 0; i < s->log_count; i++) count += is_start_of(&s->log[i], ability);
    return count;
}

static int count_hits(const scene* s, foe_actor victim, foe_hit_flag flag)
{
    int count = 0;
    for (int i = 0; i < s->log_count; i++)
        count += s->log[i].kind == FOE_EVENT_DAMAGE && s->log[i].actor == victim && s->log[i].damage.flags & flag;
    return count;
}

static foe_event run_until_start(duel* d, const char* ability, double seconds)
{
    for (double end = now(&d->s) + seconds;;) {
        foe_event start = run_until(&d->s, FOE_EVENT_ABILITY_START, d->foe, end - now(&d->s));
        if (is_start_of(&start, ability)) return start;
    }
}

/// Brings the hero up to that distance, if it is farther.
static void keep_within(duel* d, float distance)
{
    float share = distance / distance_between(&d->s, d->hero, d->foe);
    foe_vec3 hero = pose(&d->s, d->hero).position;
    foe_vec3 foe = pose(&d->s, d->foe).position;
    if (share < 1) teleport(&d->s, d->hero, foe.x + (hero.x - foe.x) * share, foe.z + (hero.z - foe.z) * share);
}

static void refill(duel* d)
{
    assert_ok(foe_actor_set_vital(d->s.world, d->foe, foe_name_of("health"), info(&d->s, d->foe).max_health));
}

TEST(steady_light_attacks_break_the_shield_cultists_guard_before_they_kill_it)
{
    static const double periods[] = {0.4, 0.7, 1.2, 2};
    for (int size = 2; size <= 4; size++) {
        float damage = 2.5F * (float)size;
        for (size_t i = 0; i < COUNT(periods); i++) {
            int most = 0;
            for (int seed = 1; seed <= SEEDS; seed++) {
                duel d = open_duel("shield_cultist", 2, seed);
                int blows = 0;
                for (; !count_hits(&d.s, d.foe, FOE_HIT_BROKE_GUARD); blows++) {
                    run_for(&d.s, periods[i] - 1 / d.s.rate);
                    hurt(&d.s, d.foe, d.hero, damage);
                    step(&d.s);
                    if (info(&d.s, d.foe).is_dead)
                        fail_msg("%g every %g s killed it first", (double)damage, periods[i]);
                }
                assert_named(info(&d.s, d.foe).state, "reaction.stagger");
                most = blows > most ? blows : most;
                close_scene(&d.s);
            }
            print_message("%g every %g s breaks the guard in at most %d blows\n", (double)damage, periods[i], most);
        }
    }
}

TEST(the_shield_cultist_approaches_behind_its_guard_and_drops_it_to_attack)
{
    for (int seed = 1; seed <= SEEDS; seed++) {
        duel d = open_duel("shield_cultist", 6.4F, seed);
        run_for(&d.s, 2);
        assert_true(info(&d.s, d.foe).is_guarding);
        assert_between(speed_of(&d.s, d.foe), 1, 2);
        for (int i = 0; i < 4; i++) {
            const char* ability = i % 2 ? "shield_bash" : "shield_overhead";
            run_until_start(&d, ability, 25);
            assert_int_equal(pool(&d.s, d.hero, "melee").held, i % 2 ? 1 : 2);
            for (; info(&d.s, d.foe).ability_run; step(&d.s)) assert_false(info(&d.s, d.foe).is_guarding);
        }
        close_scene(&d.s);
    }
}

TEST(a_shield_cultist_that_cannot_catch_up_has_unguarded_spells)
{
    duel d = open_duel("shield_cultist", 6, 1);
    int guarded = 0;
    int steps = 0;
    for (; steps < 600; steps++, step(&d.s)) {
        teleport(&d.s, d.hero, pose(&d.s, d.foe).position.x - 6, 50);
        guarded += info(&d.s, d.foe).is_guarding;
    }
    print_message("the guard is up for %d%% of an approach\n", 100 * guarded / steps);
    assert_int_equal(count_events(&d.s, FOE_EVENT_ABILITY_START, d.foe), 0);
    assert_between(guarded, 0.6 * steps, 0.85 * steps);
    close_scene(&d.s);
}

enum { BEATING_TIME = 30 };

static bool is_release(const foe_event* event, foe_actor attacker)
{
    if (event->kind == FOE_EVENT_DAMAGE) return event->damage.source == attacker;
    if (event->kind == FOE_EVENT_SPAWN) return event->spawn.summoner == attacker && event->time > 0.5;
    return event->actor == attacker &&
           (event->kind == FOE_EVENT_SHOT || (event->kind == FOE_EVENT_WINDOW && event->window.is_open));
}

typedef struct beating {
    foe_name type;
    bool is_close; ///< From the near end of its range, and not the far.
    int period;    ///< In steps.
    float damage;  ///< With 0 it is left alone.
} beating;

/// The longest time for which the type releases no attack, while a player follows it about and hits it.
static double longest_silence(scene* s, beating plan)
{
    foe_world_destroy(s->world);
    s->def.seed++;
    assert_ok(foe_world_create(&s->def, &s->world, NULL));
    clear_log(s);

    duel d = {*s, 0, 0};
    foe_actor_def def;
    foe_actor_def_init(&def, sizeof def);
    def.type = plan.type;
    def.faction = foe_name_of("enemies");
    def.position = (foe_vec3){200, 0, 200};
    def.facing = (foe_vec3){-1, 0, 0};
    def.game_parts = FOE_GAME_DECIDES_DEATH;
    assert_ok(foe_actor_spawn(s->world, &def, &d.foe));
    float distance = plan.is_close ? fmaxf(setting_of(s, d.foe, "combat.min_attack_range") + 0.5F, 1.5F)
                                   : fminf(0.8F * setting_of(s, d.foe, "combat.attack_range"), 15);
    d.hero = spawn(&d.s, "dummy", 200 - distance, 200);

    for (int i = 0; i < BEATING_TIME * 30; i++, step(&d.s)) {
        if (plan.damage == 0 || i % plan.period != 0) continue;
        keep_within(&d, distance);
        hurt(&d.s, d.foe, d.hero, plan.damage);
        refill(&d);
    }
    *s = d.s;

    double longest = 0;
    double latest = 0;
    for (int i = 0; i < s->log_count; i++) {
        if (!is_release(&s->log[i], d.foe)) continue;
        longest = fmax(longest, s->log[i].time - latest);
        latest = s->log[i].time;
    }
    return fmax(longest, BEATING_TIME - latest);
}

TEST(no_rate_of_hits_stun_locks_any_stock_enemy)
{
    static const int periods[] = {1, 2, 4, 7, 9, 12, 15, 20, 27, 36, 45, 60, 75, 90};
    static const float damages[] = {3, 25, 120};
    foe_catalogue_def stock_def;
    foe_catalogue_def_init(&stock_def, sizeof stock_def);
    foe_catalogue* stock = NULL;
    assert_ok(foe_catalogue_load(&stock_def, &stock, NULL));
    foe_level_def level_def;
    foe_level_def_init(&level_def, sizeof level_def);
    foe_level* level = NULL;
    assert_ok(foe_level_from_boxes(&level_def, 400, 400, NULL, 0, &level, NULL));
    scene s = open_scene((scene_def){.level = level});

    int attackers = 0;
    double worst_of_all = 0;
    foe_name types[64];
    int type_count = foe_catalogue_names(stock, FOE_LISTING_TYPES, types, 64);
    for (int index = 0; index < type_count; index++) {
        foe_name type = types[index];
        if (longest_silence(&s, (beating){.type = type, .period = 1}) == BEATING_TIME) continue;
        attackers++;
        beating worst = {0};
        double longest = 0;
        for (size_t i = 0; i < 2 * COUNT(periods) * COUNT(damages); i++) {
            beating plan = {type, i % 2, periods[i / 2 % COUNT(periods)], damages[i / 2 / COUNT(periods)]};
            double silence = longest_silence(&s, plan);
            if (silence > longest) worst = plan;
            longest = fmax(longest, silence);
        }
        print_message("%-15s at most %4.1f s between attacks (%g damage every %d steps, from %s)\n",
                      foe_catalogue_text(stock, type), longest, (double)worst.damage, worst.period,
                      worst.is_close ? "near" : "far");
        worst_of_all = fmax(worst_of_all, longest);
    }
    assert_between(worst_of_all, 0, 12);
    assert_between(attackers, 14, type_count);
    close_scene(&s);
    foe_level_release(level);
    foe_catalogue_release(stock);
}

/// Whether the hound's leap hits a player who sets off sideways at that speed, that long after take-off.
static bool leap_hits(int seed, double delay, float speed)
{
    duel d = open_duel("hound", 15, seed);
    foe_event start = run_until_start(&d, "hound_leap", 8);
    assert_int_equal(pool(&d.s, d.hero, "melee").held, 1);
    while (!(pose(&d.s, d.foe).flags & FOE_POSE_AIRBORNE) && now(&d.s) < start.time + 1) step(&d.s);
    assert_near(now(&d.s) - start.time, 0.6, 0.07);
    foe_vec3 landing = intent(&d.s, d.foe).destination;

    run_for(&d.s, delay);
    float side = seed % 2 ? 3 : -3;
    if (speed > 0) order_to(&d.s, d.hero, 50 + side * (landing.z - 50), 50 - side * (landing.x - 50), speed);
    run_until(&d.s, FOE_EVENT_ABILITY_END, d.foe, 2);
    assert_between(distance_to(&d.s, d.foe, landing.x, landing.z), 0, 0.15);
    bool is_hit = count_events(&d.s, FOE_EVENT_DAMAGE, d.hero) > 0;
    close_scene(&d.s);
    return is_hit;
}

TEST(a_sidestep_after_take_off_beats_the_hound_and_standing_still_does_not)
{
    int standing = 0;
    int at_once = 0;
    int later = 0;
    for (int seed = 1; seed <= SEEDS; seed++) {
        standing += leap_hits(seed, 0, 0);
        at_once += leap_hits(seed, 0, 2);
        later += leap_hits(seed, 0.2, 4);
    }
    print_message("of %d leaps, %d hit one who stands, %d one who steps aside at 2 m/s, %d at 4 m/s after 0.2 s\n",
                  SEEDS, standing, at_once, later);
    assert_int_equal(standing, SEEDS);
    assert_int_equal(at_once + later, 0);
}

TEST(a_hound_closes_fast_and_circles_until_it_has_a_token)
{
    duel d = open_duel("hound", 19, 1);
    assert_ok(foe_tokens_set_budget(d.s.world, d.hero, foe_name_of("melee"), 0));
    run_for(&d.s, 1.7);
    for (int i = 0; i < 10; i++, run_for(&d.s, 1)) {
        assert_between(distance_between(&d.s, d.foe, d.hero), 4, 8);
        assert_true(speed_of(&d.s, d.foe) > 2);
    }
    assert_int_equal(count_events(&d.s, FOE_EVENT_ABILITY_START, d.foe), 0);
    assert_ok(foe_tokens_clear_budget(d.s.world, d.hero, foe_name_of("melee")));
    run_until_start(&d, "hound_leap", 3);
    close_scene(&d.s);
}

/// Returns how many are alive, and gives one of them.
static int living_ghouls(const scene* s, foe_actor* one)
{
    foe_actor all[64];
    int count = 0;
    for (int i = foe_world_actors(s->world, all, 64); i-- > 0;) {
        if (info(s, all[i]).type != foe_name_of("ghoul") || info(s, all[i]).is_dead) continue;
        *one = all[i];
        count++;
    }
    return count;
}

TEST(the_summoner_keeps_three_ghouls_alive_and_no_more)
{
    for (int seed = 1; seed <= SEEDS; seed++) {
        duel d = open_duel("summoner", 12, seed);
        foe_actor ghoul = 0;
        for (int round = 0; round < 4; round++) {
            for (int i = 0; i < 20 * 30; i++, step(&d.s)) assert_between(living_ghouls(&d.s, &ghoul), 0, 3);
            assert_int_equal(living_ghouls(&d.s, &ghoul), 3);
            assert_int_equal(count_starts(&d.s, "raise_ghoul"), 3 + round);
            assert_int_equal(info(&d.s, ghoul).target, d.hero);
            assert_ok(round % 2 ? foe_actor_despawn(d.s.world, ghoul) : foe_actor_kill(d.s.world, ghoul));
        }
        close_scene(&d.s);
    }
}

TEST(casters_keep_their_distance_and_one_blinks_away_from_a_blow)
{
    for (int seed = 1; seed <= SEEDS; seed++) {
        duel d = open_duel(seed % 2 ? "caster" : "summoner", 2, seed);
        step(&d.s);
        hurt(&d.s, d.foe, d.hero, 5);
        run_for(&d.s, 6);
        assert_int_equal(count_starts(&d.s, "blink"), seed % 2);
        for (int i = 0; i < 20; i++, run_for(&d.s, 1)) assert_between(distance_between(&d.s, d.foe, d.hero), 6, 14);
        assert_true(count_starts(&d.s, "arcane_bolt") > 0);
        close_scene(&d.s);
    }
}

TEST(a_caster_blasts_one_who_stands_still_and_spares_its_allies)
{
    duel d = open_duel("caster", 11, 1);
    foe_actor ally = spawn(&d.s, "post", 50, 51);
    run_until(&d.s, FOE_EVENT_BURST, d.foe, 4);
    assert_named(last_event(&d.s, FOE_EVENT_DAMAGE, d.hero).damage.ability, "scorch");
    assert_int_equal(count_events(&d.s, FOE_EVENT_DAMAGE, ally), 0);
    close_scene(&d.s);
}

TEST(the_grunts_fireball_is_only_for_beyond_ten_metres_and_needs_a_ranged_token)
{
    for (int seed = 1; seed <= SEEDS; seed++) {
        for (int trial = 0; trial < 3; trial++) {
            duel d = open_duel("raid_grunt", trial == 0 ? 9.9F : 18, seed);
            if (trial == 1) assert_ok(foe_tokens_set_budget(d.s.world, d.hero, foe_name_of("ranged"), 0));
            if (trial == 2) {
                run_until_start(&d, "grunt_fireball", 2);
                assert_between(distance_between(&d.s, d.foe, d.hero), 10, 18);
                assert_int_equal(pool(&d.s, d.hero, "ranged").held, 1);
            }
            run_until_start(&d, "grunt_chop", 6);
            run_for(&d.s, 15);
            assert_int_equal(count_starts(&d.s, "grunt_fireball"), trial == 2);
            close_scene(&d.s);
        }
    }
}

TEST(a_grunt_passes_a_near_civilian_for_a_far_player)
{
    for (int seed = 1; seed <= SEEDS; seed++) {
        duel d = open_duel("raid_grunt", 18, seed);
        spawn(&d.s, "civilian", 66, 51);
        run_for(&d.s, 2);
        assert_int_equal(info(&d.s, d.foe).target, d.hero);
        assert_int_equal(count_events(&d.s, FOE_EVENT_TARGET, d.foe), 1);
        close_scene(&d.s);
    }
}

TEST(a_minion_at_its_distance_chooses_among_a_bolt_a_triple_bolt_and_a_summon)
{
    for (int seed = 1; seed <= SEEDS; seed++) {
        duel d = open_duel("minion", 12, seed);
        run_for(&d.s, 60);
        assert_between(distance_between(&d.s, d.foe, d.hero), 7, 11);
        assert_between(count_starts(&d.s, "minion_bolt"), 4, 15);
        assert_between(count_starts(&d.s, "minion_triple_bolt"), 4, 12);
        assert_int_equal(count_starts(&d.s, "minion_summon"), 1);
        run_until_start(&d, "minion_triple_bolt", 30);
        clear_log(&d.s);
        run_until(&d.s, FOE_EVENT_ABILITY_END, d.foe, 2);
        assert_int_equal(count_events(&d.s, FOE_EVENT_SHOT, d.foe), 3);
        close_scene(&d.s);
    }
}

TEST(a_minion_at_danger_close_decides_once_between_melee_and_flight)
{
    int fights = 0;
    int trials = 3 * SEEDS;
    for (int seed = 1; seed <= trials; seed++) {
        duel d = open_duel("minion", 3, seed);
        for (int i = 1; i <= 6 * 30; i++, step(&d.s)) {
            keep_within(&d, 3);
            if (i % 50 == 0) hurt(&d.s, d.foe, d.hero, 1);
        }
        int snarls = count_cues(&d.s, "bark.snarl");
        assert_int_equal(snarls + count_cues(&d.s, "bark.shriek"), 1);
        assert_int_equal(count_starts(&d.s, "minion_claw") > 0, snarls);
        if (!snarls) assert_between(distance_to(&d.s, d.foe, 50, 50), 8, 35);
        fights += snarls;
        close_scene(&d.s);
    }
    print_message("%d of %d minions fought\n", fights, trials);
    assert_between(fights, 0.25 * trials, 0.75 * trials);
}

static float stamina(const duel* d)
{
    foe_vital_info pool;
    assert_ok(foe_actor_read_vital(d->s.world, d->foe, foe_name_of("stamina"), &pool, sizeof pool));
    return pool.value;
}

TEST(the_duelist_spends_stamina_on_a_combo_and_starts_none_without_it)
{
    for (int seed = 1; seed <= SEEDS; seed++) {
        duel d = open_duel("duelist", 2, seed);
        run_until_start(&d, "duelist_cut", 1);
        run_until_start(&d, "duelist_backhand", 1.3);
        run_until_start(&d, "duelist_thrust", 1.2);
        assert_near(stamina(&d), 50, 5);
        run_until(&d.s, FOE_EVENT_ABILITY_END, d.foe, 2);
        assert_int_equal(count_events(&d.s, FOE_EVENT_DAMAGE, d.hero), 3);
        assert_between(distance_between(&d.s, d.foe, d.hero), 3.5, 5);

        clear_log(&d.s);
        for (int i = 0; i < 10; i++, run_for(&d.s, 0.5))
            assert_ok(foe_actor_set_vital(d.s.world, d.foe, foe_name_of("stamina"), 10));
        assert_int_equal(count_events(&d.s, FOE_EVENT_ABILITY_START, d.foe), 0);
        run_until(&d.s, FOE_EVENT_ABILITY_START, d.foe, 4);
        close_scene(&d.s);
    }
}

TEST(the_duelist_parries_ripostes_and_dodges_and_can_still_be_hit)
{
    int parried = 0;
    int dodges = 0;
    int ripostes = 0;
    int wounds = 0;
    for (int seed = 1; seed <= SEEDS; seed++) {
        duel d = open_duel("duelist", 2, seed);
        for (int i = 0; i < 40; i++, run_for(&d.s, 1.3)) {
            refill(&d);
            keep_within(&d, 1.8F);
            foe_ability_start(d.s.world, d.hero, foe_name_of("sword"), d.foe, NULL);
        }
        parried += count_hits(&d.s, d.foe, FOE_HIT_PARRIED);
        wounds += count_events(&d.s, FOE_EVENT_DAMAGE, d.foe) - count_hits(&d.s, d.foe, FOE_HIT_PARRIED) -
                  count_hits(&d.s, d.foe, FOE_HIT_DODGED);
        dodges += count_starts(&d.s, "duelist_dodge");
        ripostes += count_starts(&d.s, "duelist_riposte");
        assert_between(count_starts(&d.s, "duelist_parry") - count_hits(&d.s, d.foe, FOE_HIT_PARRIED), 0, 2);
        close_scene(&d.s);
    }
    print_message("of %d swings: %d wounds, %d parried, %d ripostes, %d dodges\n", 40 * SEEDS, wounds, parried,
                  ripostes, dodges);
    assert_between(parried, 2 * SEEDS, wounds);
    assert_between(dodges, 2 * SEEDS, wounds);
    assert_between(ripostes, 0.9 * parried, parried);
}

TEST(a_duelist_does_not_answer_a_blow_that_has_landed_or_take_up_a_combo_after_a_reaction)
{
    for (int seed = 1; seed <= SEEDS; seed++) {
        duel d = open_duel("duelist", 2, seed);
        run_until_start(&d, "duelist_cut", 1);
        assert_ok(foe_actor_stun(d.s.world, d.foe, 0.5F));
        assert_ok(foe_actor_telegraph(d.s.world, d.hero, d.foe, "attack.melee", 0.2F));
        clear_log(&d.s);
        run_for(&d.s, 0.7);
        assert_int_equal(count_events(&d.s, FOE_EVENT_ABILITY_START, d.foe), 0);

        assert_ok(foe_ability_start(d.s.world, d.foe, foe_name_of("duelist_riposte"), d.hero, NULL));
        run_until_start(&d, "duelist_cut", 5);
        assert_int_equal(count_starts(&d.s, "duelist_backhand"), 0);
        close_scene(&d.s);
    }
}

TEST(duelists_take_roles_and_still_finish_combos_in_a_pack)
{
    static const char* const roles[] = {"attacker", "flanker", "supporter", "waiter"};
    for (int seed = 1; seed <= 3; seed++) {
        duel d = open_duel("duelist", 6, seed);
        foe_actor pack[9] = {d.foe};
        for (int i = 1; i < 9; i++) pack[i] = spawn(&d.s, "duelist", 58, 45 + (float)i);
        run_for(&d.s, 60);
        for (size_t role = 0; role < COUNT(roles); role++) {
            int holders = 0;
            for (int i = 0; i < 9; i++) {
                if (info(&d.s, pack[i]).role != foe_name_of(roles[role])) continue;
                holders++;
                assert_int_equal(foe_ability_ready_in(d.s.world, pack[i], foe_name_of("duelist_knife")) >= 0,
                                 role == 2);
            }
            assert_int_equal(holders, role == 0 ? 3 : 2);
        }
        int openers = count_starts(&d.s, "duelist_cut") + count_starts(&d.s, "duelist_lunge");
        print_message("a pack finished %d of %d combos\n", count_starts(&d.s, "duelist_thrust"), openers);
        assert_between(count_starts(&d.s, "duelist_thrust"), 0.85 * openers, openers);
        assert_true(count_starts(&d.s, "duelist_knife") > 0);
        close_scene(&d.s);
    }
}

TEST(a_duelist_keeps_to_its_leash)
{
    for (int seed = 1; seed <= SEEDS; seed++) {
        duel d = open_duel("duelist", 4, seed);
        order_to(&d.s, d.hero, 2, 50, 3);
        run_until_state(&d.s, d.foe, "return", 20);
        assert_between(distance_to(&d.s, d.foe, 54, 50), 20, 33);
        run_until_state(&d.s, d.foe, "patrol", 25);
        assert_between(distance_to(&d.s, d.foe, 54, 50), 0, 8);
        close_scene(&d.s);
    }
}

/// How often a duelist that is kept from attacking changes the way that it circles.
static int changes_of_side(int seed, bool is_watched)
{
    duel d = open_duel("duelist", 4.5F, seed);
    assert_ok(foe_tokens_set_budget(d.s.world, d.hero, foe_name_of("melee"), 0));
    int changes = 0;
    int side = 0;
    for (int i = 0; i < 72; i++, step(&d.s)) {
        foe_pose at = pose(&d.s, d.foe);
        foe_vec3 line = {at.position.x - 50, 0, at.position.z - 50};
        if (is_watched) assert_ok(foe_actor_set_camera(d.s.world, d.hero, (foe_vec3){50, 1.6F, 50}, line));
        float turning = line.x * at.velocity.z - line.z * at.velocity.x;
        if (fabsf(turning) < 3) continue;
        changes += side != 0 && side != (turning > 0 ? 1 : -1);
        side = turning > 0 ? 1 : -1;
    }
    close_scene(&d.s);
    return changes;
}

TEST(a_duelist_changes_side_when_it_is_watched)
{
    for (int seed = 1; seed <= SEEDS; seed++) {
        assert_int_equal(changes_of_side(seed, false), 0);
        assert_int_equal(changes_of_side(seed, true), 1);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(steady_light_attacks_break_the_shield_cultists_guard_before_they_kill_it),
        cmocka_unit_test(the_shield_cultist_approaches_behind_its_guard_and_drops_it_to_attack),
        cmocka_unit_test(a_shield_cultist_that_cannot_catch_up_has_unguarded_spells),
        cmocka_unit_test(no_rate_of_hits_stun_locks_any_stock_enemy),
        cmocka_unit_test(a_sidestep_after_take_off_beats_the_hound_and_standing_still_does_not),
        cmocka_unit_test(a_hound_closes_fast_and_circles_until_it_has_a_token),
        cmocka_unit_test(the_summoner_keeps_three_ghouls_alive_and_no_more),
        cmocka_unit_test(casters_keep_their_distance_and_one_blinks_away_from_a_blow),
        cmocka_unit_test(a_caster_blasts_one_who_stands_still_and_spares_its_allies),
        cmocka_unit_test(the_grunts_fireball_is_only_for_beyond_ten_metres_and_needs_a_ranged_token),
        cmocka_unit_test(a_grunt_passes_a_near_civilian_for_a_far_player),
        cmocka_unit_test(a_minion_at_its_distance_chooses_among_a_bolt_a_triple_bolt_and_a_summon),
        cmocka_unit_test(a_minion_at_danger_close_decides_once_between_melee_and_flight),
        cmocka_unit_test(the_duelist_spends_stamina_on_a_combo_and_starts_none_without_it),
        cmocka_unit_test(the_duelist_parries_ripostes_and_dodges_and_can_still_be_hit),
        cmocka_unit_test(a_duelist_does_not_answer_a_blow_that_has_landed_or_take_up_a_combo_after_a_reaction),
        cmocka_unit_test(duelists_take_roles_and_still_finish_combos_in_a_pack),
        cmocka_unit_test(a_duelist_keeps_to_its_leash),
        cmocka_unit_test(a_duelist_changes_side_when_it_is_watched),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
