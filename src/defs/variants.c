#include "defs/variants.h"

#include "schema/map.h"

#include <string.h>

static void change_part(foe_checker* loader, const foe_catalogue* self, actor_type* variant, size_t offset,
                        const void* changes, size_t size)
{
    for (uint32_t s = 0; s < self->setting_count; s++) {
        const setting* each = &self->settings[s];
        if (each->offset < offset || each->offset >= offset + size) continue;
        const char* value = (const char*)changes + (each->offset - offset);
        if (!foe_checker_is_written(loader, value, each->size)) continue;
        memcpy((char*)variant + each->offset, value, each->size);
        variant->open_settings[s / 64] &= ~((uint64_t)1 << (s % 64));
    }
}

static void change_settings(foe_checker* loader, const foe_catalogue* self, actor_type* variant, const overlay* changes)
{
    change_part(loader, self, variant, offsetof(actor_type, combat), &changes->combat, sizeof changes->combat);
    change_part(loader, self, variant, offsetof(actor_type, speed), &changes->speed, sizeof changes->speed);
    bool changes_reach = foe_checker_is_written(loader, FOE_AT(changes->combat.attack_range)) ||
                         foe_checker_is_written(loader, FOE_AT(changes->combat.preferred_range));
    if (changes_reach && !foe_checker_is_written(loader, FOE_AT(changes->combat.engagement_range)))
        foe_combat_derive_engagement(&variant->combat);
}

/// A longer copy of the list, with room at its end; or null.
static void* lengthen(foe_catalogue* self, foe_list* list, int more, size_t size)
{
    char* items = foe_arena_allocate(&self->memory, (size_t)list->count + (size_t)more, size);
    if (!items) return NULL;
    if (list->count > 0) memcpy(items, list->items, (size_t)list->count * size);
    list->items = items;
    list->count += more;
    return items + (size_t)(list->count - more) * size;
}

static void grant(foe_checker* loader, foe_catalogue* self, actor_type* variant, const overlay* changes)
{
    uint32_t* indices = lengthen(self, &variant->ability_indices, changes->abilities.count, sizeof *indices);
    for (int i = 0; indices && i < changes->abilities.count; i++)
        indices[i] = (uint32_t)map_find(&self->root.abilities, ((const foe_name*)changes->abilities.items)[i]);
    foe_tag* tags = lengthen(self, &variant->tags, changes->tags.count, sizeof *tags);
    for (int i = 0; tags && i < changes->tags.count; i++) tags[i] = ((const foe_tag*)changes->tags.items)[i];
    if (foe_checker_is_written(loader, FOE_AT(changes->reactions))) variant->reactions = changes->reactions;
}

/// A phase keeps the settings of those before it, but not their abilities. A role comes on top.
static void build(foe_checker* loader, foe_catalogue* self, const actor_type* type, uint32_t phase_index,
                  int role_index)
{
    actor_type* variant = &self->variants[type_variant(type, phase_index, role_index)];
    *variant = *type;
    const phase* phases = type->phases.items;
    for (uint32_t i = 0; i <= phase_index && type->phases.count > 0; i++)
        change_settings(loader, self, variant, &phases[i].changes);
    if (type->phases.count > 0) grant(loader, self, variant, &phases[phase_index].changes);
    if (role_index < 0) return;
    const overlay* changes = &((const role_def*)type->roles.items)[role_index].changes;
    change_settings(loader, self, variant, changes);
    grant(loader, self, variant, changes);
}

void foe_variants_build(foe_checker* loader, foe_catalogue* self)
{
    if (self->root.types.count == 0) return;
    actor_type* types = (actor_type*)self->root.types.items;
    for (actor_type* type = types; type != types + self->root.types.count; type++) {
        type->first_variant = self->variant_count;
        self->variant_count = type_variant(type, type_phase_count(type), -1);
    }
    self->variants = foe_arena_allocate(&self->memory, self->variant_count, sizeof *self->variants);
    for (const actor_type* type = types; self->variants && type != types + self->root.types.count; type++) {
        for (uint32_t phase_index = 0; phase_index < type_phase_count(type); phase_index++) {
            for (int role_index = -1; role_index < type->roles.count; role_index++)
                build(loader, self, type, phase_index, role_index);
        }
    }
}
