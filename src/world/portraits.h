// Filling in sheets from the authority's world. Each is given the sheet as it was, and leaves alone what has no meaning
// at present, so that this costs nothing to send.
#pragma once

#include "world/audience.h"
#include "world/sheets.h"

void foe_portray_actor(const foe_world* world, const audience* client, uint32_t slot, uint32_t* values);
void foe_portray_run(const foe_world* world, uint32_t slot, uint32_t* values);
void foe_portray_shot(const projectile* shot, uint32_t* values);
void foe_portray_zone(const foe_world* world, const zone* area, uint32_t* values);
