// What passes between a feed and its mirror. Any change to it, or to sheets.h or news.h, needs a new PACKET_VERSION.
//
//     frame    three bytes of magic and a version; then, little-endian, a u32 CRC-32 of all after it, a u16 size of
//              the whole, a u32 digest of the definitions and a u32 name of the feed; then bits
//     update   its number; how far back the latest that was acknowledged is; the time; how many events were
//              acknowledged; records
//     record   1, a key and the changes to that sheet; 01, and an event with its number; or 00, the end
//     key      how far the sheet's index is past that of the last record's; or 0, its kind and its index
//     ack      the number of the latest update that was applied; a bit for it and each of the 63 before; how many
//              events have been raised
//
// A mirror applies an update only if it is later than all that it has, so it needs no history.
#pragma once

#include "defs/catalogue.h"
#include "world/bit_stream.h"

typedef enum packet_kind { PACKET_UPDATE, PACKET_ACK } packet_kind;

enum {
    PACKET_VERSION = 1,
    FRAME_SIZE = 18,
    LARGEST_PACKET = UINT16_MAX,
    /// How far past the events that a mirror has raised a feed may run, and so how many a mirror holds back.
    NEWS_WINDOW = 1024,
};

/// Over two thousand years.
#define LATEST_TIME ((micros)1 << 56)
#define MOST_NEWS ((uint64_t)1 << 59)

typedef struct packet_frame {
    uint32_t definitions;
    uint32_t feed; ///< Zero in the acknowledgement of a mirror that has heard nothing.
} packet_frame;

typedef struct update_heading {
    uint32_t number; ///< The first is 1.
    uint32_t builds_on;
    micros time;
    uint64_t events_raised;
} update_heading;

typedef struct acknowledgement {
    uint32_t latest;
    uint64_t applied; ///< Bit i is for the update `latest` - i.
    uint64_t events_raised;
} acknowledgement;

/// Of the library's sections, in the order in which they are written. A pack has the digest of its sources.
uint32_t foe_definitions_digest(const foe_catalogue* catalogue);

/// A writer that stands after the frame. `capacity` is at least FRAME_SIZE.
bit_writer foe_packet_begin(void* bytes, size_t capacity);

/// Fills in the frame, and returns the size.
size_t foe_packet_seal(bit_writer* out, packet_kind kind, packet_frame frame);

/// Checks the frame against `ours`, in which a feed of zero is any, and gives a reader of what follows.
foe_status foe_packet_open(const void* bytes, size_t size, packet_kind kind, packet_frame* ours, bit_reader* in,
                           foe_error* error);

/// FOE_BAD_DATA unless all of it has been read, and made sense.
foe_status foe_packet_close(bit_reader* in, packet_kind kind, foe_error* error);

void foe_heading_put(bit_writer* out, const update_heading* heading);
update_heading foe_heading_take(bit_reader* in);

void foe_ack_put(bit_writer* out, const acknowledgement* ack);
acknowledgement foe_ack_take(bit_reader* in);
