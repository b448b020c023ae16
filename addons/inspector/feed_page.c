// viewer/index.html has one marker, where the style sheets, the modules and the stream go. The modules stay modules: an
// import map gives each a `data:` address under the name that the others import it by, so nothing has to be bundled.
#include "feed.h"

#include <string.h>

typedef struct embedded_file {
    const char* path;
    const char* text;
    size_t size;
} embedded_file;

static const embedded_file viewer_files[] = {
#include "viewer_files.inc"
};

static const embedded_file* const files_end = viewer_files + sizeof viewer_files / sizeof *viewer_files;
static const char marker[] = "<!-- contents -->";

typedef struct page {
    foe_page_writer* write;
    void* context;
} page;

static void put(const page* out, const char* text)
{
    out->write(out->context, text, strlen(text));
}

static void put_base64(const page* out, const uint8_t* bytes, size_t size)
{
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/=";
    char block[4096];
    size_t used = 0;
    for (size_t at = 0; at < size; at += 3) {
        uint32_t group = 0;
        for (size_t i = 0; i < 3; i++) group = group << 8 | (at + i < size ? bytes[at + i] : 0);
        for (size_t i = 0; i < 4; i++) block[used++] = digits[at + i <= size ? group >> (18 - 6 * i) & 63 : 64];
        if (used < sizeof block && at + 3 < size) continue;
        out->write(out->context, block, used);
        used = 0;
    }
}

static bool has_extension(const embedded_file* file, const char* extension)
{
    return strcmp(strrchr(file->path, '.'), extension) == 0;
}

static void put_contents(const page* out, const void* deflated, size_t size)
{
    put(out, "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; "
             "script-src 'unsafe-inline' data:; style-src 'unsafe-inline'; img-src data:");
    put(out, deflated ? "\">\n<style>\n" : "; connect-src 'self'\">\n<style>\n");
    for (const embedded_file* file = viewer_files; file < files_end; file++) {
        if (has_extension(file, ".css")) put(out, file->text);
    }
    put(out, "</style>\n<script type=\"importmap\">{\"imports\": {");
    const char* joint = "\n\"";
    for (const embedded_file* file = viewer_files; file < files_end; file++) {
        if (!has_extension(file, ".js")) continue;
        put(out, joint);
        put(out, file->path);
        put(out, "\": \"data:text/javascript;base64,");
        put_base64(out, (const uint8_t*)file->text, file->size);
        joint = "\",\n\"";
    }
    put(out, "\"}}</script>\n");
    if (deflated) {
        put(out, "<script type=\"application/octet-stream\" id=\"feed\">");
        put_base64(out, deflated, size);
        put(out, "</script>\n");
    }
    put(out, deflated ? "<script type=\"module\">import \"viewer/recorded.js\";</script>"
                      : "<script type=\"module\">import \"viewer/live.js\";</script>");
}

void foe_page_write(const void* deflated, size_t size, foe_page_writer* write, void* context)
{
    const page out = {write, context};
    for (const embedded_file* file = viewer_files; file < files_end; file++) {
        const char* gap = has_extension(file, ".html") ? strstr(file->text, marker) : NULL;
        if (!gap) continue;
        write(context, file->text, (size_t)(gap - file->text));
        put_contents(&out, deflated, size);
        put(&out, gap + strlen(marker));
    }
}
