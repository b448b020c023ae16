// The cast: whom a scenario can name. Its `actors`, with each group expanded, are the first members of every run.
//
// The rest appear while it runs, so their names are checked by their form: `raiders.2` from the spawner `raiders`, and
// `gun.spotter.0`, in the group `gun.spotter`, for a `spotter` that `gun` has made.
#pragma once

#include "io/memory.h"
#include "scenario/settings.h"

#include <foeman/catalogue.h>

#include <limits.h>

enum { ANY_NUMBER = INT_MAX };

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

typedef struct cast_spawner {
    foe_type_info type;
    int most; ///< Over all the times that it is created.
} cast_spawner;

typedef struct cast_member {
    char* name;
    const cast_entry* entry;
} cast_member;

/// What a name stands for.
typedef struct cast_role {
    foe_type_info type;
    int most;           ///< How many it can come to. 0 if it names nobody.
    bool is_numbered;   ///< Its members are NAME.0, NAME.1 and so on.
    bool appears_later; ///< A spawner or another actor makes it.
    bool is_made;       ///< Another actor does.
} cast_role;

typedef struct cast_name {
    const char* text;
    const foe_type_info* type;
    int most;
    bool is_numbered;
    int entry; ///< From `entry_count` on, they are the spawners.
} cast_name;

/// A loaded value has a name which says that one type makes another. Only a world can tell if it does.
typedef struct cast_making {
    foe_name maker, made;
    const void* value;
    size_t size;
} cast_making;

typedef ARRAY(cast_making) making_list;

typedef struct cast_list {
    const foe_catalogue* catalogue;
    cast_entry* entries;
    int entry_count;
    cast_spawner* spawners;
    int spawner_count;
    ARRAY(cast_member) members;
    ARRAY(cast_name) names; ///< Of groups, members and spawners alike, sorted.
    making_list* makings;   ///< Checking a name adds to it.
} cast_list;

/// Reports names that are used twice, and pilots that have nothing to steer.
void cast_build(cast_list* cast, foe_checker* checker, const foe_catalogue* catalogue,
                const scenario_settings* settings);
void cast_free(cast_list* cast);

/// All zero if there is nobody of that name, or `name` is null.
cast_role cast_role_of(const cast_list* cast, const char* name);

/// The same for a name that lies in a loaded value, which is reported if it names nobody.
cast_role cast_check_text(const cast_list* cast, foe_checker* checker, const char* name, const void* value,
                          size_t size);

/// The same for a loaded value that is just a name, or null.
cast_role cast_check_name(const cast_list* cast, foe_checker* checker, const char* const* name);

/// The same where a group will not do.
cast_role cast_check_one(const cast_list* cast, foe_checker* checker, const char* const* name);

/// The one with the narrowest body. It is all zero if there is none.
const foe_type_info* cast_smallest_type(const cast_list* cast);

static inline const foe_type_info* cast_type(const cast_list* cast, int member)
{
    return &cast->members.items[member].entry->type;
}

static inline const char* cast_name_of(const cast_list* cast, int member)
{
    return cast->members.items[member].name;
}
