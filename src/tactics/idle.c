#include "tactics/idle.h"

#include "schema/checks.h"

const char* const foe_idle_modes[] = {"wander", "stationary", "path", "defend", "hotspots", "follow", NULL};

static const char* const orders[] = {"loop", "back_and_forth", "random", NULL};
static const char* const picks[] = {"random", "nearest", "farthest", NULL};

static const foe_field idle_fields[] = {
    {FOE_FIELD(idle_settings, mode, CHOICE), .choices = foe_idle_modes, .initial = "wander",
     .help = "It wanders round its home, stands there, walks a route, holds a post on a leash, visits hotspots, "
             "or follows its summoner or else a friend."},
    {FOE_FIELD(idle_settings, radius, FLOAT), .unit = "m", .initial = "6", .max = 10000,
     .help = "How far from its home it wanders."},
    {FOE_FIELD(idle_settings, pause, RANGE), .unit = "s", .initial = "[1.5, 3.5]", .max = 3600,
     .help = "How long it looks around at each stop that has no wait of its own."},
    {FOE_FIELD(idle_settings, route, NAME),
     .help = "The route that it walks, or whose nearest post it defends. With no `mode`, it makes that `path`."},
    {FOE_FIELD(idle_settings, order, CHOICE), .choices = orders, .initial = "loop",
     .help = "The order in which it takes the stops of its route."},
    {FOE_FIELD(idle_settings, pick, CHOICE), .choices = picks, .initial = "random",
     .help = "Which of its samples of a post's area it walks to."},
    {FOE_FIELD(idle_settings, samples, INT), .initial = "8", .min = 1, .max = 64,
     .help = "How many points of a post's area it tries."},
    {FOE_FIELD(idle_settings, watches, BOOL), .initial = "false",
     .help = "Standing guard, it turns to watch players go by, as a living statue does."},
};

static void derive_mode(foe_checker* checker, void* record)
{
    idle_settings* self = record;
    if (self->route && !foe_checker_is_written(checker, FOE_AT(self->mode))) self->mode = IDLE_PATH;
}

const foe_table foe_idle_table = {FOE_TABLE(idle_settings, idle_fields), .check = derive_mode};

static const foe_field follow_fields[] = {
    {FOE_FIELD(follow_settings, distance, FLOAT), .unit = "m", .initial = "2", .max = 10000,
     .help = "How far from its leader it keeps."},
    {FOE_FIELD(follow_settings, angle, FLOAT), .unit = "degrees", .initial = "140", .max = 180,
     .help = "How far round from its leader's heading, to one side or the other. 180 is right behind."},
    {FOE_FIELD(follow_settings, slack, FLOAT), .unit = "m", .initial = "1.5", .max = 10000,
     .help = "How much farther off its leader can get before it sets out again."},
    {FOE_FIELD(follow_settings, leash, FLOAT), .unit = "m", .initial = "12", .max = 10000,
     .help = "How far from its leader a fight can draw it."},
};

const foe_table foe_follow_table = {FOE_TABLE(follow_settings, follow_fields)};

static const char* const endings[] = {"return", "settle", NULL};

static const foe_field leash_fields[] = {
    {FOE_FIELD(leash_settings, enabled, BOOL), .initial = "false",
     .help = "It gives up a fight that draws it too far. If unset, it is true once `radius` is set."},
    {FOE_FIELD(leash_settings, radius, FLOAT), .unit = "m", .initial = "20", .max = 10000,
     .flags = FOE_FIELD_FLAG_FORGIVING, .help = "How far from its route, its post or else its home."},
    {FOE_FIELD(leash_settings, grace, FLOAT), .unit = "s", .initial = "2", .max = 3600,
     .help = "How long it can be beyond that."},
    {FOE_FIELD(leash_settings, then, CHOICE), .choices = endings, .initial = "return",
     .help = "Whether it then goes back, or makes its home where it is."},
};

static void derive_enabled(foe_checker* checker, void* record)
{
    leash_settings* self = record;
    foe_imply_switch(checker, &self->enabled, FOE_AT(self->radius));
}

const foe_table foe_leash_table = {FOE_TABLE(leash_settings, leash_fields), .check = derive_enabled};
