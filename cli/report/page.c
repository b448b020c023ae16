// viewer/index.html has one marker, where the style sheet, the modules and the run go. The modules stay modules: an
// import map gives each a `data:` address under the name that the others import it by, so nothing has to be bundled.
#include "report/page.h"

#include <string.h>

typedef struct embedded_file {
    const char* path;
    const char* text;
    size_t size;
} embedded_file;

static const embedded_file viewer_files[] = {
#include "viewer_files.inc"
};

static const char marker[] = "<!-- contents -->";

static bool has_extension(const embedded_file* file, const char* extension)
{
    return strcmp(strrchr(file->path, '.'), extension) == 0;
}

static void write_contents(FILE* stream, const replay* film, const simulation* run)
{
    fputs("<style>\n", stream);
    for (int i = 0; i < COUNT_OF(viewer_files); i++) {
        if (has_extension(&viewer_files[i], ".css")) fputs(viewer_files[i].text, stream);
    }
    fputs("</style>\n<script type=\"importmap\">", stream);
    json out = {.stream = stream, .inside_html = true};
    json_begin_object(&out, NULL);
    json_begin_object(&out, "imports");
    for (int i = 0; i < COUNT_OF(viewer_files); i++) {
        const embedded_file* file = &viewer_files[i];
        if (!has_extension(file, ".js")) continue;
        json_base64(&out, file->path, "data:text/javascript;base64,", file->text, file->size);
    }
    json_end_object(&out);
    json_end_object(&out);
    json_end_line(&out);

    fputs("</script>\n<script type=\"application/json\" id=\"replay\">", stream);
    replay_write(film, run, &out);
    fputs("</script>", stream);
}

void write_page(FILE* stream, const replay* film, const simulation* run)
{
    for (int i = 0; i < COUNT_OF(viewer_files); i++) {
        const char* text = viewer_files[i].text;
        const char* gap = has_extension(&viewer_files[i], ".html") ? strstr(text, marker) : NULL;
        if (!gap) continue;
        fwrite(text, 1, (size_t)(gap - text), stream);
        write_contents(stream, film, run);
        fputs(gap + strlen(marker), stream);
    }
}
