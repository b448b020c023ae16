// Checking `expect`. An expectation that could never fail by a slip of the pen must not load.
#pragma once

#include "scenario/scenario.h"

void check_expectations(foe_checker* checker, const scenario* scene);
