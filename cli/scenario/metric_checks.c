#include "scenario/metric_checks.h"

#include "scenario/checking.h"
#include "scenario/metric_types.h"

#include <foeman/authoring.h>

#include <stdlib.h>
#include <string.h>

static char* unknown_metric(const char* text, const metric_path* path)
{
    ARRAY(const char*) words = {0};
    for (int i = 0; i < metric_type_count; i++) {
        bool is_here = metric_types[i].where & (path->actor ? IN_ACTOR : IN_ROOT | IN_METRICS);
        if (is_here) APPEND(words, metric_types[i].name);
    }
    if (!path->actor) APPEND(words, "by_actor.NAME.METRIC");
    char* word = format_text("%.*s", (int)strcspn(path->key, "."), path->key);
    char* fault = format_text("unknown metric `%s`; ", text);
    append_and_free(&fault, suggest(word, words.items, words.count));
    free(word);
    free(words.items);
    return fault;
}

static char* fault_of_key(const scenario* scene, const char* text, const metric_path* path)
{
    metric_form form = metric_types[path->metric].form;
    if (form != FORM_BY_POOL && form != FORM_BY_STATE) return NULL;
    if (!path->key) {
        return format_text("`%s` holds several numbers; name one, such as `%s.%s`", text, text,
                           form == FORM_BY_POOL ? "melee" : "combat");
    }
    if (form == FORM_BY_STATE || foe_catalogue_text(scene->cast.catalogue, foe_name_of(path->key))) return NULL;
    return format_text("unknown token pool `%s`; use one from `tokens.pools`", path->key);
}

char* metric_fault(const scenario* scene, const char* text)
{
    metric_path path = metric_path_read(text);
    char* fault = path.metric < 0 ? unknown_metric(text, &path) : fault_of_key(scene, text, &path);
    free(path.actor);
    return fault;
}

static bool is_state(const scenario* scene, const char* text)
{
    int count = 0;
    const char** states = listed_texts(scene->catalogue, FOE_LISTING_STOCK_STATES, &count);
    bool is_known = foe_catalogue_text(scene->catalogue, foe_name_of(text)) != NULL;
    for (int i = 0; i < count; i++)
        is_known |= strcspn(states[i], ".") == strlen(text) && strncmp(states[i], text, strlen(text)) == 0;
    free(states);
    return is_known;
}

bool metric_is_sound(const scenario* scene, const char* option, const char* text, diagnostics* log)
{
    char* fault = metric_fault(scene, text);
    metric_path path = metric_path_read(text);
    if (!fault && path.actor && cast_role_of(&scene->cast, path.actor).most == 0)
        fault = format_text("`%s` has no actor or group `%s`", scene->path, path.actor);
    if (!fault && metric_types[path.metric].form == FORM_BY_STATE && !is_state(scene, path.key))
        fault = format_text("unknown state `%s`", path.key);
    bool is_sound = !fault;
    if (fault) REPORT_ERROR(log, NULL, "in `%s`, %s", option, fault);
    free(fault);
    free(path.actor);
    return is_sound;
}
