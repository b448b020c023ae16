// What digging costs. In a cave of 128 by 128 tiles, 50 stock melee cultists hunt a player who tunnels through the
// rock. Each tile that it digs is a new level, made from the whole grid and given to the running world.
//
//     benchmark-dig [TILES]
#include "timing.h"

#include <foeman/foeman.h>

#include <stdio.h>
#include <string.h>

enum { SIDE = 128, PACK = 50, RATE = 30, STEPS_FOR_A_TILE = 10, USUAL_TILES = 200, MOST_TILES = 1000 };

typedef struct cave {
    uint8_t cells[SIDE][SIDE];
} cave;

static uint32_t roll(uint64_t* dice, uint32_t sides)
{
    *dice = *dice * 6364136223846793005U + 1442695040888963407U;
    return (uint32_t)(*dice >> 33) % sides;
}

static int rock_round(const cave* self, int column, int row)
{
    int rock = 0;
    for (int z = row - 1; z <= row + 1; z++) {
        for (int x = column - 1; x <= column + 1; x++)
            rock += x < 0 || z < 0 || x >= SIDE || z >= SIDE || self->cells[z][x];
    }
    return rock;
}

/// The usual cellular automaton, with a hall in the middle to start in.
static cave grow_cave(uint64_t* dice)
{
    cave self;
    for (int i = 0; i < SIDE * SIDE; i++) self.cells[i / SIDE][i % SIDE] = roll(dice, 100) < 45;
    for (int round = 0; round < 4; round++) {
        cave before = self;
        for (int i = 0; i < SIDE * SIDE; i++)
            self.cells[i / SIDE][i % SIDE] = rock_round(&before, i % SIDE, i / SIDE) >= 5;
    }
    for (int row = 57; row < 71; row++) memset(&self.cells[row][57], 0, 14);
    return self;
}

static void require(foe_status status, const char* message)
{
    if (status == FOE_OK) return;
    fprintf(stderr, "error: %s\n", message);
    exit(1);
}

static foe_level* level_of(const cave* grid)
{
    foe_level_def def;
    foe_level_def_init(&def, sizeof def);
    foe_level* level = NULL;
    foe_error error;
    require(foe_level_from_grid(&def, (const uint8_t*)grid->cells, SIDE * SIDE, SIDE, &level, &error), error.message);
    return level;
}

static void swap_level(foe_world* world, const cave* grid)
{
    foe_level* level = level_of(grid);
    require(foe_world_set_level(world, level), foe_world_error(world));
    foe_level_release(level);
}

static foe_vec3 middle_of(int column, int row)
{
    return (foe_vec3){(float)column + 0.5F, 0, (float)row + 0.5F};
}

static foe_actor spawn(foe_world* world, const char* type, int column, int row)
{
    foe_actor_def def;
    foe_actor_def_init(&def, sizeof def);
    def.type = foe_name_of(type);
    def.position = middle_of(column, row);
    foe_actor actor = 0;
    require(foe_actor_spawn(world, &def, &actor), foe_world_error(world));
    return actor;
}

static foe_world* create_world(const cave* grid)
{
    foe_catalogue_def definitions;
    foe_catalogue_def_init(&definitions, sizeof definitions);
    definitions.text = "types: {player: {health: 1e9}, melee_cultist: {sight: {radius: 200, through_walls: true}}}";
    foe_world_def def;
    foe_world_def_init(&def, sizeof def);
    foe_error error;
    require(foe_catalogue_load(&definitions, &def.catalogue, &error), error.message);
    def.level = level_of(grid);
    foe_world* world = NULL;
    require(foe_world_create(&def, &world, &error), error.message);
    foe_level_release(def.level);
    foe_catalogue_release(def.catalogue);
    return world;
}

static void report(const char* what, double* times, int count)
{
    double median = quantile(times, count, 0.5);
    double slow = quantile(times, count, 0.99);
    printf("%-24s  %6.2f ms  %4.2f   %6.2f ms  %4.2f\n", what, median * 1e3, median * RATE, slow * 1e3, slow * RATE);
}

int main(int argument_count, char** arguments)
{
    long tiles = argument_count > 1 ? strtol(arguments[1], NULL, 10) : USUAL_TILES;
    require(tiles >= 1 && tiles <= MOST_TILES ? FOE_OK : FOE_INVALID_ARGUMENT, "dig from 1 to 1000 tiles");
    uint64_t dice = 1;
    cave grid = grow_cave(&dice);
    foe_world* world = create_world(&grid);
    int place[] = {64, 68};
    foe_actor digger = spawn(world, "player", place[0], place[1]);
    foe_actor pack[PACK];
    for (int i = 0; i < PACK; i++) pack[i] = spawn(world, "melee_cultist", 59 + i % 10, 58 + i / 10);

    // It keeps a heading for a while, and turns before the edge.
    double swaps[MOST_TILES];
    double frames[MOST_TILES];
    uint32_t heading = 0;
    for (int dug = 0; dug < tiles;) {
        int* along = &place[heading % 2];
        int next = *along + (heading < 2 ? 1 : -1);
        if (next < 1 || next >= SIDE - 1 || roll(&dice, 20) == 0) {
            heading = roll(&dice, 4);
            continue;
        }
        *along = next;
        uint8_t* cell = &grid.cells[place[1]][place[0]];
        if (*cell) {
            *cell = 0;
            double start = seconds_now();
            swap_level(world, &grid);
            swaps[dug] = seconds_now() - start;
            foe_world_step(world, 1.0 / RATE);
            frames[dug++] = seconds_now() - start;
        }
        foe_actor_move_to(world, digger, middle_of(place[0], place[1]), (float)RATE / STEPS_FOR_A_TILE);
        for (int step = 0; step < STEPS_FOR_A_TILE; step++) foe_world_step(world, 1.0 / RATE);
    }

    int hunters = 0;
    for (int i = 0; i < PACK; i++) {
        foe_actor_info info;
        hunters += foe_actor_read(world, pack[i], &info, sizeof info) == FOE_OK && info.target == digger;
    }
    printf("%ld tiles dug, with %d of %d agents on the hunt. Each time is also a share of a frame at %d Hz.\n", tiles,
           hunters, PACK, RATE);
    printf("%-24s  %-15s   %s\n", "for each tile", "median", "99th percentile");
    report("new level, and the swap", swaps, (int)tiles);
    report("with the next step", frames, (int)tiles);
    foe_world_destroy(world);
    return 0;
}
