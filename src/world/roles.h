// Dealing roles among those who fight one target.
#pragma once

#include "base/clock.h"
#include "base/state.h"

STATE_BEGIN
typedef struct casting {
    foe_actor target; ///< The one that its role was dealt for.
    foe_name local;   ///< A role that the game has given it.

    // As a target.
    uint32_t has_vacancy; ///< One of its hunters has come or gone.
    micros redeal_at;
} casting;
STATE_END

typedef struct castings {
    sparse_array* all;
    foe_name* dealt; ///< Cache: what each hunter has been dealt so far, in one deal.
} castings;

static inline const casting* casting_of(const castings* self, uint32_t slot)
{
    return sparse_read(self->all, slot);
}

static inline casting* casting_edit(const castings* self, uint32_t slot)
{
    return sparse_edit(self->all, slot);
}

void foe_roles_init(foe_world* world);

/// Follows this step's choice of targets.
void foe_roles_deal(foe_world* world);

/// Takes its role, or gives it its local one.
void foe_roles_leave_fight(foe_world* world, uint32_t slot);
