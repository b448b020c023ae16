#include "world/deeds.h"

#include "actor/tags.h"
#include "combat/abilities.h"
#include "combat/buffs.h"
#include "combat/damage.h"
#include "sense/hearing.h"
#include "sense/responses.h"
#include "tactics/places.h"
#include "world/reeling.h"
#include "world/spawning.h"

/// A status that lasts as long as its ability is taken back when that ends. This is only a bound.
#define UNTIL_TAKEN_BACK (SECOND * 4 * 3600)

/// A moment that every clock has passed. The present would not do, since it can be zero, which means never.
#define AT_ONCE (-1)

static void heal(foe_world* world, const hit_source* source, uint32_t slot, const heal_effect* cure)
{
    vital* pool = foe_vitals_find(&world->actors, slot, cure->vital);
    if (!pool) return;
    bool is_the_games =
        cure->vital == foe_word_name(WORD_HEALTH) && actor_is(&world->actors, slot, FOE_GAME_KEEPS_HEALTH);
    float given = is_the_games ? cure->amount : foe_vital_give(pool, cure->amount);
    if (given > 0)
        foe_actors_emit(&world->actors, FOE_EVENT_HEAL, slot)->heal =
            (foe_vital_event){source->actor, cure->vital, given};
}

static void give_status(foe_world* world, const hit_source* source, uint32_t slot, const effect* status)
{
    actors* cast = &world->actors;
    if (actor_is(cast, slot, BODY_DEAD)) return;
    foe_actors_rouse(cast, slot, 0, WORD_HUNTED);
    micros duration = status->lasts > 0 ? later(from_seconds(status->lasts), 1) : UNTIL_TAKEN_BACK;
    const body* own = &cast->bodies[slot];
    vec3 away = flat_direction(source->origin, own->position, vec3_scale(own->facing, -1));

    if (status->heal) heal(world, source, slot, status->heal);
    if (status->buff) foe_buffs_add(&world->combat, slot, source->ability, *status->buff, duration);
    if (status->tag) foe_tags_prolong(cast, slot, status->tag, duration);
    if (status->stun > 0)
        foe_reeling_begin(world, slot, (reel){FOE_REELING_STUNNED, status->stun, WORD_WAS_STUNNED, away});
    if (status->launch) {
        vec3 velocity = vec3_scale(away, status->launch->distance / status->launch->time);
        foe_reeling_begin(world, slot, (reel){FOE_REELING_LAUNCHED, status->launch->time, WORD_WAS_LAUNCHED, velocity});
    }
}

void foe_deeds_on_hit(foe_world* world, const hit* landed)
{
    const ability* used = foe_combat_find_ability(&world->combat, landed->blow.ability);
    hit_source source = {landed->blow.source, landed->blow.ability, .origin = landed->origin};

    // A blast throws its victims from its centre, not from whoever set it off.
    uint32_t victim = id_slot(landed->victim);
    if (flat_length(landed->blow.direction) > 0)
        source.origin = vec3_along(world->actors.bodies[victim].position, landed->blow.direction, -1);
    for (int i = 0; used && i < used->hit.effects.count; i++)
        give_status(world, &source, victim, (const effect*)used->hit.effects.items + i);
}

/// A stun or a launch is stopped by the friendly-fire gate and by invulnerability, as a hit is.
static bool reaches_target(const foe_world* world, const deed* done, uint32_t target)
{
    if (vec3_distance(world->actors.bodies[target].position, done->source.origin) > done->what->within) return false;
    return !effect_does_harm(done->what) ||
           (foe_damage_can_strike(&world->actors, &done->source, target) &&
            !foe_abilities_present_effect(&world->combat, target, EFFECT_INVULNERABLE));
}

static void share_status(foe_world* world, const deed* done)
{
    actors* cast = &world->actors;
    const effect* status = done->what;
    uint32_t subject = world_slot(world, status->to == TO_SELF ? done->source.actor : done->target);
    if (status->to == TO_SELF && status->lasts == 0 && (status->buff || status->tag) &&
        !combat_run(&world->combat, done->run))
        return;
    if (status->to != TO_ALLIES) {
        if (subject != NO_SLOT && (status->to == TO_SELF || reaches_target(world, done, subject)))
            give_status(world, &done->source, subject, status);
        return;
    }

    foe_actors_list_awake(cast);
    foe_actors_index_crowd(cast);
    neighbour_search search = foe_neighbours_near(&cast->crowd, done->source.origin, status->within, 0);
    for (const neighbour* near = neighbours_next(&search); near; near = neighbours_next(&search)) {
        bool is_ally = actor_id(cast, near->slot) == done->source.actor ||
                       faction_attitude(&cast->factions, &done->source.side, &cast->bodies[near->slot].side) ==
                           FOE_ATTITUDE_FRIENDLY;
        if (is_ally && vec3_distance(near->position, done->source.origin) <= status->within)
            give_status(world, &done->source, near->slot, status);
    }
}

/// It dies at the end of the step in which its clock gets there, unless it is due to die sooner.
static void doom(actors* cast, uint32_t slot, micros moment)
{
    micros due = actor_extras_of(cast, slot)->expires_at;
    if (actor_is(cast, slot, BODY_DEAD) || (due != 0 && due <= moment)) return;
    actor_edit_extras(cast, slot)->expires_at = moment;
    actor_mark(cast, slot, BODY_EXPIRES, true);
}

static void summon(foe_world* world, uint32_t user, const effect* part)
{
    const summon_effect* wanted = part->summon;
    actors* cast = &world->actors;
    const body* own = &cast->bodies[user];
    for (int i = 0; i < wanted->count && actor_extras_of(cast, user)->brood < (uint32_t)wanted->max_alive; i++) {
        spawn_order order = {
            .type = wanted->type,
            .faction = world->def.catalogue->root.factions.names[own->side.faction],
            .level = cast->records[user].level,
            .flags = own->flags & BODY_GAME_PARTS,
            .position =
                foe_places_in_ring(cast, user, own->position, wanted->distance, actor_dice(cast, user, DICE_MOVE)),
            .facing = own->facing,
            .maker = actor_id(cast, user),
        };
        uint32_t raised = NO_SLOT;
        if (foe_spawn(world, &order, &raised, NULL) != FOE_OK) {
            foe_actors_warn(cast, user, FOE_WARNING_CANNOT_SPAWN, wanted->type);
            return;
        }
        if (part->lasts > 0) doom(cast, raised, actor_now(cast, raised) + from_seconds(part->lasts));
        const memory* target = senses_target(&world->senses, user);
        bool fights = actor_is(cast, raised, BODY_AGENT) &&
                      world_type(world, raised)->senses.responses.sight == FOE_RESPONSE_ENGAGE;
        if (!target || !fights) continue;
        foe_responses_respond(&world->senses, raised,
                              &(stimulus){foe_word_name(WORD_CALL), FOE_RESPONSE_ENGAGE, id_slot(target->actor),
                                          .place = target->position});
    }
}

static void apply(foe_world* world, const deed* done)
{
    const effect* part = done->what;
    uint32_t user = world_slot(world, done->source.actor);
    if (part->noise) {
        vec3 place = part->to == TO_TARGET ? done->aim : done->source.origin;
        foe_hearing_add(&world->senses, &(noise){done->source.actor, part->noise->tag, place, part->noise->loudness,
                                                 part->noise->max_range, 0});
        if (!foe_catalogue_hears(world->def.catalogue, &part->noise->tag))
            foe_actors_warn(&world->actors, user, FOE_WARNING_NOISE_UNHEARD, foe_tag_name(&part->noise->tag));
    } else if (effect_is_status(part)) {
        share_status(world, done);
    } else if (user != NO_SLOT && part->die) {
        doom(&world->actors, user, AT_ONCE);
    } else if (user != NO_SLOT) {
        summon(world, user, part);
    }
}

void foe_deeds_apply(foe_world* world)
{
    buffer* queue = &world->combat.deeds;
    for (size_t i = 0; i < queue->size / sizeof(deed); i++) {
        deed done = ((const deed*)(const void*)queue->bytes)[i];
        apply(world, &done);
    }
    queue->size = 0;
}
