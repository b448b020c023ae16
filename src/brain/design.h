// Finding, in a brain that has compiled, what would show only as an enemy that stands still.
//
// Every answer errs towards "it might", so that a warning is never a false alarm.
#pragma once

#include "brain/compiler.h"

/// False only if the condition cannot give that answer, whatever the keys hold.
bool foe_condition_can_be(const brain* program, test_target condition, bool answer);

/// False only if the conditions cannot all hold.
bool foe_conditions_can_all_hold(const brain* program, const test_target* conditions, int count);

/// True only if `conclusion` holds whenever `given` does. With `keys_may_change`, a task may run between the two.
bool foe_condition_implies(const brain* program, test_target given, test_target conclusion, bool keys_may_change);

/// True only if the condition is false whenever no event is being handled.
bool foe_condition_needs_event(const brain* program, test_target condition);

/// True if the condition reads a fact or an event, which can change whatever the brain does.
bool foe_condition_reads_news(const brain* program, test_target condition);

/// A set of ways to end: a bit for ENDING_SUCCESS, and one for ENDING_FAILURE.
typedef uint8_t ending_set;
enum { MAY_SUCCEED = 1U << ENDING_SUCCESS, MAY_FAIL = 1U << ENDING_FAILURE };

/// What may happen at one node.
typedef struct prospect {
    ending_set endings; ///< If it is empty, the node runs until it is aborted.
    /// For a state: its machine can get there, and the ways on from it have been followed.
    bool is_reachable, is_explored;
} prospect;

/// Fills in one for each node.
void foe_prospects_find(const brain* program, prospect* prospects);

/// `endings` are those of the body of the state that it would leave.
bool foe_transition_can_be_taken(const brain* program, const transition* candidate, ending_set endings);

static inline bool is_always_zero(quantity amount)
{
    return !amount.bound && amount.constant == 0;
}

/// The option's score if that is always the same, or else a negative number.
float foe_option_fixed_score(const option* worth);

/// Reports each fault as a warning.
void foe_design_check(compiler* self, const brain* program);
