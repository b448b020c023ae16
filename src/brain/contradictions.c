// Whether a condition can give an answer at all. It follows each path through the jump table, and drops one on which
// two tests have said things that cannot both be so.
#include "brain/design.h"
#include "brain/own_types.h"
#include "brain/values.h"

#include <string.h>

/// Past either limit, the answer is that it might.
enum { LONGEST_PATH = 32, MOST_STEPS = 512 };

typedef struct finding {
    const condition_test* test;
    bool answer;
} finding;

/// A condition, and the answer that it is to give.
typedef struct demand {
    test_target condition;
    bool answer;
} demand;

enum { MOST_DEMANDS = 16 };

typedef struct search {
    const brain* program;
    demand demands[MOST_DEMANDS];
    int demand_count;
    bool has_no_event;
    bool calls_may_differ, keys_may_differ; ///< From one time that they are asked to the next.
    finding path[LONGEST_PATH];
    int steps;
} search;

static bool is_literal(operand at)
{
    return at.bank == BANK_LITERALS;
}

static bool operands_match(const brain* program, operand a, operand b)
{
    if (a.bank != b.bank || a.kind != b.kind) return false;
    if (!is_literal(a)) return a.offset == b.offset;
    return memcmp(program->literals + a.offset, program->literals + b.offset, foe_field_kind_size(a.kind)) == 0;
}

static bool calls_match(const leaf_call* a, const leaf_call* b)
{
    if (a->type != b->type || a->binding_count > 0 || b->binding_count > 0) return false;
    return !a->settings || memcmp(a->settings, b->settings, a->type->settings->record_size) == 0;
}

static bool tests_match(const brain* program, const condition_test* a, const condition_test* b)
{
    if (a->operation != b->operation) return false;
    if (a->operation == TEST_CALL) return calls_match(a->call, b->call);
    return operands_match(program, a->left, b->left) &&
           (a->operation == TEST_BOOL || operands_match(program, a->right, b->right));
}

/// For two tests that do not match: true if they want one key, or the event, to be two different things.
static bool are_rivals(const brain* program, const condition_test* a, const condition_test* b)
{
    if (a->operation != b->operation) return false;
    if (a->operation == TEST_CALL) return a->call->type == &foe_event_condition && b->call->type == a->call->type;
    return a->operation == TEST_WORD_EQUAL && is_literal(a->right) && is_literal(b->right) &&
           operands_match(program, a->left, b->left);
}

/// What a comparison with a literal says of a key.
typedef struct limit {
    operand key;
    double value;
    bool is_upper, is_strict;
} limit;

static bool read_limit(const brain* program, finding found, limit* result)
{
    const condition_test* test = found.test;
    bool is_less = test->operation == TEST_FLOAT_LESS || test->operation == TEST_NUMBER_LESS;
    bool is_at_most = test->operation == TEST_FLOAT_AT_MOST || test->operation == TEST_NUMBER_AT_MOST;
    if ((!is_less && !is_at_most) || is_literal(test->left) == is_literal(test->right)) return false;

    bool key_is_left = is_literal(test->right);
    operand literal = key_is_left ? test->right : test->left;
    *result = (limit){.key = key_is_left ? test->left : test->right,
                      .value = number_from(program->literals + literal.offset, literal.kind),
                      .is_upper = key_is_left == found.answer,
                      .is_strict = is_less == found.answer};
    return true;
}

static bool conflict(const brain* program, finding a, finding b)
{
    if (tests_match(program, a.test, b.test)) return a.answer != b.answer;
    if (a.answer && b.answer && are_rivals(program, a.test, b.test)) return true;

    limit first;
    limit second;
    if (!read_limit(program, a, &first) || !read_limit(program, b, &second)) return false;
    if (first.is_upper == second.is_upper || !operands_match(program, first.key, second.key)) return false;
    double room = first.is_upper ? first.value - second.value : second.value - first.value;
    return room < 0 || (room == 0 && (first.is_strict || second.is_strict));
}

static bool is_event_test(const condition_test* test)
{
    return test->operation == TEST_CALL && test->call->type == &foe_event_condition;
}

static bool is_steady(const search* self, const condition_test* test)
{
    if (test->operation == TEST_CALL) return !self->calls_may_differ || is_event_test(test);
    bool reads_key =
        test->left.bank == BANK_BLACKBOARD || (test->operation != TEST_BOOL && test->right.bank == BANK_BLACKBOARD);
    return !reads_key || !self->keys_may_differ;
}

static bool fits_path(const search* self, finding found, int length)
{
    if (self->has_no_event && found.answer && is_event_test(found.test)) return false;
    for (int i = 0; i < length && is_steady(self, found.test); i++) {
        if (conflict(self->program, self->path[i], found)) return false;
    }
    return true;
}

/// Whether the demand at `index`, from that test on, and all those after it can be met.
static bool can_meet(search* self, int index, test_target from, int length)
{
    if (from >= ANSWER_FALSE) {
        if ((from == ANSWER_TRUE) != self->demands[index].answer) return false;
        return index + 1 == self->demand_count || can_meet(self, index + 1, self->demands[index + 1].condition, length);
    }
    if (length == LONGEST_PATH || ++self->steps > MOST_STEPS) return true;

    const condition_test* test = &self->program->tests[from];
    for (int answer = 0; answer <= 1; answer++) {
        self->path[length] = (finding){test, answer};
        if (fits_path(self, self->path[length], length) &&
            can_meet(self, index, answer ? test->if_true : test->if_false, length + 1))
            return true;
    }
    return false;
}

bool foe_condition_can_be(const brain* program, test_target condition, bool answer)
{
    search self = {program, {{condition, answer}}, .demand_count = 1};
    return can_meet(&self, 0, condition, 0);
}

bool foe_conditions_can_all_hold(const brain* program, const test_target* conditions, int count)
{
    search self = {.program = program, .demand_count = count < MOST_DEMANDS ? count : MOST_DEMANDS};
    for (int i = 0; i < self.demand_count; i++) self.demands[i] = (demand){conditions[i], true};
    return count == 0 || can_meet(&self, 0, conditions[0], 0);
}

bool foe_condition_implies(const brain* program, test_target given, test_target conclusion, bool keys_may_change)
{
    search self = {program,
                   {{given, true}, {conclusion, false}},
                   .demand_count = 2,
                   .calls_may_differ = true,
                   .keys_may_differ = keys_may_change};
    return !can_meet(&self, 0, given, 0);
}

bool foe_condition_needs_event(const brain* program, test_target condition)
{
    search self = {program, {{condition, true}}, .demand_count = 1, .has_no_event = true};
    return !can_meet(&self, 0, condition, 0);
}

static bool reads_news(search* self, test_target from)
{
    if (from >= ANSWER_FALSE || ++self->steps > MOST_STEPS) return false;
    const condition_test* test = &self->program->tests[from];
    bool is_news = test->operation == TEST_CALL ? test->call->type == &foe_event_condition
                                                : test->left.bank == BANK_FACTS ||
                                                      (test->operation != TEST_BOOL && test->right.bank == BANK_FACTS);
    return is_news || reads_news(self, test->if_true) || reads_news(self, test->if_false);
}

bool foe_condition_reads_news(const brain* program, test_target condition)
{
    search self = {.program = program};
    return reads_news(&self, condition);
}
