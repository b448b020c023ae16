// What a hit does, as far as health. All damage passes the one friendly-fire gate here.
#pragma once

#include "combat/combat.h"

/// Whether a weapon stops at this body at all. It passes through its own wielder, the dead, and allies that the gate
/// protects, so these never use up a swing or catch a shot.
bool foe_damage_can_strike(const actors* cast, const hit_source* source, uint32_t victim);

/// A hit as its source's ability makes it.
hit foe_damage_make(const combat* self, const hit_source* source, uint32_t victim, float amount, vec3 point,
                    vec3 direction);

/// Makes one, and queues it.
void foe_damage_deal(combat* self, const hit_source* source, uint32_t victim, float amount, vec3 point, vec3 direction);

/// Fills in whichever of the part and the surface is zero, from where the body is struck.
void foe_damage_locate(const actors* cast, uint32_t victim, vec3 point, vec3 direction, foe_name* part,
                       foe_name* surface);

/// False if the gate stops it, or its victim cannot be hurt.
bool foe_damage_is_admitted(const actors* cast, const hit* landed);

/// Puts it through invulnerability, parry, armour and guard.
void foe_damage_defend(combat* self, hit* landed);
