#include "actor/factions.h"

#include "schema/map.h"

#include <string.h>

static const char* const attitudes[] = {
    [FOE_ATTITUDE_NEUTRAL] = "neutral", [FOE_ATTITUDE_HOSTILE] = "hostile", [FOE_ATTITUDE_FRIENDLY] = "friendly", NULL};

static const foe_field faction_fields[] = {
    {FOE_FIELD(faction_settings, towards, CHOICE), .shape = FOE_SHAPE_MAP, .choices = attitudes,
     .keys_refer_to = "factions",
     .help = "How it regards each faction. Unless listed, it is friendly to itself and neutral to the rest."},
    {FOE_FIELD(faction_settings, friendly_fire, BOOL), .initial = "false",
     .help = "Whether its members can hurt those they are friendly to."},
};

const foe_table foe_faction_table = {FOE_TABLE(faction_settings, faction_fields)};

void foe_factions_set(faction_matrix* matrix, uint32_t faction, uint32_t towards, foe_attitude attitude)
{
    uint64_t bit = faction_bit(towards);
    matrix->hostile[faction] = (matrix->hostile[faction] & ~bit) | (attitude == FOE_ATTITUDE_HOSTILE ? bit : 0);
    matrix->friendly[faction] = (matrix->friendly[faction] & ~bit) | (attitude == FOE_ATTITUDE_FRIENDLY ? bit : 0);
}

void foe_factions_init(faction_matrix* matrix, const foe_map* factions)
{
    *matrix = (faction_matrix){0};
    for (uint32_t faction = 0; faction < (uint32_t)factions->count; faction++) {
        const faction_settings* settings = (const faction_settings*)factions->items + faction;
        if (settings->friendly_fire) matrix->friendly_fire |= faction_bit(faction);
        foe_factions_set(matrix, faction, faction, FOE_ATTITUDE_FRIENDLY);
        for (int i = 0; i < settings->towards.count; i++) {
            int towards = map_find(factions, settings->towards.names[i]);
            foe_attitude attitude = (foe_attitude)((const int32_t*)settings->towards.items)[i];
            if (towards >= 0) foe_factions_set(matrix, faction, (uint32_t)towards, attitude);
        }
    }
}

bool foe_allegiance_exclude(allegiance* side, uint32_t faction, bool excluded)
{
    if (allegiance_excludes(side, faction) == excluded) return true;
    uint8_t entry = (uint8_t)(faction + 1);
    uint8_t* place = memchr(side->exclusions, excluded ? 0 : entry, sizeof side->exclusions);
    if (place) *place = excluded ? entry : 0;
    return place != NULL;
}
