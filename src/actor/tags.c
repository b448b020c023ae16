// A timed tag is never swept away: it stops matching when its time is up, and its place is the first to be reused.
#include "actor/tags.h"

#include "actor/loadouts.h"

#include <string.h>

/// An empty place has an `until` of zero, and none that is used comes after it.
static const held_tag* tags_of(const actors* self, uint32_t slot)
{
    return slot == NO_SLOT ? self->world_tags : sparse_read(self->tags, slot);
}

static held_tag* edit_tags(const actors* self, uint32_t slot)
{
    return slot == NO_SLOT ? self->world_tags : sparse_edit(self->tags, slot);
}

static micros time_of(const actors* self, uint32_t slot)
{
    return slot == NO_SLOT ? self->time.now : actor_present(self, slot);
}

bool foe_tags_include(const foe_list* tags, foe_name name)
{
    for (int i = 0; i < tags->count; i++) {
        if (foe_tag_matches((const foe_tag*)tags->items + i, name)) return true;
    }
    return false;
}

bool foe_tags_has(const actors* self, uint32_t slot, foe_name name)
{
    const held_tag* held = tags_of(self, slot);
    for (uint32_t i = 0; i < self->tag_capacity && held[i].until != 0; i++) {
        if (held[i].until > time_of(self, slot) && foe_tag_matches(&held[i].tag, name)) return true;
    }
    if (slot == NO_SLOT) return false;
    for (uint32_t place = 0; actor_loadout(self, slot, place); place++) {
        if (foe_tags_include(&actor_loadout(self, slot, place)->tags, name)) return true;
    }
    return foe_tags_include(actor_settings(self, slot, self->layout.tags), name);
}

bool foe_tags_add(actors* self, uint32_t slot, const foe_tag* tag, micros duration)
{
    held_tag* held = edit_tags(self, slot);
    held_tag* place = &held[0];
    for (uint32_t i = 0; i < self->tag_capacity; i++) {
        if (memcmp(&held[i].tag, tag, sizeof *tag) == 0) {
            place = &held[i];
            place->until = 0;
            break;
        }
        if (held[i].until < place->until) place = &held[i];
    }
    if (place->until == NEVER) return false;
    *place = (held_tag){*tag, duration > 0 ? time_of(self, slot) + duration : NEVER};
    return true;
}

void foe_tags_prolong(actors* self, uint32_t slot, const foe_tag* tag, micros duration)
{
    const held_tag* held = tags_of(self, slot);
    for (uint32_t i = 0; i < self->tag_capacity && held[i].until != 0; i++) {
        if (held[i].until >= time_of(self, slot) + duration && memcmp(&held[i].tag, tag, sizeof *tag) == 0) return;
    }
    foe_tags_add(self, slot, tag, duration);
}

void foe_tags_remove(actors* self, uint32_t slot, foe_name name)
{
    if (tags_of(self, slot)->until == 0) return;
    held_tag* held = edit_tags(self, slot);
    uint32_t kept = 0;
    for (uint32_t i = 0; i < self->tag_capacity; i++) {
        if (!foe_tag_matches(&held[i].tag, name)) held[kept++] = held[i];
    }
    memset(held + kept, 0, (self->tag_capacity - kept) * sizeof *held);
}

void foe_tags_take_back(actors* self, uint32_t slot, const foe_tag* tag)
{
    if (tags_of(self, slot)->until == 0) return;
    held_tag* held = edit_tags(self, slot);
    for (uint32_t i = 0; i < self->tag_capacity; i++) {
        if (held[i].until == NEVER || memcmp(&held[i].tag, tag, sizeof *tag) != 0) continue;
        memmove(held + i, held + i + 1, (self->tag_capacity - 1 - i) * sizeof *held);
        held[self->tag_capacity - 1] = (held_tag){0};
        return;
    }
}

void foe_tags_clear(actors* self, uint32_t slot)
{
    foe_sparse_clear(self->tags, slot);
}

navigator foe_tags_navigator(const actors* self, uint32_t slot)
{
    navigator own = *self->navigators[slot];
    for (uint32_t i = 0; i < self->overlay->key_count; i++) {
        if (foe_tags_has(self, slot, self->overlay->keys[i])) own.keys |= 1U << i;
    }
    return own;
}
