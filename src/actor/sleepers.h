// Who is awake, and where the rest lie. A sleeper costs nothing until somebody searches near it.
//
// Sleepers are filed in hashed cells, and stay filed until they wake. Those who wake from farther off go in a layer
// with larger cells, so that one long-sighted agent does not make every search a wide one.
#pragma once

#include "base/chain.h"
#include "base/clock.h"
#include "base/maths.h"

enum { SLEEPER_LAYERS = 16 };

STATE_BEGIN
typedef struct bed {
    micros since;       ///< On the world's clock, as is the next.
    micros awake_until; ///< It does not fall asleep before this.
    vec3 position;      ///< Where it fell asleep; or for a player, where sleepers were last searched for round it.
    float wake_distance;
} bed;
STATE_END

typedef struct sleepers {
    sparse_array* beds;

    // Caches that last for as long as an actor does.
    uint64_t* awake; ///< A bit for each slot.
    chain* buckets;
    chain_link* links;
    uint32_t bucket_mask;
    uint32_t layer_counts[SLEEPER_LAYERS];
    bool has_changed; ///< `awake` has, since it was last listed.

    uint64_t* found; ///< Cache: the slots that searches have found, and that have been taken out of their cells.
    uint32_t found_count;
} sleepers;

void foe_sleepers_init(sleepers* self, state_table* table, uint32_t capacity, const uint32_t* used);

/// Empties the caches, for every actor to be entered again.
void foe_sleepers_reset(sleepers* self, uint32_t capacity);

/// Its bed says where, and may not change until it is taken out again.
void foe_sleepers_file(sleepers* self, uint32_t slot);
void foe_sleepers_take_out(sleepers* self, uint32_t slot);

/// Each takes out those whom it finds, and adds them to `found`.
void foe_sleepers_find_within(sleepers* self, vec3 centre, float radius);
void foe_sleepers_find_woken_by(sleepers* self, vec3 player);

static inline const bed* sleepers_bed(const sleepers* self, uint32_t slot)
{
    return sparse_read(self->beds, slot);
}

static inline bed* sleepers_edit_bed(const sleepers* self, uint32_t slot)
{
    return sparse_edit(self->beds, slot);
}

static inline void sleepers_mark_awake(sleepers* self, uint32_t slot, bool is_awake)
{
    uint64_t bit = (uint64_t)1 << (slot % 64);
    self->has_changed = true;
    self->awake[slot / 64] = is_awake ? self->awake[slot / 64] | bit : self->awake[slot / 64] & ~bit;
}
