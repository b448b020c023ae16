// Who is who in a run, and what their pilots have in mind, in an archive. They are matched by name and type.
#pragma once

#include "io/archive.h"
#include "simulation/simulation.h"

void troupe_save(const simulation* run, archive* out);

/// Whether the scenario's cast and the saved one have any name in common, or the saved one is empty.
bool troupe_is_related(const scenario* scene, const archive_node* saved);

/// Spawns those of the cast who are new, and lists them in `newcomers`, whose items the caller frees. Despawns those
/// whom the scenario no longer has. False, with a report, if one could not be spawned.
typedef ARRAY(int) newcomer_list;
bool troupe_restore(simulation* run, const archive_node* saved, newcomer_list* newcomers);
