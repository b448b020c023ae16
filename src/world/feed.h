// A feed: what the authority knows of what one client has.
#pragma once

#include "world/audience.h"
#include "world/sheets.h"

#include <foeman/replication.h>

typedef struct field_span {
    int32_t low, high;
} field_span;

/// The mirror's value of a field is one of those sent since the update that last acknowledged its sheet. The two spans
/// together hold all of those.
typedef struct field_history {
    uint32_t sent;
    uint32_t changed_in;      ///< The update that first carried `sent`.
    field_span before, since; ///< Of what was sent up to its sheet's milestone, and from then on.
} field_history;

typedef struct sheet {
    receipt post;
    uint32_t milestone; ///< An update that carried it. Once that is acknowledged, what was sent before it is forgotten.
    uint32_t* values;   ///< As they are now. They follow the histories, in the same block.
    field_history histories[];
} sheet;

typedef struct sheaf {
    sheet** sheets;  ///< Each is null until it is first needed, and is then kept.
    uint32_t extent; ///< All at or past this are null.
} sheaf;

struct foe_feed {
    foe_world* world; ///< Null once that is destroyed.
    foe_feed* next;   ///< Of that world's.
    foe_allocator allocator;
    foe_catalogue* catalogue; ///< That of `frame`'s digest, with a hold on it.
    packet_frame frame;

    audience client;
    sheaf sheaves[SHEET_KINDS];
    sheet_key turn; ///< The first that the last update had no room for.

    uint32_t updates;   ///< How many have been written.
    uint64_t news_sent; ///< The highest number of an event in any of them.
    acknowledgement ack;
};

/// Follows each step.
void foe_feeds_hear(foe_world* world);

/// For a world that is being destroyed.
void foe_feeds_abandon(foe_world* world);

/// Brings every sheet's values up to date, for the next update. False if memory ran out.
bool foe_feed_portray(foe_feed* self);

/// Writes the next update, and returns its size.
size_t foe_feed_compose(foe_feed* self, void* packet, size_t capacity);
