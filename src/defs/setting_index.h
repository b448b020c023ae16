// The settings of a type that can be changed for one actor, or taken from a fallback type, listed by their paths.
#pragma once

#include "defs/catalogue.h"

/// Fills in the catalogue's `settings`, and each type's `open_settings`.
void foe_setting_index_build(foe_checker* loader, foe_catalogue* self);

/// Null if there is none with that path.
const setting* foe_setting_find(const foe_catalogue* self, foe_name path);

/// Converts a value for the setting, into `bytes`. False if it is of the wrong kind, or out of range.
bool foe_setting_encode(const setting* self, const foe_value* value, uint8_t bytes[LARGEST_SETTING]);

foe_value foe_setting_decode(const setting* self, const actor_type* type);

/// Gives each setting that `type` leaves open the value that `fallback` has.
void foe_settings_fall_back(const foe_catalogue* self, actor_type* type, const actor_type* fallback);
