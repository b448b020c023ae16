// How much a remembered actor matters to an agent. Targets and friends are scored alike, with different weights.
#pragma once

#include "sense/senses.h"

/// What the agent multiplies the score of that actor's faction by.
float foe_scoring_preference(const senses* self, const score_settings* weights, uint32_t other);

/// Its threat as a share from 0 to 1, which is a half when it has lately taken a fifth of the agent's health.
float foe_scoring_threat(const senses* self, uint32_t agent, const memory* remembered);

float foe_scoring_score(const senses* self, uint32_t agent, const score_settings* weights, const memory* remembered);
