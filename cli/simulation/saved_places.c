#include "simulation/saved_places.h"

#include "scenario/digest.h"
#include "simulation/places.h"

#include <stdlib.h>

static uint64_t digest_of_place(const scenario_settings* settings, place_id place)
{
    return digest_of_record(place_table(place.kind), place_settings(settings, place));
}

/// A spawner of another type is another spawner, since all who go by one name are of one type.
static foe_name type_of(const scenario_settings* settings, place_id place)
{
    return place.kind == PLACE_SPAWNER ? spawner_at(settings, place.index)->type : 0;
}

static void save_place(const simulation* run, place_id place, archive* out)
{
    const scenario_settings* settings = run->scene->settings;
    const lookup* ids = &run->place_indices[place.kind];
    archive_begin(out, place_noun(place.kind));
    archive_put_text(out, "name", places_of(settings, place.kind)->keys[place.index]);
    archive_put_id(out, "type", type_of(settings, place));
    archive_put_id(out, "digest", digest_of_place(settings, place));
    archive_put_id(out, "id", run->places[place.kind][place.index]);
    for (const lookup_entry* entry = ids->entries; entry && entry < ids->entries + ids->capacity; entry++) {
        if (entry->key && entry->index == place.index) archive_put_id(out, "has_been", entry->key);
    }
    archive_end(out);
}

void places_save(const simulation* run, archive* out)
{
    for (int kind = 0; kind < PLACE_KINDS; kind++) {
        int count = places_of(run->scene->settings, (place_kind)kind)->count;
        for (int i = 0; i < count; i++) save_place(run, (place_id){(place_kind)kind, i}, out);
    }
}

/// Its index is -1 if the scenario no longer has it.
static place_id match(const scenario_settings* settings, place_kind kind, const archive_node* saved)
{
    place_id place = {kind, index_in_map(places_of(settings, kind), archive_text(saved, "name"))};
    if (place.index >= 0 && type_of(settings, place) != archive_id(saved, "type")) place.index = -1;
    return place;
}

static void restore_place(simulation* run, place_kind kind, const archive_node* saved)
{
    const scenario_settings* settings = run->scene->settings;
    place_id place = match(settings, kind, saved);
    uint64_t id = archive_id(saved, "id");
    if (place.index < 0) {
        if (id) place_destroy_by_id(run->world, kind, id);
        return;
    }
    run->places[kind][place.index] = id;
    for (const archive_node* past = archive_find(saved, "has_been"); past; past = archive_next(past)) {
        uint64_t key = archive_value_as_id(past);
        if (key && lookup_find(&run->place_indices[kind], key) < 0)
            lookup_add(&run->place_indices[kind], key, place.index);
    }
    if (!id || archive_id(saved, "digest") == digest_of_place(settings, place)) return;
    report(run->log, FOE_SEVERITY_WARNING,
           foe_catalogue_place(run->scene->catalogue, FOE_AT(*place_later(settings, place))),
           "`%s` has been edited since the save, but stays as it was; rename it to have it made afresh",
           places_of(settings, kind)->keys[place.index]);
}

void places_restore(simulation* run, const archive_node* saved)
{
    for (int kind = 0; kind < PLACE_KINDS; kind++) {
        for (int i = 0; i < places_of(run->scene->settings, (place_kind)kind)->count; i++) run->places[kind][i] = 0;
        free(run->place_indices[kind].entries);
        run->place_indices[kind] = (lookup){0};
        const archive_node* place = archive_find(saved, place_noun((place_kind)kind));
        for (; place; place = archive_next(place)) restore_place(run, (place_kind)kind, place);
    }
}

bool places_open_new(simulation* run, const archive_node* saved, place_kind kind)
{
    int count = places_of(run->scene->settings, kind)->count;
    bool* is_saved = ALLOCATE(bool, count);
    for (const archive_node* place = archive_find(saved, place_noun(kind)); place; place = archive_next(place)) {
        int index = match(run->scene->settings, kind, place).index;
        if (index >= 0) is_saved[index] = true;
    }
    bool is_open = true;
    for (int i = 0; i < count && is_open; i++) is_open = is_saved[i] || place_open(run, (place_id){kind, i});
    free(is_saved);
    return is_open;
}
