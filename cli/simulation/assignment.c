// Only the world knows what kind of value a key or a setting holds, so it is read first, and the text is taken as that.
#include "simulation/assignment.h"

#include "scenario/plain_values.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static const char* const kind_forms[] = {
    [FOE_VALUE_BOOL] = "`true` or `false`",
    [FOE_VALUE_NUMBER] = "a number",
    [FOE_VALUE_RANGE] = "a number or `[low, high]`",
    [FOE_VALUE_VECTOR] = "`[x, y, z]`",
    [FOE_VALUE_NAME] = "a name",
    [FOE_VALUE_ACTOR] = "one actor's name, or `none`",
};

static bool read_range(const foe_data* data, foe_range* range)
{
    bool is_pair = foe_data_count(data) == 2;
    return read_number(is_pair ? foe_data_item(data, 0) : data, &range->min) &&
           read_number(is_pair ? foe_data_item(data, 1) : data, &range->max);
}

static bool read_actor(const simulation* run, const char* name, foe_actor* actor)
{
    *actor = simulation_actor_named(run, name);
    return cast_role_of(&run->scene->cast, name).most == 1 || foe_name_of(name) == foe_name_of("none");
}

static bool read_truth(const foe_data* data, uint32_t* is_true)
{
    bool value = false;
    bool is_switch = read_switch(data, &value);
    *is_true = value;
    return is_switch;
}

static bool read_value(const simulation* run, const foe_data* data, foe_value* value)
{
    const char* text = foe_data_text(data);
    *value = (foe_value){.kind = value->kind};
    switch (value->kind) {
    case FOE_VALUE_BOOL: return read_truth(data, &value->is_true);
    case FOE_VALUE_NUMBER: return read_number(data, &value->number);
    case FOE_VALUE_RANGE: return read_range(data, &value->range);
    case FOE_VALUE_VECTOR: return read_vector(data, &value->vector);
    case FOE_VALUE_ACTOR: return read_actor(run, text, &value->actor);
    case FOE_VALUE_NAME: value->name = foe_name_of(text); break;
    }
    return text != NULL;
}

/// A brain's own key hides a setting of the same name, as it does inside the brain.
static bool read_present(const simulation* run, foe_actor actor, const char* path, foe_value* value, bool* is_key)
{
    *is_key = foe_actor_read_key(run->world, actor, foe_name_of(path), value) == FOE_OK;
    return *is_key || foe_actor_read_setting(run->world, actor, foe_name_of(path), value) == FOE_OK;
}

static char* explain_unknown(const simulation* run, foe_actor actor, const char* path)
{
    char* lower = format_text("%s", path);
    for (char* letter = lower; *letter; letter++) *letter = (char)tolower((unsigned char)*letter);
    foe_value value = {0};
    bool is_key = false;
    char* reason =
        read_present(run, actor, lower, &value, &is_key)
            ? format_text("`%s` is unknown; upper and lower case differ, so did you mean `%s`?", path, lower)
            : format_text("`%s` is not a key of its brain, or the dotted path of a setting that can change, such as "
                          "`combat.attack_range`",
                          path);
    free(lower);
    return reason;
}

static char* explain_form(const char* path, const foe_data* data, foe_value_kind kind)
{
    const char* text = foe_data_text(data);
    bool has_comma = (kind == FOE_VALUE_NUMBER || kind == FOE_VALUE_RANGE) && text && strchr(text, ',');
    return format_text("`%s` takes %s%s", path, kind_forms[kind], has_comma ? "; write decimals with a point" : "");
}

char* assign(const simulation* run, foe_actor actor, const foe_data* set, int index)
{
    const char* path = foe_data_key(set, index);
    const foe_data* data = foe_data_item(set, index);
    foe_name name = foe_name_of(path);
    foe_value value = {0};
    bool is_key = false;
    if (!read_present(run, actor, path, &value, &is_key)) return explain_unknown(run, actor, path);

    bool resets = !is_key && data_is_nothing(data);
    if (!resets && !read_value(run, data, &value)) return explain_form(path, data, value.kind);
    foe_status status = is_key ? foe_actor_write_key(run->world, actor, name, &value)
                               : foe_actor_set_setting(run->world, actor, name, resets ? NULL : &value);
    if (status == FOE_UNKNOWN_NAME && is_key) {
        return format_text("`%s` is built in, and cannot be written; a setting goes by its path, such as "
                           "`combat.attack_range`",
                           path);
    }
    return status == FOE_OK ? NULL : format_text("`%s`: %s", path, foe_world_error(run->world));
}
