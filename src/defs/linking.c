#include "defs/linking.h"

#include "actor/loadouts.h"
#include "actor/words.h"
#include "combat/ability.h"
#include "defs/design_checks.h"
#include "defs/game_nodes.h"
#include "defs/link_conduct.h"
#include "defs/setting_index.h"
#include "defs/variants.h"
#include "nodes/agent.h"
#include "schema/map.h"

static void check_state(foe_checker* loader, const char* state, foe_file_place place)
{
    foe_tag tag;
    if (!foe_tag_parse(state, &tag)) return;
    if (tag.path[0] == foe_name_of("dead") || tag.path[0] == foe_name_of("transition") ||
        tag.path[0] == foe_name_of("reaction")) {
        foe_loader_report(loader, DIAGNOSTIC_BAD_SETTING, place,
                          "the state `%s` is set by the systems, not by a brain; choose another name", state);
    }
}

static const brain* make_room_for(foe_catalogue* self, const brain* compiled)
{
    uint32_t size = compiled ? foe_brain_memory_size(compiled) : 0;
    if (size > self->brain_memory_size) self->brain_memory_size = size;
    return compiled;
}

/// Any of them can be given to any actor while the world runs. Those that are wrong are left null.
static void compile_brains(foe_checker* loader, foe_catalogue* self)
{
    const foe_map* library = &self->root.brains;
    self->brains = foe_arena_allocate(&self->memory, (size_t)library->count, sizeof(const brain*));
    for (int i = 0; self->brains && i < library->count; i++) {
        self->brains[i] = make_room_for(self, foe_brain_compile(loader, &self->vocabulary, library, i));
    }
}

static foe_list list_replacing_brains(foe_catalogue* self)
{
    size_t count = 0;
    for (uint32_t i = 0; i < (uint32_t)self->root.types.count; i++)
        count += (size_t)catalogue_type(self, i)->subtrees.count;
    foe_name* names = foe_arena_allocate(&self->memory, count, sizeof *names);
    foe_list listed = {names, 0};
    for (uint32_t i = 0; names && i < (uint32_t)self->root.types.count; i++) {
        const foe_map* subtrees = &catalogue_type(self, i)->subtrees;
        for (int s = 0; s < subtrees->count; s++) names[listed.count++] = ((const foe_name*)subtrees->items)[s];
    }
    return listed;
}

static void compile_appraisals(foe_checker* loader, foe_catalogue* self)
{
    for (int i = 0; i < self->root.abilities.count; i++) {
        ability* each = (ability*)self->root.abilities.items + i;
        if (each->gates || each->scorers)
            each->appraisal = foe_appraisal_compile(loader, &self->vocabulary, each->gates, each->scorers);
    }
    for (int i = 0; i < self->root.queries.count; i++) {
        const foe_map* tests = &((const query*)self->root.queries.items)[i].tests;
        for (query_test* each = (query_test*)tests->items; each && each != (query_test*)tests->items + tests->count;
             each++) {
            if (each->kind == TEST_OWN)
                each->appraisal = foe_appraisal_compile(loader, &self->vocabulary, each->gates, each->scorers);
        }
    }
}

static void link_brain(foe_checker* loader, foe_catalogue* self, actor_type* type)
{
    if (type->brain == foe_name_of("none")) type->brain = 0;
    if (type->brain == 0) return;

    const foe_map* library = &self->root.brains;
    int index = map_find(library, type->brain);
    if (index < 0) {
        foe_loader_report_unknown(loader, DIAGNOSTIC_UNKNOWN_NAME, foe_origin_place(self->origins, FOE_AT(type->brain)),
                                  "brain", foe_catalogue_label(self, type->brain), library->keys, library->count);
        return;
    }
    type->compiled_brain = self->brains[index];
    if (type->compiled_brain && type->subtrees.count > 0 && foe_checker_is_sound(loader, FOE_AT(type->subtrees))) {
        type->compiled_brain =
            make_room_for(self, foe_brain_compile_variant(loader, &self->vocabulary, library, index, &type->subtrees));
    }
}

/// Fills in `indices`, and raises `most_cooldowns` to how many of them have a cooldown.
static void link_abilities(foe_catalogue* self, const foe_list* names, foe_list* indices, uint32_t* most_cooldowns)
{
    uint32_t* found = foe_arena_allocate(&self->memory, (size_t)names->count, sizeof *found);
    if (!found) return;
    indices->items = found;

    uint32_t cooldowns = 0;
    for (int i = 0; i < names->count; i++) {
        int index = map_find(&self->root.abilities, ((const foe_name*)names->items)[i]);
        if (index < 0) continue;
        found[indices->count++] = (uint32_t)index;
        cooldowns += ((const ability*)self->root.abilities.items)[index].cooldown > 0;
    }
    if (cooldowns > *most_cooldowns) *most_cooldowns = cooldowns;
}

static void refuse_empty_names(foe_checker* loader, const foe_name* names, int count, const char* what)
{
    for (int i = 0; i < count; i++) {
        if (names[i] != 0 || !foe_checker_is_sound(loader, FOE_AT(names[i]))) continue;
        foe_checker_report(loader, FOE_SEVERITY_ERROR, FOE_AT(names[i]), "the %s is empty; name one, or leave it out",
                           what);
    }
}

static void link_type(foe_checker* loader, foe_catalogue* self, int index)
{
    actor_type* type = (actor_type*)self->root.types.items + index;
    if (!type->display_name) type->display_name = self->root.types.keys[index];

    int faction = map_find(&self->root.factions, type->faction);
    type->faction_index = faction > 0 ? (uint32_t)faction : 0;
    refuse_empty_names(loader, &type->faction, 1, "faction");
    refuse_empty_names(loader, type->loadouts.items, type->loadouts.count, "loadout");
    if (type->loadouts.count > FOE_MAX_LOADOUTS) {
        foe_checker_report(loader, FOE_SEVERITY_ERROR, FOE_AT(type->loadouts),
                           "an actor can hold at most %d loadouts; merge some", FOE_MAX_LOADOUTS);
    }
    refuse_empty_names(loader, &type->tier, 1, "tier");
    refuse_empty_names(loader, &type->archetype, 1, "archetype");
    uint32_t cooldowns = 0;
    link_abilities(self, &type->abilities, &type->ability_indices, &cooldowns);
    cooldowns += foe_link_conduct(loader, self, type);
    if (cooldowns > self->cooldown_count) self->cooldown_count = cooldowns;
    link_brain(loader, self, type);
    for (int i = 0; i < type->senses.own.count; i++) {
        own_sense* sense = (own_sense*)type->senses.own.items + i;
        if (sense->condition) sense->test = foe_appraisal_compile(loader, &self->vocabulary, sense->condition, NULL);
    }
    int lookout = type->lookout ? map_find(&self->root.types, type->lookout->type) : -1;
    if (type->lookout) refuse_empty_names(loader, &type->lookout->type, 1, "type");
    if (lookout >= 0 && catalogue_type(self, (uint32_t)lookout)->lookout) {
        foe_checker_report(loader, FOE_SEVERITY_ERROR, FOE_AT(type->lookout->type),
                           "a lookout cannot have a lookout of its own; choose another type");
    }
}

static void link_loadouts(foe_catalogue* self)
{
    uint32_t most_cooldowns = 0;
    for (int i = 0; i < self->root.loadouts.count; i++) {
        loadout* each = (loadout*)self->root.loadouts.items + i;
        link_abilities(self, &each->abilities, &each->ability_indices, &most_cooldowns);
    }
    self->cooldown_count += FOE_MAX_LOADOUTS * most_cooldowns;
}

static bool check_count(foe_checker* loader, const foe_map* section, const char* what, int most)
{
    if (section->count <= most) return true;
    foe_checker_report(loader, FOE_SEVERITY_ERROR, FOE_AT(*section), "there are %d %s, and there can be at most %d",
                       section->count, what, most);
    return false;
}

void foe_link_definitions(foe_checker* loader, foe_catalogue* self, const foe_catalogue_def* def)
{
    definitions* root = &self->root;
    for (word each = 0; each < WORD_COUNT; each++) foe_loader_name(loader, foe_word_text(each), (foe_file_place){0});
    check_count(loader, &root->factions, "factions", MOST_FACTIONS);
    if (!check_count(loader, &root->types, "types", UINT16_MAX)) return;

    self->vocabulary = (brain_vocabulary){
        .facts = &foe_agent_facts_table,
        .settings = &foe_combat_table,
        .names = &self->names,
        .check_state = check_state,
        .replacing_brains = list_replacing_brains(self),
    };
    foe_game_nodes_gather(loader, self, def);
    compile_brains(loader, self);
    compile_appraisals(loader, self);
    if (self->brains) foe_link_routines(self);
    for (int i = 0; self->brains && i < root->types.count; i++) link_type(loader, self, i);
    link_loadouts(self);
    if (self->memory.failed || foe_loader_error_count(loader) > 0) return;

    foe_setting_index_build(loader, self);
    foe_variants_build(loader, self);
    if (!self->memory.failed) foe_check_design(loader, self);
}
