// What is written beside a node. Each decorator becomes a node of its own, above the one that it decorates.
#include "brain/compiler.h"
#include "brain/executor.h"
#include "brain/syntax.h"

#define QUANTITY(record, type, member, kind) foe_settings_quantity(record, offsetof(type, member), FOE_FIELD_##kind)

static bool is_written(const foe_data* data, const char* key)
{
    return !is_absent(entry_of(data, key));
}

static void read_cooldown(compiler* self, const key_scope* scope, const foe_data* data, guard_details* guard)
{
    leaf_call record = foe_settings_read(self, scope, &foe_cooldown_table, data, data->place, BIND_NUMBERS);
    const written_cooldown* written = record.settings;
    if (!written) return;

    const int32_t* endings = written->after.items;
    for (int i = 0; i < written->after.count; i++) guard->cooldown_after |= (uint8_t)(1U << endings[i]);
    guard->cooldown = QUANTITY(&record, written_cooldown, time, FLOAT);
    guard->ready_at = (uint16_t)foe_compiler_reserve(self, &self->lasting, sizeof(micros));
}

static void emit_guard(compiler* self, node_context* context, const foe_data* data, const written_decorators* written)
{
    // An `if` with nothing after it is a fault, which the condition's compiler reports.
    const foe_data* condition = entry_of(data, "if");
    if (!condition && is_absent(written->cooldown)) {
        if (written->abort == ABORT_NONE) return;
        REPORT(self, BAD_NODE, entry_of(data, "abort")->place,
               "`abort` has nothing to watch; write an `if` or a `cooldown` beside it");
        return;
    }

    guard_details guard = {
        .condition = ANSWER_TRUE,
        .aborts_self = written->abort == ABORT_SELF || written->abort == ABORT_BOTH,
        .aborts_lower_priority = written->abort == ABORT_LOWER_PRIORITY || written->abort == ABORT_BOTH,
    };
    node_source source = {.place = data->place, .name = written->name};
    if (condition) guard.condition = foe_condition_compile(self, context->scope, condition, &source.condition);
    if (source.condition && !written->name) {
        context->reason = foe_loader_name(self->loader, source.condition, data->place);
    }
    if (!is_absent(written->cooldown)) read_cooldown(self, context->scope, written->cooldown, &guard);
    foe_nodes_emit(self, context, (brain_node){.kind = &foe_guard_node, .guard = guard}, source);
}

static void emit_service(compiler* self, node_context* context, const foe_data* data)
{
    data_entry entry;
    const node_type* type = foe_settings_find_leaf(self, data, NODE_SERVICE, &foe_service_table, &entry);
    foe_data timing = foe_settings_select(self, &foe_service_table, data);
    leaf_call record = foe_settings_read(self, context->scope, &foe_service_table, &timing, data->place, BIND_NUMBERS);
    brain_node node = {.kind = &foe_service_node};
    if (type) node.service.call = foe_settings_read_leaf(self, context->scope, type, entry.value, entry.key_place);
    node.service.every = QUANTITY(&record, written_service, every, FLOAT);
    node.service.jitter = QUANTITY(&record, written_service, jitter, FLOAT);
    foe_nodes_emit(self, context, node, (node_source){.place = data->place});
}

/// Emits `node` if its kind's name is written in `data`.
static void emit_if_written(compiler* self, node_context* context, const foe_data* data, brain_node node)
{
    const foe_data* value = entry_of(data, node.kind->name);
    if (!is_absent(value)) foe_nodes_emit(self, context, node, (node_source){.place = value->place});
}

void foe_decorators_read_state(compiler* self, node_context* context, const char* state, foe_file_place place)
{
    if (state[0] == '$') {
        REPORT(self, BAD_SETTING, place, "`state` cannot come from a key; write its value");
        return;
    }
    context->state = foe_loader_name(self->loader, state, place);
    if (self->vocabulary->check_state) self->vocabulary->check_state(self->loader, state, place);
}

static void read_worth(compiler* self, const node_context* context, const foe_data* data, const leaf_call* record)
{
    if (context->option) {
        context->option->weight = QUANTITY(record, written_decorators, weight, FLOAT);
    } else if (is_written(data, "weight")) {
        REPORT(self, BAD_NODE, entry_of(data, "weight")->place,
               "only a child of `random` or `utility` has a `weight`; to run a node only sometimes, write `chance`");
    }
    if (context->option && context->is_scored) {
        foe_scorers_compile(self, context->scope, entry_of(data, "scorers"), context->option);
    } else if (is_written(data, "scorers")) {
        REPORT(self, BAD_NODE, entry_of(data, "scorers")->place,
               "only a child of `utility` has `scorers`; put this node and its rivals under one");
    }
}

const char* foe_decorators_compile(compiler* self, node_context* context, const foe_data* data)
{
    const node_context given = *context;
    context->option = NULL;
    foe_data selected = foe_settings_select(self, &foe_decorators_table, data);
    if (selected.count == 0) return NULL;
    leaf_call record =
        foe_settings_read(self, context->scope, &foe_decorators_table, &selected, data->place, BIND_NUMBERS);
    const written_decorators* written = record.settings;
    if (!written) return NULL;

    read_worth(self, &given, data, &record);
    if (written->name) context->reason = foe_loader_name(self->loader, written->name, entry_of(data, "name")->place);
    if (written->state) foe_decorators_read_state(self, context, written->state, entry_of(data, "state")->place);

        // This is the order in which they wrap, outermost first.
#define WITH_AMOUNT(member, number)                                                                                    \
    (brain_node){.kind = &foe_##member##_node, .amount = QUANTITY(&record, written_decorators, member, number)}
    emit_guard(self, context, data, written);
    emit_if_written(self, context, data, WITH_AMOUNT(chance, FLOAT));
    for (int i = 0; i < item_count(written->services) && !self->has_given_up; i++) {
        emit_service(self, context, item_at(written->services, i));
    }
    emit_if_written(self, context, data,
                    (brain_node){.kind = &foe_force_node, .forces_success = written->force == FORCE_SUCCESS});
    if (written->invert) emit_if_written(self, context, data, (brain_node){.kind = &foe_invert_node});
    emit_if_written(self, context, data, WITH_AMOUNT(time_limit, FLOAT));
    emit_if_written(self, context, data, WITH_AMOUNT(repeat, INT));
    emit_if_written(self, context, data, WITH_AMOUNT(retry, INT));
    return written->name;
}
