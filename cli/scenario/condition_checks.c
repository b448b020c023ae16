#include "scenario/condition_checks.h"

#include "scenario/checking.h"
#include "scenario/pattern_checks.h"
#include "scenario/place_checks.h"
#include "scenario/stage.h"

#include <stdlib.h>
#include <string.h>

/// The closest stock state, or family of them such as `combat`. The caller frees it.
static char* closest_state(const char* text, const char* const* states, int count)
{
    ARRAY(char*) words = {0};
    for (int i = 0; i < count; i++) {
        const char* state = states[i];
        APPEND(words, format_text("%.*s", (int)strcspn(state, "."), state));
        APPEND(words, format_text("%s", state));
    }
    const char* closest = foe_closest_word(text, (const char* const*)words.items, words.count);
    char* kept = closest ? format_text("%s", closest) : NULL;
    for (int i = 0; i < words.count; i++) free(words.items[i]);
    free(words.items);
    return kept;
}

/// The stock state of which the text is the last part, as `chase` is of `combat.chase`, or null.
static const char* state_ending_in(const char* text, const char* const* states, int count)
{
    for (int i = 0; i < count; i++) {
        const char* dot = strrchr(states[i], '.');
        if (dot && strcmp(dot + 1, text) == 0) return states[i];
    }
    return NULL;
}

void check_state_text(foe_checker* checker, const foe_catalogue* catalogue, const char* state, const void* value,
                      size_t size)
{
    int count = 0;
    const char** states = listed_texts(catalogue, FOE_LISTING_STOCK_STATES, &count);
    const char* in_full = state_ending_in(state, states, count);
    // The catalogue does not list the states of a file's own brains, but it knows every word that they use.
    bool is_known = !in_full && foe_catalogue_text(catalogue, foe_name_of(state));
    char* closest = NULL;
    if (!is_known) closest = in_full ? format_text("%s", in_full) : closest_state(state, states, count);
    free(states);
    if (is_known) return;
    char* fix = closest ? format_text("did you mean `%s`?", closest)
                        : format_text("write one in full, such as `combat` or `combat.chase`");
    foe_checker_report(checker, FOE_SEVERITY_ERROR, value, size, "unknown state `%s`; %s", state, fix);
    free(fix);
    free(closest);
}

void check_condition_names(foe_checker* checker, const scenario* scene, const condition* self)
{
    if (!self) return;
    const cast_list* cast = &scene->cast;
    int most = cast_check_name(cast, checker, &self->actor).most;
    if (most > 0 && self->at_least > most) FAULT(self->at_least, "`%s` has only %d; ask for fewer", self->actor, most);
    const char* const* others[] = {&self->every, &self->of, &self->target, &self->aware_of, &self->dead};
    for (int i = 0; i < COUNT_OF(others); i++) cast_check_name(cast, checker, others[i]);
    if (self->state) check_state_text(checker, cast->catalogue, self->state, FOE_AT(self->state));
    check_word(checker, cast->catalogue, &self->vital, "vital");
    check_word(checker, cast->catalogue, &self->role, "role");
    check_place_name(checker, &scene->settings->volumes, "volume", &self->in);
    check_pattern(checker, scene, &self->happened);
    stage_check_over_level(checker, scene, &self->near, "this point is");

    check_condition_names(checker, scene, self->negated);
    const condition* all = self->all.items;
    const condition* any = self->any.items;
    for (int i = 0; i < self->all.count; i++) check_condition_names(checker, scene, &all[i]);
    for (int i = 0; i < self->any.count; i++) check_condition_names(checker, scene, &any[i]);
}
