// A game that moves its own bodies and answers its own rays. Foeman only decides.
#include <foeman/foeman.h>

#include <stdio.h>

enum { BODY_COUNT = 5, FRAME_RATE = 60 };

// The game's whole level is one wall, along x = 10 from z = 0 to z = 6.
static void cast_rays(void* game, const foe_ray* rays, float* fractions, int count)
{
    (void)game;
    for (int i = 0; i < count; i++) {
        foe_vec3 from = rays[i].from;
        foe_vec3 to = rays[i].to;
        if ((from.x < 10) == (to.x < 10)) continue;
        float share = (10 - from.x) / (to.x - from.x);
        float z = from.z + (to.z - from.z) * share;
        if (z >= 0 && z <= 6) fractions[i] = share;
    }
}

static void play(foe_world* world)
{
    foe_pose poses[BODY_COUNT] = {0};
    foe_intent intents[BODY_COUNT] = {0};
    for (int i = 0; i < BODY_COUNT; i++) {
        foe_actor_def def;
        foe_actor_def_init(&def, sizeof def);
        def.type = foe_name_of(i == 0 ? "player" : "melee_cultist");
        def.position = poses[i].position = i == 0 ? (foe_vec3){6, 0, 3} : (foe_vec3){13, 0, 1.2F * (float)i};
        def.game_parts = FOE_GAME_MOVES;
        def.user_data = (uint64_t)i;
        foe_actor_spawn(world, &def, &poses[i].actor);
        intents[i].actor = poses[i].actor;
    }

    for (int frame = 0; frame < 15 * FRAME_RATE; frame++) {
        foe_world_write_poses(world, poses, BODY_COUNT);
        foe_world_step(world, 1.0 / FRAME_RATE);
        foe_world_read_intents(world, intents, BODY_COUNT);

        intents[0].velocity.z = frame < 6 * FRAME_RATE ? 2 : 0; // The player walks out from behind the wall.
        for (int i = 0; i < BODY_COUNT; i++) {
            poses[i].velocity = intents[i].velocity;
            poses[i].facing = intents[i].facing;
            poses[i].position.x += poses[i].velocity.x / FRAME_RATE;
            poses[i].position.z += poses[i].velocity.z / FRAME_RATE;
        }

        int count = 0;
        for (const foe_event* event = foe_world_events(world, &count); count-- > 0; event++) {
            int body = (int)event->user_data;
            if (event->kind == FOE_EVENT_ABILITY_START) printf("%5.2f s  body %d attacks\n", event->time, body);
            if (event->kind == FOE_EVENT_DEATH) printf("%5.2f s  body %d dies\n", event->time, body);
        }
    }
}

int main(void)
{
    foe_error error;
    foe_catalogue_def definitions; // With no file named, it loads the stock library alone.
    foe_catalogue_def_init(&definitions, sizeof definitions);
    foe_world_def def;
    foe_world_def_init(&def, sizeof def);
    def.cast_rays = cast_rays;

    foe_world* world = NULL;
    if (foe_catalogue_load(&definitions, &def.catalogue, &error) || foe_world_create(&def, &world, &error)) {
        fprintf(stderr, "%s\n", error.message);
        return 1;
    }
    play(world);
    foe_world_destroy(world);
    foe_catalogue_release(def.catalogue);
    return 0;
}
