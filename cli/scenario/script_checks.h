// Checking a scenario's script against its cast and its level.
#pragma once

#include "scenario/scenario.h"

void check_script(foe_checker* checker, const foe_catalogue* catalogue, const scenario* scene);
