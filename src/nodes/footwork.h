// Small movements that several tasks share.
#pragma once

#include "nodes/agent.h"

/// A task leaves a band of distance only this far beyond where it would be entered, so that it does not flicker.
#define BAND_HYSTERESIS 1.2F

/// Seconds for which a task carries on after losing sight of its target: enough to pass behind a pillar.
#define GLANCE_TIME 0.7F

/// Seconds without progress after which a short move is given up.
#define SHORT_PATIENCE 0.6F

/// Which way round its target, 1 or -1, to go. It is usually away from the others who are after the same target, so
/// that a pack spreads out.
int8_t foe_footwork_open_side(const agent* self, const memory* foe);

/// Starts a short step to one side, at a walk. Returns no ticket if there is no room for one.
move_ticket foe_footwork_sidestep(const agent* self, const memory* foe);

/// Turns the agent to look somewhere else, to one side of where it faces. Returns when to look again.
micros foe_footwork_glance(const agent* self, micros now);
