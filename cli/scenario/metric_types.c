#include "scenario/metric_types.h"

#include "io/memory.h"

#include <string.h>

const metric_type metric_types[] = {
#define X(identifier, key, where, form) {key, where, FORM_##form},
    METRICS(X)
#undef X
};
const int metric_type_count = COUNT_OF(metric_types);

static const char* past(const char* text, const char* prefix)
{
    return strncmp(text, prefix, strlen(prefix)) == 0 ? text + strlen(prefix) : NULL;
}

/// Only a metric that has keys can be followed by anything.
static metric_path read_metric(const char* text, int where)
{
    for (int i = 0; i < metric_type_count; i++) {
        const metric_type* type = &metric_types[i];
        const char* rest = type->where & where ? past(text, type->name) : NULL;
        bool has_keys = type->form == FORM_BY_POOL || type->form == FORM_BY_STATE;
        if (rest && (!*rest || (*rest == '.' && has_keys))) return (metric_path){i, NULL, *rest ? rest + 1 : NULL};
    }
    return (metric_path){-1, NULL, text};
}

metric_path metric_path_read(const char* text)
{
    if (past(text, "metrics.")) text = past(text, "metrics.");
    const char* name = past(text, "by_actor.");
    if (!name) return read_metric(text, IN_ROOT | IN_METRICS);

    // A name has dots of its own, so it runs up to the first part that is a metric.
    metric_path path = {-1, NULL, ""};
    const char* end = name + strlen(name);
    for (const char* dot = strchr(name, '.'); dot && path.metric < 0; dot = strchr(dot + 1, '.')) {
        path = read_metric(dot + 1, IN_ACTOR);
        end = dot;
    }
    path.actor = format_text("%.*s", (int)(end - name), name);
    return path;
}
