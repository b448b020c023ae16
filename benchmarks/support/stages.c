#include "support/stages.h"

#include "support/setting_up.h"

#include <stdio.h>

static const char* const names[STAGE_COUNT] = {"wake", "sense",     "choose",  "think",  "query",  "path",
                                               "move", "abilities", "resolve", "settle", "publish"};

void stages_add(stages* self, const foe_world* world)
{
    foe_profile step;
    require(foe_world_read_profile(world, &step, sizeof step) == FOE_OK, "the world is not profiling");
    const float seconds[STAGE_COUNT] = {step.wake, step.sense,     step.choose,  step.think,  step.query,  step.path,
                                        step.move, step.abilities, step.resolve, step.settle, step.publish};
    for (int stage = 0; stage < STAGE_COUNT; stage++) self->seconds[stage] += (double)seconds[stage];
    self->steps++;
}

void stages_print(const stages* columns, const char* const* titles, int count)
{
    printf("%-10s", "stage");
    for (int i = 0; i < count; i++) printf("  %18s", titles[i]);
    for (int stage = 0; stage < STAGE_COUNT; stage++) {
        printf("\n%-10s", names[stage]);
        for (const stages* column = columns; column < columns + count; column++) {
            double total = 0;
            for (int i = 0; i < STAGE_COUNT; i++) total += column->seconds[i];
            printf("  %10.1f us %3.0f%%", 1e6 * column->seconds[stage] / column->steps,
                   100 * column->seconds[stage] / total);
        }
    }
    putchar('\n');
}
