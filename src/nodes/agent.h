// An agent, as the stock nodes see it while it thinks.
#pragma once

#include "brain/node_type.h"
#include "combat/combat.h"
#include "tactics/queries.h"

/// The built-in blackboard keys, gathered at the start of each think.
typedef struct agent_facts {
    foe_actor target, supported, leader;
    vec3 position, home, last_known_position, lead, supported_position, spot;
    float distance, angle, unseen_time, target_speed, target_health, health;
    float suspicion, attention, supported_distance, supported_health;
    float poise, guard, stimulus_amount;
    foe_name state, role, stimulus, stimulus_ability;
    int32_t phase, idle_mode, summons, goal;
    bool has_target, has_seen_target, target_visible;
    bool is_suspicious, is_investigating, is_searching, is_wary, is_scared, is_astray;
    bool has_order, can_move, is_guarding, dead;
    bool has_spot, is_in_the_way, flees_on_sight;
} agent_facts;

extern const foe_table foe_agent_facts_table;

typedef enum known_answer { NOT_ASKED, ANSWER_NO, ANSWER_YES } known_answer;

typedef struct game_question game_question;

typedef struct agent {
    actors* actors;
    senses* senses;
    motion* motion;
    combat* combat;
    duties* duties;
    queries* queries;
    /// The world's callback gate, for the game's own nodes.
    void (*ask_game)(void* gate, game_question* question);
    void* gate;

    brain_run* run; ///< Its brain's own, even while an ability is being scored.
    uint32_t slot;
    uint32_t appraised; ///< The ability that is being scored, or NO_SLOT.
    /// Why conditions are being asked, unless it is for a brain's branch or action. The facts may then be about a
    /// stand-in for its target.
    foe_choice_purpose purpose;
    vec3 point; ///< The one that a query is testing.
    agent_facts facts;
    known_answer straight_walk; ///< Several nodes ask in one think, and it costs a walk over the navmesh.
} agent;

/// Turns to the agent in that slot, and gathers its facts.
void foe_agent_attend(agent* self, uint32_t slot);

/// Makes the facts about its target those about `other`.
void foe_agent_regard(agent* self, const memory* other);

/// Whether it could walk straight up to where it believes its target to be.
bool foe_agent_has_straight_walk(agent* self);

/// Ends the ability that a task started, if it is still running as the task exits.
void foe_agent_end_own_ability(const agent* self, foe_ability_run run, exit_reason reason);

/// What to add to one of its ranges to get a distance between centres.
float foe_agent_range_allowance(const agent* self, const memory* foe);

static inline agent* run_agent(const brain_run* run)
{
    return run->host;
}

static inline const memory* agent_target(const agent* self)
{
    return senses_target(self->senses, self->slot);
}

static inline const combat_settings* agent_combat(const agent* self)
{
    return combat_settings_of(self->combat, self->slot);
}

static inline const idle_settings* agent_idle(const agent* self)
{
    return duty_settings(self->duties, self->slot);
}

static inline const body* agent_body(const agent* self)
{
    return &self->actors->bodies[self->slot];
}

static inline random_stream agent_dice(const agent* self, dice_purpose purpose)
{
    return actor_dice(self->actors, self->slot, purpose);
}

/// The flat direction from its target to it.
static inline vec3 agent_bearing(const agent* self, const memory* foe)
{
    return flat_direction(foe->position, agent_body(self)->position, vec3_scale(agent_body(self)->facing, -1));
}

static inline foe_move_status agent_move_status(const agent* self, move_ticket ticket)
{
    return foe_move_status_of(self->motion, self->slot, ticket);
}

/// The settings of a task that offers a choice of gait count from a walk.
extern const char* const foe_gait_words[];

static inline move_ticket agent_move(const agent* self, move_request request)
{
    return foe_move_start(self->motion, self->slot, &request);
}

static inline void agent_face(const agent* self, foe_facing_mode mode)
{
    foe_move_face(self->motion, self->slot, mode, (vec3){0});
}

/// What every task that moves or turns its agent does on the way out.
static inline void agent_stand_down(const agent* self, move_ticket ticket)
{
    foe_move_stop(self->motion, self->slot, ticket);
    agent_face(self, FOE_FACE_PATH);
}
