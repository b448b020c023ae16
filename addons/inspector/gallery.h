// The browsers that are connected: all that the game's thread and the server's threads share.
//
// Each has a seat with a bounded queue, and a thread of its own that empties the queue into its socket. The one lock is
// never held across a send. A browser that lets its queue fill loses the queue, is given nothing while its send is
// stuck, and then asks for a fresh stream.
#pragma once

#include "parcel.h"

#include <foeman/inspector.h>

enum { SEAT_COUNT = 4 };

typedef struct gallery gallery;

/// Blocks until all is sent. False if the connection is of no more use.
typedef bool sender(void* connection, const void* bytes, size_t size);

/// Null if there is no memory.
gallery* foe_gallery_create(sender* send);

/// Every seat must have been left. Null is ignored.
void foe_gallery_destroy(gallery* self);

// For the thread that serves a connection.

/// False if every seat is taken.
bool foe_gallery_join(gallery* self, void* connection);
/// Returns once nothing more will be sent. One that has no seat is ignored.
void foe_gallery_leave(gallery* self, const void* connection);
/// False if the connection should be closed.
bool foe_gallery_hear(gallery* self, const void* connection, const foe_controls* controls);

// For the game's thread.

typedef enum seat_need { NEEDS_NOTHING, NEEDS_START, NEEDS_MORE } seat_need;

void foe_gallery_read_needs(gallery* self, seat_need needs[SEAT_COUNT]);
/// A parcel that `is_start` replaces what is queued. One that is spoilt, or finds no room, makes the seat need a start.
void foe_gallery_post(gallery* self, int index, const parcel* post, bool is_start);
foe_controls foe_gallery_take_controls(gallery* self);
