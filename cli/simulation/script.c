#include "simulation/script.h"

#include "scenario/digest.h"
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

/// With its action, since `do: kill` and `guard: false` are both all zero.
static uint64_t digest_of_entry(const script_entry* entry)
{
    static const char* const keys[] = {
#define X(identifier, key, member, scope) key,
        ACTIONS(X)
#undef X
    };
    return digest_of_record(&script_entry_table, entry) + key_of_text(keys[entry->action]);
}

void script_save(const script_state* script, archive* out)
{
    for (int i = 0; i < script->conditional.count; i++) {
        const cue* waiting = &script->conditional.items[i];
        if (waiting->fired) archive_put_id(out, "fired", digest_of_entry(waiting->entry));
    }
    for (int i = 0; i < script->put_off.count; i++) {
        archive_put_id(out, "put_off", digest_of_entry(script->put_off.items[i].entry));
    }
}

void script_restore(simulation* run, const archive_node* saved)
{
    const scenario_settings* settings = run->scene->settings;
    script_state* script = run->script;
    script->next_timed = 0;
    for (int i = 0; i < script->timed.count; i++) {
        script->next_timed += scenario_tick_at(settings, script->timed.items[i].entry->time) < run->ticks;
    }
    for (int i = 0; i < script->conditional.count; i++) {
        cue* waiting = &script->conditional.items[i];
        waiting->fired = archive_lists(saved, "fired", digest_of_entry(waiting->entry));
    }
    script->put_off.count = 0;
    const script_entry* entries = settings->script.items;
    for (const archive_node* late = archive_find(saved, "put_off"); late; late = archive_next(late)) {
        int index = 0;
        while (index < settings->script.count && digest_of_entry(&entries[index]) != archive_value_as_id(late)) index++;
        if (index < settings->script.count) APPEND(script->put_off, (cue){.entry = &entries[index]});
    }
}
