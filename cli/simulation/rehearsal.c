#include "simulation/rehearsal.h"

#include "simulation/assignment.h"

#include <stdlib.h>

/// Why the assignment fits neither the actor's own brain nor any that the script gives it, or null.
static char* try_assignment(const simulation* run, const script_entry* entry, int index, foe_actor actor)
{
    foe_actor_set_brain(run->world, actor, 0);
    char* refusal = assign(run, actor, entry->set, index);

    const foe_list* script = &run->scene->settings->script;
    for (int i = 0; refusal && i < script->count; i++) {
        const script_entry* other = (const script_entry*)script->items + i;
        if (other->action != ACTION_BRAIN || foe_actor_set_brain(run->world, actor, other->brain) != FOE_OK) continue;
        char* again = assign(run, actor, entry->set, index);
        if (!again) {
            free(refusal);
            refusal = NULL;
        }
        free(again);
    }
    // Settings that are changed one after another must not add up to too many.
    foe_actor_set_setting(run->world, actor, foe_name_of(foe_data_key(entry->set, index)), NULL);
    return refusal;
}

/// The actor itself or, if it has yet to appear, another of its type.
static foe_actor find_understudy(const simulation* run, const char* name)
{
    foe_actor actor = simulation_actor_named(run, name);
    foe_actor_def def;
    foe_actor_def_init(&def, sizeof(def));
    def.type = cast_role_of(&run->scene->cast, name).type.name;
    def.game_parts = FOE_GAME_MOVES;
    if (!actor) foe_actor_spawn(run->world, &def, &actor);
    return actor;
}

bool needs_rehearsal(const scenario* scene)
{
    const script_entry* entries = scene->settings->script.items;
    for (int i = 0; i < scene->settings->script.count; i++) {
        if (entries[i].action == ACTION_SET) return true;
    }
    return false;
}

bool rehearse_script(simulation* run)
{
    int errors_before = run->log->error_count;
    const foe_list* script = &run->scene->settings->script;
    for (int i = 0; i < script->count; i++) {
        const script_entry* entry = (const script_entry*)script->items + i;
        foe_actor actor = entry->action == ACTION_SET ? find_understudy(run, entry->actor) : 0;
        for (int j = 0; actor && j < foe_data_count(entry->set); j++) {
            char* refusal = try_assignment(run, entry, j, actor);
            foe_file_place place = foe_catalogue_place(run->scene->catalogue, &entry->set, sizeof(const foe_data*));
            if (refusal) report(run->log, FOE_SEVERITY_ERROR, place, "for `%s`, %s", entry->actor, refusal);
            free(refusal);
        }
    }
    return run->log->error_count == errors_before;
}
