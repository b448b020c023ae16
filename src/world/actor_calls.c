// The public calls that create, remove and describe actors.
#include "base/errors.h"
#include "base/sized.h"
#include "combat/abilities.h"
#include "combat/guard.h"
#include "motion/walking.h"
#include "world/admissible.h"
#include "world/commands.h"
#include "world/life.h"
#include "world/phases.h"
#include "world/spawning.h"

static const foe_actor_def default_def = {.facing = {0, 0, 1}, .level = FOE_LEVEL_OF_TYPE};

void foe_actor_def_init(foe_actor_def* def, size_t size)
{
    foe_sized_init(def, size, &default_def, sizeof default_def);
}

foe_status foe_apply_spawn(foe_world* world, call* request)
{
    if (request->data_size != sizeof(foe_name)) return foe_reject_data(world);
    const command* spawn = &request->command;
    if (!vec3_is_sane(spawn->position) || !vec3_is_sane(spawn->direction))
        return foe_reject(world, "spawn: the position or the facing is not a number, or is beyond 1,000 km");
    if (!(spawn->amount >= FOE_LEVEL_OF_TYPE && spawn->amount <= UINT16_MAX))
        return foe_reject(world, "spawn: a level is from 0 to 65,535");

    spawn_order order = {spawn->name,
                         spawn->other_name,
                         *(const foe_name*)request->data,
                         (int32_t)spawn->amount,
                         spawn->option & (BODY_GAME_PARTS | BODY_CROUCHED),
                         spawn->position,
                         spawn->direction,
                         spawn->other,
                         0};
    uint32_t slot = NO_SLOT;
    foe_status status = foe_spawn(world, &order, &slot, &world->error);
    request->result = actor_id(&world->actors, slot);
    return status;
}

foe_status foe_actor_spawn(foe_world* world, const foe_actor_def* def, foe_actor* actor)
{
    foe_actor_def ours = default_def;
    foe_status status = foe_read_def(world, &ours, sizeof ours, def, "foe_actor_def");
    if (status == FOE_OK)
        status = foe_require_known(world, ours.game_parts & ~(uint32_t)BODY_GAME_PARTS, "`game_parts`");
    call request = {.command =
                        {
                            COMMAND_spawn,
                            .option = (ours.game_parts & BODY_GAME_PARTS) | (ours.is_crouched ? BODY_CROUCHED : 0U),
                            .other = ours.user_data,
                            .position = ours.position,
                            .direction = ours.facing,
                            .name = ours.type,
                            .other_name = ours.faction,
                            .amount = (float)ours.level,
                        },
                    .data = &ours.tier,
                    .data_size = sizeof ours.tier};
    if (status == FOE_OK) status = foe_dispatch(world, &request);
    if (actor) *actor = request.result;
    return status;
}

foe_status foe_apply_attach(foe_world* world, call* request)
{
    actors* cast = &world->actors;
    uint32_t slot = request->slot;
    vec3 here = cast->bodies[slot].position;
    uint32_t parts = request->command.option & BODY_GAME_PARTS;
    foe_status status =
        parts & FOE_GAME_MOVES ? FOE_OK : foe_require_ground(cast->navigators[slot], here, &world->error);
    if (status != FOE_OK) return status;
    cast->records[slot].user_data = request->command.other;
    actor_mark(cast, slot, BODY_GAME_PARTS, false);
    actor_mark(cast, slot, parts, true);
    foe_walking_place(&world->motion, slot, here, false);
    return FOE_OK;
}

foe_status foe_actor_attach(foe_world* world, foe_actor actor, uint64_t user_data, uint32_t game_parts)
{
    foe_status status = foe_require_known(world, game_parts & ~(uint32_t)BODY_GAME_PARTS, "`game_parts`");
    if (status != FOE_OK) return status;
    return foe_submit(world, (command){COMMAND_attach, game_parts, .actor = actor, .other = user_data});
}

foe_status foe_apply_despawn(foe_world* world, call* request)
{
    foe_life_remove(world, request->slot);
    return FOE_OK;
}

foe_status foe_actor_despawn(foe_world* world, foe_actor actor)
{
    return foe_submit(world, (command){COMMAND_despawn, .actor = actor});
}

foe_status foe_apply_set_time_scale(foe_world* world, call* request)
{
    float scale = request->command.amount;
    if (!(scale >= 0 && scale <= FASTEST_CLOCK)) return foe_reject(world, "a time scale is from 0 to 16");
    world->actors.clocks[request->slot].scale = scale;
    return FOE_OK;
}

foe_status foe_actor_set_time_scale(foe_world* world, foe_actor actor, float scale)
{
    return foe_submit(world, (command){COMMAND_set_time_scale, .actor = actor, .amount = scale});
}

bool foe_actor_exists(const foe_world* world, foe_actor actor)
{
    return world_slot(world, actor) != NO_SLOT;
}

int foe_world_actors(const foe_world* world, foe_actor* ids, int capacity)
{
    int count = 0;
    for (uint32_t slot = 0; world && slot < world->actors.slots.counts.used; slot++) {
        if (!slot_in_use(&world->actors.slots, slot)) continue;
        if (ids && count < capacity) ids[count] = actor_id(&world->actors, slot);
        count++;
    }
    return count;
}

static bool can_move(const foe_world* world, uint32_t slot, const ability_run* action)
{
    if (actor_is(&world->actors, slot, BODY_DEAD | BODY_DOWNED | BODY_REELING)) return false;
    if (actor_is(&world->actors, slot, BODY_AGENT) && world_type(world, slot)->combat.movement == MOVEMENT_STATIONARY)
        return false;
    return !action || combat_ability(&world->combat, action->ability)->can_move;
}

foe_status foe_actor_read(const foe_world* world, foe_actor actor, foe_actor_info* info, size_t size)
{
    if (!world || !info) return FOE_INVALID_ARGUMENT;
    uint32_t slot = world_slot(world, actor);
    if (slot == NO_SLOT) {
        foe_sized_write(info, size, &(foe_actor_info){0}, sizeof(foe_actor_info));
        return FOE_STALE_ID;
    }

    const definitions* root = &world->def.catalogue->root;
    const body* own = &world->actors.bodies[slot];
    const actor_record* record = &world->actors.records[slot];
    const perception* known = &world->senses.perceptions[slot];
    const memory* target = senses_target(&world->senses, slot);
    const ability_run* action = combat_action(&world->combat, slot);
    foe_actor_info ours = {
        .user_data = record->user_data,
        .target = target ? target->actor : 0,
        .ability_run = world->combat.fighters[slot].action,
        .ability = action ? root->abilities.names[action->ability] : 0,
        .type = world_type_name(world, slot),
        .faction = root->factions.names[own->side.faction],
        .state = record->state,
        .brain = world->brains[slot] ? foe_brain_name(world->brains[slot]) : 0,
        .supported = senses_concerns(&world->senses, slot)->supported,
        .tier = world_tier(world, slot),
        .role = record->role,
        .phase = (int)record->phase,
        .phase_name = foe_phases_name(world, slot),
        .game_parts = own->flags & BODY_GAME_PARTS,
        .armour = combat_defender(&world->combat, slot)->armour,
        .damage = world->combat.fighters[slot].damage * world->combat.fighters[slot].power,
        .reeling = (foe_reeling)combat_defender(&world->combat, slot)->reeling,
        .is_guarding = guard_is_up(&world->combat, slot),
        .is_invulnerable = foe_abilities_present_effect(&world->combat, slot, EFFECT_INVULNERABLE) != NULL,
        .is_facing_locked = mover_is_facing_locked(&world->motion.movers[slot]),
        .level = world->actors.records[slot].level,
        .suspicion = known->suspicion,
        .attention = known->attention,
        .sight_radius = world_type(world, slot)->senses.sight.radius * senses_range_scale(&world->senses, slot),
        .sight_half_angle = foe_senses_half_angle(&world->senses, slot),
        .is_hibernating = (own->flags & BODY_ASLEEP) != 0,
        .is_drowsy = (own->flags & BODY_DROWSY) != 0,
        .health = actor_vital(&world->actors, slot, VITAL_HEALTH)->value,
        .max_health = actor_max_health(&world->actors, slot),
        .time_scale = world->actors.clocks[slot].scale,
        .move_status = (foe_move_status)world->motion.movers[slot].status,
        .attack_verdict = (foe_attack_verdict)world->combat.fighters[slot].verdict,
        .last_known_position = target ? target->position : (vec3){0},
        .is_target_visible = target && memory_in_sight(target),
        .is_dead = (own->flags & BODY_DEAD) != 0,
        .is_agent = (own->flags & BODY_AGENT) != 0,
        .has_order = world->motion.movers[slot].is_ordered,
        .can_move = can_move(world, slot, action),
        .is_waiting_for_token = ledger_is_waiting(&world->combat.ledger, slot),
    };
    foe_actor_locks(world, actor, &ours.paused_by, 1);
    foe_sized_write(info, size, &ours, sizeof ours);
    return FOE_OK;
}
