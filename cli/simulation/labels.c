#include "simulation/labels.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static void note_and_free(const simulation* run, char* line)
{
    for (char* end = line; (end = strpbrk(end, "\r\n")) != NULL;) *end = ' ';
    foe_world_record_note(run->world, line);
    free(line);
}

static void label(const simulation* run, uint64_t id, const char* name)
{
    if (id) note_and_free(run, format_text("name %" PRIu64 " %s", id, name));
}

void label_place(const simulation* run, place_id place)
{
    label(run, run->places[place.kind][place.index], places_of(run->scene->settings, place.kind)->keys[place.index]);
}

void label_newcomers(simulation* run)
{
    for (; run->labelled < run->troupe.members.count; run->labelled++) {
        label(run, simulation_actor(run, run->labelled), troupe_name(&run->troupe, run->labelled));
    }
}

void label_everything(simulation* run)
{
    note_and_free(run, format_text("title %s", run->scene->path));
    note_and_free(run, format_text("seed %" PRIu64, run->seed));
    run->labelled = 0;
    label_newcomers(run);
    for (int kind = 0; kind < PLACE_KINDS; kind++) {
        int count = places_of(run->scene->settings, (place_kind)kind)->count;
        for (int i = 0; i < count; i++) label_place(run, (place_id){(place_kind)kind, i});
    }
}
