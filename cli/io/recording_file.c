#include "io/recording_file.h"

#include <stdlib.h>
#include <string.h>
#include <zstd.h>

/// zstd gives back only whole blocks, so a file that is cut loses fewer steps than this.
enum { STEPS_IN_A_BLOCK = 32 };

struct recording_writer {
    foe_world* world;
    output* file;
    ZSTD_CCtx* compressor;
    int64_t writes;
};

static bool is_compressed(const file_contents* file)
{
    static const unsigned char magic[] = {0x28, 0xB5, 0x2F, 0xFD};
    return file->size >= sizeof(magic) && memcmp(file->bytes, magic, sizeof(magic)) == 0;
}

/// Replaces the contents with as much as they expand to. Whether that is all of a recording is for the library to say.
static bool expand(file_contents* file, const char* path, diagnostics* log)
{
    ZSTD_DCtx* expander = ZSTD_createDCtx();
    if (!expander) out_of_memory();
    ZSTD_inBuffer in = {file->bytes, file->size, 0};
    ZSTD_outBuffer out = {0};
    size_t result = 1;
    while (!ZSTD_isError(result) && out.pos < LARGEST_FILE && (in.pos < in.size || (result && out.pos == out.size))) {
        if (out.pos == out.size) {
            out.size = out.size ? 2 * out.size : 65536;
            out.dst = reallocate(out.dst, out.size);
        }
        result = ZSTD_decompressStream(expander, &out, &in);
    }
    ZSTD_freeDCtx(expander);
    free(file->bytes);
    *file = (file_contents){out.dst, out.pos};

    if (ZSTD_isError(result)) {
        REPORT_ERROR(log, path, "the recording is damaged, and cannot be expanded: %s", ZSTD_getErrorName(result));
    } else if (out.pos >= LARGEST_FILE) {
        REPORT_ERROR(log, path, "this expands to over %d MB, which is too large to read", (int)(LARGEST_FILE >> 20));
    }
    return !ZSTD_isError(result) && out.pos < LARGEST_FILE;
}

bool is_recording(const file_contents* file)
{
    if (is_compressed(file)) return true;
    foe_recording* recording = NULL;
    if (foe_recording_load(file->bytes, file->size, NULL, &recording, NULL) != FOE_OK) return false;
    foe_recording_destroy(recording);
    return true;
}

foe_recording* recording_open(const char* path, diagnostics* log)
{
    file_contents file;
    int failure = read_file(path, &file);
    if (failure) {
        REPORT_ERROR(log, path, "cannot read this file: %s", strerror(failure));
        return NULL;
    }
    foe_recording* recording = NULL;
    foe_error error;
    bool is_plain = !is_compressed(&file) || expand(&file, path, log);
    if (is_plain && foe_recording_load(file.bytes, file.size, NULL, &recording, &error) != FOE_OK) {
        REPORT_ERROR(log, path, "%s", error.message);
    }
    free(file.bytes);
    return recording;
}

static void compress(const recording_writer* writer, const void* bytes, size_t size, ZSTD_EndDirective directive)
{
    char block[16384];
    ZSTD_inBuffer in = {bytes, size, 0};
    for (size_t left = 1; in.pos < in.size || (left > 0 && directive != ZSTD_e_continue);) {
        ZSTD_outBuffer out = {block, sizeof(block), 0};
        left = ZSTD_compressStream2(writer->compressor, &out, &in, directive);
        if (ZSTD_isError(left)) out_of_memory();
        output_receive(writer->file, block, out.pos);
    }
}

static bool write_step(void* context, const void* bytes, size_t size)
{
    recording_writer* writer = context;
    compress(writer, bytes, size, writer->writes++ % STEPS_IN_A_BLOCK == 0 ? ZSTD_e_flush : ZSTD_e_continue);
    return true;
}

recording_writer* recording_begin(foe_world* world, output* file, diagnostics* log)
{
    recording_writer* writer = ALLOCATE(recording_writer, 1);
    *writer = (recording_writer){world, file, ZSTD_createCCtx(), 0};
    if (!writer->compressor) out_of_memory();
    if (foe_world_record_to(world, write_step, writer) == FOE_OK) return writer;
    REPORT_ERROR(log, file->path, "cannot record: %s", foe_world_error(world));
    ZSTD_freeCCtx(writer->compressor);
    free(writer);
    return NULL;
}

void recording_end(recording_writer* writer)
{
    if (!writer) return;
    // Its writes never fail, so nothing else can have gone wrong.
    if (foe_world_stop_recording(writer->world, NULL) != FOE_OK) out_of_memory();
    compress(writer, NULL, 0, ZSTD_e_end);
    ZSTD_freeCCtx(writer->compressor);
    free(writer);
}
