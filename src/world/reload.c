// Giving a running world a new catalogue.
//
// State refers to definitions by index, and some arrays are sized by them. So a reload first does all that can fail:
// it checks that what is in use still exists, and allocates. Then, under the old catalogue, it ends whatever cannot
// go on. Last it maps each index across by name.
#include "actor/loadouts.h"
#include "base/errors.h"
#include "combat/abilities.h"
#include "motion/walking.h"
#include "schema/map.h"
#include "world/commands.h"
#include "world/minds.h"
#include "world/stats.h"

#include <string.h>

typedef struct reload {
    foe_world* world;
    const foe_catalogue *old, *next;
    uint8_t* spare_mind;
    sparse_array *long_minds, *routine_memories, *cooldowns;
    actor_type* fallen_back;
} reload;

/// The index in the new catalogue of an entry of one of the old one's sections, or -1.
#define MAPPED(self, section, index) map_find(&(self)->next->root.section, (self)->old->root.section.names[index])

/// Keeps to the slots that are in use.
#define EACH_ACTOR(slot, world)                                                                                        \
    for (uint32_t(slot) = next_actor(world, 0); (slot) != NO_SLOT; (slot) = next_actor(world, (slot) + 1))

static uint32_t next_actor(const foe_world* world, uint32_t slot)
{
    const slot_pool* slots = &world->actors.slots;
    while (slot < slots->counts.used && !slot_in_use(slots, slot)) slot++;
    return slot < slots->counts.used ? slot : NO_SLOT;
}

static const actor_type* next_type(const reload* self, uint32_t slot)
{
    return catalogue_type(self->next, (uint32_t)MAPPED(self, types, self->world->actors.records[slot].type));
}

static foe_status refuse(const reload* self, const char* what, foe_name name)
{
    return foe_fail(&self->world->error, FOE_UNKNOWN_NAME,
                    "the new definitions have no %s `%s`, which this world uses; nothing was changed", what,
                    foe_catalogue_label(self->old, name));
}

static foe_status check_fit(const reload* self)
{
    const foe_world* world = self->world;
    foe_name fallback = world->def.fallback_type;
    if (fallback && map_find(&self->next->root.types, fallback) < 0) return refuse(self, "type", fallback);

    for (uint32_t index = 0; index < world->spawners.slots.counts.used; index++) {
        const spawner* source = &world->spawners.all[index];
        if (!slot_in_use(&world->spawners.slots, index) || source->spawned == source->count) continue;
        if (map_find(&self->next->root.types, source->type) < 0) return refuse(self, "type", source->type);
        if (source->tier && map_find(&self->next->root.tiers, source->tier) < 0)
            return refuse(self, "tier", source->tier);
        if (source->faction && map_find(&self->next->root.factions, source->faction) < 0)
            return refuse(self, "faction", source->faction);
    }

    int players = 0;
    EACH_ACTOR (slot, world) {
        const body* own = &world->actors.bodies[slot];
        if (MAPPED(self, types, world->actors.records[slot].type) < 0)
            return refuse(self, "type", world_type_name(world, slot));
        if (MAPPED(self, factions, own->side.faction) < 0)
            return refuse(self, "faction", self->old->root.factions.names[own->side.faction]);
        const account* tokens = ledger_account(&world->combat.ledger, slot);
        players += next_type(self, slot)->player || (tokens && tokens->own_budgets);
    }
    if (players <= world->def.max_token_targets) return FOE_OK;
    return foe_fail(&self->world->error, FOE_FULL,
                    "the new definitions make %d players; raise the world's `max_token_targets`", players);
}

static const brain* next_brain(const reload* self, uint32_t slot)
{
    return foe_catalogue_brain(self->next, next_type(self, slot),
                               actor_extras_of(&self->world->actors, slot)->given_brain);
}

static sparse_array* create_sparse(foe_world* world, size_t item_size)
{
    return foe_state_create_sparse(&world->state, item_size, (uint32_t)world->def.max_actors, NULL);
}

static bool allocate(reload* self)
{
    foe_world* world = self->world;
    self->spare_mind = foe_allocate(&world->def.allocator, 1, self->next->brain_memory_size);
    self->long_minds = create_sparse(world, self->next->brain_memory_size);
    self->routine_memories = create_sparse(world, self->next->routine_memory_size);
    self->cooldowns = create_sparse(world, self->next->cooldown_count * sizeof(cooldown));
    bool has_all = self->spare_mind && self->long_minds && self->routine_memories && self->cooldowns &&
                   foe_sparse_make_room(self->cooldowns, world->combat.cooldowns);
    EACH_ACTOR (slot, world)
        has_all = has_all && (!is_long_mind(next_brain(self, slot)) || foe_sparse_claim(self->long_minds, slot));
    if (has_all && foe_profiles_fall_back(&world->def, self->next, &self->fallen_back)) return true;
    foe_release(&world->def.allocator, self->spare_mind);
    foe_sparse_destroy(self->long_minds);
    foe_sparse_destroy(self->routine_memories);
    foe_sparse_destroy(self->cooldowns);
    return false;
}

static bool keeps_its_brain(const reload* self, uint32_t slot)
{
    const brain* old = self->world->brains[slot];
    const brain* next = next_brain(self, slot);
    return old && next ? foe_brain_is_same(next, old) : old == next;
}

/// Leases count tokens by a pool's place, and need their target to stay a player.
static bool keeps_its_ledger(const reload* self)
{
    const foe_map* old = &self->old->root.tokens.pools;
    const foe_map* next = &self->next->root.tokens.pools;
    if (old->count != next->count) return false;
    for (int i = 0; i < old->count; i++) {
        if (old->names[i] != next->names[i]) return false;
    }
    EACH_ACTOR (slot, self->world) {
        if (world_type(self->world, slot)->player != next_type(self, slot)->player) return false;
    }
    return true;
}

/// A run knows its place by time, so it can go on only if the same things happen at the same moments.
static bool keeps_its_timeline(const reload* self, uint32_t index)
{
    int mapped = MAPPED(self, abilities, index);
    if (mapped < 0) return false;
    const ability* old = (const ability*)self->old->root.abilities.items + index;
    const ability* next = (const ability*)self->next->root.abilities.items + mapped;
    bool is_same = old->kind == next->kind && old->windup == next->windup && old->active == next->active &&
                   !old->routine && !next->routine && old->effects.count == next->effects.count;
    for (int i = 0; is_same && i < old->effects.count; i++) {
        const effect* before = ability_effect(old, i);
        const effect* after = ability_effect(next, i);
        is_same = before->kind == after->kind && before->from == after->from && before->until == after->until &&
                  before->lasts == after->lasts && before->to == after->to &&
                  (!before->tag || memcmp(before->tag, after->tag, sizeof(foe_tag)) == 0);
    }
    return is_same;
}

static void end_what_cannot_go_on(const reload* self, bool keeps_ledger)
{
    foe_world* world = self->world;
    EACH_ACTOR (slot, world) {
        if (!keeps_its_brain(self, slot)) foe_minds_interrupt(world, slot);
        foe_routines_interrupt(world, slot);
    }
    // Apart, since a task's exit may start anyone's ability.
    combat* fights = &world->combat;
    for (uint32_t index = 0; index < fights->run_slots.counts.used; index++) {
        const ability_run* run = &fights->runs[index];
        if (slot_in_use(&fights->run_slots, index) &&
            (!keeps_its_timeline(self, run->ability) || (run->lease && !keeps_ledger)))
            foe_abilities_end(fights, slot_id(&fights->run_slots, index), FOE_ABILITY_INTERRUPTED);
    }
}

static allegiance map_side(const reload* self, allegiance old)
{
    int faction = MAPPED(self, factions, old.faction);
    allegiance side = {.faction = (uint8_t)(faction > 0 ? faction : 0), .free_for_all = old.free_for_all};
    for (int i = 0; i < FOE_MAX_EXCLUSIONS; i++) {
        int excluded = old.exclusions[i] ? MAPPED(self, factions, old.exclusions[i] - 1) : -1;
        if (excluded >= 0) foe_allegiance_exclude(&side, (uint32_t)excluded, true);
    }
    return side;
}

/// A blow can outlast its maker, and so its faction. It then has no allies.
static void map_source(const reload* self, hit_source* source)
{
    if (MAPPED(self, factions, source->side.faction) < 0) source->hits_allies = true;
    source->side = map_side(self, source->side);
}

static void map_blows(const reload* self)
{
    const combat* fights = &self->world->combat;
    for (uint32_t i = 0; i < fights->flight.in_flight; i++) map_source(self, &fights->projectiles[i].source);
    for (uint32_t i = 0; i < fights->flight.zones; i++) map_source(self, &fights->zones[i].source);
    const held_hits* held = &self->world->held_hits;
    for (uint32_t i = 0; i < held->slots.counts.used; i++) {
        if (slot_in_use(&held->slots, i)) held->all[i].waiting.side = map_side(self, held->all[i].waiting.side);
    }
}

/// An attitude that the game changed while running stands. The rest come from the new definitions.
static void map_factions(const reload* self)
{
    faction_matrix* present = &self->world->actors.factions;
    faction_matrix defined;
    faction_matrix next;
    foe_factions_init(&defined, &self->old->root.factions);
    foe_factions_init(&next, &self->next->root.factions);
    for (int row = 0; row < self->old->root.factions.count; row++) {
        for (int column = 0; column < self->old->root.factions.count; column++) {
            allegiance of = {.faction = (uint8_t)row};
            allegiance towards = {.faction = (uint8_t)column};
            foe_attitude attitude = faction_attitude(present, &of, &towards);
            if (attitude == faction_attitude(&defined, &of, &towards)) continue;
            int next_row = MAPPED(self, factions, row);
            int next_column = MAPPED(self, factions, column);
            if (next_row >= 0 && next_column >= 0)
                foe_factions_set(&next, (uint32_t)next_row, (uint32_t)next_column, attitude);
        }
    }
    *present = next;
}

static bool lists(const foe_list* names, foe_name name)
{
    for (int i = 0; i < names->count; i++) {
        if (((const foe_name*)names->items)[i] == name) return true;
    }
    return false;
}

/// It keeps what it holds, except that it follows an edit of its type's list.
static void map_loadouts(const reload* self, uint32_t slot)
{
    const actors* cast = &self->world->actors;
    const foe_list* was_listed = &world_type(self->world, slot)->loadouts;
    const foe_list* is_listed = &next_type(self, slot)->loadouts;
    const actor_extras old = *actor_extras_of(cast, slot);
    if (old.loadouts[0]) memset(actor_edit_extras(cast, slot)->loadouts, 0, sizeof old.loadouts);
    for (int i = 0; i < FOE_MAX_LOADOUTS && old.loadouts[i]; i++) {
        foe_name name = self->old->root.loadouts.names[old.loadouts[i] - 1];
        int index = map_find(&self->next->root.loadouts, name);
        if (index >= 0 && (lists(is_listed, name) || !lists(was_listed, name)))
            foe_loadouts_equip(cast, slot, (uint32_t)index, true);
    }
    for (int i = 0; i < is_listed->count; i++) {
        foe_name name = ((const foe_name*)is_listed->items)[i];
        if (!lists(was_listed, name))
            foe_loadouts_equip(cast, slot, (uint32_t)map_find(&self->next->root.loadouts, name), true);
    }
}

static void map_abilities(const reload* self, uint32_t slot)
{
    const combat* fights = &self->world->combat;
    const cooldown* old = sparse_read(fights->cooldowns, slot);
    for (uint32_t i = 0, kept = 0; i < fights->limits.cooldowns && kept < self->next->cooldown_count; i++) {
        int index = old[i].ready_at > actor_now(fights->actors, slot) ? MAPPED(self, abilities, old[i].ability) : -1;
        if (index < 0) continue;
        cooldown* next = sparse_edit(self->cooldowns, slot);
        next[kept++] = (cooldown){.ready_at = old[i].ready_at, .ability = (uint32_t)index};
    }
    for (uint32_t run = chain_first(&fights->fighters[slot].runs); run != NO_SLOT;
         run = chain_next(fights->run_links, run))
        fights->runs[run].ability = (uint32_t)MAPPED(self, abilities, fights->runs[run].ability);
}

static void map_mind(const reload* self, uint32_t slot)
{
    const brain* old = self->world->brains[slot];
    const brain* next = next_brain(self, slot);
    uint8_t* mind = memset(self->spare_mind, 0, self->next->brain_memory_size);
    if (next && keeps_its_brain(self, slot)) {
        memcpy(mind, world_mind(self->world, slot), foe_brain_memory_size(next));
    } else if (next && old) {
        foe_brain_inherit(next, mind, old, world_mind(self->world, slot));
    } else if (next) {
        foe_brain_reset(next, mind);
    }
    uint8_t* short_mind = memset(self->world->minds + (size_t)slot * SHORT_MIND, 0, SHORT_MIND);
    if (next)
        memcpy(is_long_mind(next) ? sparse_edit(self->long_minds, slot) : short_mind, mind,
               foe_brain_memory_size(next));
}

/// One with no name keeps its place in the list.
static uint32_t map_phase(const foe_list* old, const foe_list* next, uint32_t index)
{
    const phase* phases = next->items;
    uint32_t count = (uint32_t)next->count;
    foe_name name = index < (uint32_t)old->count ? ((const phase*)old->items)[index].name : 0;
    if (index < count && phases[index].name == name) return index;
    for (uint32_t i = 0; name && i < count; i++) {
        if (phases[i].name == name) return i;
    }
    if (index < count) return index;
    return count > 0 ? count - 1 : 0;
}

/// A rule has no name, so it is known by what it answers, and with what.
static void map_intervals(const foe_list* old, const foe_list* next, trigger_state* own)
{
    const trigger_state before = *own;
    bool is_taken[MOST_TRIGGERS] = {0};
    for (int i = 0; i < next->count; i++) {
        const trigger_rule* rule = (const trigger_rule*)next->items + i;
        own->ready_at[i] = 0;
        for (int j = 0; j < old->count; j++) {
            const trigger_rule* was = (const trigger_rule*)old->items + j;
            if (is_taken[j] || was->on != rule->on || was->against != rule->against || was->use != rule->use) continue;
            own->ready_at[i] = before.ready_at[j];
            is_taken[j] = true;
            break;
        }
    }
}

static void map_actor(const reload* self, uint32_t slot)
{
    foe_world* world = self->world;
    map_loadouts(self, slot);
    map_abilities(self, slot);
    map_mind(self, slot);

    const actor_type* type = next_type(self, slot);
    actor_record* record = &world->actors.records[slot];
    const actor_type* old_type = world_type(world, slot);
    record->phase = map_phase(&old_type->phases, &type->phases, record->phase);
    uint32_t variant = type_variant(type, record->phase, record->role ? map_find(&type->roles, record->role) : -1);
    trigger_state* rules = sparse_find(world->triggers, slot);
    if (rules) map_intervals(&old_type->reactions, &self->next->variants[variant].reactions, rules);
    if (map_find(&self->next->root.tiers, record->tier) < 0) record->tier = 0;

    body* own = &world->actors.bodies[slot];
    bool follows_type = own->side.faction == old_type->faction_index;
    own->side = map_side(self, own->side);
    if (follows_type) own->side.faction = (uint8_t)type->faction_index;
    if (record->level == old_type->level) record->level = (uint16_t)type->level;
    record->type = (uint16_t)MAPPED(self, types, record->type);
}

static void adopt(const reload* self, foe_catalogue* catalogue)
{
    foe_world* world = self->world;
    const foe_allocator* allocator = &world->def.allocator;
    foe_state_replace(&world->state, world->spare_mind, self->spare_mind, catalogue->brain_memory_size);
    foe_state_replace_sparse(&world->state, &world->long_minds, self->long_minds);
    foe_state_replace_sparse(&world->state, &world->routines.memories, self->routine_memories);
    foe_state_replace_sparse(&world->state, &world->combat.cooldowns, self->cooldowns);
    foe_release(allocator, world->profiles.fallen_back);
    world->spare_mind = self->spare_mind;
    world->combat.limits.cooldowns = catalogue->cooldown_count;
    world->profiles.fallen_back = self->fallen_back;

    foe_catalogue_retain(catalogue);
    foe_catalogue_release(world->def.catalogue);
    world->def.catalogue = catalogue;
    world->actors.loadouts = &catalogue->root.loadouts;
    world->senses.factions = &catalogue->root.factions;
    world->combat.abilities = &catalogue->root.abilities;
    world->queries.definitions = &catalogue->root.queries;
    world->combat.ledger.settings = &catalogue->root.tokens;
    int preset = map_find(&catalogue->root.difficulties, world->combat.tone.name);
    if (preset >= 0) world->combat.tone.scales = ((const difficulty*)catalogue->root.difficulties.items)[preset];
}

static void settle_in(foe_world* world, uint32_t slot)
{
    const navigator* ways = world->actors.navigators[slot];
    bool was_agent = actor_is(&world->actors, slot, BODY_AGENT);
    foe_name given = actor_extras_of(&world->actors, slot)->given_brain;
    const definitions* root = &world->def.catalogue->root;
    if (given && map_find(&root->brains, given) < 0) {
        actor_edit_extras(&world->actors, slot)->given_brain = 0;
        foe_actors_warn(&world->actors, slot, FOE_WARNING_BRAIN_GONE, world_type_name(world, slot));
    }
    foe_profiles_refresh(world, slot);
    foe_stats_fit(world, slot, false);
    if (world->actors.navigators[slot] != ways)
        foe_walking_place(&world->motion, slot, world->actors.bodies[slot].position, true);
    foe_hibernation_check_bed(world, slot);
    if (was_agent && !world->brains[slot]) foe_minds_vacate(world, slot);
}

foe_status foe_apply_reload(foe_world* world, call* request)
{
    reload self = {world, world->def.catalogue, request->catalogue, .spare_mind = NULL};
    if (request->command.option == SWAP_TO_SAME) return FOE_OK;
    foe_status status = check_fit(&self);
    if (status != FOE_OK) return status;
    if (!allocate(&self)) return foe_fail_memory(&world->error);

    bool keeps_ledger = keeps_its_ledger(&self);
    world->is_reloading = true;
    end_what_cannot_go_on(&self, keeps_ledger);
    world->is_reloading = false;

    map_factions(&self);
    EACH_ACTOR (slot, world) map_actor(&self, slot);
    map_blows(&self);
    adopt(&self, request->catalogue);
    foe_traces_clear(&world->actors.traces);

    EACH_ACTOR (slot, world) settle_in(world, slot);
    EACH_ACTOR (slot, world) foe_abilities_drop_lost(&world->combat, slot, FOE_ABILITY_INTERRUPTED);
    if (keeps_ledger) {
        foe_ledger_follow_settings(&world->combat.ledger);
    } else {
        foe_ledger_start_afresh(&world->combat.ledger);
    }
    return FOE_OK;
}

foe_status foe_world_reload(foe_world* world, foe_catalogue* catalogue)
{
    if (!catalogue)
        return foe_reject(world, "the catalogue is null; if its load failed, the old definitions stay in force");
    swap_option change = world && catalogue == world->def.catalogue ? SWAP_TO_SAME : SWAP_TO_OTHER;
    return foe_dispatch(world, &(call){{COMMAND_reload, .option = change}, .catalogue = catalogue});
}
