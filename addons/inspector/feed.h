// The feed: a world, step by step, as the bytes that the debugger's page reads. And the page itself.
//
// A stream is whole from its first byte and each message builds on those before it, so every reader needs a feed of
// its own, and must be given all of its bytes, in order. They may be cut into pieces anywhere.
#pragma once

#include <foeman/foeman.h>

typedef struct foe_page_feed foe_page_feed;

/// All of it is optional, and the texts are copied.
typedef struct foe_page_feed_def {
    const char* title;
    const char* subtitle;
    foe_namer* name;
    foe_namer* name_place; ///< Is given the id of a route, a volume, a spawner, a blocker or a link.
    void* context;
} foe_page_feed_def;

/// Null if there is no memory.
foe_page_feed* foe_page_feed_create(const foe_page_feed_def* def);

/// Null is ignored.
void foe_page_feed_destroy(foe_page_feed* feed);

/// Adds the world as it is now, and its latest events: call it once after each step. It only reads the world, which
/// should have inspection on. If the world's clock has gone back, the stream starts again by itself.
void foe_page_feed_world(foe_page_feed* feed, const foe_world* world);

/// Adds the little that is known of a step that cannot be replayed. Frames may follow worlds.
void foe_page_feed_frame(foe_page_feed* feed, const foe_frame* frame);

/// Adds a warning for the page to show from now on.
void foe_page_feed_notice(foe_page_feed* feed, const char* text);

/// The bytes added since the last call, which last until the next call on the feed. They deflate better if many steps
/// are taken at once. Null once memory has run out.
const uint8_t* foe_page_feed_take(foe_page_feed* feed, size_t* size);

typedef void foe_page_writer(void* context, const void* bytes, size_t size);

/// Writes the page, as one HTML file that needs no other. `deflated` is a whole stream in zlib's format. If it is null
/// the page is a live one: it runs viewer/live.js, which may connect to the page's own origin, and which drives the
/// page through viewer/page.js.
void foe_page_write(const void* deflated, size_t size, foe_page_writer* write, void* context);
