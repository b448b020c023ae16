#include "defs/linking.h"

#include "actor/words.h"
#include "combat/ability.h"
#include "nodes/agent.h"
#include "nodes/stock_nodes.h"
#include "schema/map.h"

#include <string.h>

static const node_type* const stock_nodes[] = {
#define X(name) &foe_node_##name,
    STOCK_NODES(X)
#undef X
};

static void check_state(foe_checker* loader, const char* state, foe_place place)
{
    foe_tag tag;
    if (!foe_tag_parse(state, &tag)) return;
    if (tag.path[0] == foe_name_of("dead") || tag.path[0] == foe_name_of("transition") ||
        tag.path[0] == foe_name_of("reaction")) {
        foe_loader_report(loader, DIAGNOSTIC_BAD_SETTING, place,
                          "the state `%s` is set by the systems, not by a brain; choose another name", state);
    }
}

/// One for each brain of the library. Those that are wrong are null.
static const brain** compile_brains(foe_checker* loader, foe_catalogue* self)
{
    self->vocabulary = (brain_vocabulary){
        .types = stock_nodes,
        .type_count = COUNT_OF(stock_nodes),
        .facts = &foe_agent_facts_table,
        .settings = &foe_combat_table,
        .names = &self->names,
        .check_state = check_state,
    };
    const foe_map* library = &self->root.brains;
    const brain** compiled = foe_arena_allocate(&self->memory, (size_t)library->count, sizeof(const brain*));
    for (int i = 0; compiled && i < library->count; i++)
        compiled[i] = foe_brain_compile(loader, &self->vocabulary, library, i);
    return compiled;
}

static void link_brain(foe_checker* loader, foe_catalogue* self, actor_type* type, const brain* const* compiled)
{
    if (type->brain == foe_name_of("none")) type->brain = 0;
    if (type->brain == 0) return;

    const foe_map* library = &self->root.brains;
    int index = map_find(library, type->brain);
    if (index < 0) {
        foe_loader_report_unknown(loader, DIAGNOSTIC_UNKNOWN_NAME,
                                  foe_origin_place(self->origins, FOE_VALUE(type->brain)), "brain",
                                  foe_catalogue_label(self, type->brain), library->keys, library->count);
        return;
    }
    type->compiled_brain = compiled[index];
    uint32_t size = type->compiled_brain ? foe_brain_memory_size(type->compiled_brain) : 0;
    if (size > self->brain_memory_size) self->brain_memory_size = size;
}

static void link_abilities(foe_catalogue* self, actor_type* type)
{
    uint32_t* indices = foe_arena_allocate(&self->memory, (size_t)type->abilities.count, sizeof *indices);
    if (!indices) return;
    type->ability_indices.items = indices;

    uint32_t cooldown_count = 0;
    for (int i = 0; i < type->abilities.count; i++) {
        int index = map_find(&self->root.abilities, ((const foe_name*)type->abilities.items)[i]);
        if (index < 0) continue;
        indices[type->ability_indices.count++] = (uint32_t)index;
        cooldown_count += ((const ability*)self->root.abilities.items)[index].cooldown > 0;
    }
    if (cooldown_count > self->cooldown_count) self->cooldown_count = cooldown_count;
}

static bool check_count(foe_checker* loader, const foe_map* section, const char* what, int most)
{
    if (section->count <= most) return true;
    foe_checker_report(loader, FOE_SEVERITY_ERROR, FOE_VALUE(*section), "there are %d %s, and there can be at most %d",
                       section->count, what, most);
    return false;
}

void foe_link_definitions(foe_checker* loader, foe_catalogue* self)
{
    definitions* root = &self->root;
    for (word each = 0; each < WORD_COUNT; each++) foe_loader_name(loader, foe_word_text(each), (foe_place){0});
    check_count(loader, &root->factions, "factions", MOST_FACTIONS);
    if (!check_count(loader, &root->types, "types", UINT16_MAX)) return;

    const brain** compiled = compile_brains(loader, self);
    for (int i = 0; compiled && i < root->types.count; i++) {
        actor_type* type = (actor_type*)root->types.items + i;
        if (!type->display_name) type->display_name = root->types.keys[i];

        int faction = map_find(&root->factions, type->faction);
        if (type->faction == 0 && foe_checker_is_sound(loader, FOE_VALUE(type->faction))) {
            foe_checker_report(loader, FOE_SEVERITY_ERROR, FOE_VALUE(type->faction),
                               "`faction` is empty; name one, or leave it out");
        }
        type->faction_index = faction > 0 ? (uint32_t)faction : 0;
        link_abilities(self, type);
        link_brain(loader, self, type, compiled);
    }
}
