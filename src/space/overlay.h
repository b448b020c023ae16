// A world's own view of its level: the blockers and links that it has put there, and the navigators that know of them.
//
// Blockers that matter to walking are cut into a private set of navmeshes, which is immutable too, and so is shared
// with copies of the world. Opening, closing and costs only change the marks on those, and allocate nothing.
//
// A change has two halves. Making a `groundwork` does all that can fail, and changes nothing; adopting it cannot fail.
#pragma once

#include "base/slots.h"
#include "space/marks.h"
#include "space/prism.h"

enum { MOST_LINK_KEYS = 32 };

STATE_BEGIN
/// Zeroed, it stops nothing and is not cut: so is every slot that is not in use.
typedef struct blocker {
    prism shape;
    foe_box box;
    float cost;
    uint32_t stops;
    uint32_t users;
    bool is_open;
    bool is_cut; ///< Once it has been, it stays so.
    uint8_t unused[2];
} blocker;

/// Zeroed, it is closed: so is every slot that is not in use.
typedef struct nav_link {
    foe_blocker door;
    foe_tag tag;
    vec3 from, to;
    foe_name needs, ability;
    float cost, speed;
    uint32_t capacity, users;
    uint32_t kind; ///< A foe_link_kind.
    bool is_open, is_one_way;
    uint8_t unused[2];
} nav_link;
STATE_END

/// Holds on what navigators are made from, and memory for their marks and their searches.
typedef struct groundwork {
    foe_level* level;
    foe_level* carved; ///< Null if no blocker is cut.
    char* block;       ///< In a plan, null means that the present one will do.
    size_t block_size;
} groundwork;

typedef struct level_overlay {
    slot_pool blocker_slots, link_slots;
    blocker* blockers;
    nav_link* links;

    // Derived from those and the level.
    groundwork ground;
    navigator navigators[FOE_MAX_BODIES];
    nav_marks marks[FOE_MAX_BODIES];
    foe_name keys[MOST_LINK_KEYS]; ///< The tags that links need.
    uint32_t key_count;
    uint64_t digest; ///< Of the state that they were derived from.
    char* scratch;   ///< A block for each worker's searches, with room for sharing.
    size_t scratch_size;

    foe_allocator allocator;
    uint32_t worker_count;
} level_overlay;

/// False if memory ran out. It must be freed either way.
bool foe_overlay_init(level_overlay* self, state_table* table, foe_level* level, uint32_t blocker_capacity,
                      uint32_t link_capacity, uint32_t worker_count);
void foe_overlay_free(level_overlay* self);

// Each of these is false if memory ran out.
/// For that level, with the cuts of the first `count` of these blockers.
bool foe_overlay_plan(const level_overlay* self, foe_level* level, const blocker* blockers, uint32_t count,
                      bool has_links, groundwork* plan);
/// For the level and the cuts that another has, which may be itself.
bool foe_overlay_plan_as(const level_overlay* self, const level_overlay* other, bool has_links, groundwork* plan);

void foe_overlay_abandon(const level_overlay* self, groundwork* plan);

/// Once the state is as was planned for. If the navmeshes have changed, every nav_point is stale.
void foe_overlay_adopt(level_overlay* self, const groundwork* plan);

/// After a blocker or a link has been opened, closed or given a cost.
void foe_overlay_refresh(level_overlay* self);

/// For a body of that size. The address holds until the level changes.
const navigator* foe_overlay_navigator(const level_overlay* self, float radius, float height);

/// As foe_level_first_hit, for the blockers that stop any of `stops`. It is at most `limit`.
float foe_overlay_first_hit(const level_overlay* self, vec3 from, vec3 to, uint32_t stops, float limit);

/// Whether a link could need this tag as well as those that are needed already.
bool foe_overlay_has_room_for_key(const level_overlay* self, foe_name tag);

static inline bool overlay_has_links(const level_overlay* self)
{
    return self->link_slots.counts.used > self->link_slots.counts.free;
}

static inline bool overlay_has_navmesh(const level_overlay* self)
{
    return self->navigators[0].data != NULL;
}
