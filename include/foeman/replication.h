// Multiplayer: the authority's world feeds a mirror on each client. The game carries the bytes, over any transport.
//
//     authority, for each client: foe_feed_read_ack as they come; after a step, foe_feed_write_packet
//     client: foe_mirror_read_packet as they come; foe_mirror_write_ack; then step and read the mirror as any other
//     world
//
// Packets and acknowledgements may be lost, repeated or reordered. Their checksum finds damage, not forgery.
#pragma once

#include <foeman/world.h>

/// What the authority keeps for one client. It is no part of the world's state, but shares the world's allocator, and
/// must be used by the thread that is using the world.
typedef struct foe_feed foe_feed;

typedef struct foe_feed_def {
    uint32_t size;
    float radius; ///< The client is shown what comes this near to its viewer. Default 60.
    float margin; ///< An actor stays until it is this much farther. Default 10.
    /// How many events can wait to be acknowledged. Default 4096. A client that falls farther behind is lost.
    int max_events;
} foe_feed_def;

FOE_API void foe_feed_def_init(foe_feed_def* def, size_t size);

FOE_API foe_status foe_feed_create(foe_world* world, const foe_feed_def* def, foe_feed** feed, foe_error* error);

/// Null is ignored. A feed may outlast its world; any other call on it is then FOE_STALE_ID.
FOE_API void foe_feed_destroy(foe_feed* feed);

/// The least `capacity` for a packet, and the most that an acknowledgement takes, in bytes.
#define FOE_MIN_PACKET_SIZE 512
#define FOE_MAX_ACK_SIZE 64

/// Writes all that the client has not acknowledged, at any rate. What does not fit in `capacity` goes first next time.
/// `viewer` is the client's actor: if it is stale, the view stays where it was, and if null, takes in the whole world.
/// FOE_FULL, from then on, once the client is lost: it needs a new feed and a new mirror.
FOE_API foe_status foe_feed_write_packet(foe_feed* feed, foe_actor viewer, void* packet, size_t capacity, size_t* size,
                                         foe_error* error);

/// It fails as foe_mirror_read_packet does, and then changes nothing.
FOE_API foe_status foe_feed_read_ack(foe_feed* feed, const void* ack, size_t size, foe_error* error);

/// Makes a world that only shows what a feed tells it, with the authority's ids and clock. It needs the authority's
/// definitions, and at least its `max_actors`, `max_projectiles` and `max_zones`. Destroy it with foe_world_destroy.
///
/// Its step only hands over the events that have arrived. It takes user data, cameras, attitudes, blockers, links and a
/// level of its own. Every other call that would change it does nothing, and is FOE_REFUSED; so is copying it.
FOE_API foe_status foe_mirror_create(const foe_world_def* def, foe_world** world, foe_error* error);

FOE_API bool foe_world_is_mirror(const foe_world* world);

/// Applies a packet at once; its events arrive with the next step's. One that is repeated or overtaken does nothing,
/// and is not an error. FOE_BAD_DATA if it is damaged, made under other definitions, or not from the feed that the
/// mirror first heard; FOE_UNSUPPORTED if it is of another version.
FOE_API foe_status foe_mirror_read_packet(foe_world* world, const void* packet, size_t size);

/// Says what has arrived. Each supersedes the last, so send one about as often as packets come.
FOE_API foe_status foe_mirror_write_ack(foe_world* world, void* ack, size_t capacity, size_t* size);

/// A suspicion meter to draw over an agent.
typedef struct foe_suspicion_arc {
    foe_actor agent, suspect;
    float suspicion; ///< Above 0, and below 1.
    uint32_t reserved[3];
} foe_suspicion_arc;

/// Counts the arcs to show a player, and writes the first `capacity`: one for each agent that has a meter neither empty
/// nor full, and that the player can see. That takes a clear line from its eyes, or from its camera if it has one, with
/// the agent in front. The meter is the agent's for this player, or else its fullest. It may call `cast_rays`.
FOE_API foe_status foe_actor_suspicion_arcs(foe_world* world, foe_actor player, foe_suspicion_arc* arcs, int capacity,
                                            int* count);
