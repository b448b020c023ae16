#include "scenario/condition_settings.h"

#include "io/memory.h"
#include "scenario/checking.h"

#include <stdlib.h>

static void check_condition(foe_checker* checker, void* record)
{
    condition* self = record;
    const alternative tests[] = {
        [TEST_STATE] = {"state", FOE_AT(self->state)},
        [TEST_HEALTH_BELOW] = {"health_below", FOE_AT(self->health_below)},
        [TEST_VITAL] = {"vital", FOE_AT(self->vital)},
        [TEST_PHASE] = {"phase", FOE_AT(self->phase)},
        [TEST_GUARDING] = {"guarding", FOE_AT(self->guarding)},
        [TEST_ROLE] = {"role", FOE_AT(self->role)},
        [TEST_WITHIN] = {"within", FOE_AT(self->within)},
        [TEST_IN] = {"in", FOE_AT(self->in)},
        [TEST_HAS_TARGET] = {"has_target", FOE_AT(self->has_target)},
        [TEST_TARGET] = {"target", FOE_AT(self->target)},
        [TEST_AWARE_OF] = {"aware_of", FOE_AT(self->aware_of)},
        [TEST_SUSPICION_ABOVE] = {"suspicion_above", FOE_AT(self->suspicion_above)},
        [TEST_HIBERNATING] = {"hibernating", FOE_AT(self->hibernating)},
        [TEST_TAG] = {"tag", FOE_AT(self->tag)},
        [TEST_DEAD] = {"dead", FOE_AT(self->dead)},
        [TEST_HAPPENED] = {"happened", POINTER_VALUE(self->happened)},
        [TEST_ALL] = {"all", FOE_AT(self->all)},
        [TEST_ANY] = {"any", FOE_AT(self->any)},
        [TEST_NOT] = {"not", &self->negated, sizeof(const condition*)},
    };
    // A misspelt key is one fault, and not also a missing one.
    bool was_sound = SOUND(*self);
    int test = choose_one(checker, tests, COUNT_OF(tests), "join tests with `all` or `any`");
    if (!was_sound && test < 0) return;
    if (test < 0) {
        char* keys = list_alternatives(tests, COUNT_OF(tests));
        FAULT(*self, "a condition needs one of %s", keys);
        free(keys);
        return;
    }
    self->test = (condition_test)test;

    bool needs_actor = test < TEST_DEAD;
    if (test == TEST_DEAD && WRITTEN(self->actor)) {
        FAULT(self->dead, "`dead` takes the name itself, with no `actor`: write `dead: NAME`");
        return;
    }
    ONLY_WITH(self->actor, "actor", needs_actor, "a test of an actor, such as `state` or `within`");
    ONLY_WITH(self->every, "every", needs_actor, "a test of an actor, such as `state` or `within`");
    ONLY_WITH(self->at_least, "at_least", self->actor, "`actor`");
    ONLY_WITH(self->near, "near", WRITTEN(self->within), "`within`");
    ONLY_WITH(self->below, "below", WRITTEN(self->vital), "`vital`");
    if (was_sound && test == TEST_VITAL && !WRITTEN(self->below))
        FAULT(*self, "`vital` needs `below`, a fraction of its maximum");
    if (self->actor && self->every) FAULT(self->every, "`every` cannot go with `actor`; keep one of them");
    if (self->of && WRITTEN(self->near)) FAULT(self->near, "`near` cannot go with `of`; keep one of them");
    ONLY_WITH(self->of, "of", WRITTEN(self->within), "`within`");
    if (was_sound && needs_actor && !condition_subject(self))
        FAULT(*self, "`%s` needs an `actor` to test", tests[test].key);
    if (was_sound && test == TEST_WITHIN && !self->of && !WRITTEN(self->near)) {
        FAULT(*self, "`within` needs `of`, the actor to be near, or `near`, a point");
    }
}

static const foe_field condition_fields[] = {
    {FOE_FIELD(condition, actor, TEXT), .help = "Who is tested. For a group, one member is enough."},
    {FOE_FIELD(condition, at_least, INT), .initial = "1", .min = 1, .max = INT32_MAX,
     .help = "How many members of `actor` must pass."},
    {FOE_FIELD(condition, every, TEXT), .help = "In place of `actor`: a group, all of whose living members must pass."},
    {FOE_FIELD(condition, state, TEXT), .help = "The actor is in this state, or in one beneath it."},
    {FOE_FIELD(condition, health_below, FLOAT), .flags = FOE_FIELD_FLAG_ABOVE_MIN, .max = 1,
     .help = "The actor has less than this fraction of its health."},
    {FOE_FIELD(condition, vital, TEXT), .help = "The actor has less of this vital than `below`."},
    {FOE_FIELD(condition, below, FLOAT), .flags = FOE_FIELD_FLAG_ABOVE_MIN, .max = 1,
     .help = "A fraction of the maximum of `vital`."},
    {FOE_FIELD(condition, phase, INT), .min = 1, .max = INT32_MAX,
     .help = "The actor is in this phase, or a later one. The first is 0."},
    {FOE_FIELD(condition, guarding, BOOL), .help = "Whether the actor's guard is up."},
    {FOE_FIELD(condition, role, TEXT), .help = "The actor has this role."},
    {FOE_FIELD(condition, within, FLOAT), .unit = "m", .max = FARTHEST,
     .help = "The actor is no farther than this from `of` or `near`, and alive."},
    {FOE_FIELD(condition, of, TEXT), .help = "The other actor or group, for `within`."},
    {FOE_FIELD(condition, near, VECTOR), .unit = "m", .min = -FARTHEST, .max = FARTHEST,
     .help = "In place of `of`: a point."},
    {FOE_FIELD(condition, in, TEXT), .help = "The actor is alive, and in the area of this volume."},
    {FOE_FIELD(condition, has_target, BOOL), .help = "Whether the actor has a target."},
    {FOE_FIELD(condition, target, TEXT), .help = "The actor's target is this actor, or one of this group."},
    {FOE_FIELD(condition, aware_of, TEXT), .help = "The actor has detected this one, and has not yet forgotten it."},
    {FOE_FIELD(condition, suspicion_above, FLOAT), .max = 1, .help = "A meter that is not yet full is above this."},
    {FOE_FIELD(condition, hibernating, BOOL), .help = "Whether the actor is hibernating."},
    {FOE_FIELD(condition, tag, TAG), .help = "The actor holds this context tag, or one beneath it."},
    {FOE_FIELD(condition, dead, TEXT),
     .help = "This actor, or the whole of this group, has appeared, and is dead or despawned."},
    {FOE_FIELD(condition, happened, DATA), .help = "Such an event has come: `{event: phase, actor: boss, phase: 1}`."},
    {FOE_FIELD(condition, all, RECORD), .shape = FOE_SHAPE_LIST, .table = &condition_table,
     .help = "Every one of these holds."},
    {FOE_FIELD(condition, any, RECORD), .shape = FOE_SHAPE_LIST, .table = &condition_table,
     .help = "At least one of these holds."},
    {.name = "not",
     .kind = FOE_FIELD_RECORD,
     .offset = offsetof(condition, negated),
     .shape = FOE_SHAPE_OPTIONAL,
     .table = &condition_table,
     .help = "This does not hold."},
};
const foe_table condition_table = {FOE_TABLE(condition, condition_fields), .check = check_condition};
