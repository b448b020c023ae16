// Whatever a game does to the stock types, and whenever, nothing leaks and nobody is left standing.
#include "world/caches.h"
#include "world/fighting.h"

// Unoptimised and sanitised builds take a sample.
#ifdef NDEBUG
enum { ROUNDS = 250 };
#else
enum { ROUNDS = 10 };
#endif
enum { ROUND_STEPS = 4000, PLAYERS = 2, CAST = 7, MOST_ACTORS = 48, MOST_RUNS = 128 };

static const char* const editions[] = {
    "types: {dummy: {health: 3000}}",
    "tokens: {pools: {ranged: {rest: 0.3}}}\n"
    "balance: {health: {growth: 0.3}}\n"
    "abilities: {added: {}, cultist_slash: {windup: 0.3, effects: [{sweep: {}}, {cue: swish}]}}\n"
    "brains: {idle: {wander: {}}}\n"
    "types: {added: {brain: none}, dummy: {health: 2000}, ghoul: {abilities: [cultist_slash]}}",
};

/// What has been seen of the actor in one place of foe_world_actors.
typedef struct watch {
    foe_actor actor;
    bool is_dead;
    foe_vec3 anchor;
    double idle_since;
} watch;

typedef struct chaos {
    scene scene;
    foe_catalogue* const* catalogues;
    uint64_t dice;
    foe_actor cast[CAST];
    const char* types[CAST];
    watch watches[MOST_ACTORS];
    foe_event runs[MOST_RUNS], windows[MOST_RUNS]; ///< The start of each that has not ended.
    int run_count, window_count, starts;
} chaos;

static uint32_t roll(chaos* self, uint32_t sides)
{
    self->dice = self->dice * 6364136223846793005U + 1442695040888963407U;
    return (uint32_t)(self->dice >> 33) % sides;
}

static foe_vec3 any_place(chaos* self)
{
    float x = 40 + (float)roll(self, 200) / 10;
    return (foe_vec3){x, 0, 40 + (float)roll(self, 200) / 10};
}

static void meddle_with_player(chaos* self, foe_actor player, foe_actor victim)
{
    static const char* const abilities[] = {"sword", "sword", "bow", "block", "dodge"};
    foe_world* world = self->scene.world;
    switch (roll(self, 4)) {
    case 0: foe_actor_move_to(world, player, any_place(self), 0); break;
    case 1: foe_actor_revive(world, player, NULL); break;
    default: foe_ability_start(world, player, foe_name_of(abilities[roll(self, 5)]), victim, NULL); break;
    }
}

/// Many of these calls are refused, which is part of the test.
static void meddle(chaos* self)
{
    scene* s = &self->scene;
    uint32_t index = roll(self, CAST);
    foe_actor player = self->cast[roll(self, PLAYERS)];
    uint32_t deed = roll(self, 26);
    if (deed == 0) foe_actor_despawn(s->world, self->cast[index]);
    if (!foe_actor_exists(s->world, self->cast[index]))
        self->cast[index] = spawn_at(s, self->types[index], any_place(self), (foe_vec3){1, 0, 0});

    foe_actor actor = self->cast[index];
    foe_ability_run run = info(s, actor).ability_run;
    foe_window_def window = {sizeof window, actor, run, .damage = 1, .falloff = 1};
    foe_vec3 home = any_place(self);
    switch (deed) {
    case 1: assert_ok(foe_actor_stun(s->world, actor, (float)roll(self, 20) / 10)); break;
    case 2: assert_ok(foe_actor_launch(s->world, actor, (foe_vec3){home.x - 50, 0, home.z - 50}, 0.4F)); break;
    case 3: assert_ok(foe_actor_kill(s->world, actor)); break;
    case 4:
    case 5:
    case 6: foe_actor_revive(s->world, actor, roll(self, 2) ? &home : NULL); break;
    case 7: foe_actor_reset(s->world, actor, NULL); break;
    case 8: foe_actor_pause(s->world, actor, foe_name_of("cutscene")); break;
    case 9:
    case 10:
    case 11: foe_actor_resume(s->world, actor, foe_name_of("cutscene")); break;
    case 12: assert_ok(foe_world_reload(s->world, self->catalogues[roll(self, 2)])); break;
    case 13: hurt(s, actor, player, info(s, actor).max_health * 0.37F); break;
    case 14: foe_ability_cancel(s->world, run); break;
    case 15:
        if (run) assert_ok(foe_actor_lock_facing(s->world, actor, run));
        if (run) assert_ok(foe_window_open(s->world, &window, NULL));
        break;
    case 16: {
        // Not those that root it, which would count as stuck.
        static const foe_goal goals[] = {FOE_GOAL_NONE, FOE_GOAL_FOLLOW, FOE_GOAL_DEFEND, FOE_GOAL_ATTACK};
        foe_goal_def goal = {sizeof goal, goals[roll(self, 4)], .position = home};
        goal.other = self->cast[roll(self, CAST)];
        foe_actor_set_goal(s->world, actor, &goal);
        break;
    }
    case 17:
        foe_query_start(s->world, actor, &(foe_query_def){sizeof(foe_query_def), foe_name_of("cover"), .place = home},
                        NULL);
        break;
    default: meddle_with_player(self, player, actor); break;
    }
}

static watch* watch_of(chaos* self, foe_actor actor)
{
    for (int pass = 0; pass < 2; pass++) {
        for (watch* each = self->watches; each < self->watches + MOST_ACTORS; each++) {
            if (pass == 1 && !each->actor) *each = (watch){actor, .idle_since = now(&self->scene)};
            if (each->actor == actor) return each;
        }
    }
    fail_msg("there are too many actors");
    return self->watches;
}

static int find_run(const chaos* self, foe_ability_run run)
{
    for (int i = 0; i < self->run_count; i++) {
        if (self->runs[i].ability_start.run == run) return i;
    }
    fail_msg("at %g s, something belongs to an ability that is not running", now(&self->scene));
    return 0;
}

static void follow_window(chaos* self, const foe_event* event)
{
    if (event->window.is_open) self->windows[self->window_count++] = *event;
    for (int i = 0; i < self->window_count && !event->window.is_open; i++) {
        if (self->windows[i].window.window == event->window.window)
            self->windows[i] = self->windows[--self->window_count];
    }
}

static void follow(chaos* self, const foe_event* event)
{
    switch (event->kind) {
    case FOE_EVENT_DEATH: watch_of(self, event->actor)->is_dead = true; break;
    case FOE_EVENT_REVIVE: watch_of(self, event->actor)->is_dead = false; break;
    case FOE_EVENT_DESPAWN: watch_of(self, event->actor)->actor = 0; break;
    case FOE_EVENT_WINDOW: follow_window(self, event); break;
    case FOE_EVENT_ABILITY_START:
        assert_false(watch_of(self, event->actor)->is_dead);
        watch_of(self, event->actor)->idle_since = event->time;
        self->runs[self->run_count++] = *event;
        self->starts++;
        break;
    case FOE_EVENT_ABILITY_END: {
        int place = find_run(self, event->ability_end.run);
        self->runs[place] = self->runs[--self->run_count];
        break;
    }
    case FOE_EVENT_WARNING: assert_int_not_equal(event->warning.code, FOE_WARNING_BRAIN_LOOPS); break;
    default: break;
    }
}

static void check_pool(const chaos* self, foe_actor player, const char* name)
{
    int in_use = 0;
    for (int i = 0; i < self->run_count; i++) {
        const foe_ability_start_event* start = &self->runs[i].ability_start;
        foe_ability_run_info run;
        assert_ok(foe_ability_read_run(self->scene.world, start->run, &run, sizeof run));
        for (int cost = 0; start->target == player && run.lease && cost < start->token_count; cost++)
            in_use += start->tokens[cost].pool == foe_name_of(name) ? start->tokens[cost].count : 0;
    }
    foe_pool_info tokens = pool(&self->scene, player, name);
    assert_int_equal(tokens.held, in_use);
    assert_true(tokens.held + tokens.resting <= tokens.budget);
}

static void check_for_stuck(chaos* self, foe_actor actor, const foe_actor_info* present)
{
    const scene* s = &self->scene;
    watch* seen = watch_of(self, actor);
    const char* state = foe_catalogue_text(s->catalogue, present->state);
    bool is_free = !present->is_dead && !present->paused_by && present->is_agent;
    if (!is_free || distance_to(s, actor, seen->anchor.x, seen->anchor.z) >= 0.5F ||
        !(present->target || present->reeling || strcmp(state, "transition") == 0)) {
        seen->anchor = pose(s, actor).position;
        seen->idle_since = now(s);
    }

    // One who is kept reeling is not free to move, but no reeling here lasts as long as this.
    if (now(s) - seen->idle_since < 5) return;
    foe_type_info type;
    assert_ok(foe_catalogue_read_type(s->catalogue, present->type, &type, sizeof type));
    if (type.is_stationary && !present->reeling) return;
    fail_msg("with seed %d, a %s is stuck in %s at %g s", (int)s->def.seed,
             foe_catalogue_text(s->catalogue, present->type), state, now(s));
}

static void check(chaos* self)
{
    scene* s = &self->scene;
    for (int i = 0; i < s->log_count; i++) {
        follow(self, &s->log[i]);
        if (s->log[i].kind == FOE_EVENT_REELING) watch_of(self, s->log[i].actor)->idle_since = now(s);
    }
    clear_log(s);
    for (int i = 0; i < PLAYERS; i++) {
        check_pool(self, self->cast[i], "melee");
        check_pool(self, self->cast[i], "ranged");
    }
    for (int i = 0; i < self->window_count; i++) find_run(self, self->windows[i].window.run);

    foe_actor actors[MOST_ACTORS];
    int runs = 0;
    int windows = 0;
    for (int i = foe_world_actors(s->world, actors, MOST_ACTORS); i-- > 0;) {
        foe_actor_info present = info(s, actors[i]);
        int own_runs = foe_actor_runs(s->world, actors[i], NULL, 0);
        runs += own_runs;
        windows += foe_actor_windows(s->world, actors[i], NULL, 0);
        if (present.is_dead) assert_int_equal(own_runs, 0);
        if (!present.is_agent || present.is_dead || present.reeling || present.paused_by)
            assert_false(foe_spot_read(s->world, actors[i], NULL));
        if (own_runs == 0) assert_false(present.is_facing_locked);
        check_for_stuck(self, actors[i], &present);

        // Summons and lookouts would fill the world.
        bool is_cast = false;
        for (int each = 0; each < CAST; each++) is_cast |= self->cast[each] == actors[i];
        if (!is_cast && roll(self, present.is_dead ? 30 : 600) == 0) {
            assert_ok(foe_actor_despawn(s->world, actors[i]));
        }
    }
    assert_int_equal(runs, self->run_count);
    assert_int_equal(windows, self->window_count);
}

static void make_small(foe_world_def* def)
{
    def->max_actors = MOST_ACTORS - 8;
}

static int play_round(foe_catalogue* const* catalogues, const char* const* types, int type_count, int round)
{
    static const double rates[] = {30, 10, 30, 60};
    chaos self = {open_scene((scene_def){.yaml = editions[0],
                                         BOXES({{46, 0, 44}, {47, 3, 50}}, {{53, 0, 53}, {54.5F, 3, 54.5F}}),
                                         .rate = rates[round % 4],
                                         .seed = (uint64_t)round,
                                         .adjust = make_small}),
                  catalogues, .dice = (uint64_t)round};
    bool is_recorded = round < 10;
    if (is_recorded) assert_ok(foe_world_record_to_memory(self.scene.world));
    for (int i = 0; i < CAST; i++) {
        // The first rounds go through the types in order, and the rest mix them.
        int type = round < 10 ? (round * (CAST - PLAYERS) + i) % type_count : (int)roll(&self, (uint32_t)type_count);
        self.types[i] = i < PLAYERS ? "dummy" : types[type];
        self.cast[i] = spawn_at(&self.scene, self.types[i], any_place(&self), (foe_vec3){1, 0, 0});
    }

    // Some rounds are a storm, and others leave time for an agent to show that it is stuck.
    uint32_t calm = 1U << (round / 4 % 6);
    for (int i = 0; i < ROUND_STEPS; i++) {
        if (roll(&self, calm) == 0) meddle(&self);
        if (is_recorded) assert_ok(foe_world_flush_caches(self.scene.world));
        step(&self.scene);
        check(&self);
    }
    if (is_recorded) assert_replays(&self.scene);
    close_scene(&self.scene);
    return self.starts;
}

TEST(no_interruption_leaks_a_token_a_window_a_lock_or_a_spot_or_leaves_an_agent_stuck)
{
    foe_catalogue_def def = {sizeof def, .text = ""};
    foe_catalogue* stock = NULL;
    assert_ok(foe_catalogue_load(&def, &stock, NULL));
    const char* types[64];
    foe_name names[64];
    int type_count = foe_catalogue_names(stock, FOE_LISTING_TYPES, names, 64);
    assert_in_range(type_count, 10, 50);
    for (int i = 0; i < type_count; i++) types[i] = foe_catalogue_text(stock, names[i]);

    foe_catalogue* catalogues[] = {load_definitions(editions[0]), load_definitions(editions[1])};
    int starts = 0;
    for (int round = 0; round < ROUNDS; round++) starts += play_round(catalogues, types, type_count, round);
    print_message("%d steps of %d types started %d abilities\n", ROUNDS * ROUND_STEPS, type_count, starts);
    assert_true(starts > 100 * ROUNDS);
    for (int i = 0; i < 2; i++) foe_catalogue_release(catalogues[i]);
    foe_catalogue_release(stock);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_interruption_leaks_a_token_a_window_a_lock_or_a_spot_or_leaves_an_agent_stuck),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
