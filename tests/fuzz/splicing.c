#include "splicing.h"

#include <string.h>

enum { WHOLE_FILE = 0xff, FILE_HEADER_SIZE = 16, CHECKSUM_SIZE = 4 };

static wire_reader chunks_of(const buffer* model, file_kind kind)
{
    chunked_file file;
    insist(foe_chunks_open(model->bytes, model->size, kind, &file, NULL) == FOE_OK, "the model does not open");
    return file.chunks;
}

/// The pack is last, after its length.
static size_t size_before_pack(wire_reader definitions)
{
    for (size_t size = 0;; size++) {
        wire_reader rest = {definitions.next + size, definitions.left - size, false};
        wire_reader pack = foe_wire_bytes(&rest);
        if (rest.left == 0 && pack.left > 0 && *pack.next == 0211) return size;
    }
}

static buffer repair_checksums(const uint8_t* bytes, size_t size)
{
    buffer file = {0};
    foe_buffer_append(&file, bytes, size);
    wire_reader in = {file.bytes, size, false};
    for (foe_wire_take(&in, FILE_HEADER_SIZE); in.left > 0;) {
        const uint8_t* start = in.next;
        wire_reader contents;
        foe_chunks_next(&in, &contents);
        if (in.has_failed) break;
        size_t checked = (size_t)(in.next - start) - CHECKSUM_SIZE;
        uint32_t checksum = (uint32_t)foe_wire_checksum(start, checked);
        memcpy(file.bytes + (start - file.bytes) + checked, &checksum, sizeof checksum);
    }
    return file;
}

static buffer replace(const buffer* model, file_kind kind, uint32_t number, wire_reader given)
{
    buffer file = {0};
    buffer scratch = {0};
    foe_chunks_put_header(&file, kind);
    wire_reader chunks = chunks_of(model, kind);
    for (uint32_t i = 0; chunks.left > 0; i++) {
        wire_reader contents;
        chunk_tag tag = foe_chunks_next(&chunks, &contents);
        if (i == number) {
            foe_buffer_append(&scratch, given.next, given.left);
            foe_wire_take(&contents, tag == CHUNK_DEFINITIONS ? size_before_pack(contents) : contents.left);
        }
        foe_buffer_append(&scratch, contents.next, contents.left);
        foe_chunks_put(&file, tag, &scratch);
    }
    foe_buffer_free(&scratch);
    return file;
}

buffer splice(const buffer* model, file_kind kind, const uint8_t* bytes, size_t size)
{
    if (size == 0) return (buffer){0};
    buffer file = *bytes == WHOLE_FILE ? repair_checksums(bytes + 1, size - 1)
                                       : replace(model, kind, *bytes, (wire_reader){bytes + 1, size - 1, false});
    fit_exactly(&file);
    return file;
}

static void sow(seed_receiver* receive, uint32_t number, const uint8_t* bytes, size_t size)
{
    buffer seed = {0};
    foe_wire_put_fixed(&seed, number, 1);
    foe_buffer_append(&seed, bytes, size);
    receive(seed.bytes, seed.size);
    foe_buffer_free(&seed);
}

void sow_chunks(const buffer* model, file_kind kind, seed_receiver* receive)
{
    wire_reader chunks = chunks_of(model, kind);
    for (uint32_t i = 0; chunks.left > 0; i++) {
        wire_reader contents;
        chunk_tag tag = foe_chunks_next(&chunks, &contents);
        if (tag == CHUNK_LEVEL) continue;
        sow(receive, i, contents.next, tag == CHUNK_DEFINITIONS ? size_before_pack(contents) : contents.left);
    }
    sow(receive, WHOLE_FILE, model->bytes, model->size);
}

static uint32_t find_chunk(const buffer* model, file_kind kind, chunk_tag tag, wire_reader* contents)
{
    wire_reader chunks = chunks_of(model, kind);
    uint32_t number = 0;
    for (; foe_chunks_next(&chunks, contents) != tag; number++) insist(chunks.left > 0, "the model has no such chunk");
    return number;
}

buffer with_chunk(const buffer* model, file_kind kind, chunk_tag tag, wire_reader contents)
{
    wire_reader old;
    return replace(model, kind, find_chunk(model, kind, tag, &old), contents);
}

wire_reader chunk_of(const buffer* model, file_kind kind, chunk_tag tag)
{
    wire_reader contents;
    find_chunk(model, kind, tag, &contents);
    return contents;
}
