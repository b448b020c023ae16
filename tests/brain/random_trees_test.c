// Random trees under random facts and interruptions. The rig's own checks do most of the work: a task is never entered
// while it runs, never updated once it is winding down, never exited twice, and never shares memory with another.
#include "brain/executor.h"
#include "rig.h"

#include <stdio.h>

enum { TREE_COUNT = 3000, THINK_COUNT = 60, DEEPEST = 4 };

typedef struct author {
    random_stream dice;
    char yaml[65536];
    size_t length;
    int act_count;
    bool may_use_subtree;
    /// For each act, the innermost parallel branch that it lies in. Two in the same one must never run together.
    int branch_of[MOST_ACTS];
    int branch, branch_count;
} author;

static void put(author* self, const char* format, ...) FOE_PRINTF(2);
static void put(author* self, const char* format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    self->length += (size_t)vsnprintf(self->yaml + self->length, sizeof self->yaml - self->length, format, arguments);
    va_end(arguments);
    assert_true(self->length < sizeof self->yaml);
}

#define PUT_ONE_OF(self, ...)                                                                                          \
    do {                                                                                                               \
        static const char* const options[] = {__VA_ARGS__};                                                            \
        put(self, "%s", options[random_below((self)->dice, COUNT_OF(options))]);                                       \
    } while (0)

static void put_decorators(author* self)
{
    if (random_chance(self->dice, 0.5F)) {
        PUT_ONE_OF(self, "if: a, ", "if: not b, ", "if: c, ", "if: [a, not d], ", "if: {any: [b, d]}, ", "if: not k, ");
        PUT_ONE_OF(self, "", "abort: self, ", "abort: lower_priority, ", "abort: both, ", "abort: both, ");
    }
    for (uint32_t kind = 0; kind < 8; kind++) {
        if (!random_chance(self->dice, 0.1F)) continue;
        switch (kind) {
        case 0: PUT_ONE_OF(self, "cooldown: 0.3, ", "cooldown: {time: 0.2, after: failure}, "); break;
        case 1: PUT_ONE_OF(self, "chance: 0.7, "); break;
        case 2: PUT_ONE_OF(self, "time_limit: 0.25, ", "time_limit: 0, "); break;
        case 3: PUT_ONE_OF(self, "repeat: 2, ", "repeat: 3, ", "repeat: forever, "); break;
        case 4: PUT_ONE_OF(self, "retry: 2, ", "retry: 3, ", "retry: forever, "); break;
        case 5: PUT_ONE_OF(self, "invert: true, "); break;
        case 6: PUT_ONE_OF(self, "force: success, ", "force: failure, "); break;
        default: PUT_ONE_OF(self, "services: [{note: s, jitter: 0.2}], ", "services: [{set: {k: $c}}], "); break;
        }
    }
}

static void put_act(author* self)
{
    assert_true(self->act_count < MOST_ACTS);
    self->branch_of[self->act_count] = self->branch;
    put(self, "act: {id: %d", self->act_count++);
    PUT_ONE_OF(self, "", ", thinks: 0", ", thinks: 1", ", thinks: 3");
    PUT_ONE_OF(self, "", ", fails: true");
    PUT_ONE_OF(self, "}", "}", ", linger: 1}", ", linger: 3}");
}

static void put_node(author* self, int depth, const char* first_entries);

static void put_parallel(author* self, int depth)
{
    // Main stays in the branch around it, so that it is checked against whatever runs before and after.
    int outer = self->branch;
    put(self, "parallel: {main: ");
    put_node(self, depth - 1, "");
    self->branch = ++self->branch_count;
    put(self, ", background: ");
    put_node(self, depth - 1, "");
    self->branch = outer;
    PUT_ONE_OF(self, "}", ", finish: wait}");
}

static void put_node(author* self, int depth, const char* first_entries)
{
    put(self, "{%s", first_entries);
    put_decorators(self);
    uint32_t roll = random_below(self->dice, depth > 0 ? 12 : 4);
    if (roll < 3) {
        put_act(self);
    } else if (roll == 3 && self->may_use_subtree) {
        PUT_ONE_OF(self, "subtree: part", "subtree: {brain: part, keys: {k: $k}}");
    } else if (roll == 3) {
        PUT_ONE_OF(self, "wait: [0, 0.3]", "set: {k: $b}", "act: {id: shared, thinks: 2, linger: 1}");
    } else if (roll < 6) {
        put_parallel(self, depth);
    } else {
        PUT_ONE_OF(self, "selector: [", "selector: [", "sequence: [", "random: [");
        for (uint32_t left = 1 + random_below(self->dice, 3); left > 0; left--) {
            put_node(self, depth - 1, "");
            put(self, left > 1 ? ", " : "]");
        }
    }
    put(self, "}");
}

static void write_brains(author* self)
{
    self->may_use_subtree = random_chance(self->dice, 0.5F);
    put(self, "main: ");
    put_node(self, DEEPEST, "keys: {k: false}, ");
    put(self, ",\npart: {keys: {k: false}, ");
    put_decorators(self);
    put(self, "selector: [{if: k, abort: both, act: {id: left, linger: 1}}, {act: {id: right, thinks: 2}}]}");
}

static void check_one_task_runs_in_each_branch(const rig* r, const author* writer)
{
    bool is_busy[MOST_ACTS] = {false};
    for (int i = 0; i < writer->act_count; i++) {
        if (!r->acts[i].is_running) continue;
        if (is_busy[writer->branch_of[i]]) fail_msg("act %d runs beside another in\n%s", i, writer->yaml);
        is_busy[writer->branch_of[i]] = true;
    }
}

static void interrupt_and_check(rig* r)
{
    rig_interrupt(r);
    assert_int_equal(r->entries, r->exits);
    for (uint32_t i = r->brain->lasting_size; i < r->brain->memory_size; i++) assert_int_equal(r->run.memory[i], 0);
}

typedef struct tally {
    int aborts, yields;
} tally;

static void live(rig* r, const author* writer, tally* seen)
{
    bool* const facts[] = {&r->facts.a, &r->facts.b, &r->facts.c, &r->facts.d};
    for (int think = 0; think < THINK_COUNT; think++) {
        for (size_t i = 0; i < COUNT_OF(facts); i++) *facts[i] ^= random_chance(writer->dice, 0.2F);
        r->run.now += random_below(writer->dice, 3) * (50 * MILLISECOND);

        int entries_before = r->entries;
        seen->aborts += strstr(rig_think(r), ":aborted") != NULL;
        assert_in_range(r->entries - entries_before, 0, THINK_ALLOWANCE + 2 * r->brain->node_count);
        assert_true(r->run.wake_at >= r->run.now);
        check_one_task_runs_in_each_branch(r, writer);
        if (random_chance(writer->dice, 0.04F)) interrupt_and_check(r);

        // A tree that is stuck in a loop is slow to run, and has little more to show.
        seen->yields += r->run.exhausted;
        if (r->run.exhausted) think += 10;
    }
    interrupt_and_check(r);
}

TEST(random_trees_give_one_exit_for_each_entry_in_bounded_work)
{
    static author writer;
    tally seen = {0};
    for (uint64_t seed = 1; seed <= TREE_COUNT; seed++) {
        uint32_t drawn = 0;
        writer = (author){.dice = {seed, &drawn}};
        write_brains(&writer);
        rig r;
        rig_start(&r, writer.yaml);
        live(&r, &writer, &seen);
        rig_free(&r);
    }
    // The trees must really have met the hard cases.
    assert_true(seen.aborts > TREE_COUNT && seen.yields > TREE_COUNT / 10);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_trees_give_one_exit_for_each_entry_in_bounded_work),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
