#include "simulation/happenings.h"

#include "scenario/digest.h"
#include "simulation/matching.h"

#include <stdlib.h>

typedef struct awaited_event {
    event_pattern pattern;
    bool has_come;
} awaited_event;

struct happenings {
    ARRAY(awaited_event) awaited;
};

static void await_events(happenings* self, const condition* test)
{
    if (!test) return;
    if (test->happened) APPEND(self->awaited, (awaited_event){pattern_of(test->happened), false});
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
    for (int i = 0; i < self->awaited.count; i++) {
        awaited_event* awaited = &self->awaited.items[i];
        for (int event = 0; event < count && !awaited->has_come; event++) {
            awaited->has_come = event_matches(run, &awaited->pattern, &events[event]);
        }
    }
}

bool has_happened(const happenings* self, const condition* test)
{
    for (int i = 0; i < self->awaited.count; i++) {
        if (self->awaited.items[i].pattern.data == test->happened) return self->awaited.items[i].has_come;
    }
    return true;
}

void happenings_save(const happenings* self, archive* out)
{
    for (int i = 0; i < self->awaited.count; i++) {
        const awaited_event* awaited = &self->awaited.items[i];
        if (awaited->has_come) archive_put_id(out, "happened", digest_of_data(awaited->pattern.data));
    }
}

void happenings_restore(happenings* self, const archive_node* saved)
{
    for (int i = 0; i < self->awaited.count; i++) {
        awaited_event* awaited = &self->awaited.items[i];
        awaited->has_come = archive_lists(saved, "happened", digest_of_data(awaited->pattern.data));
    }
}
