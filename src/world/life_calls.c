// The public calls about vitals, guards, reeling, phases and death.
#include "base/errors.h"
#include "base/sized.h"
#include "combat/guard.h"
#include "world/commands.h"
#include "world/life.h"
#include "world/phases.h"
#include "world/reeling.h"
#include "world/stats.h"

foe_status foe_actor_read_vital(const foe_world* world, foe_actor actor, foe_name name, foe_vital_info* info,
                                size_t size)
{
    if (!world || !info) return FOE_INVALID_ARGUMENT;
    uint32_t slot = world_slot(world, actor);
    const vital* pool = slot != NO_SLOT ? foe_vitals_find(&world->actors, slot, name) : NULL;
    foe_sized_write(info, size, &(foe_vital_info){pool ? pool->value : 0, pool ? pool->max : 0},
                    sizeof(foe_vital_info));
    if (slot == NO_SLOT) return FOE_STALE_ID;
    return pool ? FOE_OK : FOE_UNKNOWN_NAME;
}

static foe_status require_living(foe_world* world, uint32_t slot)
{
    return actor_is(&world->actors, slot, BODY_DEAD) ? foe_fail(&world->error, FOE_REFUSED, "the actor is dead")
                                                     : FOE_OK;
}

/// The vital of a living actor that a command names, with a finite amount; or null, with `status` saying why.
static vital* find_vital(foe_world* world, const call* request, foe_status* status)
{
    vital* pool = foe_vitals_find(&world->actors, request->slot, request->command.name);
    *status = fabsf(request->command.amount) <= FLT_MAX ? require_living(world, request->slot)
                                                        : foe_reject(world, "an amount of a vital must be finite");
    if (*status == FOE_OK && !pool)
        *status = foe_fail(&world->error, FOE_UNKNOWN_NAME, "the actor has no vital `%s`",
                           foe_catalogue_label(world->def.catalogue, request->command.name));
    return *status == FOE_OK ? pool : NULL;
}

foe_status foe_apply_set_vital(foe_world* world, call* request)
{
    foe_status status = FOE_OK;
    vital* pool = find_vital(world, request, &status);
    if (!pool) return status;
    float value = clamp(request->command.amount, 0, pool->max);
    if (value < pool->value) foe_vital_take(&world->actors, request->slot, pool, pool->value - value);
    pool->value = value;
    actor_mark(&world->actors, request->slot, BODY_MENDING, true);
    if (pool->name == foe_word_name(WORD_HEALTH)) foe_harm_follow_health(world, request->slot);
    return FOE_OK;
}

foe_status foe_actor_set_vital(foe_world* world, foe_actor actor, foe_name name, float value)
{
    return foe_submit(world, (command){COMMAND_set_vital, .actor = actor, .name = name, .amount = value});
}

foe_status foe_apply_set_vital_max(foe_world* world, call* request)
{
    foe_status status = FOE_OK;
    vital* pool = find_vital(world, request, &status);
    if (!pool) return status;
    if (request->command.amount <= 0) return foe_reject(world, "a vital's maximum must be above 0");
    foe_stats_resize(world, request->slot, pool, request->command.amount);
    return FOE_OK;
}

foe_status foe_actor_set_vital_max(foe_world* world, foe_actor actor, foe_name name, float max)
{
    return foe_submit(world, (command){COMMAND_set_vital_max, .actor = actor, .name = name, .amount = max});
}

foe_status foe_apply_spend(foe_world* world, call* request)
{
    foe_status status = FOE_OK;
    vital* pool = find_vital(world, request, &status);
    if (!pool) return status;
    if (request->command.amount < 0) return foe_reject(world, "an amount to spend cannot be negative");
    if (!foe_vital_can_pay(&world->actors, request->slot, pool, request->command.amount))
        return foe_fail(&world->error, FOE_REFUSED, "the actor has too little to spend");
    foe_vital_take(&world->actors, request->slot, pool, request->command.amount);
    return FOE_OK;
}

foe_status foe_actor_spend(foe_world* world, foe_actor actor, foe_name name, float amount)
{
    return foe_submit(world, (command){COMMAND_spend, .actor = actor, .name = name, .amount = amount});
}

foe_status foe_apply_set_guard(foe_world* world, call* request)
{
    if (!request->command.option) {
        foe_guard_lower(&world->combat, request->slot);
    } else if (foe_guard_can_raise(&world->combat, request->slot)) {
        foe_guard_raise(&world->combat, request->slot, true);
    } else {
        return foe_fail(&world->error, FOE_REFUSED,
                        "the actor has no guard, has dropped it too lately, or is busy or unable to act");
    }
    return FOE_OK;
}

foe_status foe_actor_set_guard(foe_world* world, foe_actor actor, bool is_raised)
{
    return foe_submit(world, (command){COMMAND_set_guard, is_raised, .actor = actor});
}

foe_status foe_apply_reel(foe_world* world, call* request)
{
    const command* order = &request->command;
    if (!(order->amount >= 0) || !vec3_is_sane(order->direction))
        return foe_reject(world, "the time cannot be negative, and it and the velocity must be numbers");
    if (order->option != FOE_REELING_STUNNED && order->option != FOE_REELING_LAUNCHED)
        return foe_reject(world, "the game can only stun or launch an actor");
    float seconds = min_float(order->amount, 1e9F);
    vec3 landing = vec3_along(world->actors.bodies[request->slot].position, flat(order->direction), seconds);
    if (order->option == FOE_REELING_LAUNCHED && !vec3_is_sane(landing))
        return foe_reject(world, "the launch would end beyond 1,000 km");
    word reason = order->option == FOE_REELING_STUNNED ? WORD_WAS_STUNNED : WORD_WAS_LAUNCHED;
    foe_reeling_begin(world, request->slot, (reel){(foe_reeling)order->option, seconds, reason, order->direction});
    return FOE_OK;
}

foe_status foe_actor_stun(foe_world* world, foe_actor actor, float seconds)
{
    return foe_submit(world, (command){COMMAND_reel, FOE_REELING_STUNNED, .actor = actor, .amount = seconds});
}

foe_status foe_actor_launch(foe_world* world, foe_actor actor, foe_vec3 velocity, float seconds)
{
    return foe_submit(
        world, (command){COMMAND_reel, FOE_REELING_LAUNCHED, .actor = actor, .direction = velocity, .amount = seconds});
}

foe_status foe_apply_report_recovered(foe_world* world, call* request)
{
    defender* own = combat_edit_defender(&world->combat, request->slot);
    if (own->reeling_serial != request->command.option) return FOE_OK;
    own->reels_until = own->stunned_until;
    own->launched_until = 0;
    return FOE_OK;
}

foe_status foe_actor_report_recovered(foe_world* world, foe_actor actor, uint32_t serial)
{
    return foe_submit(world, (command){COMMAND_report_recovered, serial, .actor = actor});
}

foe_status foe_apply_enter_phase(foe_world* world, call* request)
{
    int count = world_type(world, request->slot)->phases.count;
    if (request->command.option > 0 && request->command.option >= (uint32_t)count)
        return foe_fail(&world->error, FOE_INVALID_ARGUMENT, "the actor has %d phases, which count from 0", count);
    foe_status status = require_living(world, request->slot);
    if (status == FOE_OK) foe_phases_enter(world, request->slot, request->command.option);
    return status;
}

foe_status foe_actor_enter_phase(foe_world* world, foe_actor actor, int index)
{
    return foe_submit(world, (command){COMMAND_enter_phase, (uint32_t)index, .actor = actor});
}

foe_status foe_apply_kill(foe_world* world, call* request)
{
    if (!actor_is(&world->actors, request->slot, BODY_DEAD)) foe_life_die(world, request->slot, 0);
    return FOE_OK;
}

foe_status foe_actor_kill(foe_world* world, foe_actor actor)
{
    return foe_submit(world, (command){COMMAND_kill, .actor = actor});
}

enum { RESTART_THE_DEAD = 1 << 0, RESTART_AT_HOME = 1 << 1 };

foe_status foe_apply_restart(foe_world* world, call* request)
{
    const command* order = &request->command;
    const actors* cast = &world->actors;
    bool is_dead = actor_is(cast, request->slot, BODY_DEAD);
    if (is_dead != ((order->option & RESTART_THE_DEAD) != 0))
        return foe_fail(&world->error, FOE_REFUSED, "%s",
                        is_dead ? "only the living can be reset" : "only the dead can be revived");
    if (!vec3_is_sane(order->position)) return foe_reject(world, "the home is not a number, or is beyond 1,000 km");

    bool needs_ground = order->option & RESTART_AT_HOME && !actor_is(cast, request->slot, BODY_MOVED_BY_GAME);
    foe_status status =
        needs_ground ? foe_require_ground(cast->navigators[request->slot], order->position, &world->error) : FOE_OK;
    if (status == FOE_OK)
        foe_life_restart(world, request->slot, order->option & RESTART_AT_HOME ? &order->position : NULL);
    return status;
}

static foe_status restart(foe_world* world, foe_actor actor, uint32_t who, const foe_vec3* home)
{
    return foe_submit(world, (command){COMMAND_restart, who | (home ? RESTART_AT_HOME : 0U), .actor = actor,
                                       .position = home ? *home : (vec3){0}});
}

foe_status foe_actor_revive(foe_world* world, foe_actor actor, const foe_vec3* home)
{
    return restart(world, actor, RESTART_THE_DEAD, home);
}

foe_status foe_actor_reset(foe_world* world, foe_actor actor, const foe_vec3* home)
{
    return restart(world, actor, 0, home);
}
