// Loading a catalogue: the files become a document, the document becomes records, and the records are linked.
#include "defs/catalogue.h"

#include "actor/loadouts.h"
#include "base/errors.h"
#include "base/float_mode.h"
#include "base/sized.h"
#include "combat/ability.h"
#include "defs/game_nodes.h"
#include "defs/linking.h"
#include "tactics/query.h"

#include <string.h>

static const builtin_file stock_files[] = {
#include "stock_files.inc"
};

#define DEFINITIONS(member, rows)                                                                                      \
    FOE_FIELD(definitions, member, RECORD), .shape = FOE_SHAPE_MAP, .flags = FOE_FIELD_FLAG_EXTENDS, .table = &(rows)

static const foe_field library_sections[] = {
    {FOE_FIELD(definitions, tokens, RECORD), .table = &foe_token_table,
     .help = "The attack tokens that each player hands out."},
    {FOE_FIELD(definitions, roles, RECORD), .table = &foe_role_settings_table,
     .help = "How roles are dealt among those who fight one target."},
    {FOE_FIELD(definitions, balance, RECORD), .table = &foe_balance_table, .help = "How stats grow with level."},
    {DEFINITIONS(tiers, foe_tier_table), .help = "Ranks, which multiply stats."},
    {DEFINITIONS(archetypes, foe_archetype_table), .help = "Builds, which multiply stats."},
    {DEFINITIONS(attributes, foe_attribute_table),
     .help = "Primary attributes, from which a type can derive its stats."},
    {DEFINITIONS(difficulties, foe_difficulty_table), .help = "Presets that a game can choose among."},
    {DEFINITIONS(factions, foe_faction_table), .help = "The sides, and how they regard each other."},
    {DEFINITIONS(abilities, foe_ability_table), .help = "Attacks, and everything else that takes time to do."},
    {DEFINITIONS(loadouts, foe_loadout_table), .help = "Weapons and classes, which grant abilities and tags."},
    {DEFINITIONS(queries, foe_query_table), .help = "Position queries, which find somewhere to stand."},
    {FOE_FIELD(definitions, nodes, RECORD), .shape = FOE_SHAPE_MAP, .table = &foe_node_declaration_table,
     .help = "The game's own nodes, declared so that its brains can be checked and simulated without it."},
    {FOE_FIELD(definitions, brains, DATA), .shape = FOE_SHAPE_MAP, .help = "How agents decide."},
    {DEFINITIONS(types, foe_actor_type_table), .help = "The kinds of actor."},
};

enum { MOST_ROOT_FIELDS = COUNT_OF(library_sections) + MOST_SECTIONS + 1 };

static const foe_catalogue_def default_def = {0};

void foe_catalogue_def_init(foe_catalogue_def* def, size_t size)
{
    foe_sized_init(def, size, &default_def, sizeof default_def);
}

static bool has_field(const foe_field* fields, int count, const char* name)
{
    for (int i = 0; i < count; i++) {
        if (strcmp(fields[i].name, name) == 0) return true;
    }
    return false;
}

/// The library's sections, then the program's.
static foe_status list_sections(const foe_catalogue_def* def, foe_field* fields, int* count, foe_error* error)
{
    if (def->section_count < 0 || def->section_count > MOST_SECTIONS || (def->section_count > 0 && !def->sections)) {
        return foe_fail(error, FOE_INVALID_ARGUMENT, "`sections` must hold from 0 to %d sections", MOST_SECTIONS);
    }
    memcpy(fields, library_sections, sizeof library_sections);
    *count = COUNT_OF(library_sections);
    for (int i = 0; i < def->section_count; i++) {
        const foe_section* section = &def->sections[i];
        if (!section->name || !section->table || has_field(fields, *count, section->name)) {
            return foe_fail(error, FOE_INVALID_ARGUMENT, "section %d needs a table, and a name that no other has", i);
        }
        fields[(*count)++] = (foe_field){
            .name = section->name,
            .kind = FOE_FIELD_RECORD,
            .shape = FOE_SHAPE_OPTIONAL,
            .offset = (uint32_t)(offsetof(definitions, sections) + (size_t)i * sizeof(void*)),
            .table = section->table,
            .help = section->help,
        };
    }
    if (!has_field(fields, *count, "scenario")) {
        fields[(*count)++] = (foe_field){
            .name = "scenario",
            .kind = FOE_FIELD_DATA,
            .offset = offsetof(definitions, unclaimed_scenario),
            .help = "An encounter for the simulator. A game skips it.",
        };
    }
    return FOE_OK;
}

static foe_status fill(foe_catalogue* self, const foe_catalogue_def* def, foe_error* error)
{
    // The loader's record of where values came from refers to the rows, so they must last as long as it does.
    foe_field* fields = foe_arena_allocate(&self->memory, MOST_ROOT_FIELDS, sizeof *fields);
    foe_table* root = foe_arena_allocate(&self->memory, 1, sizeof *root);
    if (!fields || !root) return foe_fail_memory(error);
    *root = (foe_table){.field_size = sizeof *fields, .record_size = sizeof self->root, .fields = fields};
    foe_status status = list_sections(def, fields, &root->field_count, error);
    if (status != FOE_OK) return status;

    foe_checker* loader = foe_loader_create(def, &self->memory, &self->names);
    if (!loader) return foe_fail_memory(error);
    self->root_table = root;
    self->document = foe_loader_read(loader, root, stock_files, COUNT_OF(stock_files));
    foe_loader_decode(loader, root, self->document, &self->root);
    self->origins = foe_loader_origins(loader);
    if (!self->memory.failed) foe_link_definitions(loader, self, def);

    for (int i = 0; i < def->section_count; i++) self->section_names[i] = foe_name_of(def->sections[i].name);
    for (int i = 0; i < def->section_count && !self->memory.failed; i++) {
        const void* record = self->root.sections[i];
        if (record && def->sections[i].check) def->sections[i].check(def->context, loader, self, record);
    }
    return foe_loader_finish(loader, error);
}

foe_status foe_catalogue_load(const foe_catalogue_def* def, foe_catalogue** catalogue, foe_error* error)
{
    if (!catalogue) return foe_fail(error, FOE_INVALID_ARGUMENT, "there is nowhere to put the catalogue");
    *catalogue = NULL;
    foe_catalogue_def ours = default_def;
    foe_status status = foe_sized_read(&ours, sizeof ours, def, "foe_catalogue_def", error);
    if (status == FOE_OK) status = foe_game_nodes_check(&ours, error);
    if (status != FOE_OK) return status;
    if (!foe_allocator_is_valid(&ours.allocator)) {
        return foe_fail(error, FOE_INVALID_ARGUMENT, "the allocator needs both of its functions, or neither");
    }

    foe_catalogue* self = foe_allocate(&ours.allocator, 1, sizeof *self);
    if (!self) return foe_fail_memory(error);
    self->memory.allocator = ours.allocator;
    atomic_init(&self->holds, 1);

    float_mode mode = foe_float_mode_enter();
    status = fill(self, &ours, error);
    foe_float_mode_restore(mode);
    if (status == FOE_OK) {
        *catalogue = self;
    } else {
        foe_catalogue_release(self);
    }
    return status;
}

void foe_catalogue_retain(foe_catalogue* self)
{
    atomic_fetch_add(&self->holds, 1);
}

void foe_catalogue_release(foe_catalogue* catalogue)
{
    if (!catalogue || atomic_fetch_sub(&catalogue->holds, 1) > 1) return;
    foe_allocator allocator = catalogue->memory.allocator;
    foe_arena_free(&catalogue->memory);
    foe_arena_free(&catalogue->absent_nodes);
    foe_release(&allocator, catalogue);
}
