// Making a mirror, and reading packets into it.
#include "world/mirror.h"

#include "base/errors.h"
#include "base/sized.h"

#include <foeman/replication.h>

typedef struct read_sheet {
    sheet_key key;
    uint32_t values[MOST_SHEET_FIELDS];
} read_sheet;

static bool make_mirror(foe_world* world)
{
    const foe_allocator* allocator = &world->def.allocator;
    mirror* self = world->mirror = foe_allocate(allocator, 1, sizeof *self);
    if (!self) return false;
    self->frame.definitions = foe_definitions_digest(world->def.catalogue);
    self->read_sheets.allocator = self->read_news.allocator = *allocator;
    for (sheet_kind kind = 0; kind < SHEET_KINDS; kind++) {
        self->sheets[kind] =
            foe_allocate(allocator, foe_sheet_capacity(world, kind), foe_sheet_field_count(kind) * sizeof(uint32_t));
        if (!self->sheets[kind]) return false;
    }
    return true;
}

foe_status foe_mirror_create(const foe_world_def* def, foe_world** world, foe_error* error)
{
    if (world) *world = NULL;
    foe_world_def ours;
    foe_world_def_init(&ours, sizeof ours);
    foe_status status = foe_sized_read(&ours, sizeof ours, def, "foe_world_def", error);
    if (status != FOE_OK) return status;
    ours.size = sizeof ours;
    ours.thread_count = 1;
    ours.max_memories = 2; // A target, and a suspect.
    status = foe_world_create(&ours, world, error);
    if (status != FOE_OK || !world || make_mirror(*world)) return status;
    foe_world_destroy(*world);
    *world = NULL;
    return foe_fail_memory(error);
}

void foe_mirror_free(foe_world* world)
{
    mirror* self = world->mirror;
    if (!self) return;
    for (sheet_kind kind = 0; kind < SHEET_KINDS; kind++) foe_release(&world->def.allocator, self->sheets[kind]);
    foe_buffer_free(&self->read_sheets);
    foe_buffer_free(&self->read_news);
    foe_release(&world->def.allocator, self);
}

bool foe_world_is_mirror(const foe_world* world)
{
    return world && world->mirror;
}

foe_status foe_mirror_apply(foe_world* world, call* request, foe_status (*handler)(foe_world* world, call* request))
{
    switch (request->command.kind) {
    case COMMAND_step: foe_event_log_publish(&world->actors.events); return FOE_OK;
    case COMMAND_attach: world->actors.records[request->slot].user_data = request->command.other; return FOE_OK;
    case COMMAND_list_arcs:
    case COMMAND_set_camera:
    case COMMAND_set_attitude:
    case COMMAND_create_blocker:
    case COMMAND_change_blocker:
    case COMMAND_destroy_blocker:
    case COMMAND_create_link:
    case COMMAND_change_link:
    case COMMAND_destroy_link:
    case COMMAND_set_level: return handler(world, request);
    default: return foe_fail(&world->error, FOE_REFUSED, "this world is a mirror, and only the authority decides");
    }
}

static foe_status refuse_room(foe_world* world, sheet_kind kind)
{
    static const char* const capacities[] = {"max_actors", "max_actors", "max_projectiles", "max_zones"};
    return foe_fail(&world->error, FOE_FULL, "the packet does not fit; raise the mirror's `%s` to the authority's",
                    capacities[kind]);
}

static foe_status read_one_sheet(foe_world* world, bit_reader* in, sheet_key* last)
{
    mirror* self = world->mirror;
    read_sheet read = {.key = foe_sheet_take_key(in, last)};
    sheet_kind kind = read.key.kind;
    if (in->failed) return FOE_OK;
    if (read.key.index >= foe_sheet_capacity(world, kind)) return refuse_room(world, kind);

    memcpy(read.values, mirror_sheet(self, kind, read.key.index), foe_sheet_field_count(kind) * sizeof(uint32_t));
    foe_sheet_take(in, kind, read.values, world->def.catalogue);
    return foe_buffer_append(&self->read_sheets, &read, sizeof read) ? FOE_OK : foe_fail_memory(&world->error);
}

static foe_status read_one_event(foe_world* world, bit_reader* in, news_place* last)
{
    mirror* self = world->mirror;
    held_news read = {.item = foe_news_take(in, last, world->def.catalogue)};
    read.number = last->number;
    const foe_event* event = &read.item.event;
    bool is_spawn = event->kind == FOE_EVENT_SPAWN;
    in->failed |= read.number > self->ack.events_raised + NEWS_WINDOW || (is_spawn && !event->actor);
    if (in->failed || read.number <= self->ack.events_raised) return FOE_OK;
    if (is_spawn && id_slot(event->actor) >= world->actors.slots.capacity) return refuse_room(world, SHEET_ACTOR);
    return foe_buffer_append(&self->read_news, &read, sizeof read) ? FOE_OK : foe_fail_memory(&world->error);
}

static foe_status read_records(foe_world* world, bit_reader* in, const update_heading* heading)
{
    foe_buffer_clear(&world->mirror->read_sheets);
    foe_buffer_clear(&world->mirror->read_news);
    sheet_key last_key = {0};
    news_place last_news = {.number = heading->events_raised, .time = heading->time};
    foe_status status = FOE_OK;
    while (status == FOE_OK) {
        if (bits_take_flag(in)) {
            status = read_one_sheet(world, in, &last_key);
        } else if (bits_take_flag(in)) {
            status = read_one_event(world, in, &last_news);
        } else {
            return foe_packet_close(in, PACKET_UPDATE, &world->error);
        }
    }
    return status;
}

/// For every event that the packet might set free.
static foe_status make_room_for_events(foe_world* world)
{
    const mirror* self = world->mirror;
    size_t count = self->read_news.size / sizeof(held_news);
    if (count == 0) return FOE_OK;
    for (size_t i = 0; i < NEWS_WINDOW; i++) count += self->held[i].number > self->ack.events_raised;

    buffer* pending = &world->actors.events.pending;
    if (foe_buffer_reserve(pending, pending->size + count * sizeof(foe_event))) return FOE_OK;
    pending->failed = false;
    return foe_fail_memory(&world->error);
}

/// For what an actor is given once, as it enters. The rest of its rows are filled in again from each packet.
static foe_status make_room_for_arrivals(foe_world* world)
{
    const mirror* self = world->mirror;
    const held_news* events = (const held_news*)(const void*)self->read_news.bytes;
    size_t event_count = self->read_news.size / sizeof *events;
    if (event_count == 0) return FOE_OK;
    uint32_t count = 0;
    for (size_t i = 0; i < event_count; i++) count += events[i].item.event.kind == FOE_EVENT_SPAWN;
    for (const held_news* held = self->held; held < self->held + NEWS_WINDOW; held++)
        count += held->number > self->ack.events_raised && held->item.event.kind == FOE_EVENT_SPAWN;
    bool has_room =
        foe_sparse_reserve(world->long_minds, count) && foe_sparse_reserve(world->actors.rare_vitals, count);
    return has_room ? FOE_OK : foe_fail_memory(&world->error);
}

static void keep_records(mirror* self)
{
    const read_sheet* sheets = (const read_sheet*)(const void*)self->read_sheets.bytes;
    for (size_t i = 0; i < self->read_sheets.size / sizeof *sheets; i++) {
        sheet_key key = sheets[i].key;
        memcpy(mirror_sheet(self, key.kind, key.index), sheets[i].values,
               foe_sheet_field_count(key.kind) * sizeof(uint32_t));
        if (key.index >= self->extents[key.kind]) self->extents[key.kind] = key.index + 1;
    }
    const held_news* events = (const held_news*)(const void*)self->read_news.bytes;
    for (size_t i = 0; i < self->read_news.size / sizeof *events; i++)
        self->held[events[i].number % NEWS_WINDOW] = events[i];
}

static void apply_update(foe_world* world, const update_heading* heading)
{
    mirror* self = world->mirror;
    acknowledgement* ack = &self->ack;
    uint32_t gap = heading->number - ack->latest;
    ack->applied = (gap < 64 ? ack->applied << gap : 0) | 1;
    ack->latest = heading->number;
    world->actors.time.now = heading->time;
    keep_records(self);

    while (self->held[(ack->events_raised + 1) % NEWS_WINDOW].number == ack->events_raised + 1)
        foe_reflect_event(world, foe_news_restore(&self->held[++ack->events_raised % NEWS_WINDOW].item, &self->recent));
    foe_reflect_sheets(world);
}

static foe_status require_mirror(foe_world* world)
{
    if (!world || !world->mirror) return foe_reject(world, "the world is not a mirror; make it with foe_mirror_create");
    return foe_require_idle(world, "packets cannot be handled");
}

foe_status foe_mirror_read_packet(foe_world* world, const void* packet, size_t size)
{
    foe_status status = require_mirror(world);
    if (status != FOE_OK) return status;
    mirror* self = world->mirror;
    packet_frame frame = self->frame;
    bit_reader in;
    status = foe_packet_open(packet, size, PACKET_UPDATE, &frame, &in, &world->error);
    if (status != FOE_OK) return status;

    update_heading heading = foe_heading_take(&in);
    in.failed |= frame.feed == 0;
    if (in.failed) return foe_packet_close(&in, PACKET_UPDATE, &world->error);
    if (heading.number <= self->ack.latest) return FOE_OK;
    if (heading.builds_on > self->ack.latest || heading.events_raised > self->ack.events_raised) {
        return foe_fail(&world->error, FOE_BAD_DATA,
                        "the packet builds on others that this mirror never had; a new mirror needs a new feed");
    }
    float_mode mode = foe_float_mode_enter();
    status = read_records(world, &in, &heading);
    if (status == FOE_OK) status = make_room_for_events(world);
    if (status == FOE_OK) status = make_room_for_arrivals(world);
    if (status == FOE_OK) {
        self->frame = frame;
        apply_update(world, &heading);
    }
    foe_float_mode_restore(mode);
    return status;
}

foe_status foe_mirror_write_ack(foe_world* world, void* ack, size_t capacity, size_t* size)
{
    if (size) *size = 0;
    foe_status status = require_mirror(world);
    if (status != FOE_OK) return status;
    if (!ack || !size || capacity < FOE_MAX_ACK_SIZE)
        return foe_reject(world, "an acknowledgement needs room for FOE_MAX_ACK_SIZE bytes, and a place for its size");
    bit_writer out = foe_packet_begin(ack, capacity);
    foe_ack_put(&out, &world->mirror->ack);
    *size = foe_packet_seal(&out, PACKET_ACK, world->mirror->frame);
    return FOE_OK;
}
