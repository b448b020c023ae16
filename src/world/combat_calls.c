// The public calls about abilities, damage and death.
#include "base/errors.h"
#include "base/sized.h"
#include "combat/abilities.h"
#include "world/commands.h"
#include "world/life.h"

foe_status foe_apply_start_ability(foe_world* world, call* request)
{
    static const char* const refusals[] = {
        [START_UNABLE] = "the actor is dead, down or stunned",
        [START_BUSY] = "the actor is using another ability",
        [START_COOLING_DOWN] = "it is cooling down",
        [START_NO_TOKEN] = "its target denied it the tokens",
    };
    uint32_t target = NO_SLOT;
    foe_status status = foe_find_optional(world, request->command.other, "target", &target);
    if (status != FOE_OK) return status;

    const char* label = foe_catalogue_label(world->def.catalogue, request->command.name);
    uint32_t index = foe_abilities_find(&world->combat, request->slot, request->command.name);
    if (index == NO_SLOT)
        return foe_fail(&world->error, FOE_UNKNOWN_NAME, "the actor has no ability named or tagged `%s`", label);

    start_verdict verdict = foe_abilities_start(&world->combat, request->slot, index, target);
    if (verdict != START_ALLOWED)
        return foe_fail(&world->error, FOE_REFUSED, "`%s` cannot start: %s", label, refusals[verdict]);
    request->result = world->combat.fighters[request->slot].action;
    task_holdings* task = scope_holdings(&world->scope, request->slot);
    if (task) task->run = request->result;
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

foe_status foe_apply_cancel_ability(foe_world* world, call* request)
{
    uint32_t run = slot_of(&world->combat.run_slots, request->command.other);
    if (run == NO_SLOT) return foe_fail(&world->error, FOE_STALE_ID, "that run of the ability has already ended");
    foe_abilities_end(&world->combat, id_slot(world->combat.runs[run].user), FOE_ABILITY_CANCELLED);
    return FOE_OK;
}

foe_status foe_ability_cancel(foe_world* world, foe_ability_run run)
{
    return foe_submit(world, (command){COMMAND_cancel_ability, .other = run});
}

static const foe_damage_def default_damage = {0};

void foe_damage_def_init(foe_damage_def* def, size_t size)
{
    foe_sized_init(def, size, &default_damage, sizeof default_damage);
}

enum { DAMAGE_HITS_ALLIES = 1 << 0, DAMAGE_EXACT = 1 << 1 };

foe_status foe_apply_damage(foe_world* world, call* request)
{
    const command* dealt = &request->command;
    if (!(dealt->amount >= 0 && dealt->amount <= FLT_MAX))
        return foe_reject(world, "damage must be finite, and not negative");
    uint32_t source = world_slot(world, dealt->other);
    uint32_t faction = 0;
    foe_status status = dealt->name ? FIND_DEFINITION(world, factions, dealt->name, "faction", &faction) : FOE_OK;
    if (status != FOE_OK) return status;
    bool is_hazard = source == NO_SLOT && !dealt->name;

    const actors* cast = &world->actors;
    const body* victim = &cast->bodies[request->slot];
    hit landed = {
        .source = {.actor = dealt->other,
                   .side = {.faction = (uint8_t)faction},
                   .hits_allies = is_hazard || (dealt->option & DAMAGE_HITS_ALLIES) != 0},
        .victim = request->slot,
        .amount = dealt->amount,
        .point = body_chest(victim, actor_size(cast, request->slot)),
    };
    if (source != NO_SLOT) {
        landed.source.side = cast->bodies[source].side;
        landed.source.origin = cast->bodies[source].position;
        landed.direction = flat_direction(landed.source.origin, victim->position, (vec3){0});
    }
    if (foe_life_take_hit(world, &landed)) foe_life_die(world, request->slot, dealt->other);
    return FOE_OK;
}

foe_status foe_actor_damage(foe_world* world, const foe_damage_def* def)
{
    foe_damage_def ours = default_damage;
    foe_status status = foe_read_def(world, &ours, sizeof ours, def, "foe_damage_def");
    if (status != FOE_OK) return status;
    uint32_t options = (ours.hits_allies ? DAMAGE_HITS_ALLIES : 0U) | (ours.exact ? DAMAGE_EXACT : 0U);
    return foe_submit(world, (command){COMMAND_damage, options, .actor = ours.victim, .other = ours.source,
                                       .name = ours.source_faction, .amount = ours.amount});
}

foe_status foe_apply_stun(foe_world* world, call* request)
{
    float seconds = request->command.amount;
    if (!(seconds >= 0)) return foe_reject(world, "a stun's time cannot be negative, and must be a number");
    foe_life_stun(world, request->slot, from_seconds(seconds));
    return FOE_OK;
}

foe_status foe_actor_stun(foe_world* world, foe_actor actor, float seconds)
{
    return foe_submit(world, (command){COMMAND_stun, .actor = actor, .amount = seconds});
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

foe_status foe_apply_revive(foe_world* world, call* request)
{
    if (!actor_is(&world->actors, request->slot, BODY_DEAD))
        return foe_fail(&world->error, FOE_REFUSED, "only the dead can be revived");
    foe_life_revive(world, request->slot);
    return FOE_OK;
}

foe_status foe_actor_revive(foe_world* world, foe_actor actor)
{
    return foe_submit(world, (command){COMMAND_revive, .actor = actor});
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
