// A dedicated server. It prints its port, waits for two clients, and runs a fight for them.
//
//     example-net-server [SECONDS]
#include "link.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { PLAYERS = 2, CULTISTS = 6, STEP_RATE = 60, STEPS_IN_UPDATE = 3, PACKET_SIZE = 1200 };

typedef struct player {
    ENetPeer* peer; ///< Null once it has left.
    foe_feed* feed;
    foe_actor hero, quarry;
} player;

typedef struct server {
    ENetHost* host;
    foe_world* world;
    player players[PLAYERS];
    int joined, left;
    int hits;
    size_t packets, bytes;
} server;

static foe_actor spawn(foe_world* world, const char* type, float x, float z)
{
    foe_actor_def def;
    foe_actor_def_init(&def, sizeof def);
    def.type = foe_name_of(type);
    def.position = (foe_vec3){x, 0, z};
    def.facing = (foe_vec3){-x, 0, 0};
    foe_actor actor = 0;
    if (foe_actor_spawn(world, &def, &actor)) give_up(foe_world_error(world));
    return actor;
}

static void admit(server* self, ENetPeer* peer)
{
    if (self->joined == PLAYERS) {
        enet_peer_disconnect_now(peer, 0);
        return;
    }
    player* added = peer->data = &self->players[self->joined++];
    added->peer = peer;
    added->hero = spawn(self->world, "player", -4, 3 * (float)self->joined);

    foe_feed_def def;
    foe_feed_def_init(&def, sizeof def);
    foe_error error;
    if (foe_feed_create(self->world, &def, &added->feed, &error)) give_up(error.message);
    send_message(peer, (message){MESSAGE_WELCOME, .actor = added->hero});
}

static void receive(player* from, const ENetEvent* event)
{
    foe_error error;
    message order;
    if (event->channelID == CHANNEL_FOEMAN) {
        if (foe_feed_read_ack(from->feed, event->packet->data, event->packet->dataLength, &error))
            fprintf(stderr, "server: %s\n", error.message);
    } else if (read_message(event->packet, &order) && order.kind == MESSAGE_ATTACK) {
        from->quarry = order.actor;
    }
}

/// Handles all that comes until that time on ENet's clock.
static void listen_until(server* self, enet_uint32 time)
{
    ENetEvent event;
    while (enet_host_service(self->host, &event, 1) > 0 || enet_time_get() < time) {
        if (event.type == ENET_EVENT_TYPE_CONNECT) admit(self, event.peer);
        player* from = event.type != ENET_EVENT_TYPE_NONE ? event.peer->data : NULL;
        if (from && event.type == ENET_EVENT_TYPE_RECEIVE) receive(from, &event);
        if (from && event.type == ENET_EVENT_TYPE_DISCONNECT) {
            from->peer = event.peer->data = NULL;
            self->left++;
        }
        enet_packet_destroy(event.packet);
    }
}

static void send_updates(server* self)
{
    for (player* each = self->players; each != self->players + PLAYERS; each++) {
        if (!each->peer) continue;
        uint8_t packet[PACKET_SIZE];
        size_t size = 0;
        foe_error error;
        if (foe_feed_write_packet(each->feed, each->hero, packet, sizeof packet, &size, &error)) give_up(error.message);
        self->bytes += size;
        if (++self->packets % 5 != 0) send_unreliably(each->peer, packet, size); // The loopback loses none itself.
    }
}

/// The rules refuse much of this, much of the time: a hero who is swinging cannot swing again.
static void obey(foe_world* world, const player* who)
{
    foe_pose poses[] = {{.actor = who->hero}, {.actor = who->quarry}};
    if (foe_world_read_poses(world, poses, 2)) return;
    if (hypotf(poses[0].position.x - poses[1].position.x, poses[0].position.z - poses[1].position.z) > 1.8F) {
        foe_actor_move_to(world, who->hero, poses[1].position, 0);
    } else {
        foe_ability_start(world, who->hero, foe_name_of("sword"), who->quarry, NULL);
    }
}

static void fight(server* self, double seconds)
{
    for (int i = 0; i < CULTISTS; i++) spawn(self->world, i % 3 ? "melee_cultist" : "ranged_cultist", 4, 2 * (float)i);
    enet_time_set(0);
    for (enet_uint32 step = 0; step < seconds * STEP_RATE; step++) {
        listen_until(self, step * 1000 / STEP_RATE);
        if (step % STEPS_IN_UPDATE == 0) send_updates(self);
        for (int i = 0; i < PLAYERS; i++) obey(self->world, &self->players[i]);
        foe_world_step(self->world, 1.0 / STEP_RATE);

        int count = 0;
        for (const foe_event* event = foe_world_events(self->world, &count); count-- > 0; event++)
            self->hits += event->kind == FOE_EVENT_DAMAGE;
    }
}

/// So that the client can check its mirror.
static void tell_outcome(const server* self, ENetPeer* peer)
{
    foe_actor actors[PLAYERS + CULTISTS];
    int count = foe_world_actors(self->world, actors, PLAYERS + CULTISTS);
    for (int i = 0; i < count; i++) {
        foe_pose pose = {.actor = actors[i]};
        foe_world_read_poses(self->world, &pose, 1);
        send_message(peer, (message){MESSAGE_PLACE, pose.actor, lroundf(1000 * pose.position.x),
                                     lroundf(1000 * pose.position.z)});
    }
    send_message(peer, (message){MESSAGE_END, .x = self->hits});
}

int main(int argc, char** argv)
{
    server self = {.host = open_host(PLAYERS)};
    foe_world_def def = describe_world();
    foe_error error;
    if (foe_world_create(&def, &self.world, &error)) give_up(error.message);
    printf("%d\n", self.host->address.port);
    fflush(stdout);

    enet_time_set(0);
    while (self.joined < PLAYERS && enet_time_get() < PATIENCE) listen_until(&self, enet_time_get() + 10);
    if (self.joined < PLAYERS) give_up("server: the clients never came");
    fight(&self, argc > 1 ? strtod(argv[1], NULL) : 10);

    for (int i = 0; i < PLAYERS; i++) {
        if (self.players[i].peer) tell_outcome(&self, self.players[i].peer);
    }
    for (enet_time_set(0); self.left < PLAYERS && enet_time_get() < PATIENCE; send_updates(&self))
        listen_until(&self, enet_time_get() + 1000 * STEPS_IN_UPDATE / STEP_RATE);
    printf("server: %d hits; %zu packets of %zu bytes on average, of which it dropped a fifth\n", self.hits,
           self.packets, self.packets ? self.bytes / self.packets : 0);

    for (int i = 0; i < PLAYERS; i++) foe_feed_destroy(self.players[i].feed);
    foe_world_destroy(self.world);
    foe_catalogue_release(def.catalogue);
    enet_host_destroy(self.host);
    enet_deinitialize();
    return 0;
}
