#include "world/spawning.h"

#include "actor/loadouts.h"
#include "base/errors.h"
#include "motion/walking.h"
#include "schema/map.h"
#include "tactics/places.h"
#include "world/commands.h"
#include "world/life.h"

static foe_status check_room(const foe_world* world, const actor_type* type, const spawn_order* order, foe_error* error)
{
    if (world->is_reloading)
        return foe_fail(error, FOE_IN_CALLBACK, "nothing can be spawned while tasks exit for a reload");
    if (!slots_have_room(&world->actors.slots))
        return foe_fail(error, FOE_FULL, "the world has %d actors already; raise its `max_actors`",
                        world->def.max_actors);
    if (type->player && !foe_ledger_has_room_for_account(&world->combat.ledger)) {
        return foe_fail(error, FOE_FULL, "the world has %d players already; raise its `max_token_targets`",
                        world->def.max_token_targets);
    }
    // A summoner must be able to count its brood, and still leave a row for the summon.
    const shortage* room = &world->state.shortage;
    uint32_t summoner = world_slot(world, order->maker);
    if (summoner != NO_SLOT && !room->is_short) foe_sparse_claim(world->actors.extras, summoner);
    if (room->is_short) return foe_fail_memory(error);
    navigator ways = foe_world_navigator(world, 0, &type->body);
    return order->flags & BODY_MOVED_BY_GAME ? FOE_OK : foe_require_ground(&ways, order->position, error);
}

static uint32_t enter(foe_world* world, const spawn_order* order, uint32_t index, uint32_t faction)
{
    const actor_type* type = catalogue_type(world->def.catalogue, index);
    actors* cast = &world->actors;
    uint32_t slot = foe_slots_take(&cast->slots);
    body* born = &cast->bodies[slot];
    *born = (body){
        .facing = vec3_direction(flat(order->facing), (vec3){0, 0, 1}),
        .side = {.faction = (uint8_t)faction},
        .flags = order->flags | BODY_TELEPORTED,
    };
    actor_record* record = &cast->records[slot];
    *record = (actor_record){.user_data = order->user_data,
                             .home_facing = born->facing,
                             .type = (uint16_t)index,
                             .level = (uint16_t)(order->level >= 0 ? order->level : type->level),
                             .state = foe_word_name(WORD_PASSIVE),
                             .tier = order->tier};
    foe_sparse_put(cast->extras, slot, &(actor_extras){.maker = order->maker});
    for (int i = 0; i < type->loadouts.count; i++) {
        int held = map_find(&world->def.catalogue->root.loadouts, ((const foe_name*)type->loadouts.items)[i]);
        foe_loadouts_equip(cast, slot, (uint32_t)held, true);
    }
    foe_profiles_refresh(world, slot);
    foe_actors_start_clock(cast, slot);
    foe_motion_clear(&world->motion, slot);
    foe_walking_place(&world->motion, slot, order->position, true);
    record->home = born->position;
    foe_senses_clear(&world->senses, slot);
    foe_duty_clear(&world->duties, slot);
    foe_ledger_enrol(&world->combat.ledger, slot, type->player);
    foe_life_begin(world, slot);
    return slot;
}

foe_status foe_spawn(foe_world* world, const spawn_order* order, uint32_t* slot, foe_error* error)
{
    const foe_catalogue* catalogue = world->def.catalogue;
    uint32_t index = 0;
    foe_status status = foe_find_definition(catalogue, &catalogue->root.types, order->type, "type", &index, error);
    if (status != FOE_OK) return status;

    const actor_type* type = catalogue_type(catalogue, index);
    uint32_t faction = type->faction_index;
    if (order->faction)
        status = foe_find_definition(catalogue, &catalogue->root.factions, order->faction, "faction", &faction, error);
    uint32_t tier = 0;
    if (status == FOE_OK && order->tier)
        status = foe_find_definition(catalogue, &catalogue->root.tiers, order->tier, "tier", &tier, error);
    if (status == FOE_OK) status = check_room(world, type, order, error);
    if (status != FOE_OK) return status;

    *slot = enter(world, order, index, faction);
    bool is_summoned = id_kind_of(order->maker) == ID_ACTOR;
    if (is_summoned) foe_spawners_count(world, *slot, true);
    foe_actors_emit(&world->actors, FOE_EVENT_SPAWN, *slot)->spawn =
        (foe_spawn_event){order->type,
                          world->actors.bodies[*slot].position,
                          is_summoned ? 0 : order->maker,
                          is_summoned ? order->maker : 0,
                          false,
                          {0}};
    foe_spawn_lookout(world, *slot);
    return FOE_OK;
}

void foe_spawn_lookout(foe_world* world, uint32_t slot)
{
    const lookout_settings* wanted = world_type(world, slot)->lookout;
    if (!wanted) return;
    actors* cast = &world->actors;
    const body* own = &cast->bodies[slot];
    foe_senses_review_boost(&world->senses, slot);
    if (senses_boost(&world->senses, slot)->while_alive) return; // The one from its last life still lives.

    vec3 place = foe_places_in_ring(cast, slot, own->position, wanted->distance, actor_dice(cast, slot, DICE_IDLE));
    spawn_order order = {
        .type = wanted->type,
        .faction = world->def.catalogue->root.factions.names[own->side.faction],
        .level = cast->records[slot].level,
        .flags = own->flags & BODY_GAME_PARTS,
        .position = place,
        .facing = vec3_sub(place, own->position),
        .maker = actor_id(cast, slot),
    };
    uint32_t lookout = NO_SLOT;
    if (foe_spawn(world, &order, &lookout, NULL) == FOE_OK) {
        *senses_edit_boost(&world->senses, slot) =
            (sense_boost){actor_id(cast, lookout), NEVER, wanted->range, wanted->memory, wanted->through_walls, 0};
    } else {
        foe_actors_warn(cast, slot, FOE_WARNING_CANNOT_SPAWN, wanted->type);
    }
}
