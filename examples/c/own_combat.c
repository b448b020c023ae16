// A game whose animations time the attacks, whose physics finds the hits, and which keeps health itself.
#include <foeman/foeman.h>

#include <math.h>
#include <stdio.h>

enum { HERO, ENEMY, BODY_COUNT };
enum { FRAME_RATE = 60 };

// The game's one attack animation, and its one for reeling, in frames.
enum { STRIKE_FRAME = 36, RECOVERY_FRAME = 48, LAST_FRAME = 80, REELING_FRAMES = 25 };

typedef struct body {
    foe_actor actor;
    float health;
    foe_ability_run run; ///< The attack that it is playing, or null.
    foe_window window;   ///< Null unless its blade can hurt.
    uint32_t reeling;    ///< The serial of the reeling that it is playing, or zero.
    int frame;
} body;

static void animate(foe_world* world, body* self)
{
    self->frame++;
    if (self->reeling && self->frame == REELING_FRAMES) foe_actor_report_recovered(world, self->actor, self->reeling);
    if (!self->run) return;
    if (self->frame == STRIKE_FRAME) foe_ability_report(world, self->run, FOE_REPORT_ACTIVE);
    if (self->frame == RECOVERY_FRAME) foe_ability_report(world, self->run, FOE_REPORT_RECOVERY);
    if (self->frame == LAST_FRAME) foe_ability_report(world, self->run, FOE_REPORT_COMPLETED);
}

/// The game's physics: a blade touches whoever is within 2.2 m. Reporting that on every frame is still one hit.
static void collide(foe_world* world, const body* self, const body* other)
{
    foe_pose poses[] = {{.actor = self->actor}, {.actor = other->actor}};
    foe_world_read_poses(world, poses, 2);
    foe_vec3 there = poses[1].position;
    if (!self->window || hypotf(there.x - poses[0].position.x, there.z - poses[0].position.z) > 2.2F) return;
    foe_window_report(world, &(foe_contact){self->window, .victim = other->actor, .point = {there.x, 1, there.z}});
}

static void handle(foe_world* world, body* self, const foe_event* event)
{
    const char* name = event->user_data == HERO ? "the hero" : "the enemy";
    switch (event->kind) {
    case FOE_EVENT_ABILITY_START:
        self->run = event->ability_start.run;
        self->reeling = 0;
        self->frame = 0;
        break;
    case FOE_EVENT_ABILITY_END: self->run = 0; break;
    case FOE_EVENT_WINDOW: self->window = event->window.is_open ? event->window.window : 0; break;
    case FOE_EVENT_REELING:
        self->reeling = event->reeling.serial;
        self->frame = 0;
        break;
    case FOE_EVENT_HIT:
        self->health = fmaxf(self->health - event->hit.hit.amount, 0);
        foe_hit_report(world, event->hit.id, self->health);
        printf("%5.2f s  %s is down to %.0f\n", event->time, name, (double)self->health);
        break;
    case FOE_EVENT_DEATH: printf("%5.2f s  %s dies\n", event->time, name); break;
    default: break;
    }
}

/// True if the enemy has died, having landed a blow.
static bool play(foe_world* world)
{
    body bodies[BODY_COUNT] = {{.health = 100}, {.health = 100}};
    for (int i = 0; i < BODY_COUNT; i++) {
        foe_actor_def def;
        foe_actor_def_init(&def, sizeof def);
        def.type = foe_name_of(i == HERO ? "player" : "melee_cultist");
        def.position.z = i == HERO ? 0 : -6;
        def.game_parts = FOE_GAME_ANIMATES | FOE_GAME_FINDS_HITS | FOE_GAME_KEEPS_HEALTH;
        def.user_data = (uint64_t)i;
        foe_actor_spawn(world, &def, &bodies[i].actor);
    }

    for (int frame = 0; frame < 30 * FRAME_RATE; frame++) {
        if (frame % (2 * FRAME_RATE) == 0 && bodies[ENEMY].health > 0)
            foe_ability_start(world, bodies[HERO].actor, foe_name_of("sword"), bodies[ENEMY].actor, NULL);
        for (int i = 0; i < BODY_COUNT; i++) {
            animate(world, &bodies[i]);
            collide(world, &bodies[i], &bodies[1 - i]);
        }
        foe_world_step(world, 1.0 / FRAME_RATE);

        int count = 0;
        for (const foe_event* event = foe_world_events(world, &count); count-- > 0; event++) {
            if (event->actor) handle(world, &bodies[event->user_data], event);
        }
    }
    foe_actor_info enemy;
    foe_actor_read(world, bodies[ENEMY].actor, &enemy, sizeof enemy);
    return enemy.is_dead && bodies[HERO].health < 100;
}

int main(void)
{
    foe_error error;
    foe_catalogue_def definitions;
    foe_catalogue_def_init(&definitions, sizeof definitions);
    foe_world_def def;
    foe_world_def_init(&def, sizeof def);

    foe_world* world = NULL;
    if (foe_catalogue_load(&definitions, &def.catalogue, &error) || foe_world_create(&def, &world, &error)) {
        fprintf(stderr, "%s\n", error.message);
        return 1;
    }
    bool was_a_fight = play(world);
    foe_world_destroy(world);
    foe_catalogue_release(def.catalogue);
    return was_a_fight ? 0 : 1;
}
