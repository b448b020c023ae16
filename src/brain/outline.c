#include "brain/outline.h"

#include "brain/executor.h"

typedef struct outliner {
    const brain* program;
    const uint8_t *memory, *answers;
    micros now;
    foe_node_info* rows;
    int count, capacity;
} outliner;

static void add_row(outliner* self, foe_node_info row)
{
    if (self->count < self->capacity) self->rows[self->count] = row;
    self->count++;
}

static const char* text_of(const outliner* self, foe_name name)
{
    return foe_names_text(self->program->names, name);
}

static void add_transitions(outliner* self, const transition* first, int count, int depth)
{
    for (int i = 0; i < count; i++) {
        add_row(self,
                (foe_node_info){"transition", text_of(self, first[i].to_name), text_of(self, first[i].reason),
                                first[i].place, depth, .answer = noted_answer(self->answers, first[i].condition)});
    }
}

static foe_node_info describe(const outliner* self, const brain_node* node, int depth, bool is_running)
{
    const node_source* source = &self->program->sources[node - self->program->nodes];
    const node_type* leaf = foe_node_leaf(node);
    foe_node_info row = {leaf ? leaf->name : node->kind->name,
                         source->name,
                         source->condition,
                         source->place,
                         depth,
                         .is_running = is_running};
    if (node->kind == &foe_state_node) row.label = text_of(self, node->machine_state.name);
    if (node->kind != &foe_guard_node) return row;
    row.answer = noted_answer(self->answers, node->guard.condition);
    micros ready_at = node->guard.ready_at ? *(const micros*)(const void*)(self->memory + node->guard.ready_at) : 0;
    row.cooldown_left = ready_at > self->now ? to_seconds(ready_at - self->now) : 0;
    return row;
}

/// `running` holds the nodes at or beneath this one that its parent, or its machine, is running.
static void add_node(outliner* self, const brain_node* node, const brain_node* machine, int depth,
                     const brain_node* const running[2])
{
    bool is_running = (running[0] && node == running[0]) || (running[1] && node == running[1]);
    add_row(self, describe(self, node, depth, is_running));

    const brain_node* beneath[2] = {NULL, NULL};
    if (node->kind == &foe_state_node) {
        const state_details* state = &node->machine_state;
        if (state->transition_count > 0)
            add_transitions(self, machine->machine.transitions + state->first_transition, state->transition_count,
                            depth + 1);
        beneath[0] = running[1];
    } else if (is_running) {
        foe_node_list_running(node, self->memory, beneath);
    }
    if (node->kind == &foe_machine_node)
        add_transitions(self, node->machine.transitions, node->machine.shared_count, depth + 1);
    for (const brain_node* child = node + 1; child < next_sibling(node); child = next_sibling(child))
        add_node(self, child, node, depth + 1, beneath);
}

static const brain_node* running_root(const brain* self, const uint8_t* memory)
{
    return ((const root_memory*)(const void*)memory)->status == ROOT_RUNNING ? self->nodes : NULL;
}

int foe_brain_outline(const brain* self, const uint8_t* memory, const uint8_t* answers, micros now, foe_node_info* rows,
                      int capacity)
{
    outliner listed = {self, memory, answers, now, rows, 0, rows ? capacity : 0};
    add_node(&listed, self->nodes, self->nodes, 0, (const brain_node*[]){running_root(self, memory), NULL});
    return listed.count;
}

const node_type* foe_brain_running_task(const brain* self, const uint8_t* memory)
{
    const brain_node* node = running_root(self, memory);
    while (node && node->kind != &foe_task_node) {
        const brain_node* beneath[2];
        foe_node_list_running(node, memory, beneath);
        node = beneath[0] && node->kind != &foe_machine_node ? beneath[0] : beneath[1];
    }
    return node ? node->task.type : NULL;
}

int foe_brain_key_names(const brain* self, bool built_in, foe_name* names, int capacity)
{
    const key_list* keys = built_in ? &self->built_in_keys : &self->keys;
    for (int i = 0; names && i < keys->count && i < capacity; i++) names[i] = keys->items[i].name;
    return keys->count;
}
