// Times a step of a crowd that is fighting: packs of 20 stock melee cultists, each round a wandering player who cannot
// die, on a floor with a pillar every 10 m. It steps at 30 Hz, and times 20 s after the first 5.
//
//     benchmark-step [AGENTS]
#include "timing.h"

#include <foeman/foeman.h>

#include <math.h>
#include <stdio.h>

enum { PACK = 20, RATE = 30, WARM_STEPS = 5 * RATE, TIMED_STEPS = 20 * RATE };

/// Square metres of floor for each agent.
#define ROOM 10.24F

typedef struct arena {
    foe_catalogue* catalogue;
    foe_level* level;
    float side;
    int agents;
} arena;

static void require(foe_status status)
{
    if (status == FOE_OK) return;
    fprintf(stderr, "error: %s\n", foe_status_text(status));
    exit(1);
}

static float random_between(uint64_t* state, float low, float high)
{
    *state = *state * 6364136223846793005U + 1442695040888963407U;
    return low + (high - low) * (float)(*state >> 40) / 16777216;
}

static foe_vec3 random_near(uint64_t* state, const arena* place, foe_vec3 centre, float reach)
{
    float x = random_between(state, fmaxf(centre.x - reach, 0), fminf(centre.x + reach, place->side));
    return (foe_vec3){x, 0, random_between(state, fmaxf(centre.z - reach, 0), fminf(centre.z + reach, place->side))};
}

static arena build_arena(int agents)
{
    arena built = {.side = 10 * ceilf(sqrtf(ROOM * (float)agents) / 10 - 0.5F), .agents = agents};
    int across = (int)built.side / 10;
    foe_box* pillars = calloc((size_t)across * (size_t)across, sizeof *pillars);
    if (!pillars) exit(1);
    for (int row = 0; row < across; row++) {
        for (int column = 0; column < across; column++) {
            foe_vec3 corner = {10 * (float)column + 4.5F, 0, 10 * (float)row + 4.5F};
            pillars[row * across + column] = (foe_box){corner, {corner.x + 1, 4, corner.z + 1}};
        }
    }
    foe_level_def level;
    foe_level_def_init(&level, sizeof level);
    require(foe_level_from_boxes(&level, built.side, built.side, pillars, across * across, &built.level, NULL));
    free(pillars);

    foe_catalogue_def definitions;
    foe_catalogue_def_init(&definitions, sizeof definitions);
    definitions.text = "types: {player: {health: 1e9}}";
    require(foe_catalogue_load(&definitions, &built.catalogue, NULL));
    return built;
}

static foe_actor spawn(foe_world* world, const char* type, foe_vec3 position, foe_vec3 towards)
{
    foe_actor_def def;
    foe_actor_def_init(&def, sizeof def);
    def.type = foe_name_of(type);
    def.position = position;
    def.facing = (foe_vec3){towards.x - position.x, 0, towards.z - position.z};
    foe_actor actor = 0;
    require(foe_actor_spawn(world, &def, &actor));
    return actor;
}

static foe_world* populate(const arena* place, int threads, uint64_t* dice)
{
    foe_world_def def;
    foe_world_def_init(&def, sizeof def);
    def.catalogue = place->catalogue;
    def.level = place->level;
    def.thread_count = threads;
    def.max_token_targets = place->agents / PACK;
    def.max_actors = place->agents + def.max_token_targets;
    foe_world* world = NULL;
    require(foe_world_create(&def, &world, NULL));

    for (int pack = 0; pack < place->agents / PACK; pack++) {
        foe_vec3 centre = random_near(dice, place, (foe_vec3){0}, place->side);
        foe_actor player = spawn(world, "player", centre, centre);
        require(foe_actor_move_to(world, player, random_near(dice, place, centre, 14), 1.5F));
        for (int i = 0; i < PACK; i++) spawn(world, "melee_cultist", random_near(dice, place, centre, 4.2F), centre);
    }
    return world;
}

static int count_fighting(const foe_world* world)
{
    int count = foe_world_actors(world, NULL, 0);
    foe_actor* actors = calloc((size_t)count, sizeof *actors);
    if (!actors) exit(1);
    foe_world_actors(world, actors, count);
    int fighting = 0;
    for (int i = 0; i < count; i++) {
        foe_actor_info info;
        require(foe_actor_read(world, actors[i], &info, sizeof info));
        fighting += info.target != 0;
    }
    free(actors);
    return fighting;
}

static double measure(const arena* place, int threads)
{
    uint64_t dice = 1;
    foe_world* world = populate(place, threads, &dice);
    double times[TIMED_STEPS];
    int attacks = 0;
    for (int step = -WARM_STEPS; step < TIMED_STEPS; step++) {
        double start = seconds_now();
        require(foe_world_step(world, 1.0 / RATE));
        if (step >= 0) times[step] = seconds_now() - start;

        int count = 0;
        for (const foe_event* event = foe_world_events(world, &count); count-- > 0; event++) {
            attacks += step >= 0 && event->kind == FOE_EVENT_ABILITY_START;
            if (event->kind != FOE_EVENT_MOVE) continue;
            require(foe_actor_move_to(world, event->actor, random_near(&dice, place, event->move.position, 14), 1.5F));
        }
    }
    double median = quantile(times, TIMED_STEPS, 0.5);
    printf("%7d  %9.3f  %6.3f  %8d  %7d  %016llx\n", threads, median * 1e3, quantile(times, TIMED_STEPS, 0.99) * 1e3,
           count_fighting(world), attacks, (unsigned long long)foe_world_hash(world));
    foe_world_destroy(world);
    return median;
}

int main(int count, char** arguments)
{
    long agents = count > 1 ? strtol(arguments[1], NULL, 10) : 1000;
    if (agents < PACK || agents > 1000000) {
        fputs("usage: benchmark-step [AGENTS], from 20 to 1000000\n", stderr);
        return 2;
    }
    arena place = build_arena((int)agents / PACK * PACK);
    printf("%d agents and %d players on %g by %g m\n", place.agents, place.agents / PACK, (double)place.side,
           (double)place.side);
    puts("threads  median ms  99% ms  fighting  attacks  hash");
    double alone = measure(&place, 1);
    double shared = measure(&place, 2);
    printf("Two threads are %.2f times as fast as one.\n", alone / shared);
    foe_level_release(place.level);
    foe_catalogue_release(place.catalogue);
    return 0;
}
