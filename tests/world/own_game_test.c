// A game that does all that it can for itself: it moves the bodies, by root motion while a clip plays; its animation
// opens the windows and reports the ends; its physics finds the hits; it keeps the health; and it pools its enemies.
// Like any real one, it sometimes reports late, twice, or never.
#include "world/fighting.h"

enum { ENTITIES = 7, HERO = 0, MOST_LETTERS = 256, MOST_ARROWS = 32 };

#define ALL_PARTS (FOE_GAME_MOVES | FOE_GAME_ANIMATES | FOE_GAME_FINDS_HITS | FOE_GAME_KEEPS_HEALTH)
#define FRAME (1.0F / 60)
#define FULL_HEALTH 100.0F

// Every attack's clip, in seconds. None of these is what the definitions say.
#define CLIP_STRIKE 0.35F
#define CLIP_FOLLOW_THROUGH 0.55F
#define CLIP_END 0.8F
#define LUNGE_SPEED 3.0F

typedef struct entity {
    foe_pose body;
    float health;
    foe_ability_run run; ///< Whose clip is playing, or null.
    float clip_time;
    foe_window window;
    double frozen_until, died_at, attacked_at;
    double longest_lull;
    int attacks, deaths;
} entity;

typedef enum letter_kind { PROGRESS, RECOVERED, CONTACT, HEALTH } letter_kind;

/// A report that is on its way to the library.
typedef struct letter {
    letter_kind kind;
    uint64_t about, detail;
    double due;
} letter;

typedef struct game {
    scene scene;
    entity entities[ENTITIES];
    letter post[MOST_LETTERS];
    foe_event arrows[MOST_ARROWS];
    int letter_count, arrow_count;
    uint64_t dice;
    bool is_flaky;
    int stale_reports, timeouts, hits, wounds, arrow_hits, hit_stops;
} game;

static bool one_in(game* self, uint32_t odds)
{
    self->dice = self->dice * 6364136223846793005U + 1442695040888963407U;
    return self->is_flaky && (self->dice >> 33) % odds == 0;
}

static void post_letter(game* self, letter_kind kind, uint64_t about, uint64_t detail)
{
    if (one_in(self, 20)) return;
    for (int copies = one_in(self, 5) ? 2 : 1; copies > 0; copies--) {
        assert_true(self->letter_count < MOST_LETTERS);
        double delay = one_in(self, 10) ? (one_in(self, 3) ? 6 : 0.3) : 0;
        self->post[self->letter_count++] = (letter){kind, about, detail, now(&self->scene) + delay};
    }
}

static foe_status deliver(game* self, letter sent)
{
    foe_world* world = self->scene.world;
    switch (sent.kind) {
    case PROGRESS: return foe_ability_report(world, sent.about, (foe_report)sent.detail);
    case RECOVERED: return foe_actor_report_recovered(world, sent.about, (uint32_t)sent.detail);
    case CONTACT: return foe_window_report(world, &(foe_contact){sent.about, .victim = sent.detail});
    default: return foe_hit_report(world, sent.about, self->entities[sent.detail].health);
    }
}

static void deliver_post(game* self)
{
    int kept = 0;
    for (int i = 0; i < self->letter_count; i++) {
        if (self->post[i].due > now(&self->scene)) {
            self->post[kept++] = self->post[i];
            continue;
        }
        foe_status status = deliver(self, self->post[i]);
        assert_true(status == FOE_OK || status == FOE_STALE_ID);
        self->stale_reports += status == FOE_STALE_ID;
    }
    self->letter_count = kept;
}

static void freeze(game* self, entity* struck)
{
    struck->frozen_until = now(&self->scene) + 0.08;
    assert_ok(foe_actor_set_time_scale(self->scene.world, struck->body.actor, 0));
    self->hit_stops++;
}

static void take_hit(game* self, entity* victim, const foe_event* event)
{
    if (victim != &self->entities[HERO]) victim->health -= event->hit.hit.amount;
    self->hits++;
    freeze(self, victim);
    post_letter(self, HEALTH, event->hit.id, event->user_data);
}

static void start_clip(game* self, entity* own, const foe_event* event)
{
    own->run = event->ability_start.run;
    own->clip_time = 0;
    own->longest_lull = fmax(own->longest_lull, event->time - own->attacked_at);
    own->attacked_at = event->time;
    own->attacks++;
    if (one_in(self, 25)) post_letter(self, PROGRESS, own->run, FOE_REPORT_FAILED);
}

static void read_event(game* self, const foe_event* event)
{
    entity* own = &self->entities[event->user_data];
    switch (event->kind) {
    case FOE_EVENT_ABILITY_START: start_clip(self, own, event); break;
    case FOE_EVENT_ABILITY_END:
        if (own->run == event->ability_end.run) own->run = 0;
        self->timeouts += event->ability_end.reason == FOE_ABILITY_TIMED_OUT;
        break;
    case FOE_EVENT_WINDOW: own->window = event->window.is_open ? event->window.window : 0; break;
    case FOE_EVENT_SHOT: self->arrows[self->arrow_count++] = *event; break;
    case FOE_EVENT_HIT: take_hit(self, own, event); break;
    case FOE_EVENT_DAMAGE: self->wounds++; break;
    case FOE_EVENT_REELING: post_letter(self, RECOVERED, event->actor, event->reeling.serial); break;
    case FOE_EVENT_DEATH:
        assert_true(own->health <= 0);
        own->died_at = event->time;
        own->deaths++;
        break;
    default: break;
    }
}

static bool passes(float before, float moment)
{
    return before < moment && before + FRAME >= moment;
}

static void animate(game* self, entity* own)
{
    foe_intent wanted = intent(&self->scene, own->body.actor);
    foe_vec3 velocity = wanted.velocity;
    if (own->run) {
        float lunge = own->clip_time < CLIP_STRIKE && own != &self->entities[HERO] &&
                              distance_between(&self->scene, own->body.actor, self->entities[HERO].body.actor) > 1.2F
                          ? LUNGE_SPEED
                          : 0;
        velocity = (foe_vec3){wanted.facing.x * lunge, 0, wanted.facing.z * lunge};
        if (passes(own->clip_time, CLIP_STRIKE)) post_letter(self, PROGRESS, own->run, FOE_REPORT_ACTIVE);
        if (passes(own->clip_time, CLIP_FOLLOW_THROUGH)) post_letter(self, PROGRESS, own->run, FOE_REPORT_RECOVERY);
        if (passes(own->clip_time, CLIP_END)) post_letter(self, PROGRESS, own->run, FOE_REPORT_COMPLETED);
        own->clip_time += FRAME;
    }
    own->body.position.x += velocity.x * FRAME;
    own->body.position.z += velocity.z * FRAME;
    own->body.velocity = velocity;
    own->body.facing = wanted.facing;
    assert_ok(foe_world_write_poses(self->scene.world, &own->body, 1));
}

/// A weapon's collider reports every body that it overlaps in every frame, friend or foe.
static void collide(game* self, const entity* own)
{
    for (const entity* other = self->entities; own->window && other < self->entities + ENTITIES; other++) {
        foe_vec3 tip = {own->body.position.x + own->body.facing.x, 0, own->body.position.z + own->body.facing.z};
        if (distance_to(&self->scene, other->body.actor, tip.x, tip.z) < 1.2F)
            post_letter(self, CONTACT, own->window, other->body.actor);
    }
}

static void fly_arrows(game* self)
{
    int kept = 0;
    foe_actor hero = self->entities[HERO].body.actor;
    for (int i = 0; i < self->arrow_count; i++) {
        foe_shot_event* shot = &self->arrows[i].shot;
        shot->position.x += shot->velocity.x * FRAME;
        shot->position.z += shot->velocity.z * FRAME;
        shot->seconds -= FRAME;
        if (distance_to(&self->scene, hero, shot->position.x, shot->position.z) < 0.5F) {
            foe_damage_def def = blow(hero, self->arrows[i].actor, shot->damage);
            def.ability = shot->ability;
            assert_ok(foe_actor_damage(self->scene.world, &def));
            self->arrow_hits++;
        } else if (shot->seconds > 0) {
            self->arrows[kept++] = self->arrows[i];
        }
    }
    self->arrow_count = kept;
}

static foe_vec3 gate_of(int index)
{
    return (foe_vec3){58, 0, 44 + 2 * (float)index};
}

static void reuse(game* self, int index)
{
    entity* own = &self->entities[index];
    own->health = FULL_HEALTH;
    own->body.position = gate_of(index);
    own->body.facing = (foe_vec3){-1, 0, 0};
    own->attacked_at = now(&self->scene);
    assert_ok(foe_actor_revive(self->scene.world, own->body.actor, &own->body.position));
    assert_ok(foe_world_write_poses(self->scene.world, &own->body, 1));
}

static void update_entity(game* self, int index)
{
    scene* s = &self->scene;
    entity* own = &self->entities[index];
    foe_actor_info present = info(s, own->body.actor);
    if (present.is_dead) {
        assert_false(foe_tokens_held_by(s->world, own->body.actor, 0));
        if (own->deaths > 0 && now(s) > own->died_at + 2) reuse(self, index);
    } else if (now(s) < own->frozen_until) {
        if (now(s) + 0.07 > own->frozen_until) assert_near(intent(s, own->body.actor).velocity.x, 0, 0);
    } else {
        if (present.time_scale == 0) assert_ok(foe_actor_set_time_scale(s->world, own->body.actor, 1));
        animate(self, own);
        collide(self, own);
        if (index != HERO && distance_between(s, own->body.actor, self->entities[HERO].body.actor) < 2)
            try_to_use(s, self->entities[HERO].body.actor, "sword", own->body.actor);
    }
}

static game play(uint64_t seed, bool is_flaky)
{
    game self = {
        open_scene((scene_def){.yaml = "abilities: {sword: {timeout: 3, cooldown: 1.5}, cultist_slash: {timeout: 3},\n"
                                       "            cultist_shot: {timeout: 3}}\n"
                                       "types: {ranged_cultist: {health: 100}}",
                               .rate = 60,
                               .seed = seed}),
        .dice = seed, .is_flaky = is_flaky};
    scene* s = &self.scene;
    assert_ok(foe_world_record_to_memory(s->world));
    for (int i = 0; i < ENTITIES; i++) {
        foe_actor actor = i == HERO ? spawn(s, "player", 50, 50)
                                    : spawn(s, i == 1 ? "ranged_cultist" : "melee_cultist", gate_of(i).x, gate_of(i).z);
        assert_ok(foe_actor_attach(s->world, actor, (uint64_t)i, ALL_PARTS));
        self.entities[i] = (entity){pose(s, actor), .health = FULL_HEALTH};
    }

    while (now(s) < 120) {
        step(s);
        for (int i = 0; i < s->log_count; i++) read_event(&self, &s->log[i]);
        clear_log(s);
        int attacking = 0;
        for (int i = 2; i < ENTITIES; i++) attacking += info(s, self.entities[i].body.actor).ability_run != 0;
        assert_int_equal(pool(s, self.entities[HERO].body.actor, "melee").held, attacking);
        assert_true(attacking <= 3);

        for (int i = 0; i < ENTITIES; i++) update_entity(&self, i);
        fly_arrows(&self);
        deliver_post(&self);
    }
    step(s);
    assert_replays(s);
    for (int i = 0; i < ENTITIES && !is_flaky; i++)
        assert_near(info(s, self.entities[i].body.actor).health, fmaxf(self.entities[i].health, 0), 1e-3);
    close_scene(s);
    return self;
}

static void assert_all_kept_fighting(const game* played)
{
    int deaths = 0;
    for (const entity* enemy = played->entities + 1; enemy < played->entities + ENTITIES; enemy++) {
        assert_true(enemy->attacks >= 15);
        assert_between(fmax(enemy->longest_lull, 120 - enemy->attacked_at), 0, 16);
        deaths += enemy->deaths;
    }
    assert_true(deaths >= 8 && played->arrow_hits >= 10 && played->hit_stops >= 100);
}

TEST(a_game_that_reports_faithfully_has_each_hit_land_once_and_nothing_time_out)
{
    for (uint64_t seed = 0; seed < 3; seed++) {
        game played = play(seed, false);
        assert_all_kept_fighting(&played);
        assert_int_equal(played.timeouts, 0);
        assert_in_range(played.wounds, played.hits - 2, played.hits);
    }
}

TEST(late_repeated_and_missing_reports_leak_no_token_and_stop_nobody)
{
    for (uint64_t seed = 0; seed < 6; seed++) {
        game played = play(seed, true);
        assert_all_kept_fighting(&played);
        assert_true(played.timeouts > 0 && played.stale_reports > 50);
        assert_in_range(played.wounds, 3 * played.hits / 4, played.hits - 1);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_game_that_reports_faithfully_has_each_hit_land_once_and_nothing_time_out),
        cmocka_unit_test(late_repeated_and_missing_reports_leak_no_token_and_stop_nobody),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
