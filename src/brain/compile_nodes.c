// Walking a brain's nodes: finding what each one is, and emitting it and its children.
#include "brain/compiler.h"
#include "brain/executor.h"
#include "brain/own_types.h"
#include "brain/syntax.h"

bool foe_nodes_descend(compiler* self, node_context* context)
{
    if (++context->depth > MOST_DEPTH) foe_compiler_refuse_size(self, MOST_DEPTH, "levels of nodes and decorators");
    return !self->has_given_up;
}

bool foe_nodes_emit(compiler* self, node_context* context, brain_node node, node_source source)
{
    if (emitted_count(self) == MOST_NODES) foe_compiler_refuse_size(self, MOST_NODES, "nodes and decorators");
    if (!foe_nodes_descend(self, context)) return false;

    brain_node* added = foe_compiler_extend(self, &self->nodes, sizeof node);
    node_source* added_source = foe_compiler_extend(self, &self->sources, sizeof source);
    if (!added || !added_source) return false;
    *added = node;
    added->state = context->state;
    added->reason = context->reason;
    *added_source = source;
    return true;
}

void foe_nodes_emit_placeholder(compiler* self, node_context context)
{
    foe_nodes_emit(self, &context, (brain_node){.kind = &foe_task_node, .task.type = &foe_fail_task}, (node_source){0});
}

static void compile_task(compiler* self, node_context context, const data_entry* body, node_source source)
{
    const node_type* type = foe_compiler_find_type(self, body->key, NODE_TASK);
    if (context.state == 0 && type->state) context.state = foe_loader_name(self->loader, type->state, source.place);
    if (context.reason == 0) context.reason = foe_loader_name(self->loader, type->name, source.place);
    leaf_call call = foe_settings_read_leaf(self, context.scope, type, body->value, body->key_place);
    foe_nodes_emit(self, &context, (brain_node){.kind = &foe_task_node, .task = call}, source);
}

/// `options` is null, or has room for each child's.
static void compile_children(compiler* self, node_context context, const data_entry* body, option* options)
{
    const foe_data* list = body->value;
    if (!data_is(list, DATA_LIST) || list->count == 0) {
        REPORT(self, BAD_NODE, body->key_place, "`%s` needs a list of one or more nodes, each starting with `-`",
               body->key);
        return;
    }
    for (int i = 0; i < list->count && !self->has_given_up; i++) {
        if (options) {
            options[i].weight.constant = 1;
            context.option = &options[i];
        }
        foe_nodes_compile(self, context, list->entries[i].value, false);
    }
}

static void compile_selector(compiler* self, node_context context, const data_entry* body, node_source source)
{
    foe_nodes_emit(self, &context, (brain_node){.kind = &foe_selector_node}, source);
    compile_children(self, context, body, NULL);
}

static void compile_sequence(compiler* self, node_context context, const data_entry* body, node_source source)
{
    foe_nodes_emit(self, &context, (brain_node){.kind = &foe_sequence_node}, source);
    compile_children(self, context, body, NULL);
}

static void compile_choice(compiler* self, node_context context, const data_entry* body, node_source source,
                           brain_node node)
{
    node.choice.option_count = foe_data_count(body->value);
    option* options = foe_compiler_allocate(self, (size_t)node.choice.option_count, sizeof *options);
    node.choice.options = options;
    foe_nodes_emit(self, &context, node, source);
    context.is_scored = node.kind == &foe_utility_node;
    compile_children(self, context, body, options);
}

static void compile_random(compiler* self, node_context context, const data_entry* body, node_source source)
{
    compile_choice(self, context, body, source, (brain_node){.kind = &foe_random_node});
}

static void compile_utility(compiler* self, node_context context, const data_entry* body, node_source source)
{
    leaf_call record =
        foe_settings_read(self, context.scope, &foe_utility_table, body->value, body->key_place, BIND_NUMBERS);
    const written_utility* written = record.settings;
    if (!written || !written->options) {
        self->is_faulty = true;
        foe_nodes_emit_placeholder(self, context);
        return;
    }

    brain_node node = {.kind = &foe_utility_node};
    node.choice.margin = foe_settings_quantity(&record, offsetof(written_utility, margin), FOE_FIELD_FLOAT);
    node.choice.every = foe_settings_quantity(&record, offsetof(written_utility, every), FOE_FIELD_FLOAT);
    compile_choice(self, context, &(data_entry){body->key, body->key_place, written->options}, source, node);
}

static void compile_parallel(compiler* self, node_context context, const data_entry* body, node_source source)
{
    if (body->value->kind != DATA_MAP) {
        REPORT(self, BAD_NODE, body->key_place, "`parallel` needs a map with a `main` node and a `background` node");
        foe_nodes_emit_placeholder(self, context);
        return;
    }
    const written_parallel* written =
        foe_settings_read(self, context.scope, &foe_parallel_table, body->value, body->key_place, BIND_NUMBERS)
            .settings;
    if (!written) return;

    brain_node node = {.kind = &foe_parallel_node, .waits_for_background = written->finish == FINISH_WAIT};
    foe_nodes_emit(self, &context, node, source);
    if (!written->main || !written->background) self->is_faulty = true;
    if (written->main) foe_nodes_compile(self, context, written->main, false);
    if (written->background) foe_nodes_compile(self, context, written->background, false);
}

typedef void body_compiler(compiler* self, node_context context, const data_entry* body, node_source source);

/// Null if `key` is nothing that a node can be.
static body_compiler* find_body_compiler(const compiler* self, const char* key)
{
    static const struct {
        const char* key;
        body_compiler* compile;
    } bodies[] = {
        {"selector", compile_selector}, {"sequence", compile_sequence},   {"random", compile_random},
        {"parallel", compile_parallel}, {"subtree", foe_subtree_compile}, {"machine", foe_machine_compile},
        {"utility", compile_utility},
    };
    for (size_t i = 0; i < COUNT_OF(bodies); i++) {
        if (strcmp(bodies[i].key, key) == 0) return bodies[i].compile;
    }
    return foe_compiler_find_type(self, key, NODE_TASK) ? compile_task : NULL;
}

static void suggest_fields(compiler* self, const foe_table* table)
{
    for (int i = 0; i < table->field_count; i++) foe_compiler_suggest(self, table->fields[i].name);
}

static void report_unknown_key(compiler* self, const data_entry* entry, bool is_root)
{
    if (foe_compiler_report_wrong_role(self, entry->key, NODE_TASK, entry->key_place)) return;
    if (foe_settings_field(&foe_brain_table, entry->key)) {
        REPORT(self, BAD_NODE, entry->key_place, "`%s` belongs at the top of a brain; move it there", entry->key);
        return;
    }
    suggest_fields(self, &foe_body_table);
    suggest_fields(self, &foe_decorators_table);
    if (is_root) suggest_fields(self, &foe_brain_table);
    foe_compiler_suggest_types(self, NODE_TASK);
    foe_compiler_report_unknown(self, DIAGNOSTIC_UNKNOWN_KEY, entry->key_place, "task or key", entry->key);
}

static void compile_named_task(compiler* self, node_context context, const foe_data* data)
{
    if (foe_compiler_find_type(self, data->text, NODE_TASK)) {
        data_entry body = {.key = data->text, .key_place = data->place};
        compile_task(self, context, &body, (node_source){.place = data->place});
        return;
    }

    foe_nodes_emit_placeholder(self, context);
    if (foe_compiler_report_wrong_role(self, data->text, NODE_TASK, data->place)) return;
    for (int i = 0; i < self->library->count; i++) {
        if (strcmp(self->library->keys[i], data->text) != 0) continue;
        REPORT(self, BAD_NODE, data->place, "`%s` is a brain, not a task; write `subtree: %s`", data->text, data->text);
        return;
    }
    foe_compiler_suggest_types(self, NODE_TASK);
    foe_compiler_report_unknown(self, DIAGNOSTIC_UNKNOWN_NAME, data->place, "task", data->text);
}

/// Compiles the one entry of the map that says what the node is. Any more are compiled too, for their faults.
static void compile_body(compiler* self, node_context context, const foe_data* data, node_source source, bool is_root)
{
    const char* first = NULL;
    bool has_unknown_key = false;
    for (int i = 0; data->kind == DATA_MAP && i < data->count && !self->has_given_up; i++) {
        const data_entry* entry = &data->entries[i];
        if (foe_settings_field(&foe_decorators_table, entry->key)) continue;
        if (is_root && foe_settings_field(&foe_brain_table, entry->key)) continue;

        body_compiler* compile = find_body_compiler(self, entry->key);
        if (!compile) {
            has_unknown_key = true;
            report_unknown_key(self, entry, is_root);
            continue;
        }
        if (first) {
            REPORT(self, BAD_NODE, entry->key_place,
                   "a node cannot be both `%s` and `%s`; start a new one with `-`, or put both in a `sequence`", first,
                   entry->key);
        } else {
            first = entry->key;
        }
        compile(self, context, entry, source);
    }
    if (first || self->has_given_up) return;

    foe_nodes_emit_placeholder(self, context);
    if (has_unknown_key) return;
    REPORT(self, BAD_NODE, data->place,
           "%s; write a task, `selector`, `sequence`, `random`, `parallel`, `machine`, `utility` or `subtree`",
           data->kind == DATA_LIST ? "a list is not a node" : "this node does nothing");
}

void foe_nodes_compile(compiler* self, node_context context, const foe_data* data, bool is_root)
{
    if (self->has_given_up) return;
    int first = emitted_count(self);
    node_source source = {.place = data->place, .name = foe_decorators_compile(self, &context, data)};
    int body = emitted_count(self);
    if (data->kind == DATA_SCALAR) {
        compile_named_task(self, context, data);
    } else if (!foe_subtrees_replace(self, context, data, source)) {
        compile_body(self, context, data, source, is_root);
    }
    if (self->has_given_up) return;

    // The decorators end where the body does.
    brain_node* nodes = (brain_node*)self->nodes.bytes;
    for (int i = first; i <= body; i++) nodes[i].span = (uint16_t)(emitted_count(self) - i);
    ((node_source*)self->sources.bytes)[first].used_at = data->place;
}
