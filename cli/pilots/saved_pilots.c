#include "pilots/saved_pilots.h"

static const archived_field threat_fields[] = {
    ARCHIVED(threat, source),
    ARCHIVED(threat, run),
    ARCHIVED(threat, known_at),
    ARCHIVED(threat, lands_at),
    ARCHIVED(threat, ability),
    ARCHIVED(threat, side),
    {0},
};

static const archived_field pilot_fields[] = {
    ARCHIVED(pilot_state, rolls.state),
    ARCHIVED(pilot_state, wander_at),
    ARCHIVED(pilot_state, has_yielded),
    ARCHIVED(pilot_state, fight.foe),
    ARCHIVED(pilot_state, fight.look_at),
    ARCHIVED(pilot_state, fight.attack_at),
    ARCHIVED(pilot_state, fight.chasing_since),
    ARCHIVED(pilot_state, fight.escapes_at),
    ARCHIVED(pilot_state, fight.blocks_until),
    ARCHIVED(pilot_state, fight.lead),
    ARCHIVED(pilot_state, fight.has_lead),
    ARCHIVED(pilot_state, fight.slip),
    ARCHIVED(pilot_state, fight.melee),
    ARCHIVED(pilot_state, fight.is_fighting),
    {0},
};

_Static_assert(sizeof(threat) == 40 && sizeof(pilot_state) == 104 + MOST_THREATS * sizeof(threat),
               "a new member of a pilot's state needs a row above");

void pilot_save(const pilot_state* pilot, archive* out)
{
    archive_begin(out, "pilot");
    archive_put_fields(out, pilot_fields, pilot);
    for (int i = 0; i < MOST_THREATS; i++) archive_put_record(out, "threat", threat_fields, &pilot->fight.threats[i]);
    archive_end(out);
}

void pilot_restore(pilot_state* pilot, const archive_node* group)
{
    const archive_node* saved = archive_find(group, "pilot");
    archive_read_fields(saved, pilot_fields, pilot);
    const archive_node* noticed = archive_find(saved, "threat");
    for (int i = 0; i < MOST_THREATS && noticed; i++, noticed = archive_next(noticed)) {
        archive_read_fields(noticed, threat_fields, &pilot->fight.threats[i]);
    }
}
