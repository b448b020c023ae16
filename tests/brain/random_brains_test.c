// Random brains under random facts, events, interruptions, swaps and removals.
//
// The executor's trace must be the reference's. The leaves also check the promises about entries and exits for
// themselves, so that a mistake that both interpreters share does not pass. FOEMAN_BRAIN_LIVES asks for a longer run.
#include "brain/executor.h"
#include "reference.h"
#include "rig.h"

#include <stdio.h>

enum { LIFE_COUNT = 2000, THINKS_IN_A_LIFE = 120 };

typedef struct tally {
    int deeds[MOVED + 1], exits[INTERRUPTED + 1];
    int shortcuts, yields, swaps, payloads;
} tally;

/// One agent, and the two brains that it swaps between.
static struct {
    uint64_t seed;
    sketch sketches[2];
    rig rigs[2];
    int present;
    reference model;
    trace actual, expected;
    bool is_open[SKETCH_NODES], is_winding_down[SKETCH_NODES]; ///< Of steps and marked states.
    int open_count;
    tally seen;
} life;

static const sketch* present_sketch(void)
{
    return &life.sketches[life.present];
}

static void require(bool is_so, const char* promise)
{
    if (is_so) return;
    fprintf(stderr, "%s", present_sketch()->yaml);
    fail_msg("seed %d, at %d ms: %s", (int)life.seed, (int)(life.model.now / MILLISECOND), promise);
}

typedef struct leaf_settings {
    int32_t use, number, payload;
    foe_name flips;
} leaf_settings;

static const foe_field leaf_fields[] = {
    {FOE_FIELD(leaf_settings, use, INT)},
    {FOE_FIELD(leaf_settings, number, INT)},
    {FOE_FIELD(leaf_settings, payload, INT)},
    {FOE_FIELD(leaf_settings, flips, NAME)},
};
static const foe_table leaf_table = {FOE_TABLE(leaf_settings, leaf_fields)};

typedef struct step_state {
    int32_t owner, updates, lingered;
} step_state;

static const sketch_node* node_of(const leaf_settings* leaf)
{
    const sketch_node* node = present_sketch()->nodes + leaf->number;
    while (node->use != leaf->use || node->number != leaf->number) node++;
    return node;
}

static foe_name numbered(const char* word, int number)
{
    char text[32];
    snprintf(text, sizeof text, "%s%d", word, number);
    return foe_name_of(text);
}

static void send(const brain_run* run, int event, int number)
{
    foe_brain_send(run->brain, run->memory, &(foe_brain_event){.name = numbered("e", event), .number = (float)number});
}

static void act(brain_run* run, const leaf_settings* leaf, const sketch_node* node, moment when)
{
    if (node->acts_at != when) return;
    if (node->event != NONE) send(run, node->event, node->number);
    if (node->key == NONE) return;
    foe_value value;
    assert_true(foe_brain_get(run, leaf->flips, &value));
    value.is_true = !value.is_true;
    assert_int_equal(foe_brain_put(run, leaf->flips, &value), FOE_OK);
}

static const sketch_node* common_ancestor(const sketch_node* a, const sketch_node* b)
{
    if (a == b || !a->parent) return a;
    if (!b->parent) return b;
    return a->depth > b->depth ? common_ancestor(a->parent, b) : common_ancestor(a, b->parent);
}

static void open_node(const sketch_node* node)
{
    require(!life.is_open[node->index], "nothing is entered twice without an exit");
    for (int i = 0, left = life.open_count; left > 0; i++) {
        if (!life.is_open[i]) continue;
        const sketch_node* other = &present_sketch()->nodes[i];
        const sketch_node* fork = common_ancestor(node, other);
        require(fork == other || fork->kind == PARALLEL, "the old branch exits before the new one enters");
        left--;
    }
    for (const sketch_node* above = node->parent; above; above = above->parent) {
        require(!above->is_marked || life.is_open[above->index], "a state is entered before what is in it");
    }
    life.is_open[node->index] = true;
    life.open_count++;
}

static void close_node(const sketch_node* node)
{
    require(life.is_open[node->index], "each exit has an entry");
    life.is_open[node->index] = life.is_winding_down[node->index] = false;
    life.open_count--;
    const sketch* whole = present_sketch();
    for (int i = node->index + 1; i < whole->node_count && whole->nodes[i].depth > node->depth; i++) {
        require(!life.is_open[i], "the innermost exits first");
    }
}

static task_status go_on(const sketch_node* node, step_state* state)
{
    if (state->updates++ < node->amount) return TASK_RUNNING;
    return node->flag ? TASK_FAILED : TASK_SUCCEEDED;
}

static task_status enter_step(brain_run* run, const void* settings, void* state)
{
    const sketch_node* node = node_of(settings);
    require(memcmp(state, &(step_state){0}, sizeof(step_state)) == 0, "a task starts with zeroed state");
    ((step_state*)state)->owner = node->index;
    if (node->parent && node->parent->is_marked && node == node->parent->children[0]) open_node(node->parent);
    open_node(node);
    trace_add(&life.actual, ENTERED, node->index, ((const leaf_settings*)settings)->payload);
    act(run, settings, node, AT_ENTRY);
    return go_on(node, state);
}

static const sketch_node* resume(const leaf_settings* leaf, const step_state* state, deed_kind kind, int detail)
{
    const sketch_node* node = node_of(leaf);
    require(life.is_open[node->index] && state->owner == node->index, "a task that is called has its own state");
    trace_add(&life.actual, kind, node->index, detail);
    return node;
}

static task_status update_step(brain_run* run, const void* settings, void* state)
{
    const sketch_node* node = resume(settings, state, UPDATED, 0);
    require(!life.is_winding_down[node->index], "an abort is seen through");
    act(run, settings, node, AT_UPDATE);
    return go_on(node, state);
}

static bool wind_down_step(brain_run* run, const void* settings, void* state)
{
    (void)run;
    const sketch_node* node = resume(settings, state, WOUND_DOWN, 0);
    life.is_winding_down[node->index] = true;
    return ((step_state*)state)->lingered++ == node->linger;
}

static void exit_step(brain_run* run, const void* settings, void* state, exit_reason reason)
{
    static const farewell farewells[] = {[EXIT_SUCCEEDED] = SUCCEEDED,
                                         [EXIT_FAILED] = FAILED,
                                         [EXIT_ABORTED] = ABORTED,
                                         [EXIT_INTERRUPTED] = INTERRUPTED};
    const sketch_node* node = resume(settings, state, EXITED, (int)farewells[reason]);
    const sketch_node* parent = node->parent;
    close_node(node);
    if (parent && parent->is_marked && node == parent->children[parent->child_count - 1]) close_node(parent);
    act(run, settings, node, AT_EXIT);
}

static void serve_pulse(brain_run* run, const void* settings, void* state)
{
    (void)state;
    const sketch_node* node = node_of(settings);
    trace_add(&life.actual, SERVED, node->index, 0);
    act(run, settings, node, node->acts_at);
}

static const node_type step_task = {.name = "step",
                                    .settings = &leaf_table,
                                    .memory = &(const state_shape){.size = sizeof(step_state)},
                                    .enter = enter_step,
                                    .update = update_step,
                                    .wind_down = wind_down_step,
                                    .exit = exit_step};
static const node_type pulse_service = {
    .name = "pulse", .role = NODE_SERVICE, .settings = &leaf_table, .serve = serve_pulse};

static int state_number(const brain_run* run, foe_name name)
{
    const char* text = rig_text(run->host, name);
    if (strcmp(text, "success") == 0) return TO_END_IN_SUCCESS;
    return strcmp(text, "failure") == 0 ? TO_END_IN_FAILURE : text[1] - '0';
}

static void hear_transition(brain_run* run, foe_name from, foe_name to, foe_name reason)
{
    (void)reason;
    trace_add(&life.actual, MOVED, state_number(run, from), state_number(run, to));
}

static void print_trace(const char* title, const trace* whole, int around)
{
    static const char* const kinds[] = {"enter", "update", "wind down", "exit", "serve", "move"};
    print_error("%s:", title);
    for (int i = around > 20 ? around - 20 : 0; i < whole->count && i < around + 4; i++) {
        deed line = whole->deeds[i];
        int subject = line.kind == MOVED ? line.subject : present_sketch()->nodes[line.subject].number;
        print_error(" %s%s %d (%d),", i == around ? "-> " : "", kinds[line.kind], subject, line.detail);
    }
    print_error("\n");
}

static void compare_traces(void)
{
    for (int i = 0; i < life.actual.count || i < life.expected.count; i++) {
        const deed* line = &life.actual.deeds[i];
        if (i >= life.actual.count || i >= life.expected.count ||
            memcmp(line, &life.expected.deeds[i], sizeof *line) != 0) {
            print_trace("executor", &life.actual, i);
            print_trace("reference", &life.expected, i);
            require(false, "the traces are the same");
        }
        life.seen.deeds[line->kind]++;
        if (line->kind == EXITED) life.seen.exits[line->detail]++;
        life.seen.payloads += line->kind == ENTERED && line->detail != 0;
    }
    life.actual.count = life.expected.count = 0;
}

static void share_facts(rig* agent)
{
    const reference* model = &life.model;
    agent->facts = (rig_facts){model->facts[0], model->facts[1], model->facts[2], model->facts[3],
                               .distance = (float)model->distance};
    agent->run.now = model->now;
}

static void think(rig* agent)
{
    brain_run* run = &agent->run;
    const reference* model = &life.model;
    share_facts(agent);
    life.seen.shortcuts += root_memory_of(run)->shortcut != 0;
    foe_brain_think(run);
    reference_think(&life.model);

    // Past the allowance, a node is entered at most once for each transition, and for each fresh start above it.
    int entries = 0;
    for (int i = 0; i < life.actual.count; i++) entries += life.actual.deeds[i].kind == ENTERED;
    require(entries <= THINK_ALLOWANCE + (MOST_TRANSITIONS_IN_A_THINK + 2) * present_sketch()->node_count,
            "work is bounded");
    compare_traces();
    require(run->exhausted == model->exhausted, "it yields when the reference does");
    require(run->wake_at == model->wake_at, "it asks to wake when the reference does");
    int label = reference_label(model);
    require(run->exhausted || run->state == (label == NONE ? 0 : numbered("label", label)), "it reports its state");
    for (int i = 0; i < KEYS_IN_A_BRAIN; i++) {
        foe_value value;
        require(foe_brain_get(run, numbered("k", i), &value) && value.is_true == model->keys[i], "the keys agree");
    }
    life.seen.yields += run->exhausted;
}

static void interrupt(rig* agent)
{
    share_facts(agent);
    foe_brain_interrupt(&agent->run);
    reference_interrupt(&life.model);
    compare_traces();
    require(life.open_count == 0, "each entry has had its exit");
    for (uint32_t i = agent->brain->lasting_size; i < agent->brain->memory_size; i++) {
        require(agent->run.memory[i] == 0, "a node that has stopped leaves no memory");
    }
}

static void swap_brains(rig* old)
{
    interrupt(old);
    life.present = !life.present;
    rig* next = &life.rigs[life.present];
    next->drawn = old->drawn;
    foe_brain_inherit(next->brain, next->run.memory, old->brain, old->run.memory);
    reference_adopt(&life.model, present_sketch());
    life.seen.swaps++;
}

/// The agent is removed, and a new one takes its memory.
static void replace_agent(rig* agent)
{
    interrupt(agent);
    foe_brain_reset(agent->brain, agent->run.memory);
    life.model.brain = NULL;
    reference_adopt(&life.model, present_sketch());
}

static void disturb(random_stream dice, float restlessness)
{
    reference* model = &life.model;
    rig* agent = &life.rigs[life.present];
    model->now += random_below(dice, 3) * (SECOND / 16);
    for (int i = 0; i < FACT_COUNT; i++) model->facts[i] ^= random_chance(dice, restlessness);
    if (random_chance(dice, restlessness)) model->distance = (int)random_below(dice, 4);

    int letters = random_chance(dice, 0.01F) ? 10 : random_chance(dice, restlessness);
    for (int i = 0; i < letters; i++) {
        int event = (int)random_below(dice, EVENT_COUNT);
        int number = (int)random_below(dice, 1000);
        send(&agent->run, event, number);
        reference_send(model, event, number);
    }

    uint32_t roll = random_below(dice, 200);
    if (roll < 5) interrupt(agent);
    if (roll >= 4 && roll < 8) swap_brains(agent);
    if (roll == 8) replace_agent(agent);
}

static void live(uint64_t seed)
{
    static const node_type* const types[] = {&step_task, &pulse_service};
    life.seed = seed;
    for (int i = 0; i < 2; i++) {
        sketch_draw(&life.sketches[i], 2 * seed + (uint64_t)i);
        rig_start_with(&life.rigs[i], life.sketches[i].yaml, (rig_options){.types = types, .type_count = 2});
        life.rigs[i].run.on_transition = hear_transition;
    }
    uint32_t drawn = 0;
    life.present = 0;
    life.model = (reference){.trace = &life.expected, .dice = {life.rigs[0].run.dice.key, &drawn}};
    reference_adopt(&life.model, present_sketch());

    uint32_t rolled = 0;
    random_stream dice = {seed, &rolled};
    float restlessness = random_between(dice, 0.03F, 0.3F);
    for (int i = 0; i < THINKS_IN_A_LIFE; i++) {
        disturb(dice, restlessness);
        think(&life.rigs[life.present]);
        // A brain that is stuck in a loop is slow to run, and has little more to show.
        if (life.model.entries >= THINK_ALLOWANCE) i += 15;
    }
    interrupt(&life.rigs[life.present]);
    for (int i = 0; i < 2; i++) rig_free(&life.rigs[i]);
}

TEST(random_brains_do_what_the_reference_does_with_one_exit_for_each_entry)
{
    const char* wanted = getenv("FOEMAN_BRAIN_LIVES");
    uint64_t count = wanted ? strtoull(wanted, NULL, 10) : LIFE_COUNT;
    for (uint64_t seed = 1; seed <= count; seed++) live(seed);

    // The brains must really have met the hard cases.
    const tally* seen = &life.seen;
    for (int kind = ENTERED; kind <= MOVED; kind++) assert_true(seen->deeds[kind] > LIFE_COUNT);
    for (int why = SUCCEEDED; why <= INTERRUPTED; why++) assert_true(seen->exits[why] > LIFE_COUNT);
    assert_true(seen->shortcuts > 10 * LIFE_COUNT && seen->payloads > LIFE_COUNT);
    assert_true(seen->swaps > LIFE_COUNT && seen->yields > LIFE_COUNT);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_brains_do_what_the_reference_does_with_one_exit_for_each_entry),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
