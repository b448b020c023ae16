// The checksum finds accidents. The reader trusts nothing all the same: every count is paid for from a total that the
// pack's size bounds, before any memory is taken for it.
#include "base/hash.h"
#include "schema/checker.h"
#include "schema/pack.h"
#include "schema/paths.h"
#include "schema/sources.h"

#include <limits.h>
#include <string.h>

typedef struct packed_text {
    const char* text;
    uint32_t length;
} packed_text;

typedef struct pack_reader {
    foe_checker* loader;
    const uint8_t *next, *end;
    bool has_failed; ///< From then on every number reads as zero.

    packed_text* texts;
    const char** files; ///< The first is null.
    uint32_t text_count, file_count;
    uint32_t values_left, text_left;
    foe_file_place place;
} pack_reader;

bool foe_is_pack(const void* bytes, size_t size)
{
    return size > 0 && memcmp(bytes, PACK_MAGIC, size < PACK_SIGNATURE_SIZE ? size : PACK_SIGNATURE_SIZE) == 0;
}

static bool require(pack_reader* self, bool holds)
{
    if (!holds) self->has_failed = true;
    return !self->has_failed;
}

static uint32_t bytes_left(const pack_reader* self)
{
    return (uint32_t)(self->end - self->next);
}

static uint32_t read_number(pack_reader* self, uint32_t most)
{
    uint64_t number = 0;
    for (int shift = 0; require(self, self->next < self->end && shift < 32); shift += 7) {
        uint8_t byte = *self->next++;
        number |= (uint64_t)(byte & 0x7F) << shift;
        if (byte < 0x80) break;
    }
    return require(self, number <= most) ? (uint32_t)number : 0;
}

static void read_texts(pack_reader* self)
{
    uint32_t count = read_number(self, bytes_left(self));
    self->texts = foe_arena_allocate(&self->loader->scratch, count, sizeof *self->texts);
    for (; require(self, self->texts) && self->text_count < count; self->text_count++) {
        uint32_t length = read_number(self, UINT32_MAX);
        if (!require(self, length <= bytes_left(self) && !memchr(self->next, '\0', length))) return;
        const char* text = foe_arena_text(self->loader->memory, (const char*)self->next, length);
        if (!require(self, text)) return;
        self->texts[self->text_count] = (packed_text){text, length};
        self->next += length;
    }
}

static const char* use_text(pack_reader* self, uint32_t number)
{
    if (!require(self, number < self->text_count && self->texts[number].length <= self->text_left)) return "";
    self->text_left -= self->texts[number].length;
    return self->texts[number].text;
}

static void read_files(pack_reader* self)
{
    foe_checker* loader = self->loader;
    uint32_t count = read_number(self, bytes_left(self));
    self->files = foe_arena_allocate(&loader->scratch, (size_t)count + 1, sizeof *self->files);
    while (require(self, self->files) && self->file_count < count) {
        uint32_t number = read_number(self, UINT32_MAX);
        const char* file = use_text(self, number / 2);
        if (number % 2 == 1) {
            char* portable_path = foe_path_join(loader->memory, NULL, file);
            file = foe_path_cite(loader->memory, foe_path_join(loader->memory, loader->main_file, file));
            sources_add_file(foe_origins_sources(loader->origins), loader->memory, file, portable_path);
        }
        if (!require(self, file)) return;
        foe_loader_rank_file(loader, file);
        self->files[++self->file_count] = file;
    }
}

static foe_file_place read_place(pack_reader* self)
{
    uint32_t number = read_number(self, UINT32_MAX);
    uint32_t zigzag = number / 2;
    int64_t line = self->place.line + (zigzag % 2 == 1 ? -(int64_t)(zigzag / 2) - 1 : (int64_t)(zigzag / 2));
    if (number % 2 == 1) self->place.file = self->files[read_number(self, self->file_count)];
    self->place.column = (int)read_number(self, INT_MAX);
    if (require(self, line >= 0 && line <= INT_MAX)) self->place.line = (int)line;
    return self->place;
}

static const foe_data* read_value(pack_reader* self, int depth)
{
    uint32_t tag = read_number(self, 2 * PACK_REPLACES - 1);
    foe_data value = {.kind = (data_kind)(tag & PACK_KIND),
                      .quoted = tag & PACK_QUOTED,
                      .is_blank = tag & PACK_BLANK,
                      .is_default = tag & PACK_DEFAULT,
                      .replaces = tag & PACK_REPLACES};
    value.place = read_place(self);
    if (!require(self, depth <= PACK_DEEPEST && (!value.is_blank || value.kind == DATA_NULL))) return NULL;
    if (value.kind == DATA_SCALAR) value.text = use_text(self, read_number(self, UINT32_MAX));
    if (value.kind == DATA_SCALAR || value.kind == DATA_NULL) {
        return foe_arena_copy(self->loader->memory, &value, sizeof value);
    }

    uint32_t count = read_number(self, self->values_left);
    self->values_left -= count;
    data_draft draft = foe_draft_begin(self->loader->memory, &value, (int)count);
    for (uint32_t i = 0; i < count && require(self, draft.data); i++) {
        data_entry entry = {0};
        if (value.kind == DATA_MAP) entry.key = use_text(self, read_number(self, UINT32_MAX));
        entry.key_place = read_place(self);
        entry.value = read_value(self, depth + 1);
        if (require(self, entry.value)) foe_draft_put(&draft, entry);
    }
    return draft.data;
}

static const foe_data* read_body(foe_checker* loader, const uint8_t* body, size_t size)
{
    pack_reader self = {.loader = loader, .next = body, .end = body + size, .text_left = MOST_PACKED_TEXT};
    self.values_left = read_number(&self, size < MOST_VALUES ? (uint32_t)size : MOST_VALUES);
    read_texts(&self);
    read_files(&self);
    const foe_data* document = self.has_failed ? NULL : read_value(&self, 0);
    return require(&self, data_is(document, DATA_MAP) && self.next == self.end) ? document : NULL;
}

static uint64_t little_endian(const uint8_t* bytes, int size)
{
    uint64_t number = 0;
    for (int i = 0; i < size; i++) number |= (uint64_t)bytes[i] << (8 * i);
    return number;
}

/// What is wrong with it, as far as its header shows, or null.
static const char* find_damage(const uint8_t* bytes, size_t size)
{
    if (size < PACK_HEADER_SIZE) return "is cut short; copy it again, and give `text_size` if it is passed as `text`";
    if (memcmp(bytes, PACK_MAGIC, PACK_VERSION_AT) != 0) {
        return "has had its line ends changed; pack it again, and have version control treat it as binary";
    }
    size_t body_size = size - PACK_HEADER_SIZE;
    uint64_t expected_size = little_endian(bytes + PACK_SIZE_AT, 4);
    if (body_size < expected_size) return "is cut short; copy it again";
    if (body_size > expected_size) return "has more bytes after its end; copy it again";
    bool matches = foe_hash_bytes(0, bytes + PACK_HEADER_SIZE, body_size) == little_endian(bytes + PACK_CHECKSUM_AT, 8);
    return matches ? NULL : "is corrupt, as its checksum does not match; copy or pack it again";
}

const foe_data* foe_read_pack(foe_checker* loader, const void* bytes, size_t size)
{
    const uint8_t* start = bytes;
    foe_file_place place = {.file = loader->main_file};
    bool has_version = size >= PACK_SIZE_AT && memcmp(start, PACK_MAGIC, PACK_VERSION_AT) == 0;
    uint64_t version = has_version ? little_endian(start + PACK_VERSION_AT, 4) : PACK_VERSION;
    if (version != PACK_VERSION) {
        foe_loader_report(loader, DIAGNOSTIC_VERSION, place,
                          "this pack is in format version %lu, but Foeman " FOE_VERSION
                          " reads only version %d; pack it again with this Foeman, or use a later one",
                          (unsigned long)version, PACK_VERSION);
        loader->is_incomplete = true;
        return NULL;
    }

    const char* damage = find_damage(start, size);
    const foe_data* document = damage ? NULL : read_body(loader, start + PACK_HEADER_SIZE, size - PACK_HEADER_SIZE);
    if (document) return document;
    foe_loader_report(loader, DIAGNOSTIC_BAD_PACK, place, "this pack %s",
                      damage ? damage : "is not one that Foeman wrote; make it with `foeman pack`");
    loader->is_incomplete = true;
    return NULL;
}
