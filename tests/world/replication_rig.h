// A feed and its mirror, joined by a network that loses, repeats and delays.
#pragma once

#include "world/scene.h"

enum { PACKET_ROOM = 8192, MOST_IN_FLIGHT = 128, MOST_SHOWN = 512 };

/// The same both ways. Times are counted in calls of `exchange`.
typedef struct network {
    int lost, repeated; ///< In a hundred.
    int delay, jitter;  ///< Each packet takes up to `jitter` more, and so may be overtaken.
    size_t packet_size; ///< Zero means PACKET_ROOM.
    uint64_t seed;
} network;

typedef struct packet {
    size_t size;
    uint8_t bytes[PACKET_ROOM];
} packet;

typedef struct parcel {
    packet contents;
    int number, arrives;
    bool is_ack;
} parcel;

typedef struct client {
    scene* authority;
    foe_actor viewer;
    foe_feed* feed;
    scene mirror; ///< Its world, and the log of its events.
    network link;

    parcel* in_flight;
    int in_flight_count;
    int exchanges;
    int latest; ///< The exchange that wrote the newest packet to have arrived.
    int lost, overtaken;
    size_t packet_bytes, ack_bytes; ///< Of all that were sent.
} client;

foe_feed_def feed_within(float radius, float margin);
client open_client(scene* authority, foe_actor viewer, foe_feed_def def, network link);
void close_client(client* self);

/// The feed writes a packet; whatever is due arrives; the mirror answers, and steps.
void exchange(client* self);

/// Exchanges that many times while the authority stands still.
void settle(client* self, int exchanges);

/// Steps the authority and exchanges, for that long.
void play_for(client* self, double seconds);

packet write_packet(client* self);
packet write_ack(const client* self);

/// Makes the size and the checksum of a packet or an acknowledgement right for whatever it now holds.
void reseal(uint8_t* bytes, size_t size);

/// Checks every field that a client is promised.
void assert_mirrored(const client* self, foe_actor actor);

/// That of every actor, and all beams, projectiles and zones: for a client that is shown the whole world.
void assert_all_mirrored(const client* self);

/// That the mirror has raised all of the authority's events from the `first` on, but for those that clients never get.
void assert_same_events(const client* self, int first);

/// Calls all that reads a world, and checks that nothing which a game would use as an index or a count is out of range.
void read_everything(foe_world* world);
