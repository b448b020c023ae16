// The level is built while the catalogue is still loading, inside the section's check. That is what lets a point
// which is off the level be reported in one go with every other fault of the file.
#include "scenario/scenario.h"

#include "scenario/audition.h"
#include "scenario/checking.h"
#include "scenario/condition_checks.h"
#include "scenario/expectation_checks.h"
#include "scenario/place_checks.h"
#include "scenario/script_checks.h"
#include "scenario/stage.h"

#include <stdlib.h>

static void build_levels(foe_checker* checker, scenario* scene)
{
    const scenario_settings* settings = scene->settings;
    for (int i = 0; i <= settings->levels.count; i++) {
        const level_settings* level = level_at(settings, i);
        // NOLINTNEXTLINE(bugprone-sizeof-expression): the items are pointers.
        APPEND(scene->levels, stage_build(checker, level, &scene->cast, scene->shelf));
        if (level_file_of(level)) APPEND(scene->sources, format_text("%s", level_file_of(level)));
        if (level_named(settings, level_name(settings, i)) != i)
            FAULT(*level, "`" FIRST_LEVEL "` is what the script calls the scenario's `level`; rename this one");
    }
    scene->level = scene->levels.items[0];
}

static void check_section(void* context, foe_checker* checker, const foe_catalogue* catalogue, const void* record)
{
    scenario* scene = context;
    scene->settings = record;
    cast_build(&scene->cast, checker, catalogue, scene->settings);
    build_levels(checker, scene);
    for (int i = 0; i < scene->cast.entry_count; i++) {
        const cast_entry* entry = &scene->cast.entries[i];
        stage_check_start(checker, scene, &entry->type, &entry->settings->at);
    }
    check_places(checker, scene);
    check_script(checker, catalogue, scene);
    check_condition_names(checker, scene, scene->settings->until);
    check_expectations(checker, scene);
}

scenario* scenario_load(const char* path, const char* const* overrides, int override_count, diagnostics* log)
{
    definition_source source = {
        .paths = &path, .path_count = 1, .overrides = overrides, .override_count = override_count};
    return scenario_load_from(source, NULL, log);
}

scenario* scenario_load_from(definition_source source, level_shelf* shelf, diagnostics* log)
{
    scenario* scene = ALLOCATE(scenario, 1);
    scene->path = source.paths[0];
    scene->shelf = shelf ? shelf : &scene->own_shelf;
    source.check_scenario = check_section;
    source.context = scene;
    source.files_read = &scene->sources;
    scene->catalogue = definitions_load(&source, log);
    if (scene->catalogue && scene->settings) audition_cast(scene, log);
    if (scene->catalogue) return scene;
    scenario_destroy(scene);
    return NULL;
}

void scenario_destroy(scenario* scene)
{
    if (!scene) return;
    file_list_free(&scene->sources);
    free(scene->forewarned.items);
    cast_free(&scene->cast);
    free(scene->traits.items);
    level_shelf_free(&scene->own_shelf);
    free(scene->levels.items);
    foe_catalogue_release(scene->catalogue);
    free(scene);
}

const char* scenario_text(const scenario* scene, foe_name name)
{
    const char* text = foe_catalogue_text(scene->catalogue, name);
    return text ? text : "";
}

foe_name tag_name(const foe_tag* tag)
{
    int last = FOE_MAX_TAG_DEPTH - 1;
    while (last > 0 && !tag->path[last]) last--;
    return tag->path[last];
}

bool scenario_forewarned(const scenario* scene, const foe_warning_event* warning)
{
    for (int i = 0; i < scene->forewarned.count; i++) {
        const foe_warning_event* given = &scene->forewarned.items[i];
        if (given->code == warning->code && given->subject == warning->subject) return true;
    }
    return false;
}
