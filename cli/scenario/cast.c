#include "scenario/cast.h"

#include "scenario/checking.h"

#include <stdlib.h>
#include <string.h>

static int by_text(const void* first, const void* second)
{
    return strcmp(((const cast_name*)first)->text, ((const cast_name*)second)->text);
}

static int by_text_then_entry(const void* first, const void* second)
{
    int order = by_text(first, second);
    return order ? order : ((const cast_name*)first)->entry - ((const cast_name*)second)->entry;
}

static void add_members(cast_list* cast, int index)
{
    cast_entry* entry = &cast->entries[index];
    const actor_settings* actor = entry->settings;
    entry->members = (cast_span){cast->members.count, actor->count};
    if (actor->is_group) APPEND(cast->names, (cast_name){actor->name, entry->members, index});
    for (int i = 0; i < actor->count; i++) {
        char* name = actor->is_group ? format_text("%s.%d", actor->name, i) : format_text("%s", actor->name);
        APPEND(cast->names, (cast_name){name, {cast->members.count, 1}, index});
        APPEND(cast->members, (cast_member){name, entry});
    }
}

static void check_duplicates(const cast_list* cast, foe_checker* checker)
{
    for (int i = 1; i < cast->names.count; i++) {
        const cast_name* name = &cast->names.items[i];
        const actor_settings* actor = cast->entries[name->entry].settings;
        if (by_text(name - 1, name) == 0 && SOUND(actor->name)) {
            FAULT(actor->name, "duplicate name: an earlier actor is already called `%s`; rename one", name->text);
        }
    }
}

void cast_build(cast_list* cast, foe_checker* checker, const foe_catalogue* catalogue, foe_list actors)
{
    *cast = (cast_list){.entries = ALLOCATE(cast_entry, actors.count), .entry_count = actors.count};
    for (int i = 0; i < actors.count; i++) {
        const actor_settings* actor = (const actor_settings*)actors.items + i;
        cast_entry* entry = &cast->entries[i];
        entry->settings = actor;
        if (foe_catalogue_read_type(catalogue, actor->type, &entry->type, sizeof(entry->type)) != FOE_OK) {
            entry->type = (foe_type_info){0};
        }
        if (entry->type.brain && actor->pilot != PILOT_STILL) {
            FAULT(actor->pilot, "a `%s` has a brain, so it takes no pilot; remove `pilot`, or use a type like `player`",
                  foe_catalogue_text(catalogue, actor->type));
        }
        if (cast->members.count + actor->count > MOST_ACTORS) {
            FAULT(actor->count, "a scenario can have at most %d actors in all", MOST_ACTORS);
        } else if (actor->name) {
            add_members(cast, i);
        }
    }
    if (!cast->names.items) return;
    qsort(cast->names.items, (size_t)cast->names.count, sizeof(cast_name), by_text_then_entry);
    check_duplicates(cast, checker);
}

void cast_free(cast_list* cast)
{
    for (int i = 0; i < cast->members.count; i++) free(cast->members.items[i].name);
    free(cast->members.items);
    free(cast->names.items);
    free(cast->entries);
    *cast = (cast_list){0};
}

cast_span cast_find(const cast_list* cast, const char* name)
{
    if (!name || !cast->names.items) return (cast_span){0};
    cast_name key = {.text = name};
    const cast_name* found = bsearch(&key, cast->names.items, (size_t)cast->names.count, sizeof(key), by_text);
    return found ? found->members : (cast_span){0};
}

/// The group that `name` would be a member of, if it were large enough.
static const cast_entry* group_overrun_by(const cast_list* cast, const char* name)
{
    const char* dot = strrchr(name, '.');
    if (!dot || !dot[1] || dot[1 + strspn(dot + 1, "0123456789")] != '\0') return NULL;
    char* stem = format_text("%.*s", (int)(dot - name), name);
    cast_span found = cast_find(cast, stem);
    free(stem);
    const cast_entry* entry = found.count ? cast->members.items[found.first].entry : NULL;
    return entry && entry->settings->is_group ? entry : NULL;
}

cast_span cast_check_name(const cast_list* cast, foe_checker* checker, const char* const* name)
{
    cast_span found = cast_find(cast, *name);
    if (found.count || !*name || !SOUND(*name)) return found;

    const char** words = ALLOCATE(const char*, cast->names.count);
    for (int i = 0; i < cast->names.count; i++) words[i] = cast->names.items[i].text;
    const char* closest = foe_closest_word(*name, words, cast->names.count);
    const cast_entry* group = group_overrun_by(cast, *name);
    if (group) {
        const char* stem = group->settings->name;
        FAULT(*name, "unknown actor `%s`; that group runs from `%s.0` to `%s.%d`", *name, stem, stem,
              group->members.count - 1);
    } else if (closest) {
        FAULT(*name, "unknown actor `%s`; did you mean `%s`?", *name, closest);
    } else {
        FAULT(*name, "unknown actor `%s`; use a name from `actors`", *name);
    }
    free(words);
    return found;
}
