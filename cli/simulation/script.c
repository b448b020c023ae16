#include "simulation/script.h"

#include "simulation/actions.h"
#include "simulation/condition.h"

#include <stdlib.h>

typedef struct cue {
    const script_entry* entry;
    bool fired;
} cue;

struct script_state {
    ARRAY(cue) timed; ///< By time, and in file order within one.
    int next_timed;
    ARRAY(cue) conditional;
    ARRAY(cue) put_off; ///< Until the next step.
};

static int by_time(const void* first, const void* second)
{
    const script_entry* a = ((const cue*)first)->entry;
    const script_entry* b = ((const cue*)second)->entry;
    if (a->time != b->time) return a->time < b->time ? -1 : 1;
    return (a > b) - (a < b); // Both are in one array, which is in file order.
}

script_state* script_create(const scenario_settings* settings)
{
    script_state* script = ALLOCATE(script_state, 1);
    for (int i = 0; i < settings->script.count; i++) {
        cue next = {.entry = (const script_entry*)settings->script.items + i};
        if (next.entry->when) {
            APPEND(script->conditional, next);
        } else {
            APPEND(script->timed, next);
        }
    }
    if (script->timed.items) qsort(script->timed.items, (size_t)script->timed.count, sizeof(cue), by_time);
    return script;
}

void script_destroy(script_state* script)
{
    free(script->timed.items);
    free(script->conditional.items);
    free(script->put_off.items);
    free(script);
}

/// An actor that another has made gets its name from the event that the next step brings.
static void fire(simulation* run, const script_entry* entry)
{
    if (cast_role_of(&run->scene->cast, first_absentee(run, entry)).is_made) {
        APPEND(run->script->put_off, (cue){.entry = entry});
    } else {
        carry_out(run, entry);
    }
}

void script_fire(simulation* run)
{
    script_state* script = run->script;
    for (int i = 0; i < script->put_off.count; i++) carry_out(run, script->put_off.items[i].entry);
    script->put_off.count = 0;
    for (; script->next_timed < script->timed.count; script->next_timed++) {
        const script_entry* entry = script->timed.items[script->next_timed].entry;
        if (scenario_tick_at(run->scene->settings, entry->time) > run->ticks) break;
        fire(run, entry);
    }
    for (int i = 0; i < script->conditional.count; i++) {
        cue* waiting = &script->conditional.items[i];
        if (waiting->fired || !condition_holds(run, waiting->entry->when)) continue;
        waiting->fired = true;
        fire(run, waiting->entry);
    }
}
