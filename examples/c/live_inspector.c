// A game that can be watched in a browser. It runs for a minute, or for as many seconds as its argument says.
#include <foeman/foeman.h>
#include <foeman/inspector.h>

#include <stdio.h>
#include <stdlib.h>

#if defined(_WIN32)
#include <windows.h>
#define wait_milliseconds(count) Sleep(count)
#else
#include <poll.h>
#define wait_milliseconds(count) poll(NULL, 0, count)
#endif

enum { FRAME_RATE = 50 };

static foe_actor spawn(foe_world* world, const char* type, foe_vec3 position)
{
    foe_actor_def def;
    foe_actor_def_init(&def, sizeof def);
    def.type = foe_name_of(type);
    def.position = position;
    foe_actor actor = 0;
    foe_actor_spawn(world, &def, &actor);
    return actor;
}

int main(int count, char** arguments)
{
    foe_error error;
    foe_catalogue_def definitions;
    foe_catalogue_def_init(&definitions, sizeof definitions);
    foe_world_def def;
    foe_world_def_init(&def, sizeof def);
    foe_world* world = NULL;
    foe_inspector* inspector = NULL;
    if (foe_catalogue_load(&definitions, &def.catalogue, &error) || foe_world_create(&def, &world, &error) ||
        foe_inspector_open(NULL, &inspector, &error)) {
        fprintf(stderr, "%s\n", error.message);
        return 1;
    }
    puts(foe_inspector_address(inspector));
    fflush(stdout);

    foe_actor hero = spawn(world, "player", (foe_vec3){0, 0, 9});
    for (int i = 0; i < 4; i++) spawn(world, "melee_cultist", (foe_vec3){2 * (float)i - 3, 0, 0});

    double seconds = count > 1 ? strtod(arguments[1], NULL) : 60;
    while (foe_world_time(world) < seconds) {
        foe_actor_revive(world, hero, NULL); // Refused unless he is dead.
        foe_world_step(world, 1.0 / FRAME_RATE);
        foe_inspector_update(inspector, world);
        wait_milliseconds(1000 / FRAME_RATE);
    }

    foe_inspector_close(inspector);
    foe_world_destroy(world);
    foe_catalogue_release(def.catalogue);
    return 0;
}
