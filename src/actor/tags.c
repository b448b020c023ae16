// A timed tag is never swept away: it stops matching when its time is up, and its place is the first to be reused.
#include "actor/tags.h"

#include <string.h>

static held_tag* tags_of(const actors* self, uint32_t slot)
{
    return &self->tags[(size_t)slot * self->tag_capacity];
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
    for (uint32_t i = 0; i < self->records[slot].tag_count; i++) {
        if (held[i].until > actor_now(self, slot) && foe_tag_matches(&held[i].tag, name)) return true;
    }
    return foe_tags_include(actor_settings(self, slot, self->layout.tags), name);
}

bool foe_tags_add(actors* self, uint32_t slot, const foe_tag* tag, micros until)
{
    held_tag* held = tags_of(self, slot);
    uint32_t* count = &self->records[slot].tag_count;

    uint32_t place = 0;
    while (place < *count && memcmp(&held[place].tag, tag, sizeof *tag) != 0) place++;
    if (place == self->tag_capacity) {
        place = 0;
        for (uint32_t i = 1; i < *count; i++) {
            if (held[i].until < held[place].until) place = i;
        }
        if (held[place].until == NEVER) return false;
    }
    if (place == *count) (*count)++;
    held[place] = (held_tag){*tag, until};
    return true;
}

void foe_tags_remove(actors* self, uint32_t slot, foe_name name)
{
    held_tag* held = tags_of(self, slot);
    uint32_t* count = &self->records[slot].tag_count;
    for (uint32_t i = *count; i-- > 0;) {
        if (!foe_tag_matches(&held[i].tag, name)) continue;
        held[i] = held[--*count];
        held[*count] = (held_tag){0};
    }
}

void foe_tags_clear(actors* self, uint32_t slot)
{
    memset(tags_of(self, slot), 0, self->tag_capacity * sizeof(held_tag));
    self->records[slot].tag_count = 0;
}
