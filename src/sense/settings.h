// What a type says about its senses, its memory and its choice of target.
#pragma once

#include <foeman/fields.h>

typedef enum sense_response { RESPONSE_IGNORE, RESPONSE_INVESTIGATE, RESPONSE_ENGAGE } sense_response;

typedef struct sight_settings {
    float radius, lose_radius, half_angle, engaged_half_angle;
    float grace, memory;
    bool through_walls;
} sight_settings;

typedef struct hearing_settings {
    float range;
    foe_list tags; ///< Of foe_name.
    bool through_walls;
} hearing_settings;

/// Each is a sense_response.
typedef struct response_settings {
    int32_t noise, damage;
} response_settings;

typedef struct call_out_settings {
    float range;
} call_out_settings;

typedef struct search_settings {
    float time, radius;
} search_settings;

typedef struct targeting_settings {
    bool players_only;
    float visibility, distance;
    float switch_margin, hold_time, reach_time;
} targeting_settings;

typedef struct sense_settings {
    sight_settings sight;
    hearing_settings hearing;
    response_settings responses;
    call_out_settings call_out;
    search_settings search;
    targeting_settings targeting;
} sense_settings;

extern const foe_table foe_sight_table;
extern const foe_table foe_hearing_table;
extern const foe_table foe_response_table;
extern const foe_table foe_call_out_table;
extern const foe_table foe_search_table;
extern const foe_table foe_targeting_table;
