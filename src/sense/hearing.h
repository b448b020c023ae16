// Noises, and who hears them.
#pragma once

#include "sense/senses.h"

/// Keeps a noise until the next step, and raises its event. False if MOST_NOISES are waiting already.
bool foe_hearing_add(senses* self, const noise* made);

/// Lets everyone in earshot respond to the noises that are waiting.
void foe_hearing_listen(senses* self);

/// Whether the noise's tag is one that is listed, or lies beneath one.
bool foe_hearing_admits(const hearing_settings* hearing, const foe_tag* tag);
