#include "expect/wording.h"

#include "scenario/plain_values.h"
#include "simulation/condition.h"
#include "simulation/places.h"

#include <math.h>
#include <stdlib.h>

static void append_point(char** text, foe_vec3 point)
{
    // Adding zero makes a negative zero positive.
    append_text(text, "[%g, %g, %g]", round((double)point.x * 10) / 10 + 0.0, round((double)point.y * 10) / 10 + 0.0,
                round((double)point.z * 10) / 10 + 0.0);
}

static void append_test(char** text, const scenario* scene, const condition* self)
{
    switch (self->test) {
    case TEST_STATE: append_text(text, "is in `%s`", self->state); break;
    case TEST_HEALTH_BELOW: append_text(text, "has under %g%% health", (double)(100 * self->health_below)); break;
    case TEST_VITAL: append_text(text, "has under %g%% `%s`", (double)(100 * self->below), self->vital); break;
    case TEST_PHASE: append_text(text, "has reached phase %d", self->phase); break;
    case TEST_GUARDING: append_text(text, "has its guard %s", self->guarding ? "up" : "down"); break;
    case TEST_ROLE: append_text(text, "has the role `%s`", self->role); break;
    case TEST_IN: append_text(text, "is in `%s`", self->in); break;
    case TEST_HAS_TARGET: append_text(text, "has %s target", self->has_target ? "a" : "no"); break;
    case TEST_TARGET: append_text(text, "targets `%s`", self->target); break;
    case TEST_AWARE_OF: append_text(text, "is aware of `%s`", self->aware_of); break;
    case TEST_SUSPICION_ABOVE: append_text(text, "has suspicion above %g", (double)self->suspicion_above); break;
    case TEST_HIBERNATING: append_text(text, "is %s", self->hibernating ? "hibernating" : "awake"); break;
    case TEST_TAG: append_text(text, "has the tag `%s`", scenario_text(scene, tag_name(&self->tag))); break;
    case TEST_WITHIN:
        append_text(text, "is within %g m of ", (double)self->within);
        if (self->of) append_text(text, "`%s`", self->of);
        if (!self->of) append_point(text, self->near);
        break;
    default: append_text(text, "is dead");
    }
}

static void append_condition(char** text, const scenario* scene, const condition* self)
{
    if (condition_subject(self)) {
        if (self->every) append_text(text, "each of ");
        if (self->at_least > 1) append_text(text, "each of %d or more of ", self->at_least);
        append_text(text, "`%s` ", condition_subject(self));
        append_test(text, scene, self);
        return;
    }
    if (self->test == TEST_HAPPENED) {
        append_and_free(text, data_as_text(self->happened));
        append_text(text, " has happened");
        return;
    }
    foe_list parts = self->test == TEST_ALL ? self->all : self->any;
    if (self->test == TEST_NOT) parts = (foe_list){self->negated, 1};
    append_text(text, "%s(", self->test == TEST_NOT ? "not " : "");
    for (int i = 0; i < parts.count; i++) {
        if (i > 0) append_text(text, " %s ", self->test == TEST_ALL ? "and" : "or");
        append_condition(text, scene, (const condition*)parts.items + i);
    }
    append_text(text, ")");
}

static void append_moment(char** text, const char* preposition, const foe_data* moment)
{
    if (!moment) return;
    moment_kind kind = moment_kind_of(moment);
    append_text(text, " %s %s", preposition, kind == MOMENT_END ? "the " : "");
    append_and_free(text, data_as_text(moment));
    if (kind == MOMENT_TIME) append_text(text, " s");
}

static void append_bounds(char** text, const foe_data* data)
{
    bounds limits;
    append_and_free(text, read_bounds(data, &limits) ? bounds_as_text(limits) : data_as_text(data));
}

static void append_claim(char** text, const scenario* scene, const expectation* self)
{
    if (self->claim == CLAIM_METRIC) {
        append_text(text, "`%s` to be ", self->metric);
        append_bounds(text, self->is);
    } else if (self->claim == CLAIM_NEVER) {
        append_text(text, "no ");
        append_and_free(text, data_as_text(self->never));
    } else if (self->claim == CLAIM_HAPPENS) {
        append_and_free(text, data_as_text(self->happens));
        if (!self->times) return;
        append_text(text, " ");
        append_bounds(text, self->times);
        append_text(text, " time%s", foe_data_number(self->times, 0) == 1 ? "" : "s");
    } else {
        append_text(text, "that ");
        append_condition(text, scene, expectation_condition(self));
        if (self->claim != CLAIM_HOLDS) append_text(text, " at %s", self->always ? "all times" : "some time");
    }
}

char* describe_expectation(const scenario* scene, const expectation* self)
{
    char* text = NULL;
    append_claim(&text, scene, self);
    if (self->within > 0) append_text(&text, " within %g s", (double)self->within);
    append_moment(&text, "after", self->after);
    append_moment(&text, self->after ? "and before" : "before", self->before);
    append_moment(&text, "at", self->at);
    return text;
}

static char* describe_member(const simulation* run, int member)
{
    const foe_actor_info* info = &run->infos[member];
    char* text = format_text("`%s` ", troupe_name(&run->troupe, member));
    if (!simulation_has_alive(run, member)) {
        append_text(&text, "%s", simulation_has(run, member) ? "was dead" : "had been despawned");
        return text;
    }
    append_text(&text, "was ");
    if (info->is_hibernating) append_text(&text, "hibernating ");
    if (info->is_agent) append_text(&text, "in `%s` ", scenario_text(run->scene, info->state));
    append_text(&text, "at ");
    append_point(&text, run->poses[member].position);
    append_text(&text, ", with %.0f%% health", (double)(100 * info->health / info->max_health));
    if (info->suspicion > 0) append_text(&text, ", suspicion %.2f", (double)info->suspicion);
    const char* target = troupe_name(&run->troupe, simulation_member(run, info->target));
    if (target) append_text(&text, " and the target `%s`", target);
    if (!target && info->is_agent) append_text(&text, " and no target");
    return text;
}

char* describe_actor(const simulation* run, const char* name)
{
    member_list members = troupe_find(&run->troupe, name);
    if (members.count == 0) return format_text("`%s` had not appeared", name);
    for (int i = 0; i < members.count; i++) {
        if (simulation_has_alive(run, members.items[i])) return describe_member(run, members.items[i]);
    }
    return describe_member(run, members.items[0]);
}

/// The member that shows best why a test gave that answer: one that gave it too, alive if possible, and the nearest.
static int find_witness(const simulation* run, const condition* self, member_list members, bool answer)
{
    int witness = NOBODY;
    float best = INFINITY;
    for (int i = 0; i < members.count; i++) {
        int member = members.items[i];
        if (member_passes(run, self, member) != answer) continue;
        float rank = self->test == TEST_WITHIN ? condition_distance(run, self, member) : 0;
        if (!simulation_has_alive(run, member)) rank = INFINITY;
        if (witness != NOBODY && rank >= best) continue;
        witness = member;
        best = rank;
    }
    return witness;
}

/// What the test looked at, where describe_member leaves that out.
static void append_finding(char** text, const simulation* run, const condition* self, int member)
{
    const foe_actor_info* info = &run->infos[member];
    if (self->test == TEST_WITHIN) {
        float distance = condition_distance(run, self, member);
        if (isfinite(distance)) append_text(text, ", %.1f m away", (double)distance);
        if (!isfinite(distance)) append_text(text, ", and there was no living `%s`", self->of);
    } else if (self->test == TEST_VITAL) {
        float share = vital_share(run, member, self->vital);
        if (isfinite(share)) append_text(text, ", and had %.0f%% `%s`", (double)(100 * share), self->vital);
        if (!isfinite(share)) append_text(text, ", and has no `%s`", self->vital);
    } else if (self->test == TEST_PHASE) {
        append_text(text, ", in phase %d", info->phase);
    } else if (self->test == TEST_GUARDING) {
        append_text(text, ", and its guard was %s", info->is_guarding ? "up" : "down");
    } else if (self->test == TEST_ROLE) {
        append_text(text, ", and its role was %s", info->role ? scenario_text(run->scene, info->role) : "none");
    }
}

static char* explain_test(const simulation* run, const condition* self, bool answer)
{
    const char* name = condition_subject(self);
    member_list members = troupe_find(&run->troupe, name);
    int witness = find_witness(run, self, members, answer);
    if (witness == NOBODY && has_more_to_spawn(run, name)) return format_text("`%s` had more to spawn", name);
    if (witness == NOBODY) return describe_actor(run, name);

    char* text = describe_member(run, witness);
    if (simulation_has_alive(run, witness)) append_finding(&text, run, self, witness);
    if (members.count == 1) return text;
    int passing = 0;
    for (int i = 0; i < members.count; i++) passing += member_passes(run, self, members.items[i]);
    append_text(&text, " (it was true of %d of %d)", passing, members.count);
    return text;
}

static char* explain_answer(const simulation* run, const condition* self, bool answer)
{
    if (condition_subject(self)) return explain_test(run, self, answer);
    if (self->test == TEST_HAPPENED) {
        char* text = data_as_text(self->happened);
        append_text(&text, " had %shappened", answer ? "" : "not ");
        return text;
    }
    if (self->test == TEST_NOT) return explain_answer(run, self->negated, !answer);
    foe_list parts = self->test == TEST_ALL ? self->all : self->any;
    for (int i = 0; i < parts.count; i++) {
        const condition* part = (const condition*)parts.items + i;
        if (condition_holds(run, part) == answer) return explain_answer(run, part, answer);
    }
    return format_text("its list is empty");
}

char* explain_condition(const simulation* run, const condition* self)
{
    return explain_answer(run, self, false);
}
