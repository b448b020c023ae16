#include "world/roles.h"

#include "actor/loadouts.h"
#include "combat/abilities.h"
#include "schema/map.h"
#include "sense/quarry.h"
#include "world/minds.h"

/// The distance at which nearness halves a fitness.
#define HALF_NEARNESS 6.0F

void foe_roles_init(foe_world* world)
{
    const slot_pool* slots = &world->actors.slots;
    world->castings.all = foe_state_add_sparse(&world->state, "world.castings", sizeof(casting), slots->capacity,
                                               &slots->counts.used, NULL);
    world->castings.dealt = foe_state_add_cache(&world->state, "world.dealt_roles", sizeof(foe_name), slots->capacity);
}

static const role_def* role_of(const foe_world* world, uint32_t slot, foe_name name)
{
    const foe_map* roles = &world_type(world, slot)->roles;
    int index = name ? map_find(roles, name) : -1;
    return index >= 0 ? (const role_def*)roles->items + index : NULL;
}

static bool is_types_own(const foe_world* world, uint32_t slot, foe_name name)
{
    const foe_list* own = &world_type(world, slot)->loadouts;
    for (int i = 0; i < own->count; i++) {
        if (((const foe_name*)own->items)[i] == name) return true;
    }
    return false;
}

static void equip(foe_world* world, uint32_t slot, const role_def* part, bool is_held)
{
    for (int i = 0; part && i < part->loadouts.count; i++) {
        foe_name name = ((const foe_name*)part->loadouts.items)[i];
        if (!is_types_own(world, slot, name))
            foe_loadouts_equip(&world->actors, slot, (uint32_t)map_find(world->actors.loadouts, name), is_held);
    }
}

static void give(foe_world* world, uint32_t slot, foe_name name)
{
    foe_name* present = &world->actors.records[slot].role;
    if (*present == name) return;
    foe_actors_emit(&world->actors, FOE_EVENT_ROLE, slot)->role = (foe_role_event){*present, name};
    equip(world, slot, role_of(world, slot, *present), false);
    equip(world, slot, role_of(world, slot, name), true);
    *present = name;
    foe_profiles_refresh(world, slot);
    foe_abilities_drop_lost(&world->combat, slot, FOE_ABILITY_CANCELLED);
}

static foe_name local_role(const foe_world* world, uint32_t slot)
{
    foe_name given = casting_of(&world->castings, slot)->local;
    if (actor_is(&world->actors, slot, BODY_DEAD)) return 0;
    return role_of(world, slot, given) ? given : world_type(world, slot)->role;
}

static void vacate(foe_world* world, uint32_t slot)
{
    uint32_t target = world_slot(world, casting_of(&world->castings, slot)->target);
    if (target != NO_SLOT) casting_edit(&world->castings, target)->has_vacancy = true;
    if (casting_of(&world->castings, slot)->target) casting_edit(&world->castings, slot)->target = 0;
}

void foe_roles_leave_fight(foe_world* world, uint32_t slot)
{
    vacate(world, slot);
    give(world, slot, local_role(world, slot));
}

static bool takes_part(const foe_world* world, uint32_t slot)
{
    return world_type(world, slot)->roles.count > 0 && !local_role(world, slot);
}

static float fitness(foe_world* world, uint32_t slot, foe_name name, bool holds_it)
{
    const role_def* part = role_of(world, slot, name);
    if (!part) return 0;
    mind_session session;
    foe_minds_begin(world, slot, &session);
    session.host.purpose = FOE_CHOICE_ROLE;
    float factor = part->test ? foe_appraisal_score(part->test, &session.run, NULL, NULL) : 1;
    float nearness = HALF_NEARNESS / (HALF_NEARNESS + session.host.facts.distance);
    return part->fitness * max_float(factor, 0) * nearness * (holds_it ? world->def.catalogue->root.roles.loyalty : 1);
}

#define EACH_HUNTER(slot, world, target)                                                                               \
    for (uint32_t(slot) = chain_first(&(world)->senses.hunters[target]); (slot) != NO_SLOT;                            \
         (slot) = chain_next((world)->senses.hunter_links, slot))

/// The role that it has for this target, as opposed to one left over from another fight.
static foe_name held_role(const foe_world* world, uint32_t slot, uint32_t target)
{
    return casting_of(&world->castings, slot)->target == actor_id(&world->actors, target)
               ? world->actors.records[slot].role
               : 0;
}

static void fill(foe_world* world, uint32_t target, foe_name name, int32_t slots)
{
    foe_name* dealt = world->castings.dealt;
    EACH_HUNTER (slot, world, target) slots -= dealt[slot] == name;
    if (slots <= 0) return;

    ranked best[MOST_ROLE_SLOTS];
    uint32_t count = 0;
    EACH_HUNTER (slot, world, target) {
        float merit = dealt[slot] || !takes_part(world, slot)
                          ? 0
                          : fitness(world, slot, name, held_role(world, slot, target) == name);
        if (merit > 0) ranked_keep_best(best, &count, (uint32_t)slots, (ranked){-merit, slot});
    }
    for (uint32_t i = 0; i < count; i++) dealt[best[i].slot] = name;
}

/// Unless it is time to deal afresh, those who hold a slot keep it, and only the vacancies are filled.
static void deal(foe_world* world, uint32_t target)
{
    const role_settings* settings = &world->def.catalogue->root.roles;
    casting* stage = casting_edit(&world->castings, target);
    bool is_afresh = world->actors.time.now >= stage->redeal_at;
    if (!is_afresh && !stage->has_vacancy) return;
    if (is_afresh) stage->redeal_at = world->actors.time.now + from_seconds(settings->redeal_time);
    stage->has_vacancy = false;

    foe_name* dealt = world->castings.dealt;
    EACH_HUNTER (slot, world, target) {
        foe_name held = held_role(world, slot, target);
        dealt[slot] = !is_afresh && map_find(&settings->slots, held) >= 0 ? held : 0;
    }
    for (int i = 0; i < settings->slots.count; i++)
        fill(world, target, settings->slots.names[i], ((const int32_t*)settings->slots.items)[i]);
    EACH_HUNTER (slot, world, target) {
        if (!takes_part(world, slot)) continue;
        if (held_role(world, slot, target) == 0) vacate(world, slot);
        casting_edit(&world->castings, slot)->target = actor_id(&world->actors, target);
        give(world, slot, dealt[slot] ? dealt[slot] : foe_word_name(WORD_WAITER));
    }
}

void foe_roles_deal(foe_world* world)
{
    const slot_list* thinkers = &world->actors.thinkers;
    for (uint32_t i = 0; i < thinkers->count; i++) {
        uint32_t slot = thinkers->slots[i];
        if (world_type(world, slot)->roles.count == 0 && !world->actors.records[slot].role) continue;
        foe_actor target = world->senses.perceptions[slot].target;
        if (!target || !takes_part(world, slot)) {
            foe_roles_leave_fight(world, slot);
        } else if (target != casting_of(&world->castings, slot)->target) {
            vacate(world, slot);
            casting_edit(&world->castings, id_slot(target))->has_vacancy = true;
        }
    }
    for (uint32_t i = 0; i < thinkers->count; i++) {
        foe_actor target =
            takes_part(world, thinkers->slots[i]) ? world->senses.perceptions[thinkers->slots[i]].target : 0;
        if (target) deal(world, id_slot(target));
    }
}
