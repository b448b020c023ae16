// Events go into files as they lie in memory, so padding in one is a compile error: assigning a struct can copy
// whatever lay on the stack into it. The other public structs may have some.
#include "base/state.h"

#include <foeman/abilities.h>
#include <foeman/actor.h>
#include <foeman/goals.h>
#include <foeman/hits.h>
#include <foeman/overlay.h>
#include <foeman/queries.h>
#include <foeman/senses.h>
#include <foeman/tokens.h>

STATE_BEGIN
#include <foeman/events.h>
STATE_END

_Static_assert(sizeof(foe_event) == 144, "the size of an event is part of the ABI");
