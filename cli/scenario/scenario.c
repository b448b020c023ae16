// The level is built while the catalogue is still loading, inside the section's check. That is what lets a point
// which is off the level be reported in one go with every other fault of the file.
#include "scenario/scenario.h"

#include "io/files.h"
#include "scenario/script_checks.h"
#include "scenario/stage.h"

#include <stdlib.h>
#include <string.h>

typedef struct loading {
    scenario* scene;
    diagnostics* log;
    file_contents latest; ///< What the library last asked for.
} loading;

static bool read_included(void* context, const char* path, const void** bytes, size_t* size)
{
    loading* load = context;
    free(load->latest.bytes);
    if (read_file(path, &load->latest) != 0) return false;
    *bytes = load->latest.bytes;
    *size = load->latest.size;
    return true;
}

static void report_diagnostic(void* context, const foe_diagnostic* diagnostic)
{
    const loading* load = context;
    report(load->log, diagnostic->severity, diagnostic->place, "%s", diagnostic->message);
}

static void check_section(void* context, foe_checker* checker, const foe_catalogue* catalogue, const void* record)
{
    scenario* scene = ((loading*)context)->scene;
    scene->settings = record;
    cast_build(&scene->cast, checker, catalogue, scene->settings->actors);
    scene->level = stage_build(checker, &scene->settings->level, &scene->cast);
    for (int i = 0; i < scene->cast.entry_count; i++) {
        const cast_entry* entry = &scene->cast.entries[i];
        stage_check_point(checker, scene, &entry->type, &entry->settings->at);
    }
    check_script(checker, catalogue, scene);
}

scenario* scenario_load(const char* path, const char* const* overrides, int override_count, diagnostics* log)
{
    file_contents file;
    int failure = read_file(path, &file);
    if (failure) {
        REPORT_ERROR(log, path, "cannot read this file: %s", strerror(failure));
        return NULL;
    }

    scenario* scene = ALLOCATE(scenario, 1);
    scene->path = path;
    loading load = {.scene = scene, .log = log};
    const foe_section section = {"scenario", &scenario_table, "An encounter for the simulator.", check_section};

    foe_catalogue_def def;
    foe_catalogue_def_init(&def, sizeof(def));
    def.path = path;
    def.text = file.bytes;
    def.text_size = file.size;
    def.read = read_included;
    def.report = report_diagnostic;
    def.context = &load;
    def.overrides = overrides;
    def.override_count = override_count;
    def.sections = &section;
    def.section_count = 1;

    int errors_before = log->error_count;
    foe_error error;
    foe_status status = foe_catalogue_load(&def, &scene->catalogue, &error);
    free(load.latest.bytes);
    free(file.bytes);
    if (status == FOE_OK) return scene;

    if (log->error_count == errors_before) REPORT_ERROR(log, path, "%s", error.message);
    scenario_destroy(scene);
    return NULL;
}

void scenario_destroy(scenario* scene)
{
    if (!scene) return;
    cast_free(&scene->cast);
    foe_level_release(scene->level);
    foe_catalogue_release(scene->catalogue);
    free(scene);
}

const char* scenario_text(const scenario* scene, foe_name name)
{
    const char* text = foe_catalogue_text(scene->catalogue, name);
    return text ? text : "";
}
