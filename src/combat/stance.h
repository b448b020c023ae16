// What a run does with its user's body and aim.
#pragma once

#include "combat/combat.h"

/// An agent aims at where it believes its target to be. Anyone else has a player behind it, who can see for itself.
void foe_stance_take_aim(const combat* self, ability_run* run, bool is_first);

/// From its user's eyes to its aim, with an agent's errors. `shot` tells one draw of them from another.
vec3 foe_stance_line_of_aim(const combat* self, const ability_run* run, uint32_t shot);

/// Fixes where a dash ends.
void foe_stance_take_off(const combat* self, ability_run* run, const effect* part, micros elapsed);

/// Tells the body what the action demands of it, `elapsed` into its timeline.
void foe_stance_hold(combat* self, ability_run* run, micros elapsed);

/// For a run that is ending.
void foe_stance_release(combat* self, const ability_run* run);

/// Whether the run is in the midst of an effect that lasts. One that would end where the timeline waits goes on.
static inline bool run_is_within(const ability_run* run, const effect* part)
{
    micros moment = later(run->played, run->hold_at < 0 ? -1 : 0);
    return moment >= part->from && (moment < part->until || (moment == run->hold_at && moment == part->from));
}
