// Noises, footsteps, and the cries and calls of allies: all that spreads from a place to those near it.
#pragma once

#include "sense/senses.h"

/// Keeps a noise until the next step, and raises its event. False if MOST_NOISES are waiting already.
bool foe_hearing_add(senses* self, const noise* made);

/// Lets everyone in earshot respond to all that has happened since the last step. The crowd is indexed.
void foe_hearing_listen(senses* self);

/// Wakes the sleepers who are within range of a call that is about to be made.
void foe_hearing_rouse_for_calls(senses* self);

/// Whether the noise's tag is one that is listed, or lies beneath one.
bool foe_hearing_admits(const hearing_settings* hearing, const foe_tag* tag);
