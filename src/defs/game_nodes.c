#include "defs/game_nodes.h"

#include "base/errors.h"
#include "base/sized.h"
#include "nodes/game_node.h"
#include "nodes/stock_nodes.h"
#include "schema/tables.h"

#include <string.h>

static const node_type* const stock_nodes[] = {
#define X(name) &foe_node_##name,
    STOCK_NODES(X)
#undef X
};

typedef struct setting_declaration {
    int32_t type;
    const foe_data* initial;
    const char* help;
} setting_declaration;

typedef struct node_declaration {
    int32_t role; ///< A foe_node_role.
    const char* help;
    foe_map settings; ///< Of setting_declaration.
    stand_in stand_in;
} node_declaration;

static const char* const setting_types[] = {"float", "int",  "bool",  "range", "vector",
                                            "name",  "text", "actor", "key",   NULL};
static const foe_field_kind setting_kinds[] = {FOE_FIELD_FLOAT, FOE_FIELD_INT,    FOE_FIELD_BOOL,
                                               FOE_FIELD_RANGE, FOE_FIELD_VECTOR, FOE_FIELD_NAME,
                                               FOE_FIELD_TEXT,  FOE_FIELD_ACTOR,  FOE_FIELD_KEY};

static const foe_field setting_fields[] = {
    {FOE_FIELD(setting_declaration, type, CHOICE), .choices = setting_types, .initial = "float",
     .help = "What it holds."},
    {.name = "default",
     .kind = FOE_FIELD_DATA,
     .offset = offsetof(setting_declaration, initial),
     .help = "Its value if a brain gives none."},
    {FOE_FIELD(setting_declaration, help, TEXT), .help = "What it means, for editors to show."},
};

static const foe_table setting_table = {FOE_TABLE(setting_declaration, setting_fields)};

static const char* const results[] = {"success", "failure", "running", NULL};

static const foe_field stand_in_fields[] = {
    {FOE_FIELD(stand_in, result, CHOICE), .choices = results, .initial = "success",
     .help = "How a task ends. `running` never does."},
    {FOE_FIELD(stand_in, time, FLOAT), .unit = "s", .initial = "0", .max = 3600, .help = "How long a task takes."},
    {FOE_FIELD(stand_in, answer, BOOL), .initial = "true", .help = "What a condition or a gate says."},
    {FOE_FIELD(stand_in, score, FLOAT), .initial = "1", .max = 1e6, .help = "What a scorer gives."},
};

static const foe_table stand_in_table = {FOE_TABLE(stand_in, stand_in_fields)};

static const char* const roles[] = {"task", "condition", "service", "scorer", "gate", NULL};

static const foe_field declaration_fields[] = {
    {FOE_FIELD(node_declaration, role, CHOICE), .choices = roles, .initial = "task",
     .help = "What kind of node it is."},
    {FOE_FIELD(node_declaration, help, TEXT), .help = "What it does, for editors to show."},
    {FOE_FIELD(node_declaration, settings, RECORD), .shape = FOE_SHAPE_MAP, .table = &setting_table,
     .help = "The settings that a brain can give it. A bare value sets the first."},
    {FOE_FIELD(node_declaration, stand_in, RECORD), .table = &stand_in_table,
     .help = "What it does where the game's code is absent."},
};

const foe_table foe_node_declaration_table = {FOE_TABLE(node_declaration, declaration_fields)};

void foe_node_def_init(foe_node_def* def, size_t size)
{
    foe_sized_init(def, size, &(foe_node_def){0}, sizeof(foe_node_def));
}

/// The array's stride is the size that its first def states.
static foe_status read_node(const foe_catalogue_def* def, int index, foe_node_def* node, foe_error* error)
{
    *node = (foe_node_def){0};
    return foe_sized_read(node, sizeof *node, (const char*)def->nodes + (size_t)index * def->nodes->size,
                          "foe_node_def", error);
}

static bool is_plain_state(const foe_table* table)
{
    if (table->record_size > MOST_GAME_STATE || table->field_size < offsetof(foe_field, flags) || !table->fields)
        return false;
    for (int i = 0; i < table->field_count; i++) {
        foe_field row = foe_table_row(table, i);
        bool is_plain = row.kind <= FOE_FIELD_CHOICE || row.kind == FOE_FIELD_NAME || row.kind == FOE_FIELD_ACTOR;
        if (!is_plain || row.shape != FOE_SHAPE_ONE || row.offset + foe_field_kind_size(row.kind) > table->record_size)
            return false;
    }
    return true;
}

/// What is wrong with it, or null.
static const char* fault_of(const foe_node_def* node)
{
    if (!node->name || !*node->name) return "has no name";
    if (node->state && node->role != FOE_NODE_TASK && node->role != FOE_NODE_SERVICE)
        return "has state, which only a task or a service can";
    if (node->state && !is_plain_state(node->state))
        return "has state that is not made of single plain values, or is over 256 bytes";
    switch (node->role) {
    case FOE_NODE_TASK: return node->enter ? NULL : "needs `enter`";
    case FOE_NODE_CONDITION:
    case FOE_NODE_GATE: return node->test ? NULL : "needs `test`";
    case FOE_NODE_SERVICE: return node->serve ? NULL : "needs `serve`";
    case FOE_NODE_SCORER: return node->score ? NULL : "needs `score`";
    }
    return "has a role that is not a foe_node_role";
}

foe_status foe_game_nodes_check(const foe_catalogue_def* def, foe_error* error)
{
    if (def->node_count < 0 || (def->node_count > 0 && !def->nodes)) {
        return foe_fail(error, FOE_INVALID_ARGUMENT, "`nodes` must hold `node_count` nodes");
    }
    for (int i = 0; i < def->node_count; i++) {
        foe_node_def node;
        foe_status status = read_node(def, i, &node, error);
        if (status != FOE_OK) return status;
        const char* fault = fault_of(&node);
        for (int earlier_index = 0; earlier_index < i && !fault; earlier_index++) {
            foe_node_def other;
            read_node(def, earlier_index, &other, NULL);
            if (strcmp(other.name, node.name) == 0) fault = "has the name of an earlier one";
        }
        if (fault)
            return foe_fail(error, FOE_INVALID_ARGUMENT, "node %d (`%s`) %s", i, node.name ? node.name : "", fault);
    }
    return FOE_OK;
}

/// Room for a table and its rows, or null.
static foe_table* new_table(arena* storage, int count, foe_field** rows)
{
    foe_table* table = foe_arena_allocate(storage, 1, sizeof *table);
    *rows = foe_arena_allocate(storage, (size_t)count, sizeof **rows);
    if (!table || !*rows) return NULL;
    *table = (foe_table){.field_size = sizeof **rows, .fields = *rows, .field_count = count};
    return table;
}

/// The executor indexes rows directly, so they must be of our size, whatever header the game was built with.
static const foe_table* adopt_table(foe_checker* loader, const foe_table* given)
{
    foe_field whole = record_field(given);
    if (!given || !foe_field_verify(loader, &whole)) return NULL;
    foe_field* rows = NULL;
    foe_table* table = new_table(foe_loader_arena(loader), given->field_count, &rows);
    if (!table) return NULL;
    table->record_size = given->record_size;
    table->check = given->check;
    for (int i = 0; i < given->field_count; i++) rows[i] = foe_table_row(given, i);
    return table;
}

/// A declared default as a row's `initial`: a scalar, or a list of them. Null, with a report, if it is wrong.
static const char* initial_text(foe_checker* loader, const foe_field* row, const foe_data* value)
{
    if (data_is(value, DATA_NULL)) return NULL;
    if (data_is(value, DATA_SCALAR) && value->text[0] == '$') return value->text;
    _Alignas(8) char decoded[16];
    if (!foe_loader_decode_field(loader, row, value, decoded)) return NULL;
    if (data_is(value, DATA_SCALAR)) return value->text;

    size_t length = 2;
    for (int i = 0; i < value->count; i++) length += strlen(value->entries[i].value->text) + 1;
    char* text = foe_arena_allocate(foe_loader_arena(loader), length, 1);
    for (size_t i = 0, end = 0; text && i < (size_t)value->count; i++) {
        const char* item = value->entries[i].value->text;
        text[end++] = i == 0 ? '[' : ',';
        for (; *item; item++) text[end++] = *item;
        text[end] = ']';
    }
    return text;
}

static const foe_table* declared_table(foe_checker* loader, const foe_map* settings)
{
    enum { PLACE_SIZE = 16 };
    foe_field* rows = NULL;
    foe_table* table = settings->count > 0 ? new_table(foe_loader_arena(loader), settings->count, &rows) : NULL;
    if (!table) return NULL;
    table->record_size = (uint32_t)settings->count * PLACE_SIZE;
    for (int i = 0; i < settings->count; i++) {
        const setting_declaration* declared = (const setting_declaration*)settings->items + i;
        rows[i] = (foe_field){.name = settings->keys[i],
                              .kind = setting_kinds[declared->type],
                              .offset = (uint32_t)i * PLACE_SIZE,
                              .help = declared->help ? declared->help : "One of the game's own settings."};
        rows[i].initial = initial_text(loader, &rows[i], declared->initial);
    }
    return table;
}

static const game_node* find_node(const game_node* nodes, int count, const char* name)
{
    for (int i = 0; i < count; i++) {
        if (strcmp(nodes[i].def.name, name) == 0) return &nodes[i];
    }
    return NULL;
}

/// Adds a stand-in for each declaration that the game has not registered. Returns the new count.
static int add_declared(foe_checker* loader, const foe_map* declared, const foe_catalogue_def* def, game_node* nodes)
{
    int count = def->node_count;
    for (int i = 0; i < declared->count; i++) {
        const node_declaration* node = (const node_declaration*)declared->items + i;
        const char* name = declared->keys[i];
        const game_node* registered = find_node(nodes, def->node_count, name);
        if (registered && registered->def.role != (foe_node_role)node->role) {
            foe_checker_report(loader, FOE_SEVERITY_ERROR, FOE_AT(node->role),
                               "the game registers `%s` as a %s; give it that `role` here", name,
                               roles[registered->def.role]);
        }
        if (registered) continue;
        if (!def->allows_stand_ins) {
            foe_checker_report(
                loader, FOE_SEVERITY_ERROR, FOE_AT(*node),
                "the game has not registered `%s`; add it to the catalogue's `nodes`, or set `allows_stand_ins`", name);
        }
        game_node* added = &nodes[count++];
        added->def = (foe_node_def){.role = (foe_node_role)node->role,
                                    .name = name,
                                    .help = node->help,
                                    .settings = declared_table(loader, &node->settings)};
        added->stand_in = node->stand_in;
        foe_game_node_stand_in(added);
    }
    return count;
}

void foe_game_nodes_gather(foe_checker* loader, foe_catalogue* self, const foe_catalogue_def* def)
{
    size_t most = (size_t)def->node_count + (size_t)self->root.nodes.count;
    game_node* nodes = foe_arena_allocate(&self->memory, most, sizeof *nodes);
    const node_type** types = foe_arena_allocate(&self->memory, most + COUNT_OF(stock_nodes), sizeof(const node_type*));
    if (!nodes || !types) return;

    for (int i = 0; i < def->node_count; i++) {
        read_node(def, i, &nodes[i].def, NULL);
        nodes[i].def.settings = adopt_table(loader, nodes[i].def.settings);
        foe_game_node_connect(&nodes[i], &self->memory);
    }
    int own_count = add_declared(loader, &self->root.nodes, def, nodes);

    int count = 0;
    for (; count < own_count; count++) types[count] = &nodes[count].type;
    for (size_t i = 0; i < COUNT_OF(stock_nodes); i++) {
        const game_node* namesake = find_node(nodes, own_count, stock_nodes[i]->name);
        if (!namesake || namesake->type.role != stock_nodes[i]->role) types[count++] = stock_nodes[i];
    }
    self->vocabulary.types = types;
    self->vocabulary.type_count = count;
}
