#include "scenario/condition_checks.h"

#include "scenario/checking.h"

#include <foeman/authoring.h>

#include <stdlib.h>
#include <string.h>

/// The closest stock state, or family of them such as `combat`. The caller frees it.
static char* closest_state(const char* text)
{
    ARRAY(char*) words = {0};
    for (int i = 0; foe_stock_state(i); i++) {
        const char* state = foe_stock_state(i);
        APPEND(words, format_text("%.*s", (int)strcspn(state, "."), state));
        APPEND(words, format_text("%s", state));
    }
    const char* closest = foe_closest_word(text, (const char* const*)words.items, words.count);
    char* kept = closest ? format_text("%s", closest) : NULL;
    for (int i = 0; i < words.count; i++) free(words.items[i]);
    free(words.items);
    return kept;
}

static void check_state(foe_checker* checker, const foe_catalogue* catalogue, const char* const* state)
{
    if (!*state || foe_catalogue_text(catalogue, foe_name_of(*state))) return;
    char* closest = closest_state(*state);
    if (closest) {
        FAULT(*state, "unknown state `%s`; did you mean `%s`?", *state, closest);
    } else {
        FAULT(*state, "unknown state `%s`; write one in full, such as `combat` or `combat.chase`", *state);
    }
    free(closest);
}

void check_condition_names(foe_checker* checker, const foe_catalogue* catalogue, const cast_list* cast,
                           const condition* self)
{
    if (!self) return;
    cast_check_name(cast, checker, &self->actor);
    cast_check_name(cast, checker, &self->of);
    cast_check_name(cast, checker, &self->dead);
    check_state(checker, catalogue, &self->state);
    check_condition_names(checker, catalogue, cast, self->negated);
    const condition* all = self->all.items;
    const condition* any = self->any.items;
    for (int i = 0; i < self->all.count; i++) check_condition_names(checker, catalogue, cast, &all[i]);
    for (int i = 0; i < self->any.count; i++) check_condition_names(checker, catalogue, cast, &any[i]);
}
