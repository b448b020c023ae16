// Laying each phase and role over its type, ahead of time.
#pragma once

#include "defs/catalogue.h"

/// The catalogue's settings have been indexed.
void foe_variants_build(foe_checker* loader, foe_catalogue* self);
