#include "tactics/idle.h"

const char* const foe_idle_modes[] = {"wander", "stationary", NULL};

static const foe_field idle_fields[] = {
    {FOE_FIELD(idle_settings, mode, CHOICE), .choices = foe_idle_modes, .initial = "wander",
     .help = "Whether it wanders round its spawn point, or stands there and keeps its facing."},
    {FOE_FIELD(idle_settings, radius, FLOAT), .unit = "m", .initial = "6", .max = 10000,
     .help = "How far from its spawn point it wanders."},
    {FOE_FIELD(idle_settings, pause, RANGE), .unit = "s", .initial = "[1.5, 3.5]", .max = 3600,
     .help = "How long it looks around at each stop."},
};

const foe_table foe_idle_table = {FOE_TABLE(idle_settings, idle_fields)};
