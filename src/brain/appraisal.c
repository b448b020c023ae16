#include "brain/appraisal.h"

#include "brain/compiler.h"
#include "brain/design.h"
#include "brain/executor.h"
#include "brain/syntax.h"

typedef struct gate {
    test_target condition;
    foe_name label;
} gate;

struct appraisal {
    brain program; ///< It has conditions, and no nodes.
    const gate* gates;
    int gate_count;
    option worth;
};

/// A gate is a condition, which may have a `name` beside it, and may then be written under `if`.
static gate compile_gate(compiler* self, const key_scope* scope, const foe_data* data)
{
    written_term written = {0};
    const foe_data* condition = entry_of(data, "if");
    if (condition) {
        foe_loader_decode(self->loader, &foe_gate_table, data, &written);
    } else if (entry_of(data, "name")) {
        foe_data beside = foe_settings_select(self, &foe_gate_table, data);
        foe_loader_decode(self->loader, &foe_gate_table, &beside, &written);
        condition = foe_data_without(self->memory, data, "name");
    }

    const char* words = NULL;
    gate result = {.condition = foe_condition_compile(self, scope, condition ? condition : data, &words)};
    if (words) result.label = foe_loader_name(self->loader, written.name ? written.name : words, data->place);
    return result;
}

static void check_can_pass(compiler* self, const appraisal* compiled)
{
    test_target* conditions = foe_compiler_scratch(self, (size_t)compiled->gate_count, sizeof *conditions);
    if (!conditions) return;
    for (int i = 0; i < compiled->gate_count; i++) conditions[i] = compiled->gates[i].condition;
    if (foe_conditions_can_all_hold(&compiled->program, conditions, compiled->gate_count)) return;
    foe_loader_report(self->loader, DIAGNOSTIC_DESIGN_FAULT, self->place,
                      "these conditions can never all hold, so what they guard never happens; correct or remove one");
}

const brain* foe_appraisal_program(const appraisal* self)
{
    return &self->program;
}

const appraisal* foe_appraisal_compile(foe_checker* loader, const brain_vocabulary* vocabulary, const foe_data* gates,
                                       const foe_data* scorers)
{
    compiler self;
    if (!foe_compiler_open(&self, loader, vocabulary)) return NULL;
    if (gates || scorers) self.place = (gates ? gates : scorers)->place;

    const key_scope scope = {0};
    appraisal result = {.gate_count = item_count(gates)};
    gate* compiled = foe_compiler_allocate(&self, (size_t)result.gate_count, sizeof *compiled);
    for (int i = 0; i < result.gate_count && !self.has_given_up; i++) {
        compiled[i] = compile_gate(&self, &scope, item_at(gates, i));
    }
    result.gates = compiled;
    foe_scorers_compile(&self, &scope, scorers, &result.worth);

    bool is_sound = foe_compiler_keep_conditions(&self, &result.program);
    if (is_sound) check_can_pass(&self, &result);
    const appraisal* kept = is_sound ? foe_compiler_keep(&self, &result, sizeof result) : NULL;
    foe_compiler_close(&self);
    return kept;
}

float foe_appraisal_score(const appraisal* self, brain_run* run, term_listener* listener, void* context)
{
    const brain_run before = *run;
    thinker judge;
    begin_thinking(&judge, run, &self->program);
    run->terms = NULL; // A gate may start another appraisal.

    // A listener hears every term, even once the answer is known.
    bool is_vetoed = false;
    for (int i = 0; i < self->gate_count && (listener || !is_vetoed); i++) {
        bool passes = condition_holds(&judge, self->gates[i].condition);
        if (listener) listener(context, self->gates[i].label, passes ? 1.0F : 0.0F);
        note_term(before.terms, self->gates[i].label, passes ? 1.0F : 0.0F, true);
        is_vetoed = is_vetoed || !passes;
    }
    float score = 1;
    for (int i = 0; i < self->worth.scorer_count && (listener || !is_vetoed); i++) {
        float factor = foe_scorer_factor(&judge, &self->worth.scorers[i]);
        if (listener) listener(context, self->worth.scorers[i].label, factor);
        note_term(before.terms, self->worth.scorers[i].label, factor, false);
        score = scaled_score(score, factor);
    }
    *run = before;
    return is_vetoed ? VETOED : score;
}
