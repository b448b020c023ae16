// The public calls about sockets, windows, contacts and damage.
#include "base/errors.h"
#include "base/sized.h"
#include "combat/abilities.h"
#include "combat/damage.h"
#include "combat/sockets.h"
#include "combat/windows.h"
#include "world/admissible.h"
#include "world/commands.h"

#define LONGEST_WINDOW (30 * SECOND)

_Static_assert(sizeof(foe_hit) == 104 && sizeof(foe_contact) == 72 && sizeof(foe_socket_pose) == 40,
               "the sizes of these are part of the ABI");

static void resolve_now(foe_world* world)
{
    foe_harm_resolve(world);
    foe_harm_settle(world);
}

static const foe_damage_def default_damage = {0};

void foe_damage_def_init(foe_damage_def* def, size_t size)
{
    foe_sized_init(def, size, &default_damage, sizeof default_damage);
}

foe_status foe_apply_damage(foe_world* world, call* request)
{
    if (request->data_size != sizeof(foe_hit)) return foe_reject_data(world);
    const foe_hit* dealt = request->data;
    if (!(dealt->amount >= 0 && dealt->amount <= FLT_MAX))
        return foe_reject(world, "damage must be finite, and not negative");
    if (!vec3_is_sane(dealt->point) || !vec3_is_sane(dealt->direction))
        return foe_reject(world, "the damage's point or direction is not a number, or is beyond 1,000 km");
    uint32_t faction = 0;
    foe_name side = request->command.name;
    foe_status status = side ? FIND_DEFINITION(world, factions, side, "faction", &faction) : FOE_OK;
    if (status != FOE_OK) return status;

    const actors* cast = &world->actors;
    const body* victim = &cast->bodies[request->slot];
    uint32_t slot = world_slot(world, dealt->source);
    hit_source source = {
        dealt->source, dealt->ability, victim->position, {.faction = (uint8_t)faction}, .hits_allies = !side};
    if (slot != NO_SLOT) source = foe_abilities_source(&world->combat, slot, dealt->ability);

    bool has_point = vec3_length(dealt->point) > 0;
    vec3 direction = vec3_direction(dealt->direction, flat_direction(source.origin, victim->position, (vec3){0}));
    hit landed =
        foe_damage_make(&world->combat, &source, request->slot, dealt->amount,
                        has_point ? dealt->point : body_chest(victim, actor_size(cast, request->slot)), direction);
    foe_hit* blow = &landed.blow;
    blow->flags |= dealt->flags & HIT_INPUT_FLAGS;
    blow->causer = dealt->causer ? dealt->causer : dealt->source;
    blow->payload = dealt->payload;
    blow->socket = dealt->socket;
    blow->part = dealt->part;
    blow->surface = dealt->surface;
    blow->tag = dealt->tag;
    if (dealt->type) blow->type = dealt->type;
    if (has_point || blow->part)
        foe_damage_locate(cast, request->slot, blow->point, direction, &blow->part, &blow->surface);
    if (!blow->surface) blow->surface = actor_size(cast, request->slot)->surface;

    if (!foe_buffer_append(&world->combat.hits, &landed, sizeof landed)) return foe_fail_memory(&world->error);
    resolve_now(world);
    return FOE_OK;
}

foe_status foe_actor_damage(foe_world* world, const foe_damage_def* def)
{
    foe_damage_def ours = default_damage;
    foe_status status = foe_read_def(world, &ours, sizeof ours, def, "foe_damage_def");
    if (status == FOE_OK) status = foe_require_known(world, ours.flags & ~(uint32_t)HIT_INPUT_FLAGS, "the damage");
    if (status != FOE_OK) return status;
    foe_hit dealt = {ours.source,  ours.causer, ours.payload,       ours.point,   ours.direction,
                     ours.ability, ours.socket, ours.part,          ours.surface, ours.type,
                     ours.tag,     ours.amount, .flags = ours.flags};
    return foe_dispatch(world, &(call){{COMMAND_damage, .actor = ours.victim, .name = ours.source_faction},
                                       .data = &dealt,
                                       .data_size = sizeof dealt});
}

foe_status foe_apply_report_hit(foe_world* world, call* request)
{
    if (!(fabsf(request->command.amount) <= FLT_MAX)) return foe_reject(world, "the health must be finite");
    if (foe_harm_resume(world, request->command.other, request->command.amount)) return FOE_OK;
    return foe_fail(&world->error, FOE_STALE_ID,
                    "that hit has been reported already, or too late, or its victim has died");
}

foe_status foe_hit_report(foe_world* world, foe_held_hit id, float health)
{
    return foe_submit(world, (command){COMMAND_report_hit, .other = id, .amount = health});
}

static const foe_socket_def default_socket = {.radius = 0.1F};

void foe_socket_def_init(foe_socket_def* def, size_t size)
{
    foe_sized_init(def, size, &default_socket, sizeof default_socket);
}

foe_status foe_apply_add_socket(foe_world* world, call* request)
{
    const command* def = &request->command;
    if (!def->name || !(def->range >= 0 && def->range <= 100))
        return foe_reject(world, "a socket needs a name, and a radius from 0 to 100");
    if (foe_sockets_find(&world->combat, request->slot, def->name))
        return foe_fail(&world->error, FOE_REFUSED, "the actor has a socket of that name already");
    if (foe_sockets_add(&world->combat, (weapon_socket){def->other, def->name, def->other_name, def->option, def->range,
                                                        .actor = request->slot}))
        return FOE_OK;
    return foe_fail(&world->error, FOE_FULL, "the world has %d sockets already; raise its `max_sockets`",
                    world->def.max_sockets);
}

foe_status foe_socket_add(foe_world* world, foe_actor actor, const foe_socket_def* def)
{
    foe_socket_def ours = default_socket;
    foe_status status = foe_read_def(world, &ours, sizeof ours, def, "foe_socket_def");
    if (status != FOE_OK) return status;
    return foe_submit(world, (command){COMMAND_add_socket, ours.never_tag, actor, ours.owner, .name = ours.name,
                                       .other_name = ours.only_tag, .range = ours.radius});
}

foe_status foe_apply_remove_sockets(foe_world* world, call* request)
{
    foe_sockets_remove(&world->combat, request->slot, request->command.name, request->command.other);
    return FOE_OK;
}

foe_status foe_socket_remove(foe_world* world, foe_actor actor, foe_name name)
{
    if (!name) return foe_reject(world, "the socket's name is zero");
    return foe_submit(world, (command){COMMAND_remove_sockets, .actor = actor, .name = name});
}

foe_status foe_socket_remove_owned(foe_world* world, foe_actor actor, uint64_t owner)
{
    if (!owner) return foe_reject(world, "the sockets' owner is zero");
    return foe_submit(world, (command){COMMAND_remove_sockets, .actor = actor, .other = owner});
}

foe_status foe_socket_remove_all(foe_world* world, foe_actor actor)
{
    return foe_submit(world, (command){COMMAND_remove_sockets, .actor = actor});
}

int foe_actor_sockets(const foe_world* world, foe_actor actor, foe_name* names, int capacity)
{
    uint32_t slot = world_slot(world, actor);
    if (slot == NO_SLOT) return 0;
    const combat* fights = &world->combat;
    int count = 0;
    for (uint32_t i = chain_first(&fights->fighters[slot].sockets); i != NO_SLOT;
         i = chain_next(fights->socket_links, i), count++) {
        if (names && count < capacity) names[count] = fights->sockets[i].name;
    }
    return count;
}

foe_status foe_apply_write_sockets(foe_world* world, call* request)
{
    if (request->data_size % sizeof(foe_socket_pose) != 0) return foe_reject_data(world);
    const foe_socket_pose* poses = request->data;
    unsigned count = (unsigned)(request->data_size / sizeof *poses);
    for (unsigned i = 0; i < count; i++) {
        uint32_t slot = world_slot(world, poses[i].actor);
        if (slot == NO_SLOT) continue;
        if (poses[i].reserved) return foe_require_known(world, poses[i].reserved, "a socket pose");
        if (!foe_sockets_find(&world->combat, slot, poses[i].socket))
            return foe_fail(&world->error, FOE_UNKNOWN_NAME, "the actor of socket pose %u has no such socket", i);
        if (!vec3_is_sane(poses[i].base) || !vec3_is_sane(poses[i].tip))
            return foe_fail(&world->error, FOE_INVALID_ARGUMENT,
                            "socket pose %u holds a value that is not a number, or is beyond a million", i);
    }
    foe_status status = FOE_OK;
    for (unsigned i = 0; i < count; i++) {
        if (!foe_actor_exists(world, poses[i].actor)) {
            status =
                foe_fail(&world->error, FOE_STALE_ID, "the actor of socket pose %u is null, or has been despawned", i);
            continue;
        }
        weapon_socket* socket = foe_sockets_find(&world->combat, id_slot(poses[i].actor), poses[i].socket);
        socket->base = poses[i].base;
        socket->tip = poses[i].tip;
        socket->is_placed = true;
    }
    return status;
}

foe_status foe_world_write_sockets(foe_world* world, const foe_socket_pose* poses, int count)
{
    if (count < 0 || count > MOST_SLOTS || (count > 0 && !poses))
        return foe_reject(world, "the socket poses are null, or their count is out of range");
    return foe_dispatch(
        world, &(call){{.kind = COMMAND_write_sockets}, .data = poses, .data_size = (size_t)count * sizeof *poses});
}

static const foe_window_def default_window = {.damage = -1, .falloff = 1};

void foe_window_def_init(foe_window_def* def, size_t size)
{
    foe_sized_init(def, size, &default_window, sizeof default_window);
}

foe_status foe_apply_open_window(foe_world* world, call* request)
{
    if (request->data_size != sizeof(hit_window)) return foe_reject_data(world);
    combat* fights = &world->combat;
    hit_window wanted = *(const hit_window*)request->data;
    const char* fault = foe_fault_of_window(&wanted);
    if (fault) return foe_reject(world, fault);
    wanted.actor = request->command.actor;
    wanted.spent = wanted.touched = 0;
    wanted.is_stopped = false;
    wanted.unused = 0;

    const ability_run* run = combat_run(fights, wanted.run);
    if (wanted.run && (!run || run->user != wanted.actor))
        return foe_fail(&world->error, FOE_STALE_ID, "the window's run has ended, or is not this actor's");
    if (actor_is(&world->actors, request->slot, BODY_DEAD | BODY_REELING | BODY_DOWNED))
        return foe_fail(&world->error, FOE_REFUSED, "the actor is dead, down or reeling");
    uint32_t index = 0;
    foe_status status = wanted.ability ? FIND_DEFINITION(world, abilities, wanted.ability, "ability", &index) : FOE_OK;
    if (status != FOE_OK) return status;

    if (run && !wanted.ability) wanted.ability = fights->abilities->names[run->ability];
    if (wanted.damage < 0) wanted.damage = foe_abilities_scale(fights, request->slot, -1);
    wanted.closes_at = actor_now(&world->actors, request->slot) + LONGEST_WINDOW;
    request->result = foe_windows_open(fights, wanted);
    return request->result
               ? FOE_OK
               : foe_fail(&world->error, FOE_FULL, "too many windows are open; raise the world's `max_actors`");
}

foe_status foe_window_open(foe_world* world, const foe_window_def* def, foe_window* id)
{
    foe_window_def ours = default_window;
    foe_status status = foe_read_def(world, &ours, sizeof ours, def, "foe_window_def");
    int cap = ours.max_targets == 0 || ours.max_targets > UINT8_MAX ? UINT8_MAX : ours.max_targets;
    hit_window wanted = {ours.actor,
                         ours.run,
                         ours.payload,
                         .rehit = duration_or_fault(ours.rehit),
                         .ability = ours.ability,
                         .damage = ours.damage,
                         .falloff = ours.falloff,
                         .max_targets = (uint16_t)(cap < 0 ? UINT16_MAX : cap)};
    for (int i = 0; i < FOE_MAX_WINDOW_LIST; i++) {
        wanted.ignored[i] = ours.ignored[i];
        wanted.sockets[i] = ours.sockets[i];
    }
    call request = {{COMMAND_open_window, .actor = ours.actor}, .data = &wanted, .data_size = sizeof wanted};
    if (status == FOE_OK) status = foe_dispatch(world, &request);
    if (id) *id = request.result;
    return status;
}

static foe_status require_open(foe_world* world, foe_window id)
{
    return slot_of(&world->combat.window_slots, id) != NO_SLOT
               ? FOE_OK
               : foe_fail(&world->error, FOE_STALE_ID, "that window has closed");
}

foe_status foe_apply_close_window(foe_world* world, call* request)
{
    foe_status status = require_open(world, request->command.other);
    foe_windows_close(&world->combat, request->command.other);
    return status;
}

foe_status foe_window_close(foe_world* world, foe_window id)
{
    return foe_submit(world, (command){COMMAND_close_window, .other = id});
}

int foe_actor_windows(const foe_world* world, foe_actor actor, foe_window* windows, int capacity)
{
    uint32_t slot = world_slot(world, actor);
    if (slot == NO_SLOT) return 0;
    return foe_list_chain(&world->combat.fighters[slot].windows, world->combat.window_links,
                          &world->combat.window_slots, windows, capacity);
}

int foe_window_touched(const foe_world* world, foe_window id, foe_actor* touched, int capacity)
{
    uint32_t index = world ? slot_of(&world->combat.window_slots, id) : NO_SLOT;
    int count = index != NO_SLOT ? world->combat.windows[index].touched : 0;
    for (int i = 0; touched && i < count && i < capacity; i++)
        touched[i] = window_touches(&world->combat, index)[i].actor;
    return count;
}

foe_status foe_apply_report_contact(foe_world* world, call* request)
{
    if (request->data_size != sizeof(foe_contact)) return foe_reject_data(world);
    foe_contact contact = *(const foe_contact*)request->data;
    if (!vec3_is_sane(contact.point) || !vec3_is_sane(contact.direction))
        return foe_reject(world, "the contact's point or direction is not a number, or is beyond 1,000 km");
    uint32_t victim = world_slot(world, contact.victim);
    if (victim == NO_SLOT)
        return foe_fail(&world->error, FOE_STALE_ID, "the contact's victim is null, or has been despawned");
    foe_status status = require_open(world, contact.window);
    if (status != FOE_OK) return status;

    const body* bodies = world->actors.bodies;
    const body* wielder = &bodies[id_slot(world->combat.windows[id_slot(contact.window)].actor)];
    contact.direction =
        vec3_direction(contact.direction, flat_direction(wielder->position, bodies[victim].position, wielder->facing));
    foe_actors_rouse(&world->actors, victim, 0, WORD_GAME);
    foe_windows_touch(&world->combat, contact);
    resolve_now(world);
    return FOE_OK;
}

foe_status foe_window_report(foe_world* world, const foe_contact* contact)
{
    if (!contact) return foe_reject(world, "the contact is null");
    foe_status status = foe_require_known(world, contact->reserved[0] | contact->reserved[1], "the contact");
    if (status != FOE_OK) return status;
    return foe_dispatch(world,
                        &(call){{.kind = COMMAND_report_contact}, .data = contact, .data_size = sizeof *contact});
}
