#include "gallery.h"

#include "system.h"

#include <stdlib.h>

/// What may wait behind a stream's first parcel, which holds the level and so may be of any size.
#define MOST_BACKLOG ((size_t)1 << 20)

typedef struct seat {
    gallery* owner;
    void* connection; ///< Null if the seat is free.
    foe_thread* courier;
    parcel queue;
    size_t queue_limit;
    bool is_streaming; ///< It has had a start, and has missed nothing since.
    bool is_sending;
    bool is_over;
} seat;

struct gallery {
    foe_monitor* monitor;
    sender* send;
    seat seats[SEAT_COUNT];
    foe_controls controls;
    const seat* driver; ///< Where they came from.
};

gallery* foe_gallery_create(sender* send)
{
    gallery* self = malloc(sizeof *self);
    if (!self) return NULL;
    *self = (gallery){.monitor = foe_monitor_create(), .send = send};
    if (self->monitor) return self;
    free(self);
    return NULL;
}

void foe_gallery_destroy(gallery* self)
{
    if (!self) return;
    foe_monitor_destroy(self->monitor);
    free(self);
}

static void deliver(void* argument)
{
    seat* own = argument;
    gallery* self = own->owner;
    parcel in_hand = {0};
    foe_monitor_enter(self->monitor);
    while (!own->is_over) {
        if (own->queue.size == 0) {
            foe_monitor_wait(self->monitor);
            continue;
        }
        parcel emptied = {.bytes = in_hand.bytes, .capacity = in_hand.capacity};
        in_hand = own->queue;
        own->queue = emptied;
        own->queue_limit = MOST_BACKLOG;
        own->is_sending = true;

        foe_monitor_leave(self->monitor);
        bool is_sent = self->send(own->connection, in_hand.bytes, in_hand.size);
        foe_monitor_enter(self->monitor);

        own->is_sending = false;
        own->is_over = own->is_over || !is_sent;
    }
    foe_monitor_leave(self->monitor);
    free(in_hand.bytes);
}

static seat* seat_of(gallery* self, const void* connection)
{
    for (int i = 0; i < SEAT_COUNT; i++) {
        if (self->seats[i].connection == connection) return &self->seats[i];
    }
    return NULL;
}

bool foe_gallery_join(gallery* self, void* connection)
{
    foe_monitor_enter(self->monitor);
    seat* own = seat_of(self, NULL);
    if (own) {
        *own = (seat){.owner = self};
        own->courier = foe_thread_start(deliver, own);
        if (own->courier) own->connection = connection;
    }
    bool is_seated = own && own->connection;
    foe_monitor_leave(self->monitor);
    return is_seated;
}

void foe_gallery_leave(gallery* self, const void* connection)
{
    foe_monitor_enter(self->monitor);
    seat* own = seat_of(self, connection);
    if (own) own->is_over = true;
    if (self->driver == own) self->controls = (foe_controls){.pressed = self->controls.pressed};
    foe_monitor_wake_all(self->monitor);
    foe_monitor_leave(self->monitor);
    if (!own) return;

    foe_thread_join(own->courier);

    foe_monitor_enter(self->monitor);
    free(own->queue.bytes);
    *own = (seat){0};
    foe_monitor_leave(self->monitor);
}

bool foe_gallery_hear(gallery* self, const void* connection, const foe_controls* controls)
{
    foe_monitor_enter(self->monitor);
    const seat* own = seat_of(self, connection);
    bool is_heard = own && !own->is_over;
    if (is_heard) {
        uint32_t unread = self->controls.pressed;
        self->controls = *controls;
        self->controls.pressed |= unread;
        self->driver = own;
    }
    foe_monitor_leave(self->monitor);
    return is_heard;
}

static bool is_present(const seat* own)
{
    return own->connection && !own->is_over;
}

static seat_need need_of(const seat* own)
{
    if (!is_present(own)) return NEEDS_NOTHING;
    if (own->is_streaming) return NEEDS_MORE;
    return own->is_sending ? NEEDS_NOTHING : NEEDS_START;
}

void foe_gallery_read_needs(gallery* self, seat_need needs[SEAT_COUNT])
{
    foe_monitor_enter(self->monitor);
    for (int i = 0; i < SEAT_COUNT; i++) needs[i] = need_of(&self->seats[i]);
    foe_monitor_leave(self->monitor);
}

static void enqueue(seat* own, const parcel* post, bool is_start)
{
    if (is_start) {
        parcel_clear(&own->queue);
        own->queue_limit = post->size + MOST_BACKLOG;
    }
    // An empty queue takes anything, or one great step would start the stream again for ever.
    bool has_room = own->queue.size == 0 || own->queue.size + post->size <= own->queue_limit;
    if (has_room) foe_parcel_append(&own->queue, post->bytes, post->size);
    own->is_streaming = has_room && !post->is_spoilt && !own->queue.is_spoilt;
    if (!own->is_streaming) parcel_clear(&own->queue);
}

void foe_gallery_post(gallery* self, int index, const parcel* post, bool is_start)
{
    seat* own = &self->seats[index];
    foe_monitor_enter(self->monitor);
    // Another browser may have taken the seat since its need was read.
    if (is_present(own) && (is_start || own->is_streaming)) enqueue(own, post, is_start);
    foe_monitor_wake_all(self->monitor);
    foe_monitor_leave(self->monitor);
}

foe_controls foe_gallery_take_controls(gallery* self)
{
    foe_monitor_enter(self->monitor);
    foe_controls controls = self->controls;
    self->controls.pressed = 0;
    for (int i = 0; i < SEAT_COUNT; i++) controls.is_connected = controls.is_connected || is_present(&self->seats[i]);
    foe_monitor_leave(self->monitor);
    return controls;
}
