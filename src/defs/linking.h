// Turning the names by which definitions refer to each other into indices, and compiling the brains.
#pragma once

#include "defs/catalogue.h"

void foe_link_definitions(foe_checker* loader, foe_catalogue* self, const foe_catalogue_def* def);
