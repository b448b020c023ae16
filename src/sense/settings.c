#include "sense/settings.h"

static const foe_field sight_fields[] = {
    {FOE_FIELD(sight_settings, radius, FLOAT), .unit = "m", .initial = "20", .max = 10000,
     .help = "How far away it can first see someone. 0 is blind."},
    {FOE_FIELD(sight_settings, lose_radius, FLOAT), .unit = "m", .initial = "30", .max = 10000,
     .help = "How far away it keeps seeing someone. It is never less than `radius`; if unset, it is 1.5 times that."},
    {FOE_FIELD(sight_settings, half_angle, FLOAT), .unit = "degrees", .initial = "90", .max = 180,
     .help = "How far from its facing it sees. 180 is all round."},
    {FOE_FIELD(sight_settings, engaged_half_angle, FLOAT), .unit = "degrees", .initial = "0", .max = 180,
     .help = "The half-angle from when it takes a target until it forgets it, if that is wider."},
    {FOE_FIELD(sight_settings, grace, FLOAT), .unit = "s", .initial = "5", .max = 3600,
     .help = "How long it keeps a target that it can no longer see."},
    {FOE_FIELD(sight_settings, memory, FLOAT), .unit = "s", .initial = "15", .max = 3600,
     .help = "How long after the grace it remembers someone, unless its search ends sooner."},
    {FOE_FIELD(sight_settings, through_walls, BOOL), .initial = "false", .help = "Walls do not block its sight."},
};

static void derive_lose_radius(foe_checker* checker, void* record)
{
    sight_settings* self = record;
    if (!foe_checker_is_written(checker, FOE_VALUE(self->lose_radius))) self->lose_radius = 1.5F * self->radius;
}

const foe_table foe_sight_table = {FOE_TABLE(sight_settings, sight_fields), .check = derive_lose_radius};

static const foe_field hearing_fields[] = {
    {FOE_FIELD(hearing_settings, range, FLOAT), .unit = "m", .initial = "15", .max = 10000,
     .help = "How far away it hears a noise of loudness 1. 0 is deaf."},
    {FOE_FIELD(hearing_settings, tags, NAME), .shape = FOE_SHAPE_LIST, .initial = "[footstep, impact]",
     .help = "The kinds of noise that it hears."},
    {FOE_FIELD(hearing_settings, through_walls, BOOL), .initial = "false", .help = "Walls do not block its hearing."},
};

const foe_table foe_hearing_table = {FOE_TABLE(hearing_settings, hearing_fields)};

static const char* const responses[] = {"ignore", "investigate", "engage", NULL};

static const foe_field response_fields[] = {
    {FOE_FIELD(response_settings, noise, CHOICE), .choices = responses, .initial = "investigate",
     .help = "What it does on hearing a noise. It can only engage a foe; any other noise is investigated."},
    {FOE_FIELD(response_settings, damage, CHOICE), .choices = responses, .initial = "investigate",
     .help = "What it does when someone hurts it."},
};

const foe_table foe_response_table = {FOE_TABLE(response_settings, response_fields)};

static const foe_field call_out_fields[] = {
    {FOE_FIELD(call_out_settings, range, FLOAT), .unit = "m", .initial = "0", .max = 10000,
     .help = "While it sees its target, allies this near who hunt the same one learn where it is. 0 is silent."},
};

const foe_table foe_call_out_table = {FOE_TABLE(call_out_settings, call_out_fields)};

static const foe_field search_fields[] = {
    {FOE_FIELD(search_settings, time, FLOAT), .unit = "s", .initial = "6", .max = 3600,
     .help = "How long it searches once it reaches the spot. 0 is mindless: it gives up there."},
    {FOE_FIELD(search_settings, radius, FLOAT), .unit = "m", .initial = "5", .max = 1000,
     .help = "How far from the spot it searches."},
};

const foe_table foe_search_table = {FOE_TABLE(search_settings, search_fields)};

static const foe_field targeting_fields[] = {
    {FOE_FIELD(targeting_settings, players_only, BOOL), .initial = "false", .help = "It hunts nobody but players."},
    {FOE_FIELD(targeting_settings, visibility, FLOAT), .initial = "1", .max = 1000,
     .help = "The weight of a candidate's being in sight."},
    {FOE_FIELD(targeting_settings, distance, FLOAT), .initial = "2", .max = 1000,
     .help = "The weight of a candidate's being near."},
    {FOE_FIELD(targeting_settings, switch_margin, FLOAT), .initial = "0.2", .max = 1000,
     .help = "How much better than the target another must score to replace it: 0.2 is 20%."},
    {FOE_FIELD(targeting_settings, hold_time, FLOAT), .unit = "s", .initial = "1", .max = 3600,
     .help = "How long it keeps a new target before it considers others."},
    {FOE_FIELD(targeting_settings, reach_time, FLOAT), .unit = "s", .initial = "5", .max = 3600,
     .help = "How long a target can stay out of reach before it loses to one within reach."},
};

const foe_table foe_targeting_table = {FOE_TABLE(targeting_settings, targeting_fields)};
