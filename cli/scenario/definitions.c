#include "scenario/definitions.h"

#include "io/transcript.h"

#include "io/files.h"
#include "io/json.h"
#include "io/memory.h"
#include "io/recording_file.h"
#include "scenario/settings.h"

#include <stdlib.h>
#include <string.h>

typedef struct loading {
    const definition_source* source;
    diagnostics* log;
    file_contents latest; ///< What the library last asked for.
} loading;

static const char command_line[] = "<command line>";

static int read_source(const definition_source* source, const char* path, file_contents* file)
{
    if (source->unsaved_text && strcmp(path, UNSAVED_FILE) == 0) {
        *file = (file_contents){format_text("%s", source->unsaved_text), strlen(source->unsaved_text)};
        return 0;
    }
    if (source->files_read) APPEND(*source->files_read, format_text("%s", path));
    return read_definitions(path, file);
}

static bool read_included(void* context, const char* path, const void** bytes, size_t* size)
{
    loading* load = context;
    free(load->latest.bytes);
    if (read_source(load->source, path, &load->latest) != 0) return false;
    *bytes = load->latest.bytes;
    *size = load->latest.size;
    return true;
}

static void report_diagnostic(void* context, const foe_diagnostic* diagnostic)
{
    const loading* load = context;
    foe_file_place place = diagnostic->place;
    // Nobody wrote that file, so a place in it would mean nothing.
    if (place.file && strcmp(place.file, command_line) == 0) place = (foe_file_place){0};
    report(load->log, diagnostic->severity, place, "%s", diagnostic->message);
}

static void check_section(void* context, foe_checker* checker, const foe_catalogue* catalogue, const void* record)
{
    const definition_source* source = ((const loading*)context)->source;
    if (source->check_scenario) source->check_scenario(source->context, checker, catalogue, record);
}

/// A file that does nothing but include the others.
static file_contents list_files(const definition_source* source)
{
    file_contents made = {0};
    json out = {.stream = open_memstream(&made.bytes, &made.size)};
    if (!out.stream) out_of_memory();
    json_begin_object(&out, NULL);
    json_begin_list(&out, "include");
    for (int i = 0; i < source->path_count; i++) json_text(&out, NULL, source->paths[i]);
    json_end_list(&out);
    json_end_object(&out);
    if (fclose(out.stream) != 0) out_of_memory();
    return made;
}

/// What to say of a file that the command wrote for another use, or null. The loader would only blame its encoding.
static const char* mistaken_for_definitions(const file_contents* file)
{
    static const char level_magic[] = "FOELEVEL";
    const void* notes = NULL;
    size_t size = 0;
    if (is_recording(file)) return "a recording, not definitions; give it to `foeman replay`, `view` or `why`";
    if (foe_save_notes(file->bytes, file->size, &notes, &size, NULL) == FOE_OK)
        return "a save, not definitions; go on from it with `foeman run SCENARIO --resume FILE`";
    if (file->size >= strlen(level_magic) && memcmp(file->bytes, level_magic, strlen(level_magic)) == 0)
        return "a baked level, not definitions; name it in a scenario, as `level: {baked: FILE}`";
    return NULL;
}

static bool read_main_file(const definition_source* source, file_contents* file, diagnostics* log)
{
    for (int i = 0; i < source->path_count; i++) {
        int failure = read_source(source, source->paths[i], file);
        if (failure) {
            REPORT_ERROR(log, source->paths[i], "cannot read this file: %s", strerror(failure));
            return false;
        }
        const char* mistake = mistaken_for_definitions(file);
        if (!mistake && source->path_count == 1) return true;
        free(file->bytes);
        if (mistake) {
            REPORT_ERROR(log, source->paths[i], "this is %s", mistake);
            return false;
        }
    }
    *file = list_files(source);
    return true;
}

foe_catalogue* definitions_load(const definition_source* source, diagnostics* log)
{
    file_contents file;
    if (!read_main_file(source, &file, log)) return NULL;
    loading load = {.source = source, .log = log};
    const foe_table* table = source->scenario_table ? source->scenario_table : &scenario_table;
    const foe_section section = {"scenario", table, "An encounter for the simulator.", .check = check_section};

    foe_catalogue_def def;
    foe_catalogue_def_init(&def, sizeof(def));
    def.path = source->path_count == 1 ? source->paths[0] : command_line;
    def.text = file.bytes;
    def.text_size = file.size;
    def.read = read_included;
    def.report = report_diagnostic;
    def.context = &load;
    def.overrides = source->overrides;
    def.override_count = source->override_count;
    def.sections = &section;
    def.section_count = 1;
    def.allows_stand_ins = true;

    int errors_before = log->error_count;
    foe_catalogue* catalogue = NULL;
    foe_error error;
    foe_status status = foe_catalogue_load(&def, &catalogue, &error);
    free(load.latest.bytes);
    free(file.bytes);
    if (status != FOE_OK && log->error_count == errors_before) REPORT_ERROR(log, def.path, "%s", error.message);
    return catalogue;
}

foe_catalogue* definitions_load_quietly(const definition_source* source)
{
    transcript said;
    transcript_open(&said);
    foe_catalogue* catalogue = definitions_load(source, &said.log);
    free(transcript_close(&said));
    return catalogue;
}
