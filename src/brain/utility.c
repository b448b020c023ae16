// Utility choice: running the child with the best score.
//
// Two things keep it from flickering. A rival must beat the running child by a margin. And a child that has failed is
// passed over until its score has been seen at zero, or else one that scores well, but fails, would abort the running
// child on every think.
#include "brain/executor.h"

typedef enum standing {
    STANDING_FRESH,
    STANDING_TRIED,  ///< It failed, and scores zero. It is fresh again at the next review.
    STANDING_BARRED, ///< It failed, and its score has not been zero since.
} standing;

typedef struct utility_memory {
    micros review_at;
    uint32_t entry;        ///< Tells this entry from the node's others.
    uint16_t child, index; ///< The running child, counted from this node, and its option.
    bool is_switching;
    uint8_t standings[]; ///< For each option.
} utility_memory;

static const state_shape utility_memory_shape =
    SHAPE(utility_memory, SAVED(utility_memory, review_at), SAVED(utility_memory, entry), SAVED(utility_memory, child),
          SAVED(utility_memory, index), SAVED(utility_memory, is_switching));

/// What is asked or run from now on is part of that option.
static const option* turn_to(thinker* self, const brain_node* node, int index)
{
    const utility_memory* memory = memory_of(self, node);
    uint64_t position = (uint64_t)(node - self->program->nodes) << 32 | (uint32_t)index;
    self->run->option_seed = hash_pair(memory->entry, position) | 1;
    return &node->choice.options[index];
}

static float score_of(thinker* self, const option* worth)
{
    float score = foe_quantity_read(self, worth->weight);
    for (int i = 0; i < worth->scorer_count && score > 0; i++) {
        score = scaled_score(score, foe_scorer_factor(self, &worth->scorers[i]));
    }
    return score;
}

/// Zero if the child's guard would not let it in.
static float score_to_enter(thinker* self, const brain_node* child, const option* worth)
{
    if (child->kind != &foe_guard_node) return score_of(self, worth);
    if (waits_for_cooldown(self, child->guard.ready_at)) return 0;
    return condition_holds(self, child->guard.condition) ? score_of(self, worth) : 0;
}

/// Makes the best fresh child the present one; of equals, the first. False if none scores.
static bool choose_child(thinker* self, const brain_node* node, utility_memory* memory)
{
    float best = 0;
    const brain_node* child = node + 1;
    for (int i = 0; i < node->choice.option_count; i++, child = next_sibling(child)) {
        if (memory->standings[i] != STANDING_FRESH) continue;
        float score = score_to_enter(self, child, turn_to(self, node, i));
        if (score <= best) continue;
        best = score;
        memory->child = (uint16_t)(child - node);
        memory->index = (uint16_t)i;
    }
    memory->review_at = self->run->now + from_seconds(foe_quantity_read(self, node->choice.every));
    return best > 0;
}

/// True if the running child should give way. Its guard is not asked, since that has its own say in aborts.
static bool review(thinker* self, const brain_node* node, utility_memory* memory)
{
    float best_rival = 0;
    const brain_node* child = node + 1;
    for (int i = 0; i < node->choice.option_count; i++, child = next_sibling(child)) {
        if (i == memory->index) continue;
        float score = score_to_enter(self, child, turn_to(self, node, i));
        if (score == 0 || memory->standings[i] == STANDING_TRIED) memory->standings[i] = STANDING_FRESH;
        if (memory->standings[i] == STANDING_FRESH) best_rival = max_float(best_rival, score);
    }
    memory->review_at = self->run->now + from_seconds(foe_quantity_read(self, node->choice.every));
    float own = score_of(self, turn_to(self, node, memory->index));
    return own == 0 || best_rival > own * (1 + foe_quantity_read(self, node->choice.margin));
}

static outcome run_best(thinker* self, const brain_node* node, bool entering)
{
    brain_run* run = self->run;
    utility_memory* memory = memory_of(self, node);
    if (!entering && !memory->is_switching && (run->now >= memory->review_at || event_on_offer(inbox_of(run)) != 0)) {
        memory->is_switching = review(self, node, memory);
    }
    if (memory->is_switching) {
        if (!stop_node(self, node + memory->child, EXIT_ABORTED)) return OUTCOME_RUNNING;
        memory->is_switching = false;
        entering = true;
    }

    for (; !entering || choose_child(self, node, memory); entering = true) {
        const brain_node* child = node + memory->child;
        const option* worth = turn_to(self, node, memory->index);
        outcome result = tick_node(self, child, entering);
        if (result == OUTCOME_RUNNING && memory->review_at > run->now) run_wake_at(run, memory->review_at);
        if (!is_failure(result)) return result;
        bool still_scores = score_to_enter(self, child, worth) > 0;
        memory->standings[memory->index] = still_scores ? STANDING_BARRED : STANDING_TRIED;
    }
    return OUTCOME_FAILED;
}

static outcome tick_utility(thinker* self, const brain_node* node, bool entering)
{
    brain_run* run = self->run;
    utility_memory* memory = memory_of(self, node);
    // Not drawn from the dice, so that a node with no random scorer changes no other roll.
    if (entering) memory->entry = (uint32_t)hash_pair((uint64_t)run->now, (uint64_t)self->entries);
    uint64_t outer = run->option_seed;
    outcome result = run_best(self, node, entering);
    run->option_seed = outer;
    return result;
}

static bool stop_utility(thinker* self, const brain_node* node, exit_reason reason)
{
    const utility_memory* memory = memory_of(self, node);
    return stop_node(self, node + memory->child, reason);
}

static uint32_t standings_memory(const brain_node* node)
{
    return (uint32_t)node->choice.option_count;
}

static bool list_best(const brain_node* node, const void* memory, const brain_node* running[2])
{
    const utility_memory* own = memory;
    running[0] = child_at(node, own->child);
    return running[0] && own->index < node->choice.option_count;
}

const node_kind foe_utility_node = {.name = "utility",
                                    .tick = tick_utility,
                                    .stop = stop_utility,
                                    .memory_size = offsetof(utility_memory, standings),
                                    .memory_alignment = 8,
                                    .shape = &utility_memory_shape,
                                    .extra_kind = SCALAR_U8,
                                    .list_running = list_best,
                                    .extra_memory = standings_memory,
                                    .watched = WATCHES_NO_CHILD};
