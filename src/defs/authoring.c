#include "actor/words.h"
#include "base/errors.h"
#include "base/float_mode.h"
#include "defs/brain_schema.h"
#include "defs/catalogue.h"
#include "defs/reference.h"
#include "schema/pack.h"
#include "schema/resolved.h"
#include "schema/sources.h"

#include <foeman/authoring.h>

typedef foe_status composer(buffer* out, const foe_catalogue* catalogue, const void* argument, foe_error* error);

static foe_status deliver(composer* compose, const foe_catalogue* catalogue, const void* argument,
                          foe_receiver* receive, void* context, foe_error* error)
{
    if (!catalogue) return foe_fail(error, FOE_INVALID_ARGUMENT, "the catalogue is null");
    if (!receive) return foe_fail(error, FOE_INVALID_ARGUMENT, "there is no function to receive the result");

    buffer out = {.allocator = catalogue->memory.allocator};
    float_mode mode = foe_float_mode_enter();
    foe_status status = compose(&out, catalogue, argument, error);
    foe_float_mode_restore(mode);
    if (status == FOE_OK && out.failed) status = foe_fail_memory(error);
    if (status == FOE_OK) receive(context, out.bytes, out.size);
    foe_buffer_free(&out);
    return status;
}

static foe_status compose_pack(buffer* out, const foe_catalogue* catalogue, const void* unused, foe_error* error)
{
    (void)unused;
    arena scratch = {.allocator = out->allocator};
    const foe_data* document = foe_origins_read_sources(catalogue->origins)->document;
    // Nothing has checked a scenario that the program skips, and nothing knows which of its values are paths.
    if (catalogue->root.unclaimed_scenario) document = foe_data_without(&scratch, document, "scenario");
    foe_status status = document ? foe_write_pack(out, catalogue->root_table, document, catalogue->origins, error)
                                 : foe_fail_memory(error);
    foe_arena_free(&scratch);
    return status;
}

foe_status foe_catalogue_write_pack(const foe_catalogue* catalogue, foe_receiver* receive, void* context,
                                    foe_error* error)
{
    return deliver(compose_pack, catalogue, NULL, receive, context, error);
}

static foe_status compose_type(buffer* out, const foe_catalogue* catalogue, const void* type, foe_error* error)
{
    static const char* const sections[] = {"types", "loadouts", "abilities", NULL};
    if (!type) return foe_fail(error, FOE_INVALID_ARGUMENT, "the type's name is null");
    loaded_document loaded = {catalogue->root_table, &catalogue->root, catalogue->document, &catalogue->names};
    return foe_write_resolved(out, &loaded, sections, type, error);
}

foe_status foe_catalogue_write_type(const foe_catalogue* catalogue, const char* type, foe_receiver* receive,
                                    void* context, foe_error* error)
{
    return deliver(compose_type, catalogue, type, receive, context, error);
}

static foe_status compose_schema(buffer* out, const foe_catalogue* catalogue, const void* is_open, foe_error* error)
{
    brain_dialect dialect = {&catalogue->vocabulary, *(const bool*)is_open};
    schema_extension brains = foe_brain_schema(&dialect);
    return foe_write_json_schema(out, catalogue->root_table, catalogue->document, &brains, error);
}

foe_status foe_catalogue_write_schema(const foe_catalogue* catalogue, bool allows_other_nodes, foe_receiver* receive,
                                      void* context, foe_error* error)
{
    return deliver(compose_schema, catalogue, &allows_other_nodes, receive, context, error);
}

static foe_status compose_reference(buffer* out, const foe_catalogue* catalogue, const void* unused, foe_error* error)
{
    (void)unused, (void)error;
    foe_write_reference(out, catalogue);
    return FOE_OK;
}

foe_status foe_catalogue_write_reference(const foe_catalogue* catalogue, foe_receiver* receive, void* context,
                                         foe_error* error)
{
    return deliver(compose_reference, catalogue, NULL, receive, context, error);
}
