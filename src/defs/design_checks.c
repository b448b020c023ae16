#include "defs/design_checks.h"

#include "defs/design_review.h"
#include "schema/paths.h"

foe_file_place foe_review_blame(const review* self, value_at first, value_at second)
{
    const value_at values[] = {first, second};
    for (size_t i = 0; i < COUNT_OF(values); i++) {
        bool is_written = foe_checker_is_written(self->loader, values[i].address, values[i].size);
        foe_file_place place = review_place(self, values[i]);
        if (is_written && !foe_path_is_builtin(place.file)) return place;
    }
    return review_place(self, VALUE(*self->type));
}

void foe_check_design(foe_checker* loader, const foe_catalogue* self)
{
    arena* storage = foe_loader_arena(loader);
    review blank = {.loader = loader, .catalogue = self};
    blank.is_used = foe_arena_allocate(storage, (size_t)self->root.abilities.count, sizeof(bool));
    blank.holdings = foe_arena_allocate(storage, (size_t)self->root.abilities.count, sizeof(holding));
    blank.may_hold = foe_arena_allocate(storage, (size_t)self->root.loadouts.count, sizeof(bool));
    if (storage->failed) return;
    for (uint32_t i = 0; i < (uint32_t)self->root.types.count; i++) {
        review of_type = blank;
        of_type.type = catalogue_type(self, i);
        foe_review_arsenal(&of_type);
        foe_review_settings(&of_type);
        foe_review_fighter(&of_type);
    }
    foe_review_abilities(&blank);
    foe_review_brains(&blank);
}
