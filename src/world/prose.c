#include "world/prose.h"

#include "base/formatting.h"

#include <string.h>

void foe_prose_say(const prose* self, const char* format, ...)
{
    size_t length = strlen(self->text);
    va_list arguments;
    va_start(arguments, format);
    foe_format_list(self->text + length, self->size - length, format, arguments);
    va_end(arguments);
}

void foe_prose_name(const prose* self, const char* before, foe_actor actor)
{
    const char* name = self->namer ? self->namer(self->context, actor) : NULL;
    uint32_t slot = world_slot(self->world, actor);
    if (name) {
        foe_prose_say(self, "%s%s", before, name);
    } else {
        foe_prose_say(self, "%s%s.%u", before,
                      slot != NO_SLOT ? prose_word(self, world_type_name(self->world, slot)) : "gone",
                      (unsigned)id_slot(actor));
    }
}
