// Walking a brain's nodes: finding what each one is, and emitting it and its children.
#include "brain/compiler.h"
#include "brain/executor.h"
#include "brain/own_types.h"
#include "brain/syntax.h"

#include <stdio.h>

static void compile_node(compiler* self, node_context context, const foe_data* data, bool is_root);

static bool descend(compiler* self, node_context* context)
{
    if (++context->depth > MOST_DEPTH) foe_compiler_refuse_size(self, MOST_DEPTH, "levels of nodes and decorators");
    return !self->has_given_up;
}

bool foe_nodes_emit(compiler* self, node_context* context, brain_node node, node_source source)
{
    if (emitted_count(self) == MOST_NODES) foe_compiler_refuse_size(self, MOST_NODES, "nodes and decorators");
    if (!descend(self, context)) return false;

    brain_node* added = foe_compiler_extend(self, &self->nodes, sizeof node);
    node_source* added_source = foe_compiler_extend(self, &self->sources, sizeof source);
    if (!added || !added_source) return false;
    *added = node;
    added->state = context->state;
    added->reason = context->reason;
    *added_source = source;
    return true;
}

/// Stands in for a node that is wrong, so that faults count against the limit on nodes too.
static void emit_placeholder(compiler* self, node_context context)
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

static int count_children(compiler* self, const data_entry* body)
{
    if (body->value->kind == DATA_LIST && body->value->count > 0) return body->value->count;
    REPORT(self, BAD_NODE, body->key_place, "`%s` needs a list of one or more nodes, each starting with `-`",
           body->key);
    return 0;
}

/// `weights` is null, or has room for each child's.
static void compile_children(compiler* self, node_context context, const data_entry* body, quantity* weights)
{
    for (int i = 0, count = count_children(self, body); i < count && !self->has_given_up; i++) {
        if (weights) {
            weights[i].constant = 1;
            context.weight = &weights[i];
        }
        compile_node(self, context, body->value->entries[i].value, false);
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

static void compile_random(compiler* self, node_context context, const data_entry* body, node_source source)
{
    int count = body->value->count;
    quantity* weights = foe_compiler_allocate(self, (size_t)count, sizeof *weights);
    foe_nodes_emit(self, &context, (brain_node){.kind = &foe_random_node, .random = {weights, count}}, source);
    compile_children(self, context, body, weights);
}

static void compile_parallel(compiler* self, node_context context, const data_entry* body, node_source source)
{
    if (body->value->kind != DATA_MAP) {
        REPORT(self, BAD_NODE, body->key_place, "`parallel` needs a map with a `main` node and a `background` node");
        emit_placeholder(self, context);
        return;
    }
    const written_parallel* written =
        foe_settings_read(self, context.scope, &foe_parallel_table, body->value, body->key_place, BIND_NUMBERS)
            .settings;
    if (!written) return;

    brain_node node = {.kind = &foe_parallel_node, .waits_for_background = written->finish == FINISH_WAIT};
    foe_nodes_emit(self, &context, node, source);
    if (!written->main || !written->background) self->is_faulty = true;
    if (written->main) compile_node(self, context, written->main, false);
    if (written->background) compile_node(self, context, written->background, false);
}

/// Reports a cycle if the brain at `index` is one of those being inlined.
static bool is_cycle(compiler* self, const key_scope* scope, int index, foe_place place)
{
    const key_scope* first = scope;
    while (first && first->brain_index != index) first = first->caller;
    if (!first) return false;

    char chain[256] = "";
    for (; scope != first; scope = scope->caller) {
        size_t length = strlen(chain);
        snprintf(chain + length, sizeof chain - length, "%s `%s`", length == 0 ? ", through" : " from",
                 self->library->keys[scope->brain_index]);
    }
    REPORT(self, CYCLE, place, "the brain `%s` contains itself%s; to run it again, use `repeat`",
           self->library->keys[index], chain);
    return true;
}

/// The brain's index in the library, or -1 with the fault reported.
static int find_subtree(compiler* self, const key_scope* scope, const char* name, foe_place place)
{
    const brain_library* library = self->library;
    for (int i = 0; i < library->count; i++) {
        if (strcmp(library->keys[i], name) == 0) return is_cycle(self, scope, i, place) ? -1 : i;
    }
    for (int i = 0; i < library->count; i++) foe_compiler_suggest(self, library->keys[i]);
    foe_compiler_report_unknown(self, DIAGNOSTIC_UNKNOWN_NAME, place, "brain", name);
    return -1;
}

static void compile_subtree(compiler* self, node_context context, const data_entry* body, node_source source)
{
    const written_subtree* written =
        foe_settings_read(self, context.scope, &foe_subtree_table, body->value, body->key_place, BIND_NUMBERS).settings;
    const foe_data* name = entry_of(body->value, "brain") ? entry_of(body->value, "brain") : body->value;
    int index = written && written->brain ? find_subtree(self, context.scope, written->brain, name->place) : -1;
    if (index < 0) {
        self->is_faulty = true;
        emit_placeholder(self, context);
        return;
    }

    int root = emitted_count(self);
    self->subtree_count++;
    if (descend(self, &context)) foe_nodes_compile_brain(self, context, index, written->keys);
    // The subtree has no node of its own to carry a label.
    node_source* sources = (node_source*)self->sources.bytes;
    if (!self->has_given_up && !sources[root].name) sources[root].name = source.name;
}

typedef void body_compiler(compiler* self, node_context context, const data_entry* body, node_source source);

/// Null if `key` is nothing that a node can be.
static body_compiler* find_body_compiler(const compiler* self, const char* key)
{
    static const struct {
        const char* key;
        body_compiler* compile;
    } bodies[] = {
        {"selector", compile_selector}, {"sequence", compile_sequence}, {"random", compile_random},
        {"parallel", compile_parallel}, {"subtree", compile_subtree},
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

    emit_placeholder(self, context);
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

    emit_placeholder(self, context);
    if (has_unknown_key) return;
    REPORT(self, BAD_NODE, data->place, "%s; write a task, `selector`, `sequence`, `random`, `parallel` or `subtree`",
           data->kind == DATA_LIST ? "a list is not a node" : "this node does nothing");
}

static void compile_node(compiler* self, node_context context, const foe_data* data, bool is_root)
{
    if (self->has_given_up) return;
    int first = emitted_count(self);
    node_source source = {.place = data->place, .name = foe_decorators_compile(self, &context, data)};
    int body = emitted_count(self);
    if (data->kind == DATA_SCALAR) {
        compile_named_task(self, context, data);
    } else {
        compile_body(self, context, data, source, is_root);
    }
    if (self->has_given_up) return;

    // The decorators end where the body does.
    brain_node* nodes = (brain_node*)self->nodes.bytes;
    for (int i = first; i <= body; i++) nodes[i].span = (uint16_t)(emitted_count(self) - i);
}

void foe_nodes_compile_brain(compiler* self, node_context context, int index, const foe_data* mapping)
{
    const foe_data* data = ((const foe_data* const*)self->library->items)[index];
    key_scope scope = {.caller = context.scope, .brain_index = index};
    context.scope = &scope;
    foe_keys_declare(self, &scope, entry_of(data, "keys"), mapping);
    compile_node(self, context, data, true);
}
