#include "simulation/happenings.h"

#include "simulation/matching.h"

#include <stdlib.h>

struct happenings {
    ARRAY(event_pattern) awaited; ///< Each leaves when it comes.
};

static void await_events(happenings* self, const condition* test)
{
    if (!test) return;
    if (test->happened) APPEND(self->awaited, pattern_of(test->happened));
    await_events(self, test->negated);
    for (int i = 0; i < test->all.count; i++) await_events(self, (const condition*)test->all.items + i);
    for (int i = 0; i < test->any.count; i++) await_events(self, (const condition*)test->any.items + i);
}

happenings* happenings_create(const scenario_settings* settings)
{
    happenings* self = ALLOCATE(happenings, 1);
    const script_entry* entries = settings->script.items;
    const expectation* expected = settings->expect.items;
    await_events(self, settings->until);
    for (int i = 0; i < settings->script.count; i++) await_events(self, entries[i].when);
    for (int i = 0; i < settings->expect.count; i++) await_events(self, expectation_condition(&expected[i]));
    return self;
}

void happenings_destroy(happenings* self)
{
    if (!self) return;
    free(self->awaited.items);
    free(self);
}

void happenings_observe(happenings* self, const simulation* run)
{
    int count = 0;
    const foe_event* events = foe_world_events(run->world, &count);
    for (int i = self->awaited.count - 1; i >= 0; i--) {
        int event = 0;
        while (event < count && !event_matches(run, &self->awaited.items[i], &events[event])) event++;
        if (event < count) self->awaited.items[i] = self->awaited.items[--self->awaited.count];
    }
}

bool has_happened(const happenings* self, const condition* test)
{
    for (int i = 0; i < self->awaited.count; i++) {
        if (self->awaited.items[i].data == test->happened) return false;
    }
    return true;
}
