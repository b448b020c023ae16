#include "defs/embedding.h"

#include "base/errors.h"
#include "nodes/game_node.h"
#include "schema/pack.h"
#include "schema/sources.h"
#include "schema/tables.h"

#include <string.h>

enum { HAS_UPDATE = 1, HAS_WIND_DOWN = 2, HAS_EXIT = 4, MOST_FIELDS = 1024 };

static void put_double(buffer* out, double number)
{
    uint64_t bits = 0;
    memcpy(&bits, &number, sizeof bits);
    foe_wire_put_number(out, bits);
}

/// Nothing but the game reads inside a record, so it is kept as free-form data.
static void put_setting(buffer* out, foe_field row)
{
    if (row.kind == FOE_FIELD_RECORD) row = (foe_field){.kind = FOE_FIELD_DATA};
    if (row.kind == FOE_FIELD_PATH) row.kind = FOE_FIELD_TEXT;
    foe_wire_put_number(out, row.kind);
    foe_wire_put_number(out, row.shape);
    foe_wire_put_number(out, row.flags);
    foe_wire_put_text(out, row.unit);
    foe_wire_put_text(out, row.initial);
    put_double(out, row.min);
    put_double(out, row.max);
    size_t count = 0;
    while (row.kind == FOE_FIELD_CHOICE && row.choices[count]) count++;
    foe_wire_put_number(out, count);
    for (size_t i = 0; i < count; i++) foe_wire_put_text(out, row.choices[i]);
}

static void put_table(buffer* out, const foe_table* table, bool is_state)
{
    foe_wire_put_number(out, table ? (uint64_t)table->field_count + 1 : 0);
    if (table && is_state) foe_wire_put_number(out, table->record_size);
    for (int i = 0; table && i < table->field_count; i++) {
        foe_field row = foe_table_row(table, i);
        foe_wire_put_text(out, row.name);
        if (is_state) {
            foe_wire_put_number(out, row.kind);
            foe_wire_put_number(out, row.offset);
        } else {
            put_setting(out, row);
        }
    }
}

static void put_pack(const foe_catalogue* self, buffer* out)
{
    arena scratch = {.allocator = out->allocator};
    const foe_data* document = foe_origins_read_sources(self->origins)->document;
    for (int i = 0; document && i < self->root_table->field_count; i++) {
        const foe_field* section = &self->root_table->fields[i];
        if (section->offset >= offsetof(definitions, unclaimed_scenario))
            document = foe_data_without(&scratch, document, section->name);
    }
    buffer pack = {.allocator = out->allocator};
    if (!document || foe_write_pack(&pack, self->root_table, document, self->origins, NULL) != FOE_OK || pack.failed)
        out->failed = true;
    foe_wire_put_bytes(out, pack.bytes, pack.size);
    foe_buffer_free(&pack);
    foe_arena_free(&scratch);
}

void foe_catalogue_embed(const foe_catalogue* self, buffer* out)
{
    // The game's nodes come first.
    const brain_vocabulary* known = &self->vocabulary;
    int count = 0;
    while (count < known->type_count && foe_game_node_def(known->types[count])) count++;
    foe_wire_put_number(out, (uint64_t)count);
    for (int i = 0; i < count; i++) {
        const foe_node_def* node = foe_game_node_def(known->types[i]);
        foe_wire_put_text(out, node->name);
        foe_wire_put_number(out, node->role);
        foe_wire_put_number(out, (node->update ? HAS_UPDATE : 0U) | (node->wind_down ? HAS_WIND_DOWN : 0U) |
                                     (node->exit ? HAS_EXIT : 0U));
        put_table(out, node->settings, false);
        put_table(out, node->state, true);
    }
    put_pack(self, out);
}

typedef struct word_list {
    const name_table* known;
    name_table written;
    arena scratch;
    buffer* out;
} word_list;

static void put_word(word_list* self, const char* text)
{
    foe_name name = foe_name_of(text);
    const char* known = foe_names_text(self->known, name);
    if (!known || foe_names_text(&self->written, name)) return;
    foe_names_add(&self->written, &self->scratch, known, strlen(known));
    foe_wire_put_text(self->out, known);
}

static void put_words(word_list* self, const foe_data* data)
{
    put_word(self, foe_data_text(data));
    for (int i = 0; i < foe_data_count(data); i++) {
        put_word(self, foe_data_key(data, i));
        put_words(self, foe_data_item(data, i));
    }
}

void foe_catalogue_embed_words(const foe_catalogue* self, buffer* out)
{
    word_list words = {&self->names, .scratch = {.allocator = out->allocator}, .out = out};
    for (int i = 0; i < self->root_table->field_count; i++) {
        const foe_field* section = &self->root_table->fields[i];
        if (section->offset >= offsetof(definitions, sections))
            put_words(&words, foe_data_find(self->document, section->name));
    }
    if (words.scratch.failed) out->failed = true;
    foe_arena_free(&words.scratch);
}

/// Null if it is empty.
static const char* read_text(wire_reader* in, arena* storage)
{
    wire_reader text = foe_wire_bytes(in);
    return text.left > 0 ? foe_arena_text(storage, (const char*)text.next, text.left) : NULL;
}

static double read_double(wire_reader* in)
{
    uint64_t bits = foe_wire_number(in);
    double number = 0;
    memcpy(&number, &bits, sizeof number);
    return number;
}

static void read_setting(wire_reader* in, arena* storage, foe_field* row)
{
    row->shape = (foe_field_shape)foe_wire_count(in, FOE_SHAPE_MAP);
    row->flags = foe_wire_count(in, UINT32_MAX);
    row->unit = read_text(in, storage);
    row->initial = read_text(in, storage);
    row->min = read_double(in);
    row->max = read_double(in);
    row->help = "";
    uint32_t count = foe_wire_count(in, in->left);
    const char** choices = foe_arena_allocate(storage, (size_t)count + 1, sizeof *choices);
    for (uint32_t i = 0; choices && i < count; i++) choices[i] = read_text(in, storage);
    row->choices = count > 0 ? choices : NULL;
}

/// Settings may hold pointers, so they are laid out afresh for this platform.
static const foe_table* read_table(wire_reader* in, arena* storage, bool is_state)
{
    uint32_t count = foe_wire_count(in, in->left < MOST_FIELDS ? in->left : MOST_FIELDS);
    if (count-- == 0) return NULL;
    foe_table* table = foe_arena_allocate(storage, 1, sizeof *table);
    foe_field* rows = foe_arena_allocate(storage, count, sizeof *rows);
    if (!table || !rows) return NULL;
    *table =
        (foe_table){sizeof *rows, is_state ? foe_wire_count(in, MOST_GAME_STATE) : 0, rows, .field_count = (int)count};
    for (foe_field* row = rows; row < rows + count && !in->has_failed; row++) {
        row->name = read_text(in, storage);
        row->kind = (foe_field_kind)foe_wire_count(in, FOE_FIELD_KEY);
        if (row->kind == FOE_FIELD_RECORD) wire_fail(in);
        if (is_state) row->offset = foe_wire_count(in, MOST_GAME_STATE);
        if (is_state || in->has_failed) continue;
        read_setting(in, storage, row);
        uint32_t size = (uint32_t)foe_field_size(row);
        uint32_t alignment = size % 8 == 0 ? 8 : 4;
        row->offset = (table->record_size + alignment - 1) / alignment * alignment;
        table->record_size = row->offset + size;
    }
    return table;
}

static foe_task_result absent_task(void* context, foe_node_call* call)
{
    (void)context, (void)call;
    return FOE_TASK_FAILED;
}

static bool absent_test(void* context, foe_node_call* call)
{
    (void)context, (void)call;
    return true;
}

static void absent_service(void* context, foe_node_call* call)
{
    (void)context, (void)call;
}

static void absent_exit(void* context, foe_node_call* call, foe_exit_reason reason)
{
    (void)context, (void)call, (void)reason;
}

static float absent_score(void* context, foe_node_call* call)
{
    (void)context, (void)call;
    return 1;
}

static foe_node_def read_node(wire_reader* in, arena* storage)
{
    foe_node_def node = {sizeof node, .enter = absent_task, .test = absent_test, .serve = absent_service,
                         .score = absent_score};
    node.name = read_text(in, storage);
    node.role = (foe_node_role)foe_wire_count(in, FOE_NODE_GATE);
    uint64_t hooks = foe_wire_number(in);
    node.update = hooks & HAS_UPDATE ? absent_task : NULL;
    node.wind_down = hooks & HAS_WIND_DOWN ? absent_test : NULL;
    node.exit = hooks & HAS_EXIT ? absent_exit : NULL;
    node.settings = read_table(in, storage, false);
    node.state = read_table(in, storage, true);
    return node;
}

static bool read_words(wire_reader in, foe_catalogue* self)
{
    while (in.left > 0) {
        wire_reader text = foe_wire_bytes(&in);
        if (!foe_names_add(&self->names, &self->memory, (const char*)text.next, text.left)) return false;
    }
    return !in.has_failed;
}

foe_status foe_catalogue_extract(wire_reader in, const foe_allocator* allocator, foe_catalogue** catalogue,
                                 foe_error* error)
{
    *catalogue = NULL;
    arena storage = {.allocator = *allocator};
    uint32_t count = foe_wire_count(&in, in.left / 4);
    foe_node_def* nodes = foe_arena_allocate(&storage, count, sizeof *nodes);
    for (uint32_t i = 0; i < count && !storage.failed; i++) nodes[i] = read_node(&in, &storage);
    wire_reader pack = foe_wire_bytes(&in);

    foe_catalogue_def def = {sizeof def,
                             "",
                             (const char*)pack.next,
                             pack.left,
                             .nodes = nodes,
                             .node_count = (int)count,
                             .allows_stand_ins = true,
                             .allocator = *allocator};
    foe_error cause = {FOE_BAD_DATA, "they are damaged"};
    if (!storage.failed && !in.has_failed && foe_is_pack(pack.next, pack.left) &&
        foe_catalogue_load(&def, catalogue, &cause) == FOE_OK) {
        if (read_words(in, *catalogue)) {
            (*catalogue)->absent_nodes = storage;
            return FOE_OK;
        }
        storage.failed = (*catalogue)->memory.failed;
        foe_catalogue_release(*catalogue);
        *catalogue = NULL;
    }
    bool ran_out = storage.failed || cause.status == FOE_OUT_OF_MEMORY;
    foe_arena_free(&storage);
    return ran_out ? foe_fail_memory(error)
                   : foe_fail(error, FOE_BAD_DATA, "the definitions in the file do not load: %s", cause.message);
}
