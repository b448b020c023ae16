// A type's own senses: a condition, tried on each of the nearest foes in range as if it were the target.
#pragma once

#include "nodes/agent.h"

/// Follows the agent's look. It leaves the run's facts about someone else.
void foe_own_senses_try(brain_run* run);
