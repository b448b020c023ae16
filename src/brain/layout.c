// What can only be worked out once all the nodes are there: what each selector watches, and where memory lies.
#include "brain/compiler.h"
#include "brain/executor.h"

static size_t watch_count(const buffer* watches)
{
    return watches->size / sizeof(watch);
}

/// Adds the guards at and beneath `node` that abort lower priorities, each after the guards above it.
static void gather_watches(compiler* self, buffer* watches, const brain_node* selector, const brain_node* child,
                           const brain_node* node)
{
    size_t index = watch_count(watches);
    bool is_guard = node->kind == &foe_guard_node;
    if (is_guard && !foe_compiler_extend(self, watches, sizeof(watch))) return;

    watched_children watched = node->kind->watched;
    for (const brain_node* inner = node + 1; inner < next_sibling(node); inner = next_sibling(inner)) {
        if (watched == WATCHES_NO_CHILD || (watched == WATCHES_FIRST_CHILD && inner != node + 1)) break;
        gather_watches(self, watches, selector, child, inner);
    }
    if (!is_guard) return;

    size_t end = watch_count(watches);
    ((watch*)watches->bytes)[index] = (watch){.guard = (uint16_t)(node - selector),
                                              .child = (uint16_t)(child - selector),
                                              .end = (uint16_t)end,
                                              .condition = node->guard.condition,
                                              .ready_at = node->guard.ready_at,
                                              .aborts = node->guard.aborts_lower_priority};
    if (!node->guard.aborts_lower_priority && end == index + 1) watches->size -= sizeof(watch);
}

static void list_watches(compiler* self, brain_node* selector)
{
    buffer watches = {.allocator = self->memory->allocator};
    // The last child has nothing of lower priority to abort.
    for (const brain_node* child = selector + 1; next_sibling(child) < next_sibling(selector);) {
        gather_watches(self, &watches, selector, child, child);
        child = next_sibling(child);
    }
    selector->selector.watches = foe_compiler_keep(self, watches.bytes, watches.size);
    selector->selector.watch_count = (int)watch_count(&watches);
    foe_buffer_free(&watches);
}

static uint64_t aligned(uint64_t offset, uint64_t alignment)
{
    return (offset + alignment - 1) / alignment * alignment;
}

/// Places the node at or after `offset`, and its children after it. Those that never run together share their bytes,
/// so an agent pays for the costliest branch and not for the whole tree. Returns the end of it all.
static uint64_t place_node(brain_node* node, uint64_t offset)
{
    const node_kind* kind = node->kind;
    uint64_t size = (uint64_t)kind->memory_size + (kind->extra_memory ? kind->extra_memory(node) : 0);
    if (size > 0) offset = aligned(offset, kind->memory_alignment);
    node->memory = (uint16_t)offset;
    node->memory_size = (uint16_t)size;

    uint64_t end = offset + size;
    for (brain_node* child = node + 1; child < next_sibling(node); child += child->span) {
        // A machine ticks the parts of its states itself.
        child->to_parent = (uint16_t)(child - node + (kind == &foe_state_node ? node->to_parent : 0));
        uint64_t child_end = place_node(child, kind->children_run_together ? end : offset + size);
        if (child_end > end) end = child_end;
    }
    return end;
}

void foe_layout_nodes(compiler* self, brain* program)
{
    brain_node* nodes = (brain_node*)self->nodes.bytes;
    program->bookmarks = (uint32_t)self->lasting.size;
    for (int i = 0; i < emitted_count(self); i++) {
        if (nodes[i].kind == &foe_selector_node) list_watches(self, &nodes[i]);
        if (nodes[i].kind == &foe_machine_node) {
            nodes[i].machine.bookmark = (uint16_t)foe_compiler_reserve(self, &self->lasting, sizeof(uint16_t));
        }
    }
    uint64_t size = aligned(place_node(nodes, self->lasting.size), 8);
    if (size > MOST_MEMORY) foe_compiler_refuse_size(self, MOST_MEMORY, "bytes of memory for each agent");
    program->lasting_size = (uint32_t)self->lasting.size;
    program->memory_size = (uint32_t)size;
}
