// Who is hostile to whom: the one source that senses, targeting and damage all read.
#pragma once

#include "base/state.h"

#include <foeman/fields.h>
#include <foeman/senses.h>

#include <string.h>

enum { MOST_FACTIONS = 64 };

typedef struct faction_settings {
    foe_map towards; ///< Of foe_attitude, as int32_t.
    bool friendly_fire;
} faction_settings;

extern const foe_table foe_faction_table;

STATE_BEGIN
/// An actor's place among the factions. A projectile keeps a copy, since it may outlast its source.
typedef struct allegiance {
    uint8_t faction; ///< An index into the catalogue.
    bool free_for_all;
    uint8_t exclusions[FOE_MAX_EXCLUSIONS]; ///< Each is a faction plus one, or zero.
} allegiance;

/// A bit for each faction, in a row for each faction.
typedef struct faction_matrix {
    uint64_t hostile[MOST_FACTIONS];
    uint64_t friendly[MOST_FACTIONS];
    uint64_t friendly_fire;
} faction_matrix;
STATE_END

static inline uint64_t faction_bit(uint32_t faction)
{
    return (uint64_t)1 << faction;
}

/// `factions` is the catalogue's map of faction_settings.
void foe_factions_init(faction_matrix* matrix, const foe_map* factions);
void foe_factions_set(faction_matrix* matrix, uint32_t faction, uint32_t towards, foe_attitude attitude);

static inline bool allegiance_excludes(const allegiance* side, uint32_t faction)
{
    uint32_t entries = 0;
    _Static_assert(sizeof entries == sizeof side->exclusions, "they are compared all at once");
    memcpy(&entries, side->exclusions, sizeof entries);
    return entries != 0 && memchr(side->exclusions, (int)faction + 1, sizeof entries) != NULL;
}

static inline foe_attitude faction_attitude(const faction_matrix* matrix, const allegiance* of,
                                            const allegiance* towards)
{
    uint64_t bit = faction_bit(towards->faction);
    bool is_foe = (matrix->hostile[of->faction] & bit) || of->free_for_all || towards->free_for_all;
    if (is_foe && !allegiance_excludes(of, towards->faction)) return FOE_ATTITUDE_HOSTILE;
    return matrix->friendly[of->faction] & bit ? FOE_ATTITUDE_FRIENDLY : FOE_ATTITUDE_NEUTRAL;
}

/// False, with nothing changed, if there is no room for another exclusion.
bool foe_allegiance_exclude(allegiance* side, uint32_t faction, bool excluded);
