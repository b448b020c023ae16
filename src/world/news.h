// News: an event on its way to a client, which gets all of it but the authority's user data. Only vectors are rounded.
//
// Events are raised in order and once each, so both ends can keep the same list of the names and amounts that were
// used lately, and cite one by its place in that.
#pragma once

#include "world/packet.h"

#include <foeman/events.h>

enum { RECENT_VALUES = 256 };

typedef struct recent_values {
    uint32_t values[RECENT_VALUES]; ///< The latest first.
} recent_values;

typedef struct news {
    foe_event event; ///< Its `time` is zero.
    micros time;
    uint32_t cited; ///< A bit for each of its members that holds a place in the recent list, and not a value.
} news;

/// Each event in a packet is written as a step from the one before.
typedef struct news_place {
    uint64_t number; ///< The first event that a feed sends is 1.
    micros time;
    micros leap; ///< The latest change of time. The next is often the same, give or take a microsecond.
    foe_actor actor;
} news_place;

/// False for the kinds that stay on the authority.
bool foe_news_is_told(foe_event_kind kind);

/// Each must see every event of the feed, in order.
news foe_news_abridge(const foe_event* event, recent_values* recent);
foe_event foe_news_restore(const news* item, recent_values* recent);

void foe_news_put(bit_writer* out, const news* item, uint64_t number, news_place* last, const foe_catalogue* catalogue);

/// Leaves its number in `last`.
news foe_news_take(bit_reader* in, news_place* last, const foe_catalogue* catalogue);
