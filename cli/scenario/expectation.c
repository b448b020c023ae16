#include "scenario/expectation.h"

#include "io/memory.h"
#include "scenario/checking.h"
#include "scenario/plain_values.h"

#include <stdlib.h>
#include <string.h>

static void check_partners(foe_checker* checker, const expectation* self, bool was_sound)
{
    static const char windowed[] = "`happens`, `never`, `always` or `eventually`";
    bool has_window = self->claim != CLAIM_HOLDS && self->claim != CLAIM_METRIC;
    POINTER_ONLY_WITH(self->times, "times", self->claim == CLAIM_HAPPENS, "`happens`");
    POINTER_ONLY_WITH(self->is, "is", self->claim == CLAIM_METRIC, "`metric`");
    POINTER_ONLY_WITH(self->at, "at", self->claim == CLAIM_HOLDS, "`holds`");
    POINTER_ONLY_WITH(self->after, "after", has_window, windowed);
    POINTER_ONLY_WITH(self->before, "before", has_window, windowed);
    ONLY_WITH(self->within, "within", has_window && self->after, "`after`");
    if (WRITTEN(self->within) && self->after && self->before) {
        FAULT(self->within, "`within` cannot go with `before`; keep one of them");
    }
    if (was_sound && self->claim == CLAIM_HOLDS && !self->at) {
        FAULT(*self, "`holds` needs `at`: a time, an event, or `end`");
    }
    if (was_sound && self->claim == CLAIM_METRIC && !self->is) {
        FAULT(*self, "`metric` needs `is`, such as `is: {at_most: 3}`");
    }
}

static void check_expectation(foe_checker* checker, void* record)
{
    expectation* self = record;
    const alternative claims[] = {
        [CLAIM_HAPPENS] = {"happens", POINTER_VALUE(self->happens)},
        [CLAIM_NEVER] = {"never", POINTER_VALUE(self->never)},
        [CLAIM_ALWAYS] = {"always", POINTER_VALUE(self->always)},
        [CLAIM_EVENTUALLY] = {"eventually", POINTER_VALUE(self->eventually)},
        [CLAIM_HOLDS] = {"holds", POINTER_VALUE(self->holds)},
        [CLAIM_METRIC] = {"metric", FOE_AT(self->metric)},
    };
    bool was_sound = SOUND(*self);
    int claim = choose_one(checker, claims, COUNT_OF(claims), "give each an entry of its own");
    self->claim = claim < 0 ? CLAIM_NONE : (claim_kind)claim;
    if (claim >= 0) {
        check_partners(checker, self, was_sound);
    } else if (was_sound) {
        char* keys = list_alternatives(claims, COUNT_OF(claims));
        FAULT(*self, "this expects nothing; give it one of %s", keys);
        free(keys);
    }
}

static const foe_field expectation_fields[] = {
    {FOE_FIELD(expectation, name, TEXT), .help = "What the results call it."},
    {FOE_FIELD(expectation, happens, DATA), .help = "An event that must happen: `{event: death, actor: pack}`."},
    {FOE_FIELD(expectation, times, DATA), .help = "How often it `happens`: `3`, `[1, 4]` or `{at_least: 2}`."},
    {FOE_FIELD(expectation, never, DATA), .help = "An event that must not happen."},
    {FOE_FIELD(expectation, always, RECORD), .shape = FOE_SHAPE_OPTIONAL, .table = &condition_table,
     .help = "A condition that must hold throughout."},
    {FOE_FIELD(expectation, eventually, RECORD), .shape = FOE_SHAPE_OPTIONAL, .table = &condition_table,
     .help = "A condition that must hold at some time."},
    {FOE_FIELD(expectation, after, DATA), .help = "Only what follows this time, or the first such event, counts."},
    {FOE_FIELD(expectation, before, DATA), .help = "Only what precedes this time, or the next such event, counts."},
    {FOE_FIELD(expectation, within, FLOAT), .flags = FOE_FIELD_FLAG_ABOVE_MIN, .unit = "s", .max = LONGEST,
     .usual_max = LONGEST, .help = "In place of `before`: only this long from `after` counts."},
    {FOE_FIELD(expectation, holds, RECORD), .shape = FOE_SHAPE_OPTIONAL, .table = &condition_table,
     .help = "A condition that must hold `at` one moment."},
    {FOE_FIELD(expectation, at, DATA), .help = "A time, the first such event, or `end`."},
    {FOE_FIELD(expectation, metric, TEXT), .help = "A metric of `--json`, such as `by_actor.hero.damage_taken`."},
    {FOE_FIELD(expectation, is, DATA), .help = "What the `metric` must be: `0`, `[1, 4]` or `{below: 50}`."},
};
const foe_table expectation_table = {FOE_TABLE(expectation, expectation_fields), .check = check_expectation};

moment_kind moment_kind_of(const foe_data* moment)
{
    float time = 0;
    const char* text = foe_data_text(moment);
    if (!moment) return MOMENT_NONE;
    if (read_number(moment, &time)) return MOMENT_TIME;
    return text && strcmp(text, "end") == 0 ? MOMENT_END : MOMENT_EVENT;
}

const char* pattern_event_name(const foe_data* pattern)
{
    return foe_data_text(data_is_map(pattern) ? foe_data_find(pattern, "event") : pattern);
}

const foe_data* negated_value(const foe_data* value)
{
    bool is_negation = foe_data_count(value) == 1 && data_is_map(value) && strcmp(foe_data_key(value, 0), "not") == 0;
    return is_negation ? foe_data_item(value, 0) : NULL;
}
