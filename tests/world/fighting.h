// What the tests of abilities and hits share.
#pragma once

#include "world/scene.h"

/// A player called `hero`, who cannot be killed, with one ability called `act`.
#define HERO_WITH(act) "abilities: {act: " act "}\ntypes:\n  hero: {extends: dummy, abilities: [act]}\n"

#define assert_refused(call) assert_int_equal(call, FOE_REFUSED)
#define assert_stale(call) assert_int_equal(call, FOE_STALE_ID)
#define assert_invalid(call) assert_int_equal(call, FOE_INVALID_ARGUMENT)

foe_ability_run use(scene* self, foe_actor user, const char* name, foe_actor target);
foe_status try_to_use(scene* self, foe_actor user, const char* name, foe_actor target);

/// As `spawn`, with some of foe_game_part.
foe_actor spawn_for_game(scene* self, const char* type, float x, float z, uint32_t parts);

foe_vital_info vital_of(const scene* self, foe_actor actor, const char* name);
foe_damage_def blow(foe_actor victim, foe_actor source, float amount);

/// Deals it, steps once, and returns its result.
foe_hit strike(scene* self, foe_damage_def def);

int count_starts(const scene* self, foe_actor actor, const char* ability);
float damage_taken(const scene* self, foe_actor victim);
void reload(scene* self, const char* yaml);
