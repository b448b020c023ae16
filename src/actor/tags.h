// Context tags. An actor has those of its type and its loadouts, and those that it has been given, for good or for a
// time. The world can be given them too: in each function here, NO_SLOT means the world.
#pragma once

#include "actor/actors.h"

/// The name of the whole of it, dots and all.
static inline foe_name tag_in_full(const foe_tag* tag)
{
    int depth = 1;
    while (depth < FOE_MAX_TAG_DEPTH && tag->path[depth]) depth++;
    return tag->path[depth - 1];
}

/// `tags` is a list of foe_tag.
bool foe_tags_include(const foe_list* tags, foe_name name);

bool foe_tags_has(const actors* self, uint32_t slot, foe_name name);

/// A `duration` of zero is for good. With no room, the timed tag nearest its end gives way. False if all are permanent.
bool foe_tags_add(actors* self, uint32_t slot, const foe_tag* tag, micros duration);

/// Adds it for `duration`, unless it is held for longer already.
void foe_tags_prolong(actors* self, uint32_t slot, const foe_tag* tag, micros duration);

/// Removes that very tag and none beneath it, unless it is held for good.
void foe_tags_take_back(actors* self, uint32_t slot, const foe_tag* tag);

void foe_tags_remove(actors* self, uint32_t slot, foe_name name);
void foe_tags_clear(actors* self, uint32_t slot);

/// Its navigator, which knows of the links that its tags let it use.
navigator foe_tags_navigator(const actors* self, uint32_t slot);
