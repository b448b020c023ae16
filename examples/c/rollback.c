// Rollback netcode in miniature. The other player's input arrives six frames late, so this machine guesses it and
// carries on. When a guess turns out wrong, it goes back to that frame and plays the frames since again.
#include <foeman/foeman.h>

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum { FRAMES = 600, DELAY = 6, HISTORY = DELAY + 1 };

static void check(foe_status status)
{
    if (status == FOE_OK) return;
    (void)fprintf(stderr, "error: %s\n", foe_status_text(status));
    exit(1);
}

static foe_actor spawn(foe_world* world, const char* type, float x, float z)
{
    foe_actor_def def;
    foe_actor_def_init(&def, sizeof def);
    def.type = foe_name_of(type);
    def.position = (foe_vec3){x, 0, z};
    def.facing = (foe_vec3){-1, 0, 0};
    foe_actor actor = 0;
    check(foe_actor_spawn(world, &def, &actor));
    return actor;
}

/// Which way the other player really pushed the stick.
static float true_input(int frame)
{
    return (float)(frame / 45 % 3 - 1);
}

/// All that a frame does to the world must follow from the inputs.
static void play_frame(foe_world* world, foe_actor player, float input)
{
    foe_pose pose = {.actor = player};
    check(foe_world_read_poses(world, &pose, 1));
    pose.position.z += input * 0.1F;
    check(foe_world_write_poses(world, &pose, 1));
    check(foe_world_step(world, 1.0 / 30));
}

int main(void)
{
    foe_catalogue_def source;
    foe_catalogue_def_init(&source, sizeof source);
    source.text = "types: {player: {health: 5000}}";
    foe_world_def def;
    foe_world_def_init(&def, sizeof def);
    check(foe_catalogue_load(&source, &def.catalogue, NULL));
    def.max_actors = 16;

    // A snapshot is another world of the same def. Copying into it allocates nothing once it is warm.
    foe_world* world = NULL;
    foe_world* other_machine = NULL;
    foe_world* before[HISTORY];
    check(foe_world_create(&def, &world, NULL));
    check(foe_world_create(&def, &other_machine, NULL));
    for (int i = 0; i < HISTORY; i++) check(foe_world_create(&def, &before[i], NULL));
    foe_actor player = spawn(world, "player", 0, 0);
    for (int i = 0; i < 6; i++) spawn(world, "melee_cultist", 10, (float)i - 3);
    check(foe_world_copy(other_machine, world));

    float guess = 0;
    int rollbacks = 0;
    for (int frame = 0; frame < FRAMES; frame++) {
        int first = frame;
        int heard = frame - DELAY;
        if (heard >= 0 && true_input(heard) != guess) {
            guess = true_input(heard);
            first = heard;
            check(foe_world_copy(world, before[heard % HISTORY]));
            rollbacks++;
        }
        for (int again = first; again <= frame; again++) {
            check(foe_world_copy(before[again % HISTORY], world));
            play_frame(world, player, guess);
            // A game shows the events of the newest frame alone, or else compares those that it has shown.
        }
        play_frame(other_machine, player, true_input(frame));
    }

    bool agree = foe_world_hash(world) == foe_world_hash(other_machine);
    printf("After %d rollbacks the machines %s: %016" PRIx64 "\n", rollbacks, agree ? "agree" : "differ",
           foe_world_hash(world));
    for (int i = 0; i < HISTORY; i++) foe_world_destroy(before[i]);
    foe_world_destroy(other_machine);
    foe_world_destroy(world);
    foe_catalogue_release(def.catalogue);
    return agree && rollbacks > 0 ? 0 : 1;
}
