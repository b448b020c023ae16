#include "scenario/pattern_checks.h"

#include "scenario/checking.h"
#include "scenario/condition_checks.h"
#include "scenario/plain_values.h"

#include <stdlib.h>
#include <string.h>

typedef struct pattern_check {
    foe_checker* checker;
    const scenario* scene;
    const foe_data* const* pattern; ///< Data has no places inside it, so every fault is reported here.
} pattern_check;

#define REFUSE(...) foe_checker_report(self->checker, FOE_SEVERITY_ERROR, POINTER_VALUE(*self->pattern), __VA_ARGS__)

static void check_among(const pattern_check* self, const char* noun, const char* text, const char* const* words,
                        int count)
{
    for (int i = 0; i < count; i++) {
        if (words[i] && strcmp(words[i], text) == 0) return;
    }
    char* fix = suggest(text, words, count);
    REFUSE("unknown %s `%s`; %s", noun, text, fix);
    free(fix);
}

static void check_text(const pattern_check* self, const event_field* field, const char* text)
{
    const scenario* scene = self->scene;
    const foe_catalogue* catalogue = scene->cast.catalogue;
    const foe_map* spawners = &scene->settings->spawners;
    const foe_map* links = &scene->settings->links;
    foe_name name = foe_name_of(text);
    foe_type_info type;
    foe_ability_info ability;
    switch (field->value) {
    case VALUE_ACTOR: cast_check_text(&scene->cast, self->checker, text, POINTER_VALUE(*self->pattern)); break;
    case VALUE_STATE: check_state_text(self->checker, catalogue, text, POINTER_VALUE(*self->pattern)); break;
    case VALUE_SPAWNER: check_among(self, "spawner", text, spawners->keys, spawners->count); break;
    case VALUE_LINK: check_among(self, "link", text, links->keys, links->count); break;
    case VALUE_WORD: check_among(self, "value", text, field->words, field->word_count); break;
    case VALUE_MESSAGE: REFUSE("a warning's `message` may be reworded; match its `code`"); break;
    case VALUE_TYPE:
        if (foe_catalogue_read_type(catalogue, name, &type, sizeof(type)) == FOE_OK) break;
        if (closest_type(catalogue, text)) {
            REFUSE("unknown type `%s`; did you mean `%s`?", text, closest_type(catalogue, text));
        } else {
            REFUSE("unknown type `%s`; use a stock type, or one from `types`", text);
        }
        break;
    case VALUE_ABILITY:
        if (foe_catalogue_read_ability(catalogue, name, &ability, sizeof(ability)) == FOE_OK) break;
        REFUSE("unknown ability `%s`; `foeman show TYPE` lists those of a type", text);
        break;
    default:
        if (foe_catalogue_text(catalogue, name)) break;
        REFUSE("no `%s` is ever `%s`; check its spelling against what `--events` prints", field->name, text);
    }
}

static void check_tokens(const pattern_check* self, const event_field* field, const foe_data* value)
{
    if (foe_data_text(value)) check_text(self, field, foe_data_text(value));
    for (int i = 0; i < foe_data_count(value); i++) {
        bounds cost;
        check_text(self, field, foe_data_key(value, i));
        if (!read_bounds(foe_data_item(value, i), &cost)) REFUSE("a pool's cost takes " BOUNDS_FORMS);
    }
}

static void check_value(const pattern_check* self, const event_field* field, const foe_data* value)
{
    bounds limits;
    vicinity place;
    bool is_true = false;
    if (negated_value(value)) {
        check_value(self, field, negated_value(value));
    } else if (field->value == VALUE_NUMBER || field->value == VALUE_INTEGER) {
        if (!read_bounds(value, &limits)) REFUSE("`%s` takes " BOUNDS_FORMS, field->name);
    } else if (field->value == VALUE_POINT) {
        if (!read_vicinity(value, &place)) REFUSE("`%s` takes " VICINITY_FORMS, field->name);
    } else if (field->value == VALUE_SWITCH) {
        if (!read_switch(value, &is_true)) REFUSE("`%s` takes `true` or `false`", field->name);
    } else if (data_is_list(value)) {
        for (int i = 0; i < foe_data_count(value); i++) check_value(self, field, foe_data_item(value, i));
    } else if (field->value == VALUE_TOKENS) {
        check_tokens(self, field, value);
    } else if (foe_data_text(value)) {
        check_text(self, field, foe_data_text(value));
    } else if (data_is_map(value) || field->value == VALUE_WORD || field->value == VALUE_STATE) {
        REFUSE("`%s` takes a name, a list of names, or `{not: ...}`", field->name);
    }
}

static void refuse_field(const pattern_check* self, const event_type* type, const char* key)
{
    static const char* const outer_keys[] = {"time", "times", "after", "before", "within"};
    for (int i = 0; i < COUNT_OF(outer_keys); i++) {
        if (strcmp(key, outer_keys[i]) != 0) continue;
        REFUSE("`%s` is no part of an event; write `after`, `before`, `within` and `times` outside its braces", key);
        return;
    }
    const char* words[MOST_EVENT_FIELDS];
    int count = 0;
    for (; type->fields[count].name; count++) words[count] = type->fields[count].name;
    char* fix = suggest(key, words, count);
    REFUSE("the event `%s` has no field `%s`; %s", type->name, key, fix);
    free(fix);
}

static void refuse_event(const pattern_check* self, const char* name)
{
    if (!name) {
        REFUSE("this needs an `event`, as in `{event: death, actor: hero}`; for a condition, use `eventually`, or "
               "`always` with `not`");
        return;
    }
    const char** words = ALLOCATE(const char*, event_type_count);
    for (int i = 0; i < event_type_count; i++) words[i] = event_types[i].name;
    check_among(self, "event", name, words, event_type_count);
    free(words);
}

void check_pattern(foe_checker* checker, const scenario* scene, const foe_data* const* pattern)
{
    if (!*pattern) return;
    const pattern_check self = {checker, scene, pattern};
    const event_type* type = event_type_named(pattern_event_name(*pattern));
    if (!type) refuse_event(&self, pattern_event_name(*pattern));
    for (int i = 0; type && i < foe_data_count(*pattern); i++) {
        const char* key = foe_data_key(*pattern, i);
        const event_field* field = event_field_named(type, key);
        if (field) {
            check_value(&self, field, foe_data_item(*pattern, i));
        } else if (strcmp(key, "event") != 0) {
            refuse_field(&self, type, key);
        }
    }
}
