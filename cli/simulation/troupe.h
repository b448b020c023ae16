// The troupe: everyone who has been in a run so far, by name and by group. The rest of the command knows an actor by
// its index here, which it keeps after it is despawned. The cast comes first, in its order.
#pragma once

#include "io/lookup.h"
#include "scenario/scenario.h"

/// The index of no member.
enum { NOBODY = -1 };

/// In ascending order. It lasts until another member joins.
typedef struct member_list {
    const int* items;
    int count;
} member_list;

typedef struct troupe_member {
    const char* name;
    foe_actor actor;
    int party;        ///< Its row in a summary.
    int maker;        ///< The member that made it, or NOBODY.
    foe_name faction; ///< The last that it was seen in.
} troupe_member;

typedef struct troupe_group {
    char* name;
    ARRAY(int) members;
} troupe_group;

/// An entry of `actors`, a spawner, or all that one of those has made of one type.
typedef struct troupe_party {
    const char* name;
    foe_type_info type;
    foe_file_place place; ///< Where it, or its maker, is written.
    bool is_armed;        ///< Its members are agents that have a harmful ability.
} troupe_party;

typedef struct troupe {
    const scenario* scene;
    trait_list traits; ///< Each takes an audition to find, so they are kept.
    ARRAY(troupe_member) members;
    ARRAY(int) everyone;
    ARRAY(troupe_party) parties; ///< The entries of `actors`, then the spawners, then the rest.
    ARRAY(troupe_group) groups;  ///< A member's own name is a group of one.
    lookup by_actor, by_name;
} troupe;

void troupe_init(troupe* self, const scenario* scene);
void troupe_free(troupe* self);

/// Makes it as troupe_init did.
void troupe_clear(troupe* self);

/// Adds the next member of the cast.
void troupe_add_cast(troupe* self, foe_actor actor);
void troupe_add_spawned(troupe* self, foe_actor actor, int spawner);
void troupe_add_made(troupe* self, foe_actor actor, int maker, foe_name type);

/// Those of that name so far, despawned or not. It is empty for null.
member_list troupe_find(const troupe* self, const char* name);
member_list troupe_everyone(const troupe* self);

/// Whether the member, which may be NOBODY, has that name or is in that group.
bool troupe_includes(const troupe* self, const char* name, int member);

/// The member that an id names, or named before it was despawned, or else NOBODY.
static inline int troupe_member_of(const troupe* self, foe_actor actor)
{
    return lookup_find(&self->by_actor, actor);
}

/// Null for NOBODY.
static inline const char* troupe_name(const troupe* self, int member)
{
    return member == NOBODY ? NULL : self->members.items[member].name;
}

static inline const troupe_party* troupe_party_of(const troupe* self, int member)
{
    return &self->parties.items[self->members.items[member].party];
}

static inline const foe_type_info* troupe_type(const troupe* self, int member)
{
    return &troupe_party_of(self, member)->type;
}
