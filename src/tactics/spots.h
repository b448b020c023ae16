// Reserved spots. An actor has one at most, which records who asked for it, so that it can be released with no help
// from them.
#pragma once

#include "actor/actors.h"

/// Who wants something on an actor's behalf.
typedef enum asker { ASKER_BRAIN, ASKER_GAME, ASKER_COUNT } asker;

STATE_BEGIN
typedef struct spot {
    vec3 position; ///< It stays after a release.
    uint8_t has_position, unused[3];
    uint16_t keepers; ///< How many of its brain's nodes keep it. The last to end releases it.
    uint8_t owner;    ///< An asker.
    bool is_reserved;
} spot;
STATE_END

typedef struct spots {
    sparse_array* all;
} spots;

void foe_spots_init(spots* self, state_table* table, const slot_pool* actor_slots);

/// For a new actor.
void foe_spots_clear(spots* self, uint32_t slot);

void foe_spots_reserve(spots* self, uint32_t slot, asker owner, vec3 position);
void foe_spots_release(spots* self, uint32_t slot);

/// A node begins to keep whatever spot its brain reserves, or ends that.
void foe_spots_keep(spots* self, uint32_t slot);
void foe_spots_let_go(spots* self, uint32_t slot);
void foe_spots_forget_keepers(spots* self, uint32_t slot);

static inline const spot* spots_of(const spots* self, uint32_t slot)
{
    return sparse_read(self->all, slot);
}
