// A client. It knows the fight only through its mirror, picks whom its hero attacks, and tells what happens to it.
//
//     example-net-client PORT NAME
#include "link.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { MOST_ACTORS = 32 };

typedef struct client {
    const char* name;
    ENetPeer* server;
    foe_world* mirror;
    foe_actor hero, quarry;
    int hits;

    message places[MOST_ACTORS], end; ///< How the server says that it all ended.
    int place_count;
} client;

static void receive(client* self, const ENetEvent* event)
{
    message told;
    if (event->channelID == CHANNEL_FOEMAN) {
        uint8_t ack[FOE_MAX_ACK_SIZE];
        size_t size = 0;
        if (foe_mirror_read_packet(self->mirror, event->packet->data, event->packet->dataLength))
            fprintf(stderr, "%s: %s\n", self->name, foe_world_error(self->mirror));
        foe_mirror_write_ack(self->mirror, ack, sizeof ack, &size);
        send_unreliably(self->server, ack, size);
    } else if (read_message(event->packet, &told)) {
        if (told.kind == MESSAGE_WELCOME) self->hero = told.actor;
        if (told.kind == MESSAGE_PLACE && self->place_count < MOST_ACTORS) self->places[self->place_count++] = told;
        if (told.kind == MESSAGE_END) self->end = told;
    }
}

// The next three would read the server's own world just the same.

static float distance(const foe_world* world, foe_actor actor, float x, float z)
{
    foe_pose pose = {.actor = actor};
    return foe_world_read_poses(world, &pose, 1) ? INFINITY : hypotf(pose.position.x - x, pose.position.z - z);
}

static foe_actor nearest_foe(const foe_world* world, foe_actor hero)
{
    foe_pose own = {.actor = hero};
    foe_actor actors[MOST_ACTORS];
    int count = foe_world_read_poses(world, &own, 1) ? 0 : foe_world_actors(world, actors, MOST_ACTORS);
    foe_actor nearest = 0;
    for (int i = 0; i < count && i < MOST_ACTORS; i++) {
        foe_actor_info info;
        foe_actor_read(world, actors[i], &info, sizeof info);
        if (info.is_dead || foe_actor_attitude(world, hero, actors[i]) != FOE_ATTITUDE_HOSTILE) continue;
        if (distance(world, actors[i], own.position.x, own.position.z) <
            distance(world, nearest, own.position.x, own.position.z))
            nearest = actors[i];
    }
    return nearest;
}

static void report(const client* self, const foe_event* event)
{
    if (event->kind == FOE_EVENT_DAMAGE && event->actor == self->hero)
        printf("%5.2f s  %s loses %g health\n", event->time, self->name, (double)event->damage.amount);
    if (event->kind != FOE_EVENT_DEATH) return;

    foe_actor_info info;
    foe_actor_read(self->mirror, event->actor, &info, sizeof info);
    const char* type = foe_catalogue_text(foe_world_catalogue(self->mirror), info.type);
    if (event->actor == self->hero) printf("%5.2f s  %s dies\n", event->time, self->name);
    if (event->death.killer == self->hero && type) printf("%5.2f s  %s kills a %s\n", event->time, self->name, type);
}

static void play_frame(client* self)
{
    foe_world_step(self->mirror, 0);
    int count = 0;
    for (const foe_event* event = foe_world_events(self->mirror, &count); count-- > 0; event++) {
        self->hits += event->kind == FOE_EVENT_DAMAGE;
        report(self, event);
    }
    fflush(stdout);

    foe_actor quarry = nearest_foe(self->mirror, self->hero);
    if (quarry != self->quarry) send_message(self->server, (message){MESSAGE_ATTACK, .actor = quarry});
    self->quarry = quarry;
}

static bool agrees_with_server(const client* self)
{
    bool agrees = self->end.kind == MESSAGE_END && self->hits == self->end.x &&
                  foe_world_actors(self->mirror, NULL, 0) == self->place_count;
    for (const message* place = self->places; place != self->places + self->place_count; place++)
        agrees &= distance(self->mirror, place->actor, (float)place->x / 1000, (float)place->z / 1000) < 0.01F;
    return agrees;
}

int main(int argc, char** argv)
{
    if (argc != 3) give_up("usage: example-net-client PORT NAME");
    ENetHost* host = open_host(1);
    ENetAddress address = loopback((uint16_t)strtol(argv[1], NULL, 10));
    client self = {.name = argv[2], .server = enet_host_connect(host, &address, CHANNEL_COUNT, 0)};
    foe_world_def def = describe_world();
    foe_error error;
    if (foe_mirror_create(&def, &self.mirror, &error)) give_up(error.message);

    // The server leaves if this has not caught up with it in the end, and ENet notices that.
    while (!agrees_with_server(&self)) {
        ENetEvent event;
        if (enet_host_service(host, &event, 16) < 0 || event.type == ENET_EVENT_TYPE_DISCONNECT)
            give_up("the server has gone, and the mirror does not agree with it");
        if (event.type == ENET_EVENT_TYPE_RECEIVE) receive(&self, &event);
        enet_packet_destroy(event.packet);
        play_frame(&self);
    }
    printf("%s agrees with the server: %d hits, and %d actors each within 1 cm\n", self.name, self.hits,
           self.place_count);

    enet_peer_disconnect_now(self.server, 0);
    foe_world_destroy(self.mirror);
    foe_catalogue_release(def.catalogue);
    enet_host_destroy(host);
    enet_deinitialize();
    return 0;
}
