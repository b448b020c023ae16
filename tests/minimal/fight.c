// Loads definitions from standard input, stages a short fight, and prints its hash.
// .ci/run links it with a library that has no YAML, and gives it a pack.
#include <foeman/foeman.h>

#include <inttypes.h>
#include <stdio.h>

static foe_actor spawn(foe_world* world, const char* type, float z)
{
    foe_actor_def def;
    foe_actor_def_init(&def, sizeof def);
    def.type = foe_name_of(type);
    def.position.z = z;
    foe_actor actor = 0;
    foe_actor_spawn(world, &def, &actor);
    return actor;
}

/// True if the player was hurt.
static bool fight(foe_world* world)
{
    foe_actor hero = spawn(world, "player", 8);
    spawn(world, "zealot", 0);
    for (int i = 0; i < 300; i++) foe_world_step(world, 1.0 / 30);
    printf("%016" PRIx64 "\n", foe_world_hash(world));
    foe_actor_info info;
    return foe_actor_read(world, hero, &info, sizeof info) == FOE_OK && info.health < info.max_health;
}

int main(void)
{
    static char pack[1 << 20];
    foe_catalogue_def source;
    foe_catalogue_def_init(&source, sizeof source);
    source.text = pack;
    source.text_size = fread(pack, 1, sizeof pack, stdin);

    foe_world_def def;
    foe_world_def_init(&def, sizeof def);
    foe_world* world = NULL;
    foe_error error;
    if (foe_catalogue_load(&source, &def.catalogue, &error) != FOE_OK ||
        foe_world_create(&def, &world, &error) != FOE_OK) {
        fprintf(stderr, "%s\n", error.message);
    }
    bool was_hurt = world && fight(world);
    foe_world_destroy(world);
    foe_catalogue_release(def.catalogue);
    return was_hurt ? 0 : 1;
}
