// Attention: how long a player's camera has been on an agent.
#pragma once

#include "sense/senses.h"

/// `direction` is of length 1, or zero to take the camera away. False if there is no room for another.
bool foe_attention_set_camera(senses* self, uint32_t slot, vec3 position, vec3 direction);

/// Follows a look. Any thread may call it for its own agent.
void foe_attention_update(const senses* self, uint32_t agent);
