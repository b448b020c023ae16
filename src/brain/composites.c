// The nodes that have several children. Each remembers a child by its distance from itself.
#include "brain/executor.h"

// A selector notes the answer of each watch as it passes over that child, and goes back to the child when a later
// answer changes from closed to open. Acting on the answer alone would let a branch that is open, but fails, abort the
// running one on every think.

typedef struct selector_memory {
    uint16_t child;
    uint16_t preferred; ///< The child to enter once the running one has stopped, or zero.
    bool was_open[];    ///< For each watch.
} selector_memory;

static const state_shape selector_memory_shape =
    SHAPE(selector_memory, SAVED(selector_memory, child), SAVED(selector_memory, preferred));

uint16_t foe_selector_answer_at(const brain_node* selector, int watch_index)
{
    return (uint16_t)(selector->memory + offsetof(selector_memory, was_open) + (size_t)watch_index);
}

/// `is_refused` spares asking a condition that has only just said no.
static inline bool watch_is_open(thinker* self, const watch* watched, bool is_refused)
{
    return !waits_for_cooldown(self, watched->ready_at) && !is_refused && condition_holds(self, watched->condition);
}

/// A closed watch closes those beneath it, which are not tested. Returns the next watch to test.
static int note_answer(selector_memory* memory, const watch* watches, int index, bool is_open)
{
    int end = is_open ? index + 1 : watches[index].end;
    for (int i = index; i < end; i++) memory->was_open[i] = is_open;
    return end;
}

static void look_for_better_child(thinker* self, const brain_node* node, selector_memory* memory)
{
    const watch* watches = node->selector.watches;
    int count = node->selector.watch_count;
    uint16_t limit = memory->preferred != 0 ? memory->preferred : memory->child;
    for (int index = 0; index < count && watches[index].child < limit;) {
        const watch* watched = &watches[index];
        bool is_open = watch_is_open(self, watched, false);
        if (is_open == memory->was_open[index]) {
            index = is_open ? index + 1 : watched->end;
            continue;
        }
        index = note_answer(memory, watches, index, is_open);
        if (is_open && watched->aborts) {
            memory->preferred = watched->child;
            return;
        }
    }
}

/// Notes the answers of the present child's watches, which lie at or after `index`. Returns where they end.
static int pass_over_child(thinker* self, const brain_node* node, selector_memory* memory, int index)
{
    const watch* watches = node->selector.watches;
    int count = node->selector.watch_count;
    const brain_node* refused = self->refused;
    while (index < count && watches[index].child < memory->child) index++;
    while (index < count && watches[index].child == memory->child) {
        bool is_open = watch_is_open(self, &watches[index], node + watches[index].guard == refused);
        index = note_answer(memory, watches, index, is_open);
    }
    memory->child += node[memory->child].span;
    return index;
}

static outcome tick_selector(thinker* self, const brain_node* node, bool entering)
{
    selector_memory* memory = memory_of(self, node);
    if (entering) {
        memory->child = 1;
    } else if (!is_fetching_result(self)) {
        look_for_better_child(self, node, memory);
    }
    if (memory->preferred != 0) {
        if (!stop_node(self, node + memory->child, EXIT_ABORTED)) return OUTCOME_RUNNING;
        memory->child = memory->preferred;
        memory->preferred = 0;
        entering = true;
    }

    for (int next_watch = 0; memory->child < node->span; entering = true) {
        outcome result = tick_node(self, node + memory->child, entering);
        if (!is_failure(result)) return result;
        next_watch = pass_over_child(self, node, memory, next_watch);
    }
    return OUTCOME_FAILED;
}

static bool stop_selector(thinker* self, const brain_node* node, exit_reason reason)
{
    const selector_memory* memory = memory_of(self, node);
    return stop_node(self, node + memory->child, reason);
}

static uint32_t watch_memory(const brain_node* node)
{
    return (uint32_t)node->selector.watch_count;
}

static bool list_selected(const brain_node* node, const void* memory, const brain_node* running[2])
{
    const selector_memory* own = memory;
    running[0] = child_at(node, own->child);
    return running[0] && (own->preferred == 0 || child_at(node, own->preferred));
}

const node_kind foe_selector_node = {.name = "selector",
                                     .tick = tick_selector,
                                     .stop = stop_selector,
                                     .list_running = list_selected,
                                     NODE_MEMORY(selector_memory),
                                     .extra_memory = watch_memory,
                                     .watched = WATCHES_EVERY_CHILD};

typedef struct sequence_memory {
    uint16_t child;
} sequence_memory;

static const state_shape sequence_memory_shape = SHAPE(sequence_memory, SAVED(sequence_memory, child));

static outcome tick_sequence(thinker* self, const brain_node* node, bool entering)
{
    sequence_memory* memory = memory_of(self, node);
    if (entering) memory->child = 1;
    for (; memory->child < node->span; entering = true) {
        outcome result = tick_node(self, node + memory->child, entering);
        if (result != OUTCOME_SUCCEEDED) return is_failure(result) ? OUTCOME_FAILED : OUTCOME_RUNNING;
        memory->child += node[memory->child].span;
    }
    return OUTCOME_SUCCEEDED;
}

static bool stop_sequence(thinker* self, const brain_node* node, exit_reason reason)
{
    const sequence_memory* memory = memory_of(self, node);
    return stop_node(self, node + memory->child, reason);
}

/// For a node whose memory starts with its running child.
static bool list_child(const brain_node* node, const void* memory, const brain_node* running[2])
{
    running[0] = child_at(node, *(const uint16_t*)memory);
    return running[0] != NULL;
}

const node_kind foe_sequence_node = {.name = "sequence",
                                     .tick = tick_sequence,
                                     .stop = stop_sequence,
                                     .list_running = list_child,
                                     NODE_MEMORY(sequence_memory),
                                     .only_passes_ticks_on = true};

typedef struct random_memory {
    uint16_t child;
    bool was_drawn[]; ///< For each child.
} random_memory;

static const state_shape random_memory_shape = SHAPE(random_memory, SAVED(random_memory, child));

static float remaining_weight(const thinker* self, const brain_node* node, const random_memory* memory, int index)
{
    return memory->was_drawn[index] ? 0 : foe_quantity_read(self, node->choice.options[index].weight);
}

/// False if no child with any weight is left.
static bool draw_child(thinker* self, const brain_node* node, random_memory* memory)
{
    float total = 0;
    for (int i = 0; i < node->choice.option_count; i++) total += remaining_weight(self, node, memory, i);
    if (total <= 0) return false;

    // If rounding leaves some of the roll over, it goes to the last child with any weight.
    float roll = random_unit(self->run->dice) * total;
    int drawn = 0;
    const brain_node* child = node + 1;
    for (int i = 0; i < node->choice.option_count && roll >= 0; i++, child = next_sibling(child)) {
        float weight = remaining_weight(self, node, memory, i);
        if (weight <= 0) continue;
        drawn = i;
        memory->child = (uint16_t)(child - node);
        roll -= weight;
    }
    memory->was_drawn[drawn] = true;
    return true;
}

static outcome tick_random(thinker* self, const brain_node* node, bool entering)
{
    random_memory* memory = memory_of(self, node);
    for (; !entering || draw_child(self, node, memory); entering = true) {
        outcome result = tick_node(self, node + memory->child, entering);
        if (!is_failure(result)) return result;
    }
    return OUTCOME_FAILED;
}

static bool stop_random(thinker* self, const brain_node* node, exit_reason reason)
{
    const random_memory* memory = memory_of(self, node);
    return stop_node(self, node + memory->child, reason);
}

static uint32_t draw_memory(const brain_node* node)
{
    return (uint32_t)node->choice.option_count;
}

const node_kind foe_random_node = {.name = "random",
                                   .tick = tick_random,
                                   .stop = stop_random,
                                   .list_running = list_child,
                                   NODE_MEMORY(random_memory),
                                   .extra_memory = draw_memory,
                                   .watched = WATCHES_NO_CHILD,
                                   .only_passes_ticks_on = true};

typedef struct parallel_memory {
    bool main_has_ended, main_succeeded;
    bool background_is_running;
} parallel_memory;

static const state_shape parallel_memory_shape =
    SHAPE(parallel_memory, SAVED(parallel_memory, main_has_ended), SAVED(parallel_memory, main_succeeded),
          SAVED(parallel_memory, background_is_running));

static void tick_background(thinker* self, const brain_node* background, parallel_memory* memory)
{
    memory->background_is_running = tick_node(self, background, !memory->background_is_running) == OUTCOME_RUNNING;
}

static void stop_background(thinker* self, const brain_node* background, parallel_memory* memory, exit_reason reason)
{
    if (memory->background_is_running) memory->background_is_running = !stop_node(self, background, reason);
}

static outcome tick_parallel(thinker* self, const brain_node* node, bool entering)
{
    parallel_memory* memory = memory_of(self, node);
    const brain_node* background = next_sibling(node + 1);
    if (!memory->main_has_ended) {
        outcome result = tick_node(self, node + 1, entering);
        memory->main_has_ended = result != OUTCOME_RUNNING;
        memory->main_succeeded = result == OUTCOME_SUCCEEDED;
    }

    if (!memory->main_has_ended) {
        foe_name state = self->run->state;
        foe_name reason = self->run->reason;
        tick_background(self, background, memory);
        self->run->state = state;
        self->run->reason = reason;
        return OUTCOME_RUNNING;
    }

    if (!node->waits_for_background) {
        stop_background(self, background, memory, EXIT_ABORTED);
    } else if (memory->background_is_running) {
        tick_background(self, background, memory);
    }
    if (memory->background_is_running) return OUTCOME_RUNNING;
    return memory->main_succeeded ? OUTCOME_SUCCEEDED : OUTCOME_FAILED;
}

static bool stop_parallel(thinker* self, const brain_node* node, exit_reason reason)
{
    parallel_memory* memory = memory_of(self, node);
    stop_background(self, next_sibling(node + 1), memory, reason);
    if (!memory->main_has_ended) memory->main_has_ended = stop_node(self, node + 1, reason);
    return memory->main_has_ended && !memory->background_is_running;
}

static bool list_both(const brain_node* node, const void* memory, const brain_node* running[2])
{
    const parallel_memory* own = memory;
    running[0] = own->main_has_ended ? NULL : node + 1;
    running[1] = own->background_is_running ? next_sibling(node + 1) : NULL;
    return true;
}

const node_kind foe_parallel_node = {.name = "parallel",
                                     .tick = tick_parallel,
                                     .stop = stop_parallel,
                                     .list_running = list_both,
                                     NODE_MEMORY(parallel_memory),
                                     .children_run_together = true};
