// The stage: a scenario's level, and the check that what it places there has somewhere to stand.
#pragma once

#include "scenario/scenario.h"

/// With a navmesh for each size of body in the cast. Null if the ground is open, or a fault has been reported.
foe_level* stage_build(foe_checker* checker, const level_settings* settings, const cast_list* cast);

/// Reports a loaded point at which an actor of that type would be off the level.
void stage_check_point(foe_checker* checker, const scenario* scene, const foe_type_info* type, const foe_vec3* point);
