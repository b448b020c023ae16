#include "defs/setting_index.h"

#include <stdio.h>
#include <string.h>

static bool is_plain(const foe_field* field)
{
    foe_field_kind kind = field->kind;
    return field->shape == FOE_SHAPE_ONE &&
           (kind == FOE_FIELD_BOOL || kind == FOE_FIELD_INT || kind == FOE_FIELD_FLOAT || kind == FOE_FIELD_RANGE ||
            kind == FOE_FIELD_CHOICE || kind == FOE_FIELD_NAME);
}

static void list_settings(foe_checker* loader, foe_catalogue* self)
{
    for (int i = 0; i < foe_actor_type_table.field_count; i++) {
        // A body's size chooses its navmesh, so it is not one to change on the fly.
        const foe_field* part = &foe_actor_type_table.fields[i];
        if (part->kind != FOE_FIELD_RECORD || part->shape != FOE_SHAPE_ONE ||
            part->offset == offsetof(actor_type, body))
            continue;

        for (int row = 0; row < part->table->field_count && self->setting_count < MOST_SETTINGS; row++) {
            const foe_field* field = &part->table->fields[row];
            if (!is_plain(field)) continue;
            char path[96];
            snprintf(path, sizeof path, "%s.%s", part->name, field->name);
            self->settings[self->setting_count++] =
                (setting){foe_loader_name(loader, path, (foe_file_place){0}), part->offset + field->offset,
                          (uint32_t)foe_field_kind_size(field->kind), field};
        }
    }
}

void foe_setting_index_build(foe_checker* loader, foe_catalogue* self)
{
    list_settings(loader, self);
    actor_type* defaults = foe_arena_allocate(&self->memory, 1, sizeof *defaults);
    if (!defaults) return;
    foe_loader_decode(loader, &foe_actor_type_table, NULL, defaults);

    for (int i = 0; i < self->root.types.count; i++) {
        actor_type* type = (actor_type*)self->root.types.items + i;
        for (uint32_t s = 0; s < self->setting_count; s++) {
            // One that was derived from another of the type's own is the type's own too.
            const setting* each = &self->settings[s];
            const char* value = (const char*)type + each->offset;
            bool is_open = !foe_checker_is_written(loader, value, each->size) &&
                           memcmp(value, (const char*)defaults + each->offset, each->size) == 0;
            type->open_settings[s / 64] |= (uint64_t)is_open << (s % 64);
        }
    }
}

const setting* foe_setting_find(const foe_catalogue* self, foe_name path)
{
    for (uint32_t i = 0; i < self->setting_count; i++) {
        if (self->settings[i].path == path) return &self->settings[i];
    }
    return NULL;
}

static bool is_within_bounds(const foe_field* field, float number)
{
    bool is_above = field->flags & FOE_FIELD_FLAG_ABOVE_MIN ? number > (float)field->min : number >= (float)field->min;
    return is_above && number <= (float)field->max;
}

static bool encode_choice(const foe_field* field, foe_name name, uint8_t* bytes)
{
    for (int32_t i = 0; field->choices[i]; i++) {
        if (foe_name_of(field->choices[i]) != name) continue;
        memcpy(bytes, &i, sizeof i);
        return true;
    }
    return false;
}

bool foe_setting_encode(const setting* self, const foe_value* value, uint8_t bytes[LARGEST_SETTING])
{
    const foe_field* field = self->field;
    memset(bytes, 0, LARGEST_SETTING);
    bool is_number = value->kind == FOE_VALUE_NUMBER && is_within_bounds(field, value->number);
    foe_range range = value->kind == FOE_VALUE_RANGE ? value->range : (foe_range){value->number, value->number};
    int32_t whole = is_number ? (int32_t)floorf(value->number + 0.5F) : 0;

    switch (field->kind) {
    case FOE_FIELD_BOOL: bytes[0] = value->is_true != 0; return value->kind == FOE_VALUE_BOOL;
    case FOE_FIELD_INT: memcpy(bytes, &whole, sizeof whole); return is_number;
    case FOE_FIELD_FLOAT: memcpy(bytes, &value->number, sizeof value->number); return is_number;
    case FOE_FIELD_NAME: memcpy(bytes, &value->name, sizeof value->name); return value->kind == FOE_VALUE_NAME;
    case FOE_FIELD_CHOICE: return value->kind == FOE_VALUE_NAME && encode_choice(field, value->name, bytes);
    default:
        memcpy(bytes, &range, sizeof range);
        return (is_number || value->kind == FOE_VALUE_RANGE) && range.min <= range.max &&
               is_within_bounds(field, range.min) && is_within_bounds(field, range.max);
    }
}

foe_value foe_setting_decode(const setting* self, const actor_type* type)
{
    const void* value = (const char*)type + self->offset;
    switch (self->field->kind) {
    case FOE_FIELD_BOOL: return (foe_value){FOE_VALUE_BOOL, .is_true = *(const bool*)value};
    case FOE_FIELD_INT: return (foe_value){FOE_VALUE_NUMBER, .number = (float)*(const int32_t*)value};
    case FOE_FIELD_FLOAT: return (foe_value){FOE_VALUE_NUMBER, .number = *(const float*)value};
    case FOE_FIELD_NAME: return (foe_value){FOE_VALUE_NAME, .name = *(const foe_name*)value};
    case FOE_FIELD_CHOICE:
        return (foe_value){FOE_VALUE_NAME, .name = foe_name_of(self->field->choices[*(const int32_t*)value])};
    default: return (foe_value){FOE_VALUE_RANGE, .range = *(const foe_range*)value};
    }
}

void foe_settings_fall_back(const foe_catalogue* self, actor_type* type, const actor_type* fallback)
{
    for (uint32_t s = 0; s < self->setting_count; s++) {
        const setting* each = &self->settings[s];
        if (type->open_settings[s / 64] >> (s % 64) & 1)
            memcpy((char*)type + each->offset, (const char*)fallback + each->offset, each->size);
    }
}
