// Compiling a state machine: a node for it, one for each state, and one table of all its transitions.
#include "brain/compiler.h"
#include "brain/executor.h"
#include "brain/syntax.h"

#define PLACE_OF(self, value) foe_origin_place(foe_loader_origins((self)->loader), &(value), sizeof(value))

typedef struct machine_draft {
    compiler* compiler;
    const written_machine* written;
    int node; ///< The machine's index.
    transition* transitions;
    int transition_count;
    uint16_t* state_nodes; ///< For each state, counted from the machine.
} machine_draft;

static brain_node* node_at(const compiler* self, int index)
{
    return (brain_node*)self->nodes.bytes + index;
}

/// The state's index, or zero with the fault reported.
static int find_state(const machine_draft* draft, const char* name, foe_file_place place)
{
    const foe_map* states = &draft->written->states;
    for (int i = 0; i < states->count; i++) {
        if (strcmp(states->keys[i], name) == 0) return i;
    }
    for (int i = 0; i < states->count; i++) foe_compiler_suggest(draft->compiler, states->keys[i]);
    foe_compiler_report_unknown(draft->compiler, DIAGNOSTIC_UNKNOWN_NAME, place, "state", name);
    return 0;
}

/// Until the states have been emitted, `to` is a state's index.
static void read_destination(const machine_draft* draft, const written_transition* written, transition* result)
{
    compiler* self = draft->compiler;
    if (written->to && written->end) {
        REPORT(self, BAD_NODE, result->place, "a transition cannot have both `to` and `end`; keep one");
    } else if (written->end) {
        bool succeeds = *written->end == FORCE_SUCCESS;
        result->to = succeeds ? TO_SUCCESS : TO_FAILURE;
        result->to_name = foe_loader_name(self->loader, succeeds ? "success" : "failure", result->place);
    } else if (written->to) {
        int index = find_state(draft, written->to, PLACE_OF(self, written->to));
        result->to = (uint16_t)index;
        result->to_name = draft->written->states.names[index];
    } else if (foe_checker_is_sound(self->loader, written, sizeof *written)) {
        REPORT(self, BAD_NODE, result->place, "this transition leads nowhere; write `to: a_state` or `end: success`");
    }
}

static transition compile_transition(const machine_draft* draft, const key_scope* scope,
                                     const written_transition* written)
{
    static const struct {
        uint8_t endings;
        const char* reason;
    } awaited[] = {
        [AFTER_SUCCESS] = {1U << ENDING_SUCCESS, "succeeded"},
        [AFTER_FAILURE] = {1U << ENDING_FAILURE, "failed"},
        [AFTER_ANY] = {1U << ENDING_SUCCESS | 1U << ENDING_FAILURE, "finished"},
    };
    compiler* self = draft->compiler;
    transition result = {.event = written->on, .condition = ANSWER_TRUE, .place = PLACE_OF(self, *written)};
    read_destination(draft, written, &result);
    if (written->on != 0) foe_compiler_listen(self, written->on, result.place);
    if (written->on != 0 && written->after) {
        REPORT(self, BAD_NODE, result.place, "a transition cannot wait for both `on` and `after`; write two");
    }

    const char* reason = "at once";
    if (written->after) {
        result.after = awaited[*written->after].endings;
        reason = awaited[*written->after].reason;
    }
    if (written->condition) result.condition = foe_condition_compile(self, scope, written->condition, &reason);
    if (written->name) reason = written->name;
    if (reason) result.reason = foe_loader_name(self->loader, reason, result.place);
    if (written->on != 0 && !written->name) result.reason = written->on;
    return result;
}

static void compile_transitions(machine_draft* draft, const key_scope* scope, foe_list list)
{
    for (int i = 0; i < list.count && !draft->compiler->has_given_up; i++) {
        transition compiled = compile_transition(draft, scope, (const written_transition*)list.items + i);
        draft->transitions[draft->transition_count++] = compiled;
    }
}

static void compile_actions(compiler* self, node_context context, const foe_data* list)
{
    self->action_depth++;
    for (int i = 0; i < item_count(list); i++) foe_nodes_compile(self, context, item_at(list, i), false);
    self->action_depth--;
}

static void compile_state(machine_draft* draft, node_context context, int index, foe_file_place place)
{
    compiler* self = draft->compiler;
    const foe_map* states = &draft->written->states;
    const written_state* written = (const written_state*)states->items + index;
    context.reason = foe_loader_name(self->loader, states->keys[index], place);
    if (written->state) foe_decorators_read_state(self, &context, written->state, PLACE_OF(self, written->state));

    int first = emitted_count(self);
    state_details details = {.name = states->names[index],
                             .first_transition = draft->transition_count,
                             .transition_count = written->transitions.count};
    node_source source = {.place = place, .name = foe_names_text(self->vocabulary->names, details.name)};
    if (!foe_nodes_emit(self, &context, (brain_node){.kind = &foe_state_node}, source)) return;
    compile_transitions(draft, context.scope, written->transitions);
    compile_actions(self, context, written->enter);
    details.body = (uint16_t)(emitted_count(self) - first);
    if (!is_absent(written->body)) foe_nodes_compile(self, context, written->body, false);
    details.exits = (uint16_t)(emitted_count(self) - first);
    compile_actions(self, context, written->exit);

    node_at(self, first)->machine_state = details;
    node_at(self, first)->span = (uint16_t)(emitted_count(self) - first);
    draft->state_nodes[index] = (uint16_t)(first - draft->node);
}

/// False if the compiler has given up.
static bool make_room(machine_draft* draft)
{
    compiler* self = draft->compiler;
    const foe_map* states = &draft->written->states;
    int count = draft->written->transitions.count;
    for (int i = 0; i < states->count; i++) count += ((const written_state*)states->items)[i].transitions.count;
    self->transition_count += count;
    if (self->transition_count > MOST_TRANSITIONS) foe_compiler_refuse_size(self, MOST_TRANSITIONS, "transitions");
    draft->transitions = foe_compiler_allocate(self, (size_t)count, sizeof *draft->transitions);
    draft->state_nodes = foe_compiler_scratch(self, (size_t)states->count, sizeof *draft->state_nodes);
    return !self->has_given_up;
}

/// Null, with the fault reported, unless it has states.
static const written_machine* read_machine(compiler* self, const data_entry* body)
{
    const foe_data* states = entry_of(body->value, "states");
    written_machine* written = foe_compiler_allocate(self, 1, sizeof *written);
    if (!written) return NULL;
    int errors_before = foe_loader_error_count(self->loader);
    if (body->value->kind == DATA_MAP) foe_loader_decode(self->loader, &foe_machine_table, body->value, written);
    if (self->memory->failed) return NULL;
    if (written->states.count > 0) return written;

    if (foe_loader_error_count(self->loader) == errors_before) {
        REPORT(self, BAD_NODE, states ? states->place : body->key_place,
               "`machine` needs one or more `states`, as in {states: {idle: {do: wait}}}");
    }
    return NULL;
}

void foe_machine_compile(compiler* self, node_context context, const data_entry* body, node_source source)
{
    const written_machine* written = read_machine(self, body);
    if (!written) {
        self->is_faulty = true;
        foe_nodes_emit_placeholder(self, context);
        return;
    }
    machine_draft draft = {.compiler = self, .written = written, .node = emitted_count(self)};
    if (!make_room(&draft) || !foe_nodes_emit(self, &context, (brain_node){.kind = &foe_machine_node}, source)) return;

    int initial = written->initial ? find_state(&draft, written->initial, PLACE_OF(self, written->initial)) : 0;
    compile_transitions(&draft, context.scope, written->transitions);
    const foe_data* states = entry_of(body->value, "states");
    for (int i = 0; i < written->states.count && !self->has_given_up; i++) {
        const char* key = written->states.keys[i];
        compile_state(&draft, context, i, states->entries[foe_data_index(states, key, strlen(key))].key_place);
    }
    if (self->has_given_up) return;

    for (int i = 0; i < draft.transition_count; i++) {
        uint16_t* to = &draft.transitions[i].to;
        if (*to < TO_SUCCESS) *to = draft.state_nodes[*to];
    }
    node_at(self, draft.node)->machine = (machine_details){.transitions = draft.transitions,
                                                           .shared_count = written->transitions.count,
                                                           .initial = draft.state_nodes[initial]};
}
