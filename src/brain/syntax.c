#include "brain/syntax.h"

#include "base/memory.h"

#define MOST_ROUNDS 1e6

#define CONDITION_FIELD(type) .name = "if", .kind = FOE_FIELD_DATA, .offset = offsetof(type, condition)

const char* const foe_or_forever[] = {"forever", NULL};

static const char* const abort_modes[] = {"none", "self", "lower_priority", "both", NULL};
static const char* const results[] = {"success", "failure", NULL};
static const char* const endings[] = {"success", "failure", "abort", NULL};
static const char* const awaited_results[] = {"success", "failure", "any", NULL};
static const char* const finishes[] = {"abort", "wait", NULL};

static const char* const key_types[] = {"bool", "int", "float", "range", "vector", "name", "actor", NULL};
static const foe_field_kind key_kinds[] = {FOE_FIELD_BOOL,   FOE_FIELD_INT,  FOE_FIELD_FLOAT, FOE_FIELD_RANGE,
                                           FOE_FIELD_VECTOR, FOE_FIELD_NAME, FOE_FIELD_ACTOR};

foe_field_kind foe_key_type_kind(int32_t type)
{
    return key_kinds[type];
}

const char* foe_key_kind_word(foe_field_kind kind)
{
    for (size_t i = 0; i < COUNT_OF(key_kinds); i++) {
        if (key_kinds[i] == kind) return key_types[i];
    }
    return kind == FOE_FIELD_CHOICE ? "choice" : NULL;
}

static const foe_field body_fields[] = {
    {FOE_FIELD(written_body, selector, DATA), .help = "Tries each of these nodes in order, until one succeeds."},
    {FOE_FIELD(written_body, sequence, DATA), .help = "Runs each of these nodes in order, until one fails."},
    {FOE_FIELD(written_body, random, DATA), .help = "Draws among these nodes by weight, until one succeeds."},
    {FOE_FIELD(written_body, parallel, DATA), .table = &foe_parallel_table,
     .help = "Runs a background node for as long as a main one."},
    {FOE_FIELD(written_body, subtree, DATA), .table = &foe_subtree_table, .help = "Runs another brain."},
    {FOE_FIELD(written_body, machine, DATA), .table = &foe_machine_table, .help = "Runs a state machine."},
    {FOE_FIELD(written_body, utility, DATA), .table = &foe_utility_table,
     .help = "Runs whichever of these nodes has the best score."},
};
const foe_table foe_body_table = {FOE_TABLE(written_body, body_fields)};

static const foe_field decorator_fields[] = {
    {CONDITION_FIELD(written_decorators), .help = "The node fails, without being entered, unless this holds."},
    {FOE_FIELD(written_decorators, abort, CHOICE), .choices = abort_modes, .initial = "none",
     .help = "What is aborted when the answer of `if` and `cooldown` changes."},
    {FOE_FIELD(written_decorators, cooldown, DATA), .table = &foe_cooldown_table,
     .help = "The node fails, without being entered, for this long after it has run."},
    {FOE_FIELD(written_decorators, chance, FLOAT), .initial = "1", .max = 1,
     .help = "How likely the node is to be entered. Otherwise it fails."},
    {FOE_FIELD(written_decorators, services, DATA), .help = "Services to run for as long as the node does."},
    {FOE_FIELD(written_decorators, force, CHOICE), .choices = results,
     .help = "The node's result, whatever its own was."},
    {FOE_FIELD(written_decorators, invert, BOOL), .help = "Swaps success and failure."},
    {FOE_FIELD(written_decorators, time_limit, FLOAT), .unit = "s", .max = LONGEST_TIME,
     .help = "The node is aborted, and fails, if it runs for this long."},
    {FOE_FIELD(written_decorators, repeat, INT), .initial = "1", .min = 1, .max = MOST_ROUNDS,
     .choices = foe_or_forever, .help = "How many times to run the node, or `forever`. A failure ends it."},
    {FOE_FIELD(written_decorators, retry, INT), .initial = "1", .min = 1, .max = MOST_ROUNDS, .choices = foe_or_forever,
     .help = "How many times in all to try the node, or `forever`. A success ends it."},
    {FOE_FIELD(written_decorators, weight, FLOAT), .initial = "1", .max = 1e6,
     .help = "For a child of `random`, how likely it is to be drawn; for one of `utility`, its score before scorers."},
    {FOE_FIELD(written_decorators, scorers, DATA),
     .help = "For a child of `utility`: scorers that multiply its weight."},
    {FOE_FIELD(written_decorators, tag, TEXT),
     .help = "A name by which a type can replace the node with another brain."},
    {FOE_FIELD(written_decorators, state, TEXT), .help = "The agent's state while the node runs."},
    {FOE_FIELD(written_decorators, name, TEXT), .help = "A label, given as the reason why the node is running."},
};
const foe_table foe_decorators_table = {FOE_TABLE(written_decorators, decorator_fields)};

static const foe_field brain_fields[] = {
    {FOE_FIELD(written_brain, keys, DATA), .help = "The brain's own keys, each with its default or its type."},
    {FOE_FIELD(written_brain, data, DATA), .help = "Anything at all, for the game's own use."},
};
const foe_table foe_brain_table = {FOE_TABLE(written_brain, brain_fields)};

static const foe_field cooldown_fields[] = {
    {FOE_FIELD(written_cooldown, time, FLOAT), .flags = FOE_FIELD_FLAG_REQUIRED, .unit = "s", .max = LONGEST_TIME,
     .help = "How long it lasts."},
    {FOE_FIELD(written_cooldown, after, CHOICE), .shape = FOE_SHAPE_LIST, .choices = endings,
     .initial = "[success, abort]", .help = "The endings of the node that start it."},
};
const foe_table foe_cooldown_table = {FOE_TABLE(written_cooldown, cooldown_fields)};

static const foe_field service_fields[] = {
    {FOE_FIELD(written_service, every, FLOAT), .unit = "s", .initial = "0.5", .min = 0.001, .max = LONGEST_TIME,
     .help = "The time between one run and the next."},
    {FOE_FIELD(written_service, jitter, FLOAT), .unit = "s", .max = LONGEST_TIME,
     .help = "Each interval is longer or shorter, at random, by up to this."},
};
const foe_table foe_service_table = {FOE_TABLE(written_service, service_fields)};

static const foe_field parallel_fields[] = {
    {FOE_FIELD(written_parallel, main, DATA), .flags = FOE_FIELD_FLAG_REQUIRED,
     .help = "The node that gives the result and the state."},
    {FOE_FIELD(written_parallel, background, DATA), .flags = FOE_FIELD_FLAG_REQUIRED,
     .help = "The node that runs beside it, again and again."},
    {FOE_FIELD(written_parallel, finish, CHOICE), .choices = finishes, .initial = "abort",
     .help = "What becomes of the background when the main node ends."},
};
const foe_table foe_parallel_table = {FOE_TABLE(written_parallel, parallel_fields)};

static const foe_field subtree_fields[] = {
    {FOE_FIELD(written_subtree, brain, TEXT), .flags = FOE_FIELD_FLAG_REQUIRED, .help = "The brain to run."},
    {FOE_FIELD(written_subtree, keys, DATA), .help = "For any of its keys: a `$key` to share, or a value to start at."},
};
const foe_table foe_subtree_table = {FOE_TABLE(written_subtree, subtree_fields)};

static const foe_field transition_fields[] = {
    {FOE_FIELD(written_transition, on, NAME), .help = "It is taken only on this event."},
    {FOE_FIELD(written_transition, after, CHOICE), .shape = FOE_SHAPE_OPTIONAL, .choices = awaited_results,
     .help = "It is taken only when the state's `do` ends in this way."},
    {CONDITION_FIELD(written_transition), .help = "It is taken only if this holds."},
    {FOE_FIELD(written_transition, to, TEXT), .help = "The state that it leads to."},
    {FOE_FIELD(written_transition, end, CHOICE), .shape = FOE_SHAPE_OPTIONAL, .choices = results,
     .help = "In place of `to`: the machine ends, with this result."},
    {FOE_FIELD(written_transition, name, TEXT), .help = "A label, given as the reason for the transition."},
};
const foe_table foe_transition_table = {FOE_TABLE(written_transition, transition_fields)};

static const foe_field state_fields[] = {
    {FOE_FIELD(written_state, state, TEXT), .help = "The agent's state while the machine is in this one."},
    {FOE_FIELD(written_state, enter, DATA), .help = "Nodes to run once on entry. None is waited for."},
    {.name = "do",
     .kind = FOE_FIELD_DATA,
     .offset = offsetof(written_state, body),
     .help = "The node to run. If it ends and no transition is taken, it starts again."},
    {FOE_FIELD(written_state, exit, DATA), .help = "Nodes to run once on every way out. None is waited for."},
    {FOE_FIELD(written_state, transitions, RECORD), .shape = FOE_SHAPE_LIST, .table = &foe_transition_table,
     .help = "The ways out of this state. The first that applies is taken."},
};
const foe_table foe_state_table = {FOE_TABLE(written_state, state_fields)};

static const foe_field machine_fields[] = {
    {FOE_FIELD(written_machine, states, RECORD), .shape = FOE_SHAPE_MAP, .flags = FOE_FIELD_FLAG_REQUIRED,
     .table = &foe_state_table, .help = "Its states, by name."},
    {FOE_FIELD(written_machine, initial, TEXT), .help = "The state that it starts in. By default, the first."},
    {FOE_FIELD(written_machine, transitions, RECORD), .shape = FOE_SHAPE_LIST, .table = &foe_transition_table,
     .help = "Transitions from any state. They are tried before the state's own."},
};
const foe_table foe_machine_table = {FOE_TABLE(written_machine, machine_fields)};

static const foe_field utility_fields[] = {
    {FOE_FIELD(written_utility, options, DATA), .flags = FOE_FIELD_FLAG_REQUIRED, .help = "The nodes to choose among."},
    {FOE_FIELD(written_utility, margin, FLOAT), .initial = "0.2", .max = 1e6,
     .help = "To take over, an option must beat the running one by this share of its score."},
    {FOE_FIELD(written_utility, every, FLOAT), .unit = "s", .max = LONGEST_TIME,
     .help = "The time between one scoring and the next. With 0, it scores on every think."},
};
const foe_table foe_utility_table = {FOE_TABLE(written_utility, utility_fields)};

static const foe_field scorer_fields[] = {
    {CONDITION_FIELD(written_term), .help = "The scorer has no effect unless this holds."},
    {FOE_FIELD(written_term, name, TEXT), .help = "A label for this factor of the score."},
};
const foe_table foe_scorer_table = {FOE_TABLE(written_term, scorer_fields)};

static const foe_field gate_fields[] = {
    {CONDITION_FIELD(written_term), .help = "The gate vetoes unless this holds."},
    {FOE_FIELD(written_term, name, TEXT), .help = "A label for this gate."},
};
const foe_table foe_gate_table = {FOE_TABLE(written_term, gate_fields)};

static const foe_field key_fields[] = {
    {FOE_FIELD(written_key, type, CHOICE), .choices = key_types,
     .help = "What the key holds, if its default does not show it."},
    {.name = "default",
     .kind = FOE_FIELD_DATA,
     .offset = offsetof(written_key, initial),
     .help = "What it holds at first."},
};
const foe_table foe_key_table = {FOE_TABLE(written_key, key_fields)};
