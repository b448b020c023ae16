// Runs, windows and sockets, and the blows that are on their way.
#include "world/soundness_parts.h"

static bool is_run_of(const foe_world* world, foe_ability_run id, foe_actor user)
{
    const ability_run* run = combat_run(&world->combat, id);
    return run && run->user == user;
}

static const char* fault_of_fighter(const foe_world* world, uint32_t slot)
{
    const combat* self = &world->combat;
    const fighter* own = &self->fighters[slot];
    REQUIRE(!own->action || is_run_of(world, own->action, actor_id(self->actors, slot)),
            "an actor's action is not one of its runs");
    // A revival empties these chains without ending anything, and a sleeper's clock jumps when it wakes.
    REQUIRE(!actor_is(self->actors, slot, BODY_DEAD | BODY_ASLEEP) || (!own->runs.first && !own->windows.first),
            "an actor who is dead or asleep is attacking");
    REQUIRE(own->verdict <= FOE_ATTACK_HESITATED && own->last_end <= FOE_ABILITY_FAILED &&
                combat_defender(self, slot)->reeling <= FOE_REELING_LAUNCHED,
            "a verdict, an ending or a kind of reeling is unknown");
    REQUIRE(combat_defender(self, slot)->buff_count <= MOST_BUFFS, "an actor has too many buffs");

    const cooldown* cooldowns = sparse_read(self->cooldowns, slot);
    for (const cooldown* each = cooldowns; each < cooldowns + self->limits.cooldowns; each++) {
        REQUIRE(each->ready_at == 0 || each->ability < (uint32_t)self->abilities->count,
                "an ability that is cooling down is not defined");
    }
    return NULL;
}

static uint32_t user_of_run(const foe_world* world, uint32_t index)
{
    return slot_in_use(&world->combat.run_slots, index) ? owner_named(world, world->combat.runs[index].user) : NO_SLOT;
}

static uint32_t user_of_window(const foe_world* world, uint32_t index)
{
    const combat* self = &world->combat;
    return slot_in_use(&self->window_slots, index) ? owner_named(world, self->windows[index].actor) : NO_SLOT;
}

static uint32_t user_of_socket(const foe_world* world, uint32_t index)
{
    if (!slot_in_use(&world->combat.socket_slots, index)) return NO_SLOT;
    uint32_t slot = world->combat.sockets[index].actor;
    return slot < MOST_SLOTS ? slot : MOST_SLOTS;
}

static bool are_chains_sound(const foe_world* world)
{
    const combat* self = &world->combat;
    const slot_pool* users = &world->actors.slots;
    const chain_family families[] = {
        {self->run_links, self->run_slots.counts.used, user_of_run, users, &self->fighters->runs, sizeof(fighter)},
        {self->window_links, self->window_slots.counts.used, user_of_window, users, &self->fighters->windows,
         sizeof(fighter)},
        {self->socket_links, self->socket_slots.counts.used, user_of_socket, users, &self->fighters->sockets,
         sizeof(fighter)},
    };
    for (size_t i = 0; i < COUNT_OF(families); i++) {
        if (!foe_soundness_of_chains(world, families[i])) return false;
    }
    return true;
}

static const char* fault_of_blows(const foe_world* world)
{
    const combat* self = &world->combat;
    for (uint32_t i = 0; i < self->flight.in_flight; i++)
        REQUIRE(is_side_defined(world, self->projectiles[i].source.side), "a projectile has no faction");
    for (uint32_t i = 0; i < self->flight.zones; i++)
        REQUIRE(is_side_defined(world, self->zones[i].source.side), "a zone has no faction");
    EACH_IN_USE (index, &world->held_hits.slots) {
        const hit* waiting = &world->held_hits.all[index].waiting;
        REQUIRE(world_slot(world, waiting->victim) != NO_SLOT && is_side_defined(world, waiting->side),
                "a hit that waits for the game has no victim or no faction");
    }
    return NULL;
}

const char* foe_soundness_of_combat(const foe_world* world)
{
    const combat* self = &world->combat;
    REQUIRE(are_chains_sound(world), "a list of runs, windows or sockets disagrees with their owners");
    EACH_IN_USE (slot, &world->actors.slots) REQUIRE_NO(fault_of_fighter(world, slot));
    EACH_IN_USE (index, &self->run_slots)
        REQUIRE(self->runs[index].ability < (uint32_t)self->abilities->count, "a running ability is not defined");
    EACH_IN_USE (index, &self->window_slots) {
        const hit_window* window = &self->windows[index];
        REQUIRE(!window->run || is_run_of(world, window->run, window->actor), "a window has outlived its run");
        REQUIRE(window->touched <= self->limits.hits, "a window has touched more bodies than it can list");
    }
    return fault_of_blows(world);
}
