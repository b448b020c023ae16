#include "base/sized.h"

#include "base/errors.h"

#include <string.h>

/// A size past this is stack garbage, not a struct of a later release.
enum { LARGEST_DEF = 4096 };

void foe_sized_write(void* result, size_t size, const void* ours, size_t our_size)
{
    memset(result, 0, size);
    memcpy(result, ours, size < our_size ? size : our_size);
}

void foe_sized_init(void* def, size_t size, const void* defaults, size_t our_size)
{
    if (!def || size < sizeof(uint32_t)) return;
    foe_sized_write(def, size, defaults, our_size);
    uint32_t stated = (uint32_t)size;
    memcpy(def, &stated, sizeof stated);
}

foe_status foe_sized_read(void* ours, size_t our_size, const void* def, const char* name, foe_error* error)
{
    if (!def) return foe_fail(error, FOE_INVALID_ARGUMENT, "the %s is null", name);

    uint32_t size = 0;
    memcpy(&size, def, sizeof size);
    if (size <= sizeof size || size > LARGEST_DEF || size % sizeof size != 0) {
        return foe_fail(error, FOE_INVALID_ARGUMENT, "the %s is not initialised; call %s_init(&def, sizeof def) first",
                        name, name);
    }
    for (size_t i = our_size; i < size; i++) {
        if (((const uint8_t*)def)[i] != 0) {
            return foe_fail(error, FOE_UNSUPPORTED, "the %s sets a field that Foeman %s does not have", name,
                            FOE_VERSION);
        }
    }
    memcpy(ours, def, size < our_size ? size : our_size);
    return FOE_OK;
}
