// What the server and its clients share: ENet on the loopback address, and the game's own few messages.
#pragma once

#include <foeman/foeman.h>

#include <enet/enet.h>

enum channel {
    CHANNEL_FOEMAN, ///< Packets one way, and acknowledgements the other. Neither need arrive, nor arrive in order.
    CHANNEL_GAME,   ///< Messages, which do.
    CHANNEL_COUNT
};

typedef enum message_kind {
    MESSAGE_WELCOME, ///< To a client: `actor` is its hero.
    MESSAGE_ATTACK,  ///< To the server: send my hero after `actor`.
    MESSAGE_PLACE,   ///< To a client, after the fight: `actor` ended at `x` and `z`, in millimetres.
    MESSAGE_END,     ///< And then: there were `x` hits in all.
} message_kind;

typedef struct message {
    uint64_t kind;
    foe_actor actor;
    int64_t x, z;
} message;

/// How long either end waits for the other, in milliseconds.
enum { PATIENCE = 60000 };

ENetAddress loopback(uint16_t port);

/// On a free port of 127.0.0.1, and of no other address.
ENetHost* open_host(size_t peers);

/// Both ends need the same definitions. These are the stock library's.
foe_world_def describe_world(void);

void send_unreliably(ENetPeer* peer, const void* bytes, size_t size);
void send_message(ENetPeer* peer, message sent);

/// False if the packet is not one.
bool read_message(const ENetPacket* packet, message* read);

_Noreturn void give_up(const char* reason);
