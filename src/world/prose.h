// Text about a world, written into a buffer of a fixed size.
#pragma once

#include "world/world.h"

#include <foeman/inspect.h>

typedef struct prose {
    const foe_world* world;
    foe_namer* namer; ///< May be null.
    void* context;
    char* text;
    size_t size; ///< At least 1.
} prose;

/// Adds to the end. What does not fit is dropped.
void foe_prose_say(const prose* self, const char* format, ...) FOE_PRINTF(2);

/// Adds `before`, and then the actor's name.
void foe_prose_name(const prose* self, const char* before, foe_actor actor);

static inline const char* prose_word(const prose* self, foe_name name)
{
    return foe_catalogue_label(self->world->def.catalogue, name);
}
