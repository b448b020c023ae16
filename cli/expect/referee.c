#include "expect/referee.h"

#include "expect/watch.h"
#include "expect/wording.h"
#include "report/metric_values.h"
#include "scenario/digest.h"
#include "scenario/plain_values.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_NAMES = 6 };

struct referee {
    watch* watches; ///< One for each expectation. Those of metrics are idle.
    int count;
};

static referee* set_watches(const simulation* run)
{
    const foe_list* all = &run->scene->settings->expect;
    referee* self = ALLOCATE(referee, 1);
    *self = (referee){ALLOCATE(watch, all->count), all->count};
    for (int i = 0; i < all->count; i++) watch_init(&self->watches[i], (const expectation*)all->items + i);
    return self;
}

referee* referee_create(const simulation* run)
{
    referee* self = set_watches(run);
    referee_observe(self, run);
    return self;
}

void referee_destroy(referee* self)
{
    if (!self) return;
    for (int i = 0; i < self->count; i++) watch_abandon(&self->watches[i]);
    free(self->watches);
    free(self);
}

/// Its name is left out, so that it can be reworded.
static uint64_t digest_of_claim(const expectation* expected)
{
    expectation claim = *expected;
    claim.name = NULL;
    return digest_of_record(&expectation_table, &claim);
}

void referee_save(const referee* self, archive* out)
{
    for (int i = 0; i < self->count; i++) {
        if (self->watches[i].expected->claim == CLAIM_METRIC) continue;
        archive_begin(out, "expectation");
        archive_put_id(out, "digest", digest_of_claim(self->watches[i].expected));
        watch_save(&self->watches[i], out);
        archive_end(out);
    }
}

static void restore_watch(watch* self, const simulation* run, const archive_node* saved)
{
    uint64_t digest = digest_of_claim(self->expected);
    const archive_node* same = archive_find(saved, "expectation");
    while (same && archive_id(same, "digest") != digest) same = archive_next(same);
    if (same) {
        watch_restore(self, same);
        return;
    }
    report(run->log, FOE_SEVERITY_WARNING, foe_catalogue_place(run->scene->catalogue, FOE_AT(*self->expected)),
           "this expectation is new since the save, so it knows nothing of the run before %.2f s",
           foe_world_time(run->world));
    watch_observe(self, run);
}

referee* referee_restore(const simulation* run, const archive_node* saved)
{
    referee* self = set_watches(run);
    for (int i = 0; i < self->count; i++) {
        if (self->watches[i].expected->claim != CLAIM_METRIC) restore_watch(&self->watches[i], run, saved);
    }
    return self;
}

void referee_observe(referee* self, const simulation* run)
{
    for (int i = 0; i < self->count; i++) {
        if (self->watches[i].expected->claim != CLAIM_METRIC) watch_observe(&self->watches[i], run);
    }
}

static void append_names(char** text, const simulation* run, const metrics* fight, metric_id metric)
{
    int found = 0;
    for (int member = 0; member < run->count; member++) {
        if (metric_value(fight, run, metric, (member_list){&member, 1}, NULL) == 0 || ++found > MOST_NAMES) continue;
        append_text(text, "%s `%s`", found > 1 ? "," : ":", troupe_name(&run->troupe, member));
    }
    if (found > MOST_NAMES) append_text(text, " and %d more", found - MOST_NAMES);
}

static char* judge_value(const foe_data* wanted, double value)
{
    bounds limits;
    bool is_true = false;
    if (read_switch(wanted, &is_true)) {
        return is_true == (value > 0) ? NULL : format_text("it was %s", is_true ? "false" : "true");
    }
    // What is neither a switch nor bounds is `none`.
    if (read_bounds(wanted, &limits) ? is_in_bounds(limits, value) : !isfinite(value)) return NULL;
    return isfinite(value) ? format_text("it was %.10g", round(value * 1e4) / 1e4) : format_text("there was none");
}

static char* judge_faction(const foe_data* wanted, const char* faction)
{
    if (strcmp(foe_data_text(wanted), faction ? faction : "none") == 0) return NULL;
    return faction ? format_text("it was `%s`", faction) : format_text("there was none");
}

static char* judge_metric(const expectation* expected, const simulation* run, const metrics* fight)
{
    metric_path path = metric_path_read(expected->metric);
    metric_id metric = (metric_id)path.metric;
    member_list members = path.actor ? troupe_find(&run->troupe, path.actor) : troupe_everyone(&run->troupe);
    double value = metric_value(fight, run, metric, members, path.key);
    char* found = NULL;
    if (path.actor && members.count == 0) {
        found = format_text("`%s` had not appeared", path.actor);
    } else if (metric_types[metric].form == FORM_FACTION) {
        found = judge_faction(expected->is, metric_faction(run, value));
    } else {
        found = judge_value(expected->is, value);
    }
    if (found) append_text(&found, " when the run ended, at %.2f s", foe_world_time(run->world));
    if (found && metric_types[metric].form == FORM_NAMES) append_names(&found, run, fight, metric);
    free(path.actor);
    return found;
}

verdict_list referee_finish(referee* self, const simulation* run, const metrics* fight)
{
    verdict_list verdicts = {ALLOCATE(verdict, self->count), self->count, 0};
    for (int i = 0; i < self->count; i++) {
        const expectation* expected = self->watches[i].expected;
        char* found =
            expected->claim == CLAIM_METRIC ? judge_metric(expected, run, fight) : watch_finish(&self->watches[i], run);
        verdicts.items[i] = (verdict){expected->name, foe_catalogue_place(run->scene->catalogue, FOE_AT(*expected)),
                                      describe_expectation(run->scene, expected), found};
        verdicts.failures += found != NULL;
    }
    free(self->watches);
    free(self);
    return verdicts;
}

void verdicts_report(const verdict_list* verdicts, diagnostics* log)
{
    for (int i = 0; i < verdicts->count; i++) {
        const verdict* each = &verdicts->items[i];
        if (!each->found) continue;
        report(log, FOE_SEVERITY_ERROR, each->place, "%s%sexpected %s, but %s", each->name ? each->name : "",
               each->name ? ": " : "", each->expected, each->found);
    }
}

void verdicts_free(verdict_list* verdicts)
{
    for (int i = 0; i < verdicts->count; i++) {
        free(verdicts->items[i].expected);
        free(verdicts->items[i].found);
    }
    free(verdicts->items);
}
