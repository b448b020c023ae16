// The public calls about abilities, facing and difficulty.
#include "base/errors.h"
#include "base/names.h"
#include "base/sized.h"
#include "combat/abilities.h"
#include "combat/timeline.h"
#include "world/admissible.h"
#include "world/commands.h"

/// How far an attack that the game runs, and aims at nobody, is taken to reach.
#define UNAIMED_REACH 3.0F

foe_status foe_apply_start_ability(foe_world* world, call* request)
{
    static const char* const refusals[] = {
        [START_UNABLE] = "the actor is dead, down, reeling or between phases",
        [START_BUSY] = "the actor is using another ability",
        [START_COOLING_DOWN] = "it is cooling down",
        [START_CANNOT_PAY] = "the actor cannot pay for it, or has all the summons that it may",
        [START_NO_TOKEN] = "its target denied it the tokens",
        [START_NO_ROOM] = "too many abilities are running; raise the world's `max_actors`",
    };
    uint32_t target = NO_SLOT;
    foe_status status = foe_find_optional(world, request->command.other, "target", &target);
    if (status != FOE_OK) return status;

    const char* label = foe_catalogue_label(world->def.catalogue, request->command.name);
    uint32_t index = foe_abilities_find(&world->combat, request->slot, request->command.name);
    if (index == NO_SLOT)
        return foe_fail(&world->error, FOE_UNKNOWN_NAME, "the actor has no ability named or tagged `%s`", label);

    start_verdict verdict = foe_abilities_start(&world->combat, request->slot, index, target, &request->result);
    if (verdict != START_ALLOWED)
        return foe_fail(&world->error, verdict == START_NO_ROOM ? FOE_FULL : FOE_REFUSED, "`%s` cannot start: %s",
                        label, refusals[verdict]);
    task_holdings* task = scope_holdings(&world->scope, request->slot);
    if (task && request->result == world->combat.fighters[request->slot].action) task->run = request->result;
    return FOE_OK;
}

foe_status foe_ability_start(foe_world* world, foe_actor actor, foe_name name_or_tag, foe_actor target,
                             foe_ability_run* run)
{
    call request = {.command = {COMMAND_start_ability, .actor = actor, .other = target, .name = name_or_tag}};
    foe_status status = foe_dispatch(world, &request);
    if (run) *run = request.result;
    return status;
}

static foe_status refuse_ended(foe_world* world)
{
    return foe_fail(&world->error, FOE_STALE_ID, "that run of the ability has already ended");
}

foe_status foe_apply_cancel_ability(foe_world* world, call* request)
{
    if (!combat_run(&world->combat, request->command.other)) return refuse_ended(world);
    foe_abilities_end(&world->combat, request->command.other, FOE_ABILITY_CANCELLED);
    return FOE_OK;
}

foe_status foe_ability_cancel(foe_world* world, foe_ability_run run)
{
    return foe_submit(world, (command){COMMAND_cancel_ability, .other = run});
}

foe_status foe_apply_report_ability(foe_world* world, call* request)
{
    uint32_t report = request->command.option;
    ability_run* run = combat_run(&world->combat, request->command.other);
    if (report > FOE_REPORT_FAILED) return foe_reject(world, "that is not a foe_report");
    if (!run) return refuse_ended(world);
    if (report == FOE_REPORT_FAILED) {
        foe_abilities_end(&world->combat, request->command.other, FOE_ABILITY_FAILED);
    } else {
        foe_timeline_report(&world->combat, run, (foe_report)report);
    }
    return FOE_OK;
}

foe_status foe_ability_report(foe_world* world, foe_ability_run run, foe_report report)
{
    return foe_submit(world, (command){COMMAND_report_ability, report, .other = run});
}

foe_status foe_ability_read_run(const foe_world* world, foe_ability_run id, foe_ability_run_info* info, size_t size)
{
    if (!world || !info) return FOE_INVALID_ARGUMENT;
    const ability_run* run = combat_run(&world->combat, id);
    foe_ability_run_info ours = {0};
    if (run) {
        const ability* used = combat_ability(&world->combat, run->ability);
        ours = (foe_ability_run_info){run->user,
                                      run->target,
                                      foe_ledger_lease(&world->combat.ledger, run->lease) ? run->lease : 0,
                                      world->combat.abilities->names[run->ability],
                                      FOE_PART_WINDUP,
                                      to_seconds(later(run->played, 0)),
                                      run->aim};
        if (run->played >= ability_active_from(used)) ours.part = FOE_PART_ACTIVE;
        if (run->played >= ability_active_until(used) && run->hold_at > ability_active_until(used))
            ours.part = FOE_PART_RECOVERY;
    }
    foe_sized_write(info, size, &ours, sizeof ours);
    return run ? FOE_OK : FOE_STALE_ID;
}

int foe_actor_runs(const foe_world* world, foe_actor actor, foe_ability_run* runs, int capacity)
{
    uint32_t slot = world_slot(world, actor);
    return slot != NO_SLOT ? foe_list_chain(&world->combat.fighters[slot].runs, world->combat.run_links,
                                            &world->combat.run_slots, runs, capacity)
                           : 0;
}

float foe_ability_ready_in(const foe_world* world, foe_actor actor, foe_name name_or_tag)
{
    uint32_t slot = world_slot(world, actor);
    uint32_t index = slot != NO_SLOT ? foe_abilities_find(&world->combat, slot, name_or_tag) : NO_SLOT;
    return index != NO_SLOT
               ? to_seconds(later(
                     foe_abilities_ready_at(&world->combat, slot, index) - actor_present(&world->actors, slot), 0))
               : -1;
}

foe_status foe_apply_telegraph(foe_world* world, call* request)
{
    if (request->data_size != sizeof(foe_tag)) return foe_reject_data(world);
    const command* told = &request->command;
    if (!(told->amount >= 0 && told->amount <= 3600))
        return foe_reject(world, "an attack lands from 0 to 3600 seconds after its telegraph");
    uint32_t target = NO_SLOT;
    foe_status status = foe_find_optional(world, told->other, "target", &target);
    if (status != FOE_OK) return status;

    const foe_tag* tag = request->data;
    telegraph warning = {told->actor, told->other,  foe_tag_name(tag),
                         *tag,        told->amount, told->other ? FARTHEST_POSITION : UNAIMED_REACH};
    if (!foe_buffer_append(&world->combat.telegraphs, &warning, sizeof warning)) return foe_fail_memory(&world->error);
    foe_actors_emit(&world->actors, FOE_EVENT_TELEGRAPH, request->slot)->telegraph =
        (foe_telegraph_event){told->other, warning.ability, told->amount};
    return FOE_OK;
}

foe_status foe_actor_telegraph(foe_world* world, foe_actor attacker, foe_actor target, const char* tag, float seconds)
{
    foe_tag parsed = {0};
    if (tag && !foe_tag_parse(tag, &parsed))
        return foe_reject(world, "a tag is one to six words with dots between them");
    return foe_dispatch(world, &(call){{COMMAND_telegraph, .actor = attacker, .other = target, .amount = seconds},
                                       .data = &parsed,
                                       .data_size = sizeof parsed});
}

foe_status foe_apply_set_focus(foe_world* world, call* request)
{
    if (!vec3_is_sane(request->command.position))
        return foe_reject(world, "the focus is not a number, or is beyond 1,000 km");
    mover_extras* extras = sparse_edit(world->motion.extras, request->slot);
    extras->focus = request->command.position;
    world->motion.movers[request->slot].has_focus = request->command.option != 0;
    return FOE_OK;
}

foe_status foe_actor_set_focus(foe_world* world, foe_actor actor, const foe_vec3* point)
{
    return foe_submit(
        world, (command){COMMAND_set_focus, point != NULL, .actor = actor, .position = point ? *point : (vec3){0}});
}

foe_status foe_apply_lock_facing(foe_world* world, call* request)
{
    mover* moving = &world->motion.movers[request->slot];
    ability_run* owner = combat_run(&world->combat, request->command.other);
    if (request->command.other && (!owner || owner->user != request->command.actor))
        return foe_fail(&world->error, FOE_STALE_ID, "the owner of the lock has ended, or is not this actor's");
    if (actor_is(&world->actors, request->slot, BODY_DEAD))
        return foe_fail(&world->error, FOE_REFUSED, "the actor is dead");
    if (moving->counted_locks == UINT16_MAX || moving->owned_locks == UINT16_MAX)
        return foe_fail(&world->error, FOE_FULL, "the facing has 65,535 locks; each needs an unlock");
    if (!owner) moving->counted_locks++;
    if (owner && !owner->owns_lock) moving->owned_locks++;
    if (owner) owner->owns_lock = true;
    return FOE_OK;
}

foe_status foe_actor_lock_facing(foe_world* world, foe_actor actor, foe_ability_run owner)
{
    return foe_submit(world, (command){COMMAND_lock_facing, .actor = actor, .other = owner});
}

foe_status foe_apply_unlock_facing(foe_world* world, call* request)
{
    combat* fights = &world->combat;
    mover* moving = &world->motion.movers[request->slot];
    if (moving->counted_locks > 0) moving->counted_locks--;
    if (!request->command.option) return FOE_OK;

    moving->counted_locks = moving->owned_locks = 0;
    moving->claim.is_facing_locked = false;
    for (uint32_t run = chain_first(&fights->fighters[request->slot].runs); run != NO_SLOT;
         run = chain_next(fights->run_links, run)) {
        fights->runs[run].owns_lock = false;
        fights->runs[run].is_unlocked = true;
    }
    return FOE_OK;
}

foe_status foe_actor_unlock_facing(foe_world* world, foe_actor actor, bool force)
{
    return foe_submit(world, (command){COMMAND_unlock_facing, force, .actor = actor});
}

foe_status foe_apply_set_difficulty(foe_world* world, call* request)
{
    uint32_t index = 0;
    foe_status status = FIND_DEFINITION(world, difficulties, request->command.name, "difficulty", &index);
    if (status != FOE_OK) return status;
    world->combat.tone =
        (combat_tone){request->command.name, ((const difficulty*)world->def.catalogue->root.difficulties.items)[index]};
    foe_ledger_follow_settings(&world->combat.ledger);
    return FOE_OK;
}

foe_status foe_world_set_difficulty(foe_world* world, foe_name preset)
{
    return foe_submit(world, (command){COMMAND_set_difficulty, .name = preset});
}

int foe_world_projectiles(const foe_world* world, foe_projectile* projectiles, int capacity)
{
    int count = world ? (int)world->combat.flight.in_flight : 0;
    for (int i = 0; projectiles && i < count && i < capacity; i++) {
        const projectile* shot = &world->combat.projectiles[i];
        projectiles[i] = (foe_projectile){
            shot->source.actor, shot->position, shot->velocity, shot->source.ability, shot->radius, shot->serial, 0};
    }
    return count;
}

int foe_world_beams(const foe_world* world, foe_beam* beams, int capacity)
{
    int count = 0;
    for (uint32_t slot = 0; world && slot < world->combat.run_slots.counts.used; slot++) {
        const ability_run* run = &world->combat.runs[slot];
        if (!slot_in_use(&world->combat.run_slots, slot) || run->beam.length == 0) continue;
        if (beams && count < capacity) {
            vec3 from =
                body_eyes(&world->actors.bodies[id_slot(run->user)], actor_size(&world->actors, id_slot(run->user)));
            beams[count] = (foe_beam){run->user,
                                      run->beam.victim,
                                      from,
                                      vec3_along(from, run->beam.direction, run->beam.length),
                                      world->combat.abilities->names[run->ability],
                                      run->beam.radius,
                                      {0}};
        }
        count++;
    }
    return count;
}

int foe_world_zones(const foe_world* world, foe_zone* zones, int capacity)
{
    int count = world ? (int)world->combat.flight.zones : 0;
    for (int i = 0; zones && i < count && i < capacity; i++) {
        const zone* area = &world->combat.zones[i];
        zones[i] = (foe_zone){area->source.actor,
                              area->position,
                              area->radius,
                              area->source.ability,
                              to_seconds(later(area->until - world->actors.time.now, 0)),
                              area->period > 0,
                              0};
    }
    return count;
}
