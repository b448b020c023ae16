// A window that an event bounds is decided by the order of events, and not by their times, as many share one step.
// A condition is tested on the world that a step leaves: so on that of the step that opens its window, and not on that
// of the step whose event closes it.
#include "expect/watch.h"

#include "expect/wording.h"
#include "report/event_log.h"
#include "scenario/plain_values.h"
#include "simulation/condition.h"
#include "simulation/saved_events.h"

#include <limits.h>
#include <math.h>
#include <stdlib.h>

/// Seconds: more than the clock's rounding, and less than any step.
static const double slack = 0.0001;

void watch_init(watch* self, const expectation* expected)
{
    const foe_data* opening = expected->claim == CLAIM_HOLDS ? expected->at : expected->after;
    *self = (watch){
        .expected = expected,
        .sought = pattern_of(expected->claim == CLAIM_NEVER ? expected->never : expected->happens),
        .opener = pattern_of(opening),
        .closer = pattern_of(expected->before),
        .opens = opening ? foe_data_number(opening, HUGE_VAL) : 0,
        .closes = foe_data_number(expected->before, HUGE_VAL),
    };
}

static bounds counts_allowed(const expectation* expected)
{
    bounds limits = {1, HUGE_VAL, false, false};
    if (expected->claim == CLAIM_NEVER) limits = (bounds){0, 0, false, false};
    if (expected->times) read_bounds(expected->times, &limits);
    return limits;
}

static void open_window(watch* self, double time)
{
    self->phase = WINDOW_OPEN;
    self->opens = time;
    if (self->expected->within > 0) self->closes = time + (double)self->expected->within;
}

static void close_window(watch* self, const simulation* run)
{
    self->phase = WINDOW_CLOSED;
    const condition* test = expectation_condition(self->expected);
    const char* actor = foe_data_text(foe_data_find(self->sought.data, "actor"));
    if (!actor && (!test || condition_holds(run, test))) return;
    self->scene = format_text("at %.2f s ", foe_world_time(run->world));
    append_and_free(&self->scene, test ? explain_condition(run, test) : describe_actor(run, actor));
}

static void keep_time(watch* self, const simulation* run, double time)
{
    if (self->phase == WINDOW_WAITING && time >= self->opens - slack) open_window(self, self->opens);
    if (self->phase == WINDOW_OPEN && time > self->closes + slack) close_window(self, run);
}

/// An event that matches at the wrong time is nearest, and then the same actor's, and then the most alike.
static void note_miss(watch* self, const foe_event* event, likeness like)
{
    int rank = 4 * like.agreements + (like.is_other_actor ? 0 : 2) + (self->phase == WINDOW_OPEN) + 1;
    if (like.differences == 0) rank = INT_MAX;
    bool is_nearer = rank == self->miss_rank && self->phase == WINDOW_WAITING;
    if (rank == INT_MAX && self->miss_rank == INT_MAX && self->phase == WINDOW_CLOSED) {
        is_nearer = event->time - self->closes < self->opens - self->miss.time;
    }
    if (rank <= self->miss_rank && !is_nearer) return;
    self->miss = *event;
    self->miss_rank = rank;
}

static void count_event(watch* self, const simulation* run, const foe_event* event)
{
    self->count++;
    self->last_time = event->time;
    if (self->fault || !is_too_high(counts_allowed(self->expected), (double)self->count)) return;
    self->fault =
        self->count > 1 ? format_text("number %lld came", (long long)self->count) : format_text("it happened");
    append_text(&self->fault, " at %.2f s: ", event->time);
    append_and_free(&self->fault, event_as_text(run, event));
}

static void observe_event(watch* self, const simulation* run, const foe_event* event)
{
    keep_time(self, run, event->time);
    if (self->phase == WINDOW_OPEN && event_matches(run, &self->closer, event)) {
        self->closes = event->time;
        close_window(self, run);
        return;
    }
    if (self->phase == WINDOW_WAITING && event_matches(run, &self->opener, event)) {
        open_window(self, event->time);
        return;
    }
    likeness like = compare_event(run, &self->sought, event);
    if (!like.is_same_kind) return;
    if (like.differences == 0 && self->phase == WINDOW_OPEN) {
        count_event(self, run, event);
    } else {
        note_miss(self, event, like);
    }
}

static void test_condition(watch* self, const simulation* run, const condition* test)
{
    claim_kind claim = self->expected->claim;
    if (self->fault || (claim != CLAIM_ALWAYS && self->was_met)) return;
    self->count++;
    if (condition_holds(run, test)) {
        self->was_met = true;
    } else if (claim != CLAIM_EVENTUALLY) {
        self->fault = format_text("at %.2f s ", foe_world_time(run->world));
        append_and_free(&self->fault, explain_condition(run, test));
    }
}

void watch_observe(watch* self, const simulation* run)
{
    int count = 0;
    const foe_event* events = foe_world_events(run->world, &count);
    for (int i = 0; i < count; i++) observe_event(self, run, &events[i]);

    double now = foe_world_time(run->world);
    keep_time(self, run, now);
    const condition* test = expectation_condition(self->expected);
    if (test && self->phase == WINDOW_OPEN) test_condition(self, run, test);
}

static char* explain_absence(const simulation* run, const char* what, const foe_data* moment)
{
    char* text = format_text("the run ended at %.2f s", foe_world_time(run->world));
    if (moment_kind_of(moment) == MOMENT_EVENT) append_text(&text, ", and the event under `%s` had not come", what);
    const char* actor = foe_data_text(foe_data_find(moment, "actor"));
    if (!actor) return text;
    append_text(&text, "; ");
    append_and_free(&text, describe_actor(run, actor));
    return text;
}

static char* explain_too_few(const watch* self, const simulation* run)
{
    char* text = self->count == 0 ? format_text("it did not happen")
                                  : format_text("it happened %lld time%s, last at %.2f s", (long long)self->count,
                                                plural(self->count), self->last_time);
    if (self->expected->after || self->expected->before) {
        append_text(&text, "%s from %.2f to %.2f s", self->count ? "," : "", self->opens,
                    fmin(self->closes, foe_world_time(run->world)));
    }
    if (self->miss_rank > 0) {
        const char* field = compare_event(run, &self->sought, &self->miss).first_difference;
        if (field) append_text(&text, "; the nearest, at %.2f s, had another `%s`: ", self->miss.time, field);
        if (!field) append_text(&text, "; it did at %.2f s: ", self->miss.time);
        append_and_free(&text, event_as_text(run, &self->miss));
    }
    if (self->scene && self->miss_rank != INT_MAX) append_text(&text, "; %s", self->scene);
    return text;
}

static char* explain_shortfall(const watch* self, const simulation* run)
{
    const expectation* expected = self->expected;
    if (!expectation_condition(expected)) {
        return is_too_low(counts_allowed(expected), (double)self->count) ? explain_too_few(self, run) : NULL;
    }
    if (self->was_met) return NULL;
    if (self->count == 0) return format_text("no step ended between %.2f and %.2f s", self->opens, self->closes);
    return format_text("it never held; %s", self->scene ? self->scene : "it did only as the window closed");
}

char* watch_finish(watch* self, const simulation* run)
{
    const expectation* expected = self->expected;
    if (moment_kind_of(expected->at) == MOMENT_END) {
        open_window(self, foe_world_time(run->world));
        test_condition(self, run, expected->holds);
    }
    if (self->phase == WINDOW_WAITING) {
        return explain_absence(run, expected->at ? "at" : "after", expected->at ? expected->at : expected->after);
    }
    bool lacks_closer = self->phase == WINDOW_OPEN && self->closer.type;
    if (self->phase == WINDOW_OPEN) close_window(self, run);

    char* found = self->fault ? self->fault : explain_shortfall(self, run);
    if (self->fault && self->sought.type && self->count > 1)
        append_text(&found, " (%lld in all)", (long long)self->count);
    if (!found && lacks_closer) found = explain_absence(run, "before", expected->before);
    free(self->scene);
    return found;
}

void watch_abandon(watch* self)
{
    free(self->fault);
    free(self->scene);
}

static const archived_field watch_fields[] = {
    ARCHIVED(watch, phase),     ARCHIVED(watch, opens),   ARCHIVED(watch, closes),    ARCHIVED(watch, count),
    ARCHIVED(watch, last_time), ARCHIVED(watch, was_met), ARCHIVED(watch, miss_rank), {0},
};

void watch_save(const watch* self, archive* out)
{
    archive_put_fields(out, watch_fields, self);
    archive_put_text(out, "fault", self->fault);
    archive_put_text(out, "scene", self->scene);
    if (self->miss_rank > 0) event_save(out, "miss", &self->miss);
}

void watch_restore(watch* self, const archive_node* saved)
{
    const char* fault = archive_text(saved, "fault");
    const char* stood = archive_text(saved, "scene");
    archive_read_fields(saved, watch_fields, self);
    if (fault) self->fault = format_text("%s", fault);
    if (stood) self->scene = format_text("%s", stood);
    if (!event_restore(archive_find(saved, "miss"), &self->miss)) self->miss_rank = 0;
}
