// What a type says about its senses, its memory and its choice of target.
#pragma once

#include "brain/appraisal.h"

#include <foeman/senses.h>

typedef struct sight_settings {
    float radius, lose_radius, half_angle, engaged_half_angle;
    float detect_time, crouched_radius, crouched_detect_time;
    float far_rate, edge_rate, drain_time;
    float grace, memory;
    bool through_walls, friends;
} sight_settings;

typedef struct hearing_settings {
    float range, ally_range;
    foe_list tags; ///< Of foe_name.
    bool through_walls;
} hearing_settings;

/// Each is a foe_response.
typedef struct response_settings {
    int32_t sight, noise, damage, ally_attacked, body, call;
} response_settings;

/// One of a type's own senses.
typedef struct own_sense {
    float range, every;
    int32_t response;
    const foe_data* condition;
    const appraisal* test; ///< That, compiled; null if there is none.
} own_sense;

typedef struct call_out_settings {
    float range;
    bool rallies;
} call_out_settings;

typedef struct search_settings {
    float time, radius, wary_time, wary_rate;
} search_settings;

typedef struct score_settings {
    float visibility, distance, threat, hurt, spread;
    foe_map prefers; ///< Of float.
    float switch_margin, hold_time;
} score_settings;

typedef struct targeting_settings {
    score_settings score;
    bool players_only;
    float threat_half_life, reach_time;
} targeting_settings;

typedef struct fear_settings {
    float health_below, distance, time;
    bool settles;
} fear_settings;

typedef struct attention_settings {
    float half_angle, fill_time, drain_time;
} attention_settings;

typedef struct footstep_settings {
    bool enabled;
    float stride, crouched_stride, loudness, crouched_loudness, max_range, full_speed;
    foe_tag tag;
} footstep_settings;

typedef struct sense_settings {
    sight_settings sight;
    hearing_settings hearing;
    response_settings responses;
    foe_map own; ///< Of own_sense.
    call_out_settings call_out;
    search_settings search;
    targeting_settings targeting;
    score_settings support;
    fear_settings fear;
    attention_settings attention;
    footstep_settings footsteps;
    float visibility;
} sense_settings;

extern const foe_table foe_sight_table;
extern const foe_table foe_hearing_table;
extern const foe_table foe_response_table;
extern const foe_table foe_own_sense_table;
extern const foe_table foe_call_out_table;
extern const foe_table foe_search_table;
extern const foe_table foe_targeting_table;
extern const foe_table foe_support_table;
extern const foe_table foe_fear_table;
extern const foe_table foe_attention_table;
extern const foe_table foe_footstep_table;
