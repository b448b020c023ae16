#include "rig.h"

#include "brain/blackboard.h"

#include <stdio.h>
#include <string.h>

static const char* const movements[] = {"mobile", "stationary", NULL};

static const foe_field fact_fields[] = {
    {FOE_FIELD(rig_facts, a, BOOL)},          {FOE_FIELD(rig_facts, b, BOOL)},
    {FOE_FIELD(rig_facts, c, BOOL)},          {FOE_FIELD(rig_facts, d, BOOL)},
    {FOE_FIELD(rig_facts, distance, FLOAT)},  {FOE_FIELD(rig_facts, count, INT)},
    {FOE_FIELD(rig_facts, position, VECTOR)}, {FOE_FIELD(rig_facts, target, ACTOR)},
    {FOE_FIELD(rig_facts, state, NAME)},
};
static const foe_table fact_table = {FOE_TABLE(rig_facts, fact_fields)};

static const foe_field setting_fields[] = {
    {FOE_FIELD(rig_settings, attack_range, FLOAT)},
    {FOE_FIELD(rig_settings, movement, CHOICE), .choices = movements},
    {FOE_FIELD(rig_settings, pause, RANGE)},
};
static const foe_table setting_table = {FOE_TABLE(rig_settings, setting_fields)};

typedef struct act_settings {
    const char* id;
    int32_t thinks, linger;
    bool fails;
    foe_name shows;
} act_settings;

static const foe_field act_fields[] = {
    {FOE_FIELD(act_settings, id, TEXT), .flags = FOE_FIELD_FLAG_REQUIRED},
    {FOE_FIELD(act_settings, thinks, INT), .initial = "1000000"},
    {FOE_FIELD(act_settings, linger, INT)},
    {FOE_FIELD(act_settings, fails, BOOL)},
    {FOE_FIELD(act_settings, shows, NAME)},
};
static const foe_table act_table = {FOE_TABLE(act_settings, act_fields)};

typedef struct act_state {
    foe_name owner; ///< Shows if two tasks that run together were given the same memory.
    int32_t updates, lingered;
} act_state;

static void note(brain_run* run, const char* before, const act_settings* act, const char* after)
{
    rig* self = run->host;
    size_t length = strlen(self->trace);
    snprintf(self->trace + length, sizeof self->trace - length, "%s%s%s%s", length > 0 ? " " : "", before, act->id,
             after);
}

static task_status update_act(brain_run* run, const void* settings, void* state)
{
    const act_settings* act = settings;
    act_state* progress = state;
    assert_int_equal(progress->owner, foe_name_of(act->id));
    assert_int_equal(progress->lingered, 0);

    if (act->shows != 0) run->state = act->shows;
    if (strcmp(run->node->name, "win") == 0) return TASK_SUCCEEDED;
    if (strcmp(run->node->name, "lose") == 0) return TASK_FAILED;
    if (progress->updates++ < act->thinks) return TASK_RUNNING;
    return act->fails ? TASK_FAILED : TASK_SUCCEEDED;
}

static task_status enter_act(brain_run* run, const void* settings, void* state)
{
    const act_settings* act = settings;
    assert_int_equal((uintptr_t)state % 8, 0);
    assert_memory_equal(state, &(act_state){0}, sizeof(act_state));
    ((act_state*)state)->owner = foe_name_of(act->id);
    ((rig*)run->host)->entries++;

    note(run, "+", act, "");
    return update_act(run, settings, state);
}

static bool wind_down_act(brain_run* run, const void* settings, void* state)
{
    (void)run;
    const act_settings* act = settings;
    return ((act_state*)state)->lingered++ >= act->linger;
}

static void exit_act(brain_run* run, const void* settings, void* state, exit_reason reason)
{
    static const char* const reasons[] = {":ok", ":failed", ":aborted", ":interrupted"};
    const act_settings* act = settings;
    const act_state* progress = state;
    assert_int_equal(progress->owner, foe_name_of(act->id));
    if (reason == EXIT_ABORTED) assert_int_equal(progress->lingered, act->linger + 1);
    ((rig*)run->host)->exits++;

    note(run, "", act, reasons[reason]);
}

#define ACT_TYPE(called)                                                                                               \
    .name = (called), .settings = &act_table, .memory = &(const state_shape){.size = sizeof(act_state)},               \
    .enter = enter_act, .update = update_act, .wind_down = wind_down_act, .exit = exit_act

static const node_type act_task = {ACT_TYPE("act")};
static const node_type win_task = {ACT_TYPE("win")};
static const node_type lose_task = {ACT_TYPE("lose")};
static const node_type walk_task = {ACT_TYPE("walk"), .state = "walking"};

static const foe_field probe_fields[] = {
    {FOE_FIELD(probe_settings, radius, FLOAT), .initial = "$attack_range", .max = 10},
    {FOE_FIELD(probe_settings, steps, INT), .initial = "2", .min = 1, .max = 5},
    {FOE_FIELD(probe_settings, time, RANGE), .flags = FOE_FIELD_FLAG_ABOVE_MIN, .initial = "1"},
    {FOE_FIELD(probe_settings, spot, VECTOR)},
    {FOE_FIELD(probe_settings, whom, ACTOR)},
    {FOE_FIELD(probe_settings, mood, NAME)},
    {FOE_FIELD(probe_settings, quietly, BOOL)},
    {FOE_FIELD(probe_settings, movement, CHOICE), .choices = movements},
    {FOE_FIELD(probe_settings, tag, TAG)},
};
static const foe_table probe_table = {FOE_TABLE(probe_settings, probe_fields)};

static task_status call_probe(brain_run* run, const void* settings, void* state)
{
    (void)state;
    ((rig*)run->host)->seen = *(const probe_settings*)settings;
    return TASK_RUNNING;
}

static const node_type probe_task = {
    .name = "probe", .settings = &probe_table, .enter = call_probe, .update = call_probe};

typedef struct pick_settings {
    foe_name into;
} pick_settings;

static const char* const pick_types[] = {"float", "int", NULL};
static const foe_field pick_fields[] = {
    {FOE_FIELD(pick_settings, into, KEY), .flags = FOE_FIELD_FLAG_REQUIRED, .choices = pick_types},
};
static const foe_table pick_table = {FOE_TABLE(pick_settings, pick_fields)};

static bool test_pick(brain_run* run, const void* settings)
{
    rig* self = run->host;
    self->asked++;
    assert_true(foe_brain_write_number(run, ((const pick_settings*)settings)->into, 7));
    return self->facts.a;
}

static const node_type pick_condition = {
    .name = "pick", .role = NODE_CONDITION, .settings = &pick_table, .test = test_pick};

typedef struct above_settings {
    float limit;
} above_settings;

static const foe_field above_fields[] = {{FOE_FIELD(above_settings, limit, FLOAT)}};
static const foe_table above_table = {FOE_TABLE(above_settings, above_fields)};

static bool test_above(brain_run* run, const void* settings)
{
    rig* self = run->host;
    self->asked++;
    return self->facts.distance > ((const above_settings*)settings)->limit;
}

static const node_type above_condition = {
    .name = "above", .role = NODE_CONDITION, .settings = &above_table, .test = test_above};

static void serve_note(brain_run* run, const void* settings, void* state)
{
    foe_name* owner = state;
    foe_name name = foe_name_of(((const act_settings*)settings)->id);
    assert_true(*owner == 0 || *owner == name);
    *owner = name;
    note(run, "~", settings, "");
}

static const node_type note_service = {.name = "note",
                                       .role = NODE_SERVICE,
                                       .settings = &act_table,
                                       .memory = &foe_scalar_shapes[SCALAR_U32],
                                       .serve = serve_note};

static void exit_bracket(brain_run* run, const void* settings, void* state, exit_reason reason)
{
    (void)state, (void)reason;
    note(run, "-", settings, "");
}

static const node_type bracket_service = {.name = "bracket",
                                          .role = NODE_SERVICE,
                                          .settings = &act_table,
                                          .memory = &foe_scalar_shapes[SCALAR_U32],
                                          .serve = serve_note,
                                          .exit = exit_bracket};

static const node_type* const types[] = {&act_task,       &win_task,        &lose_task,    &walk_task,      &probe_task,
                                         &pick_condition, &above_condition, &note_service, &bracket_service};

static void check_state(foe_checker* loader, const char* state, foe_file_place place)
{
    if (strcmp(state, "dead") == 0) foe_loader_report(loader, DIAGNOSTIC_BAD_NODE, place, "a brain cannot set `dead`");
}

static void hear(void* context, const foe_diagnostic* diagnostic)
{
    rig* self = context;
    size_t length = strlen(self->errors);
    snprintf(self->errors + length, sizeof self->errors - length, "%d:%d %s: %s\n", diagnostic->place.line,
             diagnostic->place.column, diagnostic->code, diagnostic->message);
    self->error_count++;
}

typedef struct root_record {
    brain_library brains;
    foe_map replace;
} root_record;

static const foe_field root_fields[] = {
    {FOE_FIELD(root_record, brains, DATA), .shape = FOE_SHAPE_MAP},
    {FOE_FIELD(root_record, replace, NAME), .shape = FOE_SHAPE_MAP},
};
static const foe_table root_table = {FOE_TABLE(root_record, root_fields)};

static void compile_all(rig* self, foe_checker* loader, rig_options options)
{
    const node_type* all_types[COUNT_OF(types) + 4];
    memcpy(all_types, types, sizeof types);
    for (int i = 0; i < options.type_count; i++) all_types[COUNT_OF(types) + (size_t)i] = options.types[i];
    brain_vocabulary vocabulary = {.types = all_types,
                                   .type_count = (int)COUNT_OF(types) + options.type_count,
                                   .facts = &fact_table,
                                   .settings = &setting_table,
                                   .names = &self->names,
                                   .check_state = check_state};
    root_record* root = foe_arena_allocate(&self->arena, 1, sizeof *root);
    if (!root) return;
    foe_loader_decode(loader, &root_table, foe_loader_read(loader, &root_table, NULL, 0), root);
    vocabulary.replacing_brains = (foe_list){.items = root->replace.items, .count = root->replace.count};
    for (int i = root->brains.count - 1; i >= 0; i--) {
        self->brain = foe_brain_compile_variant(loader, &vocabulary, &root->brains, i, i == 0 ? &root->replace : NULL);
    }
}

foe_status rig_load(rig* self, const char* yaml, int fail_at)
{
    return rig_load_with(self, yaml, (rig_options){.fail_at = fail_at});
}

foe_status rig_load_with(rig* self, const char* yaml, rig_options options)
{
    *self = (rig){.allocations.fail_at = options.fail_at, .settings.attack_range = 3};
    self->arena.allocator = logged_allocator(&self->allocations);

    // In braces, so that the scene needs no indenting, and its lines and columns are those of the file less one line.
    const char* replace = options.replace ? options.replace : "";
    size_t size = strlen(yaml) + strlen(replace) + 64;
    char* text = malloc(size);
    snprintf(text, size, "{foeman: 1, brains: {\n%s\n}, replace: {%s}}", yaml, replace);
    foe_catalogue_def def = {.size = sizeof def,
                             .path = "test.yaml",
                             .text = text,
                             .report = hear,
                             .context = self,
                             .allocator = self->arena.allocator};
    foe_checker* loader = foe_loader_create(&def, &self->arena, &self->names);
    if (loader) compile_all(self, loader, options);
    foe_status status = loader ? foe_loader_finish(loader, NULL) : FOE_OUT_OF_MEMORY;
    free(text);
    return status;
}

static void hear_transition(brain_run* run, foe_name from, foe_name to, foe_name reason)
{
    rig* self = run->host;
    self->transition_reason = reason;
    note(run, rig_text(self, from), &(act_settings){.id = ">"}, rig_text(self, to));
}

void rig_start(rig* self, const char* yaml)
{
    rig_start_with(self, yaml, (rig_options){0});
}

void rig_start_with(rig* self, const char* yaml, rig_options options)
{
    if (rig_load_with(self, yaml, options) != FOE_OK) fail_msg("%s\n%s", yaml, self->errors);
    assert_non_null(self->brain);
    uint32_t size = foe_brain_memory_size(self->brain);
    self->run = (brain_run){.brain = self->brain,
                            .memory = memset(malloc(size), 0xa5, size),
                            .facts = &self->facts,
                            .settings = &self->settings,
                            .dice = {.key = 1, .drawn = &self->drawn},
                            .host = self,
                            .on_transition = hear_transition};
    foe_brain_reset(self->brain, self->run.memory);
}

void rig_free(rig* self)
{
    free(self->run.memory);
    foe_arena_free(&self->arena);
    assert_int_equal(self->allocations.live, 0);
}

const char* rig_think(rig* self)
{
    self->trace[0] = '\0';
    foe_brain_think(&self->run);
    return self->trace;
}

const char* rig_think_at(rig* self, double seconds)
{
    self->run.now = (micros)(seconds * 1e6);
    return rig_think(self);
}

const char* rig_interrupt(rig* self)
{
    self->trace[0] = '\0';
    foe_brain_interrupt(&self->run);
    return self->trace;
}

bool rig_send(rig* self, const char* event, float number)
{
    return foe_brain_send(self->brain, self->run.memory,
                          &(foe_brain_event){.name = foe_name_of(event), .number = number});
}

const char* rig_text(const rig* self, foe_name name)
{
    return name != 0 ? foe_names_text(&self->names, name) : "";
}
