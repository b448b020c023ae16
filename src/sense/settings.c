#include "sense/settings.h"

#include "schema/checks.h"

static const foe_field sight_fields[] = {
    {FOE_FIELD(sight_settings, radius, FLOAT), .unit = "m", .initial = "20", .max = 10000,
     .help = "How far away it can first see someone. 0 is blind."},
    {FOE_FIELD(sight_settings, lose_radius, FLOAT), .unit = "m", .initial = "30", .max = 10000,
     .help = "How far away it keeps seeing someone. It is never less than `radius`; if unset, it is 1.5 times that."},
    {FOE_FIELD(sight_settings, half_angle, FLOAT), .unit = "degrees", .initial = "90", .max = 180,
     .help = "How far from its facing it sees. 180 is all round."},
    {FOE_FIELD(sight_settings, engaged_half_angle, FLOAT), .unit = "degrees", .initial = "0", .max = 180,
     .help = "The half-angle from when it takes a target until it forgets it, if that is wider."},
    {FOE_FIELD(sight_settings, detect_time, FLOAT), .unit = "s", .initial = "0", .max = 3600,
     .help = "How long someone must stay in view to fill its suspicion meter. 0 detects at once."},
    {FOE_FIELD(sight_settings, crouched_radius, FLOAT), .unit = "m", .initial = "10000", .max = 10000,
     .usual_max = 10000,
     .help = "How far away it can first see someone who is crouched, if that is less than `radius`."},
    {FOE_FIELD(sight_settings, crouched_detect_time, FLOAT), .unit = "s", .initial = "0", .max = 3600,
     .help = "The detection time for someone who is crouched, if that is longer."},
    {FOE_FIELD(sight_settings, far_rate, FLOAT), .initial = "1", .max = 100,
     .help = "How fast the meter fills at the radius, against close by: 0.25 takes four times as long."},
    {FOE_FIELD(sight_settings, edge_rate, FLOAT), .initial = "1", .max = 100,
     .help = "How fast the meter fills at the edge of its view, against straight ahead."},
    {FOE_FIELD(sight_settings, drain_time, FLOAT), .unit = "s", .initial = "2", .max = 3600,
     .help = "How long a full meter takes to empty."},
    {FOE_FIELD(sight_settings, grace, FLOAT), .unit = "s", .initial = "5", .max = 3600,
     .help = "How long it keeps a target that it can no longer see."},
    {FOE_FIELD(sight_settings, memory, FLOAT), .unit = "s", .initial = "15", .max = 3600,
     .help = "How long after the grace it remembers someone, unless its search ends sooner."},
    {FOE_FIELD(sight_settings, through_walls, BOOL), .initial = "false", .help = "Walls do not block its sight."},
    {FOE_FIELD(sight_settings, friends, BOOL), .initial = "false",
     .help = "It also sees and remembers friends, and chooses one to `support`."},
};

static void derive_lose_radius(foe_checker* checker, void* record)
{
    sight_settings* self = record;
    if (!foe_checker_is_written(checker, FOE_AT(self->lose_radius))) self->lose_radius = 1.5F * self->radius;
}

const foe_table foe_sight_table = {FOE_TABLE(sight_settings, sight_fields), .check = derive_lose_radius};

static const foe_field hearing_fields[] = {
    {FOE_FIELD(hearing_settings, range, FLOAT), .unit = "m", .initial = "15", .max = 10000,
     .help = "How far away it hears a noise of loudness 1. 0 is deaf."},
    {FOE_FIELD(hearing_settings, ally_range, FLOAT), .unit = "m", .initial = "10", .max = 100,
     .help = "How far away it notices that an ally is being attacked."},
    {FOE_FIELD(hearing_settings, tags, NAME), .shape = FOE_SHAPE_LIST, .initial = "[footstep, impact]",
     .help = "The kinds of noise that it hears."},
    {FOE_FIELD(hearing_settings, through_walls, BOOL), .initial = "false", .help = "Walls do not block its hearing."},
};

const foe_table foe_hearing_table = {FOE_TABLE(hearing_settings, hearing_fields)};

static const char* const responses[] = {[FOE_RESPONSE_IGNORE] = "ignore",
                                        [FOE_RESPONSE_INVESTIGATE] = "investigate",
                                        [FOE_RESPONSE_ENGAGE] = "engage",
                                        [FOE_RESPONSE_FLEE] = "flee",
                                        NULL};

#define RESPONSE(member, value) FOE_FIELD(response_settings, member, CHOICE), .choices = responses, .initial = (value)

static const foe_field response_fields[] = {
    {RESPONSE(sight, "engage"), .help = "What it does on detecting a foe."},
    {RESPONSE(noise, "investigate"),
     .help = "What it does on hearing a noise. It can only engage a foe; any other noise is investigated."},
    {RESPONSE(damage, "investigate"), .help = "What it does when someone hurts it."},
    {RESPONSE(ally_attacked, "investigate"), .help = "What it does when an ally is hurt nearby."},
    {RESPONSE(body, "investigate"), .help = "What it does on being the first to see an ally's body."},
    {RESPONSE(call, "investigate"), .help = "What it does when an ally calls out where a foe is."},
};

const foe_table foe_response_table = {FOE_TABLE(response_settings, response_fields)};

static const foe_field own_sense_fields[] = {
    {FOE_FIELD(own_sense, range, FLOAT), .unit = "m", .flags = FOE_FIELD_FLAG_REQUIRED, .max = 10000,
     .help = "How far it reaches, all round and through walls."},
    {.name = "if",
     .kind = FOE_FIELD_DATA,
     .offset = offsetof(own_sense, condition),
     .help = "What must hold of a foe in range, who stands in as the target, for it to be noticed."},
    {FOE_FIELD(own_sense, every, FLOAT), .unit = "s", .initial = "0.5", .min = 0.001, .max = 3600,
     .help = "How often it is tried."},
    {FOE_FIELD(own_sense, response, CHOICE), .choices = responses, .initial = "investigate",
     .help = "What the agent does about it."},
};

const foe_table foe_own_sense_table = {FOE_TABLE(own_sense, own_sense_fields)};

static const foe_field call_out_fields[] = {
    {FOE_FIELD(call_out_settings, range, FLOAT), .unit = "m", .initial = "0", .max = 10000,
     .help = "While it sees its target, allies this near who hunt the same one learn where it is. 0 is silent."},
    {FOE_FIELD(call_out_settings, rallies, BOOL), .initial = "true",
     .help = "When it finds a target for itself, it also tells the allies in range who have none."},
};

const foe_table foe_call_out_table = {FOE_TABLE(call_out_settings, call_out_fields)};

static const foe_field search_fields[] = {
    {FOE_FIELD(search_settings, time, FLOAT), .unit = "s", .initial = "6", .max = 3600,
     .help = "How long it searches. It always gets to the spot first. 0 is mindless: it gives up there."},
    {FOE_FIELD(search_settings, radius, FLOAT), .unit = "m", .initial = "5", .max = 1000,
     .help = "How far from the spot it searches."},
    {FOE_FIELD(search_settings, wary_time, FLOAT), .unit = "s", .initial = "20", .max = 3600,
     .help = "How long it stays wary after a search."},
    {FOE_FIELD(search_settings, wary_rate, FLOAT), .initial = "1.5", .max = 100,
     .help = "How many times as fast its suspicion grows while it is wary."},
};

const foe_table foe_search_table = {FOE_TABLE(search_settings, search_fields)};

// `score` is the first member of targeting_settings, so these rows serve both tables.
#define WEIGHT(member, value) FOE_FIELD(score_settings, member, FLOAT), .initial = (value), .max = 1000
#define SCORE_FIELDS(threat_weight, hurt_weight)                                                                       \
    {WEIGHT(visibility, "1"), .help = "The weight of a candidate's being in sight."},                                  \
        {WEIGHT(distance, "2"), .help = "The weight of a candidate's being near."},                                    \
        {WEIGHT(threat, threat_weight), .help = "The weight of the damage that a candidate has lately dealt it."},     \
        {WEIGHT(hurt, hurt_weight), .help = "The weight of the health that a candidate has lost."},                    \
        {FOE_FIELD(score_settings, prefers, FLOAT),                                                                    \
         .shape = FOE_SHAPE_MAP,                                                                                       \
         .keys_refer_to = "factions",                                                                                  \
         .min = 0.01,                                                                                                  \
         .max = 1000,                                                                                                  \
         .help = "What to multiply the score of each faction's members by."},                                          \
        {FOE_FIELD(score_settings, spread, FLOAT), .initial = "0.1", .max = 1,                                         \
         .help = "How far its own lasting liking for each candidate can change a score: 0.1 is 10%."},                 \
        {WEIGHT(switch_margin, "0.2"),                                                                                 \
         .help = "How much better than its choice another must score to replace it: 0.2 is 20%."},                     \
    {                                                                                                                  \
        FOE_FIELD(score_settings, hold_time, FLOAT),                                                                   \
            .unit = "s", .initial = "1", .max = 3600,                                                                  \
            .help = "How long it keeps a new choice before it considers others."                                       \
    }

static const foe_field targeting_fields[] = {
    {FOE_FIELD(targeting_settings, players_only, BOOL), .initial = "false", .help = "It hunts nobody but players."},
    SCORE_FIELDS("2", "0"),
    {FOE_FIELD(targeting_settings, threat_half_life, FLOAT), .unit = "s", .initial = "4", .min = 0.01, .max = 3600,
     .help = "How long threat takes to fall by half."},
    {FOE_FIELD(targeting_settings, reach_time, FLOAT), .unit = "s", .initial = "5", .max = 3600,
     .help = "How long a target can stay out of reach before it loses to one within reach."},
};

const foe_table foe_targeting_table = {FOE_TABLE(targeting_settings, targeting_fields)};

static const foe_field support_fields[] = {SCORE_FIELDS("0", "20")};

const foe_table foe_support_table = {FOE_TABLE(score_settings, support_fields)};

static const foe_field fear_fields[] = {
    {FOE_FIELD(fear_settings, health_below, FLOAT), .initial = "0", .max = 1,
     .help = "With less than this share of its health, it flees from all that it would engage or investigate."},
    {FOE_FIELD(fear_settings, distance, FLOAT), .unit = "m", .initial = "15", .max = 10000,
     .help = "How near a foe must be to frighten it. It runs to a quarter beyond that."},
    {FOE_FIELD(fear_settings, time, FLOAT), .unit = "s", .initial = "5", .max = 3600,
     .help = "How long it stays scared after its last fright."},
    {FOE_FIELD(fear_settings, settles, BOOL), .initial = "false",
     .help = "It makes its home where it has fled to, and does not go back."},
};

const foe_table foe_fear_table = {FOE_TABLE(fear_settings, fear_fields)};

static const foe_field attention_fields[] = {
    {FOE_FIELD(attention_settings, half_angle, FLOAT), .unit = "degrees", .initial = "15", .max = 180,
     .help = "How near to where a camera points it must be."},
    {FOE_FIELD(attention_settings, fill_time, FLOAT), .unit = "s", .initial = "3", .max = 3600,
     .help = "How long it must be there for its `attention` to reach 1."},
    {FOE_FIELD(attention_settings, drain_time, FLOAT), .unit = "s", .initial = "3", .max = 3600,
     .help = "How long that takes to fall back to 0."},
};

const foe_table foe_attention_table = {FOE_TABLE(attention_settings, attention_fields)};

static const foe_field footstep_fields[] = {
    {FOE_FIELD(footstep_settings, enabled, BOOL), .initial = "false",
     .help =
         "It makes footsteps by itself as it moves on the ground. If unset, it does when any other of these is set."},
    {FOE_FIELD(footstep_settings, stride, FLOAT), .unit = "m", .initial = "1.6", .min = 0.05, .max = 100,
     .help = "How far it goes between two."},
    {FOE_FIELD(footstep_settings, crouched_stride, FLOAT), .unit = "m", .initial = "1.1", .min = 0.05, .max = 100,
     .help = "The same, when it is crouched."},
    {FOE_FIELD(footstep_settings, loudness, FLOAT), .initial = "1", .max = 1000,
     .help = "Multiplies each listener's hearing range."},
    {FOE_FIELD(footstep_settings, crouched_loudness, FLOAT), .initial = "0.05", .max = 1000,
     .help = "The same, when it is crouched."},
    {FOE_FIELD(footstep_settings, max_range, FLOAT), .unit = "m", .initial = "25", .max = 10000,
     .help = "How far a step can carry at `full_speed`. That falls in line with speed, to 0 at rest."},
    {FOE_FIELD(footstep_settings, full_speed, FLOAT), .unit = "m/s", .initial = "5", .min = 0.01, .max = 200,
     .help = "The speed at which its steps carry farthest."},
    {FOE_FIELD(footstep_settings, tag, TAG), .initial = "footstep", .help = "What kind of noise they are."},
};

static void derive_footsteps(foe_checker* checker, void* record)
{
    foe_imply_switch_by_any(checker, &((footstep_settings*)record)->enabled, &foe_footstep_table, record);
}

const foe_table foe_footstep_table = {FOE_TABLE(footstep_settings, footstep_fields), .check = derive_footsteps};
