// What a mirror reads, and what a feed does. An input is a few packets, each after its length and without its frame.
#include "meddling.h"
#include "world/mirror.h"
#include "world/packet.h"

#include <foeman/foeman.h>

enum { EXCHANGES = 4, DELTA_SEEDS = 6, PACKET_ROOM = 1200 };

typedef struct session {
    foe_world *authority, *client;
    foe_feed* feed;
    uint64_t dice;
} session;

static foe_world* open_mirror(void)
{
    foe_world_def def = yard_def(YARD_WALLED, yard_catalogue(false));
    foe_world* client = NULL;
    insist(foe_mirror_create(&def, &client, NULL) == FOE_OK, "there is no mirror");
    return client;
}

static session open_session(uint64_t dice)
{
    session self = {open_yard(YARD_WALLED, false), open_mirror(), .dice = dice};
    foe_feed_def def;
    foe_feed_def_init(&def, sizeof def);
    foe_feed_create(self.authority, &def, &self.feed, NULL);
    populate(self.authority, &self.dice);
    return self;
}

static void close_session(session* self)
{
    foe_feed_destroy(self->feed);
    foe_world_destroy(self->authority);
    foe_world_destroy(self->client);
}

/// Sends the mirror a packet. That and its acknowledgement are kept, each in the input for its kind.
static void exchange(session* self, int steps, buffer inputs[2])
{
    uint8_t packet[PACKET_ROOM];
    size_t size = 0;
    play_on(self->authority, &self->dice, steps, 2);
    if (foe_feed_write_packet(self->feed, 0, packet, sizeof packet, &size, NULL) != FOE_OK) return;
    if (inputs) foe_wire_put_bytes(&inputs[PACKET_UPDATE], packet + FRAME_SIZE, size - FRAME_SIZE);
    foe_mirror_read_packet(self->client, packet, size);
    foe_mirror_write_ack(self->client, packet, sizeof packet, &size);
    if (!inputs) return;
    foe_wire_put_bytes(&inputs[PACKET_ACK], packet + FRAME_SIZE, size - FRAME_SIZE);
    foe_feed_read_ack(self->feed, packet, size, NULL);
}

static buffer frame(wire_reader contents, packet_kind kind, packet_frame names)
{
    buffer packet = {0};
    foe_buffer_extend(&packet, FRAME_SIZE);
    foe_buffer_append(&packet, contents.next, contents.left < PACKET_ROOM ? contents.left : PACKET_ROOM);
    fit_exactly(&packet);
    bit_writer out = foe_packet_begin(packet.bytes, packet.size);
    out.at = 8 * packet.size;
    foe_packet_seal(&out, kind, names);
    return packet;
}

static bool read_deltas(const uint8_t* bytes, size_t size)
{
    foe_world* client = open_mirror();
    foe_mirror_read_packet(client, bytes, size); // As it is, for the checks of the frame.
    bool is_read = true;
    for (wire_reader in = {bytes, size, false}; in.left > 0;) {
        buffer packet = frame(foe_wire_bytes(&in), PACKET_UPDATE, (packet_frame){client->mirror->frame.definitions, 1});
        uint64_t before = foe_world_hash(client);
        foe_status status = foe_mirror_read_packet(client, packet.bytes, packet.size);
        insist(status == FOE_OK || foe_world_hash(client) == before,
               "a packet that was refused has changed the mirror");
        is_read &= status == FOE_OK;
        foe_buffer_free(&packet);
        if (status != FOE_OK) continue;
        play_on(client, &before, 1, 2);
        read_everything(client);
    }
    foe_world_destroy(client);
    return is_read;
}

static bool read_acks(const uint8_t* bytes, size_t size)
{
    session self = open_session(0);
    foe_feed_read_ack(self.feed, bytes, size, NULL);
    bool is_read = true;
    wire_reader in = {bytes, size, false};
    for (int i = 0; i < EXCHANGES && in.left > 0; i++) {
        exchange(&self, 1, NULL);
        buffer ack = frame(foe_wire_bytes(&in), PACKET_ACK, self.client->mirror->frame);
        is_read &= foe_feed_read_ack(self.feed, ack.bytes, ack.size, NULL) == FOE_OK;
        foe_buffer_free(&ack);
    }
    exchange(&self, 1, NULL);
    close_session(&self);
    return is_read;
}

static void sow(seed_receiver* receive, packet_kind kind, uint64_t dice, int steps)
{
    buffer inputs[2] = {0};
    session self = open_session(dice);
    for (int i = 0; i < EXCHANGES; i++) exchange(&self, steps, inputs);
    receive(inputs[kind].bytes, inputs[kind].size);
    close_session(&self);
    for (size_t i = 0; i < COUNT_OF(inputs); i++) foe_buffer_free(&inputs[i]);
}

static void sow_deltas(seed_receiver* receive)
{
    for (uint64_t dice = 0; dice < DELTA_SEEDS; dice++) sow(receive, PACKET_UPDATE, dice, 6);
}

static void sow_acks(seed_receiver* receive)
{
    sow(receive, PACKET_ACK, 0, 1);
}

const fuzz_target deltas_target = {"deltas", read_deltas, sow_deltas, NULL};
const fuzz_target acks_target = {"acks", read_acks, sow_acks, NULL};
