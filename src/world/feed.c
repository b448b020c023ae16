// The public calls on a feed.
#include "world/feed.h"

#include "base/errors.h"
#include "base/hash.h"
#include "base/sized.h"

enum { FEWEST_EVENTS = 16, MOST_EVENTS = 1 << 24 };

static const foe_feed_def default_def = {.radius = 60, .margin = 10, .max_events = 4096};

void foe_feed_def_init(foe_feed_def* def, size_t size)
{
    foe_sized_init(def, size, &default_def, sizeof default_def);
}

static foe_status check_def(const foe_world* world, const foe_feed_def* def, foe_error* error)
{
    if (world->mirror) return foe_fail(error, FOE_REFUSED, "only the authority's world can have a feed");
    if (world->is_busy) return foe_fail(error, FOE_IN_CALLBACK, "a feed cannot be made inside a callback");
    if (!(def->radius >= 0 && def->margin >= 0))
        return foe_fail(error, FOE_INVALID_ARGUMENT, "a feed's `radius` and `margin` are numbers, and not negative");
    if (def->max_events >= FEWEST_EVENTS && def->max_events <= MOST_EVENTS) return FOE_OK;
    return foe_fail(error, FOE_INVALID_ARGUMENT, "`max_events` is %d, and must be from %d to %d", def->max_events,
                    FEWEST_EVENTS, MOST_EVENTS);
}

static bool allocate_parts(foe_feed* self, const foe_world* world)
{
    audience* client = &self->client;
    client->shown = foe_allocate(&self->allocator, world->actors.slots.capacity, sizeof *client->shown);
    client->queue = foe_allocate(&self->allocator, client->capacity, sizeof *client->queue);
    bool is_whole = client->shown && client->queue;
    for (sheet_kind kind = 0; kind < SHEET_KINDS; kind++) {
        self->sheaves[kind].sheets = foe_allocate(&self->allocator, foe_sheet_capacity(world, kind), sizeof(sheet*));
        is_whole &= self->sheaves[kind].sheets != NULL;
    }
    return is_whole;
}

/// After a reload the digest changes, and so the mirror says what is wrong.
static void follow_catalogue(foe_feed* self)
{
    if (self->catalogue == self->world->def.catalogue) return;
    foe_catalogue_release(self->catalogue);
    self->catalogue = self->world->def.catalogue;
    foe_catalogue_retain(self->catalogue);
    self->frame.definitions = foe_definitions_digest(self->catalogue);
}

foe_status foe_feed_create(foe_world* world, const foe_feed_def* def, foe_feed** feed, foe_error* error)
{
    if (feed) *feed = NULL;
    if (!world || !feed) return foe_fail(error, FOE_INVALID_ARGUMENT, "the world or the place for the feed is null");
    foe_feed_def ours = default_def;
    foe_status status = foe_sized_read(&ours, sizeof ours, def, "foe_feed_def", error);
    if (status == FOE_OK) status = check_def(world, &ours, error);
    if (status != FOE_OK) return status;

    foe_feed* self = foe_allocate(&world->def.allocator, 1, sizeof *self);
    if (!self) return foe_fail_memory(error);
    self->allocator = world->def.allocator;
    self->client = (audience){.radius = ours.radius, .margin = ours.margin, .capacity = (uint32_t)ours.max_events};
    if (!allocate_parts(self, world)) {
        foe_feed_destroy(self);
        return foe_fail_memory(error);
    }

    uint64_t moment = hash_pair(world->actors.time.seed, (uint64_t)world->actors.time.now);
    self->frame.feed = (uint32_t)hash_pair(moment, world->feeds_made++) | 1;
    self->world = world;
    self->next = world->feeds;
    world->feeds = *feed = self;
    follow_catalogue(self);
    return FOE_OK;
}

void foe_feed_destroy(foe_feed* feed)
{
    if (!feed) return;
    if (feed->world) {
        foe_feed** link = &feed->world->feeds;
        while (*link != feed) link = &(*link)->next;
        *link = feed->next;
    }
    foe_allocator allocator = feed->allocator;
    for (sheaf* each = feed->sheaves; each != feed->sheaves + SHEET_KINDS; each++) {
        for (uint32_t i = 0; i < each->extent; i++) foe_release(&allocator, each->sheets[i]);
        foe_release(&allocator, each->sheets);
    }
    foe_release(&allocator, feed->client.shown);
    foe_release(&allocator, feed->client.queue);
    foe_catalogue_release(feed->catalogue);
    foe_release(&allocator, feed);
}

void foe_feeds_hear(foe_world* world)
{
    for (foe_feed* each = world->feeds; each; each = each->next) foe_audience_hear(&each->client, world);
}

void foe_feeds_abandon(foe_world* world)
{
    for (foe_feed* each = world->feeds; each; each = each->next) each->world = NULL;
}

static foe_status check_usable(foe_feed* feed, foe_error* error)
{
    if (!feed) return foe_fail(error, FOE_INVALID_ARGUMENT, "the feed is null");
    if (!feed->world) return foe_fail(error, FOE_STALE_ID, "the feed's world has been destroyed");
    if (feed->world->is_busy) return foe_fail(error, FOE_IN_CALLBACK, "a feed cannot be used inside a callback");
    follow_catalogue(feed);
    return FOE_OK;
}

static foe_status write_update(foe_feed* feed, foe_actor viewer, void* packet, size_t capacity, size_t* size,
                               foe_error* error)
{
    if (feed->updates == UINT32_MAX)
        return foe_fail(error, FOE_FULL, "the feed has written all the packets that it can number; make a new one");
    foe_audience_review(&feed->client, feed->world, viewer, feed->updates + 1);
    if (feed->client.is_lost) {
        return foe_fail(error, FOE_FULL,
                        "the client is over %u events behind, and needs a new feed and mirror; if it was still "
                        "answering, send more or larger packets, or raise the feed's `max_events`",
                        (unsigned)feed->client.capacity);
    }
    if (!foe_feed_portray(feed)) return foe_fail_memory(error);
    *size = foe_feed_compose(feed, packet, capacity);
    return FOE_OK;
}

foe_status foe_feed_write_packet(foe_feed* feed, foe_actor viewer, void* packet, size_t capacity, size_t* size,
                                 foe_error* error)
{
    if (size) *size = 0;
    foe_status status = check_usable(feed, error);
    if (status != FOE_OK) return status;
    if (!packet || !size || capacity < FOE_MIN_PACKET_SIZE) {
        return foe_fail(error, FOE_INVALID_ARGUMENT,
                        "a packet needs room for at least %d bytes, and a place for its size", FOE_MIN_PACKET_SIZE);
    }
    float_mode mode = foe_float_mode_enter();
    status = write_update(feed, viewer, packet, capacity, size, error);
    foe_float_mode_restore(mode);
    return status;
}

foe_status foe_feed_read_ack(foe_feed* feed, const void* ack, size_t size, foe_error* error)
{
    foe_status status = check_usable(feed, error);
    if (status != FOE_OK) return status;
    packet_frame frame = feed->frame;
    bit_reader in;
    status = foe_packet_open(ack, size, PACKET_ACK, &frame, &in, error);
    if (status != FOE_OK) return status;
    acknowledgement read = foe_ack_take(&in);
    in.failed |= frame.feed == 0 && read.latest != 0;
    status = foe_packet_close(&in, PACKET_ACK, error);
    if (status != FOE_OK) return status;

    if (read.latest > feed->updates || read.events_raised > feed->news_sent)
        return foe_fail(error, FOE_BAD_DATA, "the acknowledgement is of something that this feed never sent");
    if (read.latest <= feed->ack.latest) return FOE_OK;
    feed->ack = read;
    if (read.events_raised > feed->client.raised) feed->client.raised = read.events_raised;
    return FOE_OK;
}
