#include "scenario/cast.h"

#include "scenario/checking.h"

#include <stdlib.h>
#include <string.h>

/// A name is taken apart a dot at a time, so a vast one would be slow.
enum { LONGEST_DERIVED_NAME = 512 };

static int by_text(const void* first, const void* second)
{
    return strcmp(((const cast_name*)first)->text, ((const cast_name*)second)->text);
}

static int by_text_then_entry(const void* first, const void* second)
{
    int order = by_text(first, second);
    return order ? order : ((const cast_name*)first)->entry - ((const cast_name*)second)->entry;
}

static foe_type_info type_named(const foe_catalogue* catalogue, foe_name name)
{
    foe_type_info type;
    return foe_catalogue_read_type(catalogue, name, &type, sizeof(type)) == FOE_OK ? type : (foe_type_info){0};
}

static bool is_number(const char* text)
{
    return *text && text[strspn(text, "0123456789")] == '\0' && (text[0] != '0' || !text[1]);
}

/// What precedes the last dot, for the caller to free. Null if there is no dot.
static char* stem_of(const char* name)
{
    const char* dot = strrchr(name, '.');
    return dot && strlen(name) <= LONGEST_DERIVED_NAME ? format_text("%.*s", (int)(dot - name), name) : NULL;
}

static cast_role resolve(const cast_list* cast, const char* name, const cast_making* mention);

/// The role of a name that no file declares. With a `mention`, each making that it relies on is noted.
static cast_role derive(const cast_list* cast, const char* name, const cast_making* mention)
{
    char* stem = stem_of(name);
    if (!stem) return (cast_role){0};
    const char* last = name + strlen(stem) + 1;
    cast_role role = resolve(cast, stem, mention);
    free(stem);
    if (role.most == 0) return role;

    if (is_number(last)) {
        if (!role.is_numbered || !role.appears_later || strtod(last, NULL) >= role.most) return (cast_role){0};
        return (cast_role){role.type, 1, false, true, role.is_made};
    }
    foe_type_info made = type_named(cast->catalogue, foe_name_of(last));
    if (!made.name) return (cast_role){0};
    if (mention) APPEND(*cast->makings, (cast_making){role.type.name, made.name, mention->value, mention->size});
    return (cast_role){made, ANY_NUMBER, role.most == 1 && !role.is_numbered, true, true};
}

static cast_role resolve(const cast_list* cast, const char* name, const cast_making* mention)
{
    if (!name || !cast->names.items) return (cast_role){0};
    cast_name key = {.text = name};
    const cast_name* found = bsearch(&key, cast->names.items, (size_t)cast->names.count, sizeof(key), by_text);
    if (!found) return derive(cast, name, mention);
    return (cast_role){*found->type, found->most, found->is_numbered, found->entry >= cast->entry_count, false};
}

cast_role cast_role_of(const cast_list* cast, const char* name)
{
    return resolve(cast, name, NULL);
}

static void add_members(cast_list* cast, int index)
{
    cast_entry* entry = &cast->entries[index];
    const actor_settings* actor = entry->settings;
    entry->members = (cast_span){cast->members.count, actor->count};
    if (actor->is_group) APPEND(cast->names, (cast_name){actor->name, &entry->type, actor->count, true, index});
    for (int i = 0; i < actor->count; i++) {
        char* name = actor->is_group ? format_text("%s.%d", actor->name, i) : format_text("%s", actor->name);
        APPEND(cast->names, (cast_name){name, &entry->type, 1, false, index});
        APPEND(cast->members, (cast_member){name, entry});
    }
}

static void add_actors(cast_list* cast, foe_checker* checker, foe_list actors)
{
    for (int i = 0; i < actors.count; i++) {
        const actor_settings* actor = (const actor_settings*)actors.items + i;
        cast_entry* entry = &cast->entries[i];
        entry->settings = actor;
        entry->type = type_named(cast->catalogue, actor->type);
        if (entry->type.brain && actor->pilot != PILOT_STILL) {
            FAULT(actor->pilot, "a `%s` has a brain, so it takes no pilot; remove `pilot`, or use a type like `player`",
                  foe_catalogue_text(cast->catalogue, actor->type));
        }
        if (cast->members.count + actor->count > MOST_ACTORS) {
            FAULT(actor->count, "a scenario can have at most %d actors in all", MOST_ACTORS);
        } else if (actor->name) {
            add_members(cast, i);
        }
    }
}

static void add_spawners(cast_list* cast, foe_checker* checker, const scenario_settings* settings)
{
    int total = cast->members.count;
    for (int i = 0; i < cast->spawner_count; i++) {
        const spawner_settings* written = spawner_at(settings, i);
        const char* name = settings->spawners.keys[i];
        int64_t starts = !written->later + count_entries(settings, ACTION_CREATE, name);
        int64_t most = written->count * (starts > 0 ? starts : 1);
        if (total + most > MOST_ACTORS) {
            FAULT(written->count, "a scenario can have at most %d actors in all", MOST_ACTORS);
            most = 1;
        }
        total += (int)most;
        cast_spawner* spawner = &cast->spawners[i];
        *spawner = (cast_spawner){type_named(cast->catalogue, written->type), (int)most};
        APPEND(cast->names, (cast_name){name, &spawner->type, spawner->most, true, cast->entry_count + i});
    }
}

static void check_duplicates(const cast_list* cast, foe_checker* checker, const scenario_settings* settings)
{
    for (int i = 0; i < cast->names.count; i++) {
        const cast_name* name = &cast->names.items[i];
        bool is_repeat = i > 0 && by_text(name - 1, name) == 0;
        if (name->entry >= cast->entry_count) {
            const spawner_settings* spawner = spawner_at(settings, name->entry - cast->entry_count);
            if (is_repeat) FAULT(*spawner, "duplicate name: an actor is already called `%s`; rename one", name->text);
            continue;
        }
        const actor_settings* actor = cast->entries[name->entry].settings;
        if (!SOUND(actor->name)) continue;
        if (is_repeat) {
            FAULT(actor->name, "duplicate name: an earlier actor is already called `%s`; rename one", name->text);
        } else if (derive(cast, name->text, NULL).most == 1) {
            FAULT(actor->name, "duplicate name: `%s` is for an actor that appears while running; rename this one",
                  name->text);
        }
    }
}

void cast_build(cast_list* cast, foe_checker* checker, const foe_catalogue* catalogue,
                const scenario_settings* settings)
{
    *cast = (cast_list){
        .catalogue = catalogue,
        .entries = ALLOCATE(cast_entry, settings->actors.count),
        .entry_count = settings->actors.count,
        .spawners = ALLOCATE(cast_spawner, settings->spawners.count),
        .spawner_count = settings->spawners.count,
        .makings = ALLOCATE(making_list, 1),
    };
    add_actors(cast, checker, settings->actors);
    add_spawners(cast, checker, settings);
    if (!cast->names.items) return;
    qsort(cast->names.items, (size_t)cast->names.count, sizeof(cast_name), by_text_then_entry);
    check_duplicates(cast, checker, settings);
}

void cast_free(cast_list* cast)
{
    for (int i = 0; i < cast->members.count; i++) free(cast->members.items[i].name);
    if (cast->makings) free(cast->makings->items);
    free(cast->makings);
    free(cast->members.items);
    free(cast->names.items);
    free(cast->spawners);
    free(cast->entries);
    *cast = (cast_list){0};
}

static const char* closest_declared(const cast_list* cast, const char* name)
{
    const char** words = ALLOCATE(const char*, cast->names.count);
    for (int i = 0; i < cast->names.count; i++) words[i] = cast->names.items[i].text;
    const char* closest = foe_closest_word(name, words, cast->names.count);
    free(words);
    return closest;
}

/// The name with its first wrong part put right, for the caller to free, or null.
static char* mend(const cast_list* cast, const char* name)
{
    char* stem = stem_of(name);
    char* mended = NULL;
    if (stem) {
        const char* last = name + strlen(stem) + 1;
        char* head = cast_role_of(cast, stem).most ? format_text("%s", stem) : mend(cast, stem);
        const char* tail = is_number(last) ? last : closest_type(cast->catalogue, last);
        if (head && tail) mended = format_text("%s.%s", head, tail);
        free(head);
    }
    free(stem);
    if (cast_role_of(cast, mended).most) return mended;
    free(mended);
    const char* closest = closest_declared(cast, name);
    return closest ? format_text("%s", closest) : NULL;
}

static char* fix_for(const cast_list* cast, const char* name)
{
    char* stem = stem_of(name);
    cast_role group = cast_role_of(cast, stem);
    char* fix = NULL;
    if (stem && group.is_numbered && !group.is_made && is_number(name + strlen(stem) + 1)) {
        fix = format_text("that group runs from `%s.0` to `%s.%d`", stem, stem, group.most - 1);
    } else {
        char* mended = mend(cast, name);
        fix =
            mended ? format_text("did you mean `%s`?", mended) : format_text("use a name from `actors` or `spawners`");
        free(mended);
    }
    free(stem);
    return fix;
}

cast_role cast_check_text(const cast_list* cast, foe_checker* checker, const char* name, const void* value, size_t size)
{
    cast_role role = resolve(cast, name, &(cast_making){.value = value, .size = size});
    if (role.most) return role;
    char* fix = fix_for(cast, name);
    foe_checker_report(checker, FOE_SEVERITY_ERROR, value, size, "unknown actor `%s`; %s", name, fix);
    free(fix);
    return role;
}

cast_role cast_check_name(const cast_list* cast, foe_checker* checker, const char* const* name)
{
    return *name && SOUND(*name) ? cast_check_text(cast, checker, *name, FOE_AT(*name)) : (cast_role){0};
}

cast_role cast_check_one(const cast_list* cast, foe_checker* checker, const char* const* name)
{
    cast_role role = cast_check_name(cast, checker, name);
    if (role.most > 1 && role.is_numbered) {
        FAULT(*name, "`%s` is a group, and one actor is needed here, such as `%s.0`", *name, *name);
    } else if (role.most > 1) {
        FAULT(*name, "`%s` is a group, and one actor is needed here; number its maker, and then it", *name);
    }
    return role;
}

static const foe_type_info* smaller(const foe_type_info* least, const foe_type_info* type)
{
    return type->name && (!least->name || type->radius < least->radius) ? type : least;
}

const foe_type_info* cast_smallest_type(const cast_list* cast)
{
    static const foe_type_info none = {0};
    const foe_type_info* least = &none;
    for (int i = 0; i < cast->entry_count; i++) least = smaller(least, &cast->entries[i].type);
    for (int i = 0; i < cast->spawner_count; i++) least = smaller(least, &cast->spawners[i].type);
    return least;
}
