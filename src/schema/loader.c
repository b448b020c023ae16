#include "schema/loader.h"

#include "schema/checker.h"
#include "schema/wording.h"

#include <string.h>

foe_checker* foe_loader_create(const foe_catalogue_def* def, arena* memory, name_table* names)
{
    origin_table* origins = foe_origins_create(memory);
    foe_checker* loader = origins ? foe_allocate(&memory->allocator, 1, sizeof *loader) : NULL;
    if (!loader) return NULL;
    loader->def = def;
    loader->memory = memory;
    loader->names = names;
    loader->origins = origins;
    loader->scratch.allocator = memory->allocator;
    loader->diagnostics.allocator = memory->allocator;
    return loader;
}

foe_status foe_loader_finish(foe_checker* loader, foe_error* error)
{
    foe_status status = foe_loader_deliver(loader, error);
    foe_allocator allocator = loader->scratch.allocator;
    foe_buffer_free(&loader->diagnostics);
    foe_arena_free(&loader->scratch);
    foe_release(&allocator, loader);
    return status;
}

arena* foe_loader_arena(foe_checker* loader)
{
    return loader->memory;
}

int foe_loader_error_count(const foe_checker* loader)
{
    return loader->error_count;
}

const origin_table* foe_loader_origins(const foe_checker* loader)
{
    return loader->origins;
}

bool foe_loader_spend(foe_checker* loader, int count, foe_file_place place)
{
    if (loader->values_spent > MOST_VALUES) return false;
    loader->values_spent += count;
    if (loader->values_spent <= MOST_VALUES) return true;

    foe_loader_report(loader, DIAGNOSTIC_TOO_LARGE, place,
                      "the definitions come to more than %d values, counting each one inherited; load fewer at once",
                      MOST_VALUES);
    loader->is_incomplete = true;
    return false;
}

/// False if the first `length` bytes of `text` have the hash of another word.
static bool owns_its_hash(foe_checker* loader, const char* text, size_t length, foe_file_place place)
{
    const char* known = foe_names_text(loader->names, foe_name_of_bytes(text, length));
    if (!known || (strncmp(known, text, length) == 0 && known[length] == '\0')) return true;

    foe_loader_report(loader, DIAGNOSTIC_NAME_COLLISION, place,
                      "the names `%s` and `%s` happen to have the same hash; rename either",
                      foe_excerpt_of(text, length).text, foe_excerpt(known).text);
    return false;
}

foe_name foe_loader_name(foe_checker* loader, const char* text, foe_file_place place)
{
    size_t length = text ? strlen(text) : 0;
    if (length == 0) return 0;
    foe_names_add(loader->names, loader->memory, text, length);

    // The ancestors of a dotted name are names too.
    int depth = 1;
    for (size_t end = 1; end <= length; end++) {
        bool ends_name = end == length || (text[end] == '.' && depth++ < FOE_MAX_TAG_DEPTH);
        if (ends_name && !owns_its_hash(loader, text, end, place)) break;
    }
    return foe_name_of_bytes(text, length);
}
