// The cast: a scenario's actors, with each group expanded into its members. Everything else knows an actor by its
// index here.
#pragma once

#include "io/memory.h"
#include "scenario/settings.h"

#include <foeman/catalogue.h>

/// Members `first` to `first + count - 1`.
typedef struct cast_span {
    int first, count;
} cast_span;

/// One entry of `actors`: a lone actor or a group.
typedef struct cast_entry {
    const actor_settings* settings;
    foe_type_info type; ///< All zero if the type is unknown, which fails the load.
    cast_span members;
} cast_entry;

typedef struct cast_member {
    char* name;
    const cast_entry* entry;
} cast_member;

typedef struct cast_name {
    const char* text;
    cast_span members;
    int entry;
} cast_name;

typedef struct cast_list {
    cast_entry* entries;
    int entry_count;
    ARRAY(cast_member) members;
    ARRAY(cast_name) names; ///< Of groups and members alike, sorted.
} cast_list;

/// Reports names that are used twice, and pilots that have nothing to steer.
void cast_build(cast_list* cast, foe_checker* checker, const foe_catalogue* catalogue, foe_list actors);
void cast_free(cast_list* cast);

/// The actor or group of that name. It is empty if there is none, or `name` is null.
cast_span cast_find(const cast_list* cast, const char* name);

/// The same for a loaded value, which is reported if it names nobody.
cast_span cast_check_name(const cast_list* cast, foe_checker* checker, const char* const* name);

static inline const foe_type_info* cast_type(const cast_list* cast, int member)
{
    return &cast->members.items[member].entry->type;
}

/// The one that it starts in.
static inline foe_name cast_faction(const cast_entry* entry)
{
    return entry->settings->faction ? entry->settings->faction : entry->type.faction;
}

/// Null for a negative index, which stands for nobody.
static inline const char* cast_name_of(const cast_list* cast, int member)
{
    return member < 0 ? NULL : cast->members.items[member].name;
}
