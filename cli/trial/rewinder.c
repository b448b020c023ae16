#include "trial/rewinder.h"

#include <inttypes.h>
#include <stdlib.h>

typedef struct snapshot {
    foe_world* world;
    archive rest;
} snapshot;

struct rewinder {
    snapshot* ring; ///< By step.
    int steps;
    int64_t first_tick;
};

static bool copy_world(const simulation* run, foe_world* to, const foe_world* from)
{
    if (foe_world_copy(to, from) == FOE_OK) return true;
    REPORT_ERROR(run->log, run->scene->path, "cannot rewind: %s", foe_world_error(to));
    return false;
}

static bool remember(rewinder* history, const trial* self)
{
    snapshot* now = &history->ring[self->run->ticks % history->steps];
    now->rest.count = 0;
    trial_save(self, &now->rest);
    return copy_world(self->run, now->world, self->run->world);
}

static bool go_back(const rewinder* history, trial* self, int64_t tick)
{
    const snapshot* then = &history->ring[tick % history->steps];
    archive_node* rest = archive_parse(then->rest.items, (size_t)then->rest.count);
    bool is_back = copy_world(self->run, self->run->world, then->world) && trial_restore(self, rest);
    free(rest);
    return is_back;
}

rewinder* rewinder_create(const trial* self, int steps)
{
    rewinder* history = ALLOCATE(rewinder, 1);
    *history = (rewinder){ALLOCATE(snapshot, steps), steps, self->run->ticks};
    bool is_ready = true;
    for (int i = 0; i < steps && is_ready; i++) {
        history->ring[i].world = simulation_make_world(self->run, 1);
        is_ready = history->ring[i].world != NULL;
    }
    if (is_ready && remember(history, self)) return history;
    rewinder_destroy(history);
    return NULL;
}

void rewinder_destroy(rewinder* history)
{
    if (!history) return;
    for (int i = 0; i < history->steps; i++) {
        foe_world_destroy(history->ring[i].world);
        free(history->ring[i].rest.items);
    }
    free(history->ring);
    free(history);
}

exit_status rewind_and_return(rewinder* history, trial* self)
{
    simulation* run = self->run;
    int64_t now = run->ticks;
    int64_t then = now - history->steps > history->first_tick ? now - history->steps : history->first_tick;
    uint64_t hash = foe_world_hash(run->world);

    // The warnings of these steps have been given once.
    run->log->hides_warnings = true;
    bool is_sound = go_back(history, self, then);
    while (is_sound && run->ticks < now) is_sound = trial_step(self);
    run->log->hides_warnings = false;
    if (!is_sound || !remember(history, self)) return EXIT_BAD_INPUT;
    if (foe_world_hash(run->world) == hash) return EXIT_PASSED;
    REPORT_ERROR(run->log, run->scene->path, "step %" PRId64 " came out differently after a rewind to step %" PRId64,
                 now, then);
    return EXIT_CHECK_FAILED;
}
