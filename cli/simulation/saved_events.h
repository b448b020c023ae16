// An event in an archive, by the names that event_types.c gives its fields.
#pragma once

#include "io/archive.h"

#include <foeman/events.h>

void event_save(archive* out, const char* name, const foe_event* event);

/// False if there is none, or this release does not know its kind.
bool event_restore(const archive_node* saved, foe_event* event);

/// The costs of an attack, added to the group that is open.
void tokens_save(archive* out, const foe_ability_start_event* start);
void tokens_restore(const archive_node* group, foe_ability_start_event* start);
