#include "world/chunks.h"

#include "base/errors.h"

#include <string.h>

enum { MAGIC_SIZE = 8, CHECKSUM_SIZE = 4, END_SIZE = 2 + CHECKSUM_SIZE };

// As in PNG, the first byte cannot start text, and the last three show a transfer that changed line ends.
static const char* const magics[] = {[FILE_SAVE] = "\211FOES\r\n\032", [FILE_RECORDING] = "\211FOER\r\n\032"};
static const char* const nouns[] = {[FILE_SAVE] = "save", [FILE_RECORDING] = "recording"};

void foe_chunks_put_header(buffer* out, file_kind kind)
{
    foe_buffer_append(out, magics[kind], MAGIC_SIZE);
    foe_wire_put_fixed(out, FILE_VERSION, 4);
    foe_wire_put_fixed(out, (uint64_t)foe_simulation_version(), 4);
}

void foe_chunks_put(buffer* out, chunk_tag tag, buffer* contents)
{
    size_t start = out->size;
    foe_wire_put_fixed(out, tag, 1);
    foe_wire_put_bytes(out, contents->bytes, contents->size);
    out->failed |= contents->failed;
    foe_buffer_clear(contents);
    if (!out->failed) foe_wire_put_fixed(out, foe_wire_checksum(out->bytes + start, out->size - start), CHECKSUM_SIZE);
}

chunk_tag foe_chunks_next(wire_reader* chunks, wire_reader* contents)
{
    chunk_tag tag = (chunk_tag)foe_wire_fixed(chunks, 1);
    *contents = foe_wire_bytes(chunks);
    foe_wire_take(chunks, CHECKSUM_SIZE);
    return chunks->has_failed ? CHUNK_END : tag;
}

/// Reads a chunk, and gives its tag; or zero if it is not whole and sound.
static unsigned check_chunk(wire_reader* in)
{
    const uint8_t* start = in->next;
    unsigned tag = (unsigned)foe_wire_fixed(in, 1);
    foe_wire_bytes(in);
    if (in->has_failed) return 0;
    uint32_t expected = (uint32_t)foe_wire_checksum(start, (size_t)(in->next - start));
    return foe_wire_fixed(in, CHECKSUM_SIZE) == expected && !in->has_failed ? tag : 0;
}

/// Whether a crash can explain a chunk that is not sound: the file stops within it, or is only zeros from within it on.
static bool is_cut(wire_reader rest)
{
    if (rest.left >= END_SIZE &&
        check_chunk(&(wire_reader){rest.next + rest.left - END_SIZE, END_SIZE, false}) == CHUNK_END)
        return false;
    while (rest.left > 0 && rest.next[rest.left - 1] == 0) rest.left--;
    check_chunk(&rest);
    return rest.has_failed;
}

static foe_status check_header(wire_reader* in, file_kind kind, chunked_file* file, foe_error* error)
{
    const char* noun = nouns[kind];
    if (in->left == 0) return foe_fail(error, FOE_BAD_DATA, "the %s is empty", noun);
    size_t present = in->left < MAGIC_SIZE ? in->left : MAGIC_SIZE;
    if (memcmp(in->next, magics[kind], present) != 0) {
        if (memcmp(in->next, magics[!kind], present) == 0)
            return foe_fail(error, FOE_BAD_DATA, "this is a %s, not a %s", nouns[!kind], noun);
        return foe_fail(error, FOE_BAD_DATA, "this is not a Foeman %s, or it was copied as text", noun);
    }
    foe_wire_take(in, MAGIC_SIZE);
    uint64_t version = foe_wire_fixed(in, 4);
    file->simulation_version = (uint32_t)foe_wire_fixed(in, 4);
    if (in->has_failed) return foe_fail(error, FOE_BAD_DATA, "the %s is cut short, within its header", noun);
    if (version == 0) return foe_fail(error, FOE_BAD_DATA, "the %s is damaged, within its header", noun);
    if (version <= FILE_VERSION) return FOE_OK;
    return foe_fail(error, FOE_BAD_DATA, "the %s has format %u, and this release reads up to %d; use a later one", noun,
                    (unsigned)version, FILE_VERSION);
}

foe_status foe_chunks_open(const void* bytes, size_t size, file_kind kind, chunked_file* file, foe_error* error)
{
    if (!bytes && size > 0) return foe_fail(error, FOE_INVALID_ARGUMENT, "the bytes of the %s are null", nouns[kind]);
    *file = (chunked_file){0};
    wire_reader in = {bytes, size, false};
    foe_status status = check_header(&in, kind, file, error);
    if (status != FOE_OK) return status;

    file->chunks = in;
    wire_reader rest = in;
    for (unsigned tag = 0; (tag = check_chunk(&in)) != 0; rest = in) {
        if (tag != CHUNK_END) continue;
        return in.left == 0 ? FOE_OK
                            : foe_fail(error, FOE_BAD_DATA, "the %s has other bytes after its end", nouns[kind]);
    }
    if (!is_cut(rest)) {
        return foe_fail(error, FOE_BAD_DATA, "the %s is damaged: the part at byte %u fails its checksum", nouns[kind],
                        (unsigned)(size - rest.left));
    }
    file->chunks.left -= rest.left;
    file->is_cut_short = true;
    return kind == FILE_RECORDING ? FOE_OK : foe_fail(error, FOE_BAD_DATA, "the save is cut short");
}
