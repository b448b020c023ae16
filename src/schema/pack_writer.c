#include "base/errors.h"
#include "base/hash.h"
#include "schema/pack.h"
#include "schema/paths.h"
#include "schema/sources.h"
#include "schema/tables.h"
#include "schema/wording.h"

#include <string.h>

/// Things that are written once, and then cited by number in the order of their first use.
typedef struct numbered_list {
    buffer bytes;
    dictionary numbers;
} numbered_list;

typedef struct pack_writer {
    arena scratch;
    const source_record* sources;
    numbered_list texts, files;
    buffer values;

    size_t value_count, text_used;
    uint32_t file;
    int line;
    const foe_data* local_path; ///< The first path that would mean nothing on another machine.
} pack_writer;

static void put_number(buffer* out, size_t number)
{
    for (; number >= 0x80; number >>= 7) foe_buffer_append(out, &(uint8_t){(uint8_t)(number | 0x80)}, 1);
    foe_buffer_append(out, &(uint8_t){(uint8_t)number}, 1);
}

/// Finds the key's number. True if it had none, and so has yet to be written.
static bool enrol(pack_writer* self, numbered_list* list, const void* key, size_t size, uint32_t* number)
{
    const uint32_t* known = foe_dictionary_find(&list->numbers, key, size);
    *number = known ? *known : list->numbers.count;
    if (known) return false;
    uint32_t* kept = foe_arena_copy(&self->scratch, number, sizeof *number);
    foe_dictionary_put(&list->numbers, &self->scratch, key, size, kept);
    return true;
}

static uint32_t number_of_text(pack_writer* self, const char* text)
{
    size_t length = strlen(text);
    uint32_t number = 0;
    self->text_used += length;
    if (enrol(self, &self->texts, text, length + 1, &number)) {
        put_number(&self->texts.bytes, length);
        foe_buffer_append(&self->texts.bytes, text, length);
    }
    return number;
}

static uint32_t number_of_file(pack_writer* self, foe_file_place place)
{
    if (!place.file) return 0;
    const char* portable_path = sources_portable_path(self->sources, place.file);
    // An override's place quotes it, and it may have named a path that a later one replaced.
    const char* other_name = place.line > 0 ? place.file : "--set";
    const char* name = portable_path ? portable_path : other_name;
    uint32_t number = 0;
    if (enrol(self, &self->files, &name, sizeof name, &number)) {
        put_number(&self->files.bytes, 2 * (size_t)number_of_text(self, name) + (portable_path != NULL));
    }
    return number + 1;
}

static void put_place(pack_writer* self, foe_file_place place)
{
    uint32_t file = number_of_file(self, place);
    int change = place.line - self->line;
    size_t zigzag = change < 0 ? 2 * (size_t)-change - 1 : 2 * (size_t)change;
    put_number(&self->values, 2 * zigzag + (file != self->file));
    if (file != self->file) put_number(&self->values, file);
    put_number(&self->values, (size_t)place.column);
    self->file = file;
    self->line = place.line;
}

static bool is_too_large(const pack_writer* self)
{
    return self->value_count > MOST_VALUES || self->text_used > MOST_PACKED_TEXT;
}

/// Describes an entry of a value of `field` in `inner`, and returns it. Null in free-form data.
static const foe_field* field_of_entry(const foe_field* field, const data_entry* entry, foe_field* inner)
{
    if (!field) return NULL;
    foe_field outer = field->shape == FOE_SHAPE_LIST ? item_field(field) : *field;
    if (entry->key) return field_merges(&outer) ? foe_field_under(&outer, entry->key, inner) : NULL;
    *inner = outer;
    return inner;
}

static void put_value(pack_writer* self, const foe_field* field, const foe_data* value)
{
    put_number(&self->values, (size_t)value->kind | (value->quoted ? PACK_QUOTED : 0U) |
                                  (value->is_blank ? PACK_BLANK : 0U) | (value->is_default ? PACK_DEFAULT : 0U) |
                                  (value->replaces ? PACK_REPLACES : 0U));
    put_place(self, value->place);
    if (value->kind == DATA_NULL) return;
    if (value->kind == DATA_SCALAR) {
        bool is_local_path = field && field->kind == FOE_FIELD_PATH && foe_path_is_local(value->text);
        if (is_local_path && !self->local_path) self->local_path = value;
        put_number(&self->values, number_of_text(self, value->text));
        return;
    }

    put_number(&self->values, (size_t)value->count);
    self->value_count += (size_t)value->count;
    for (int i = 0; i < value->count && !is_too_large(self); i++) {
        const data_entry* entry = &value->entries[i];
        if (entry->key) put_number(&self->values, number_of_text(self, entry->key));
        put_place(self, entry->key_place);
        foe_field inner;
        put_value(self, field_of_entry(field, entry, &inner), entry->value);
    }
}

static void store_little_endian(uint8_t* bytes, uint64_t number, int size)
{
    for (int i = 0; i < size; i++) bytes[i] = (uint8_t)(number >> (8 * i));
}

static void assemble(const pack_writer* self, buffer* out)
{
    size_t start = out->size;
    foe_buffer_extend(out, PACK_HEADER_SIZE);
    put_number(out, self->value_count);
    put_number(out, self->texts.numbers.count);
    foe_buffer_append(out, self->texts.bytes.bytes, self->texts.bytes.size);
    put_number(out, self->files.numbers.count);
    foe_buffer_append(out, self->files.bytes.bytes, self->files.bytes.size);
    foe_buffer_append(out, self->values.bytes, self->values.size);
    if (out->failed) return;

    uint8_t* header = out->bytes + start;
    size_t body_size = out->size - start - PACK_HEADER_SIZE;
    memcpy(header, PACK_MAGIC, PACK_VERSION_AT);
    store_little_endian(header + PACK_VERSION_AT, PACK_VERSION, 4);
    store_little_endian(header + PACK_SIZE_AT, body_size, 4);
    store_little_endian(header + PACK_CHECKSUM_AT, foe_hash_bytes(0, header + PACK_HEADER_SIZE, body_size), 8);
}

static foe_status finish(const pack_writer* self, buffer* out, foe_error* error)
{
    if (self->scratch.failed || self->texts.bytes.failed || self->files.bytes.failed || self->values.failed) {
        return foe_fail_memory(error);
    }
    if (is_too_large(self)) {
        return foe_fail(error, FOE_BAD_DATA, "with their aliases written out, the definitions are too large to pack");
    }
    if (self->local_path) {
        return foe_fail(error, FOE_BAD_DATA,
                        "the path `%s` is absolute, so a pack of it would work on this machine alone; make it relative",
                        foe_excerpt(self->local_path->text).text);
    }
    assemble(self, out);
    return out->failed ? foe_fail_memory(error) : FOE_OK;
}

foe_status foe_write_pack(buffer* out, const foe_table* root, const foe_data* document, const origin_table* origins,
                          foe_error* error)
{
    pack_writer self = {.scratch = {.allocator = out->allocator}, .sources = foe_origins_read_sources(origins)};
    self.texts.bytes.allocator = self.files.bytes.allocator = self.values.allocator = out->allocator;
    foe_field field = record_field(root);
    put_value(&self, &field, document);
    foe_status status = finish(&self, out, error);

    foe_buffer_free(&self.texts.bytes);
    foe_buffer_free(&self.files.bytes);
    foe_buffer_free(&self.values);
    foe_arena_free(&self.scratch);
    return status;
}
