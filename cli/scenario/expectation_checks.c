#include "scenario/expectation_checks.h"

#include "scenario/checking.h"
#include "scenario/condition_checks.h"
#include "scenario/metric_checks.h"
#include "scenario/metric_types.h"
#include "scenario/pattern_checks.h"
#include "scenario/plain_values.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define REFUSE(pointer, ...) foe_checker_report(checker, FOE_SEVERITY_ERROR, POINTER_VALUE(pointer), __VA_ARGS__)

static bool is_past_end(foe_checker* checker, const scenario_settings* settings, float time)
{
    return SOUND(settings->duration) && time > settings->duration * (1 + 1e-6F);
}

static void check_moment(foe_checker* checker, const scenario* scene, const foe_data* const* moment, bool can_be_end)
{
    float time = 0;
    moment_kind kind = moment_kind_of(*moment);
    if (kind == MOMENT_EVENT) check_pattern(checker, scene, moment);
    if (kind == MOMENT_END && !can_be_end) REFUSE(*moment, "`end` goes only with `at`; give a time or an event");
    if (!read_number(*moment, &time)) return;
    if (time < 0) REFUSE(*moment, "a time cannot be negative");
    if (is_past_end(checker, scene->settings, time)) {
        REFUSE(*moment, "%g s is past the end of the run, at %g s; make it earlier, or `duration` longer", (double)time,
               (double)scene->settings->duration);
    }
}

static void check_window(foe_checker* checker, const scenario* scene, const expectation* self)
{
    check_moment(checker, scene, &self->after, false);
    check_moment(checker, scene, &self->before, false);
    check_moment(checker, scene, &self->at, true);
    float opens = 0;
    float closes = 0;
    if (!SOUND(*self) || !read_number(self->after, &opens)) return;
    if (read_number(self->before, &closes) && closes <= opens) {
        REFUSE(self->before, "no time is after %g s and before %g s; swap them", (double)opens, (double)closes);
    } else if (is_past_end(checker, scene->settings, opens + self->within)) {
        FAULT(self->within,
              "this window closes at %g s, past the end of the run; shorten it, or make `duration` longer",
              (double)(opens + self->within));
    } else if (opens >= scene->settings->duration) {
        REFUSE(self->after, "the run ends at %g s, so nothing comes after; make it earlier", (double)opens);
    }
}

static void check_metric(foe_checker* checker, const scenario* scene, const expectation* self)
{
    metric_path path = metric_path_read(self->metric);
    char* fault = metric_fault(scene, self->metric);
    if (fault) FAULT(self->metric, "%s", fault);
    free(fault);
    if (path.metric < 0) {
        free(path.actor);
        return;
    }
    int most = path.actor ? cast_check_text(&scene->cast, checker, path.actor, FOE_AT(self->metric)).most : 0;
    if (metric_types[path.metric].form == FORM_BY_STATE && path.key)
        check_state_text(checker, scene->cast.catalogue, path.key, FOE_AT(self->metric));
    free(path.actor);

    bounds limits;
    bool is_true = false;
    metric_form form = metric_types[path.metric].form;
    if (!self->is || (form != FORM_FACTION && read_bounds(self->is, &limits))) return;
    const char* text = foe_data_text(self->is);
    if (form == FORM_FACTION) {
        if (!text || (strcmp(text, "none") != 0 && !foe_catalogue_text(scene->cast.catalogue, foe_name_of(text))))
            REFUSE(self->is, "for this metric `is` takes a faction, such as `players`, or `none`");
    } else if (form == FORM_SWITCH && most <= 1) {
        if (!read_switch(self->is, &is_true)) REFUSE(self->is, "for this metric `is` takes `true` or `false`");
    } else if (form == FORM_SWITCH || form == FORM_NAMES) {
        REFUSE(self->is, "this metric counts actors, so `is` takes " BOUNDS_FORMS);
    } else if (!text || strcmp(text, "none") != 0) {
        REFUSE(self->is, "`is` takes " BOUNDS_FORMS ", or `none`");
    }
}

static bool allows_a_count(bounds limits)
{
    double least = fmax(floor(limits.least), 0);
    return is_in_bounds(limits, least) || is_in_bounds(limits, least + 1);
}

static void check_expectation(foe_checker* checker, const scenario* scene, const expectation* self)
{
    bounds limits;
    check_window(checker, scene, self);
    check_pattern(checker, scene, &self->happens);
    check_pattern(checker, scene, &self->never);
    check_condition_names(checker, scene, self->always);
    check_condition_names(checker, scene, self->eventually);
    check_condition_names(checker, scene, self->holds);
    if (self->metric) check_metric(checker, scene, self);
    if (self->times && (!read_bounds(self->times, &limits) || !allows_a_count(limits))) {
        REFUSE(self->times, "`times` takes a count: " BOUNDS_FORMS);
    }
}

void check_expectations(foe_checker* checker, const scenario* scene)
{
    const foe_list* all = &scene->settings->expect;
    for (int i = 0; i < all->count; i++) check_expectation(checker, scene, (const expectation*)all->items + i);
}
