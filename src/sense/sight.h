// Looking.
#pragma once

#include "sense/senses.h"

/// Lets each of this step's thinkers look, and brings its memories up to date.
void foe_sight_look(senses* self);
