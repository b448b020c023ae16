// A mirror: a world whose systems never run. Its arrays are filled in from sheets, so every call that reads works.
#pragma once

#include "world/commands.h"
#include "world/news.h"
#include "world/sheets.h"

typedef struct held_news {
    uint64_t number; ///< Zero if the place has never been used.
    news item;
} held_news;

typedef struct mirror {
    packet_frame frame;
    acknowledgement ack;

    uint32_t* sheets[SHEET_KINDS]; ///< As many of each kind as the world has room for.
    uint32_t extents[SHEET_KINDS]; ///< All at or past this are blank.

    held_news held[NEWS_WINDOW]; ///< A ring, by number, of the events that wait for one before them.
    recent_values recent;

    // What a packet holds, from when it is read until all of it is known to be sound.
    buffer read_sheets, read_news;
} mirror;

void foe_mirror_free(foe_world* world);

/// Stands in for a command's handler. `handler` is the authority's.
foe_status foe_mirror_apply(foe_world* world, call* request, foe_status (*handler)(foe_world* world, call* request));

/// Raises an event, and spawns or despawns the actor if that is what it says.
void foe_reflect_event(foe_world* world, foe_event event);

/// Makes the world what the sheets say.
void foe_reflect_sheets(foe_world* world);

static inline uint32_t* mirror_sheet(const mirror* self, sheet_kind kind, uint32_t index)
{
    return self->sheets[kind] + (size_t)index * foe_sheet_field_count(kind);
}
