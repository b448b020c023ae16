#include "sketch.h"

#include "testing.h"

#include <foeman/fields.h>

#include <stdio.h>
#include <string.h>

/// Once a brain has this many nodes, the rest are leaves.
enum { ENOUGH_NODES = 70, LABEL_COUNT = 5 };

typedef struct page {
    char text[SKETCH_TEXT];
    size_t length;
} page;

/// Writes one brain. A subtree is drawn from the same seed at each use, so that it comes out the same.
typedef struct author {
    sketch* sketch;
    page* pages; ///< The root's, and then each part's.
    int* use_count;
    uint64_t seed;
    random_stream dice;
    int part, use, node_count;
    int keys[KEYS_IN_A_BRAIN];
    bool is_plain; ///< It favours the nodes under which a task has a shortcut.
} author;

static void put(author* self, const char* format, ...) FOE_PRINTF(2);
static void put(author* self, const char* format, ...)
{
    page* out = &self->pages[self->part];
    va_list arguments;
    va_start(arguments, format);
    out->length += (size_t)vsnprintf(out->text + out->length, sizeof out->text - out->length, format, arguments);
    va_end(arguments);
    assert_true(out->length < sizeof out->text);
}

static int below(author* self, int limit)
{
    return (int)random_below(self->dice, (uint32_t)limit);
}

static bool one_in(author* self, int count)
{
    return below(self, count) == 0;
}

static float draw_seconds(author* self)
{
    return (float)below(self, 5) / 8;
}

static int draw_heard_event(author* self)
{
    int event = below(self, EVENT_COUNT);
    self->sketch->listens_for[event] = true;
    return event;
}

static const formula* put_formula_of(author* self, formula_kind kind);

static const formula* put_formula(author* self, bool may_nest)
{
    static const formula_kind kinds[] = {IS_FACT,  IS_FACT,  IS_FACT, IS_KEY, IS_KEY, IS_NEARER,
                                         IS_EVENT, IS_ABOVE, IS_NOT,  IS_NOT, IS_ALL, IS_ANY};
    formula_kind kind = kinds[below(self, may_nest ? 12 : 8)];
    return put_formula_of(self, kind == IS_ABOVE && self->is_plain ? IS_NEARER : kind);
}

static const formula* put_formula_of(author* self, formula_kind kind)
{
    assert_true(self->sketch->formula_count < 4 * SKETCH_NODES);
    formula* made = &self->sketch->formulas[self->sketch->formula_count++];
    *made = (formula){.kind = kind, .value = kind == IS_EVENT ? draw_heard_event(self) : below(self, FACT_COUNT)};
    switch (kind) {
    case IS_FACT: put(self, "%c", 'a' + made->value); break;
    case IS_NEARER: put(self, "distance < %d", made->value); break;
    case IS_ABOVE: put(self, "{above: %d}", made->value); break;
    case IS_EVENT: put(self, "{event: e%d}", made->value); break;
    case IS_KEY:
        put(self, "k%d", made->value % KEYS_IN_A_BRAIN);
        made->value = self->keys[made->value % KEYS_IN_A_BRAIN];
        break;
    case IS_NOT:
        put(self, "{not: ");
        made->left = put_formula(self, one_in(self, 3));
        put(self, "}");
        break;
    default:
        put(self, "{%s: [", kind == IS_ALL ? "all" : "any");
        made->left = put_formula(self, one_in(self, 3));
        put(self, ", ");
        made->right = put_formula(self, false);
        put(self, "]}");
    }
    return made;
}

/// Where the next node goes.
typedef struct berth {
    sketch_node* parent;
    int label;
} berth;

/// Moves the berth beneath the new node.
static sketch_node* add(author* self, berth* at, sketch_kind kind)
{
    assert_true(self->sketch->node_count < SKETCH_NODES);
    sketch_node* node = &self->sketch->nodes[self->sketch->node_count];
    *node = (sketch_node){.kind = kind,
                          .index = self->sketch->node_count++,
                          .parent = at->parent,
                          .depth = at->parent ? at->parent->depth + 1 : 0,
                          .label = at->label,
                          .use = self->use,
                          .number = self->node_count++,
                          .key = NONE,
                          .event = NONE};
    assert_true(node->depth < SKETCH_DEPTH);
    if (at->parent) at->parent->children[at->parent->child_count++] = node;
    at->parent = node;
    return node;
}

static void put_label(author* self, berth* at)
{
    if (!one_in(self, 4)) return;
    at->label = below(self, LABEL_COUNT);
    put(self, "state: label%d, ", at->label);
}

/// Leaves the map of settings open.
static void put_leaf(author* self, const char* name, const sketch_node* node)
{
    put(self, "%s: {number: %d%s", name, node->number, self->part == 0 ? "" : ", use: $use");
}

static void put_side_effects(author* self, sketch_node* node)
{
    if (!one_in(self, 3)) return;
    node->acts_at = (moment)(AT_ENTRY + below(self, 3));
    if (one_in(self, 3)) {
        node->event = below(self, EVENT_COUNT);
        return;
    }
    int key = below(self, KEYS_IN_A_BRAIN);
    node->key = self->keys[key];
    put(self, ", flips: k%d", key);
}

static void put_guard(author* self, sketch_node* guard)
{
    static const char* const modes[] = {"none", "self", "lower_priority", "both", "both"};
    int mode = below(self, 5);
    guard->aborts_self = mode == 1 || mode >= 3;
    guard->aborts_lower_priority = mode >= 2;
    put(self, "abort: %s, ", modes[mode]);
    if (!one_in(self, 8)) {
        put(self, "if: ");
        guard->condition = put_formula(self, true);
        put(self, ", ");
        if (!one_in(self, 5)) return;
    }
    guard->seconds = draw_seconds(self);
    guard->cooldown_after = 1 + (unsigned)below(self, 7);
    put(self, "cooldown: {time: %g, after: [%s%s%s]}, ", (double)guard->seconds,
        guard->cooldown_after & ON_SUCCESS ? "success, " : "", guard->cooldown_after & ON_FAILURE ? "failure, " : "",
        guard->cooldown_after & ON_ABORT ? "abort" : "");
}

static void put_service(author* self, sketch_node* service)
{
    service->seconds = 0.125F + draw_seconds(self);
    service->spread = one_in(self, 2) ? 0.1F : 0;
    put(self, "services: [{every: %g, jitter: %g, ", (double)service->seconds, (double)service->spread);
    put_leaf(self, "pulse", service);
    put_side_effects(self, service);
    put(self, "}}], ");
}

static void put_loop(author* self, sketch_node* loop)
{
    loop->amount = one_in(self, 6) ? NONE : 2 + below(self, 2);
    put(self, loop->kind == REPEAT ? "repeat: " : "retry: ");
    if (loop->amount == NONE) put(self, "forever, ");
    if (loop->amount != NONE) put(self, "%d, ", loop->amount);
}

static void put_decorators(author* self, berth* at, bool is_alternative)
{
    put_label(self, at);
    if (below(self, 4) < (is_alternative ? 3 : 1)) put_guard(self, add(self, at, GUARD));
    for (sketch_kind kind = CHANCE; kind <= RETRY; kind++) {
        if (!one_in(self, 14) || (self->is_plain && (kind == SERVICE || kind == TIME_LIMIT))) continue;
        sketch_node* node = add(self, at, kind);
        switch (kind) {
        case CHANCE:
            node->amount = 50 + 25 * below(self, 2);
            put(self, "chance: 0.%d, ", node->amount);
            break;
        case FORCE:
            node->flag = one_in(self, 2);
            put(self, "force: %s, ", node->flag ? "success" : "failure");
            break;
        case TIME_LIMIT:
            node->seconds = draw_seconds(self);
            put(self, "time_limit: %g, ", (double)node->seconds);
            break;
        case SERVICE: put_service(self, node); break;
        case INVERT: put(self, "invert: true, "); break;
        default: put_loop(self, node);
        }
    }
}

static void put_task(author* self, berth at)
{
    static const sketch_kind kinds[] = {STEP, STEP, STEP, STEP, STEP, STEP, WAIT, SET, SEND};
    static const int lengths[] = {0, 0, 1, 2, 4, 1000};
    sketch_node* node = add(self, &at, kinds[below(self, 9)]);
    if (node->kind == WAIT) {
        node->seconds = draw_seconds(self);
        node->spread = draw_seconds(self);
        put(self, "wait: [%g, %g]", (double)node->seconds, (double)(node->seconds + node->spread));
    } else if (node->kind == SET) {
        int key = below(self, KEYS_IN_A_BRAIN);
        node->key = self->keys[key];
        put(self, "set: {k%d: $", key);
        node->condition = put_formula_of(self, one_in(self, 2) ? IS_FACT : IS_KEY);
        put(self, "}");
    } else if (node->kind == SEND) {
        node->event = below(self, EVENT_COUNT);
        put(self, "send: {name: e%d, number: %d}", node->event, node->number);
    } else {
        node->amount = lengths[below(self, 6)];
        node->flag = one_in(self, 3);
        node->linger = one_in(self, 3) ? 1 + below(self, 3) : 0;
        node->reads_payload = one_in(self, 4);
        put_leaf(self, "step", node);
        put_side_effects(self, node);
        put(self, node->reads_payload ? ", payload: $event_number}" : "}");
    }
}

static void put_node(author* self, berth at, int depth, bool is_root);

static void put_children(author* self, berth at, int depth)
{
    put(self, "[");
    for (int left = 1 + below(self, 3) + one_in(self, 2); left > 0; left--) {
        put_node(self, at, depth, false);
        put(self, ", ");
    }
    put(self, "]");
}

static void put_ways(author* self, sketch_node* node, int count, int state_count)
{
    static const char* const afters[] = {"", "success", "failure", "any"};
    put(self, "transitions: [");
    for (; node->way_count < count; node->way_count++) {
        way_out* way = &node->ways[node->way_count];
        int sort = below(self, 3);
        *way = (way_out){.event = sort == 0 ? draw_heard_event(self) : NONE};
        way->after = sort == 1 ? 1 + (unsigned)below(self, 3) : 0;
        way->to = one_in(self, 7) ? TO_END_IN_SUCCESS - below(self, 2) : below(self, state_count);
        if (way->to >= 0) put(self, "{to: s%d", way->to);
        if (way->to < 0) put(self, "{end: %s", way->to == TO_END_IN_SUCCESS ? "success" : "failure");
        if (sort == 0) put(self, ", on: e%d", way->event);
        if (sort == 1) put(self, ", after: %s", afters[way->after]);
        if (sort == 2 || one_in(self, 4)) {
            put(self, ", if: ");
            way->condition = put_formula(self, true);
        }
        put(self, "}, ");
    }
    put(self, "], ");
}

static void put_marker(author* self, berth at)
{
    sketch_node* marker = add(self, &at, STEP);
    marker->reads_payload = one_in(self, 2);
    put(self, "{");
    put_leaf(self, "step", marker);
    put(self, marker->reads_payload ? ", payload: $event_number}}, " : "}}, ");
}

static void put_action(author* self, berth at, int depth)
{
    if (!one_in(self, 3)) return;
    put_node(self, at, one_in(self, 4) ? depth : 0, false);
    put(self, ", ");
}

static void put_state(author* self, berth at, int depth, int state_count)
{
    put_label(self, &at);
    sketch_node* state = add(self, &at, STATE);
    put_ways(self, state, below(self, 4), state_count);
    state->is_marked = !one_in(self, 4);
    put(self, "enter: [");
    if (state->is_marked) put_marker(self, at);
    put_action(self, at, depth);
    put(self, "], ");
    state->enter_count = state->child_count;

    state->has_body = !one_in(self, 8);
    if (state->has_body) {
        put(self, "do: ");
        put_node(self, at, depth, false);
        put(self, ", ");
    }
    put(self, "exit: [");
    put_action(self, at, depth);
    if (state->is_marked) put_marker(self, at);
    put(self, "]");
}

static void put_machine(author* self, berth at, int depth)
{
    int state_count = 1 + below(self, 3);
    at.parent->initial = below(self, state_count);
    put(self, "machine: {initial: s%d, ", at.parent->initial);
    put_ways(self, at.parent, one_in(self, 2) ? below(self, 3) : 0, state_count);
    put(self, "states: {");
    for (int i = 0; i < state_count; i++) {
        put(self, "s%d: {", i);
        put_state(self, at, depth, state_count);
        put(self, "}, ");
    }
    put(self, "}}");
}

static void put_composite(author* self, berth at, int depth)
{
    static const sketch_kind kinds[] = {SELECTOR, SELECTOR, SELECTOR, SEQUENCE, SEQUENCE, RANDOM,
                                        MACHINE,  MACHINE,  PARALLEL, PARALLEL, UTILITY,  UTILITY};
    static const char* const names[] = {[SELECTOR] = "selector", [SEQUENCE] = "sequence", [RANDOM] = "random"};
    sketch_node* node = add(self, &at, kinds[below(self, self->is_plain ? 8 : 12)]);
    switch (node->kind) {
    case MACHINE: put_machine(self, at, depth); break;
    case PARALLEL:
        node->flag = one_in(self, 3);
        put(self, "parallel: {finish: %s, main: ", node->flag ? "wait" : "abort");
        put_node(self, at, depth, false);
        put(self, ", background: ");
        put_node(self, at, depth, false);
        put(self, "}");
        break;
    case UTILITY:
        node->amount = 25 * below(self, 4);
        node->seconds = one_in(self, 2) ? 0 : draw_seconds(self);
        put(self, "utility: {margin: 0.%d, every: %g, options: ", node->amount, (double)node->seconds);
        put_children(self, at, depth);
        put(self, "}");
        break;
    default: put(self, "%s: ", names[node->kind]); put_children(self, at, depth);
    }
}

static void put_brain(author* self, berth at, int depth)
{
    uint32_t drawn = 0;
    self->dice = (random_stream){hash_pair(self->seed, (uint64_t)self->part), &drawn};
    self->pages[self->part].length = 0;
    put(self, "brain%d: ", self->part);
    put_node(self, at, depth, true);
    put(self, ",\n");
    self->dice.drawn = NULL;
}

static void put_subtree(author* self, berth at)
{
    author inner = *self;
    inner.part = 1 + below(self, SKETCH_PARTS);
    inner.use = (*self->use_count)++;
    inner.node_count = 0;
    put(self, "subtree: {brain: brain%d, keys: {use: %d, ", inner.part, inner.use);
    for (int i = 0; i < KEYS_IN_A_BRAIN; i++) {
        int sort = below(self, KEYS_IN_A_BRAIN + 2);
        if (sort < KEYS_IN_A_BRAIN) {
            inner.keys[i] = self->keys[sort];
            put(self, "k%d: $k%d, ", i, sort);
            continue;
        }
        inner.keys[i] = inner.use * KEYS_IN_A_BRAIN + i;
        self->sketch->key_owners[inner.keys[i]] = inner.part;
        self->sketch->initial_keys[inner.keys[i]] = sort == KEYS_IN_A_BRAIN;
        if (sort == KEYS_IN_A_BRAIN) put(self, "k%d: true, ", i);
    }
    put(self, "}}");
    put_brain(&inner, at, inner.part);
}

static void put_node(author* self, berth at, int depth, bool is_root)
{
    put(self, is_root ? "{keys: {k0: false, k1: false, use: 0}, " : "{");
    sketch_node worth = {0};
    // A subtree's root is worth what its caller says.
    bool is_option = !is_root && (at.parent->kind == RANDOM || at.parent->kind == UTILITY);
    if (is_option) {
        worth.weight = one_in(self, 12) ? 0 : 1 + below(self, 4);
        put(self, "weight: %d, ", worth.weight);
    }
    if (is_option && at.parent->kind == UTILITY) {
        worth.factor = below(self, 4);
        put(self, "scorers: [{factor: %d, if: ", worth.factor);
        worth.favoured = put_formula(self, true);
        put(self, "}], ");
    }

    sketch_node* first = &self->sketch->nodes[self->sketch->node_count];
    put_decorators(self, &at, !is_root && at.parent->kind == SELECTOR);
    bool has_room = self->node_count < ENOUGH_NODES;
    if (has_room && depth > 0 && (is_root || !one_in(self, 4))) {
        put_composite(self, at, depth - 1);
    } else if (self->part == 0 && self->sketch->node_count < 2 * ENOUGH_NODES && *self->use_count < SKETCH_USES &&
               one_in(self, 8)) {
        put_subtree(self, at);
    } else {
        put_task(self, at);
    }
    put(self, "}");
    first->weight = worth.weight;
    first->factor = worth.factor;
    first->favoured = worth.favoured;
}

void sketch_draw(sketch* self, uint64_t seed)
{
    static page pages[SKETCH_PARTS + 1];
    for (int i = 0; i <= SKETCH_PARTS; i++) pages[i].length = 0;
    self->node_count = self->formula_count = 0;
    memset(self->listens_for, 0, sizeof self->listens_for);
    memset(self->initial_keys, 0, sizeof self->initial_keys);
    for (int i = 0; i < SKETCH_KEYS; i++) self->key_owners[i] = i < KEYS_IN_A_BRAIN ? 0 : NONE;

    int use_count = 1;
    author root = {.sketch = self,
                   .pages = pages,
                   .use_count = &use_count,
                   .seed = seed,
                   .keys = {0, 1},
                   .is_plain = seed % 3 == 0};
    put_brain(&root, (berth){.label = NONE}, 2 + (int)(seed / 3 % 3));

    size_t length = 0;
    for (int i = 0; i <= SKETCH_PARTS; length += pages[i++].length) {
        memcpy(self->yaml + length, pages[i].text, pages[i].length);
    }
    self->yaml[length] = '\0';
}
