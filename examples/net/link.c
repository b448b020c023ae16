#include "link.h"

#include <stdio.h>
#include <stdlib.h>

enum { MESSAGE_WORDS = 4, MESSAGE_SIZE = 8 * MESSAGE_WORDS };

ENetAddress loopback(uint16_t port)
{
    return (ENetAddress){ENET_HOST_TO_NET_32(0x7f000001), port};
}

ENetHost* open_host(size_t peers)
{
    ENetAddress address = loopback(ENET_PORT_ANY);
    ENetHost* host = enet_initialize() == 0 ? enet_host_create(&address, peers, CHANNEL_COUNT, 0, 0) : NULL;
    if (!host) give_up("ENet cannot open a socket on 127.0.0.1");
    return host;
}

foe_world_def describe_world(void)
{
    foe_catalogue_def definitions;
    foe_catalogue_def_init(&definitions, sizeof definitions);
    foe_world_def def;
    foe_world_def_init(&def, sizeof def);
    foe_error error;
    if (foe_catalogue_load(&definitions, &def.catalogue, &error)) give_up(error.message);
    return def;
}

static void send_bytes(ENetPeer* peer, enum channel channel, const void* bytes, size_t size, enet_uint32 flags)
{
    ENetPacket* packet = enet_packet_create(bytes, size, flags);
    if (packet && enet_peer_send(peer, (enet_uint8)channel, packet) < 0) enet_packet_destroy(packet);
}

void send_unreliably(ENetPeer* peer, const void* bytes, size_t size)
{
    send_bytes(peer, CHANNEL_FOEMAN, bytes, size, ENET_PACKET_FLAG_UNSEQUENCED);
}

void send_message(ENetPeer* peer, message sent)
{
    const uint64_t words[MESSAGE_WORDS] = {sent.kind, sent.actor, (uint64_t)sent.x, (uint64_t)sent.z};
    uint8_t bytes[MESSAGE_SIZE];
    for (int i = 0; i < MESSAGE_SIZE; i++) bytes[i] = (uint8_t)(words[i / 8] >> i % 8 * 8);
    send_bytes(peer, CHANNEL_GAME, bytes, sizeof bytes, ENET_PACKET_FLAG_RELIABLE);
}

bool read_message(const ENetPacket* packet, message* read)
{
    if (packet->dataLength != MESSAGE_SIZE) return false;
    uint64_t words[MESSAGE_WORDS] = {0};
    for (int i = 0; i < MESSAGE_SIZE; i++) words[i / 8] |= (uint64_t)packet->data[i] << i % 8 * 8;
    *read = (message){words[0], words[1], (int64_t)words[2], (int64_t)words[3]};
    return true;
}

void give_up(const char* reason)
{
    fprintf(stderr, "%s\n", reason);
    exit(1);
}
